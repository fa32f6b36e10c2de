"""Opening a spreadsheet's file, and finding the tables in it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from pitchlab.sim.rulebook.basics import documents
from pitchlab.sim.rulebook.basics.errors import InputError, quoted
from pitchlab.sim.rulebook.basics.notices import notify
from pitchlab.sim.rulebook.files.sheets.cell_usage import MAY_MATTER, CellUsage, listed, unread_in
from pitchlab.sim.rulebook.files.sheets.cells import Row, Sheet
from pitchlab.sim.rulebook.files.sheets.formats import csv_files, markdown_files, zip_limits
from pitchlab.sim.rulebook.files.sheets.formats.xlsx_files import read_workbook
from pitchlab.sim.rulebook.files.sheets.headers import (
    MAX_ABOVE_HEADER,
    Header,
    find_header,
    refuse_near_header,
)
from pitchlab.sim.rulebook.files.sheets.headings import Kind
from pitchlab.sim.rulebook.files.sheets.tables import Table

Finder = Callable[[Sequence[Row]], Header | None]

MAX_TEAM_CELLS = 10_000

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # An .xls file starts so, and so does an .xlsx with a password.
_YAML_KEY = re.compile(r"\b(format\W? *: *\W?\d|(rules|players): *$)", re.IGNORECASE | re.MULTILINE)
_SAVE_AS = "Save it as .xlsx or CSV"
_WANTED = (
    "A price list has Item and Price, a dice table has Roll and Result, and a team has Position."
)
_HOW_TO_USE = {
    Kind.TEAM: "Give it where a team goes, as in `pitchlab teams FILE`",
    Kind.DICE_TABLE: "Give it with --with, or to `pitchlab rules`",
    Kind.PRICE_LIST: "Give it to `pitchlab price`, or with --rules",
}


def is_sheet(path: Path) -> bool:
    """Notepad saves YAML as .txt, and a spreadsheet saves cells with tabs between them so too."""
    if path.suffix.lower() != ".txt":
        return path.suffix.lower() in (*documents.SHEET_ENDINGS, *documents.OTHER_SHEET_ENDINGS)
    text = documents.as_text(documents.read_bytes(path, documents.MAX_BYTES))
    return bool(re.search(r"[\t,;|]", text)) and not _YAML_KEY.search(text)


def read_sheets(path: Path) -> list[Sheet]:
    """Read a file by what it holds, whatever its ending says."""
    if path.suffix.lower() in documents.OTHER_SHEET_ENDINGS:
        raise InputError(f"{path}: pitchlab does not read {path.suffix} files. {_SAVE_AS}.")
    raw = documents.read_bytes(path, zip_limits.MAX_BYTES)
    if raw.startswith(_OLD_OFFICE):
        raise InputError(f"{path}: this is an .xls file, or has a password. {_SAVE_AS}, with none.")
    if raw.startswith(_ZIP):
        if len(raw) > zip_limits.MAX_BYTES:
            raise InputError(f"{path}: the file is larger than {zip_limits.MAX_BYTES >> 20} MB.")
        return read_workbook(path, raw)
    if path.suffix.lower() in documents.MARKDOWN_ENDINGS:
        if len(raw) > markdown_files.MAX_BYTES:
            raise InputError(
                f"{path}: the file is larger than {markdown_files.MAX_BYTES >> 10} KB."
            )
        return [markdown_files.read_markdown(path, documents.as_text(raw))]
    if len(raw) > csv_files.MAX_BYTES:
        raise InputError(f"{path}: the file is larger than {csv_files.MAX_BYTES >> 20} MB.")
    return [csv_files.read_delimited(path, documents.as_text(raw))]


@dataclass(frozen=True)
class SheetFile:
    """A file, with the tables that were asked for."""

    path: Path
    tables: list[Table]
    headerless: list[Sheet]  # Those with no header.
    skipped: list[Sheet]  # Those that are hidden, or hold another kind of table.
    usage: CellUsage

    def _unread(self) -> Iterator[str]:
        read = [(t.sheet, t.heads, t.line_numbers) for t in self.tables]
        whole = list(self.skipped)
        for sheet in self.headerless:
            if any(self.usage.was_read(cell) for row in sheet.rows for cell in row):
                read.append((sheet, [], set()))
            else:
                whole.append(sheet)
        for sheet, heads, lines in read:
            where = f" in {quoted(sheet.name)}" if len(read) > 1 else ""
            yield from (each + where for each in unread_in(sheet, heads, lines, self.usage))
        for sheet in whole:
            yield f"{'hidden ' * sheet.is_hidden}sheet {quoted(sheet.name)}"

    def notify_unread(self) -> None:
        """Print one note of all that was not read. Call it after every reader has finished."""
        unread, said = list(self._unread()), []
        is_team = self.tables[0].header.kind == Kind.TEAM
        serious = [each for each in unread if is_team and MAY_MATTER.search(each)]
        if harmless := [each for each in unread if each not in serious]:
            said.append(f"Not read: {listed(harmless)}.")
        if serious:
            said.append(f"Not read, though it can change a match: {listed(serious)}.")
        for table in self.tables:
            if hidden := [str(n) for n in sorted(table.sheet.hidden_rows & table.line_numbers)]:
                said.append(f"Hidden rows are read too: {listed(hidden)}.")
        if said := [*said, *dict.fromkeys(self.usage.remarks)]:
            notify(f"{self.path}: {' '.join(said)}")


def _headers(
    sheets: list[Sheet], kinds: Sequence[Kind], guess: Finder | None
) -> list[Header | None]:
    headers = [find_header(sheet.rows, Kind.TEAM in kinds) for sheet in sheets]
    for sheet in (sheet for sheet, h in zip(sheets, headers, strict=True) if h is None):
        refuse_near_header(sheet)
    if guess is None or any(header and header.kind == Kind.PRICE_LIST for header in headers):
        return headers
    return [header or guess(sheet.rows) for sheet, header in zip(sheets, headers, strict=True)]


def _check_size(sheets: list[Sheet]) -> None:
    """Any cell could say something of the team, so each takes time."""
    cells = (cell for sheet in sheets for row in sheet.rows for cell in row)
    if cell := next(islice(cells, MAX_TEAM_CELLS, None), None):
        limit = f"a team's file may have at most {MAX_TEAM_CELLS:,} cells that hold anything"
        raise cell.error(f"{limit}. Delete what is not of the team, or hide its sheet.")


def open_sheets(path: Path, *kinds: Kind, guess: Finder | None = None) -> SheetFile:
    """Open a file that must have a table of these kinds. `guess` finds an unusual header."""
    every, usage = read_sheets(path), CellUsage()
    sheets = [sheet for sheet in every if sheet.rows]
    skipped = [sheet for sheet in every if sheet.is_hidden]
    if not sheets:
        raise InputError(f"{path}: the file is empty{', but for hidden sheets' * bool(skipped)}.")
    headers = list(zip(sheets, _headers(sheets, kinds, guess), strict=True))
    tables = [Table(sheet, h, path.stem, usage) for sheet, h in headers if h and h.kind in kinds]
    if tables and Kind.TEAM in kinds:
        _check_size([sheet for sheet, h in headers if h is None or h.kind in kinds])
    for table in (table for table in tables if not table.below):
        raise table.error("there is nothing under this header.")
    if tables:
        skipped += [sheet for sheet, header in headers if header and header.kind not in kinds]
        return SheetFile(path, tables, [sheet for sheet, h in headers if h is None], skipped, usage)
    if other := next((header for _, header in headers if header), None):
        message = f"this is {other.kind}, and not {' or '.join(kinds)}. {_HOW_TO_USE[other.kind]}."
        raise InputError(f"{other.row[0].row_place}: {message}")
    widest = max(sheets[0].rows[: MAX_ABOVE_HEADER + 1], key=len)
    has = quoted(" | ".join(cell.text for cell in widest))
    raise InputError(f"{widest[0].row_place}: no header was found. This row has {has}. {_WANTED}")
