"""The zip file that a workbook is, checked against the limits before openpyxl spends time on it."""

import io
import zipfile
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple
from xml.parsers import expat

from pitchlab.sim.rulebook.basics.errors import InputError
from pitchlab.sim.rulebook.files.sheets.cells import check_extent

MAX_BYTES = 4 * 1024 * 1024  # Packed, and unpacked.
MAX_PARTS = 1000
MAX_SHEETS = 20
_ONE_SHEET = "Copy what pitchlab needs to a new workbook, or save it as CSV."


class Layout(NamedTuple):
    """What openpyxl does not stream of a sheet."""

    merged: list[str]  # Ranges, such as `B2:B3`.
    hidden_rows: set[int]


class Archive(NamedTuple):
    content: io.BytesIO
    layouts: dict[str, Layout]  # By the name of the part.
    has_formulas: bool
    is_uncomputed: bool  # Its writer left the formulas to whoever opens it, with 0 for each result.


class _XmlScan:
    """One quick pass over the XML. A sheet's stated size counts for nothing: only its values do."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._row = self._column = self._sheets = 0
        self._last_tag = ""
        self._layout = Layout([], set())
        self.has_formulas = self.is_uncomputed = False

    def read(self, part: bytes) -> Layout:
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.StartDoctypeDeclHandler = self._refuse_entities
        self._row = self._column = 0
        self._layout = Layout([], set())
        with suppress(expat.ExpatError):  # It may be a picture.
            parser.Parse(part, True)
        return self._layout

    def _refuse_entities(self, *_: object) -> None:
        message = "it declares an XML document type, which no spreadsheet does."
        raise InputError(f"{self._path}: {message} {_ONE_SHEET}")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(":")[2]
        is_in_cell, self._last_tag = self._last_tag == "c", tag
        if tag == "c":
            self._column = _column_of(attributes.get("r", "")) or self._column + 1
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
            if attributes.get("hidden") in ("1", "true"):
                self._layout.hidden_rows.add(self._row)
        elif tag == "mergeCell":
            self._layout.merged.append(attributes["ref"])
        elif tag in ("v", "is", "f") and is_in_cell:
            check_extent(str(self._path), self._row, self._column)
            self.has_formulas |= tag == "f"
        elif tag == "calcPr":
            self.is_uncomputed = attributes.get("fullCalcOnLoad") in ("1", "true")
        elif tag == "sheet":
            self._sheets += 1
            if self._sheets > MAX_SHEETS:
                raise InputError(f"{self._path}: it has over {MAX_SHEETS} sheets. {_ONE_SHEET}")


def _column_of(reference: str) -> int:
    column = 0
    for letter in reference.rstrip("0123456789")[:4]:
        column = column * len(ascii_uppercase) + ascii_uppercase.find(letter) + 1
    return column


def _check_parts(path: Path, parts: list[zipfile.ZipInfo]) -> None:
    if len(parts) > MAX_PARTS:
        raise InputError(f"{path}: it has over {MAX_PARTS:,} parts. {_ONE_SHEET}")
    if sum(part.file_size for part in parts) > MAX_BYTES:
        raise InputError(f"{path}: it unpacks to over {MAX_BYTES >> 20} MB. {_ONE_SHEET}")
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise zipfile.BadZipFile


def open_archive(path: Path, raw: bytes) -> Archive:
    """A copy in which nothing is packed, so no part can be larger than it claimed."""
    scan, content, layouts = _XmlScan(path), io.BytesIO(), {}
    with zipfile.ZipFile(io.BytesIO(raw)) as packed, zipfile.ZipFile(content, "w") as copy:
        _check_parts(path, packed.infolist())
        for part in packed.infolist():
            with packed.open(part) as file:
                unpacked = file.read(part.file_size)
            layouts[part.filename] = scan.read(unpacked)
            copy.writestr(part.filename, unpacked)
    return Archive(content, layouts, scan.has_formulas, scan.is_uncomputed)
