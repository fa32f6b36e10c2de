from fractions import Fraction

import pytest

from pitchlab.sim.board.pitch.geometry import square_at, under_ruler
from pitchlab.sim.board.record.counts import Tally
from tests.pitch import E, N, Pitch, S, W


def lane(length):
    return f"A {'. ' * (length - 1)}B"


def test_a_pick_up_is_at_plus_one_less_tackle_zones():
    assert Pitch("A *").odds(lambda p: p.move("A", E).carrier) == Fraction(4, 6)
    assert Pitch("A * b").move("A", E, dice=[4]).carrier == "A"
    assert Pitch("A * b").move("A", E, dice=[3, N]).turnover


def test_a_failed_pick_up_is_a_turnover_even_if_a_team_mate_catches_it():
    pitch = Pitch("A * B").move("A", E, dice=[2, E, 4])
    assert (pitch.carrier, pitch.turnover) == ("B", True)


def test_a_ball_bounces_on_from_a_player_who_is_down_or_drops_it():
    pitch = Pitch("A * B C .", B="prone").move("A", E, dice=[1, E, E, 3, E])
    assert pitch.shows(". A B C *")


@pytest.mark.parametrize(
    ("length", "needs"), [(3, 3), (4, 4), (6, 4), (7, 5), (10, 5), (11, 6), (13, 6)]
)
def test_the_range_sets_the_pass(length, needs):
    def completes(dice):
        return (
            Pitch(lane(length), A="ball").throw("A", "B", dice=dice).home.tally[Tally.COMPLETIONS]
        )

    assert completes([needs, 3])
    assert not completes([needs - 1, N, N, N, N])


def test_no_pass_goes_beyond_the_ruler():
    assert Pitch(lane(14), A="ball").throw("A", "B", dice=[]).carrier == "A"


@pytest.mark.parametrize(("length", "die"), [(2, 1), (7, 2), (11, 3)])
def test_a_natural_or_modified_one_fumbles(length, die):
    pitch = Pitch(lane(length), A="AG6 ball").throw("A", "B", dice=[die, N])
    assert (pitch.where("*"), pitch.turnover) == ((0, -1), True)


def test_a_fumble_is_a_turnover_even_if_a_team_mate_catches_it():
    pitch = Pitch("A B", A="ball").throw("A", "B", dice=[1, E, 6])
    assert (pitch.carrier, pitch.turnover) == ("B", True)


def test_a_stray_pass_that_a_team_mate_catches_is_no_turnover():
    pitch = Pitch("A . B C", A="ball").throw("A", "B", dice=[2, N, S, E, 4])
    assert (pitch.carrier, pitch.turnover, pitch.home.tally[Tally.COMPLETIONS]) == ("C", False, 0)


def test_a_dropped_pass_is_a_turnover_once_the_ball_rests():
    assert Pitch("A . B", A="ball").throw("A", "B", dice=[6, 2, E]).turnover


def test_a_pass_that_scatters_out_is_thrown_in_from_its_last_square():
    pitch = Pitch("A . B", at=(10, 1), A="ball").throw("A", "B", dice=[2, E, N, 2, 4, S])
    assert pitch.where("*") == (3, 5)


def test_a_throw_in_that_goes_out_is_thrown_in_again():
    towards_the_near_end, straight = 3, 2
    pitch = Pitch("* A", at=(2, 1)).move(
        "A", W, dice=[1, N, towards_the_near_end, 5, straight, 4, S]
    )
    assert pitch.match.ball.square == square_at(5, 3)


def test_an_interception_is_at_minus_two_and_comes_before_the_throw():
    pitch = Pitch("A . c . B", A="ball", c="AG4")
    assert pitch.throw("A", "B", dice=[5]).carrier == "c"
    assert pitch.turnover
    assert Pitch("A . c . B", A="ball", c="AG4").throw("A", "B", dice=[4, 6, 6]).carrier == "B"


def test_catch_rerolls_an_interception_and_a_team_reroll_does_not():
    assert Pitch("A . c . B", A="ball", c="Catch").throw("A", "B", dice=[1, 6]).carrier == "c"
    pitch = Pitch("A . c . B", A="ball")
    pitch.away.rerolls = 1
    assert pitch.throw("A", "B", dice=[1, 6, 6]).carrier == "B"


@pytest.mark.parametrize(
    ("column", "row", "under"),
    [(8, 8, True), (8, 9, True), (8, 10, False), (4, 8, False), (12, 8, False), (11, 9, False)],
)
def test_the_ruler_covers_the_squares_between(column, row, under):
    assert under_ruler(square_at(5, 8), square_at(11, 8), square_at(column, row)) == under


def test_a_hand_off_is_caught_at_plus_one():
    assert Pitch("A B", A="ball").hand_off("A", "B", [3]).carrier == "B"
    assert Pitch("A B", A="ball").hand_off("A", "B", [2, E]).turnover


def test_a_catch_in_the_end_zone_scores():
    pitch = Pitch("A . B", at=(24, 8), A="ball").throw("A", "B", dice=[6, 6])
    assert pitch.home.tally[Tally.TOUCHDOWNS] == 1
