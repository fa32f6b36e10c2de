"""Odds worked out from the rule texts by brute force, against the real referee."""

from fractions import Fraction

import pytest

from pitchlab.analysis.pricing.seasons.home_field import HOME_SHARE
from pitchlab.sim.board.game import Face, Throw
from pitchlab.sim.referee.match.weather import call_for_weather
from tests.pitch import HOLDS, E, Pitch, Pitch2020
from tests.sim.outcomes.asking import odds_of


@pytest.mark.parametrize(
    ("spell", "by_zones"),
    [
        ("lightning-bolt", ["5/6", "2/3", "1/2", "1/3"]),
        ("warp-bolt", ["2/3", "1/2", "1/3", "1/6"]),
        ("time-bubble", ["1/2", "1/3", "1/6", "1/6"]),
    ],
)
def test_the_casting_roll(spell, by_zones):
    assert [str(odds_of("spell", spell, zones=zones)["cast"]) for zones in range(4)] == by_zones


@pytest.mark.parametrize(
    ("armour", "injury", "by_av"),
    [
        (0, 0, ["5/72", "5/108", "1/36"]),
        (1, 0, ["7/72", "5/72", "5/108"]),
        (0, 1, ["25/216", "25/324", "5/108"]),
        (1, 1, ["35/216", "25/216", "25/324"]),
        (-1, 0, ["5/108", "1/36", "1/72"]),
    ],
)
def test_a_casualty_at_av_7_8_and_9(armour, injury, by_av):
    found = [odds_of("injury", av=av, armour=armour, injury=injury) for av in (7, 8, 9)]
    assert [str(odds["casualty"]) for odds in found] == by_av
    assert [sum(odds.values()) for odds in found] == [1, 1, 1]


def test_a_knock_out():
    assert odds_of("injury", av=8)["knocked-out"] == Fraction(5, 72)


def test_warp_bolt():
    odds = odds_of("spell", "warp-bolt")
    assert (odds["target-casualty"], odds["caster-casualty"]) == (Fraction(1, 9), Fraction(1, 18))


@pytest.mark.parametrize(
    ("ag", "first", "second", "casualty"),
    [
        (2, "175/216", "175/7776", "4375/46656"),
        (3, "55/72", "55/864", "1375/15552"),
        (4, "25/36", "25/216", "625/7776"),
    ],
)
def test_lightning_bolt(ag, first, second, casualty):
    odds = odds_of("spell", "lightning-bolt", ag=ag, av=8)
    assert (str(odds["target-knocked-down"]), str(odds["target-casualty"])) == (first, casualty)
    assert odds["caster-casualty"] == Fraction(35, 1296)
    pitch = Pitch("A . b c", "lightning-bolt", b=f"AG{ag}", c=f"AG{ag}")
    assert str(pitch.odds(lambda p: p.cast(over="bc").status("c") != "standing")) == second


@pytest.mark.parametrize(("ag", "casualty"), [(2, "25/324"), (3, "25/432"), (4, "25/648")])
def test_a_fireball_that_lands(ag, casualty, monkeypatch):
    monkeypatch.setattr("pitchlab.sim.referee.actions.casting.roll_to_cast", lambda *_: True)
    monkeypatch.setattr(
        "pitchlab.sim.referee.actions.casting.roll_throw", lambda *_: Throw.ACCURATE
    )
    pitch = Pitch("A . . b", "fireball", b=f"AG{ag}")
    assert str(pitch.odds(lambda p: p.cast(at=(3, 0)).status("b") == "casualty")) == casualty


def test_the_weather_table():
    assert {name: str(odds) for name, odds in odds_of("weather").items()} == {
        "sweltering-heat": "1/36",
        "very-sunny": "1/18",
        "nice": "5/6",
        "pouring-rain": "1/18",
        "blizzard": "1/36",
    }


def test_special_climates_and_the_dome():
    cold, hot = odds_of("weather", with_="climate-cold"), odds_of("weather", with_="climate-hot")
    assert (cold["blizzard"], cold["pouring-rain"]) == (Fraction(1, 18), Fraction(1, 9))
    assert (hot["sweltering-heat"], hot["very-sunny"]) == (Fraction(1, 18), Fraction(1, 9))
    assert (
        cold["very-sunny"] == cold["sweltering-heat"] == hot["blizzard"] == hot["pouring-rain"] == 0
    )
    assert odds_of("weather", with_="domed")["nice"] == 1


def test_two_sprints_in_mud():
    pitch = Pitch("A", "mud", A="MA1")
    assert pitch.odds(lambda p: not p.move("A", E, E, E).turnover) == Fraction(4, 9)


def test_the_roll_off_for_home_field():
    odds = {name: str(odds) for name, odds in odds_of("home-field").items()}
    assert odds == {"home": "5/12", "neutral": "1/6", "away": "5/12"}
    assert HOME_SHARE == 15 / 36


def test_the_waterlogged_pitch_floods_after_the_first_drive():
    def is_flooded(pitch):
        call_for_weather(pitch.match)
        pitch.run().whistle(None)
        return pitch.move("A", E, dice=[1, HOLDS]).armour_needed() == [10]

    assert Pitch2020("A", "waterlogged", A="MA0").odds(is_flooded) == Fraction(1, 3)


def test_seismic_activity_with_two_big_guys_strikes_a_given_team():
    pitch = Pitch2020("A B . c", "subterranean", A="ST5", c="ST5").start_match([12])
    assert pitch.odds(lambda p: p.end_turn(None).status("c") != "standing") == Fraction(7, 24)


def test_eight_squares_through_nurgles_garden_in_bloom():
    pitch = Pitch2020("A", "nurgles-garden", A="MA8").half_time(casualties=(1, 0))
    assert pitch.odds(lambda p: not p.move("A", *[E] * 8).turnover) == Fraction(25, 36)


def test_a_push_in_the_fungal_bog_floors_him(monkeypatch):
    monkeypatch.setattr("pitchlab.sim.referee.actions.blocks.roll_block", lambda *_: Face.PUSH)
    pitch = Pitch2020("A b", "fungal-bog")
    assert pitch.odds(lambda p: p.block("A", "b").status("b") != "standing") == Fraction(1, 6)
