"""Numbers and names as readers see them."""

import math
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Any

import pandas as pd

from pitchlab.analysis.pricing.gains import Z_95

POINTS = 100  # In a whole score.

_FIGURE = re.compile(r"[-+<>]?\d")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

Record = Mapping[Any, Any]  # A row of a table.


def gold(amount: Any) -> str:  # noqa: ANN401
    """52,000 is `52k`. A missing amount is blank."""
    return "" if pd.isna(amount) else f"{amount / 1000 + 0.0:,.3f}".rstrip("0").rstrip(".") + "k"


def thousands(amount: float) -> str:
    return gold(round(amount, -3))


def gold_span(low: float, high: float) -> str:
    return f"{gold(low)} to {gold(high)}"


def points(score: float) -> str:
    """A change in score, in points of a hundred."""
    return f"{round(POINTS * score, 1) + 0.0:+.1f}"


def tenths(number: float) -> str:
    return f"{round(number, 1) + 0.0:.1f}"


def hundredths(number: float) -> str:
    """With its sign, for a change in so many a match."""
    return f"{round(number, 2) + 0.0:+.2f}"


def with_interval(row: Record, column: str, form: Callable[[Any], str]) -> str:
    """Such as `24k (15k to 33k)`, from a column and its `_low` and `_high`. A gap is blank."""
    if pd.isna(row.get(column)):
        return ""
    return "{} ({} to {})".format(*(form(row[column + end]) for end in ("", "_low", "_high")))


def worth(row: Record, prefix: str = "") -> str:
    return with_interval(row, f"{prefix}gold", gold)


def gain(row: Record, prefix: str = "") -> str:
    """A row's change in score and its interval, such as `+2.1 (-0.3 to +4.5)`."""
    middle, low, high = (points(row[f"{prefix}score_{end}"]) for end in ("change", "low", "high"))
    return f"{middle} ({low} to {high})"


def change(row: Record, measure: str) -> str:
    """A row's change in one count of a match, such as `+0.12 ± 0.05`. Draws are in points."""
    size, half_width = row[f"{measure}_change"], row[f"{measure}_half_width"]
    if measure == "draws":
        return f"{points(size)} ± {POINTS * half_width:.1f}"
    return f"{hundredths(size)} ± {half_width:.2f}"


def exact_share(odds: pd.DataFrame) -> "pd.Series[float]":
    """The exact probability, where there is one."""
    pairs = zip(odds["exact"], odds["probability"], strict=True)
    values = [sampled if pd.isna(exact) else float(Fraction(exact)) for exact, sampled in pairs]
    return pd.Series(values, index=odds.index)


def signed(rating: Any) -> str:  # noqa: ANN401
    """A change in team rating. A missing one is blank."""
    return "" if pd.isna(rating) else f"{rating:+}" if rating else "0"


def percent(probability: Any) -> str:  # noqa: ANN401
    return "" if pd.isna(probability) else f"{probability:.2%}"


def share(probability: float) -> str:
    """In whole percents. A slim chance is `<1%`, and never `0%`."""
    return "<1%" if 0 < probability < 0.005 else f"{probability:.0%}"


def margin(samples: int) -> int:
    """The widest 95% half-width that a share of so many samples can have, in whole points."""
    return math.ceil(POINTS * Z_95 * 0.5 / math.sqrt(samples))


def plain(value: Any) -> str:  # noqa: ANN401
    if isinstance(value, list):
        return "; ".join(value)
    return "" if pd.isna(value) else str(value)


def holds_figures(cells: Iterable[str]) -> bool:
    """Whether most of a column starts with a number, so that it is best set to the right."""
    starts = [bool(_FIGURE.match(cell)) for cell in cells if cell]
    return 2 * sum(starts) > len(starts)


def printable(text: str) -> str:
    """Control characters, which XML refuses and a terminal obeys, become a replacement mark."""
    return _UNPRINTABLE.sub("\ufffd", text)


def one_line(text: str) -> str:
    return printable(" ".join(text.splitlines()))


def share_with_interval(row: Record, *names: str) -> str:
    """Such as `12.5% (10.1 to 14.9)`, from the three columns with these names."""
    size, low, high = (row[name] for name in names)
    return f"{size:.1%} ({POINTS * low:.1f} to {POINTS * high:.1f})"


def width(text: str) -> int:
    """In Latin letters. A Chinese, Japanese or Korean one is as wide as two."""
    return len(text) + sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
