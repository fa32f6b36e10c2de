"""A fixture: two teams, and every rule in play between them, with all names resolved."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from pitchlab.sim.board.game import SLOTS_IN_TEAM
from pitchlab.sim.board.record.packed import (
    MAX_COUNTERS,
    MAX_EVENTS,
    MAX_SPELLS,
    MAX_STATES,
    MAX_TERRAINS,
    MAX_WEATHERS,
)
from pitchlab.sim.board.vocabulary import Who
from pitchlab.sim.rulebook.basics.errors import InputError, quoted
from pitchlab.sim.rulebook.basics.values import DiceCode, by_total, normal
from pitchlab.sim.rulebook.effects.base import Verb
from pitchlab.sim.rulebook.effects.groups import bare
from pitchlab.sim.rulebook.effects.results import TABLE_WORDS
from pitchlab.sim.rulebook.effects.verbs.built_in import FixWeather, OwnTable, Remap
from pitchlab.sim.rulebook.effects.verbs.on_team import Summon
from pitchlab.sim.rulebook.effects.walking import packed_size
from pitchlab.sim.rulebook.game.editions import Edition, load_edition
from pitchlab.sim.rulebook.model.casters import Caster, appoint, starting_spells
from pitchlab.sim.rulebook.model.catalogue import Catalogue, built_in
from pitchlab.sim.rulebook.model.edition_rules import as_played_in, written_events
from pitchlab.sim.rulebook.model.rules import Rule
from pitchlab.sim.rulebook.model.stadiums import RandomField, assumed_by, in_one_stadium, pieces_of
from pitchlab.sim.rulebook.model.teams import Team

MAX_IN_PLAY = 470  # The rest of the engine's room for effects is for prayers.


class WeatherTable(NamedTuple):
    """One that a rule brings, in place of the edition's."""

    dice: DiceCode
    results: tuple[Rule, ...]  # By total, from the lowest.


@dataclass(frozen=True, eq=False)
class Fixture:
    home: Team
    away: Team
    rules: tuple[Rule, ...] = ()  # The home team owns them. A caster is part of his team.
    fixed_weather: Rule | None = None
    watched: frozenset[str] = frozenset()  # The ids of the rules that count towards `fired`.
    patience: float = 1.0  # Scales the home coach's threshold for casting.
    hasty: bool = False  # The home coach casts at the first chance, on any target.
    blind: bool = False  # The home coach plans as if the stadium had no rules.
    lots: tuple[tuple[Rule, int], ...] = ()  # One of these rules is drawn, by these weights.
    own_table: WeatherTable | None = None
    usual_table: WeatherTable | None = None  # The edition's, with any weather that a user replaces.
    references: Mapping[str, Rule] = field(default_factory=dict)  # The rules' decks and weathers.

    @property
    def edition(self) -> Edition:
        return load_edition(self.home.edition)

    @property
    def in_play(self) -> list[Rule]:
        """The rules, the casters with their spells, and any weather that holds all match.

        Two casters may have different versions of one spell, under one id.
        """
        known = [rule for each in self.casters for rule in (each.rule, *each.spells)]
        magic = [rule for place, rule in enumerate(known) if rule not in known[:place]]
        return [*self.rules, *magic, *filter(None, [self.fixed_weather])]

    def is_fitted_with(self, fitting: type[Verb]) -> bool:
        return any(isinstance(effect, fitting) for rule in self.rules for effect in rule.effects)

    @property
    def casters(self) -> list[Caster]:
        return [team.caster for team in (self.home, self.away) if team.caster]

    @property
    def spells(self) -> list[Rule]:
        return [rule for rule in self.in_play if rule.kind == "spell"]

    @property
    def referred_to(self) -> dict[str, Rule]:
        """The decks, weathers and terrain that effects name, as the edition has them."""
        found = dict(self.references)
        for caster in self.casters:
            found |= caster.referred_to
        return {name: as_played_in(self.home.edition, rule) for name, rule in found.items()}

    @property
    def events(self) -> list[Rule]:
        """The rules' own kick-off events, in the order that the engine numbers them."""
        return [event for rule in self.rules for event in rule.events]

    @property
    def standard_events(self) -> list[Rule]:
        """The editions' events that are written as effects, if anything here can bring them on."""
        effects = [each for rule in (*self.rules, *self.weathers) for each in rule.all_effects]
        names = {normal(getattr(each, "count_as", "")) for each in effects}
        names |= set(self.table("kick-off").values())
        return [event for event in written_events() if event.id in names]

    def _summons(self, rules: Sequence[Rule]) -> list[Summon]:
        return [each for rule in rules for each in rule.all_effects if isinstance(each, Summon)]

    @property
    def _other_summons(self) -> list[Summon]:
        """Those that are not a spell's, and so may come any number of times."""
        return self._summons([*self.rules, *self.weathers, *self.referred_to.values()])

    def summoned(self, team: Team) -> int:
        """How many summoned players it could have on the pitch at once."""
        room, summons = (
            SLOTS_IN_TEAM - len(team.members + team.recruits),
            self._summons(self.spells),
        )
        if self._other_summons or any(each.for_ != bare(Who.OWNER) for each in summons):
            return room
        counts = [e.number if isinstance(e.number, int) else e.number.totals[-1] for e in summons]
        return min(sum(counts) * team.caster.level, room) if team.caster else 0

    def positions(self, team: Team) -> list[str]:
        """What each of its slots is called, in the order that the engine numbers them."""
        names = [each.summon.name for each in self._summons(self.spells) + self._other_summons]
        summoned = [names[0] if len(set(names)) == 1 else "summoned player"] * self.summoned(team)
        return [m.position for m in team.members] + summoned + [m.position for m in team.recruits]

    @property
    def weather_table(self) -> WeatherTable:
        return self.own_table or self.usual_table or standard_weather(self.home.edition)

    @property
    def calm_weather(self) -> Rule:
        """It holds until the first roll."""
        dice, weathers = self.usual_table or standard_weather(self.home.edition)
        names = map(self.edition.weather.by_total.__getitem__, dice.totals)
        return weathers[list(names).index(self.edition.calm_weather)]

    @property
    def weathers(self) -> list[Rule]:
        """Every weather that can hold, in the order that the engine numbers them."""
        results = [*self.weather_table.results, *filter(None, [self.fixed_weather])]
        results += [weather for rule in self.rules for weather in rule.weathers]
        results += [rule for rule in self.referred_to.values() if rule.kind == "weather"]
        if any(
            getattr(each, "cancel", "") == "roll"
            for rule in [*self.rules, *results]
            for each in rule.all_effects
        ):
            results.append(self.calm_weather)
        return list({weather.id: weather for weather in results}.values())

    def _unmapped(self, name: str) -> tuple[DiceCode, dict[int, str]]:
        if name == "weather":
            dice, weathers = self.weather_table
            return dice, {
                total: (self.fixed_weather or rule).id
                for total, rule in zip(dice.totals, weathers, strict=True)
            }
        standard, own = self.edition.table(name), _table_among(self.rules, name, self.edition)
        dice, results = own[1].over(standard) if own else (standard.dice, standard.by_total)
        return dice, {total: normal(result) for total, result in results.items()}

    def dice(self, name: str) -> DiceCode:
        """Those of a table."""
        return self._unmapped(name)[0]

    def table(self, name: str) -> dict[int, str]:
        """The weather, kick-off, injury or casualty table, as the rules in play leave it."""
        results = self._unmapped(name)[1]
        for effect in (effect for rule in self.rules for effect in rule.effects):
            if isinstance(effect, Remap) and effect.remap == name:
                results |= {old: results[new] for old, new in by_total(effect.results).items()}
        return results


