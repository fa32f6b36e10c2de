from fractions import Fraction

import pytest

from pitchlab.sim.board.news import News
from pitchlab.sim.board.record.counts import Tally
from pitchlab.sim.board.rolls.movement import rush_target
from pitchlab.sim.referee.effects.lasting import refold
from pitchlab.sim.referee.match.terrain import prepare_ground
from tests.pitch import BOTH_DOWN, HOLDS, POW, PUSH, SKULL, STUMBLE, STUNNED, E, Pitch, W

SLIPS, KEEPS_FOOTING = 1, 2
LANE = "A . . . . . . . . . . ."


@pytest.mark.parametrize(
    ("rushes", "odds"), [(1, Fraction(2, 3)), (2, Fraction(1, 3)), (3, Fraction(1, 9))]
)
def test_the_odds_of_rushes_on_oil(rushes, odds):
    pitch = Pitch(LANE, "slick-oil", A="MA0")
    assert pitch.odds(lambda p: p.move("A", *[E] * rushes).status("A") == "standing") == odds


def test_each_rush_on_oil_is_harder_but_a_six_always_succeeds(board):
    pitch = board(LANE, "slick-oil", A="MA0").move("A", *[E] * 10, dice=[3, 4, 5, *[6] * 7])
    assert (pitch.where("A"), pitch.status("A")) == ((10, 0), "standing")
    assert board(LANE, "slick-oil", A="MA0").move("A", E, E, dice=[3, 3, HOLDS]).turnover


def test_each_step_on_oil_slips_on_a_one_with_no_reroll(board):
    assert not board(LANE, "slick-oil").move("A", E, E, dice=[KEEPS_FOOTING] * 2).turnover
    pitch = board(LANE, "slick-oil", rerolls=1).move("A", E, E, dice=[SLIPS, HOLDS])
    assert (pitch.where("A"), pitch.status("A"), pitch.turnover) == ((1, 0), "prone", True)


def test_the_slip_comes_after_the_dodge_and_not_after_a_failed_one():
    assert Pitch("b A .", "slick-oil").move("A", E, dice=[3, SLIPS, HOLDS]).turnover
    assert Pitch("b A .", "slick-oil").move("A", E, dice=[2, HOLDS]).turnover


def test_a_slip_comes_before_a_touchdown_or_a_pick_up():
    pitch = Pitch("A .", "slick-oil", at=(25, 8), A="ball").move("A", E, dice=[SLIPS, HOLDS, W])
    assert pitch.home.tally[Tally.TOUCHDOWNS] == 0
    assert Pitch("A * .", "slick-oil").move("A", E, dice=[SLIPS, HOLDS, E]).shows(". A *")


def test_a_player_who_is_pushed_on_oil_can_slip():
    pitch = Pitch("A b", "slick-oil", b="Fend").block("A", "b", [PUSH, SLIPS, HOLDS])
    assert (pitch.status("b"), pitch.turnover) == ("prone", False)


def test_a_follow_up_on_oil_can_slip_and_the_floored_defender_does_not_roll():
    pitch = Pitch("A b", "slick-oil", A="Frenzy").block("A", "b", [POW, SLIPS, HOLDS, HOLDS])
    assert (pitch.status("A"), pitch.status("b"), pitch.turnover) == ("prone", "prone", True)


def test_each_square_of_a_slide_on_oil_is_rolled_for():
    pitch = Pitch("A b", "slick-oil", A="ST4", b="Fend")
    pitch.block("A", "b", [PUSH, PUSH, KEEPS_FOOTING, SLIPS, HOLDS])
    assert pitch.status("b") == "prone"


@pytest.mark.parametrize(
    ("rule", "dice", "squares"),
    [
        ("ice", [PUSH, PUSH, PUSH], 3),
        ("ice", [PUSH, SKULL, PUSH], 2),
        ("ice", [SKULL, PUSH, SKULL], 1),
        ("ice", [POW, STUMBLE, BOTH_DOWN, HOLDS], 2),
        ("ice@one-square", [PUSH, PUSH, PUSH], 1),
        ("slick-oil@one-square", [PUSH, PUSH, PUSH, KEEPS_FOOTING], 1),
    ],
)
def test_each_die_that_shows_a_push_pushes_a_square(rule, dice, squares):
    pitch = Pitch("A b", rule, A="ST7", b="Fend").block("A", "b", dice)
    assert len(pitch.heard(News.PUSHED)) == squares


def test_the_attacker_follows_a_slide_for_one_square():
    pitch = Pitch("A b", "ice", A="ST4 Frenzy").block("A", "b", [POW, POW, HOLDS])
    assert (pitch.where("A"), pitch.status("b")) == ((1, 0), "prone")


