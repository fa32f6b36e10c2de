"""The page on the checks of the prices."""

import pandas as pd

from pitchlab.analysis.render.downloads import Downloads, pairs_in
from pitchlab.analysis.render.formatting import Record, thousands
from pitchlab.analysis.render.tables import Cells
from pitchlab.analysis.topics.checks.additivity import Additivity
from pitchlab.analysis.topics.checks.study import PriceChecks, plan_study
from pitchlab.analysis.topics.shared.topic import Page, Topic

LEAST_COVERED = 0.92

DOWNLOADS = Downloads[PriceChecks]()


@DOWNLOADS.by_row(
    "coverage",
    "Are the intervals honest?",
    lambda c: c.coverage,
    "Covered: how often a 95% interval held the long-run price.",
    basis=lambda c: pairs_in(c.coverage.rename(columns={"long_run_pairs": "matches"})),
)
def _coverage(_: object, row: Record) -> Cells:
    return {
        "Case": row["case"],
        "Long-run price": thousands(row["gold"]),
        "Pairs in a repeat": f"{row['mean_pairs']:,.0f}",
        "Covered": f"{row['covered']:.1%}",
    }


@DOWNLOADS.by_row(
    "additivity",
    "Do prices add up?",
    lambda c: c.additivity.gaps,
    "Gap: the rule's worth over its price in other purchases, with its 95% interval.",
)
def _gaps(_: object, row: Record) -> Cells:
    basket = {"Rule": row["rule"], "Price": thousands(row["price"]), "Basket": str(row["basket"])}
    interval = f"{thousands(row['gap_low'])} to {thousands(row['gap_high'])}"
    return basket | {"Gap": thousands(row["gap"]), "Interval": interval}


def gap_view(checks: PriceChecks, rules: int) -> pd.DataFrame:
    """For single rules, or for two together."""
    return _gaps(checks)[checks.additivity.gaps["rules"] == rules]


def coverage_finding(coverage: pd.DataFrame) -> str:
    least = coverage["covered"].min()
    finding = f"The intervals held the long-run price at least {least:.1%} of the time"
    return finding + ("." if least >= LEAST_COVERED else ", which is too seldom.")


def additivity_finding(additivity: Additivity) -> str:
    gap, allowed = additivity.mean_gap, thousands(additivity.allowed)
    verdicts = {
        "passes": f"That is within {allowed}, so prices add up.",
        "fails": f"That is more than {allowed} out, so prices do not add up.",
        "unclear": f"To pass, it must be within {allowed}, and its interval within twice that. It "
        "is too close to call with this many matches.",
    }
    return (
        f"Rules priced at {thousands(additivity.mean_price)} on average were set against the same "
        f"gold in other purchases. The mean gap was {thousands(gap.middle)} "
        f"({thousands(gap.low)} to {thousands(gap.high)}). {verdicts[additivity.verdict]}"
    )


TOPIC = Topic(plan_study, lambda report, _: Page(list(report.rates)[:1]), DOWNLOADS)
