"""Templates, drawn as text: `C` is the caster, and digits give the order of the squares."""

from typing import Annotated

from pydantic import PlainValidator

from pitchlab.sim.board.record.packed import MAX_TEMPLATE_SQUARES
from pitchlab.sim.rulebook.basics.errors import MistakeError, quoted
from pitchlab.sim.rulebook.basics.values import Shape

Layout = tuple[tuple[int, int, int], ...]  # (rank, columns, rows), nearest first.


def _read_drawing(text: object) -> Layout:
    if not isinstance(text, str):
        raise MistakeError("a template is a drawing. Start it with `|`, and indent its lines.")
    cells = {
        (column, row): mark
        for row, line in enumerate(text.upper().split())
        for column, mark in enumerate(line)
    }
    for mark in cells.values():
        if mark not in ".C123456789":
            raise MistakeError(f"{quoted(mark)} is not part of a template. Use C, 1-9 and dots.")
    casters = [cell for cell, mark in cells.items() if mark == "C"]
    if len(casters) != 1:
        raise MistakeError("a template needs exactly one C, for the caster.")
    x, y = casters[0]
    squares = [(int(m), column - x, row - y) for (column, row), m in cells.items() if m.isdigit()]
    if not 1 <= len(squares) <= MAX_TEMPLATE_SQUARES:
        raise MistakeError(f"a template covers from 1 to {MAX_TEMPLATE_SQUARES} squares.")
    return tuple(sorted(squares))


class Drawings(Shape):
    straight: Annotated[Layout, PlainValidator(_read_drawing)]
    diagonal: Annotated[Layout, PlainValidator(_read_drawing)] | None = None

    def layouts(self) -> list[Layout]:
        """Every distinct way to turn or flip the drawings."""
        found: dict[Layout, None] = {}
        for layout in filter(None, (self.straight, self.diagonal)):
            for _quarter in range(4):
                found[tuple(sorted(layout))] = None
                found[tuple(sorted((rank, x, -y) for rank, x, y in layout))] = None
                layout = tuple((rank, -y, x) for rank, x, y in layout)
        return list(found)
