"""How lopsided a rule is: the root mean square of the races' gains, without the dice's part.

Noise alone spreads the measured gains, so their own spread is too wide, and most of all for a rule
that changes many matches. In a round robin of n races the gains sum to zero, and their summed
squares, scaled by their error, follow a noncentral chi-square with n - 1 degrees of freedom.
"""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from scipy.optimize import brentq
from scipy.stats import chi2, ncx2

from pitchlab.analysis.pricing.gains import Gain

TAIL = 0.025


class Spread(NamedTuple):
    square: float  # Unbiased, so by chance it can be below zero.
    low: float
    high: float
    noise: float  # What the dice alone would show.
    p_value: float  # Against a rule that favours nobody.

    @property
    def size(self) -> float:
        return math.sqrt(max(self.square, 0))


def _centrality(statistic: float, freedom: int, below: float) -> float:
    """The noncentrality at which this share of statistics would be lower than the one seen."""

    def excess(centrality: float) -> float:
        return float(ncx2.cdf(statistic, freedom, centrality)) - below

    return float(brentq(excess, 0, 4 * statistic + 100)) if excess(0) > 0 else 0.0


def spread(gains: Sequence[Gain]) -> Spread:
    """The top of the interval is never below what gains of just the usual noise would give."""
    square, variance = fmean(g.size**2 for g in gains), fmean(g.error**2 for g in gains)
    freedom = len(gains) - 1
    statistic, unit = freedom * square / variance, variance / freedom
    low = _centrality(statistic, freedom, 1 - TAIL)
    high = _centrality(max(statistic, freedom), freedom, TAIL)
    low, high, noise = map(math.sqrt, (low * unit, high * unit, variance))
    return Spread(square - variance, low, high, noise, float(chi2.sf(statistic, freedom)))
