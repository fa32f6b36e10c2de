"""A fixture: two teams, and every rule in play between them, with all names resolved."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from sim.board.packed import MOST_SPELLS
from sim.rulebook.catalogue import Catalogue, built_in
from sim.rulebook.edition_rules import as_played_in
from sim.rulebook.editions import DiceTable, Edition, load_edition
from sim.rulebook.errors import InputError
from sim.rulebook.rosters import find_race
from sim.rulebook.rules import Rule
from sim.rulebook.teams import Team
from sim.rulebook.values import DiceCode, by_total, normal
from sim.rulebook.vocabulary import FixWeather, OwnTable, Remap

MOST_IN_PLAY = 127  # The rest of the engine's room for effects is for prayers.


class WeatherTable(NamedTuple):
    """One that a rule brings, in place of the edition's."""

    dice: DiceCode
    results: tuple[Rule, ...]  # By total, from the lowest.


@dataclass(frozen=True)
class Fixture:
    home: Team
    away: Team
    rules: tuple[Rule, ...] = ()  # The home team owns them. A caster comes with all his spells.
    fixed_weather: Rule | None = None
    watched: frozenset[str] = frozenset()  # The ids of the rules that count towards `fired`.
    patience: float = 1.0  # Scales the coach's threshold for casting.
    own_table: WeatherTable | None = None

    @property
    def edition(self) -> Edition:
        return load_edition(self.home.edition)

    @property
    def in_play(self) -> list[Rule]:
        """The rules, and any weather that holds all match."""
        return [*self.rules, *filter(None, [self.fixed_weather])]

    @property
    def weather_table(self) -> WeatherTable:
        return self.own_table or standard_weather(self.home.edition)

    @property
    def weathers(self) -> list[Rule]:
        """Every weather that can hold, in the order that the engine numbers them."""
        results = [*self.weather_table.results, *filter(None, [self.fixed_weather])]
        return list({weather.id: weather for weather in results}.values())

    def table(self, name: str) -> dict[int, str]:
        """The weather or kick-off table, total by total, as the rules in play leave it."""
        results = self.edition.kick_off.by_total
        if name == "weather":
            dice, weathers = self.weather_table
            if self.fixed_weather:
                return dict.fromkeys(dice.totals, self.fixed_weather.id)
            results = {total: rule.id for total, rule in zip(dice.totals, weathers, strict=True)}
        for effect in (effect for rule in self.rules for effect in rule.effects):
            if isinstance(effect, Remap) and effect.remap == name:
                results |= {old: results[new] for old, new in by_total(effect.results).items()}
        return results

    def without_spells(self) -> "Fixture":
        rules = tuple(rule for rule in self.rules if rule.kind != "spell")
        return replace(self, rules=rules, watched=frozenset())


def _resolved(table: DiceTable, find: Callable[[str], Rule], edition: str) -> WeatherTable:
    names = [table.by_total[total] for total in table.dice.totals]
    return WeatherTable(table.dice, tuple(as_played_in(edition, find(name)) for name in names))


@cache
def standard_weather(edition: str) -> WeatherTable:
    return _resolved(load_edition(edition).weather, built_in().find, edition)


def _own_table(catalogue: Catalogue, rules: Sequence[Rule], edition: str) -> WeatherTable | None:
    effects = [(rule, effect) for rule in rules for effect in rule.effects]
    tables = [(rule, effect) for rule, effect in effects if isinstance(effect, OwnTable)]
    if not tables:
        return None
    rule, table = tables[0]
    remaps = [r for r, effect in effects if isinstance(effect, Remap) and effect.remap == "weather"]
    rivals = [each for each, _ in tables[1:]]
    rivals += remaps if table.dice != load_edition(edition).weather.dice else []
    if rivals:
        raise InputError(f"{rule.id} has a weather table that does not go with {rivals[0].id}.")
    own = {normal(weather.id): weather for weather in rule.weathers}
    return _resolved(table, lambda name: own.get(normal(name)) or catalogue.find(name), edition)


def races_of(spell: Rule) -> list[str]:
    return [str(find_race(name, spell.edition)) for name in spell.race]


def racial_spells(catalogue: Catalogue, race: str) -> list[Rule]:
    """A copy of a racial spell is a variant to try, so it does not join the original."""
    spells = [rule for rule in catalogue.rules if race in races_of(rule)]
    return spells[:1]


def _with_caster(catalogue: Catalogue, team: Team, rules: Sequence[Rule]) -> list[Rule]:
    """A caster brings his spells, and a spell brings a caster who knows nothing else."""
    casters = [rule for rule in rules if rule.kind == "caster"]
    spells = [rule for rule in rules if rule.kind == "spell"]
    if len(casters) > 1:
        raise InputError(f"a team has one caster, not {' and '.join(c.id for c in casters)}.")
    if not casters:
        plain_caster = built_in().find(load_edition(team.edition).caster)
        return [*rules, plain_caster] if spells else list(rules)
    options = [catalogue.find(name) for name in casters[0].choice]
    known = [] if any(option in spells for option in options) else options[:1]
    if casters[0].racial_spell:
        known += racial_spells(catalogue, team.race)
    return [*rules, *(spell for spell in known if spell not in spells)]


def _fixed_weather(catalogue: Catalogue, rules: Sequence[Rule]) -> Rule | None:
    fixers = [(rule, rule) for rule in rules if rule.kind == "weather"]
    fixers += [
        (rule, catalogue.find(effect.fix_weather))
        for rule in rules
        for effect in rule.effects
        if isinstance(effect, FixWeather)
    ]
    if len({weather.id for _, weather in fixers}) > 1:
        names = " and ".join(dict.fromkeys(rule.id for rule, _ in fixers))
        raise InputError(f"{names} would fix different weathers, and a match has only one.")
    return fixers[0][1] if fixers else None


def _check_remaps(rules: Sequence[Rule]) -> None:
    """Two rules may not rewrite one row of a table, or each other's rows."""
    claimed: dict[tuple[str, int], str] = {}
    for rule, remap in ((r, e) for r in rules for e in r.effects if isinstance(e, Remap)):
        for old, new in by_total(remap.results).items():
            rival = claimed.get((remap.remap, old)) or claimed.get((remap.remap, new), rule.id)
            if rival != rule.id:
                raise InputError(
                    f"{rival} and {rule.id} change the same rows of the {remap.remap} table."
                )
            claimed[remap.remap, old] = rule.id


def arrange(catalogue: Catalogue, home: Team, away: Team, rules: Sequence[Rule] = ()) -> Fixture:
    """A fixture in which the home team owns these rules. A weather rule holds all match."""
    _check_remaps(rules)
    weather = _fixed_weather(catalogue, rules)
    weather = as_played_in(home.edition, weather) if weather else None
    table = _own_table(catalogue, rules, home.edition)
    in_play = [rule for rule in _with_caster(catalogue, home, rules) if rule.kind != "weather"]
    spells = [rule for rule in in_play if rule.kind == "spell"]
    weathers = [*filter(None, [weather]), *(table.results if table else ())]
    watched = frozenset(rule.id for rule in [*rules, *spells, *weathers])
    fixture = Fixture(home, away, tuple(in_play), weather, watched, own_table=table)
    if len(spells) > MOST_SPELLS:
        raise InputError(f"a caster knows at most {MOST_SPELLS} spells.")
    if sum(len(rule.all_effects) for rule in [*in_play, *fixture.weathers]) > MOST_IN_PLAY:
        raise InputError(f"these rules and the weather hold more than {MOST_IN_PLAY} effects.")
    return fixture
