"""An XLSX file as sheets, whose cells say what the spreadsheet showed."""

import datetime
import re
import warnings
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from pitchlab.sim.rulebook.basics.errors import InputError, quoted
from pitchlab.sim.rulebook.files.sheets.cells import (
    MAX_COLUMNS,
    MAX_ROWS,
    Cell,
    Row,
    Sheet,
    clean_text,
)
from pitchlab.sim.rulebook.files.sheets.formats.zip_limits import Archive, Layout, open_archive

_PART = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[[^\]]*\]|[_*].|(?P<code>general|.)', re.I
)
_THOUSANDS = re.compile(r"k ?(gps?|gc|gold)?|[,. ]?000( ?gps?)?", re.IGNORECASE)
_Spot = tuple[str, int, int]  # A sheet's name, a row and a column.


def _after_digits(number_format: str) -> tuple[str, bool]:
    """The text that follows a positive number, and whether commas divide it by a thousand."""
    after, is_scaled = "", False
    for part in _PART.finditer(number_format):
        code = (part["code"] or "").lower()
        if code == ";":
            break
        if code in ("0", "#", "?", "general"):
            after, is_scaled = "", False
        elif code == "," and not after:
            is_scaled = True
        else:
            after += part["quoted"] or part["escaped"] or code
    return after.strip(), is_scaled


def as_shown(number: float, number_format: str) -> str:
    """`0"k"` shows 50 as 50k. `0,"k"` shows 50000 so, which is then gold under any heading."""
    after, is_scaled = _after_digits(number_format)
    unit = " gp" if is_scaled else "k" if _THOUSANDS.fullmatch(after) else "+" * (after == "+")
    return f"{number:.12g}{unit}"


def _worksheets(archive: Archive, *, formulas: bool) -> list[Any]:
    import openpyxl  # Slow to import, and most runs have no workbook.

    book = openpyxl.load_workbook(
        archive.content, read_only=True, data_only=not formulas, keep_links=False
    )
    return list(book.worksheets)


def _cells_of(sheet: Any) -> Iterator[Any]:  # noqa: ANN401
    """The cells of a sheet, unless it is hidden."""
    if sheet.sheet_state == "visible":
        for row in sheet.iter_rows(max_row=MAX_ROWS, max_col=MAX_COLUMNS):
            yield from (cell for cell in row if hasattr(cell, "row"))


def _formulas(archive: Archive) -> set[_Spot]:
    sheets = _worksheets(archive, formulas=True) if archive.has_formulas else ()
    return {(s.title, c.row, c.column) for s in sheets for c in _cells_of(s) if c.data_type == "f"}


def _text(cell: Any) -> str:  # noqa: ANN401
    value = cell.value
    if isinstance(value, datetime.date):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, int | float) and not isinstance(value, bool):
        return as_shown(value, cell.number_format)
    return "" if value is None else clean_text(str(value))


def _lacks_result(archive: Archive, cell: Any) -> bool:  # noqa: ANN401
    """Whether a formula has no saved result. A result of empty text has a type that says so."""
    is_absent = cell.value is None and cell.data_type == "n"
    return is_absent or (archive.is_uncomputed and cell.value == 0)


def _merged(cells: dict[tuple[int, int], Cell], layout: Layout) -> list[Row]:
    """A merged cell's text is in each row that it covers."""
    from openpyxl.utils import range_boundaries

    for reference in layout.merged:
        left, top, right, bottom = (end or 0 for end in range_boundaries(reference))
        if (first := cells.get((top, left))) is None:
            continue
        first = cells[top, left] = first._replace(width=min(right, MAX_COLUMNS) - left + 1)
        for row in range(top + 1, min(bottom, MAX_ROWS) + 1):
            if (row, left) in cells and cells[row, left].is_copy:  # Two ranges overlap.
                break
            cells[row, left] = first._replace(row=row, is_copy=True)
    in_order = (cells[spot] for spot in sorted(cells))
    return [list(row) for _, row in groupby(in_order, key=lambda cell: cell.row)]


def _sheets(path: Path, archive: Archive) -> list[Sheet]:
    sheets, formulas = [], _formulas(archive)
    for sheet in _worksheets(archive, formulas=False):
        name, cells = sheet.title, {}
        source = f"{path}, sheet {quoted(name)}"
        for cell in _cells_of(sheet):
            is_lost = (name, cell.row, cell.column) in formulas and _lacks_result(archive, cell)
            if text := "=" if is_lost else _text(cell):
                cells[cell.row, cell.column] = Cell(text, source, cell.row, cell.column, is_lost)
        layout = archive.layouts[sheet._worksheet_path]  # openpyxl streams no merged ranges.
        is_hidden, rows = sheet.sheet_state != "visible", _merged(cells, layout)
        sheets.append(Sheet(name, source, rows, is_hidden, frozenset(layout.hidden_rows)))
    return sheets


def read_workbook(path: Path, raw: bytes) -> list[Sheet]:
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about styles and extensions.
            return _sheets(path, open_archive(path, raw))
    except (InputError, ImportError):
        raise
    except Exception:  # A damaged file can fail anywhere in zipfile, zlib or openpyxl.
        advice = "Open it in a spreadsheet, and save it again as .xlsx or CSV"
        message = f"{path}: this is no .xlsx workbook, or it is damaged. {advice}."
        raise InputError(message) from None
