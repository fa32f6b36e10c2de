"""Odds as small whole numbers that add along a path, and the passes over a pitchful of them.

These are the engine's hottest loops. Compiled, each works on sixteen squares at once. Plain Python
would crawl through them, so each has a twin in NumPy, and a test holds the two engines together.
"""

import math

import numpy as np
from numpy.typing import NDArray

from sim.board.geometry import SQUARES, STRIDE, on_pitch
from sim.board.notes import Costs, Routes
from sim.machine.jit import compiled_as, jitable

COST_SCALE = 256  # The cost of odds of 1 in e.
HOPELESS_COST = 4 * COST_SCALE  # Under 2%.
CLOSED = 4 * HOPELESS_COST  # Several of these still fit in sixteen bits.

_ODDS = np.exp(-np.arange(HOPELESS_COST) / COST_SCALE)
_FIRST, _END = STRIDE, SQUARES - STRIDE
_OFF_PITCH = np.array([0 if on_pitch(s) else CLOSED for s in range(SQUARES)], dtype=np.int16)


@jitable
def cost_of(odds: float) -> int:
    return int(0.5 - COST_SCALE * math.log(odds)) if odds > _ODDS[-1] else CLOSED


@jitable
def odds_of(cost: int) -> float:
    return float(_ODDS[cost]) if cost < HOPELESS_COST else 0.0


def _array(costs: Costs) -> NDArray[np.int64]:
    return np.array(costs.squares)


def _store(costs: Costs, values: NDArray[np.int64]) -> None:
    vars(costs)["squares"] = values.tolist()


def _compiled_lay_out(routes: Routes, zones: list[int], dodges: tuple[int, int, int, int]) -> None:
    for square in range(SQUARES):
        marks = zones[square]
        few, many = dodges[0] if marks == 0 else dodges[1], dodges[2] if marks == 2 else dodges[3]
        routes.dodge_into.squares[square] = few if marks < 2 else many
        routes.walk_from.squares[square] = 0 if marks == 0 else CLOSED
    for square in range(SQUARES):
        routes.closed.squares[square] = _OFF_PITCH[square]
    for square in range(SQUARES):
        routes.dodge_from.squares[square], routes.layers[0].squares[square] = 0, CLOSED
    for square in range(STRIDE):
        routes.walked.squares[square] = routes.walked.squares[_END + square] = CLOSED
        routes.dodged.squares[square] = routes.dodged.squares[_END + square] = CLOSED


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
def _least_in_row(costs: Costs, added: Costs, square: int) -> np.int16:
    here, more = costs.squares, added.squares
    left = np.int16(here[square - 1] + more[square - 1])
    right = np.int16(here[square + 1] + more[square + 1])
    return min(left, np.int16(here[square] + more[square]), right)


@jitable
def _least_in_column(costs: Costs, square: int) -> int:
    here = costs.squares
    return min(here[square - STRIDE], here[square], here[square + STRIDE])


def _compiled_take_step(routes: Routes, step: int) -> None:
    before, after, rush = routes.layers[step - 1], routes.layers[step], routes.rushes[step]
    for square in range(STRIDE):
        after.squares[square] = after.squares[_END + square] = CLOSED
    for square in range(_FIRST, _END):
        routes.walked.squares[square] = _least_in_row(before, routes.walk_from, square)
        routes.dodged.squares[square] = _least_in_row(before, routes.dodge_from, square)
    for square in range(_FIRST, _END):
        dodged = _least_in_column(routes.dodged, square) + routes.dodge_into.squares[square]
        least = min(_least_in_column(routes.walked, square), np.int16(dodged))
        arrived = np.int16(least + routes.closed.squares[square] + rush)
        after.squares[square] = min(before.squares[square], arrived)


def _least_around(costs: NDArray[np.int64]) -> NDArray[np.int64]:
    for offset in (1, STRIDE):
        costs = np.minimum.reduce([np.roll(costs, offset), costs, np.roll(costs, -offset)])
    return costs


@compiled_as(_compiled_take_step)
def take_step(routes: Routes, step: int) -> None:
    """Fill in a layer from the one before: each square is reached from its cheapest neighbour."""
    before = _array(routes.layers[step - 1])
    walked = _least_around(before + _array(routes.walk_from))
    dodged = _least_around(before + _array(routes.dodge_from)) + _array(routes.dodge_into)
    arrived = np.minimum(walked, dodged) + _array(routes.closed) + routes.rushes[step]
    _store(routes.layers[step], np.minimum(before, arrived))
