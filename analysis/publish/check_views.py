"""The checks of the prices, reworded for people."""

from collections.abc import Sequence

import pandas as pd

from pitchlab.analysis.commands.price_tables import view_of
from pitchlab.analysis.pricing.estimates import Z_95
from pitchlab.analysis.pricing.gold_rate import GoldRate, score_for_100k
from pitchlab.analysis.render.formatting import gain, gold_span, thousands
from pitchlab.analysis.studies.additivity import Additivity
from pitchlab.sim.rulebook.model.teams.team import Team

LEAST_COVERED = 0.92


def rate_within(rate: GoldRate) -> str:
    return f"{Z_95 * rate.relative_error:.1%}"


def rate_rows(rate: GoldRate, teams: Sequence[Team]) -> pd.DataFrame:
    """The score that 100k buys, on average and for each team."""
    buyers = [team for team in teams if team.name not in rate.left_out]
    slopes = [(t.name, rate.by_race[t.tag], rate.by_race_error[t.tag]) for t in buyers]
    slopes.insert(0, ("Average (used for every price)", rate.rate, rate.error))
    rows = [
        (name, *(score_for_100k(slope + z * error) for z in (0, -Z_95, Z_95)))
        for name, slope, error in slopes
    ]
    columns = ["buyer", "score_change", "score_low", "score_high"]
    return pd.DataFrame(rows, columns=columns).assign(matches=rate.pairs)


def rate_view(rates: pd.DataFrame) -> pd.DataFrame:
    return view_of(rates, lambda row: {"Buyer": row["buyer"], "Score for 100k": gain(row)})


def coverage_view(coverage: pd.DataFrame) -> pd.DataFrame:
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
