"""The cells beside a price list or a dice table that were not read, and could change a rule."""

import re
from itertools import pairwise

from pitchlab.sim.rulebook.basics.errors import quoted
from pitchlab.sim.rulebook.files.sheets.cell_values import is_gold
from pitchlab.sim.rulebook.files.sheets.cells import Cell, Row, Sheet
from pitchlab.sim.rulebook.files.sheets.headers import as_later_header
from pitchlab.sim.rulebook.files.sheets.headings import Kind
from pitchlab.sim.rulebook.files.sheets.opening import Book
from pitchlab.sim.rulebook.files.sheets.rules.dice_tables import has_note, is_result
from pitchlab.sim.rulebook.files.sheets.rules.price_lists import rule_named
from pitchlab.sim.rulebook.files.sheets.tables import Table, is_comment, read_edition

_TOTALS = re.compile(r"\d\d?( ?(-|to) ?\d\d?|\+)?")
_OWN_SHEET = "Give it a sheet or a file of its own"
_PRICED = re.compile(r"(.+?)[ :=-]+(\d[\d,. ]*(?:k|gp)?)", re.IGNORECASE)


def _pairs(row: Row) -> list[tuple[Cell, Cell]]:
    """Neighbours, and the two halves of a cell such as `Mud: 50k`."""
    split = [(c, found) for c in row if len(c.text) < 99 and (found := _PRICED.fullmatch(c.text))]
    return [*pairwise(row), *((c.saying(found[1]), c.saying(found[2])) for c, found in split)]


def _check_rows(book: Book, sheet: Sheet, table: Table | None, priced: set[str | None]) -> None:
    """A line that stands outside any table."""
    rolled = []
    for whole in (row for row in sheet.rows if not is_comment(row)):
        if table and len(whole) == 1 and table.is_remark(whole):
            continue
        row = book.ledger.strays(whole)
        if table and whole[0].row in table.line_numbers and book.ledger.unread(whole) != whole:
            row = [c for c in row if c.column > table.last_joined or not table.head_over(c)]
        for first, second in _pairs(row):
            if is_gold(second) and rule_named(first) not in priced:
                advice = "Move it under the headings Item and Price, or delete it"
                raise first.error(f"{quoted(first.text)} has a price, but is in no list. {advice}.")
            if _TOTALS.fullmatch(first.text) and second.text[0].isalpha() and is_result(second):
                rolled.append(first)
    if len(rolled) > 1:
        advice = f"{_OWN_SHEET}, with the headings Roll and Result"
        raise rolled[0].error(f"this looks like a dice table, and is not read. {advice}.")


def _check_beside(table: Table) -> None:
    for row in table.sheet.rows:
        header = as_later_header([cell for cell in row if cell.column > table.last_joined])
        if header and header.kind != Kind.TEAM and not table.ledger.is_taken(header.row[0]):
            known = [head for heads in table.header.columns.values() for head in heads]
            if not all(cell in known for heads in header.columns.values() for cell in heads):
                raise header.row[0].error(f"a second table starts here. {_OWN_SHEET}.")


def _check_dice_table(table: Table) -> None:
    lines = list(table.lines("roll", "result"))
    editions = [read_edition(cell) for line in lines if (cell := line.get("edition"))]
    for cell in (cell for cell in editions if cell.text != editions[0].text):
        said = f"this says {cell.text}, and row {editions[0].row} says {editions[0].text}"
        raise cell.error(f"{said}. A table is for one edition.")
    if any(has_note(line.need("result")) for line in lines):
        table.ledger.remarks.append("Only a result's name is read, and not the text after it.")


def refuse_strays(book: Book) -> None:
    cells = (cell for table in book.tables for row in table.below for cell in row)
    priced = {None, *(rule_named(cell) for cell in cells if book.ledger.is_taken(cell))}
    for table in book.tables:
        if table.header.kind == Kind.DICE_TABLE:
            _check_dice_table(table)
        _check_beside(table)
        _check_rows(book, table.sheet, table, priced)
    for sheet in book.loose:
        _check_rows(book, sheet, None, priced)
