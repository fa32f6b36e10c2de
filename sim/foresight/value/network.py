"""From features to an expected score. It has no exponential, so every machine gives the same."""

import numpy as np

from pitchlab.sim.board.record.features import FEATURES, HIDDEN_UNITS, Network
from pitchlab.sim.board.record.foresight import Workings
from pitchlab.sim.jit.decorators import compiled_as, jitable

_SQUARINGS = 8
_FURTHEST_EDGE = 20.0


def _compiled_hidden_layer(network: Network, workings: Workings) -> None:
    for unit in range(HIDDEN_UNITS):
        workings.hidden[unit] = network.biases[unit]
    for feature in range(FEATURES):
        size, row = workings.features[feature], feature * HIDDEN_UNITS
        if size != 0.0:
            for unit in range(HIDDEN_UNITS):
                workings.hidden[unit] += size * network.weights[row + unit]


@compiled_as(_compiled_hidden_layer)
def _hidden_layer(network: Network, workings: Workings) -> None:
    """A running sum adds in the same order as the compiled loop, and so rounds alike."""
    terms = np.reshape(network.weights, (FEATURES, -1)) * np.reshape(workings.features, (-1, 1))
    vars(workings)["hidden"] = np.vstack([network.biases, terms]).cumsum(axis=0)[-1].tolist()


@jitable
def _logistic(edge: float) -> float:
    small = min(max(edge, -_FURTHEST_EDGE), _FURTHEST_EDGE) / (1 << _SQUARINGS)
    odds = 1.0 + small + small * small / 2
    for _ in range(_SQUARINGS):
        odds *= odds
    return odds / (1.0 + odds)


@jitable
def expected_score(network: Network, workings: Workings) -> float:
    """The moving team's, from the features that the workings hold."""
    _hidden_layer(network, workings)
    edge = network.output_bias
    for unit in range(HIDDEN_UNITS):
        edge += max(0.0, workings.hidden[unit]) * network.outputs[unit]
    return _logistic(edge)


@jitable
def rough_score(network: Network, workings: Workings) -> float:
    """For a scene of a few players, which is like no position that the network has learned from.

    Only its differences mean anything: each feature counts as it does in an average position.
    """
    score = 0.5
    for feature in range(FEATURES):
        score += workings.features[feature] * network.slopes[feature]
    return score
