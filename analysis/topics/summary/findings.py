"""The findings that a report opens on: what its results most need to tell a designer."""

from collections.abc import Iterable, Mapping

import pandas as pd

from pitchlab.analysis.pricing.gains import Z_95
from pitchlab.analysis.pricing.gold.rate import GoldRate, score_for_100k
from pitchlab.analysis.render.formatting import Record, gain
from pitchlab.analysis.render.wording import series
from pitchlab.analysis.topics.shared.findings import Finding, finding
from pitchlab.sim.rulebook.game.editions import load_edition

MAX_FINDINGS = 10
_BLIND_SPOTS = "An interval covers the luck of the dice, not the plans that a person might find."
_ROUGH = "A quick report has few of these matches, so a narrow miss may be chance."


def _label(measure: str) -> str:
    return measure.replace("_", "-")


def _beside_real(row: Record) -> str:
    form = ".0%" if row["measure"] == "draws" else ".1f"
    return f"{_label(row['measure'])} {row['simulated']:{form}} against {row['real']:{form}}"


def _claim(close: int, missed: list[str]) -> str:
    if not missed:
        return "The simulated matches are close to real ones on every count."
    if close > len(missed):
        return f"The simulated matches are close to real ones, except in {series(missed)}."
    return f"Take care: the simulated matches differ from real ones in {series(missed)}."


def how_far(
    overall: Mapping[str, pd.DataFrame], coverage: pd.DataFrame | None, *, is_rough: bool
) -> Finding:
    """`overall` is by edition. A count misses if it does in any, and the first such is shown."""
    rows = pd.concat(overall.values()).sort_values("is_close", kind="stable")
    counts = rows.drop_duplicates("measure")
    close, missed = counts[counts["is_close"]], counts[~counts["is_close"]]
    shown = pd.concat([close.head(1), missed]).to_dict("records")
    held = "On trial, the 95% intervals held the long-run price at least {:.1%} of the time."
    sentences = [
        f"In a match, simulated against real: {series(map(_beside_real, shown))}.",
        "" if coverage is None else held.format(coverage["covered"].min()),
        _BLIND_SPOTS,
        _ROUGH if is_rough else "",
    ]
    return finding(_claim(len(close), list(map(_label, missed["measure"]))), sentences, "realism")


def score_bought(slope: float, error: float) -> dict[str, float]:
    """By 100k, with its interval."""
    ends = {"score_change": 0.0, "score_low": -Z_95, "score_high": Z_95}
    return {column: score_for_100k(slope + z * error) for column, z in ends.items()}


def gold_buys(rates: Mapping[str, GoldRate]) -> Finding:
    """The claim is for the first edition."""
    scores = {edition: score_bought(rate.rate, rate.error) for edition, rate in rates.items()}
    spans = [f"{gain(score)} in {load_edition(edition).name}" for edition, score in scores.items()]
    sentences = [
        f"Spent on players, skills and re-rolls, it changes the score by {series(spans)}.",
        "A win is 100 points and a draw 50. Every price is set against this.",
    ]
    first = next(iter(scores.values()))["score_change"]
    return finding(f"100k buys about {100 * first:.0f} points of score.", sentences, "index")


def opening(
    found: Iterable[Finding], rates: Mapping[str, GoldRate], trust: Finding
) -> list[Finding]:
    """Those of most use among the topics' findings. The last always says how far to trust them."""
    ranked = sorted(found, key=lambda each: each.rank) + ([gold_buys(rates)] if rates else [])
    return [*ranked[: MAX_FINDINGS - 1], trust]
