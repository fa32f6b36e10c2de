"""How far one purchase's worth lies beyond the summed worths of others, on the same dice."""

from collections.abc import Sequence
from dataclasses import replace

from pitchlab.analysis.pricing.estimates import (
    Estimate,
    estimate,
    score_differences,
    standard_error,
)
from pitchlab.analysis.pricing.pairs import Sample


def surplus(whole: Sequence[Sample], parts: Sequence[Sequence[Sample]]) -> Estimate:
    """Each has a sample for each buyer. `fired` and `changes` stay those of the whole."""
    found = estimate(whole)
    gaps = score_differences(whole)
    for part in parts:
        gaps = gaps - score_differences(part)
    error = standard_error(gaps)
    return replace(
        found,
        score_change=float(gaps.mean()),
        score_error=error,
        lift=found.lift - sum(estimate(part).lift for part in parts),
        lift_error=error * found.lift_error / found.score_error,
    )
