"""What a report is on, and how many matches that would take."""

import math
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from pitchlab.analysis.pricing.home_field import HOME_SHARE
from pitchlab.analysis.studies import price_checks
from pitchlab.analysis.studies.buyers import default_buyers, default_field
from pitchlab.analysis.studies.caster_prices import most_caster_matches
from pitchlab.analysis.studies.conditions import PAGES, WEATHER_PAGE, Condition, is_weather_table
from pitchlab.analysis.studies.inducements import WIZARD, most_inducement_matches, official
from pitchlab.analysis.studies.plans import Extra, Plan
from pitchlab.analysis.studies.realism import comparable_teams
from pitchlab.analysis.studies.requests import PriceRequest, most_shared_matches, request_price
from pitchlab.analysis.studies.setting import Setting
from pitchlab.analysis.studies.spell_prices import most_spell_matches
from pitchlab.analysis.studies.stadium_prices import most_stadium_matches
from pitchlab.sim.rulebook.basics.values import normal
from pitchlab.sim.rulebook.model.catalogue import Catalogue
from pitchlab.sim.rulebook.model.rules.rule import OWNERLESS, Rule
from pitchlab.sim.rulebook.model.teams.leagues import League
from pitchlab.sim.rulebook.model.teams.team import Team

LORES, CONVERSION, LEAGUE = "lores", "editions", "league"  # These have studies of their own.
TOPICS = {
    "spells": ("caster", "spell", "inducement"),
    "stadiums": ("stadium",),
    "pitches": ("pitch",),
    "weather": ("weather",),
}


@dataclass(frozen=True)
class Agenda:
    catalogue: Catalogue
    fields: Mapping[str, list[Team]]  # For each edition that is played.
    requests: Sequence[PriceRequest]
    conditions: Sequence[Condition]
    league: League | None = None

    @property
    def home_share(self) -> float:
        return self.league.home_share if self.league else HOME_SHARE

    def of_topic(self, topic: str) -> list[PriceRequest]:
        return [each for each in self.requests if each.rule.kind in TOPICS[topic]]

    @property
    def played_rules(self) -> list[tuple[Rule, str]]:
        """Each once, with the edition that it is played in."""
        studies: list[PriceRequest | Condition] = [*self.requests, *self.conditions]
        return list({each.rule.id: (each.rule, each.edition) for each in studies}.values())

    @property
    def caster(self) -> PriceRequest | None:
        """Of the caster rules, the first is studied."""
        return next((each for each in self.requests if each.rule.kind == "caster"), None)

    @cached_property
    def table_weathers(self) -> list[Condition]:
        tables = [each for each in self.conditions if WEATHER_PAGE in each.pages]
        return [weather for table in tables for weather in table.table_weathers()]

    def conditions_in(self, plan: Plan) -> list[Condition]:
        has_room = Extra.TABLE_WEATHERS in plan.extras
        return [*self.conditions, *(self.table_weathers if has_room else ())]

    @cached_property
    def real_races(self) -> dict[str, list[Team]]:
        return {name: comparable_teams(name, field[0].coach) for name, field in self.fields.items()}

    def realism_matches(self, plan: Plan) -> int:
        pairings = sum(math.comb(len(races), 2) for races in self.real_races.values())
        return pairings * plan.realism_matches

    def condition_matches(self, plan: Plan) -> int:
        runs, baselines = 0, set[Hashable]()
        for each in self.conditions_in(plan):
            pairings = each.round_robin(plan.every_race).pairings
            runs += len(pairings) + len(each.alternatives) * math.comb(len(each.field), 2)
            baselines.update((each.edition, home.id, away.id) for home, away in pairings)
        return (runs + len(baselines)) * plan.pairing_pairs

    def side_matches(self, plan: Plan) -> int:
        """For all that is said of the priced rules, beyond their prices."""
        matches = most_spell_matches(self.of_topic("spells"), plan)
        matches += most_stadium_matches(self.of_topic("stadiums"), plan.effort)
        if self.caster:
            matches += most_caster_matches(self.caster.rule, self.fields[self.caster.edition], plan)
        matches += most_inducement_matches(self.requests, plan)
        if self.requests and Extra.CHECKS in plan.extras:
            matches += price_checks.most_matches(plan.effort)
        return matches

    def most_matches(self, plan: Plan) -> int:
        priced = most_shared_matches(self.requests, plan.effort) + self.side_matches(plan)
        return priced + self.condition_matches(plan) + self.realism_matches(plan)


def _chosen(catalogue: Catalogue, topics: Sequence[str]) -> tuple[list[Rule], list[Rule]]:
    """The rules of these topics, and those among which the weather page finds its tables.

    Of the official inducements, only the wizard is among the spells. The rest are a side study.
    """
    if catalogue.own_rules and not topics:
        return catalogue.own_playable, catalogue.own_playable
    kinds = dict.fromkeys(
        kind for topic in topics or TOPICS for kind in TOPICS.get(normal(topic), ())
    )
    aside = [rule for rule in official() if rule.id != WIZARD]
    rules = [r for kind in kinds for r in catalogue.rules if r.kind == kind and r not in aside]
    return rules, catalogue.rules if "weather" in kinds else []


def draw_up(setting: Setting, topics: Sequence[str], edition: str | None) -> Agenda:
    """Each rule is played in its own edition, unless one is given or the league has one."""
    catalogue = setting.catalogue
    rules, others = _chosen(catalogue, topics)
    catalogue.use(rules)
    editions = {rule.id: setting.edition_for(edition, [rule]) for rule in (*rules, *others)}
    fields = {name: setting.field(name) for name in dict.fromkeys(editions.values())}
    tables = [r for r in others if is_weather_table(catalogue, r, fields[editions[r.id]])]
    catalogue.use(tables)
    requests, conditions = [], []
    for rule in {rule.id: rule for rule in (*rules, *tables)}.values():
        field, is_chosen = fields[editions[rule.id]], rule in rules
        if is_chosen and rule.kind not in OWNERLESS:
            rivals = default_field(catalogue, rule, field)
            requests.append(request_price(catalogue, rule, default_buyers(rule, field), rivals))
        pages = [PAGES[rule.kind]] if is_chosen and rule.kind in OWNERLESS else []
        if pages := pages + [WEATHER_PAGE] * (rule in tables):
            conditions.append(Condition(catalogue, rule, field, tuple(pages)))
    played = dict.fromkeys(editions[rule.id] for rule in (*rules, *tables))
    fields = {name: fields[name] for name in played}
    return Agenda(catalogue, fields, requests, conditions, setting.league)
