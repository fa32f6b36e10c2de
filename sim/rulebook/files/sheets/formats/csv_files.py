"""A CSV file as a sheet, whatever separates its cells."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from pitchlab.sim.rulebook.basics.errors import InputError
from pitchlab.sim.rulebook.files.sheets import cells
from pitchlab.sim.rulebook.files.sheets.cells import Cell, Row, Sheet
from pitchlab.sim.rulebook.files.sheets.headers import MAX_ABOVE_HEADER, find_header

MAX_BYTES = 1024 * 1024
SEPARATORS = ",;\t|:"
_SAMPLE = 64 * 1024  # Characters in which the header is looked for, under each separator.


def _rows(source: str, text: str, separator: str, *, strict: bool) -> Iterator[Row]:
    # Only a strict reader notices a quote that is never closed, and that swallows the rows below.
    records = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict
    )
    number = 0
    try:
        for number, record in enumerate(records, start=1):
            if record and "".join(record).strip():
                is_too_wide = "".join(record[cells.MAX_COLUMNS :]).strip()
                cells.check_extent(source, number, len(record) if is_too_wide else 1)
                texts = enumerate(map(cells.clean_text, record[: cells.MAX_COLUMNS]), start=1)
                if row := [Cell(each, source, number, column) for column, each in texts if each]:
                    yield row
    except csv.Error:
        advice = "Close it at the cell's end, or save the file again from a spreadsheet"
        message = f'a cell here starts with a " and does not end with one, or is huge. {advice}.'
        raise InputError(f"{source}, row {number + 1}: {message}") from None


def _separator(text: str) -> str:
    """The separator that Excel's first line declares, or else the one that reveals a header."""
    if declared := re.match(r'"?sep=([^"\n])', text, re.IGNORECASE):
        return declared[1]

    def score(separator: str) -> tuple[int, int]:
        rows: list[Row] = []
        with suppress(InputError):
            sample = _rows("", text[:_SAMPLE], separator, strict=False)
            rows.extend(islice(sample, MAX_ABOVE_HEADER + 2))
        header = find_header(rows)
        return len(header.columns) if header else 0, sum(len(row) > 1 for row in rows)

    return max(SEPARATORS, key=score)


def read_delimited(path: Path, text: str) -> Sheet:
    if "\0" in text:
        raise InputError(f"{path}: this is not plain text. Save it as CSV UTF-8, or as .xlsx.")
    return Sheet(path.stem, str(path), list(_rows(str(path), text, _separator(text), strict=True)))
