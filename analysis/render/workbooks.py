"""A table as an XLSX workbook: numbers stay numbers, and text is never a formula."""

import io
import math
from datetime import datetime
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pandas as pd
from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet
from openpyxl.writer.excel import ExcelWriter

from pitchlab.analysis.render.exports import is_misread
from pitchlab.analysis.render.formatting import plain, printable

NARROWEST, WIDEST = 10, 40  # Of a column, in letters.
_NO_DATE = datetime(1980, 1, 1)  # The earliest that a zip file can hold.


def _fill(sheet: Worksheet, row: int, column: int, value: object) -> None:
    if isinstance(value, int | float) and math.isfinite(value):
        sheet.cell(row, column, value)
    elif text := printable(plain(value)):
        cell = sheet.cell(row, column, text)
        cell.data_type = "s"  # Or openpyxl takes `=` for a formula.
        if is_misread(text):
            cell.quotePrefix = True  # It stays text when it is edited, too.


def _width(name: str, values: list[object]) -> int:
    longest = max(len(text) for text in (name, *values) if isinstance(text, str))
    return min(max(longest + 2, NARROWEST), WIDEST)


def _workbook(table: pd.DataFrame) -> Workbook:
    workbook = Workbook()
    sheet, bold = workbook.worksheets[0], Font(bold=True)
    sheet.title, sheet.freeze_panes = "pitchlab", "A2"
    for column, (name, series) in enumerate(table.items(), start=1):
        values = series.tolist()
        for row, value in enumerate([str(name), *values], start=1):
            _fill(sheet, row, column, value)
        sheet.cell(1, column).font = bold
        sheet.column_dimensions[get_column_letter(column)].width = _width(str(name), values)
    workbook.properties.creator = "pitchlab"
    workbook.properties.created = workbook.properties.modified = _NO_DATE
    return workbook


def as_xlsx(table: pd.DataFrame) -> bytes:
    """The workbook is zipped afresh, since `Workbook.save` stamps each part with the time."""
    stamped, timeless = io.BytesIO(), io.BytesIO()
    ExcelWriter(_workbook(table), ZipFile(stamped, "w")).save()
    with ZipFile(stamped) as parts, ZipFile(timeless, "w") as archive:
        for name in parts.namelist():
            archive.writestr(ZipInfo(name), parts.read(name), ZIP_DEFLATED)
    return timeless.getvalue()
