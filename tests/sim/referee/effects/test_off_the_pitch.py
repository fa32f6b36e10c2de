"""One who has just left the pitch is tested on the square that he left. Row 1 is a sideline."""

import pytest

from pitchlab.sim.referee.match.steps import Step
from tests.pitch import BREAKS, CASUALTY, KNOCKED_OUT, POW, PUSH, STUNNED, N, Pitch


def stadium(*effects):
    return f"kind: stadium, effects: [{', '.join(f'{{{each}}}' for each in effects)}]"


def surfed(rule, *dice):
    return Pitch("b\nA", rule, at=(9, 1)).block("A", "b", [PUSH, *dice])


PLACES = [
    ("in: wide-zone", True),
    ("in: opposing-half", True),
    ("sideline: 1", True),
    ("in: centre-field", False),
    ("in: own-half", False),
]


@pytest.mark.parametrize(
    ("place", "holds"), [*PLACES, ("square: [[9, 1]]", True), ("square: [[9, 2]]", False)]
)
def test_a_condition_in_the_crowd(place, holds):
    rule = stadium(f"when: injury-rolled, if: {{cause: crowd, {place}}}, count-as: stunned")
    assert surfed(rule, KNOCKED_OUT).status("b") == ("reserve" if holds else "knocked-out")


@pytest.mark.parametrize(("place", "holds"), PLACES)
def test_a_modifier_holds_until_his_injury_is_settled(place, holds):
    lasting = f"grant: Regeneration, for: {{who: everyone, {place}}}"
    rule = stadium(lasting, "when: injury-rolled, bribes: +1, for: owner")
    pitch = surfed(rule, CASUALTY, 1, *[6] * holds)
    assert pitch.status("b") == ("reserve" if holds else "casualty")


def test_a_modifier_goes_by_the_last_square_of_a_slide():
    slide = "when: action-declared, move: player, heading: random, distance: 6"
    rule = stadium(slide, "modify: injury, by: +1, for: {who: everyone, sideline: 1}")
    assert Pitch("A", rule, at=(9, 5)).move("A", dice=[N, 7]).status("A") == "knocked-out"


def test_a_thrown_player_leaves_from_the_last_square_that_he_flew_over():
    throw = "when: action-declared, throw: player, distance: D6"
    rule = stadium(throw, "when: injury-rolled, if: {sideline: 1}, count-as: knocked-out")
    pitch = Pitch("A", rule, at=(9, 5)).move("A", dice=[N, 6, STUNNED])
    assert pitch.status("A") == "knocked-out"


def test_one_who_is_sent_off_is_tested_where_he_fouled():
    rule = stadium("when: sent-off, if: {in: own-half}, bribes: +1, for: visitors")
    assert Pitch("A b", rule, b="prone").foul("A", "b", dice=[1, 1]).away.bribes == 1


def test_one_who_left_earlier_is_nowhere():
    whom = "{who: everyone, in: centre-field}"
    rule = stadium(f"when: end-of-turn, change: MA, by: -1, for: {whom}, until: end-of-match")
    pitch = Pitch("A b .", rule).block("A", "b", [POW, BREAKS, KNOCKED_OUT])
    pitch.step(Step.END_TURN, [])
    assert (pitch["A"].ma, pitch["b"].ma) == (5, 6)
