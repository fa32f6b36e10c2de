"""Taking out the part of a result that the dice explain.

Each luck term averages zero, so subtracting any fixed mix of them leaves
the mean as it was. The engine's own weights were fitted once, so that the plain sum is a good mix.
Where there are enough matches, a better one for each half of them is fitted on the other half.
"""

import numpy as np

from pitchlab.analysis.pricing.pairs import BALANCED_BLOCK
from pitchlab.analysis.runs.results import Numbers
from pitchlab.sim.batch import FIRST_LUCK, LUCK_UNITS, Results

DIFFERING_FOR_EACH_TERM = 30  # With fewer, a fit would add more noise than it takes out.


def luck_terms(results: Results) -> Numbers:
    return results[:, FIRST_LUCK:] / LUCK_UNITS


def _mix(values: Numbers, terms: Numbers) -> Numbers:
    """Least squares, over the terms that there is evidence for. The others count as they are."""
    mix = np.ones(terms.shape[1])
    used = np.count_nonzero(terms, axis=0) >= DIFFERING_FOR_EACH_TERM
    if used.any() and np.count_nonzero(values) >= DIFFERING_FOR_EACH_TERM * used.sum():
        known, left = terms[:, used], values - terms @ mix
        moments = known.T @ (left - left.mean())
        mix[used] += np.linalg.lstsq(known.T @ known, moments, rcond=None)[0]
    return mix


def less_luck(values: Numbers, terms: Numbers) -> Numbers:
    """Blocks of matches go to the two halves in turn, so every pairing is in both."""
    first = np.arange(len(values)) // BALANCED_BLOCK % 2 == 0
    adjusted = values.copy()
    for half in (first, ~first):
        adjusted[half] -= terms[half] @ _mix(values[~half], terms[~half])
    return adjusted
