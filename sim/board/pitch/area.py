"""Sets of squares, held as one bit mask for each row, so that a flood fill moves a row at once."""

from typing import Annotated

from pitchlab.sim.board.pitch.geometry import (
    LENGTH,
    NOWHERE,
    ROWS,
    WIDTH,
    column_of,
    row_of,
    square_at,
)
from pitchlab.sim.jit.bits import has_bit, lowest_bit
from pitchlab.sim.jit.decorators import compiled_as, jitable
from pitchlab.sim.jit.lanes import grow_rows
from pitchlab.sim.jit.records import Record

WHOLE_ROW = ((1 << LENGTH) - 1) << 1


class Area(Record):
    rows: Annotated[list[int], ROWS]


@jitable
def contains(area: Area, square: int) -> bool:
    return has_bit(area.rows[row_of(square)], column_of(square))


@jitable
def touches_column(area: Area, column: int) -> bool:
    bits = 0
    for row in range(ROWS):
        bits |= area.rows[row]
    return has_bit(bits, column)


@jitable
def include(area: Area, square: int) -> None:
    area.rows[row_of(square)] |= 1 << column_of(square)


@jitable
def exclude(area: Area, square: int) -> None:
    area.rows[row_of(square)] &= ~(1 << column_of(square))


@jitable
def clear(area: Area) -> None:
    for row in range(ROWS):
        area.rows[row] = 0


@jitable
def widened(bits: int) -> int:
    """A row's squares and those on either side of them."""
    return (bits | bits << 1 | bits >> 1) & WHOLE_ROW


@jitable
def spread(source: Area, result: Area) -> None:
    """Set `result` to the squares of `source` and all their neighbours."""
    for row in range(1, WIDTH + 1):
        result.rows[row] = widened(source.rows[row - 1] | source.rows[row] | source.rows[row + 1])


def _compiled_grow(before: Area, stops: Area, free: Area, after: Area) -> None:
    grow_rows(before.rows, stops.rows, free.rows, after.rows)


@compiled_as(_compiled_grow)
def grow(before: Area, stops: Area, free: Area, after: Area) -> None:
    """Set `after` to `before`, and the free squares that are a step from it but not from a stop."""
    leaving = [row & ~stopped for row, stopped in zip(before.rows, stops.rows, strict=True)]
    for row in range(1, WIDTH + 1):
        near = widened(leaving[row - 1] | leaving[row] | leaving[row + 1])
        after.rows[row] = before.rows[row] | near & free.rows[row]


@jitable
def next_in(area: Area, square: int) -> int:
    """The area's next square after this one. Start from NOWHERE; it ends with NOWHERE."""
    row = row_of(square)
    bits = area.rows[row] & (-2 << column_of(square))
    while bits == 0:
        row += 1
        if row > WIDTH:
            return NOWHERE
        bits = area.rows[row]
    return square_at(lowest_bit(bits), row)
