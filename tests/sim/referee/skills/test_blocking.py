"""Skills that change a block. Each value is from the edition's text or its FAQ."""

import pytest

from pitchlab.sim.board.game import Action
from pitchlab.sim.board.news import News
from pitchlab.sim.coach.blocking.blocks import plan_block
from pitchlab.sim.coach.choices import declare
from pitchlab.sim.referee.match.steps import Step
from tests.pitch import (
    BOTH_DOWN,
    BREAKS,
    HOLDS,
    KNOCKED_OUT,
    POW,
    PUSH,
    SKULL,
    STUNNED,
    E,
    Pitch,
    Pitch2020,
    Pitch2025,
    W,
)
from tests.sim.referee.editions import by_edition, every_edition, later

NO_DOUBLE = (1, 2)
BETWEEN = ". b A c ."


def block_both(pitch, dice, action=Action.BLOCK):
    declare(pitch.match, pitch["A"], action, Action.BLOCK, pitch["b"].number)
    pitch.match.plan.second_target = pitch["c"].number
    return pitch.step(Step.START_ACTION, dice, player=pitch["A"].number)


def dice_thrown(pitch):
    return [item.value for item in pitch.heard(News.BLOCK)]


def eager(pitch):
    """A coach who does not mind lying down, nor being sent off."""
    pitch.coach(0, tempo=0.0, sent_off=0.0, stun=0.0, unused_player=0.0, late_player=0.0)
    return pitch


# ST 6 against 3. Classic: 6 against 3 + 2 and an assist, and then with that player pushed away.
# BB2020: 4 against 3, with no assist from the other target. BB2025: 4 against 3 and that assist.
@by_edition(thrown=([1, 2], [2, 2], [1, 1]))
def test_multiple_block_costs_two_strength_and_the_follow_up(game, thrown):
    pitch = game(BETWEEN, A="ST6 MultipleBlock Frenzy")
    block_both(pitch, [PUSH] * sum(thrown))
    assert dice_thrown(pitch) == thrown
    assert [pitch.where(each)[0] for each in "bAc"] == [0, 2, 4]


@by_edition(
    dice=([SKULL, HOLDS], [SKULL, SKULL, POW, POW, HOLDS, HOLDS], [SKULL, POW, HOLDS, HOLDS]),
    second=("standing", "prone", "prone"),
)
def test_since_bb2020_both_blocks_count_though_one_fells_him(game, dice, second):
    pitch = block_both(game(BETWEEN, A="ST6 MultipleBlock"), dice)
    assert (pitch.status("A"), pitch.status("c"), pitch.turnover) == ("prone", second, True)


def test_a_simultaneous_block_takes_effect_though_the_other_has_taken_him_off():
    pitch = Pitch2025(BETWEEN, A="ST6 MultipleBlock")
    block_both(pitch, [POW, SKULL, BREAKS, KNOCKED_OUT, HOLDS])
    assert (pitch.status("A"), pitch.status("b"), pitch.where("b")[0]) == (
        "knocked-out",
        "prone",
        0,
    )


@every_edition
def test_multiple_block_is_not_for_a_blitz(game):
    pitch = block_both(game(BETWEEN, A="ST6 MultipleBlock"), [PUSH, PUSH], Action.BLITZ)
    assert dice_thrown(pitch) == [2]


@every_edition
@pytest.mark.parametrize(("strength", "takes_two"), [(7, True), (5, False)])
def test_the_coach_blocks_two_only_if_he_is_strong_enough(game, strength, takes_two):
    pitch = game(". b A c .\n. . . . .\nD . . . .", A=f"ST{strength} MultipleBlock Block")
    assert plan_block(pitch.match, 1.0)
    assert (pitch.match.plan.second_target >= 0) == takes_two


@pytest.mark.parametrize(
    "dice", [[HOLDS, BREAKS, KNOCKED_OUT], [BREAKS, STUNNED, KNOCKED_OUT]], ids=["armour", "injury"]
)
def test_piling_on_rerolls_one_roll_and_lays_him_down_with_no_turnover(dice):
    pitch = eager(Pitch("A b .", A="PilingOn")).block("A", "b", [POW, *dice])
    assert (pitch.status("A"), pitch.status("b"), pitch.turnover) == ("prone", "knocked-out", False)


def test_piling_on_is_for_one_roll_and_keeps_mighty_blow():
    pitch = eager(Pitch("A b .", A="PilingOn MightyBlow")).block("A", "b", [POW, HOLDS, 8, STUNNED])
    assert (pitch.armour_needed(), pitch.status("b")) == ([8, 8], "stunned")


@pytest.mark.parametrize(("attacker", "defender"), [("", "Fend"), ("ball", "")])
def test_nobody_piles_on_from_afar_or_with_the_ball(attacker, defender):
    pitch = eager(Pitch("A b .", A=f"PilingOn {attacker}", b=defender))
    assert pitch.block("A", "b", [POW, HOLDS]).status("A") == "standing"


def test_a_defender_does_not_pile_on():
    pitch = eager(Pitch("A b .", b="PilingOn")).block("A", "b", [SKULL, HOLDS])
    assert pitch.status("b") == "standing"