def _resolved(
    dice: DiceCode, results: Mapping[int, str], find: Callable[[str], Rule], edition: str
) -> WeatherTable:
    return WeatherTable(
        dice, tuple(as_played_in(edition, find(results[total])) for total in dice.totals)
    )


def _usual_weather(catalogue: Catalogue, edition: str) -> WeatherTable:
    table = load_edition(edition).weather
    return _resolved(table.dice, table.by_total, catalogue.find, edition)


@cache
def standard_weather(edition: str) -> WeatherTable:
    return _usual_weather(built_in(), edition)


def _table_among(
    rules: Sequence[Rule], name: str, edition: Edition
) -> tuple[Rule, OwnTable] | None:
    """The one that takes the place of the edition's table of that name, and its rule."""
    effects = [(rule, effect) for rule in rules for effect in rule.effects]
    tables = [(r, each) for r, each in effects if isinstance(each, OwnTable) and each.table == name]
    if not tables:
        return None
    (rule, table), standard = tables[0], edition.table(name).dice
    rivals = [each for each, _ in tables[1:]]
    if table.dice not in (None, standard):
        rivals += [r for r, effect in effects if isinstance(effect, Remap) and effect.remap == name]
    if rivals:
        raise InputError(f"{rule.id} has a {name} table that does not go with {rivals[0].id}.")
    if table.dice is None and standard != load_edition(rule.edition).table(name).dice:
        advice = "Give it `dice`, and every row"
        raise InputError(
            f"{edition.name} has another {name} table than {rule.id} changes. {advice}."
        )
    return rule, table


def _own_table(
    catalogue: Catalogue, rules: Sequence[Rule], edition: Edition
) -> WeatherTable | None:
    if (found := _table_among(rules, "weather", edition)) is None:
        return None
    rule, table = found
    return _resolved(
        *table.over(edition.weather),
        lambda name: rule.own_weather(name) or catalogue.find(name, "weather"),
        edition.id,
    )


