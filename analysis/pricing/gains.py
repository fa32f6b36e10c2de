"""A mean gain in score, from whole matches and from forks together.

Whole-match pairs are noisy, and right on average. Forks have far less noise, but share whatever
error the value of a position has. The blend of the two is that which has the least error in all.
"""

import math
from typing import NamedTuple

import numpy as np

from pitchlab.analysis.pricing.calibration import calibration
from pitchlab.analysis.runs.results import Numbers

Z_95 = 1.96
# As if four more pairs had differed by a whole win, and four more matches' forks by a quarter of
# one, which is about a touchdown. Without these, the interval of a rule that rarely matters is too
# narrow to keep its coverage, and is empty when no pair differs.
PHANTOM_SQUARES = 4
PHANTOM_FORK_SQUARES = 4 * 0.25**2
CONTRADICTION = 3.5  # Forks that are so many standard errors from the whole matches are dropped.

# A row for each pair: what its whole matches gained, what its forks did, and how much of that came
# from rules that the value judges only roughly. The last two are NaN if it had no forks.
# Rows can be added, subtracted and scaled like plain numbers.
Differences = Numbers


class Gain(NamedTuple):
    size: float
    error: float
    pairs: int
    fork_weight: float = 0.0  # The share of it that rests on forks.

    @property
    def low(self) -> float:
        return self.size - Z_95 * self.error

    @property
    def high(self) -> float:
        return self.size + Z_95 * self.error


def unforked(values: Numbers) -> Differences:
    return np.column_stack([values, np.full((len(values), 2), np.nan)])


def model_error(size: float, spread: float, rough: float = 0.0) -> float:
    """For forks whose gains have this mean, so much of it rough, and this standard deviation."""
    found = calibration().fork_error
    of_sizes = found.of_size * (size - rough), found.of_rough_size * rough
    return math.hypot(*of_sizes, found.of_spread * spread)


def weighed(differences: Differences, fork_weight: float) -> Differences:
    """Each column times its weight, so that the first two means add up to the blend."""
    weighted = differences * [1 - fork_weight, fork_weight, fork_weight]
    return weighted if fork_weight else np.nan_to_num(weighted)


def summed(weighted: Differences, fork_weight: float, shares: Numbers | None = None) -> Gain:
    """From `weighed` differences. `shares` add up to 1, and by default all pairs count alike."""
    whole, forks, rough = weighted.T
    shares = np.full(len(whole), 1 / len(whole)) if shares is None else shares
    is_forked = ~np.isnan(forks)
    forks, fork_shares = forks[is_forked], shares[is_forked] / shares[is_forked].sum()
    of_whole, of_forks = float(shares @ whole), float(fork_shares @ forks)
    deviations = shares * (whole - of_whole)
    deviations[is_forked] += fork_shares * (forks - of_forks)
    spread = math.sqrt(fork_shares @ (forks - of_forks) ** 2)
    variance = (
        deviations @ deviations
        + PHANTOM_SQUARES * ((1 - fork_weight) / len(whole)) ** 2
        + PHANTOM_FORK_SQUARES * (fork_weight / len(forks)) ** 2
        + model_error(of_forks, spread, float(fork_shares @ rough[is_forked])) ** 2
    )
    return Gain(of_whole + of_forks, math.sqrt(variance), len(whole), fork_weight)


def best_weight(differences: Differences, shares: Numbers | None = None) -> float:
    """The forks' weight in the blend that has the least error. That is a parabola in it."""
    if np.isnan(differences[:, 1]).all():
        return 0.0
    whole, half, forks = (summed(weighed(differences, w), w, shares) for w in (0.0, 0.5, 1.0))
    of_gap = 2 * (whole.error**2 + forks.error**2) - 4 * half.error**2
    if (whole.size - forks.size) ** 2 > CONTRADICTION**2 * of_gap:
        return 0.0
    return min(max(0.5 + (whole.error**2 - forks.error**2) / of_gap / 2, 0.0), 1.0)


def mean_gain(
    differences: Differences, shares: Numbers | None = None, fork_weight: float | None = None
) -> Gain:
    weight = best_weight(differences, shares) if fork_weight is None else fork_weight
    return summed(weighed(differences, weight), weight, shares)
