"""The coach plans by the side of the pitch that is up. The dice favour him."""

import pytest

from pitchlab.sim.board.game import HOME, NOBODY, Action
from pitchlab.sim.board.news import News
from pitchlab.sim.board.record.counts import Tally
from pitchlab.sim.coach.choices import declare
from pitchlab.sim.coach.turn import think_afresh
from tests.pitch import Pitch2020
from tests.sim.data.stadiums.test_coach import play_turn

FLIP = {"touchdowns": (1, 1), "casualties": (2, 2)}


def play(pitch, turn):
    think_afresh(pitch.match)
    return play_turn(pitch, turn)


@pytest.mark.parametrize(
    ("rule", "ma", "squares", "before", "after"),
    [
        ("arboreal-sanctuary", 6, 9, True, False),
        ("dark-elf-corsair", 6, 8, True, False),
        ("rural-idyll", 4, 7, False, True),
    ],
)
def test_he_runs_for_the_line_only_if_this_side_puts_it_in_reach(rule, ma, squares, before, after):
    for is_flipped, in_reach in ((False, before), (True, after)):
        pitch = Pitch2020("A", rule, at=(26 - squares, 8), A=f"ball MA{ma}")
        play(pitch.half_time(**FLIP) if is_flipped else pitch, 8)
        assert bool(pitch.heard(News.TOUCHDOWN)) == in_reach
        assert bool(pitch.home.tally[Tally.RUSHES]) == in_reach


@pytest.mark.parametrize(("is_night", "passes"), [(False, 1), (True, 0)])
def test_he_plans_no_long_pass_at_night(is_night, passes):
    pitch = Pitch2020("A . . . . . . . . . . . B", "graveyard", at=(12, 8), A="ball MA1 PA2")
    pitch.coach(HOME, pass_appetite=0.0)  # Or he makes an idle short one, once B has come back.
    play(pitch.half_time() if is_night else pitch, 8)
    assert [item.detail for item in pitch.heard(News.ACTION)].count(Action.PASS) == passes


@pytest.mark.parametrize(("blind", "status"), [(False, "standing"), (True, "prone")])
def test_on_ice_he_stops_short_of_a_slide_into_somebody(blind, status, monkeypatch):
    def run_at_him(match, _stage):
        declare(match, pitch["A"], Action.MOVE, Action.MOVE, NOBODY)
        match.plan.length = 7
        match.plan.path[:7] = [pitch.square(x, 0) for x in range(1, 8)]
        return True

    monkeypatch.setattr("pitchlab.sim.coach.turn.plan_stage", run_at_him)
    pitch = Pitch2020("A . . . . . . . b *", "frozen", A="MA8").whistle([6])
    pitch.home.playbook.blind = blind
    assert play(pitch, 4).status("A") == status


@pytest.mark.parametrize(
    ("rule", "flip"),
    [
        ("nurgles-garden", lambda pitch: pitch.half_time(**FLIP)),
        ("frozen", lambda pitch: pitch.whistle([6])),
    ],
)
def test_he_runs_no_seventh_square_into_the_plants_or_to_slide_into_the_crowd(rule, flip):
    def squares(pitch):
        return len(play(pitch, 4).heard(News.MOVES))

    safe, risky = (Pitch2020("A", rule, at=(3, 8), A="ball MA8") for _ in range(2))
    assert (squares(safe), squares(flip(risky))) == (8, 6)
