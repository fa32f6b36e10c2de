"""The page on the checks of the prices."""

import pandas as pd

from pitchlab.analysis.render.downloads import Downloads, pairs_in
from pitchlab.analysis.render.formatting import gold_span, thousands
from pitchlab.analysis.topics.checks.additivity import Additivity
from pitchlab.analysis.topics.checks.study import PriceChecks, plan_study
from pitchlab.analysis.topics.shared.topic import Page, Topic

LEAST_COVERED = 0.92

DOWNLOADS = Downloads[PriceChecks]()


@DOWNLOADS.table(
    "coverage",
    "Are the intervals honest?",
    lambda checks: checks.coverage,
    "Covered: how often a 95% interval held the long-run price.",
    basis=lambda checks: pairs_in(checks.coverage.rename(columns={"long_run_pairs": "matches"})),
)
def _coverage(checks: PriceChecks) -> pd.DataFrame:
    coverage = checks.coverage
    return pd.DataFrame(
        {
            "Case": coverage["case"],
            "Long-run price": coverage["gold"].map(thousands),
            "Pairs in a repeat": coverage["mean_pairs"].map("{:,.0f}".format),
            "Stopped on a verdict": coverage["stopped_early"].map("{:.0%}".format),
            "Covered": coverage["covered"].map("{:.1%}".format),
        }
    )


def gap_view(additivity: Additivity, rules: int) -> pd.DataFrame:
    """For single rules, or for two together."""
    gaps = additivity.gaps[additivity.gaps["rules"] == rules]
    ends = gaps[["gap_low", "gap_high"]].round(-3)
    return pd.DataFrame(
        {
            "Rule": gaps["rule"],
            "Price": gaps["price"].map(thousands),
            "Basket": gaps["basket"].map(str),
            "Gap": gaps["gap"].map(thousands),
            "Interval": list(map(gold_span, ends["gap_low"], ends["gap_high"])),
        }
    )


@DOWNLOADS.table(
    "additivity",
    "Do prices add up?",
    lambda checks: checks.additivity.gaps,
    "Gap: the rule's worth over its price in other purchases, with its 95% interval.",
)
def _gaps(checks: PriceChecks) -> pd.DataFrame:
    return pd.concat([gap_view(checks.additivity, rules) for rules in (1, 2)])


def coverage_finding(coverage: pd.DataFrame) -> str:
    least = coverage["covered"].min()
    finding = f"The intervals held the long-run price at least {least:.1%} of the time"
    return finding + ("." if least >= LEAST_COVERED else ", which is too seldom.")


def additivity_finding(additivity: Additivity) -> str:
    gap, allowed = additivity.mean_gap, thousands(additivity.allowed)
    verdicts = {
        "passes": f"That is within {allowed} either way, so prices add up.",
        "fails": f"That is more than {allowed} out, so prices do not add up.",
        "unclear": f"To pass, all of that must be within {allowed} either way. It is too close to "
        "call with this many matches.",
    }
    return (
        f"Rules priced at {thousands(additivity.mean_price)} on average were set against the same "
        f"gold in other purchases. The mean gap was {thousands(gap.middle)} "
        f"({thousands(gap.low)} to {thousands(gap.high)}). {verdicts[additivity.verdict]}"
    )


TOPIC = Topic(plan_study, lambda report, _: Page(list(report.rates)[:1]), DOWNLOADS)
