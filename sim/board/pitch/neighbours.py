"""The eight squares round one, as a bit mask, so that they can be counted with no branch."""

import numpy as np

from pitchlab.sim.board.pitch.area import Area
from pitchlab.sim.board.pitch.geometry import (
    COMPASS,
    SQUARES,
    column_of,
    on_pitch,
    row_of,
    square_at,
)
from pitchlab.sim.jit.bits import lowest_bit
from pitchlab.sim.jit.decorators import jitable

_SIDE = 3
_THREE = 0b111
_PATCH_SHIFT = 2  # A patch gives each of its rows four bits.
CORNERS_OF_PATCH = 0b0101_0000_0101
_MIDDLE_OF_PATCH = 1 << (1 << _PATCH_SHIFT) + 1


@jitable
def patch_around(area: Area, square: int) -> int:
    """A mask of the square's neighbours that are in the area. `first_in_patch` reads it."""
    row, shift = row_of(square), column_of(square) - 1
    patch = area.rows[row - 1] >> shift & _THREE
    patch |= (area.rows[row] >> shift & _THREE) << (1 << _PATCH_SHIFT)
    patch |= (area.rows[row + 1] >> shift & _THREE) << (2 << _PATCH_SHIFT)
    return patch & ~_MIDDLE_OF_PATCH


@jitable
def first_in_patch(patch: int, square: int) -> int:
    bit = lowest_bit(patch)
    return square + square_at((bit & _THREE >> 1) - 1, (bit >> _PATCH_SHIFT) - 1)


@jitable
def patch_where(counts: list[int], square: int, wanted: int) -> int:
    """A patch of the neighbours that have this count."""
    patch = 0
    for row in range(_SIDE):
        for column in range(_SIDE):
            is_wanted = counts[square + square_at(column - 1, row - 1)] == wanted
            patch |= int(is_wanted) << (row << _PATCH_SHIFT) + column
    return patch


def _patch_within(reach: int, columns: int, rows: int) -> int:
    places = [(row, column) for row in range(_SIDE) for column in range(_SIDE)]
    near = [(r, c) for r, c in places if max(abs(r - 1 - rows), abs(c - 1 - columns)) <= reach]
    return sum(1 << (row << _PATCH_SHIFT) + column for row, column in near)


_OFFSETS = range(-_SIDE, _SIDE + 1)
_PATCHES_WITHIN = np.array(
    [[[_patch_within(reach, c, r) for c in _OFFSETS] for r in _OFFSETS] for reach in (0, 1)]
)


@jitable
def patch_within(square: int, reach: int, other: int) -> int:
    """A patch of the square's neighbours that are within 0 or 1 of another square."""
    columns = min(max(column_of(other) - column_of(square), -_SIDE), _SIDE)
    rows = min(max(row_of(other) - row_of(square), -_SIDE), _SIDE)
    return int(_PATCHES_WITHIN[reach, rows + _SIDE, columns + _SIDE])


_ON_PITCH = np.array(
    [
        sum(patch_within(square, 0, square + step) for step in COMPASS if on_pitch(square + step))
        for square in range(SQUARES)
    ]
)


@jitable
def patch_on_pitch(square: int) -> int:
    return int(_ON_PITCH[square])
