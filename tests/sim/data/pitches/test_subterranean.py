"""The Subterranean weather table."""

from fractions import Fraction

import pytest

import pitchlab
from pitchlab.sim.board.news import News
from pitchlab.sim.board.rolls.dice import load
from pitchlab.sim.referee.match.steps import Step
from pitchlab.sim.referee.match.weather import roll_weather
from tests.pitch import (
    BOTH_DOWN,
    BREAKS,
    HOLDS,
    KNOCKED_OUT,
    POW,
    STUNNED,
    E,
    N,
    Pitch,
    Pitch2020,
    S,
)
from tests.sim.referee.classic.test_ball import lane

BUBBLING, GLOOMY, GEYSERS, SEISMIC = 2, 3, 11, 12
QUIET, ERUPTS = 2, 1


def underground(total, diagram, edition=Pitch2020, **described):
    pitch = edition(diagram, "subterranean", **described)
    load(pitch.match, lambda *_: total)
    roll_weather(pitch.match)
    return pitch


def test_its_table():
    odds = pitchlab.odds("weather", with_="subterranean").set_index("outcome")["exact"]
    assert odds.to_dict() == {
        "bubbling-up": "1/36",
        "gloomy": "1/18",
        "nice": "5/6",
        "geysers": "1/18",
        "seismic-activity": "1/36",
    }


def test_the_bubbling_slows_everyone():
    pitch = underground(BUBBLING, "A b")
    assert (pitch["A"].ma, pitch["b"].ma) == (5, 5)


@pytest.mark.parametrize(("squares", "needs"), [(6, 3), (7, 5), (11, 6)])
def test_the_gloom_spoils_long_passes(squares, needs):
    pitch = underground(GLOOMY, lane(squares), A="ball PA2").throw("A", "B", dice=[6, 6])
    assert pitch.heard(News.THROW)[0].value == needs


def test_the_gloom_spoils_every_rush_after_the_first():
    pitch = underground(GLOOMY, "A", A="MA1 Sprint")
    fired = pitch.match.fired
    pitch.move("A", E, E, E, E, dice=[6, 6, 6])
    assert [item.value for item in pitch.heard(News.TEST)] == [2, 3, 3]
    assert pitch.match.fired == fired + 2


@pytest.mark.parametrize("edition", [Pitch, Pitch2020])
def test_a_geyser_throws_a_faller_who_bounces_and_falls_again(edition):
    pitch = underground(GEYSERS, "A", edition, A="MA1")
    pitch.move("A", E, E, dice=[1, HOLDS, ERUPTS, S, 3, E, BREAKS, STUNNED, QUIET])
    assert (pitch.where("A"), pitch.status("A")) == ((3, 3), "stunned")


def test_geysers_chain_through_the_player_he_lands_on():
    pitch = underground(GEYSERS, "A b . . C", b="StandFirm")
    thrown_onto_c = [POW, HOLDS, ERUPTS, E, 3, S]
    c_is_thrown_too = [HOLDS, ERUPTS, N, 2, E, HOLDS, QUIET]
    pitch.block("A", "b", [*thrown_onto_c, *c_is_thrown_too, HOLDS, QUIET])
    assert (pitch.where("b"), pitch.where("C"), pitch.turnover) == ((4, 1), (5, -2), True)


def test_a_geyser_can_throw_him_into_the_crowd_and_leaves_the_ball():
    pitch = underground(GEYSERS, "A b", at=(10, 2), b="StandFirm ball")
    pitch.block("A", "b", [POW, HOLDS, ERUPTS, N, 2, STUNNED, E])
    assert (pitch.status("b"), pitch.shows("A ."), pitch.where("*")) == ("reserve", True, (2, 0))


def test_a_ball_that_he_fell_on_bounces_though_a_geyser_throws_him_off_it():
    pitch = underground(GEYSERS, "A *", A="MA0")
    pitch.move("A", E, dice=[1, HOLDS, ERUPTS, S, 3, E, HOLDS, QUIET, N])
    assert pitch.where("*") == (1, -1)


def test_nobody_who_has_left_the_pitch_or_was_only_placed_prone_opens_a_geyser():
    assert (
        underground(GEYSERS, "A b").block("A", "b", [POW, BREAKS, KNOCKED_OUT]).status("b")
        == "knocked-out"
    )
    assert (
        underground(GEYSERS, "A b", A="Wrestle").block("A", "b", [BOTH_DOWN]).status("b") == "prone"
    )


def test_with_two_big_guys_a_given_team_is_struck_seven_times_in_twenty_four():
    pitch = underground(SEISMIC, "A B . c", A="ST5", c="ST6")
    struck = pitch.odds(lambda p: p.step(Step.END_TURN).status("c") != "standing")
    assert struck == Fraction(7, 24)


def test_a_tie_brings_rocks_down_on_both_teams_standing_or_not():
    pitch = underground(SEISMIC, "A B . c", c="prone")
    pitch.step(Step.END_TURN, [6, 4, 4, 2, HOLDS, BREAKS, STUNNED])
    assert [pitch.status(letter) for letter in "ABc"] == ["standing", "prone", "stunned"]
    assert not pitch.turnover