@pytest.mark.parametrize(("game", "uses_the_foul"), [(Pitch2020, True), (Pitch2025, False)])
def test_pile_driver_fouls_after_the_armour_roll_and_then_lies_down(game, uses_the_foul):
    pitch = eager(game("A b .", A="PileDriver")).block("A", "b", [POW, HOLDS, *NO_DOUBLE])
    assert (len(pitch.heard(News.FOUL)), pitch.status("A"), pitch.turnover) == (1, "prone", False)
    assert bool(pitch.home.declared >> Action.FOUL & 1) == uses_the_foul


@pytest.mark.parametrize(("game", "foul"), [(Pitch2020, ()), (Pitch2025, NO_DOUBLE)])
def test_pile_driver_after_the_teams_foul(game, foul):
    pitch = eager(game("A b .", A="PileDriver"))
    pitch.home.declared |= 1 << Action.FOUL
    assert bool(pitch.block("A", "b", [POW, HOLDS, *foul]).heard(News.FOUL)) == bool(foul)


@later
@pytest.mark.parametrize("dice", [[POW, BREAKS, KNOCKED_OUT], [BOTH_DOWN, HOLDS, HOLDS], [PUSH]])
def test_pile_driver_needs_him_standing_over_a_fallen_player(game, dice):
    assert not eager(game("A b .", A="PileDriver")).block("A", "b", dice).heard(News.FOUL)


ASSISTED = ". . . .\n. A b C\n. . . ."


@later
def test_a_trickster_gets_away_from_the_assist_before_the_dice_are_counted(game):
    pitch = game(ASSISTED, b="Trickster StandFirm").block("A", "b", [PUSH])
    assert pitch.block_dice() == 1
    assert pitch.where("b")[0] < 2


@later
@pytest.mark.parametrize("bar", ["distracted", "rooted"])
def test_a_trickster_needs_his_tackle_zone_and_his_feet(game, bar):
    pitch = game(ASSISTED, b="Trickster")
    pitch["b"].rooted = bar == "rooted"
    pitch["b"].lacks_skills = bar == "distracted"
    assert pitch.block("A", "b", [PUSH, PUSH]).block_dice() == 2


@pytest.mark.parametrize("game", [Pitch2020, Pitch2025])
def test_monstrous_mouth_stops_strip_ball(game):
    pitch = game("A b .", A="StripBall", b="ball MonstrousMouth")
    assert pitch.block("A", "b", [PUSH]).carrier == "b"


def chomped(die=3):
    pitch = Pitch2025(". . C .\n. A b .\n. . . .", A="ST1 MonstrousMouth", b="ST5", C="ST6")
    return pitch.block("A", "b", [die])


@pytest.mark.parametrize(("die", "row"), [(2, 2), (3, 1)])
def test_a_chomp_on_three_holds_him_in_his_square(die, row):
    assert chomped(die).block("C", "b", [PUSH, PUSH]).where("b")[1] == row


def test_a_chomp_ends_when_he_is_no_longer_marked():
    pitch = chomped()
    assert pitch["b"].rooted
    assert not pitch.move("A", W, dice=[6])["b"].rooted


def test_before_bb2025_there_is_no_chomp():
    pitch = Pitch2020("A b .", A="ST1 MonstrousMouth").block("A", "b", [PUSH] * 3)
    assert pitch.block_dice() == -3


@pytest.mark.parametrize(("is_undead", "needs"), [(False, 9), (True, 8)])
def test_stakes_add_one_to_a_stab_at_the_undead(is_undead, needs):
    pitch = Pitch("A b", A="ST1 Stab Stakes", b="ST5")
    pitch["A"].sheet.stakes = is_undead << pitch["b"].number
    assert pitch.block("A", "b", [HOLDS]).armour_needed() == [needs]


@later
def test_arm_bar_adds_one_after_a_failed_dodge(game):
    assert game("b A .", b="ArmBar").move("A", E, dice=[1, HOLDS]).armour_needed() == [8]


def test_bb2020s_arm_bar_works_after_a_diving_tackle():
    pitch = Pitch2020("b A .", b="ArmBar DivingTackle").move("A", E, dice=[3, HOLDS])
    assert (pitch.status("b"), pitch.armour_needed()) == ("prone", [8])


def test_classic_dauntless_is_against_the_strength_that_multiple_block_gives():
    pitch = block_both(Pitch(BETWEEN, A="MultipleBlock Dauntless"), [6, PUSH, PUSH, 6, PUSH])
    assert dice_thrown(pitch) == [-2, 1]  # 5 against 5, with an assist against him at first.


@later
def test_a_skull_is_a_turnover_though_the_other_block_has_laid_him_down(game):
    pitch = game(BETWEEN, A="ST5 MultipleBlock Wrestle", b="Block", c="Block")
    pitch["b"].st = pitch["c"].st = 3 - (game is Pitch2025)
    block_both(pitch, [SKULL, BOTH_DOWN, HOLDS])
    assert (pitch.status("A"), pitch.turnover) == ("prone", True)


def test_a_niggling_injury_does_not_count_against_a_stab():
    pitch = Pitch("A b", A="ST1 Stab", b="ST5")
    pitch["b"].sheet.niggles = 1
    assert pitch.block("A", "b", [BREAKS, 7]).status("b") == "stunned"
