"""A table of odds as people read it. An outcome that cannot happen is left out."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import pandas as pd

from pitchlab.analysis.render.formatting import plain

WITHOUT = "Without"
MAX_OUTCOMES_ACROSS = 6
_LEAST = 0.0001


class Axis(NamedTuple):
    """A flag that varies."""

    name: str
    heading: str
    labels: Mapping[Any, str]  # Of its values, in their order.

    def named(self, label: str) -> str:
        """For where the heading is not shown: `8` is `AV 8`, and `2 dice` stays."""
        return label if any(map(str.isalpha, label)) else f"{self.heading} {label}"


def axes_of(odds: pd.DataFrame) -> list[Axis]:
    """Their columns come before `outcome`. A table that has lost its `attrs` has plainer words."""
    names, axes = list(odds.columns), []
    for name in names[: names.index("outcome")]:
        words = odds.attrs.get("flags", {}).get(name, {})
        places = {text: place for place, text in enumerate(words)}  # As they were asked for.
        values = sorted(odds[name].unique(), key=lambda value: (places.get(str(value), 0), value))
        labels = {value: words.get(str(value), str(value)) for value in values}
        axes.append(Axis(name, words.get("", name), labels))
    return axes


def possible(odds: pd.DataFrame) -> pd.DataFrame:
    """The outcomes that happen in some cell, with the rules or without."""
    happens = odds.filter(["probability", "plain", "share_of_turns"]).gt(0).any(axis=1)
    if "exact" in odds:
        happens |= odds["exact"].notna() & (odds["exact"].astype(str) != "0")
    return odds[odds["outcome"].isin(odds.loc[happens, "outcome"])]


def percent(probability: float) -> str:
    """Only what is sure, or cannot happen, is 100% or 0%."""
    if 0 < probability < _LEAST / 2 or 1 - _LEAST / 2 <= probability < 1:
        return f"<{_LEAST:.2%}" if probability < _LEAST else f">{1 - _LEAST:.2%}"
    return "" if pd.isna(probability) else f"{probability:.2%}"


def _long_view(odds: pd.DataFrame) -> pd.DataFrame:
    view = pd.DataFrame({axis.heading: odds[axis.name].map(axis.labels) for axis in axes_of(odds)})
    view["Total" if "at_least" in odds else "Outcome"] = odds["outcome"].map(str)
    for name, heading in {
        "probability": "Probability",
        "plain": WITHOUT,
        "at_least": "At least",
    }.items():
        if name in odds:
            view[heading] = odds[name].map(percent)
    view["Exact"] = odds["exact"].map(plain)
    if odds["low"].notna().any():
        spans = zip(odds["low"], odds["high"], strict=True)
        view["95% interval"] = ["" if pd.isna(a) else f"{a:.2%} to {b:.2%}" for a, b in spans]
    if "share_of_turns" in odds and odds["share_of_turns"].notna().any():
        shares = odds[["share_of_turns", "share_low", "share_high"]].to_numpy()
        view["Share of turns"] = [
            "" if pd.isna(a) else f"{a:.1%} ({low:.1%} to {high:.1%})" for a, low, high in shares
        ]
    return view


def _wide_view(odds: pd.DataFrame) -> pd.DataFrame:
    """A column for each outcome, or if they are too many, for each value of the last flag."""
    axes = axes_of(odds)
    keys = {axis.heading: odds[axis.name].map(axis.labels) for axis in axes}
    across = odds["outcome"]
    if across.nunique() > MAX_OUTCOMES_ACROSS >= len(axes[-1].labels):
        keys["Outcome"], across = across, keys.pop(axes[-1].heading).map(axes[-1].named)
    cells = odds["probability"].map(percent)
    if "plain" in odds:
        cells += odds["plain"].map(lambda plain: f" ({percent(plain)})" * bool(pd.notna(plain)))
    rows: dict[tuple[str, ...], dict[str, str]] = {}
    for column, cell, *key in zip(across, cells, *keys.values(), strict=True):
        rows.setdefault(tuple(key), dict(zip(keys, key, strict=True)))[column] = cell
    return pd.DataFrame(rows.values()).fillna("")


def is_wide(odds: pd.DataFrame) -> bool:
    return bool(axes_of(odds)) and bool(odds["low"].isna().all())


def odds_view(odds: pd.DataFrame) -> pd.DataFrame:
    shown = possible(odds) if len(possible(odds)) else odds
    return (_wide_view if is_wide(odds) else _long_view)(shown)
