"""What does each spell cost, beside the others, and how far do the assumptions move that?"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import pandas as pd

from pitchlab.analysis.pricing.gold_rate import gold_rate
from pitchlab.analysis.pricing.pairs import Comparison
from pitchlab.analysis.studies.buyers import (
    compare,
    default_buyers,
    default_field,
    with_other_coach,
)
from pitchlab.analysis.studies.options import Row
from pitchlab.analysis.studies.plans import Extra, Plan
from pitchlab.analysis.studies.requests import PriceRequest
from pitchlab.analysis.studies.side_prices import Scales
from pitchlab.sim.rulebook.files.rule_loader import INSTEAD
from pitchlab.sim.rulebook.game.editions import load_edition
from pitchlab.sim.rulebook.model.rules.rule import Rule
from pitchlab.sim.rulebook.model.teams.casters import needs_rival_caster
from pitchlab.sim.rulebook.model.teams.team import Team

IN_LINE = (0.5, 2.0)  # Times the median spell, or an official price.
SHARED_BASELINES = 3


@dataclass(frozen=True)
class SpellPrices:
    ranking: pd.DataFrame
    median: float
    learned: pd.DataFrame  # As an addition to a rookie's spells.
    rivals: pd.DataFrame  # Spells against casters, with and without one to face.
    coaches: pd.DataFrame
    alternatives: pd.DataFrame
    other_coach: str


def standing(row: Mapping[Any, Any], middle: float) -> str:
    """`high` or `low` needs the whole interval to be out of line. With less, it is `perhaps`."""
    least, most = (share * middle for share in IN_LINE)
    if row["fired"] == 0 or middle <= 0:
        return ""
    if row["gold"] > most:
        return "high" if row["gold_low"] > most else "perhaps high"
    if row["gold"] < least:
        return "low" if row["gold_high"] < least else "perhaps low"
    return "in line"


def rank(headlines: pd.DataFrame) -> tuple[pd.DataFrame, float]:
    """Spells and inducements by their worth in a match, and the median spell's."""
    columns = ["rule", "kind", "team", "listed_gold", "gold", "gold_low", "gold_high"]
    rows = headlines[headlines["kind"].isin(["spell", "inducement"])]
    rows = rows[[*columns, "name", "fired", "matches"]]
    rows = rows.sort_values("gold", ascending=False, kind="stable")
    median = float(rows.loc[rows["kind"] == "spell", "gold"].median())
    casts = rows["fired"].where(rows["fired"] > 0)
    for_each = {f"cast_{name}": (rows[name] / casts).round(-3) for name in columns[-3:]}
    standings = [
        standing(r, median) if r["kind"] == "spell" else "" for r in rows.to_dict("records")
    ]
    return rows.assign(**for_each, standing=standings).reset_index(drop=True), median


def _named(rule: Rule) -> Row:
    return {"rule": rule.id, "name": rule.title}


def _as_bought(scales: Scales, spell: Rule, field: Sequence[Team]) -> list[Comparison]:
    buyers = default_buyers(spell, scales.pricer.races)
    return [compare(scales.catalogue, spell, buyer, field) for buyer in buyers]


def _usual_field(scales: Scales, spell: Rule) -> list[Team]:
    return default_field(scales.catalogue, spell, scales.pricer.races)


def _learned(scales: Scales, spell: Rule) -> Row:
    """A rookie who would start with this spell is given his other choice instead."""
    races = scales.pricer.races
    rookie = scales.catalogue.find(load_edition(races[0].edition).caster)
    choices = [scales.catalogue.find(name, "spell") for name in rookie.choice]
    first = [choice for choice in choices if choice.id != spell.id][:1]
    rookies = [scales.equipped(team, rookie, *first) for team in races]
    field = _usual_field(scales, spell)
    comparisons = [scales.between(scales.equipped(team, spell), team, field) for team in rookies]
    return _named(spell) | scales.weigh(comparisons)


