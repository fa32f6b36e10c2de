"""Headings that are misspelt, and sheets in which no header was found."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from pitchlab.sim.rulebook.basics.errors import InputError, quoted
from pitchlab.sim.rulebook.files.sheets.cells import Cell, Row, Sheet
from pitchlab.sim.rulebook.files.sheets.headers import MAX_ABOVE_HEADER, as_header
from pitchlab.sim.rulebook.files.sheets.headings import HEADINGS, NEEDED, heading
from pitchlab.sim.rulebook.files.sheets.labels import read_label

SLIP = 0.8  # A word so like a known one is a slip of the pen.
_SHORTEST_SLIP = 4  # Letters. Shorter words are all alike.
_NO_SLIPS = ("notes", "note", "source", "description", "comment", "comments", "player", "kills")
_WANTED = (
    "A price list has Item and Price, a dice table has Roll and Result, and a team has Position."
)


def slip_for(word: str, known: Iterable[str]) -> str | None:
    """The known word that this one is a misspelling of."""
    if len(word) < _SHORTEST_SLIP or word in _NO_SLIPS:
        return None
    return next(iter(get_close_matches(word, known, n=1, cutoff=SLIP)), None)


def refuse_slips(row: Row, known: list[str], used: Iterable[Cell] = ()) -> None:
    for cell in (cell for cell in row if cell not in used):
        if read_label(cell.text) or re.search(r"\w (price|cost)\b", cell.text, re.IGNORECASE):
            continue
        if (meant := slip_for(heading(cell.text), known)) and meant != heading(cell.text):
            advice = "If it is only a note, give it another heading"
            raise cell.error(
                f"unknown heading {quoted(cell.text)}. Did you mean {meant.title()!r}? {advice}."
            )


def refuse_near_header(sheet: Sheet) -> None:
    """For a sheet with no header, which a slip of the pen must not turn into a page of notes."""
    needed = [HEADINGS[k][key] for k, keys in NEEDED.items() for each in keys for key in each]
    known = [word for each in needed for word in each]
    for row in sheet.rows[: MAX_ABOVE_HEADER + 1]:
        mended = [cell.saying(slip_for(heading(cell.text), known) or cell.text) for cell in row]
        if len(row) > 1 and as_header(mended):
            refuse_slips(row, known)


def no_header(sheet: Sheet) -> InputError:
    widest = max(sheet.rows[: MAX_ABOVE_HEADER + 1], key=len)
    has = quoted(" | ".join(cell.text for cell in widest))
    return InputError(f"{widest[0].row_place}: no header was found. This row has {has}. {_WANTED}")
