"""The skills that help or hinder a move, and the traits that come before one."""

import pytest

from pitchlab.sim.board.game import Action
from pitchlab.sim.board.pitch.placing import set_distracted
from tests.pitch import BREAKS, HOLDS, NE, E, Pitch2025
from tests.sim.referee.bb2025.editions import alike, differs

LEAP = (E, E)


@differs(bonuses=((1, 1, 2), (1, 2, 3)))
def test_break_tackle(game, bonuses):
    for strength, bonus in zip((3, 4, 5), bonuses, strict=True):

        def falls(*dice, strength=strength):
            return game("b A .", A=f"AG1 ST{strength} BreakTackle").move("A", E, dice=dice).turnover

        assert not falls(5 - bonus)
        assert falls(4 - bonus, HOLDS)


@differs(diver=("prone", "standing"))
def test_diving_tackle_comes_before_the_reroll_or_after(game, diver):
    pitch = game("b A .", A="Dodge", b="DivingTackle").move("A", E, dice=[3, 5])
    assert (pitch.status("b"), pitch.turnover) == (diver, False)


@alike
def test_diving_tackle_brings_down_one_with_no_reroll(game):
    pitch = game("b A .", b="DivingTackle").move("A", E, dice=[4, HOLDS])
    assert (pitch.where("b"), pitch.status("b"), pitch.turnover) == ((1, 0), "prone", True)


@differs(needs=(6, 4))
def test_shadowing(game, needs):
    pitch = game("b A .", b="Shadowing").move("A", E, dice=[6, 6])
    assert (pitch.needed(), pitch.where("b")) == ([3, needs], (1, 0))


@differs(dice=([6, 6, 6, 6], [6, 6, 6]), reaches=(2, 1))
def test_shadowing_lasts_as_many_squares_as_his_ma(game, dice, reaches):
    pitch = game("b A . .", b="Shadowing MA1").move("A", E, E, dice=dice)
    assert pitch.where("b") == (reaches, 0)


@differs(dice=([6, 6], [6]), reaches=(1, 0))
def test_shadowing_a_leap(game, dice, reaches):
    pitch = game("b A . .", A="Leap", b="Shadowing").move("A", LEAP, dice=dice)
    assert pitch.where("b") == (reaches, 0)


@differs(dice=([6], [6, 6]), reaches=(2, 4))
def test_a_second_jump_in_a_turn(game, dice, reaches):
    pitch = game("A b . c .", b="prone", c="prone").move("A", LEAP, LEAP, dice=dice)
    assert pitch.where("A") == (reaches, 0)


@differs(lies=(2, 0))
def test_where_a_failed_rush_leaves_a_jumper(game, lies):
    pitch = game("A b .", A="MA1 Leap", b="prone").move("A", LEAP, dice=[1, HOLDS])
    assert pitch.where("A") == (lies, 0)


@differs(needs=([3, 4, 3], [2, 3, 2]))
def test_very_long_legs_lessens_a_penalty_or_is_a_bonus(game, needs):
    def jump(skill, over):
        return game("A b .", A=f"VeryLongLegs {skill}", b=over).move("A", LEAP, dice=[6]).needed()

    assert jump("", "prone") + jump("Leap", "") + jump("PogoStick", "") == needs


@differs(needs=(4, 3))
def test_a_stunty_player_with_a_bomb(game, needs):
    assert game("A .\nb .", A="Stunty Bombardier").move("A", E, dice=[6]).needed() == [needs]


def test_arm_bar_adds_one_to_the_armour_or_the_injury():
    def fall(*dice):
        return Pitch2025("b A .", b="ArmBar").move("A", E, dice=[1, *dice]).status("A")

    assert (fall(7), fall(8, 7), fall(BREAKS, 7)) == ("prone", "stunned", "knocked-out")


def test_arm_bar_does_nothing_to_a_failed_rush():
    pitch = Pitch2025("A . .\n. . b", A="MA1", b="ArmBar")
    assert pitch.move("A", E, NE, dice=[1, HOLDS]).armour_needed() == [9]


@pytest.mark.parametrize(("diagram", "skills"), [("b A . .", ""), (". A . .", "MA1")])
def test_steady_footing_lets_him_run_on(diagram, skills):
    pitch = Pitch2025(diagram, A=f"SteadyFooting {skills}").move("A", E, E, dice=[1, 6])
    assert (pitch.where("A"), pitch.turnover) == ((3, 0), False)


def test_steady_footing_is_rolled_once_for_a_fall_and_takes_a_team_reroll():
    assert Pitch2025("b A .", A="SteadyFooting").move("A", E, dice=[1, 5, HOLDS]).turnover
    pitch = Pitch2025("b A .", A="SteadyFooting", rerolls=2)
    assert not pitch.move("A", E, dice=[1, 1, 5, 6]).turnover


def test_big_hand_ignores_markers_and_rain():
    pitch = Pitch2025("A * b\n. . c", "pouring-rain", A="BigHand")
    assert pitch.move("A", E, dice=[3]).carrier == "A"


@differs(needs=(5, 3))
def test_hypnotic_gaze_is_an_agility_test_or_a_three(game, needs):
    pitch = game("c A b", A="HypnoticGaze AG2").act("A", Action.MOVE, Action.GAZE, "b", dice=[6])
    assert (pitch.needed(), pitch["b"].distracted) == ([needs], True)


@differs(needs=(2, 4))
def test_a_distracted_minder(game, needs):
    pitch = game("A B", A="ReallyStupid")
    set_distracted(pitch.match, pitch["B"], True)
    assert pitch.move("A", dice=[6]).needed() == [needs]


@differs(dice=([1], []), rooted=(True, False))
def test_take_root_for_one_who_is_prone(game, dice, rooted):
    assert game("A", A="TakeRoot prone").move("A", dice=dice)["A"].rooted == rooted
