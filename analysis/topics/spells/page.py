"""The page that ranks the spells."""

import numpy as np
import pandas as pd

from pitchlab.analysis.render.downloads import HALF_WIDTHS, INTERVALS, Downloads
from pitchlab.analysis.render.formatting import Record, gold, plain, thousands, worth
from pitchlab.analysis.render.tables import Cells, view_of
from pitchlab.analysis.topics.casters.page import fees_finding
from pitchlab.analysis.topics.casters.study import CasterPrices
from pitchlab.analysis.topics.shared.evidence import half_widths
from pitchlab.analysis.topics.shared.inducements import WIZARD, YARDSTICKS
from pitchlab.analysis.topics.shared.results import Report
from pitchlab.analysis.topics.shared.scope import MAGIC
from pitchlab.analysis.topics.shared.tables import team_views, worth_if_cast
from pitchlab.analysis.topics.shared.topic import Page, Topic
from pitchlab.analysis.topics.spells.charts import ranking_chart
from pitchlab.analysis.topics.spells.findings import spell_findings
from pitchlab.analysis.topics.spells.study import SpellPrices, plan_study

DOWNLOADS = Downloads[SpellPrices]()


@DOWNLOADS.by_row(
    "spells",
    "What each spell is worth",
    lambda s: s.ranking,
    f"In gold, for the same buyers, over the same caster with no spell. {INTERVALS}",
    "Within a tier, the order may be chance.",
)
def _ranked(_: object, row: Record) -> Cells:
    is_cast = row["rule"] == WIZARD or row["rule"] not in YARDSTICKS
    listed = f"listed at {gold(row['listed_gold'])}"
    own = worth(row, "own_")
    return {
        "Spell": row["name"],
        "Tier": plain(row["tier"]),
        "In a match": worth_if_cast(row),
        "Casts": f"{row['fired']:.2f}" if is_cast else "",
        "For a cast": worth(row, "cast_") if is_cast else "",
        "Standing": row["standing"] if row["kind"] == "spell" else listed,
        "To its own race": f"{row['own_team']}: {own}" if own else "",
    }


@DOWNLOADS.table(
    "learned", "What each spell adds to a rookie who learns it", lambda s: s.learned, INTERVALS
)
def _learned(spells: SpellPrices) -> pd.DataFrame:
    rows = spells.learned.sort_values("gold", ascending=False, kind="stable")
    return view_of(
        rows, lambda r: {"Spell": r["name"], "Adds": worth_if_cast(r), "Casts": f"{r['fired']:.2f}"}
    )


@DOWNLOADS.by_row("rivals", "Spells against casters", lambda s: s.rivals, INTERVALS)
def _rivals(_: object, row: Record) -> Cells:
    return {"Spell": row["name"], "Opponents": row["opponents"], "Worth": worth_if_cast(row)}


def _coach_changes(coaches: pd.DataFrame) -> pd.DataFrame:
    """The two coaches' matches are not paired, so their errors add."""
    spread = np.hypot(half_widths(coaches, "gold"), half_widths(coaches, "usual_gold"))
    return coaches.assign(change=coaches["gold"] - coaches["usual_gold"], spread=spread)


@DOWNLOADS.table(
    "coaches",
    "How far the coach moves the prices",
    lambda s: s.coaches,
    f"{INTERVALS} {HALF_WIDTHS}",
)
def _coaches(spells: SpellPrices) -> pd.DataFrame:
    return view_of(
        _coach_changes(spells.coaches).sort_values("usual_gold", ascending=False, kind="stable"),
        lambda row: {
            "Rule": row["name"],
            "In this report": worth(row, "usual_"),
            f"{spells.other_coach.capitalize()} coach": worth_if_cast(row),
            "Change": f"{thousands(row['change'])} ± {thousands(row['spread'])}",
        },
    )


def coaches_finding(spells: SpellPrices) -> str:
    rows = _coach_changes(spells.coaches)
    usual, other = thousands(rows["usual_gold"].mean()), thousands(rows["gold"].mean())
    clear = int((rows["change"].abs() > rows["spread"]).sum())
    return (
        f"These rules average {usual} in this report, and {other} with the {spells.other_coach} "
        f"coach on both sides. For {clear} of {len(rows)} the change is beyond its 95% interval."
    )


@DOWNLOADS.by_row(
    "alternatives",
    "How far each alternative ruling moves a spell's price",
    lambda s: s.alternatives,
    INTERVALS,
)
def _ruling(_: object, row: Record) -> Cells:
    names = {"Rule": row["name"], "Ruling": row["ruling"], "Id": row["rule"]}
    return names | {"Change in price": worth_if_cast(row)}


DOWNLOADS.chart("spells", ranking_chart)


def fill_page(report: Report, spells: SpellPrices) -> Page:
    headlines = report.priced[report.priced["kind"].isin(MAGIC)]
    caster = report.result(CasterPrices)
    fees = caster.fees if caster else pd.DataFrame()
    context = {"headlines": headlines, "team_views": team_views}
    context |= {"fees_finding": fees_finding(caster) if caster and len(fees) else ""}
    found = spell_findings(headlines, spells.ranking, fees, report.yardsticks)
    return Page(report.scope.editions_of(*MAGIC), found, context)


TOPIC = Topic(plan_study, fill_page, DOWNLOADS, MAGIC)
