"""Learns the value of a position from self-play, and writes it to `sim/data/value.json`.

The objective is the cross-entropy between a position's value and its TD(λ) return: a blend of the
final score with the values of the positions that follow, which has much less noise than the score.
"""

import json
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.neural_network import MLPClassifier

from pitchlab.analysis.runs.results import home_scores
from pitchlab.analysis.runs.runner import stream
from pitchlab.sim.batch import (
    FIRST_COLUMN,
    FIRST_FEATURE,
    MATCH_COLUMN,
    SIDE_COLUMN,
    play_for_positions,
    prepare,
    warm_up,
)
from pitchlab.sim.board.game import HOME
from pitchlab.sim.board.record.features import HIDDEN_UNITS
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.packing.foresight import NETWORK_FILE
from training.lessons import lesson

LESSONS = 6000
MATCHES_IN_LESSON = 20
# For each pass over the positions: λ for each step to the next position, and the learning rate.
PASSES = (
    (1.0, 2e-3),
    (0.9, 2e-3),
    (0.85, 1e-3),
    (0.85, 1e-3),
    *[(0.85, 5e-4)] * 2,
    *[(0.85, 2e-4)] * 2,
)
DECAY = 1e-3  # Of the weights, so that a feature which seldom matters counts for little.
BATCH = 1024
CHUNK = 200_000  # Positions that are widened to single precision at a time.
DIGITS = 5

Floats = NDArray[np.float32]


class Experience(NamedTuple):
    """A row for each position, in the order of play."""

    features: NDArray[np.float16]
    is_home: NDArray[np.bool_]  # Whether the home team is moving.
    is_first: NDArray[np.bool_]  # Of its turn.
    steps_left: NDArray[np.int64]  # The positions after it in its match.
    scores: Floats  # The home team's, at the end.


def experience_of(fixture: Fixture, seed: int, matches: int) -> Experience:
    results, positions = play_for_positions(prepare(fixture), seed, range(matches))
    rows = positions[:, MATCH_COLUMN].astype(np.int64)
    return Experience(
        positions[:, FIRST_FEATURE:].astype(np.float16),
        positions[:, SIDE_COLUMN] == HOME,
        positions[:, FIRST_COLUMN] == 1,
        np.searchsorted(rows, rows, side="right") - np.arange(len(rows)) - 1,
        home_scores(results)[rows].astype(np.float32),
    )


def joined(parts: list[Experience]) -> Experience:
    return Experience(*(np.concatenate(column) for column in zip(*parts, strict=True)))


def _play_lesson(number: int) -> Experience:
    return experience_of(lesson(number), stream(0, "lesson", number), MATCHES_IN_LESSON)


def play_lessons(count: int) -> Experience:
    warm_up()
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        return joined(list(pool.map(_play_lesson, range(count), chunksize=50)))


def returns(played: Experience, values: Floats, fading: float) -> Floats:
    """Each position's TD(λ) return for the moving team, from the moving teams' `values`."""
    home_values, found = np.where(played.is_home, values, 1 - values), played.scores.copy()
    order = np.argsort(played.steps_left, kind="stable")
    for rows in np.split(order, np.flatnonzero(np.diff(played.steps_left[order])) + 1)[1:]:
        found[rows] = (1 - fading) * home_values[rows + 1] + fading * found[rows + 1]
    return np.where(played.is_home, found, 1 - found)


def _values(model: MLPClassifier, features: NDArray[np.float16]) -> Floats:
    chunks = np.array_split(features, len(features) // CHUNK + 1)
    return np.concatenate([model.predict_proba(each.astype(np.float32))[:, 1] for each in chunks])


def _learn(model: MLPClassifier, features: NDArray[np.float16], targets: Floats) -> None:
    """A classifier takes only wins and losses, so each position is one of each, weighted."""
    rows = np.repeat(features.astype(np.float32), 2, axis=0)
    weights = np.column_stack([1 - targets, targets]).ravel()
    model.partial_fit(rows, np.tile([0, 1], len(targets)), classes=[0, 1], sample_weight=weights)


def fit(played: Experience) -> dict[str, NDArray[np.float64]]:
    """The network's weights, averaged over the last pass, which has less noise than its end."""
    model = MLPClassifier(
        (HIDDEN_UNITS,), alpha=DECAY, batch_size=BATCH, shuffle=False, random_state=0
    )
    generator, targets = np.random.default_rng(0), returns(played, played.scores, 1.0)
    for number, (fading, rate) in enumerate(PASSES):
        if number > 0:
            targets = returns(played, _values(model, played.features), fading)
        model.learning_rate_init, snapshots = rate, []
        vars(model).pop("_optimizer", None)  # A new one takes up the new rate.
        for rows in np.array_split(generator.permutation(len(targets)), len(targets) // CHUNK + 1):
            _learn(model, played.features[rows], targets[rows])
            snapshots.append([each.copy() for each in (*model.coefs_, *model.intercepts_)])
        print(f"Pass {number + 1} of {len(PASSES)}: loss {model.loss_:.4f}", file=sys.stderr)
    weights, outputs, biases, bias = (
        np.mean(each, axis=0, dtype=float) for each in zip(*snapshots, strict=True)
    )
    return {"weights": weights, "biases": biases, "outputs": outputs[:, 0], "output_bias": bias[0]}


def save(network: dict[str, NDArray[np.float64]]) -> None:
    rounded = {name: np.round(each, DIGITS).tolist() for name, each in network.items()}
    NETWORK_FILE.write_text(json.dumps(rounded).replace("], ", "],\n") + "\n", encoding="utf-8")


def train_value() -> None:
    save(fit(play_lessons(LESSONS)))


if __name__ == "__main__":
    train_value()
