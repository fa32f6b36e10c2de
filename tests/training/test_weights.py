"""The search for the strong coach's weights."""

import numpy as np
import pytest
import yaml

from pitchlab.sim.batch import COLUMNS, blank_results
from pitchlab.sim.board.game import HOME
from pitchlab.sim.board.record.playbook import STANCE_COUNT
from pitchlab.sim.rulebook.game.playbook import SHARES, STRONG_FILE, SWITCHES, Tuning, read_tuning
from training import weights
from training.weights import (
    NAMES,
    RATE_COSTS,
    Kind,
    Levers,
    Rates,
    as_yaml,
    draw_trials,
    gradient,
    point_of,
)

STRONG = read_tuning("strong")
BY_STANCE = np.array([isinstance(STRONG.weights[name], tuple) for name in NAMES])


@pytest.fixture
def few_trials(monkeypatch):
    monkeypatch.setattr(weights, "TRIALS", dict.fromkeys(Kind, 3))


def test_the_file_of_weights_is_as_the_search_writes_it():
    assert yaml.safe_load(as_yaml(point_of(STRONG), BY_STANCE)) == yaml.safe_load(
        STRONG_FILE.read_text()
    )
    assert as_yaml(point_of(STRONG), BY_STANCE).partition("leanings")[0] in STRONG_FILE.read_text()


def test_the_search_plays_with_the_weights_that_packing_gives(few_trials):
    point = point_of(STRONG)
    for trial in draw_trials(0, BY_STANCE):
        packed = trial.pairing.match["teams"]["playbook"]["stances"][0, HOME, :STANCE_COUNT]
        own = weights.weights_at(point.logs + trial.pairing.circumstances[HOME] @ point.slopes)
        assert own == pytest.approx(np.array(packed.tolist()), rel=0.01)


def test_a_share_stays_a_share_however_far_it_moves():
    point = point_of(STRONG)
    for move in (-20, 20):
        written = yaml.safe_load(as_yaml(point._replace(logs=point.logs + move), BY_STANCE))
        assert all(0 < share < 1 for name in SHARES for share in np.ravel(written["weights"][name]))


def test_the_gradient_finds_the_weight_that_matters(few_trials):
    first, generator = draw_trials(0, BY_STANCE)[0], np.random.default_rng(0)
    signs = generator.choice((-1.0, 1.0), size=(4000, 1, len(NAMES)))
    trials = [first._replace(nudge=weights.NUDGE * each.repeat(STANCE_COUNT, 0)) for each in signs]
    gains = np.array([[0.3 * trial.nudge[0, NAMES.index("tempo")]] for trial in trials])
    expected = [0.3 * (name == "tempo") for name in NAMES]
    assert gradient(trials, gains).logs[0] == pytest.approx(expected, abs=0.02)

    levers = Levers()
    levers.note(trials, gains * [name == "fouls" for name in RATE_COSTS])
    assert levers.found()[list(RATE_COSTS).index("fouls"), NAMES.index("tempo")]
    assert levers.found().sum() <= 5  # About one weight in eighty passes by chance.


@pytest.mark.parametrize(("completions", "sign"), [(0, -1), (5, 1)])
def test_a_rate_is_pushed_towards_peoples_only_where_that_is_known(completions, sign):
    def price(edition):
        rates, results = Rates(edition), blank_results(1)
        results[:, COLUMNS.index("home_completions")] = completions
        rates.note(results)
        return rates.prices()[list(RATE_COSTS).index("completions")]

    assert (np.sign(price("classic")), price("bb2025")) == (sign, 0)


@pytest.mark.compiled
def test_a_short_search_writes_a_whole_coach_and_leaves_the_switches(few_trials, tmp_path):
    weights.train_weights(generations=1, path=tmp_path / "strong.yaml")
    found = Tuning(**yaml.safe_load((tmp_path / "strong.yaml").read_text()))
    assert list(found.weights) == NAMES
    assert found.weights["tempo"] != STRONG.weights["tempo"]
    assert all(found.weights[name] == 1 for name in SWITCHES)


def test_casualties_cost_far_more_at_the_edge_of_close_than_halfway_there():
    def price(casualties):
        rates, results = Rates("bb2020"), blank_results(100)
        results[0, COLUMNS.index("home_casualties")] = 100 * casualties
        rates.note(results)
        return rates.prices()[list(RATE_COSTS).index("casualties")]

    real, edge = 3.5308, 0.3531
    assert price(3.7) == pytest.approx(2 * RATE_COSTS["casualties"] * (3.7 - real) / edge**2, 0.01)
    assert price(3.88) > 5 * price(3.7)
