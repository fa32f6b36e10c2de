"""The findings that a report opens on: what its results most need to tell a designer."""

from collections.abc import Iterator

import pandas as pd

from pitchlab.analysis.publish.findings import ranking
from pitchlab.analysis.topics.editions.study import Conversion
from pitchlab.analysis.topics.lores.study import LoreStudy
from pitchlab.analysis.topics.shared import price_findings
from pitchlab.analysis.topics.shared.findings import Finding
from pitchlab.analysis.topics.shared.inducements import WIZARD
from pitchlab.analysis.topics.shared.ownerless import findings
from pitchlab.analysis.topics.shared.results import Balance
from pitchlab.analysis.topics.spells import findings
from pitchlab.analysis.topics.stadiums import findings
from pitchlab.analysis.topics.summary import findings

MAX_FINDINGS = 10


def _of_kind(headlines: pd.DataFrame, plural: str, page: str) -> Iterator[Finding]:
    """Where most have no listed price to judge, they are set against each other."""
    if headlines["listed_gold"].isna().sum() > len(headlines) / 2:
        yield from ranking.best_and_worst(headlines, plural, page)
    yield from price_findings.verdicts(headlines, plural, page)


def _of_magic(balance: Balance) -> Iterator[Finding]:
    priced, yardsticks = balance.priced, balance.yardsticks
    casters, spells, hired = (
        priced[priced["kind"] == kind] for kind in ("caster", "spell", "inducement")
    )
    if balance.caster and len(balance.caster.fees):
        yield findings.caster_fee(casters.to_dict("records")[0], balance.caster.fees)
        casters = casters.iloc[1:]
    yield from _of_kind(casters, "casters", "spells")
    yield from ranking.best_and_worst(spells, "spells", "spells")
    yield from price_findings.verdicts(spells, "spells", "spells")
    yield from _of_kind(hired[hired["rule"] != WIZARD], "inducements", "spells")
    editions = priced.loc[priced["kind"].isin(["caster", "spell", "inducement"]), "edition"]
    wizards = yardsticks[(yardsticks["rule"] == WIZARD) & yardsticks["edition"].isin(editions)]
    yield from map(findings.yardstick, wizards[wizards["fired"] > 0].to_dict("records")[:1])


def _candidates(
    balance: Balance, conversion: Conversion | None, lores: LoreStudy | None
) -> Iterator[Finding]:
    """In order of their use to a designer. One that the evidence does not support is not made."""
    yield from _of_magic(balance)
    if built := balance.stadiums:
        yield from _of_kind(built.headlines, "stadium extras", "stadiums")
        yield from findings.bargains(built.headlines)
        yield from findings.abuse(built.headlines, built.races)
    yield from findings.bloodiest(balance.casualties)
    for page, effects in balance.conditions.items():
        yield findings.tilt(effects.summary, effects.races, page)
    if conversion:
        yield from price_findings.between_editions(conversion.moves)
    if lores:
        yield from findings.lore_items(lores.worth)
    for page, effects in balance.conditions.items():
        yield from findings.scoring(effects.summary, page)
    if balance.rates:
        yield price_findings.gold_buys(balance.rates)


def findings(
    balance: Balance, conversion: Conversion | None, lores: LoreStudy | None
) -> list[Finding]:
    """At most ten. The last always says how far to trust the others."""
    overall = {edition: realism.overall for edition, realism in balance.realism.items()}
    coverage = balance.checks.coverage if balance.checks else None
    last = findings.how_far(overall, coverage, is_rough=balance.plan.is_rough)
    return [*list(_candidates(balance, conversion, lores))[: MAX_FINDINGS - 1], last]
