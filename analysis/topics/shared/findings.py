"""A finding, and the phrases that several of them use."""

from collections.abc import Iterable
from dataclasses import dataclass

from pitchlab.analysis.render.formatting import Record

MAX_NAMED = 3
SELECTED = "The highest of many figures tends to be a little too high."


@dataclass(frozen=True)
class Finding:
    claim: str
    figures: str
    page: str  # The one that shows it, without `.html`.


def finding(claim: str, sentences: Iterable[str], page: str) -> Finding:
    """An empty sentence is left out."""
    return Finding(claim, " ".join(filter(None, sentences)), page)


def series(names: Iterable[str], most: int | None = None) -> str:
    """Such as `A, B and C`, or `A, B and 4 more`."""
    listed = list(names)
    if most is not None and len(listed) > most + 1:
        listed = [*listed[:most], f"{len(listed) - most} more"]
    return " and ".join(filter(None, [", ".join(listed[:-1]), *listed[-1:]]))


def agreeing(count: int, one: str, several: str) -> str:
    return one if count == 1 else several


def rating(row: Record) -> str:
    ends = (round(row[name], 1) + 0.0 for name in ("rating", "rating_low", "rating_high"))
    return "{:+.1f} ({:+.1f} to {:+.1f})".format(*ends)
