"""Which of a file's cells were read. Any other is refused, or listed in a note as not read."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from pitchlab.sim.rulebook.basics.errors import quoted
from pitchlab.sim.rulebook.files.sheets.cells import Cell, Row, Sheet, letters

MAX_LISTED = 12
_LONGEST_SHOWN = 30
# These would change a match.
MAY_MATTER = re.compile(
    r"cheer ?leader|assistant|\basst|\bac\b|injur|niggl|\bmng\b|miss(es)? next|inducement|bribe"
    r"|\bstatus|wizard|star player|kegs?\b|babes|chef",
    re.IGNORECASE,
)


@dataclass
class CellUsage:
    _taken: set[Cell] = field(default_factory=set)
    _excused: set[Cell] = field(default_factory=set)
    _statements: dict[Cell, Row] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)  # On what was read, where it is not plain.

    def mark_read(self, *cells: Cell) -> None:
        self._taken.update(cells)

    def excuse(self, *cells: Cell) -> None:
        """Mark cells that are known not to matter, whatever they look like."""
        self._excused.update(cells)

    def split(self, cell: Cell, statements: Row) -> None:
        """Track each statement in a cell on its own."""
        self._statements[cell] = statements

    def was_read(self, cell: Cell) -> bool:
        return cell in self._taken

    def unread(self, row: Iterable[Cell]) -> Row:
        whole = (cell for cell in row if not cell.is_copy and cell not in self._taken)
        statements = (
            statement for cell in whole for statement in self._statements.get(cell, [cell])
        )
        return [each for each in statements if each not in self._taken and not each.is_blank]

    def unexplained(self, row: Iterable[Cell]) -> Row:
        """The cells that are neither read nor excused."""
        return [cell for cell in self.unread(row) if cell not in self._excused]


def _shown(cell: Cell) -> str:
    text = " ".join(cell.text.split())
    return quoted(text if len(text) <= _LONGEST_SHOWN else f"{text[:_LONGEST_SHOWN]}...")


def _runs(cells: Row) -> Iterator[Row]:
    """A label stays with what follows it, up to the next label."""
    run: Row = []
    for cell in cells:
        is_label = cell.text[0].isalpha() and (len(run) > 1 or MAY_MATTER.search(cell.text))
        if run and is_label:
            yield run
            run = []
        run.append(cell)
    if run:
        yield run


def unread_in(sheet: Sheet, heads: Row, lines: Iterable[int], usage: CellUsage) -> list[str]:
    """The columns of a table of which no line was read, and then the other cells."""
    numbers = set(lines)
    cells = [cell for row in sheet.rows if row[0].row in numbers for cell in row]
    read = {cell.column for cell in cells if usage.was_read(cell)}
    whole = {cell.column for cell in usage.unread(cells)} - read
    found = [f"column {letters(h.column)} {_shown(h)}" for h in heads if h.column in whole]
    whole &= {head.column for head in heads}
    for row in sheet.rows:
        left = [c for c in usage.unread(row) if c.row not in numbers or c.column not in whole]
        for first, *rest in _runs([cell for cell in left if cell not in heads]):
            end = f":{rest[-1].name}" if rest and rest[-1].name != first.name else ""
            found.append(f"{first.name}{end} {_shown(first)}")
    return found


def listed(items: Sequence[str]) -> str:
    more = [f"and {len(items) - MAX_LISTED} more"] if len(items) > MAX_LISTED else []
    return ", ".join([*items[:MAX_LISTED], *more])
