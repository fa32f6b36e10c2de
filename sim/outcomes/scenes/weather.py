"""The weather roll."""

from pitchlab.sim.board.record.match import Match
from pitchlab.sim.foresight.playing import play_out
from pitchlab.sim.outcomes.scenes.staging import (
    Scene,
    empty_pitch,
)
from pitchlab.sim.referee.match.weather import call_for_weather
from pitchlab.sim.rulebook.fixtures.fixture import Fixture


def weather_scene(fixture: Fixture) -> Scene:
    """The roll before the match."""
    names = tuple(weather.id.removeprefix("weather/") for weather in fixture.weathers)

    def roll(match: Match) -> list[str]:
        call_for_weather(match)
        play_out(match)
        return [names[match.weather]]

    start = empty_pitch(fixture)
    start.half, start.drive, start.in_turn = 0, 0, False
    return Scene(start, roll, names)
