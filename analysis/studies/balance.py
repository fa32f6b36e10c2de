"""Everything that a balance report says: prices, conditions, odds, realism and checks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import pandas as pd

from pitchlab.analysis.pricing.gold_rate import GoldRate, gold_rate
from pitchlab.analysis.pricing.stopping import Pricer
from pitchlab.analysis.runs.crews import in_background, result_of
from pitchlab.analysis.runs.runner import Runner
from pitchlab.analysis.studies.agenda import Agenda
from pitchlab.analysis.studies.caster_prices import CasterPrices, study_caster
from pitchlab.analysis.studies.catalogue import in_edition, rule_table
from pitchlab.analysis.studies.condition_effects import (
    ConditionEffects,
    Played,
    play_condition,
    price_rows,
    tabulate,
)
from pitchlab.analysis.studies.conditions import PAGES
from pitchlab.analysis.studies.inducements import study_inducements, yardsticks_among
from pitchlab.analysis.studies.injuries import added_casualties, injury_odds
from pitchlab.analysis.studies.plans import Extra, Plan
from pitchlab.analysis.studies.price_checks import PriceChecks, check_prices
from pitchlab.analysis.studies.price_rows import GOLDS, price_frame
from pitchlab.analysis.studies.prices import rows_of
from pitchlab.analysis.studies.realism import Realism, study_realism
from pitchlab.analysis.studies.side_prices import Scales
from pitchlab.analysis.studies.spell_odds import spell_odds
from pitchlab.analysis.studies.spell_prices import SpellPrices, study_spells
from pitchlab.analysis.studies.stadium_prices import StadiumPrices, study_stadiums
from pitchlab.analysis.studies.weather_odds import weather_odds
from pitchlab.sim.rulebook.files.edition_rules import as_played_in
from pitchlab.sim.rulebook.model.rules.rule import OWNERLESS


@dataclass(frozen=True)
class SideStudies:
    """Of the rules that have a price."""

    spells: SpellPrices | None
    caster: CasterPrices | None
    stadiums: StadiumPrices | None
    checks: PriceChecks | None
    inducements: pd.DataFrame  # The official ones, in each edition in which something is priced.


@dataclass(frozen=True)
class Balance(SideStudies):
    agenda: Agenda
    plan: Plan
    rules: pd.DataFrame
    prices: pd.DataFrame
    conditions: Mapping[str, ConditionEffects]  # By page.
    casting: pd.DataFrame
    injury: pd.DataFrame
    casualties: pd.DataFrame
    weather: pd.DataFrame
    realism: Mapping[str, Realism]  # By edition, as are the rates.
    rates: Mapping[str, GoldRate]
    matches: int

    @property
    def yardsticks(self) -> pd.DataFrame:
        return yardsticks_among(self.inducements)

    @property
    def priced(self) -> pd.DataFrame:
        """The headlines of the rules that have an owner to pay for them."""
        return _priced(_headlines(self.prices, self.rules))


def _headlines(prices: pd.DataFrame, rules: pd.DataFrame) -> pd.DataFrame:
    """The first row of each rule, with its name."""
    return prices.drop_duplicates("rule").join(rules.set_index("id")["name"], on="rule")


def _priced(headlines: pd.DataFrame) -> pd.DataFrame:
    return headlines[~headlines["kind"].isin(OWNERLESS)].astype(dict.fromkeys(GOLDS, "int64"))


def _exact_odds(agenda: Agenda, plan: Plan, seed: int) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Of casts, and of falls."""
    catalogue, rules = agenda.catalogue, agenda.played_rules
    spells = [(rule, edition) for rule, edition in rules if rule.kind == "spell"]
    return spell_odds(catalogue, spells, seed, plan.casts), injury_odds(catalogue, rules, seed)