def test_a_slide_can_end_in_the_crowd():
    pitch = Pitch(". A .\nC b D\nE . F", "ice", at=(10, 13), A="ST4", b="Fend")
    assert pitch.block("A", "b", [PUSH, PUSH, PUSH, STUNNED]).status("b") == "reserve"


@pytest.mark.parametrize(("rule", "slips"), [("ice", []), ("slick-oil", [KEEPS_FOOTING])])
def test_a_push_on_a_poor_block_moves_the_attacker(board, rule, slips):
    pitch = board(". A b", rule, b="ST4").block("A", "b", [PUSH, POW, *slips * 2])
    assert (pitch.where("b"), pitch.status("b")) == ((2, 0), "standing")
    assert [item.player for item in pitch.heard(News.PUSHED)] == [pitch["A"].number] * 2


def test_a_knock_down_on_a_poor_block_still_moves_the_defender():
    pitch = Pitch("A b", "ice", b="ST4").block("A", "b", [POW, POW, HOLDS])
    assert {item.player for item in pitch.heard(News.PUSHED)} == {pitch["b"].number}


def test_ice_allows_three_rushes_that_fail_on_one_or_two(board):
    pitch = board(LANE, "ice", A="MA0").move("A", E, E, E, E, dice=[3, 3, 3])
    assert (pitch.where("A"), pitch.turnover) == ((3, 0), False)
    assert board(LANE, "ice", A="MA0").move("A", E, dice=[2, HOLDS]).turnover


def test_standing_up_on_ice_costs_four_squares():
    pitch = Pitch(LANE, "ice", A="prone").move("A", E, E, E, dice=[3])
    assert pitch.home.tally[Tally.RUSHES] == 1
    assert Pitch(LANE, "ice", A="prone JumpUp").move("A", *[E] * 6, dice=[]).where("A") == (6, 0)


@pytest.mark.parametrize(
    ("ma", "dice", "status"), [(4, [], "standing"), (3, [4], "standing"), (3, [3], "prone")]
)
def test_a_slow_player_rolls_to_stand_on_ice(ma, dice, status):
    assert Pitch("A", "ice", A=f"prone MA{ma}").move("A", dice=dice).status("A") == status


def test_glue_makes_a_dodge_harder_and_a_failed_one_is_still_a_fall(board):
    assert not board("b A .", "glue").move("A", E, dice=[4]).turnover
    assert board("b A .", "glue").move("A", E, dice=[3, HOLDS]).status("A") == "prone"


def test_nobody_rushes_on_glue():
    assert Pitch(LANE, "glue", A="MA1 Sprint").move("A", E, E, dice=[]).where("A") == (1, 0)


def test_nobody_is_pushed_on_glue(board):
    assert board("A b .", "glue").block("A", "b", [PUSH]).shows("A b .")
    assert board("A b .", "glue").block("A", "b", [POW, HOLDS]).shows("A b .")


@pytest.mark.parametrize(
    ("diagram", "strength", "highest"),
    [("A", 3, 3), ("B A", 3, 4), ("A b", 3, 2), ("B A b", 3, 3), ("A b", 1, 1), ("B A", 6, 5)],
)
def test_standing_up_on_glue_needs_his_strength_or_less(diagram, strength, highest):
    pitch = Pitch(diagram, "glue", A=f"prone ST{strength}")
    assert pitch.odds(lambda p: p.move("A").status("A") == "standing") == Fraction(highest, 6)


def test_he_stays_stuck_on_a_high_roll_with_no_reroll_and_no_turnover():
    assert Pitch("A .", "glue", A="prone").move("A", E, dice=[3]).shows(". A")
    pitch = Pitch("A .", "glue", A="prone", rerolls=1).move("A", E, dice=[4])
    assert (pitch.status("A"), pitch.where("A"), pitch.turnover) == ("prone", (0, 0), False)
    assert pitch.next_turn(2).move("A", dice=[1]).status("A") == "standing"


def test_two_surfaces_both_apply():
    both = "kind: stadium, extras: [mud, ice]"
    assert not Pitch(LANE, both, A="MA0").move("A", E, E, E, dice=[4, 4, 4]).turnover
    assert Pitch(LANE, both, A="MA0").move("A", E, dice=[3, HOLDS]).turnover


def test_astrogranite_adds_to_a_slip_on_oil():
    pitch = Pitch(LANE, "kind: stadium, extras: [slick-oil, astrogranite]")
    assert pitch.move("A", E, dice=[SLIPS, 8, STUNNED]).status("A") == "stunned"


def test_a_random_field_is_drawn_by_its_weights_and_only_that_surface_applies():
    def rushes_on_a_two(pitch):
        prepare_ground(pitch.match)
        refold(pitch.match)
        return rush_target(pitch.match, pitch["A"], 1) == 2

    pitch = Pitch(LANE, "kind: stadium, extras: [random: {mud: 1, rubber: 3}]")
    assert pitch.odds(rushes_on_a_two) == Fraction(3, 4)