def with_magic(catalogue: Catalogue, team: Team, rules: Sequence[Rule]) -> Team:
    """A caster rule brings its spells. A spell goes to the team's caster, or brings one."""
    casters = [rule for rule in rules if rule.kind == "caster"]
    spells = [rule for rule in rules if rule.kind == "spell"]
    if len(casters) > 1:
        raise InputError(f"a team has one caster, not {' and '.join(c.id for c in casters)}.")
    if casters:
        spells = starting_spells(catalogue, casters[0], team.race, spells) + spells
        return replace(team, caster=appoint(catalogue, team.usual_caster, casters[0], spells))
    if not spells:
        return team
    own = team.caster
    rule = own.rule if own else catalogue.find(load_edition(team.edition).caster)
    given = {spell.original_id for spell in spells}
    spells = [*(s for s in (own.spells if own else ()) if s.original_id not in given), *spells]
    caster = appoint(catalogue, team.usual_caster, rule, spells, own.level if own else None)
    return replace(team, caster=caster)


def _check_room(fixture: Fixture) -> None:
    named = {rule.id: rule for rule in fixture.referred_to.values() if rule.kind != "weather"}
    rules = [*fixture.rules, *fixture.spells, *named.values(), *fixture.weathers]
    rules += [caster.rule for caster in fixture.casters]
    if sum(packed_size(rule.all_effects) for rule in rules) > MAX_IN_PLAY:
        raise InputError(f"these rules and the weather hold more than {MAX_IN_PLAY} effects.")
    if len(fixture.spells) + sum(len(rule.each_card) * rule.uses for rule in rules) > MAX_SPELLS:
        raise InputError(f"these rules hold more than {MAX_SPELLS} spells and cards.")
    if sum(len(rule.grounds) for rule in rules) > MAX_TERRAINS:
        raise InputError(f"these rules hold more than {MAX_TERRAINS} kinds of terrain.")
    counts = {
        "states": (sum(len(rule.states) for rule in rules), MAX_STATES),
        "counters": (sum(rule.has_counter for rule in rules), MAX_COUNTERS),
        "weathers": (len(fixture.weathers), MAX_WEATHERS),
        "kick-off events of their own": (len(fixture.events), MAX_EVENTS),
    }
    for what, (count, most) in counts.items():
        if count > most:
            raise InputError(f"these rules have more than {most} {what}.")
    if len(dungeons := [rule.id for rule in fixture.rules if rule.dungeon]) > 1:
        raise InputError(f"{' and '.join(dungeons)} are two dungeons, and a match has one.")


def _check_parts(fixture: Fixture) -> None:
    """Two rules may not give one name to different weathers or events, nor share a table."""
    owners: dict[tuple[str, str], Rule] = {}
    for rule in fixture.rules:
        for part in (*rule.weathers, *rule.events):
            if (rival := owners.setdefault((part.kind, normal(part.id)), rule)) is not rule:
                raise InputError(
                    f"{rival.id} and {rule.id} both have a {part.kind} {quoted(part.id)}."
                )
    for name in TABLE_WORDS:
        _table_among(fixture.rules, name, fixture.edition)


def _fixed_weather(catalogue: Catalogue, rules: Sequence[Rule]) -> Rule | None:
    fixers = [(rule, rule) for rule in rules if rule.kind == "weather"]
    fixers += [
        (
            rule,
            rule.own_weather(effect.fix_weather) or catalogue.find(effect.fix_weather, "weather"),
        )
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


def _lots_of(rules: Sequence[Rule]) -> tuple[tuple[Rule, int], ...]:
    parts = [part for rule in rules for part in getattr(rule, "parts", [rule])]
    fields = [part for part in parts if isinstance(part, RandomField)]
    return fields[0].lots if fields else ()


def arrange(catalogue: Catalogue, home: Team, away: Team, rules: Sequence[Rule] = ()) -> Fixture:
    """A fixture in which the home team owns these rules. A weather rule holds all match."""
    rules = in_one_stadium(rules)
    lots = _lots_of(rules)
    assumed = [each for rule in rules for each in assumed_by(rule)]
    rules = [piece for rule in rules for piece in pieces_of(rule)]
    _check_remaps(rules)
    rules = [as_played_in(home.edition, rule) for rule in rules]
    weather = _fixed_weather(catalogue, rules)
    weather = as_played_in(home.edition, weather) if weather else None
    table = _own_table(catalogue, rules, load_edition(home.edition))
    home = with_magic(catalogue, home, rules)
    brings_caster = any(rule.kind == "caster" for rule in rules)
    spells = home.caster.spells if home.caster and brings_caster else ()
    weathers = [*filter(None, [weather]), *(table.results if table else ())]
    own = [weather for rule in rules for weather in rule.weathers]
    usual = _usual_weather(catalogue, home.edition)
    named = [each for each in (*weathers, *usual.results) if each not in own]
    fixture = Fixture(
        home,
        away,
        (*assumed, *(r for r in rules if r.kind not in ("weather", "caster", "spell", "deck"))),
        weather,
        frozenset(rule.id for rule in [*rules, *spells, *weathers, *own]),
        lots=lots,
        own_table=table,
        usual_table=usual,
        references=catalogue.referred_to([*rules, *named]),
    )
    _check_room(fixture)
    _check_parts(fixture)
    return fixture
