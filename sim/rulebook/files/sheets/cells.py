"""A sheet's cells, and the document that is made of them."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import NamedTuple

from pitchlab.sim.rulebook.basics.documents import FORMAT, Document, KeyPath
from pitchlab.sim.rulebook.basics.errors import InputError, MistakeError, quoted
from pitchlab.sim.rulebook.basics.values import normalise

MAX_ROWS = 10_000
MAX_COLUMNS = 64
LONGEST_CELL = 1000  # Of those that are read. A note may be longer.

_NOTHING = ("", "-", "--", "n/a", "none")
_PLAIN = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff")
)
# 7.0, 7,00 and 8.0E+04, but not 7.000, which is seven thousand.
_WITH_POINT = re.compile(r"-?\d{1,9}[.,]00?|\d([.,]\d{1,9})?E\+\d\d", re.IGNORECASE)
_DATE = re.compile(
    r"\d{1,4}([-/.])\d{1,2}\1\d{1,4}([ T]\d.*)?"  # 10/4/2026 or 2026-04-10
    r"|\d\d?[-/. ]+(?!to\b|or\b|and\b)[^\W\d]{3,9}\.?([-/. ]+\d{2,4})?"  # 04-Oct
    r"|[^\W\d]{3,9}[-/.]\d\d?|[^\W\d]{3,9} \d\d?, \d{4}"  # Oct-04
    r"|\d\d?/\d\d?|\d\d?\.\d\d?\.|[34]\d{4}"  # 4/10, or a count of days since 1900
)


def clean_text(text: str) -> str:
    """Normalise the spaces, dashes and quotes, and write a whole number without its point."""
    if len(text) > LONGEST_CELL:  # It will be refused, or else never read.
        return text[: LONGEST_CELL + 1]
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_PLAIN)
    text = "\n".join(" ".join(line.split()) for line in text.strip().splitlines())
    if _WITH_POINT.fullmatch(text):
        return f"{float(text.replace(',', '.')):.12g}"
    # Both of these make a spreadsheet keep a value as text.
    is_guarded = text.startswith('="') and text.endswith('"')
    return text[2:-1] if is_guarded else text.removeprefix("'")


def letters(column: int) -> str:
    """The name of a column, such as `AB`. Columns count from 1."""
    higher, last = divmod(column - 1, len(ascii_uppercase))
    return (letters(higher) if higher else "") + ascii_uppercase[last]


class Cell(NamedTuple):
    text: str
    source: str  # The file, and the sheet if it is a workbook.
    row: int
    column: int
    is_uncomputed: bool = False  # A formula whose result the file does not hold.
    is_copy: bool = False  # It is merged with the cell above, and has its text.
    width: int = 1  # In columns, of merged cells.

    @property
    def name(self) -> str:
        return f"{letters(self.column)}{self.row}"

    @property
    def row_place(self) -> str:
        return f"{self.source}, row {self.row}"

    @property
    def place(self) -> str:
        return f"{self.row_place}, column {letters(self.column)}"

    @property
    def is_blank(self) -> bool:
        return self.text.lower() in _NOTHING

    def with_text(self, text: object) -> "Cell":
        """The same cell, with its value as a YAML file would have it."""
        return self._replace(text=str(text))

    def error(self, message: str) -> InputError:
        return InputError(f"{self.place}: {message}")

    @contextmanager
    def errors_at(self) -> Iterator[None]:
        try:
            yield
        except MistakeError as error:
            raise self.error(str(error)) from None

    def checked(self) -> "Cell":
        """Return the cell, or refuse it if its value cannot be used."""
        if self.is_uncomputed:
            advice = "Open the file in a spreadsheet and save it again, or type the value"
            raise self.error(f"the file holds this formula, but not its result. {advice}.")
        if len(self.text) > LONGEST_CELL:
            raise self.error(f"this cell holds more than {LONGEST_CELL:,} characters.")
        return self

    def refuse_date(self) -> None:
        """Refuse a range such as 4-10 that a spreadsheet has turned into a date."""
        if _DATE.fullmatch(self.text):
            raise self.error(
                f"{quoted(self.text)} is a date. A spreadsheet turns a range such as 4-10 into "
                "one. Format the column as Text and type the range again, or write it like 4 to 10."
            )


Row = list[Cell]  # Only the filled cells, and at least one.


class Sheet(NamedTuple):
    name: str  # The name of its tab, or else of its file.
    source: str
    rows: list[Row]
    is_hidden: bool = False  # A hidden sheet is given no rows.
    hidden_rows: frozenset[int] = frozenset()


def list_items(cell: Cell) -> Row:
    """The items of a list. A comma in brackets is part of its item, as an id's prefix is."""
    items = re.findall(r"(?:\([^()]*\)|\b(?:spell|inducement|star|skill)/|[^,;|/\n])+", cell.text)
    return [each for item in items if not (each := cell.with_text(item.strip(" ."))).is_blank]


def check_extent(source: str, row: int, column: int) -> None:
    """Refuse a filled cell that lies beyond the last row or column that is allowed."""
    if row > MAX_ROWS:
        limit = f"a sheet may have at most {MAX_ROWS:,} rows"
        raise InputError(f"{source}, row {row}: {limit}. Delete what is below.")
    if column > MAX_COLUMNS:
        limit = f"a sheet may have at most {MAX_COLUMNS} columns, to {letters(MAX_COLUMNS)}"
        raise InputError(f"{source}, row {row}: {limit}. Delete what is beyond.")


@dataclass
class SheetDocument(Document):
    """Its errors name a row and a column, where a YAML file's name a line."""

    places: dict[KeyPath, str] = field(default_factory=dict)

    def place(self, path: KeyPath) -> str:
        return self.places.get(path, self.name)

    def _unwrapped(self, value: object, path: KeyPath) -> object:
        if isinstance(value, Cell):
            self._note(value, path)
            return value.text
        if isinstance(value, list):
            return [self._unwrapped(item, (*path, index)) for index, item in enumerate(value)]
        if not isinstance(value, dict):
            return value
        return {key: self._unwrapped(item, (*path, normalise(key))) for key, item in value.items()}

    def _note(self, cell: Cell, path: KeyPath) -> None:
        """A list or a mapping stands in the row of its first cell."""
        for depth in range(1, len(path) + 1):
            self.lines.setdefault(path[:depth], cell.row)
            self.places.setdefault(path[:depth], cell.row_place)
        self.places[path] = cell.place

    @classmethod
    def of(cls, name: str, content: dict[str, object]) -> "SheetDocument":
        """`content` is a YAML file's data, with a cell in the place of each value that has one."""
        document = cls(name)
        document.data = document._unwrapped({"format": str(FORMAT)} | content, ())
        return document
