from fractions import Fraction

import numpy as np
import pytest
from scipy.stats import binomtest

import pitchlab
from pitchlab.sim.outcomes.kernels import Harm, Strike, roll_strikes
from tests.conftest import EXAMPLES

SAMPLES = 2_000_000
CASES = [
    (("injury",), {"av": 8}),
    (("injury",), {"av": 7, "armour": 1, "injury": 1}),
    (("injury",), {"av": 10, "armour": -1, "injury": -2}),
    (("spell", "lightning-bolt"), {"zones": 1, "ag": 4}),
    (("spell", "warp-bolt"), {}),
    (("weather",), {}),
    (("weather",), {"with_": "climate-hot"}),
]


def p_values(table, samples):
    sampled = table.dropna(subset="low")
    assert len(sampled) >= 4
    return [
        binomtest(round(share * samples), samples, float(Fraction(exact))).pvalue
        for share, exact in zip(sampled["probability"], sampled["exact"], strict=True)
    ]


def test_each_kernel_agrees_with_the_exact_odds():
    tables = [pitchlab.odds(*topic, samples=SAMPLES, **options) for topic, options in CASES]
    found = [p for table in tables for p in p_values(table, SAMPLES)]
    assert min(found) * len(found) > 0.01  # Holm's first step.


def test_a_spell_with_no_kernel_is_sampled_by_the_referee():
    table = pitchlab.odds("spell", "frost-dart", rules=EXAMPLES / "league.yaml", samples=2000)
    found = p_values(table, 2000)
    assert min(found) * len(found) > 0.01


def test_too_many_branches_give_an_interval_and_no_fraction(monkeypatch):
    monkeypatch.setattr("pitchlab.sim.outcomes.exact.MAX_BRANCHES", 10)
    monkeypatch.setattr("pitchlab.analysis.studies.odds.REFEREE_SAMPLES", 1000)
    cast = pitchlab.odds("spell", "fireball").iloc[0]
    assert cast["exact"] is None
    assert cast["low"] < cast["probability"] < cast["high"]
    assert binomtest(round(cast["probability"] * 1000), 1000, 5 / 6).pvalue > 0.01


@pytest.mark.parametrize("split", [1, 7, 64])
def test_outcomes_do_not_depend_on_how_they_are_chunked(split):
    strike = Strike(3, 2, Harm(4, 8, 7, 9), Harm(0, 7, 7, 9))
    parts = [roll_strikes(strike, 5, numbers) for numbers in (range(split), range(split, 200))]
    assert np.array_equal(np.concatenate(parts), roll_strikes(strike, 5, range(200)))
