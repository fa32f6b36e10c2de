"""A share of matches, or of the turns in them, with its interval."""

import math
from typing import NamedTuple

import numpy as np

from pitchlab.analysis.pricing.gains import Z_95
from pitchlab.analysis.runs.results import Numbers


class Share(NamedTuple):
    size: float
    low: float
    high: float


def wilson(share: float, trials: float) -> Share:
    pull = Z_95**2 / trials
    middle = (share + pull / 2) / (1 + pull)
    half_width = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return Share(
        share, min(share, max(middle - half_width, 0)), max(share, min(middle + half_width, 1))
    )


def share_of_matches(is_so: Numbers) -> Share:
    return wilson(float(is_so.mean()), len(is_so))


def share_of_turns(some: Numbers, all_: Numbers) -> Share:
    """Both have a count for each match.

    A match's turns go together, so they are worth as many trials as the spread between matches
    suggests, and at least one. One whole match is added to that spread, as it can be too small.
    """
    total = max(float(all_.sum()), 1.0)
    share = float(some.sum()) / total
    squares = float(np.sum((some - share * all_) ** 2)) + (total / len(all_)) ** 2
    return wilson(share, max(len(all_), share * (1 - share) * total**2 / squares))
