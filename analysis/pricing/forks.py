"""Which comparisons can have their turns forked. Any other is left to whole matches."""

from dataclasses import replace

from pitchlab.sim.rulebook.effects.base import Verb
from pitchlab.sim.rulebook.effects.verbs.on_match import Restart
from pitchlab.sim.rulebook.effects.verbs.on_team import Apothecaries, Bribes, Fans, Rerolls
from pitchlab.sim.rulebook.effects.walking import with_branches
from pitchlab.sim.rulebook.fixtures.fixture import Fixture, standard_weather
from pitchlab.sim.rulebook.model.rules.rule import Rule
from pitchlab.sim.rulebook.packing.teams import core_teams

FEW_CARDS = 0.25


def _can_be_valued(fixture: Fixture) -> bool:
    """The value of a position knows no dungeon, and a fork does not search as an expert does."""
    has_expert = "expert" in (fixture.home.coach, fixture.away.coach)
    return not has_expert and not any(rule.dungeon for rule in fixture.rules)


def _is_misjudged(effect: Verb) -> bool:
    """Forks were clearly off for these, or would leave them wholly to the value."""
    is_loss = isinstance(effect, Rerolls) and effect.rerolls < 0
    return is_loss or isinstance(effect, Bribes | Apothecaries | Fans | Restart)


def _misjudged_in(rule: Rule) -> list[Verb]:
    """A few cards of a large deck, or a few squares, seldom come up, and so add little error."""
    cards = rule.each_card if rule.kind == "deck" else ()
    if cards and sum(bool(_misjudged_in(card)) for card in cards) <= FEW_CARDS * len(cards):
        return []
    underfoot = set(map(id, with_branches(rule.terrain.effects if rule.terrain else ())))
    return [each for each in rule.all_effects if _is_misjudged(each) and id(each) not in underfoot]


def _misjudged(fixture: Fixture) -> list[Verb]:
    rules = [*fixture.in_play, *fixture.weathers, *fixture.referred_to.values()]
    return [effect for rule in rules for effect in _misjudged_in(rule)]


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
