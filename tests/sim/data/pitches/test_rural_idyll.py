"""The Rural Idyll: a line of scrimmage that moves, and a second half in the mud."""

import pytest

from pitchlab.sim.board.allowances import team_limit
from pitchlab.sim.board.game import AWAY, HOME
from pitchlab.sim.board.news import News
from pitchlab.sim.board.pitch.geometry import column_of, square_at
from pitchlab.sim.board.queries import is_playing, squad
from pitchlab.sim.board.vocabulary import Limit
from pitchlab.sim.referee.match.steps import Step
from tests.pitch import E, Pitch2020, W
from tests.sim.data.pitches.totals import GET_THE_REF


def fielded(rule="rural-idyll", half=1, blind=False):
    """The away team kicks, from the right."""
    pitch = Pitch2020(".", rule)
    if half == 2:
        pitch.half_time()
    pitch.away.playbook.blind, pitch.match.audited, pitch.match.receiving = blind, True, HOME
    return pitch.set_up()


def fronts(pitch):
    home, away = (
        [column_of(player.square) for player in squad(pitch.match, side) if is_playing(player)]
        for side in (HOME, AWAY)
    )
    return max(home), min(away)


@pytest.mark.parametrize(
    ("rule", "half", "columns"),
    [
        ("rural-idyll", 1, (12, 13)),
        ("rural-idyll", 2, (12, 13)),
        ("rural-idyll@first-half-line", 1, (12, 13)),
        ("rural-idyll@first-half-line", 2, (13, 14)),
    ],
)
def test_the_kickers_move_the_line_and_the_receivers_keep_to_it(rule, half, columns):
    assert fronts(fielded(rule, half)) == columns


def test_a_blind_coach_leaves_the_line_where_it_is():
    assert fronts(fielded(blind=True)) == (13, 14)


@pytest.mark.parametrize(("blind", "touchbacks"), [(False, 1), (True, 0)])
def test_the_moved_line_decides_a_touchback(blind, touchbacks, monkeypatch):
    monkeypatch.setattr(
        "pitchlab.sim.referee.kick_off.kicking.choose_kick", lambda *_: square_at(12, 1)
    )
    pitch = fielded(blind=blind).step(Step.KICK, [E, 1, GET_THE_REF, *[W] * (1 - touchbacks)])
    assert len(pitch.heard(News.TOUCHBACK)) == touchbacks


def test_the_mud_takes_one_ma_down_to_four_and_gives_a_rush():
    pitch = Pitch2020("A B c d", "rural-idyll", B="MA5 Sprint", c="MA4", d="MA2")
    assert (pitch["A"].ma, pitch["A"].rushes) == (6, 2)
    pitch.half_time()
    assert [pitch[each].ma for each in "ABcd"] == [5, 4, 4, 2]
    assert [pitch[each].rushes for each in "ABcd"] == [3, 4, 3, 3]


def test_the_second_half_has_no_limit_in_the_wide_zones():
    def limits():
        return [team_limit(pitch.match, side, Limit.WIDE_ZONE, 2) for side in (HOME, AWAY)]

    pitch = Pitch2020("A b", "rural-idyll")
    assert limits() == [2, 2]
    pitch.half_time()
    assert limits() == [11, 11]
