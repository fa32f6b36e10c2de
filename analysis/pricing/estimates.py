"""What paired matches say about a change in score."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import numpy as np

from pitchlab.analysis.pricing.luck import less_luck, luck_terms
from pitchlab.analysis.pricing.pairs import Sample
from pitchlab.analysis.runs.results import (
    MEASURES,
    Numbers,
    both_teams,
    column,
    cut_short,
    home_scores,
)
from pitchlab.sim.batch import Results

Z_95 = 1.96
# As if four more pairs had differed by a whole win. Without it, the interval of a rule that rarely
# matters is too narrow to keep its coverage, and is empty when no pair differs.
PHANTOM_SQUARES = 4


def standard_error(differences: Numbers) -> float:
    squares = float(np.sum((differences - differences.mean()) ** 2))
    return math.sqrt(squares + PHANTOM_SQUARES) / len(differences)


def _shrunk(score: float, matches: int) -> float:
    """The score with one draw added, so that winning all of a few matches has finite log-odds."""
    return (min(max(score, 0.0), 1.0) * matches + 0.5) / (matches + 1)


def _log_odds(score: float) -> float:
    return math.log(score / (1 - score))


class Change(NamedTuple):
    size: float
    half_width: float


def mean_change(differences: Numbers) -> Change:
    return Change(float(differences.mean()), Z_95 * standard_error(differences))


@dataclass(frozen=True)
class Estimate:
    pairs: int
    score_change: float
    score_error: float
    lift: float  # The change in the log-odds of the buyer's mean score, averaged over buyers.
    lift_error: float
    fired: float
    changes: dict[str, Change]  # In each of the MEASURES, for both teams together.
    cut_short: float  # The share of matches in which the engine stopped a chain of effects.


def _each_pair(samples: Sequence[Sample], read: Callable[[Results], Numbers]) -> Numbers:
    return np.concatenate([read(sample.bought) - read(sample.plain) for sample in samples])


def score_differences(samples: Sequence[Sample]) -> Numbers:
    """The difference in score in each pair, with the luck of the dice taken out."""
    return less_luck(_each_pair(samples, home_scores), _each_pair(samples, luck_terms))


def tally_differences(samples: Sequence[Sample], measure: str) -> Numbers:
    """The difference in each pair in one of the MEASURES, for both teams together."""
    return _each_pair(samples, partial(both_teams, measure=measure))


def estimate(samples: Sequence[Sample]) -> Estimate:
    """One sample for each buyer, all of the same size."""
    differences = score_differences(samples)
    lifts, slopes = [], []
    for sample, own in zip(samples, np.split(differences, len(samples)), strict=True):
        level = float(home_scores(sample.bought).mean() + home_scores(sample.plain).mean()) / 2
        after, before = (_shrunk(level + side * own.mean() / 2, len(own)) for side in (1, -1))
        middle = (after + before) / 2
        lifts.append(_log_odds(after) - _log_odds(before))
        slopes.append(1 / (middle * (1 - middle)))
    error = standard_error(differences)
    return Estimate(
        pairs=len(differences),
        score_change=float(differences.mean()),
        score_error=error,
        lift=float(np.mean(lifts)),
        lift_error=error * float(np.mean(slopes)),
        fired=float(np.mean([column(sample.bought, "fired").mean() for sample in samples])),
        changes={m: mean_change(tally_differences(samples, m)) for m in MEASURES},
        cut_short=float(np.mean([cut_short(sample.bought) for sample in samples])),
    )


def estimate_difference(whole: Sequence[Sample], parts: Sequence[Sequence[Sample]]) -> Estimate:
    """The worth of one purchase less the summed worths of others, on the same dice.

    Each purchase has a sample for each buyer. `fired` and `changes` stay those of the whole.
    """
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
