from fractions import Fraction

import pytest

from pitchlab.sim.board.record.counts import Tally
from pitchlab.sim.referee.match.steps import Step
from tests.pitch import BADLY_HURT, BREAKS, HOLDS, POW, E, N, Pitch
from tests.sim.referee.classic.test_ball import lane


def test_heat_keeps_a_player_who_rolls_a_one_out_of_one_drive(monkeypatch):
    monkeypatch.setattr("pitchlab.sim.referee.match.drives.push", lambda *_, **__: None)
    pitch = Pitch("A B c", "sweltering-heat")
    pitch.match.touchdown = True
    pitch.step(Step.CHANGE_TURN, [1, 2, 1]).step(Step.SET_UP, [])
    assert [pitch.status(letter) for letter in "ABc"] == ["reserve", "standing", "reserve"]
    assert pitch.step(Step.CLEAR_PITCH, []).step(Step.SET_UP, []).status("A") == "standing"


def test_sun_takes_one_from_a_pass():
    assert Pitch("A . B", "very-sunny", A="ball").throw("A", "B", dice=[4, 3]).carrier == "B"
    assert Pitch("A . B", "very-sunny", A="ball").throw("A", "B", dice=[3, N, N, N, N]).turnover


def test_rain_takes_one_from_catches_hand_offs_pick_ups_and_interceptions():
    assert Pitch("A *", "pouring-rain").move("A", E, dice=[3, E]).turnover
    assert Pitch("A *", "pouring-rain").move("A", E, dice=[4]).carrier == "A"
    assert Pitch("A B", "pouring-rain", A="ball").hand_off("A", "B", [3, E]).turnover
    pitch = Pitch("A . c . B", "pouring-rain", A="ball", c="AG4")
    assert pitch.throw("A", "B", dice=[5, 6, 4]).carrier == "B"


def test_a_blizzard_trips_rushes_on_two_and_forbids_long_passes():
    assert Pitch("A", "weather/blizzard", A="MA1").move("A", E, E, dice=[2, HOLDS]).turnover
    assert Pitch(lane(6), "weather/blizzard", A="ball").throw("A", "B", dice=[6, 6]).carrier == "B"
    assert (
        Pitch(lane(7), "weather/blizzard", A="ball")
        .throw("A", "B", dice=[])
        .home.tally[Tally.PASSES]
        == 0
    )


def test_a_weather_applies_only_while_it_holds():
    assert not Pitch("A", A="MA1").move("A", E, E, dice=[2]).turnover


def test_mud_adds_to_a_blizzard():
    pitch = Pitch("A", "mud", "weather/blizzard", A="MA1")
    assert pitch.odds(lambda p: not p.move("A", E, E).turnover) == Fraction(1, 2)


@pytest.mark.parametrize(("surface", "breaks_on"), [("astrogranite", 8), ("soft-grass", 10)])
def test_surfaces_change_the_armour_roll_of_any_fall(surface, breaks_on):
    assert Pitch("A b", surface).block("A", "b", [POW, breaks_on - 1]).status("b") == "prone"
    assert Pitch("A b", surface).block("A", "b", [POW, breaks_on, 2]).status("b") == "stunned"
    assert Pitch("b A", surface).move("A", E, dice=[1, breaks_on, 2]).status("A") == "stunned"


def test_astrogranite_adds_to_mighty_blow():
    pitch = Pitch("A b", "astrogranite", A="MightyBlow").block("A", "b", [POW, 7, 2])
    assert (pitch.status("b"), pitch.match.fired) == ("stunned", 1)


def test_broken_glass_adds_to_the_injury_and_to_mighty_blow():
    assert (
        Pitch("A b", "broken-glass").block("A", "b", [POW, BREAKS, 7]).status("b") == "knocked-out"
    )
    pitch = Pitch("A b", "broken-glass", A="MightyBlow")
    assert pitch.block("A", "b", [POW, BREAKS, 8, BADLY_HURT]).status("b") == "casualty"


def test_surfaces_do_not_touch_fouls_or_the_crowd():
    assert Pitch("A b", "astrogranite", b="prone").foul("A", "b", [6, 2]).status("b") == "prone"
    assert (
        Pitch("A b", "broken-glass", b="prone").foul("A", "b", [6, 5, 6, 1]).status("b")
        == "stunned"
    )
    assert (
        Pitch("b\nA", "broken-glass", at=(9, 1)).block("A", "b", [POW, 7]).status("b") == "reserve"
    )


def test_rubber_hampers_the_pick_up_and_bounces_once_more():
    pitch = Pitch("A * . . .", "rubber").move("A", E, dice=[3, E, E])
    assert pitch.shows(". A . * .")
    assert pitch.match.fired == 2


def test_a_rubber_bounce_can_be_caught_on_either_hop():
    assert Pitch("A * B", "rubber").move("A", E, dice=[1, E, 4]).carrier == "B"
    assert Pitch("A * . B", "rubber").move("A", E, dice=[1, E, E, 4]).carrier == "B"
