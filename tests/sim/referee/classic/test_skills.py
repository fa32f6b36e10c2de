"""Skills that change a dodge, a block or a pass."""

from fractions import Fraction

import pytest

from pitchlab.sim.board.news import News
from pitchlab.sim.board.record.counts import Tally
from tests.pitch import BADLY_HURT, BOTH_DOWN, BREAKS, DEAD, HOLDS, POW, PUSH, STUNNED, E, N, Pitch
from tests.sim.referee.classic.test_ball import lane

INTO_TWO_ZONES = ". . . c\nb A . .\n. . . d"


@pytest.mark.parametrize(
    ("described", "sixths"),
    [
        ({}, 2),
        ({"A": "Stunty"}, 4),
        ({"A": "Stunty SecretWeapon"}, 2),
        ({"A": "Stunty Titchy"}, 5),
        ({"c": "Titchy"}, 3),
        ({"b": "PrehensileTail"}, 1),
        ({"c": "PrehensileTail"}, 2),
        ({"A": "ST5 BreakTackle"}, 4),
    ],
)
def test_what_changes_a_dodge(described, sixths):
    pitch = Pitch(INTO_TWO_ZONES, **described)
    assert pitch.odds(lambda p: not p.move("A", E).turnover) == Fraction(sixths, 6)


@pytest.mark.parametrize(("total", "column"), [(7, 1), (8, 2)])
def test_tentacles_hold_on_five_or_less_with_the_strengths(total, column):
    pitch = Pitch("b A .", b="Tentacles ST5").move("A", E, dice=[total, 6][:column])
    assert (pitch.where("A")[0], pitch.turnover) == (column, False)


@pytest.mark.parametrize(("total", "column"), [(8, 1), (9, 0)])
def test_shadowing_follows_on_seven_or_less_with_the_movement(total, column):
    assert Pitch("b A .", b="Shadowing MA7").move("A", E, dice=[6, total]).where("b")[0] == column


def test_very_long_legs_help_a_leap_and_an_interception():
    assert not Pitch("A . .", A="Leap VeryLongLegs").move("A", (E, E), dice=[3]).turnover
    pitch = Pitch("A . c . B", A="ball SafeThrow", c="VeryLongLegs")
    assert pitch.throw("A", "B", dice=[5]).carrier == "c"


def test_jump_up_stands_for_free_and_blocks_on_agility_plus_two():
    assert Pitch("A", A="JumpUp prone").move("A", *[E] * 6, dice=[]).where("A") == (6, 0)
    assert Pitch("A b", A="JumpUp prone").block("A", "b", [2, PUSH]).home.tally[Tally.BLOCKS] == 1
    pitch = Pitch("A b", A="JumpUp prone").block("A", "b", [1])
    assert (pitch.status("A"), pitch.turnover) == ("prone", False)


def test_stand_firm_stays_put_even_when_floored_or_in_a_chain():
    assert Pitch("A b .", b="StandFirm").block("A", "b", [POW, HOLDS]).shows("A b .")
    wall = ". . c .\nA b d .\n. . e ."
    assert Pitch(wall, **dict.fromkeys("cde", "StandFirm")).block("A", "b", [PUSH]).shows(wall)


def test_frenzy_hits_stand_firm_twice():
    assert Pitch("A b", A="Frenzy", b="StandFirm").block("A", "b", [PUSH, PUSH]).shows("A b")


def test_a_juggernauts_blitz_beats_stand_firm_and_wrestle_and_turns_both_down_into_a_push():
    pitch = Pitch("A b", A="Juggernaut", b="StandFirm Wrestle").blitz("A", "b", dice=[BOTH_DOWN])
    assert (pitch.where("b")[0], pitch.status("A"), pitch.status("b")) == (
        2,
        "standing",
        "standing",
    )
    assert Pitch("A b", A="Juggernaut", b="StandFirm").block("A", "b", [PUSH]).shows("A b")


def test_side_step_takes_any_empty_square_and_so_escapes_the_crowd():
    pitch = Pitch("b\nA", at=(10, 1), b="SideStep").block("A", "b", [PUSH])
    assert (pitch.status("b"), pitch.where("b") != (0, 0)) == ("standing", True)


def test_wrestle_lays_both_down_with_no_armour_roll_and_no_turnover():
    pitch = Pitch("A b", A="Block", b="Wrestle").block("A", "b", [BOTH_DOWN])
    assert (pitch.status("A"), pitch.status("b"), pitch.turnover) == ("prone", "prone", False)
    assert Pitch("A b", A="Wrestle ball").block("A", "b", [BOTH_DOWN, N]).turnover


