"""A sheet with a header, read line by line."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from pitchlab.sim.rulebook.basics.errors import InputError, quoted
from pitchlab.sim.rulebook.files.sheets import headers
from pitchlab.sim.rulebook.files.sheets.cell_usage import CellUsage
from pitchlab.sim.rulebook.files.sheets.cell_values import edition_in, read_amount
from pitchlab.sim.rulebook.files.sheets.cells import Cell, Row, Sheet, letters
from pitchlab.sim.rulebook.files.sheets.headers import Header
from pitchlab.sim.rulebook.files.sheets.headings import (
    HEADINGS,
    Kind,
    heading,
    is_in_thousands,
    is_note,
)

_COMMENT = re.compile(r"#( (?!of )\D|$)|//|```")
_REMARK = re.compile(r"(notes?|source) ?:|(grand |sub-?)?(totals?|sum) ?:?$", re.IGNORECASE)
_IN_THOUSANDS = re.compile(r"\bin (k|thousands|'?000s|1,?000s)\b", re.IGNORECASE)
_SUBJECTS = {Kind.TEAM: "position", Kind.PRICE_LIST: "rule", Kind.DICE_TABLE: "result"}
_MAX_WORDS_IN_NAME = 5
_UNIT = re.compile(r"-*|[(\[].*[)\]]|gp|k|\W")


def is_comment(row: Row) -> bool:
    return bool(_COMMENT.match(row[0].text))


def _are_units(row: Row) -> bool:
    is_lone = len(row) == 1 and (row[0].column == 1 or bool(re.search(r"[1-9]", row[0].text)))
    return not is_lone and all(_UNIT.fullmatch(c.text) and not c.is_uncomputed for c in row)


@dataclass(frozen=True)
class Table:
    sheet: Sheet
    header: Header
    file_name: str
    usage: CellUsage

    def __post_init__(self) -> None:
        """A misspelt heading would leave its column unread."""
        headings, columns = HEADINGS[self.header.kind], self.header.columns
        open_keys = headings.keys() - (columns.keys() - {"skills"}) - {"name", "shirt"}
        missing = [word for key in open_keys for word in headings[key]]
        headers.refuse_misspelt(self.header.row, missing, self.header.known)

    @cached_property
    def above(self) -> list[Row]:
        """The rows above the header, without the upper halves of headings that are merged down."""
        merged = {(head.column, head.text) for head in self.header.row if head.is_copy}
        rows = self.sheet.rows[: self.sheet.rows.index(self.header.row)]
        self.usage.mark_read(*(c for row in rows for c in row if (c.column, c.text) in merged))
        rows = [[cell for cell in row if (cell.column, cell.text) not in merged] for row in rows]
        return [row for row in rows if row]

    @cached_property
    def heads(self) -> Row:
        """The header's cells. A team's reader removes those that only stand beside it."""
        return list(self.header.row)

    @cached_property
    def line_numbers(self) -> set[int]:
        """The numbers of the table's rows. A team's reader removes those that hold no player."""
        return {row[0].row for row in self.below}

    @property
    def unknown_heads(self) -> Row:
        known = self.header.known
        return [head for head in self.heads if head not in known]

    @property
    def last_column(self) -> int:
        return self.heads[-1].column + self.heads[-1].width - 1

    @cached_property
    def last_joined(self) -> int:
        """The last column before one with no heading sets others apart."""
        last = self.head(_SUBJECTS[self.header.kind]).column
        for head in self.heads:
            if head.column <= last + 1:
                last = max(last, head.column + head.width - 1)
        return last

    def head_over(self, cell: Cell) -> Cell | None:
        return next((h for h in self.heads if 0 <= cell.column - h.column < h.width), None)

    def column(self, head: Cell) -> Row:
        """The filled cells under that heading."""
        cells = (cell for row in self.below for cell in row if cell.column == head.column)
        return [c for c in cells if c.row in self.line_numbers and not c.is_blank]

    @property
    def titles(self) -> list[str]:
        """The texts that could say what the table is, the most telling first."""
        above = [cell.text for row in self.above for cell in row]
        return [*above, self.sheet.name, self.file_name]

    def error(self, message: str) -> InputError:
        return InputError(f"{self.header.row[0].row_place}: {message}")

    def has(self, key: str) -> bool:
        return key in self.header.columns

    def heads_of(self, key: str) -> Row:
        return self.header.columns.get(key, [])

    def head(self, key: str) -> Cell:
        return self.header.columns[key][0]

    def refuse_duplicates(self, *keys: str, alike: bool = False) -> None:
        """Refuse two columns for one thing. With `alike`, only if their headings are the same."""
        for first, second, *_ in (heads for heads in map(self.heads_of, keys) if len(heads) > 1):
            if not alike or heading(first.text) == heading(second.text):
                raise second.error(
                    f"{quoted(second.text)} heads the same thing as {quoted(first.text)} in column "
                    f"{letters(first.column)}. Rename the one that is not to be read."
                )

    def _is_second_header(self, row: Row, later: list[Row]) -> bool:
        if [heading(c.text) for c in row] == [heading(c.text) for c in self.header.row]:
            self.usage.mark_read(*row)
            return True  # As at the top of a printed page.
        header = headers.as_later_header([cell for cell in row if cell.column <= self.last_column])
        is_staff = header and self.header.kind == Kind.TEAM and headers.heads_staff(header, later)
        if header and not is_staff and not self.is_remark(row):
            raise row[0].error("a second table starts here. Give it a sheet or a file of its own.")
        return False

    def is_remark(self, row: Row) -> bool:
        """A comment, a total, a footnote, or the units under a header. A line may have a note."""
        first, subject = row[0], self.line(row).peek(_SUBJECTS[self.header.kind])
        if _are_units(row) or (len(row) == 1 and first.text.startswith("*")):
            return True
        if subject and _REMARK.match(subject.text):
            return True
        if not (is_comment(row) or _REMARK.match(first.text)):
            return False
        head = self.head_over(first)
        is_aside = head is None or head in self.unknown_heads or head in self.heads_of("name")
        is_name = (
            subject and subject.text[0].isalpha() and subject.text.count(" ") < _MAX_WORDS_IN_NAME
        )
        is_struck_out = is_comment(row) and not (head and is_note(head))
        return is_struck_out or not (is_aside and is_name)

    @cached_property
    def below(self) -> list[Row]:
        """The rows under the header, without remarks and totals."""
        rows = self.sheet.rows[self.sheet.rows.index(self.header.row) + 1 :]
        rows = [r for n, r in enumerate(rows) if not self._is_second_header(r, rows[n + 1 : n + 2])]
        return [row for row in rows if not self.is_remark(row)]

    def line(self, row: Row) -> "Line":
        return Line(self, {cell.column: cell for cell in row})

    def lines(self, *keys: str) -> list["Line"]:
        """With keys, only the lines that have something of their own in one of those columns."""
        heads = [head for key in keys for head in self.heads_of(key)]
        lines = [self.line(row) for row in self.below if row[0].row in self.line_numbers]
        return [x for x in lines if not keys or any(not cell.is_copy for cell in x.under(heads))]

    @cached_property
    def _thousands(self) -> Row:
        """The units under a heading, and titles such as `Prices in thousands`."""
        after = self.sheet.rows[self.sheet.rows.index(self.header.row) + 1 :][:1]
        units = [cell for row in after if _are_units(row) for cell in row if is_in_thousands(cell)]
        return units + [c for row in self.above for c in row if _IN_THOUSANDS.search(c.text)]

    def is_in_thousands(self, head: Cell) -> bool:
        said = [c for c in self._thousands if c.column == head.column or c.row < head.row]
        self.usage.mark_read(*said)
        return bool(said) or is_in_thousands(head)

    def take_title(self, text: str) -> None:
        self.usage.mark_read(*(cell for row in self.above for cell in row if cell.text == text))

    def named_edition(self) -> Cell | None:
        """The edition in a title, such as `BB2020 prices`."""
        for title in self.titles:
            if edition := edition_in(title):
                self.take_title(title)
                return self.header.row[0].with_text(edition)
        return None


@dataclass(frozen=True)
class Line:
    table: Table
    cells: dict[int, Cell]  # By column.

    @property
    def first(self) -> Cell:
        return next(iter(self.cells.values()))

    def under(self, heads: Iterable[Cell]) -> Row:
        columns = (head.column + n for head in heads for n in range(head.width))
        return [self.cells[column] for column in columns if column in self.cells]

    def peek(self, key: str) -> Cell | None:
        """The cell in that column, without marking it as read."""
        return next(iter(self.under(self.table.heads_of(key)[:1])), None)

    def read(self, heads: Iterable[Cell]) -> Row:
        cells = self.under(heads)
        self.table.usage.mark_read(*cells)
        return [cell for cell in cells if not cell.checked().is_blank]

    def get(self, key: str) -> Cell | None:
        cell = self.need(key) if self.peek(key) else None
        return None if cell is None or cell.is_blank else cell

    def need(self, key: str) -> Cell:
        if cell := self.peek(key):
            self.table.usage.mark_read(cell)
            return cell.checked()
        head = self.table.head(key)
        empty = head._replace(row=self.first.row)
        advice = "Fill it in, or delete the row"
        raise empty.error(f"this row has nothing under {quoted(head.text)}. {advice}.")

    def _is_split(self, cell: Cell, after: Cell) -> bool:
        head = self.table.head_over(after)
        if cell.text.isdecimal() and len(cell.text) <= 3 and after.text.isdecimal():
            return head is None or after.text == "000" or (is_note(head) and len(after.text) == 3)
        return bool(re.match(r"000\b", after.text))

    def gold(self, key: str) -> Cell | None:
        if (cell := self.get(key)) is None:
            return None
        if (after := self.cells.get(cell.column + 1)) and self._is_split(cell, after):
            advice = "Write it like 50k, or put quotes round it"
            raise cell.error(f"a comma has split {cell.text},{after.text} in two. {advice}.")
        return read_amount(cell, self.table.is_in_thousands(self.table.head(key)))
