"""How far one version of a rule lies above another, on the same dice."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pitchlab.analysis.pricing import estimates
from pitchlab.analysis.pricing.gold_rate import GoldRate
from pitchlab.analysis.pricing.pairs import Sample, play_pairs
from pitchlab.analysis.pricing.prices import Price
from pitchlab.analysis.pricing.stopping import Pricer, Question
from pitchlab.analysis.runs.results import MEASURES


def gap(
    first: Sequence[Sample], second: Sequence[Sample], shares: tuple[float, float], rate: GoldRate
) -> Price:
    """The second's price less the first's. Each applies in its own share of a team's matches."""
    before, after, most = estimates.estimate(first), estimates.estimate(second), max(shares)
    weights = [
        share / most * found.lift_error / found.score_error  # The lift for a unit of score.
        for share, found in zip(shares, (before, after), strict=True)
    ]
    lifts = weights[1] * estimates.score_differences(second) - weights[
        0
    ] * estimates.score_differences(first)
    found = replace(
        estimates.estimate_difference(second, [first]),
        lift=(shares[1] * after.lift - shares[0] * before.lift) / most,
        lift_error=max(weights) * estimates.standard_error(lifts / max(weights)),
        fired=after.fired - before.fired,
        changes={
            measure: estimates.mean_change(
                estimates.tally_differences(second, measure)
                - estimates.tally_differences(first, measure)
            )
            for measure in MEASURES
        },
    )
    return Price(found, rate, most)


@dataclass(frozen=True)
class GapPricer(Pricer):
    """It prices what a question gains over the first one, so it stops by that gap's interval."""

    first: Question

    def price_on(self, question: Question, seed: int, pairs_each: int) -> Price:
        before, after = (
            play_pairs(self.runner, each.comparisons, seed, pairs_each)
            for each in (self.first, question)
        )
        return gap(before, after, (self.first.share, question.share), self.rate)