def test_claw_breaks_any_armour_on_eight_after_mighty_blow():
    assert Pitch("A b", A="Claw", b="AV10").block("A", "b", [POW, 7]).status("b") == "prone"
    assert Pitch("A b", A="Claw", b="AV10").block("A", "b", [POW, 8, 2]).status("b") == "stunned"
    pitch = Pitch("A b", A="Claw MightyBlow", b="AV10")
    assert pitch.block("A", "b", [POW, 7, 2]).status("b") == "stunned"


def test_foul_appearance_wastes_a_block_on_a_one():
    pitch = Pitch("A b", b="FoulAppearance").block("A", "b", [1])
    assert (pitch.home.tally[Tally.BLOCKS], pitch.turnover) == (0, False)


@pytest.mark.parametrize(("total", "status"), [(6, "stunned"), (7, "knocked-out"), (9, "casualty")])
def test_the_stunty_are_hurt_more_easily(total, status):
    assert Pitch("A b", b="Stunty").block("A", "b", [POW, BREAKS, total]).status("b") == status


@pytest.mark.parametrize(("die", "status"), [(3, "casualty"), (4, "reserve")])
@pytest.mark.parametrize("casualty", [BADLY_HURT, DEAD])
def test_regeneration(casualty, die, status):
    pitch = Pitch("A b", b="Regeneration").block("A", "b", [POW, BREAKS, 12, casualty, die])
    assert pitch.status("b") == status


@pytest.mark.parametrize(
    ("diagram", "described", "needs"),
    [
        (lane(3), {"A": "ball Stunty"}, 4),
        (lane(3), {"A": "ball StrongArm"}, 3),
        (lane(5), {"A": "ball StrongArm"}, 3),
        (f"c {lane(3)}", {"A": "ball"}, 4),
        (f"c {lane(3)}", {"A": "ball NervesOfSteel"}, 3),
        (f"c . . {lane(3)}", {"A": "ball", "c": "DisturbingPresence prone"}, 4),
        (f"c . . . {lane(3)}", {"A": "ball", "c": "DisturbingPresence"}, 3),
    ],
)
def test_what_changes_a_pass(diagram, described, needs):
    pitch = Pitch(diagram, **described).throw("A", "B", dice=[6, 6])
    assert pitch.heard(News.THROW)[0].value == needs


def test_safe_throw_keeps_the_ball_unless_the_die_is_a_one():
    pitch = Pitch(lane(7), A="ball SafeThrow").throw("A", "B", dice=[2])
    assert (pitch.carrier, pitch.turnover) == ("A", False)
    assert Pitch(lane(7), A="ball SafeThrow").throw("A", "B", dice=[1, N]).turnover


def test_safe_throw_undoes_an_interception_on_agility():
    assert Pitch("A . c . B", A="ball SafeThrow").throw("A", "B", dice=[6, 4, 6, 6]).carrier == "B"
    assert Pitch("A . c . B", A="ball SafeThrow").throw("A", "B", dice=[6, 3]).carrier == "c"


def test_dump_off_comes_before_the_block_and_ends_nobodys_turn():
    def pitch():
        return Pitch("A b . c", A="ST7 Block", b="ball DumpOff AG4", c="AG4")

    assert pitch().block("A", "b", [6, 6, POW, POW, POW, HOLDS]).carrier == "c"
    assert not pitch().block("A", "b", [1, N, POW, POW, POW, HOLDS]).turnover


def test_no_hands_cannot_pick_up_catch_or_intercept():
    assert Pitch("A *", A="NoHands").move("A", E, dice=[E]).turnover
    assert Pitch("A B", A="ball", B="NoHands").hand_off("A", "B", [E]).turnover
    assert Pitch("A . c . B", A="ball", c="NoHands").throw("A", "B", dice=[6, 6]).carrier == "B"


def test_a_stab_is_an_unmodified_armour_roll_that_ends_a_blitz():
    pitch = Pitch("A b", "astrogranite", A="Stab ST1 MightyBlow").blitz("A", "b", dice=[8])
    assert (pitch.status("b"), pitch.home.tally[Tally.BLOCKS]) == ("standing", 0)
    assert Pitch("A b", A="Stab ST1").block("A", "b", [9, STUNNED]).status("b") == "stunned"


def test_shadowing_follows_a_leap_too():
    assert Pitch("b A . .", A="Leap", b="Shadowing").move("A", (E, E), dice=[6, 7]).shows(". b . A")
