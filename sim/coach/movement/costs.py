"""Odds as small whole numbers that add along a path, and the passes over a pitchful of them.

These are the engine's hottest loops. Compiled, each works on sixteen squares at once. Plain Python
would crawl through them, so each has a twin in NumPy, and a test holds the two engines together.
"""

import math

import numpy as np
from numpy.typing import NDArray

from pitchlab.sim.board.game import IMPOSSIBLE
from pitchlab.sim.board.pitch.geometry import ROWS, SQUARES, STRIDE, on_pitch
from pitchlab.sim.board.record.notes import Costs, Routes
from pitchlab.sim.coach.odds import chance, twice
from pitchlab.sim.jit.decorators import compiled_as, jitable

COST_SCALE = 256  # The cost of odds of 1 in e.
HOPELESS_COST = 4 * COST_SCALE  # Under 2%.
CLOSED = 4 * HOPELESS_COST  # Several of these still fit in sixteen bits.

_ODDS = np.exp(-np.arange(HOPELESS_COST) / COST_SCALE)
_OFF_PITCH = np.array([0 if on_pitch(s) else CLOSED for s in range(SQUARES)], dtype=np.int16)


@jitable
def cost_of(odds: float) -> int:
    return int(0.5 - COST_SCALE * math.log(odds)) if odds > _ODDS[HOPELESS_COST - 1] else CLOSED


_D6_COSTS = np.array(
    [[cost_of(chance(t)), cost_of(twice(chance(t)))] for t in range(IMPOSSIBLE + 1)]
)


@jitable
def d6_cost(target: int, rerolled: bool) -> int:
    return int(_D6_COSTS[target, int(rerolled)])


@jitable
def odds_of(cost: int) -> float:
    return float(_ODDS[cost]) if cost < HOPELESS_COST else 0.0


@compiled_as(lambda cost: np.int16(cost))
def _narrow(cost: int) -> int:
    """Tell the compiler that sixteen bits will do."""
    return cost


def _array(costs: Costs) -> NDArray[np.int64]:
    return np.array(costs.squares)


def _store(costs: Costs, values: NDArray[np.int64]) -> None:
    vars(costs)["squares"] = values.tolist()


def _compiled_lay_out(routes: Routes, zones: list[int], dodges: tuple[int, int, int, int]) -> None:
    none, one, two, more = dodges
    for square in range(SQUARES):
        routes.walk_from.squares[square] = zones[square]
    for square in range(SQUARES):
        marks = routes.walk_from.squares[square]
        cost = max(_narrow(one * (marks > 0)), _narrow(two * (marks > 1)))
        routes.dodge_into.squares[square] = max(_narrow(none), cost, _narrow(more * (marks > 2)))
        routes.walk_from.squares[square] = CLOSED * (marks > 0)
    for square in range(SQUARES):
        routes.closed.squares[square] = _OFF_PITCH[square]
    for square in range(SQUARES):
        routes.dodge_from.squares[square], routes.layers[0].squares[square] = 0, CLOSED
        routes.walked.squares[square] = routes.dodged.squares[square] = CLOSED


@compiled_as(_compiled_lay_out)
def lay_out(routes: Routes, zones: list[int], dodges: tuple[int, int, int, int]) -> None:
    """An empty pitch with these tackle zones. `dodges` costs one into 0, 1, 2 or more of them."""
    marks = np.minimum(zones, len(dodges) - 1)
    _store(routes.dodge_into, np.array(dodges)[marks])
    _store(routes.walk_from, np.where(marks == 0, 0, CLOSED))
    _store(routes.closed, _OFF_PITCH.astype(np.int64))
    _store(routes.dodge_from, np.zeros_like(marks))
    _store(routes.layers[0], np.full_like(marks, CLOSED))


@jitable
def _least_in_row(costs: Costs, added: Costs, square: int) -> int:
    here, more = costs.squares, added.squares
    left = _narrow(here[square - 1] + more[square - 1])
    right = _narrow(here[square + 1] + more[square + 1])
    return min(left, _narrow(here[square] + more[square]), right)


@jitable
def _least_in_column(costs: Costs, square: int) -> int:
    here = costs.squares
    return min(here[square - STRIDE], here[square], here[square + STRIDE])


def _compiled_take_step(routes: Routes, step: int, row: int) -> None:
    before, after, rush = routes.layers[step - 1], routes.layers[step], routes.rushes[step]
    for square in range(SQUARES):
        after.squares[square] = CLOSED
    for square in range(max(1, row - step + 1) * STRIDE, min(ROWS - 1, row + step) * STRIDE):
        routes.walked.squares[square] = _least_in_row(before, routes.walk_from, square)
        routes.dodged.squares[square] = _least_in_row(before, routes.dodge_from, square)
    for square in range(max(1, row - step) * STRIDE, min(ROWS - 1, row + step + 1) * STRIDE):
        dodged = _least_in_column(routes.dodged, square) + routes.dodge_into.squares[square]
        least = min(_least_in_column(routes.walked, square), _narrow(dodged))
        arrived = _narrow(least + routes.closed.squares[square] + rush)
        after.squares[square] = min(before.squares[square], arrived)


def _least_around(costs: NDArray[np.int64]) -> NDArray[np.int64]:
    for offset in (1, STRIDE):
        costs = np.minimum.reduce([np.roll(costs, offset), costs, np.roll(costs, -offset)])
    return costs


@compiled_as(_compiled_take_step)
def take_step(routes: Routes, step: int, row: int) -> None:
    """Fill in a layer from the one before: each square is reached from its cheapest neighbour.

    He starts in `row`, so the compiled twin skips the rows that he cannot have got to.
    """
    before = _array(routes.layers[step - 1])
    walked = _least_around(before + _array(routes.walk_from))
    dodged = _least_around(before + _array(routes.dodge_from)) + _array(routes.dodge_into)
    arrived = np.minimum(walked, dodged) + _array(routes.closed) + routes.rushes[step]
    _store(routes.layers[step], np.minimum(before, arrived))
