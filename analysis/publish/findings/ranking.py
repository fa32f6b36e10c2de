"""The finding on which of many rules are worth most, and which are worth little."""

from collections.abc import Iterator

import pandas as pd

from pitchlab.analysis.pricing.prices import LEAST_TOLERANCE
from pitchlab.analysis.render.formatting import gold, thousands, worth
from pitchlab.analysis.topics.shared.evidence import clearly_positive, half_widths
from pitchlab.analysis.topics.shared.findings import (
    MAX_NAMED,
    SELECTED,
    Finding,
    agreeing,
    finding,
    series,
)
from pitchlab.analysis.topics.shared.price_findings import FEW
from pitchlab.analysis.topics.spells.study import IN_LINE


def _strong(rules: pd.DataFrame, median: float) -> pd.DataFrame:
    """The surest first, so that a wide interval does not put a rule on top."""
    line = max(IN_LINE[1] * median, LEAST_TOLERANCE)
    is_strong = clearly_positive(rules["gold"] - line, half_widths(rules, "gold"))
    return rules[is_strong].sort_values("gold_low", ascending=False, kind="stable")


def _weak(rules: pd.DataFrame) -> pd.DataFrame:
    is_weak = clearly_positive(LEAST_TOLERANCE - rules["gold"], half_widths(rules, "gold"))
    return rules[is_weak].sort_values("gold_high", kind="stable")


def _claim(strong: pd.DataFrame, weak: int, everything: str) -> str:
    names, stand = series(strong["name"], MAX_NAMED), agreeing(len(strong), "stands", "stand")
    best = f"{names} {stand} out among" if len(strong) else "None clearly stands out among"
    worst = f", and {weak} {agreeing(weak, 'is', 'are')} worth little" if weak else ""
    return f"{best} the {everything}{worst}."


def _roll_call(label: str, rules: pd.DataFrame) -> str:
    return f"{label}: {series(rules['name'], MAX_NAMED)}." if len(rules) else ""


def best_and_worst(headlines: pd.DataFrame, plural: str, page: str) -> Iterator[Finding]:
    """Of more than a few. One that never took effect is not measured, so it is not weak."""
    if len(headlines) <= FEW:
        return
    everything, measured = f"{len(headlines)} {plural}", headlines[headlines["fired"] > 0]
    idle = _roll_call("Never in effect, and so not priced", headlines.drop(measured.index))
    if measured.empty:
        yield finding(f"None of the {everything} ever took effect.", [idle], page)
        return
    median, margin = measured["gold"].median(), half_widths(measured, "gold").median()
    strong, weak = _strong(measured, median), _weak(measured)
    named = [f"{r['name']} is worth {worth(r)}" for r in strong.head(MAX_NAMED).to_dict("records")]
    sentences = [
        f"The median is {thousands(median)}, and a typical price is good to "
        f"{thousands(margin)} either way.",
        f"{series(named)}. {SELECTED}" if named else "",
        _roll_call(f"Clearly under {gold(LEAST_TOLERANCE)}", weak),
        idle,
    ]
    yield finding(_claim(strong, len(weak), everything), sentences, page)
