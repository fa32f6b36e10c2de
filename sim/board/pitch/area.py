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
from pitchlab.sim.jit.decorators import jitable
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
