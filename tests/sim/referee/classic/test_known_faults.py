"""Faults that other engines have shipped. Side bias is in `tests/matches`."""

from fractions import Fraction

import pytest

from pitchlab.sim.board.game import BallState
from pitchlab.sim.board.news import News
from pitchlab.sim.referee.match.steps import Step
from tests.pitch import BREAKS, CASUALTY, DEAD, KNOCKED_OUT, POW, SKULL, E, N, Pitch, Pitch2020, W
from tests.sim.referee.classic.test_kick_off import GET_THE_REF, before_kick, kick


def test_a_reroll_is_not_rerolled():
    pitch = Pitch("b A .", A="Dodge", rerolls=1)
    assert pitch.odds(lambda p: not p.move("A", E).turnover) == Fraction(8, 9)


def test_dodge_rerolls_one_dodge_in_a_turn():
    pitch = Pitch("b A . .\n. . . .", A="Dodge AG4")
    pitch.away.zones[pitch.square(2, 0)] = 1
    pitch.away.zones[pitch.square(3, 0)] = 1
    assert pitch.odds(lambda p: not p.move("A", E, E).turnover) == Fraction(20, 27)


def test_tackle_stops_the_dodge_reroll():
    pitch = Pitch("b A .", A="Dodge", b="Tackle")
    assert pitch.odds(lambda p: not p.move("A", E).turnover) == Fraction(2, 3)


@pytest.mark.parametrize(("at", "out", "straight"), [((10, 1), N, (0, 4)), ((1, 8), W, (4, 0))])
def test_one_throw_in_in_three_goes_straight(at, out, straight):
    def lands(face):
        pitch = Pitch("* A", at=at).move("A", W, dice=[1, out, face, 4, E])
        return pitch.where("*")[0] - 1, pitch.where("*")[1]

    landings = [lands(face) for face in (1, 2, 3)]
    assert len(set(landings)) == 3
    assert landings.count(straight) == 1


def test_a_kick_that_bounces_over_halfway_is_a_touchback():
    assert kick(before_kick(), GET_THE_REF, direction=E, squares=6, landing=[E]).carrier == "A"


def test_the_ball_bounces_when_its_carrier_is_sent_off():
    pitch = Pitch(". A b", A="ball", b="prone").foul("A", "b", [1, 1, W])
    assert pitch.shows("* . b")


@pytest.mark.parametrize("injury", [[2], [KNOCKED_OUT], [CASUALTY, DEAD]])
def test_the_ball_bounces_when_its_carrier_is_injured_on_his_feet(injury):
    rule = "kind: stadium, effects: [{when: end-of-turn, injure: carrier}]"
    pitch = Pitch("b .", rule, b="ball").step(Step.END_TURN, [*injury, E])
    assert (pitch.match.ball.state, pitch.where("*")) == (BallState.LOOSE, (1, 0))


def test_players_who_were_down_set_up_standing(monkeypatch):
    monkeypatch.setattr("pitchlab.sim.referee.match.drives.push", lambda *_, **__: None)
    pitch = Pitch("A B C d", A="prone", B="stunned").block("C", "d", [SKULL, BREAKS, KNOCKED_OUT])
    pitch.step(Step.CLEAR_PITCH, []).step(Step.SET_UP, [4])
    assert [pitch.status(letter) for letter in "ABC"] == ["standing"] * 3


def test_the_result_of_a_reroll_is_the_one_applied():
    pitch = Pitch("A b .", rerolls=1).block("A", "b", [SKULL, POW, BREAKS, KNOCKED_OUT])
    assert (pitch.status("A"), pitch.status("b")) == ("standing", "knocked-out")


def test_an_effect_waits_until_its_trigger_is_final():
    rule = "kind: stadium, effects: [{when: square-entered, injure: player}]"
    pitch = Pitch("b A .", rule).move("A", E, dice=[1, 2])
    assert pitch.heard(News.EFFECT) == []


def test_no_edition_leaks_into_a_match_of_the_other():
    """Both are set up before either is played, and a house rule written for one is in each."""
    classic, bb2020 = (edition("A b", "subterranean", b="prone") for edition in (Pitch, Pitch2020))
    assert bb2020.foul("A", "b", [1, 1, 6]).status("A") == "standing"
    assert classic.foul("A", "b", [1, 1]).status("A") == "sent-off"


def test_exact_odds_lose_no_branch_and_count_none_twice():
    """Against a count of every roll of the dice, which does not rely on their declared bands."""
    pitch = Pitch("b A .", A="Dodge")
    stays_up = sum(first >= 3 or second >= 3 for first in range(1, 7) for second in range(1, 7))
    breaks = sum(first + second > 8 for first in range(1, 7) for second in range(1, 7))
    hurt = pitch.odds(lambda p: p.move("A", E).heard(News.INJURY))
    assert hurt == Fraction(36 - stays_up, 36) * Fraction(breaks, 36)
