"""Do the intervals cover the truth as often as they claim, early stopping and all?

One very long run stands for the truth. Each repeat prices the rule afresh, with the real stopping
rule, on blocks of pairs that are drawn from that run at random.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from pitchlab.analysis.pricing.estimates import Z_95, estimate
from pitchlab.analysis.pricing.pairs import (
    BALANCED_BLOCK,
    Comparison,
    Sample,
    play_pairs,
    whole_rounds,
)
from pitchlab.analysis.pricing.prices import Price
from pitchlab.analysis.pricing.stopping import Pricer, Question
from pitchlab.analysis.runs.runner import stream

REPEATS = 1000
WRONG_BY = 1.25  # A listed price that is this many times the true one stops some repeats early.


@dataclass(frozen=True)
class _Redrawn(Pricer):
    long_run: Sample

    def price_on(self, question: Question, seed: int, pairs_each: int) -> Price:
        """A seed's first draws are the same for any number of pairs, as its matches would be."""
        opponents = len(question.comparisons[0].plain)
        blocks = len(self.long_run.plain) // opponents // BALANCED_BLOCK
        rounds = pairs_each // opponents // BALANCED_BLOCK
        drawn = np.random.default_rng(seed).integers(blocks, size=(rounds, opponents))
        firsts = (drawn + blocks * np.arange(opponents)).T * BALANCED_BLOCK
        rows = np.add.outer(firsts, np.arange(BALANCED_BLOCK)).ravel()
        sample = Sample(self.long_run.bought[rows], self.long_run.plain[rows])
        return Price(estimate([sample]), self.rate, question.share)


def _repeat(redrawn: _Redrawn, question: Question, truth: float, seed: int) -> dict[str, float]:
    prices = [redrawn.price(question, stream(seed, "repeat", n)) for n in range(REPEATS)]
    return {
        "repeats": REPEATS,
        "mean_pairs": float(np.mean([price.estimate.pairs for price in prices])),
        "stopped_early": float(np.mean([price.z > Z_95 for price in prices])),
        "covered": float(np.mean([price.gold.low <= truth <= price.gold.high for price in prices])),
    }


def study_coverage(
    pricer: Pricer, usual: Comparison, rare: Comparison, pairs: int, seed: int
) -> pd.DataFrame:
    """The truth and the repeats share one gold rate, so its error is left out of both."""
    rate = pricer.rate.model_copy(update={"error": 0.0})
    pairs = whole_rounds(pairs, len(usual.plain))
    runs = play_pairs(pricer.runner, [usual, rare], stream(seed, "long run"), pairs)
    cases = [
        ("A rule at its fair price", usual, runs[0], 1.0),
        ("The same rule, listed too dear", usual, runs[0], WRONG_BY),
        ("A rule that rarely fires", rare, runs[1], None),
    ]
    rows = []
    for case, comparison, run, markup in cases:
        truth = Price(estimate([run]), rate, 1.0).gold.middle
        question = Question([comparison], None if markup is None else round(markup * truth), 1.0)
        redrawn = _Redrawn(pricer.runner, pricer.races, rate, pricer.effort, run)
        found = _repeat(redrawn, question, truth, stream(seed, case))
        rows.append({"case": case, "long_run_pairs": pairs, "gold": truth, **found})
    return pd.DataFrame(rows)
