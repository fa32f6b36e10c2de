"""The finding on how far to trust the others."""

from collections.abc import Mapping

import pandas as pd

from pitchlab.analysis.render.formatting import Record
from pitchlab.analysis.topics.shared.findings import Finding, finding, series

_BLIND_SPOTS = "An interval covers the luck of the dice, not the plans that a person might find."
_ROUGH = "In a quick report the intervals are wide, and a narrow miss may be chance."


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
    sentences = [
        f"In a match, simulated against real: {series(map(_beside_real, shown))}.",
        ""
        if coverage is None
        else f"On trial, the 95% intervals held the long-run price at least "
        f"{coverage['covered'].min():.1%} of the time.",
        _BLIND_SPOTS,
        _ROUGH if is_rough else "",
    ]
    return finding(_claim(len(close), list(map(_label, missed["measure"]))), sentences, "realism")
