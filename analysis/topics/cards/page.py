"""The page of odds cards, one for each spell, to print."""

import pandas as pd

from pitchlab.analysis.render.captions import EXACT
from pitchlab.analysis.render.downloads import Downloads
from pitchlab.analysis.render.formatting import share
from pitchlab.analysis.render.tables import Cells, View, records, stacked, view_of
from pitchlab.analysis.topics.cards.charts import casting_chart
from pitchlab.analysis.topics.cards.study import Casts, plan_study
from pitchlab.analysis.topics.shared.scope import MAGIC
from pitchlab.analysis.topics.shared.topic import Page, Topic


def _basis(casts: Casts) -> str:
    is_exact = casts.odds["exact"].all()
    return EXACT if is_exact else f"{EXACT}, or else {casts.samples:,} simulated casts"


DOWNLOADS = Downloads[Casts](_basis)


def zones_view(odds: pd.DataFrame) -> pd.DataFrame:
    """One spell's odds, by the tackle zones on its caster."""
    return view_of(
        odds[odds["by"] == "zones"],
        lambda row: {
            "Tackle zones": str(row["zones"]),
            "Cast": share(row["cast"]),
            "Works": share(row["works"]),
            "Backfires": share(row["backfires"]),
            "Turnover": share(row["caster_turnover"]),
            "Caster hurt": share(row["caster_knocked_out"] + row["caster_casualty"]),
        },
    )


def targets_view(odds: pd.DataFrame) -> pd.DataFrame:
    """One spell's odds, by its target. It is empty if the spell hurts nobody."""
    rows: dict[str, Cells] = {}
    for row in records(odds[odds["by"] == "target"]):
        cells = rows.setdefault(
            row["ag"], {"Target": f"AG {row['ag']}", "Down": share(row["harms"])}
        )
        removed = row["target_knocked_out"] + row["target_casualty"]
        cells[f"Off, AV {row['av']}"] = share(removed)
    return pd.DataFrame(rows.values())


def _by_spell(odds: pd.DataFrame, view: View) -> pd.DataFrame:
    """Every spell's card in one table."""
    spells = (rows for _, rows in odds.groupby("id", sort=False))
    return stacked("Spell", [(rows["spell"].iloc[0], view(rows)) for rows in spells])


@DOWNLOADS.table(
    "casting",
    "The odds of one cast on a lone target, by tackle zones",
    lambda c: c.odds,
    "Caster hurt is a knock-out or a casualty.",
    is_general=True,
)
def _by_zones(casts: Casts) -> pd.DataFrame:
    return _by_spell(casts.odds, zones_view)


@DOWNLOADS.table(
    "casting-targets",
    "The odds of one cast on a lone target, by its agility and armour",
    lambda c: c.odds[c.odds["by"] == "target"],
    "Down is floored or stunned. Off is a knock-out or a casualty.",
    is_general=True,
)
def _by_target(casts: Casts) -> pd.DataFrame:
    return _by_spell(casts.odds[casts.odds["by"] == "target"], targets_view)


DOWNLOADS.chart("casting", lambda casts: casting_chart(casts.odds))
TOPIC = Topic(plan_study, lambda report, _: Page(report.scope.editions_of(*MAGIC)), DOWNLOADS)
