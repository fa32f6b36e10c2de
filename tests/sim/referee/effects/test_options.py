"""What a coach may do so many times in a match, and what lasts through a player's next action."""

import pytest

from pitchlab.sim.board.game import Skill
from pitchlab.sim.board.vocabulary import When
from pitchlab.sim.rulebook.basics.errors import InputError
from tests.pitch import HOLDS, E, N, Pitch, S
from tests.sim.referee.effects.rules import general, stadium

STEADY = "when: going-down, may: [cancel: fall]"


@pytest.mark.parametrize(
    ("uses", "dice", "status"), [(1, [1, HOLDS], "prone"), (2, [1], "standing")]
)
def test_an_option_is_used_up(uses, dice, status):
    pitch = Pitch("A . \n b . \n B .", stadium(f"{STEADY}, uses: {uses}"))
    pitch.move("A", N, dice=[1]).move("B", S, dice=dice)
    assert (pitch.status("A"), pitch.status("B")) == ("standing", status)


def test_with_no_owner_each_coach_has_his_own_uses():
    rule = general("when: start-of-half, for-team: everyone, may: [rerolls: +1], uses: 2")
    pitch = Pitch("A b", rule)
    for _ in range(3):
        pitch.announce(When.START_OF_HALF)
    assert (pitch.home.rerolls, pitch.away.rerolls) == (2, 2)


@pytest.mark.parametrize(("coach", "status"), [("owner", "stunned"), ("visitors", "standing")])
def test_a_coach_does_not_harm_his_own_team(coach, status):
    rule = stadium(f"when: start-of-turn, coach: {coach}, may: [stun: visitors]")
    assert Pitch("A . b", rule).announce(When.START_OF_TURN).status("b") == status


def test_an_option_needs_a_coach():
    with pytest.raises(InputError, match="whose coach"):
        Pitch("A b", general("when: start-of-turn, may: [stun: carrier]"))


def test_an_effect_can_last_through_his_next_action():
    rule = "when: action-declared, if: {counter: 0}, do: [counter: +1, {grant: Fend, until: %s}]"
    pitch = Pitch("A . . .", general(rule % "end-of-next-activation")).move("A", E)
    assert pitch["A"].skills[Skill.FEND]
    assert pitch.next_turn(2)["A"].skills[Skill.FEND]
    assert not pitch.move("A", E)["A"].skills[Skill.FEND]
