"""Forks and whole matches as two witnesses, and the search for the best buyer."""

import math
from dataclasses import replace

import numpy as np
import pytest

from pitchlab.analysis.pricing import gains
from pitchlab.analysis.pricing.gains import mean_gain, unforked
from pitchlab.analysis.pricing.halving import pairs_in_heats, run_heats
from pitchlab.analysis.pricing.pairs import Comparison
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from tests.pitch import LINEMEN, fixture_with

FORK_ERROR = 0.004


@pytest.fixture
def _known_error(monkeypatch):
    """It is a share of the forks' spread, which is 0.1 here."""
    monkeypatch.setattr(gains, "model_error", lambda _, spread, __: FORK_ERROR * spread / 0.1)


def witnesses(generator, pairs, forked, lean=0.0):
    """The truth is 0.05. The two share some of their noise."""
    shared = generator.normal(0, 0.1, pairs)
    forks = np.where(np.arange(pairs) < forked, 0.05 + lean + shared, np.nan)
    return np.column_stack([0.05 + shared / 2 + generator.normal(0, 0.3, pairs), forks, 0 * forks])


@pytest.mark.usefixtures("_known_error")
@pytest.mark.parametrize(("pairs", "forked"), [(600, 600), (6000, 1000)])
def test_the_blend_scatters_as_its_error_says_and_less_than_either_witness(pairs, forked):
    generator = np.random.default_rng(0)
    runs = [
        witnesses(generator, pairs, forked, generator.normal(0, FORK_ERROR)) for _ in range(400)
    ]
    found = [mean_gain(run) for run in runs]
    scatter = math.sqrt(np.mean([(each.size - 0.05) ** 2 for each in found]))
    assert scatter == pytest.approx(np.mean([each.error for each in found]), rel=0.1)
    assert scatter < np.nanmean(runs, axis=1).std(axis=0)[:2].min()


@pytest.mark.usefixtures("_known_error")
def test_whole_matches_take_over_as_they_grow_finer_than_the_forks_error():
    generator = np.random.default_rng(0)
    few, many = (mean_gain(witnesses(generator, pairs, 500)) for pairs in (500, 200_000))
    assert few.fork_weight > 0.8 and many.fork_weight < 0.05


@pytest.mark.usefixtures("_known_error")
def test_forks_that_the_whole_matches_contradict_are_dropped():
    run = witnesses(np.random.default_rng(0), 2000, 2000, lean=0.1)
    assert mean_gain(run) == mean_gain(unforked(run[:, 0]))


def test_rough_forks_have_a_wider_interval_and_lean_more_on_whole_matches():
    run = witnesses(np.random.default_rng(0), 2000, 2000)
    usual, rough = mean_gain(run), mean_gain(run[:, [0, 1, 1]])
    assert rough.error > usual.error and rough.fork_weight < usual.fork_weight


EXPERT = replace(LINEMEN, coach="expert")


@pytest.mark.parametrize(
    ("bought", "plain", "is_forked"),
    [
        (lambda: fixture_with("mud"), fixture_with, True),
        (lambda: fixture_with("home-reroll"), fixture_with, True),
        (lambda: fixture_with("mud", "bribe"), lambda: fixture_with("bribe"), True),
        (lambda: fixture_with("bribe"), fixture_with, False),
        (lambda: fixture_with("ball/explosive"), fixture_with, False),
        (lambda: fixture_with("trap/trap-door"), fixture_with, True),
        (lambda: fixture_with("visitor-magic-card"), fixture_with, True),
        (lambda: fixture_with("visitor-random-card"), fixture_with, False),
        (lambda: fixture_with("healing-hand"), fixture_with, False),
        (lambda: fixture_with("mcmurtys"), fixture_with, False),
        (lambda: fixture_with("domed"), fixture_with, True),
        (lambda: fixture_with("dungeonbowl"), fixture_with, False),
        (lambda: fixture_with("mud", home=EXPERT), lambda: Fixture(EXPERT, LINEMEN), False),
        (lambda: Fixture(replace(LINEMEN, rerolls=5), LINEMEN), fixture_with, False),
    ],
)
def test_what_forks_cannot_measure_is_left_to_whole_matches(bought, plain, is_forked):
    assert bool(Comparison((bought(),), (plain(),)).with_forks) == is_forked


@pytest.mark.parametrize(
    ("rule", "is_rough"),
    [("mud", False), ("wizard", False), ("soul-in-chains", True), ("summon-oni", True)],
)
def test_forks_are_rough_for_what_moves_players_in_or_out_of_play(rule, is_rough):
    assert Comparison((fixture_with(rule),), (fixture_with(),)).is_rough == is_rough


def test_only_the_best_third_go_on_and_a_lucky_start_is_overtaken():
    worths = {name: place for place, name in enumerate("abcdefghi")}

    played = {}

    def measure(names, pairs):
        played.update(dict.fromkeys(names, pairs))
        return [worths[name] + 100 * (name == "a" and pairs == 10) for name in names]

    best = run_heats(list(worths), (10, 30, 90), measure)
    assert (best, played) == ("i", dict.fromkeys("bcdefg", 10) | {"a": 30, "h": 90, "i": 90})
    assert pairs_in_heats(len(worths), (10, 30, 90)) == sum(played.values())
