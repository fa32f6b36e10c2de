"""A finding, and the phrases that several of them use."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

import pandas as pd

from pitchlab.analysis.render.formatting import Record, change, with_interval

MAX_NAMED = 3
SELECTED = "The highest of many figures tends to be a little too high."


class Rank(IntEnum):
    """The summary has room for few findings, and takes them in this order."""

    MAJOR, MIDDLING, MINOR = range(3)


@dataclass(frozen=True)
class Finding:
    claim: str
    figures: str
    page: str  # The one that shows it, without `.html`.
    rank: Rank = Rank.MAJOR


def finding(claim: str, sentences: Iterable[str], page: str, rank: Rank = Rank.MAJOR) -> Finding:
    """An empty sentence is left out."""
    return Finding(claim, " ".join(filter(None, sentences)), page, rank)


def series(names: Iterable[str], most: int | None = None) -> str:
    """Such as `A, B and C`, or `A, B and 4 more`."""
    listed = list(names)
    if most is not None and len(listed) > most + 1:
        listed = [*listed[:most], f"{len(listed) - most} more"]
    return " and ".join(filter(None, [", ".join(listed[:-1]), *listed[-1:]]))


def agreeing(count: int, one: str, several: str) -> str:
    return one if count == 1 else several


def rating(row: Record) -> str:
    return with_interval(row, "rating", lambda points: f"{round(points, 1) + 0.0:+.1f}")


def in_a_match(rows: pd.DataFrame, measure: str) -> str:
    changes = [f"{change(row, measure)} with {row['name']}" for row in rows.to_dict("records")]
    return f"{measure.capitalize()} in a match, for both teams together: {series(changes)}."
