"""What the checks share: how sharply a case is measured, and when a difference counts."""

import math
from collections.abc import Mapping, Sequence

from scipy.stats import norm

from pitchlab.analysis.pricing.estimates import Estimate, estimate
from pitchlab.analysis.pricing.gains import Z_95
from pitchlab.analysis.pricing.holm import significant
from pitchlab.analysis.pricing.pairs import Comparison, Sample, pairs_for_each, play_pairs
from pitchlab.analysis.render.formatting import POINTS, points
from pitchlab.analysis.runs.runner import Runner
from pitchlab.sim.rulebook.basics.seeds import stream

LEVEL = 0.01
WIDEST = 0.015  # The 95% half-width, in score.
FIRST_PAIRS = 2016
SPARE = 1.1
DICE = stream(0, "inducement checks")


def holm(p_values: Sequence[float]) -> list[bool]:
    """Which are significant at LEVEL, after Holm's correction."""
    return significant(p_values, LEVEL)


def clearly_below_zero(found: Mapping[str, Estimate]) -> list[str]:
    p_values = [2 * float(norm.cdf(e.score_change / e.score_error)) for e in found.values()]
    return [name for name, is_below in zip(found, holm(p_values), strict=True) if is_below]


def pooled_samples(
    runner: Runner, comparisons: Sequence[Comparison], pairs: float, seed: int
) -> list[Sample]:
    """So many whole pairs, over all the buyers."""
    each = pairs_for_each(math.ceil(pairs), len(comparisons), len(comparisons[0].plain))
    return play_pairs(runner, comparisons, seed, each)


def until_sharp(
    runner: Runner, comparisons: Sequence[Comparison], seed: int = DICE, pairs: float = FIRST_PAIRS
) -> Estimate:
    """It starts with so many pairs. Only the spread decides when to stop, and never the size."""
    while True:
        found = estimate(pooled_samples(runner, comparisons, pairs, seed))
        shortfall = Z_95 * found.score_error / WIDEST
        if shortfall <= 1:
            return found
        pairs = found.pairs * shortfall**2 * SPARE


def in_words(found: Estimate) -> str:
    change = f"{points(found.score_change)} ± {POINTS * Z_95 * found.score_error:.1f} points"
    return f"{change}, fired {found.fired:.2f}, {found.pairs:,} pairs"
