from fractions import Fraction

import pytest

from pitchlab.sim.board.record.counts import Tally
from tests.pitch import HOLDS, NE, SE, E, N, Pitch, S, W


def test_open_squares_need_no_dice():
    pitch = Pitch("A . . . . . .").move("A", *[E] * 6, dice=[])
    assert pitch.shows(". . . . . . A")


def test_a_failed_rush_falls_in_the_new_square():
    pitch = Pitch("A . .", A="MA1").move("A", E, E, dice=[1, HOLDS])
    assert pitch.shows(". . A")
    assert (pitch.status("A"), pitch.turnover) == ("prone", True)


@pytest.mark.parametrize(("skills", "reached"), [("", 3), ("Sprint", 4)])
def test_two_rushes_or_three_with_sprint(skills, reached):
    pitch = Pitch("A . . . . .", A=f"MA1 {skills}").move("A", *[E] * 5, dice=[2] * (reached - 1))
    assert pitch.where("A") == (reached, 0)


@pytest.mark.parametrize(
    ("agility", "odds"), [(1, "1/3"), (2, "1/2"), (3, "2/3"), (4, "5/6"), (6, "5/6")]
)
def test_a_dodge_into_the_open_is_at_plus_one(agility, odds):
    pitch = Pitch("b A .", A=f"AG{agility}")
    assert pitch.odds(lambda p: not p.move("A", E).turnover) == Fraction(odds)


def test_a_dodge_counts_the_zones_on_the_square_entered():
    pitch = Pitch(
        """
        . . . c
        b A . .
        . . . d
        """
    )
    assert pitch.odds(lambda p: not p.move("A", E).turnover) == Fraction(2, 6)


def test_a_six_always_dodges():
    pitch = Pitch(
        """
        . b c
        A . d
        . e f
        """,
        A="AG1",
    )
    assert not pitch.move("A", E, dice=[6]).turnover


def test_a_prone_opponent_has_no_tackle_zone():
    assert not Pitch("b A .", b="prone").move("A", E, dice=[]).turnover


def test_the_rush_is_rolled_before_the_dodge():
    pitch = Pitch(
        """
        A . .
        . . b
        """,
        A="MA1",
    )
    assert not pitch.move("A", E, NE, dice=[2, 3]).turnover


def test_standing_up_costs_three_squares():
    pitch = Pitch("A . . . .", A="prone").move("A", E, E, E, E, dice=[2])
    assert (pitch.where("A"), pitch.home.tally[Tally.RUSHES]) == ((4, 0), 1)


@pytest.mark.parametrize(("die", "status"), [(3, "prone"), (4, "standing")])
def test_a_slow_player_stands_up_on_four(die, status):
    pitch = Pitch("A", A="MA2 prone").move("A", dice=[die])
    assert (pitch.status("A"), pitch.turnover) == (status, False)


def test_a_leap_is_an_unmodified_agility_roll_and_needs_no_dodge():
    pitch = Pitch("A b . c", A="AG4 Leap")
    assert pitch.odds(lambda p: not p.move("A", (E, E)).turnover) == Fraction(4, 6)


def test_one_leap_in_a_turn_and_none_without_the_skill():
    assert Pitch("A . . . .", A="Leap").move("A", (E, E), (E, E), dice=[6]).where("A") == (2, 0)
    assert Pitch("A . .").move("A", (E, E), dice=[]).where("A") == (0, 0)


def test_a_leap_costs_two_squares():
    pitch = Pitch("A . .", A="MA1 Leap").move("A", (E, E), dice=[2, 4])
    assert pitch.home.tally[Tally.RUSHES] == 1


def test_one_team_reroll_in_a_turn():
    pitch = Pitch("A . . .", A="MA1", rerolls=3).move("A", E, E, E, dice=[1, 2, 1, HOLDS])
    assert (pitch.home.rerolls, pitch.turnover) == (2, True)


def test_a_player_who_falls_on_the_ball_bounces_it():
    pitch = Pitch("b A * .").move("A", E, dice=[1, HOLDS, E])
    assert pitch.shows("b . A *")


def test_a_carrier_who_falls_in_the_end_zone_does_not_score():
    pitch = Pitch("b A .", at=(24, 8), A="ball").move("A", E, dice=[1, HOLDS, N])
    assert pitch.home.tally[Tally.TOUCHDOWNS] == 0


def test_a_touchdown_ends_the_move_and_the_turn():
    pitch = Pitch("A .", at=(25, 8), A="ball").move("A", E, S, W, dice=[])
    assert (pitch.home.tally[Tally.TOUCHDOWNS], pitch.where("A")) == (1, (1, 0))
    assert pitch.match.touchdown


def test_nobody_walks_through_a_player():
    assert Pitch("A B .").move("A", E, SE, dice=[]).shows("A B .")
