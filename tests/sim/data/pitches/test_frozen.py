"""The Frozen Pitch."""

import pytest

from pitchlab.sim.board.record.counts import Tally
from tests.pitch import HOLDS, NE, STUNNED, E, N, Pitch2020, S, W
from tests.sim.data.pitches.totals import CHANGING_WEATHER, GET_THE_REF, NICE

ICE, THAW = 4, 3  # The coin.
FLIPS, STAYS = 4, 3
SEVEN = [E] * 7


def frozen(diagram="A", **described):
    return Pitch2020(diagram, "frozen", **{"A": "MA8"} | described).start_match([NICE, ICE])


def slides(pitch):
    return pitch.odds(lambda p: p.move("A", *SEVEN).where("A") == (8, 0)) == 1


@pytest.mark.parametrize(("coin", "is_icy"), [(ICE, True), (THAW, False)])
def test_a_coin_picks_the_side_and_each_drive_may_flip_it(coin, is_icy):
    pitch = Pitch2020("A", "frozen", A="MA8 AV12").start_match([NICE, coin])
    assert (pitch.weather, slides(pitch)) == ("nice", is_icy)
    assert slides(pitch.whistle([STAYS])) == is_icy
    assert slides(pitch.whistle([FLIPS])) != is_icy
    assert slides(pitch.whistle([FLIPS])) == is_icy


def test_changing_weather_rolls_nothing():
    pitch = frozen().kick_off(CHANGING_WEATHER)
    assert (pitch.weather, pitch.ball) == ("nice", (7, 9))


def test_by_the_other_ruling_only_a_call_for_weather_brings_a_roll():
    pitch = Pitch2020("A", "frozen@when-called", A="MA8").start_match([NICE, THAW])
    pitch.whistle([STAYS]).whistle().kick_off(GET_THE_REF).whistle()
    assert slides(pitch.kick_off(CHANGING_WEATHER).whistle([FLIPS]).whistle())


def test_six_squares_are_safe_and_a_rush_counts():
    assert frozen().move("A", *[E] * 6, dice=[]).where("A") == (6, 0)
    assert frozen(A="MA6").move("A", *SEVEN, dice=[2, 2]).where("A") == (8, 0)


def test_he_slides_the_way_of_his_last_step():
    assert frozen().move("A", *[E] * 6, NE, dice=[6]).where("A") == (8, -2)


@pytest.mark.parametrize(("ag", "needs"), [("AG3", 2), ("AG2", 3), ("AG1", 4), ("AG4", 2)])
def test_he_keeps_his_feet_on_an_agility_test_at_plus_one_whoever_marks_him(ag, needs):
    for die, status in ((needs, "standing"), (needs - 1, "prone")):
        pitch = frozen("A . . . . . . . . b", A=f"MA8 {ag}").move("A", *SEVEN, dice=[die])
        assert (pitch.status("A"), pitch.where("A"), pitch.turnover) == (status, (8, 0), False)


def test_a_carrier_who_slips_causes_a_turnover():
    pitch = frozen(A="MA8 ball").move("A", *SEVEN, dice=[1, S])
    assert (pitch.turnover, pitch.where("*")) == (True, (8, 1))


@pytest.mark.parametrize("other", ["B", "b"])
def test_an_occupied_square_knocks_him_down_where_he_is(other):
    pitch = frozen(f"A . . . . . . . {other}").move("A", *SEVEN, dice=[HOLDS])
    assert (pitch.status("A"), pitch.where("A"), pitch.turnover) == ("prone", (7, 0), True)


def test_he_can_slide_into_the_crowd_or_onto_the_ball():
    assert frozen(at=(10, 8)).move("A", *[N] * 7, dice=[STUNNED]).status("A") == "reserve"
    assert frozen("A . . . . . . . *").move("A", *SEVEN, dice=[6, S]).where("*") == (8, 1)


@pytest.mark.parametrize(("column", "dice", "scored"), [(19, [], 1), (18, [2], 1), (18, [1, W], 0)])
def test_a_touchdown_stops_the_slide_and_a_slide_can_score(column, dice, scored):
    pitch = frozen(A="MA8 ball", at=(column, 8)).move("A", *SEVEN, dice=dice)
    assert pitch.home.tally[Tally.TOUCHDOWNS] == scored


def test_he_slides_after_his_pass_and_not_after_a_fall():
    pitch = frozen("A . . . . . . . . . B", A="MA8 ball").throw("A", "B", *SEVEN, dice=[6, 6, 6])
    assert (pitch.carrier, pitch.where("A")) == ("B", (8, 0))
    assert frozen(A="MA6").move("A", *SEVEN, dice=[1, HOLDS]).where("A") == (7, 0)
