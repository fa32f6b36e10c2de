"""Price lists and dice tables as a rule file. A cell that could change a rule must be read."""

import re
from itertools import pairwise
from pathlib import Path

from pitchlab.sim.rulebook.basics.documents import Document
from pitchlab.sim.rulebook.basics.errors import quoted
from pitchlab.sim.rulebook.files.sheets.cell_values import is_gold
from pitchlab.sim.rulebook.files.sheets.cells import Cell, Row, Sheet, SheetDocument
from pitchlab.sim.rulebook.files.sheets.headers import as_later_header
from pitchlab.sim.rulebook.files.sheets.headings import Kind
from pitchlab.sim.rulebook.files.sheets.opening import SheetFile, open_sheets
from pitchlab.sim.rulebook.files.sheets.rules import price_lists
from pitchlab.sim.rulebook.files.sheets.rules.dice_tables import (
    check_dice_table,
    dice_table_rule,
    is_result,
)
from pitchlab.sim.rulebook.files.sheets.tables import Table, is_comment

_TOTALS = re.compile(r"\d\d?( ?(-|to) ?\d\d?|\+)?")
_OWN_SHEET = "Give it a sheet or a file of its own"
_PRICED = re.compile(r"(.+?)[ :=-]+(\d[\d,. ]*(?:k|gp)?)", re.IGNORECASE)


def _pairs(row: Row) -> list[tuple[Cell, Cell]]:
    """Neighbours, and the two halves of a cell such as `Mud: 50k`."""
    split = [(c, found) for c in row if len(c.text) < 99 and (found := _PRICED.fullmatch(c.text))]
    return [*pairwise(row), *((c.with_text(found[1]), c.with_text(found[2])) for c, found in split)]


def _check_rows(
    file: SheetFile, sheet: Sheet, table: Table | None, priced: set[str | None]
) -> None:
    """Refuse a price, or the rows of a dice table, outside any table."""
    rolled = []
    for whole in (row for row in sheet.rows if not is_comment(row)):
        if table and len(whole) == 1 and table.is_remark(whole):
            continue
        row = file.usage.unexplained(whole)
        if table and whole[0].row in table.line_numbers and file.usage.unread(whole) != whole:
            row = [c for c in row if c.column > table.last_joined or not table.head_over(c)]
        for first, second in _pairs(row):
            if is_gold(second) and price_lists.rule_named(first) not in priced:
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
        if header is None or header.kind == Kind.TEAM or table.usage.was_read(header.row[0]):
            continue
        if not set(header.known) <= set(table.header.known):
            raise header.row[0].error(f"a second table starts here. {_OWN_SHEET}.")


def _refuse_unread_cells(file: SheetFile) -> None:
    cells = (cell for table in file.tables for row in table.below for cell in row)
    priced = {None, *(price_lists.rule_named(cell) for cell in cells if file.usage.was_read(cell))}
    for table in file.tables:
        if table.header.kind == Kind.DICE_TABLE:
            check_dice_table(table)
        _check_beside(table)
        _check_rows(file, table.sheet, table, priced)
    for sheet in file.headerless:
        _check_rows(file, sheet, None, priced)


def read_rule_sheets(path: Path) -> Document:
    """A dice table is named after its file, or after its sheet where there are several."""
    file = open_sheets(path, Kind.PRICE_LIST, Kind.DICE_TABLE, guess=price_lists.guess_header)
    tables = file.tables
    is_one_of_several = sum(table.header.kind == Kind.DICE_TABLE for table in tables) > 1
    rules = []
    for table in tables:
        if table.header.kind == Kind.PRICE_LIST:
            rules += price_lists.price_lines(table)
        else:
            name = table.sheet.name if is_one_of_several else path.stem
            rules.append(dice_table_rule(table, name))
    _refuse_unread_cells(file)
    file.notify_unread()
    document = SheetDocument.of(str(path), {"rules": rules})
    document.price_lines = {index for index, entry in enumerate(rules) if "rule" in entry}
    return document
