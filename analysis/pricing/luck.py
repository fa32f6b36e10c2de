"""Taking out the part of a result that the dice explain.

Each luck term averages zero, so subtracting any fixed mix of them leaves
the mean as it was. The mix for each half of the matches is fitted on the other half.
"""

import numpy as np

from pitchlab.analysis.pricing.pairs import BALANCED_BLOCK
from pitchlab.analysis.runs.results import Numbers
from pitchlab.sim.batch import FIRST_LUCK, LUCK_UNITS, Results

DIFFERING_FOR_EACH_TERM = 10  # With fewer, the fit would follow noise.


def luck_terms(results: Results) -> Numbers:
    return results[:, FIRST_LUCK:] / LUCK_UNITS


def _mix(values: Numbers, terms: Numbers) -> Numbers:
    """Least squares, over the terms that there is evidence for. All zero if there is too little."""
    mix = np.zeros(terms.shape[1])
    used = np.count_nonzero(terms, axis=0) >= DIFFERING_FOR_EACH_TERM
    if used.any() and np.count_nonzero(values) >= DIFFERING_FOR_EACH_TERM * used.sum():
        known = terms[:, used]
        moments = known.T @ (values - values.mean())
        mix[used] = np.linalg.lstsq(known.T @ known, moments, rcond=None)[0]
    return mix


def less_luck(values: Numbers, terms: Numbers) -> Numbers:
    """Blocks of matches go to the two halves in turn, so every pairing is in both."""
    first = np.arange(len(values)) // BALANCED_BLOCK % 2 == 0
    adjusted = values.copy()
    for half in (first, ~first):
        adjusted[half] -= terms[half] @ _mix(values[~half], terms[~half])
    return adjusted