def _by_rivals(scales: Scales, spell: Rule) -> Iterator[Row]:
    fields = {"with casters": _usual_field(scales, spell), "with none": scales.pricer.races}
    for name, field in fields.items():
        yield _named(spell) | {"opponents": name} | scales.weigh(_as_bought(scales, spell, field))


def _by_ruling(scales: Scales, rule: Rule) -> Iterator[Row]:
    """Each alternative against the usual ruling, on the same dice."""
    field = _usual_field(scales, rule)
    for variant in scales.catalogue.alternatives_of(rule):
        both = zip(_as_bought(scales, variant, field), _as_bought(scales, rule, field), strict=True)
        comparisons = [Comparison(changed.bought, usual.bought) for changed, usual in both]
        ruling = variant.rulings[0].removeprefix(INSTEAD)
        yield {"rule": variant.id, "name": rule.title, "ruling": ruling} | scales.weigh(comparisons)


def _with_other_coach(scales: Scales) -> Scales:
    """It has a gold rate of its own."""
    pricer = scales.pricer
    races = with_other_coach(pricer.races)
    return replace(
        scales, pricer=replace(pricer, races=races, rate=gold_rate(pricer.runner, races))
    )


def _by_coach(
    scales: Mapping[str, Scales], requests: Sequence[PriceRequest], headlines: pd.DataFrame
) -> pd.DataFrame:
    others = {name: _with_other_coach(scales[name]) for name in {e.edition for e in requests}}
    rows = []
    for request in requests:
        rule, other = request.rule, others[request.edition]
        comparisons = _as_bought(other, rule, _usual_field(other, rule))
        rows.append(_named(rule) | other.weigh(comparisons, rule.price))
    usual = headlines.drop_duplicates("rule").set_index("rule")[
        ["kind", "gold", "gold_low", "gold_high"]
    ]
    return pd.DataFrame(rows).join(usual.add_prefix("usual_"), on="rule")


def _can_be_learned(rule: Rule) -> bool:
    return rule.kind == "spell" and not rule.race


def _is_against_casters(rule: Rule) -> bool:
    return rule.kind == "spell" and needs_rival_caster(rule)


def most_spell_matches(requests: Sequence[PriceRequest], plan: Plan) -> int:
    """Open spells share their baselines, and a racial one has its own."""
    rules = [each.rule for each in requests]
    runs = sum(len(rule.alternatives) + 2 * _is_against_casters(rule) for rule in rules)
    if Extra.LEARNED in plan.extras and (learned := sum(map(_can_be_learned, rules))):
        runs += learned + min(learned, SHARED_BASELINES)
    if Extra.COACHES in plan.extras:
        runs += sum(1 + bool(rule.race) for rule in rules) + min(len(rules), SHARED_BASELINES)
    return runs * plan.effort.pilot_pairs


def study_spells(
    scales: Mapping[str, Scales],
    requests: Sequence[PriceRequest],
    plan: Plan,
    headlines: pd.DataFrame,
) -> SpellPrices:
    """For spells, casters and inducements. The headlines have their prices, and the yardsticks'.

    `scales` is by edition. The table of a side study that the plan leaves out is empty.
    """
    cases = [(scales[each.edition], each.rule) for each in requests]
    learnable = [case for case in cases if _can_be_learned(case[1])]
    first, size = cases[0][0], most_spell_matches(requests, plan)
    with first.pricer.runner.meter.stage("Weighing the spells in other ways", size):
        learned = [_learned(*case) for case in learnable if Extra.LEARNED in plan.extras]
        rivals = [r for case in cases if _is_against_casters(case[1]) for r in _by_rivals(*case)]
        rulings = [row for case in cases for row in _by_ruling(*case)]
        has_coaches = Extra.COACHES in plan.extras
        return SpellPrices(
            *rank(headlines),
            learned=pd.DataFrame(learned),
            rivals=pd.DataFrame(rivals),
            coaches=_by_coach(scales, requests, headlines) if has_coaches else pd.DataFrame(),
            alternatives=pd.DataFrame(rulings),
            other_coach=with_other_coach(first.pricer.races)[0].coach,
        )
