"""Which comparisons can have their turns forked. Any other is left to whole matches."""

from dataclasses import replace

from pitchlab.sim.rulebook.effects.base import Verb
from pitchlab.sim.rulebook.effects.verbs.on_match import Restart
from pitchlab.sim.rulebook.effects.verbs.on_team import Apothecaries, Bribes, Fans, Rerolls
from pitchlab.sim.rulebook.fixtures.fixture import Fixture, standard_weather
from pitchlab.sim.rulebook.packing.forks import core_teams


def _can_be_valued(fixture: Fixture) -> bool:
    """The value of a position knows no dungeon, and a fork does not search as an expert does."""
    has_expert = "expert" in (fixture.home.coach, fixture.away.coach)
    return not has_expert and not any(rule.dungeon for rule in fixture.rules)


def _is_misjudged(effect: Verb) -> bool:
    """Forks were clearly off for these, or would leave them wholly to the value."""
    is_loss = isinstance(effect, Rerolls) and effect.rerolls < 0
    return is_loss or isinstance(effect, Bribes | Apothecaries | Fans | Restart)


def _misjudged(fixture: Fixture) -> list[Verb]:
    return [each for rule in fixture.in_play for each in rule.all_effects if _is_misjudged(each)]


def can_fork(bought: Fixture, plain: Fixture) -> bool:
    """Both are measured against the core game, so they must have the same players."""
    is_valued = _can_be_valued(bought) and _can_be_valued(plain)
    is_alike = core_teams(bought) == core_teams(plain)
    return is_valued and is_alike and _misjudged(bought) == _misjudged(plain)


def forked(fixture: Fixture) -> Fixture:
    """The core game's forks would gain just nothing, so they are not played."""
    has_usual_weather = fixture.weather_table == standard_weather(fixture.home.edition)
    is_core = has_usual_weather and not fixture.in_play
    return fixture if is_core else replace(fixture, is_forked=True)
