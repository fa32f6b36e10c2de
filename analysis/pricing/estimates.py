"""What paired matches say about a change in score."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from pitchlab.analysis.pricing.gains import Z_95, Differences, mean_gain, unforked, weighed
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
from pitchlab.sim.batch import GAIN_UNITS, Results

EVEN = 0.5  # The score of a draw.
MOSTLY = 2 / 3


def _log_odds(score: float) -> float:
    return math.log(score / (1 - score))


class Change(NamedTuple):
    size: float
    half_width: float


def mean_change(differences: Numbers) -> Change:
    found = mean_gain(unforked(differences))
    return Change(found.size, Z_95 * found.error)


@dataclass(frozen=True)
class Estimate:
    pairs: int
    score_change: float
    score_error: float
    fork_weight: float
    lift: float  # The change in the log-odds of the buyer's mean score, averaged over buyers.
    slope: float  # The lift for a unit of score.
    fired: float
    changes: dict[str, Change]  # In each of the MEASURES, for both teams together.
    cut_short: float  # The share of matches in which the engine stopped a chain of effects.
    goalless: tuple[float, float]  # The share of matches, with the rule and without.

    @property
    def lift_error(self) -> float:
        return self.score_error * self.slope


def method_of(fork_weight: float) -> str:
    """What a figure rests on."""
    return "pairs" if fork_weight == 0 else "forks" if fork_weight >= MOSTLY else "both"


def _each_pair(samples: Sequence[Sample], read: Callable[[Results], Numbers]) -> Numbers:
    return np.concatenate([read(sample.bought) - read(sample.plain) for sample in samples])


def score_differences(samples: Sequence[Sample]) -> Differences:
    """What each pair says of the gain in score, with the luck of the dice taken out."""
    whole = less_luck(_each_pair(samples, home_scores), _each_pair(samples, luck_terms))
    forks = _each_pair(samples, partial(column, name="fork_gain")) / GAIN_UNITS
    is_forked = np.concatenate([np.arange(len(each.plain)) < each.forked for each in samples])
    is_rough = np.concatenate([np.full(len(each.plain), each.is_rough) for each in samples])
    forks = np.where(is_forked, forks, np.nan)
    return np.column_stack([whole, forks, forks * is_rough])


def tally_differences(samples: Sequence[Sample], measure: str) -> Numbers:
    """The difference in each pair in one of the MEASURES, for both teams together."""
    return _each_pair(samples, partial(both_teams, measure=measure))


def goalless_shares(samples: Sequence[Sample]) -> tuple[float, float]:
    with_, without = (
        float(np.mean(both_teams(np.vstack(runs), "touchdowns") == 0))
        for runs in ([each.bought for each in samples], [each.plain for each in samples])
    )
    return with_, without


def _lift_and_slope(sample: Sample, gain: float) -> tuple[float, float]:
    """In a league, a point of score is worth the same whichever team gains it."""
    both = np.vstack([sample.bought, sample.plain])
    scores = home_scores(both) - luck_terms(both).sum(axis=1)
    level = EVEN if sample.is_in_league else float(scores.mean())
    least = EVEN / (len(sample.plain) + 1)  # So that winning all of a few has finite log-odds.
    room = max(0.0, EVEN - least - abs(gain) / 2)
    level = min(max(level, EVEN - room), EVEN + room)
    after, before = (min(max(level + side * gain / 2, least), 1 - least) for side in (1, -1))
    return _log_odds(after) - _log_odds(before), 1 / (level * (1 - level))


def estimate(samples: Sequence[Sample]) -> Estimate:
    """One sample for each buyer, all of the same size."""
    differences = score_differences(samples)
    found = mean_gain(differences)
    by_buyer = np.split(weighed(differences, found.fork_weight), len(samples))
    gains = [float(np.nanmean(own[:, :2], axis=0).sum()) for own in by_buyer]
    lift, slope = np.mean(list(map(_lift_and_slope, samples, gains)), axis=0)
    return Estimate(
        pairs=found.pairs,
        score_change=found.size,
        score_error=found.error,
        fork_weight=found.fork_weight,
        lift=float(lift),
        slope=float(slope),
        fired=float(np.mean([column(sample.bought, "fired").mean() for sample in samples])),
        changes={m: mean_change(tally_differences(samples, m)) for m in MEASURES},
        cut_short=float(np.mean([cut_short(sample.bought) for sample in samples])),
        goalless=goalless_shares(samples),
    )
