"""The moments before a block and a fall, a spent re-roll, and the words that go with them."""

import pytest

from pitchlab.sim.board.vocabulary import When
from tests.pitch import HOLDS, PUSH, E, Pitch
from tests.sim.referee.effects.rules import general


@pytest.mark.parametrize(("skills", "dice"), [("Stunty", 2), ("", 1)])
def test_a_bonus_against_some_defenders_comes_before_the_dice_are_counted(skills, dice):
    bonus = "extra: block-strength, by: 1, until: end-of-action"
    rule = general(f"when: blocking, if: {{players: {{who: defender, with: Stunty}}}}, {bonus}")
    assert Pitch("A b", rule, b=skills).block("A", "b", [PUSH] * dice).block_dice() == dice


def test_a_block_can_be_cancelled():
    assert (
        Pitch("A b .", general("when: blocking, cancel: block")).block("A", "b", []).shows("A b .")
    )


@pytest.mark.parametrize(("dice", "status"), [([1, 6], "standing"), ([1, 5, HOLDS], "prone")])
def test_a_fall_can_be_cancelled(dice, status):
    rule = general("when: going-down, roll: D6, needs: 6+, success: [cancel: fall]")
    pitch = Pitch("b A .", rule).move("A", E, dice=dice)
    assert (pitch.status("A"), pitch.turnover) == (status, status == "prone")


@pytest.mark.parametrize(("die", "left"), [(5, 0), (6, 1)])
def test_a_spent_reroll_is_a_moment(die, left):
    rule = general("when: reroll-spent, roll: D6, needs: 6+, success: [rerolls: +1]")
    assert Pitch("b A .", rule, rerolls=1).move("A", E, dice=[1, 6, die]).home.rerolls == left


@pytest.mark.parametrize(("dice", "down"), [([3, 3], "b"), ([2, 4], "A"), ([2, 3], "")])
def test_two_players_roll_off_with_their_strength(dice, down):
    duel = "roll-off: D6, against: {who: opponent, within: 1}, adding: ST, loser: [stun: player]"
    pitch = Pitch("A b", general(f"when: action-declared, {duel}"), A="ST4").move("A", dice=dice)
    assert "".join(each for each in "Ab" if pitch.status(each) == "stunned") == down


def test_an_effect_can_last_until_his_own_next_action():
    pitch = Pitch("A B", general("when: end-of-turn, grant: Fend, until: next-activation"))
    pitch.next_turn(2).move("A", dice=[])
    assert [pitch.has(each, "Fend") for each in "AB"] == [False, True]


def test_a_distracted_player_has_no_zone_until_he_acts():
    pitch = Pitch("A . . b", general("when: end-of-drive, distract: everyone")).whistle()
    assert [pitch.move("A", dice=[])[each].lacks_zone for each in "Ab"] == [False, True]


def test_a_rule_remembers_the_players_whom_it_has_tallied():
    mark = "when: end-of-turn, for: {who: everyone, in: left-wide-zone}, do: [tally: +1]"
    rule = general(mark, "grant: Frenzy, for: {who: everyone, tallied: true}")
    pitch = Pitch("A\nB", rule, at=(10, 4)).announce(When.END_OF_TURN).move("B", dice=[])
    assert [pitch.has(each, "Frenzy") for each in "AB"] == [True, False]


def test_a_player_can_be_moved_back():
    rule = general("when: gone-down, move: player, heading: back")
    assert Pitch("b A .", rule).move("A", E, dice=[1, HOLDS]).shows("b A .")


@pytest.mark.parametrize(
    ("to", "status"), [("casualty", "casualty"), ("knocked-out", "knocked-out")]
)
def test_a_player_in_the_dugout_can_be_made_worse(to, status):
    rule = general(f"when: end-of-turn, remove: {{who: everyone, is: knocked-out}}, to: {to}")
    assert Pitch("a", rule, a="knocked-out").announce(When.END_OF_TURN).status("a") == status


def test_a_foul_can_be_cancelled():
    pitch = Pitch("A b", general("when: fouling, cancel: foul"), b="prone").foul("A", "b", [])
    assert (pitch.status("b"), pitch.turnover) == ("prone", False)


def test_a_fouler_who_is_stunned_first_makes_no_foul():
    pitch = Pitch("A b", general("when: fouling, stun: player"), b="prone").foul("A", "b", [])
    assert (pitch.status("A"), pitch.status("b")) == ("stunned", "prone")


def test_a_player_can_be_kept_from_fouls():
    pitch = Pitch("A b", general("forbid: being-fouled"), b="prone").foul("A", "b", [])
    assert pitch.status("b") == "prone"
