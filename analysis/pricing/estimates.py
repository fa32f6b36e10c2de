"""What paired matches say about a change in score."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from analysis.pricing.pairs import Sample
from analysis.runs.results import MEASURES, Numbers, both_teams, column, home_scores

Z_95 = 1.96
# As if four more pairs had differed by a whole win. Without it, the interval of a rule that rarely
# matters is too narrow to keep its coverage, and is empty when no pair differs.
PHANTOM_SQUARES = 4


def standard_error(differences: Numbers) -> float:
    squares = float(np.sum((differences - differences.mean()) ** 2))
    return math.sqrt(squares + PHANTOM_SQUARES) / len(differences)


def _shrunk_mean(scores: Numbers) -> float:
    """With one draw added, so that a clean sweep of a few matches has finite log-odds."""
    return float((scores.sum() + 0.5) / (len(scores) + 1))


def _log_odds(score: float) -> float:
    return math.log(score / (1 - score))


@dataclass(frozen=True)
class Estimate:
    pairs: int
    score_change: float
    score_error: float
    lift: float  # The change in the log-odds of the buyer's mean score, averaged over buyers.
    lift_error: float
    fired: float
    changes: dict[str, float]  # In each of the MEASURES, for both teams together.


def estimate(samples: Sequence[Sample]) -> Estimate:
    """One sample for each buyer, all of the same size."""
    lifts, slopes = [], []
    for sample in samples:
        after, before = (_shrunk_mean(home_scores(half)) for half in (sample.bought, sample.plain))
        middle = (after + before) / 2
        lifts.append(_log_odds(after) - _log_odds(before))
        slopes.append(1 / (middle * (1 - middle)))
    bought = np.concatenate([sample.bought for sample in samples])
    plain = np.concatenate([sample.plain for sample in samples])
    differences = home_scores(bought) - home_scores(plain)
    error = standard_error(differences)
    return Estimate(
        pairs=len(differences),
        score_change=float(differences.mean()),
        score_error=error,
        lift=float(np.mean(lifts)),
        lift_error=error * float(np.mean(slopes)),
        fired=float(column(bought, "fired").mean()),
        changes={m: float((both_teams(bought, m) - both_teams(plain, m)).mean()) for m in MEASURES},
    )