def _start(runner: Runner, agenda: Agenda, plan: Plan, seed: int) -> dict[str, Scales]:
    """By edition. One in which nothing is priced needs no gold rate."""
    expected = sum(each.most_matches(plan.effort) for each in agenda.requests)
    expected += agenda.side_matches(plan) + agenda.condition_matches(plan)
    runner.meter.expect(expected + agenda.realism_matches(plan))
    scales = {}
    for edition in dict.fromkeys(each.edition for each in agenda.requests):
        field = agenda.fields[edition]
        pricer = Pricer(runner, field, gold_rate(runner, field), plan.effort)
        scales[edition] = Scales(pricer, agenda.catalogue, seed)
    runner.count_afresh()
    return scales


def _study_sides(
    scales: Mapping[str, Scales], agenda: Agenda, plan: Plan, headlines: pd.DataFrame
) -> SideStudies:
    magic, built = agenda.of_topic("spells"), agenda.of_topic("stadiums")
    inducements = study_inducements(scales, agenda.requests, plan, headlines)
    spells = None
    if magic:
        rulers = yardsticks_among(inducements)
        rulers = rulers[~rulers["is_headline"] & rulers["edition"].isin([e.edition for e in magic])]
        spells = study_spells(
            scales, magic, plan, pd.concat([headlines, rulers], ignore_index=True)
        )
    caster, first = None, next(iter(scales.values()), None)
    if spells and agenda.caster:
        ranked = list(spells.ranking["rule"])
        caster = study_caster(scales[agenda.caster.edition], agenda.caster.rule, plan, ranked)
    return SideStudies(
        spells,
        caster,
        study_stadiums(scales, built, headlines) if built else None,
        check_prices(first.pricer, first.seed) if first and Extra.CHECKS in plan.extras else None,
        inducements,
    )


def _play_conditions(runner: Runner, agenda: Agenda, plan: Plan, seed: int) -> list[Played]:
    with runner.meter.stage("Playing the rules that have no owner", agenda.condition_matches(plan)):
        return [play_condition(runner, each, plan, seed) for each in agenda.conditions_in(plan)]


def _by_page(played: Sequence[Played]) -> dict[str, ConditionEffects]:
    pages = {name: [e for e in played if name in e.condition.pages] for name in PAGES.values()}
    return {name: tabulate(shown) for name, shown in pages.items() if shown}


def study_balance(runner: Runner, agenda: Agenda, plan: Plan, seed: int) -> Balance:
    """The exact odds need only Python, so they are worked out while the matches are played."""
    catalogue, rules = agenda.catalogue, [as_played_in(e, r) for r, e in agenda.played_rules]
    described = rule_table([in_edition(e, r) for r, e in agenda.played_rules], (), catalogue)
    scales = _start(runner, agenda, plan, seed)
    odds = in_background(partial(_exact_odds, agenda, plan, seed))
    played = _play_conditions(runner, agenda, plan, seed)
    realism = {
        edition: study_realism(runner, races, plan.realism_matches, seed)
        for edition, races in agenda.real_races.items()
    }
    rows = [row for e in agenda.requests for row in rows_of(scales[e.edition].pricer, e, seed)]
    unowned = [e for e in played if e.condition.rule.kind in OWNERLESS and not e.condition.held]
    prices = price_frame(rows + [row for each in unowned for row in price_rows(each)])
    headlines = _headlines(prices, described)
    sides = _study_sides(scales, agenda, plan, _priced(headlines))
    changes = sides.stadiums.changes if sides.stadiums else None
    casting, injury = result_of(odds)
    return Balance(
        **vars(sides),
        agenda=agenda,
        plan=plan,
        rules=described,
        prices=prices,
        conditions=_by_page(played),
        casting=casting,
        injury=injury,
        casualties=added_casualties(catalogue, rules, headlines, changes),
        weather=weather_odds(catalogue, played, next(iter(agenda.fields)), seed),
        realism=realism,
        rates={edition: each.pricer.rate for edition, each in scales.items()},
        matches=runner.used,
    )
