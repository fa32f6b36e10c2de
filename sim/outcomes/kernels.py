"""Vectorised kernels: millions of casting, injury and weather outcomes at a time.

Strikes and tables have no branches, and take all the dice of an outcome from one hash, so that the
compiler can work on several outcomes at once. A walk down a tree is slower, and fits any scene.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pitchlab.sim.board.game import D6
from pitchlab.sim.jit.bits import GOLDEN_GAMMA, split_mix
from pitchlab.sim.jit.decorators import entry_point, jitable

Outcomes = NDArray[np.uint8]

NEVER = 99
# A strike's outcome counts the steps of harm done: none, then knocked down with the armour
# holding, stunned, knocked out, casualty. A failed cast adds FAILED, and the harm is the caster's.
FAILED = 5

FRACTIONS = 1 << 62  # A tree's probabilities are in so many parts.

_ROLLS_IN_WALK = 128
_LOW_HALF = 0xFFFFFFFF
_HALF_BITS = 32


class Harm(NamedTuple):
    """The natural totals that each step of harm needs."""

    hit: int = NEVER
    armour: int = NEVER
    knock_out: int = NEVER
    casualty: int = NEVER


class Strike(NamedTuple):
    cast: int
    hit_dice: int  # One D6, or two.
    target: Harm
    caster: Harm


class Tree(NamedTuple):
    """Each node is a roll, with a way for each of its totals. A leaf is numbered from -1 down."""

    root: int
    first_ways: NDArray[np.int64]  # By node, as is the next.
    rows: NDArray[np.int64]  # The row in which its total is kept.
    bounds: NDArray[np.int64]  # By way, as are the next two: the odds of it or an earlier one.
    totals: NDArray[np.int64]
    onward: NDArray[np.int64]


@jitable
def _hash(seed: int, index: int) -> tuple[int, int]:
    """Two independent fractions, of 32 bits each."""
    bits = split_mix(np.uint64(seed) + np.uint64(index + 1) * np.uint64(GOLDEN_GAMMA))
    return int(np.int64(bits >> np.uint64(_HALF_BITS))), int(np.int64(bits & np.uint64(_LOW_HALF)))


@jitable
def _next_die(fraction: int, sides: int) -> tuple[int, int]:
    """A die from the front of a fraction, and the fraction that is left."""
    scaled = (fraction & _LOW_HALF) * sides
    return 1 + (scaled >> _HALF_BITS), scaled


@jitable
def _next_pair(fraction: int) -> tuple[int, int]:
    first, fraction = _next_die(fraction, D6)
    second, fraction = _next_die(fraction, D6)
    return first + second, fraction


@jitable
def _reaches(total: int, needs: int) -> int:
    """The totals are compared as bytes, so that many fit in one vector."""
    return int(np.int8(total) >= np.int8(needs))


@jitable
def _steps_of_harm(harm: Harm, hit: int, armour: int, injury: int) -> int:
    severity = 1 + _reaches(injury, harm.knock_out) + _reaches(injury, harm.casualty)
    return _reaches(hit, harm.hit) * (1 + _reaches(armour, harm.armour) * severity)


@entry_point
def _strikes(strike: Strike, seed: int, first: int, outcomes: Outcomes) -> None:
    for index in range(len(outcomes)):
        aiming, harming = _hash(seed, first + index)
        cast, aiming = _next_die(aiming, D6)
        hit, aiming = _next_die(aiming, D6)
        second_hit_die, aiming = _next_die(aiming, D6)
        hit += second_hit_die * (strike.hit_dice - 1)
        armour, harming = _next_pair(harming)
        injury, harming = _next_pair(harming)
        on_target = _steps_of_harm(strike.target, hit, armour, injury)
        on_caster = FAILED + _steps_of_harm(strike.caster, hit, armour, injury)
        outcomes[index] = on_target if _reaches(cast, strike.cast) else on_caster


@entry_point
def _table_rolls(by_way: Outcomes, seed: int, first: int, outcomes: Outcomes) -> None:
    for index in range(len(outcomes)):
        way, _ = _next_die(_hash(seed, first + index)[0], len(by_way))
        outcomes[index] = by_way[way - 1]


@entry_point
def _walks(
    tree: Tree, seed: int, first: int, leaves: NDArray[np.int32], totals: NDArray[np.int8]
) -> None:
    _, first_ways, rows, bounds, own_totals, onward = tree
    for index in range(len(leaves)):
        node, die = tree.root, (first + index) * _ROLLS_IN_WALK
        while node >= 0:
            high, low = _hash(seed, die)
            fraction, way = high << _HALF_BITS - 2 | low >> 2, first_ways[node]
            while fraction >= bounds[way]:
                way += 1
            totals[rows[node], index] = own_totals[way]
            node, die = onward[way], die + 1
        leaves[index] = -1 - node


def walk_tree(
    tree: Tree, rows: int, seed: int, numbers: range
) -> tuple[NDArray[np.int32], NDArray[np.int8]]:
    """The leaf that each walk ends on, from 0, and the totals that it rolled on the way."""
    leaves, totals = np.empty(len(numbers), np.int32), np.zeros((rows, len(numbers)), np.int8)
    _walks(tree, seed, numbers.start, leaves, totals)
    return leaves, totals


def _in_bytes(harm: Harm) -> Harm:
    return Harm(*(min(max(needs, 0), NEVER) for needs in harm))


def roll_strikes(strike: Strike, seed: int, numbers: range) -> Outcomes:
    """Cast, hit, armour and injury. For a plain fall, the cast and the hit need 0."""
    outcomes = np.empty(len(numbers), dtype=np.uint8)
    in_bytes = strike._replace(target=_in_bytes(strike.target), caster=_in_bytes(strike.caster))
    _strikes(in_bytes, seed, numbers.start, outcomes)
    return outcomes


def roll_table(by_way: Outcomes, seed: int, numbers: range) -> Outcomes:
    """Rolls on a table, given as its result for each equally likely way that the dice can fall."""
    outcomes = np.empty(len(numbers), dtype=np.uint8)
    _table_rolls(by_way, seed, numbers.start, outcomes)
    return outcomes
