"""Sums and differences of prices, such as how far one version of a rule lies above another."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

import numpy as np

from pitchlab.analysis.pricing.estimates import (
    estimate,
    mean_change,
    score_differences,
    tally_differences,
)
from pitchlab.analysis.pricing.gains import Differences, Gain, summed, weighed
from pitchlab.analysis.pricing.gold.rate import GoldRate
from pitchlab.analysis.pricing.pairs import Sample
from pitchlab.analysis.pricing.prices import Price, price_of
from pitchlab.analysis.runs.results import MEASURES, Numbers


class Term(NamedTuple):
    """A rule's matches, with a sample for each buyer. All the terms of a sum have the same dice."""

    samples: Sequence[Sample]
    share: float  # Of a team's matches in which it applies.
    sign: int = 1


def _gain(weighted: Sequence[Differences], fork_weight: float, factors: Numbers) -> Gain:
    most = np.abs(factors).max()
    found = summed(np.tensordot(factors / most, weighted, axes=1), fork_weight)
    return found._replace(size=most * found.size, error=most * found.error)


def sum_of(terms: Sequence[Term], rate: GoldRate) -> Price:
    """The score and the counts are for a match in which all apply. Its interval is a paired one.

    Each term keeps the blend that its own price has, so that the sum is the sum of those.
    """
    prices = [price_of(estimate(term.samples), rate, term.share) for term in terms]
    weights = [price.estimate.fork_weight for price in prices]
    each = [weighed(score_differences(t.samples), w) for t, w in zip(terms, weights, strict=True)]
    share, signs = max(term.share for term in terms), np.array([term.sign for term in terms])
    parts = signs * [term.share / share for term in terms]
    slopes = [price.estimate.slope / rate.curve.slope(price.worth) for price in prices]
    in_score, in_gold = (_gain(each, fmean(weights), by) for by in (signs, parts * slopes))
    found = replace(
        prices[0].estimate,
        score_change=in_score.size,
        score_error=in_score.error,
        fork_weight=in_score.fork_weight,
        lift=float(signs @ [price.estimate.lift for price in prices]),
        fired=float(signs @ [price.estimate.fired for price in prices]),
        changes={
            measure: mean_change(signs @ [tally_differences(t.samples, measure) for t in terms])
            for measure in MEASURES
        },
    )
    worth, of_rate, of_bend = map(float, parts @ [(p.worth, *p.errors[1:]) for p in prices])
    return Price(found, rate, share, worth, (in_gold.error, of_rate, of_bend))
