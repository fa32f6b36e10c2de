"""Finding a sheet's header, which says what kind of table it has and what each column holds."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from pitchlab.sim.rulebook.basics.errors import quoted
from pitchlab.sim.rulebook.files.sheets.cells import Cell, Row, Sheet
from pitchlab.sim.rulebook.files.sheets.headings import (
    DICE,
    HEADINGS,
    NEEDED,
    Kind,
    heading,
    word_set,
)
from pitchlab.sim.rulebook.files.sheets.labels import read_label
from pitchlab.sim.rulebook.model.rules.stadiums import SIMILAR

MAX_ABOVE_HEADER = 30  # Rows that hold something.
# These head a team's positions only beside its stats, since other sheets have them too.
_LOOSE = ("title", "type", "role")
_SHORTEST_MISSPELT = 4  # Letters. Shorter words are all alike.
_NEVER_MISSPELT = word_set("notes note source description comment comments player kills")


def columns_in(row: Row, kind: Kind) -> dict[str, list[Cell]]:
    said: dict[str, list[Cell]] = {}
    for cell in row:
        said.setdefault(heading(cell.text), []).append(cell)
    found = {
        key: [cell for word in known for cell in said.get(word, ())]
        for key, known in HEADINGS[kind].items()
    }
    return {key: cells for key, cells in found.items() if cells}


class Header(NamedTuple):
    kind: Kind
    row: Row
    columns: dict[str, list[Cell]]  # The heads of those that are known, by what they hold.

    @property
    def known(self) -> Row:
        return [head for heads in self.columns.values() for head in heads]


def as_header(row: Row) -> Header | None:
    for kind in HEADINGS:
        columns = columns_in(row, kind)
        is_loose = "position" in columns and heading(columns["position"][0].text) in _LOOSE
        is_whole = all(columns.keys() & set(either) for either in NEEDED[kind])
        if is_whole and not (is_loose and "ma" not in columns):
            return Header(kind, row, columns)
    return None


def as_later_header(row: Row) -> Header | None:
    """Below a header, a row with a figure in it is a line, whatever its notes say."""
    has_figure = any(cell.text[0].isdecimal() and not DICE.match(cell.text) for cell in row)
    return None if has_figure or len(row) < 2 else as_header(row)


def heads_staff(header: Header, later: Sequence[Row]) -> bool:
    """On a team's sheet, `Item | Qty | Cost` may stand over its re-rolls and its apothecary."""
    return header.kind == Kind.PRICE_LIST and any(read_label(row[0].text) for row in later[:1])


def find_header(rows: Sequence[Row], is_for_team: bool = False) -> Header | None:
    """The first header, unless it is only a title, such as `Weather | 2D6`, above another."""
    found = None
    for index, row in enumerate(rows[: MAX_ABOVE_HEADER + 1]):
        header = as_later_header(row) if found else as_header(row)
        if header and is_for_team and heads_staff(header, rows[index + 1 : index + 2]):
            header = None
        if found and not header:
            break
        found = header
    return found


def intended_word(word: str, known: Iterable[str]) -> str | None:
    """The known word that this one is a misspelling of, if any."""
    if len(word) < _SHORTEST_MISSPELT or word in _NEVER_MISSPELT:
        return None
    return next(iter(get_close_matches(word, known, n=1, cutoff=SIMILAR)), None)


def refuse_misspelt(row: Row, known: list[str], used: Iterable[Cell] = ()) -> None:
    for cell in (cell for cell in row if cell not in used):
        if read_label(cell.text) or re.search(r"\w (price|cost)\b", cell.text, re.IGNORECASE):
            continue
        if (meant := intended_word(heading(cell.text), known)) and meant != heading(cell.text):
            advice = "If it is only a note, give it another heading"
            raise cell.error(
                f"unknown heading {quoted(cell.text)}. Did you mean {meant.title()!r}? {advice}."
            )


def refuse_near_header(sheet: Sheet) -> None:
    """Refuse a header that a misspelling hides, so that the sheet is not taken for notes."""
    needed = [HEADINGS[k][key] for k, keys in NEEDED.items() for each in keys for key in each]
    known = [word for each in needed for word in each]
    for row in sheet.rows[: MAX_ABOVE_HEADER + 1]:
        mended = [
            cell.with_text(intended_word(heading(cell.text), known) or cell.text) for cell in row
        ]
        if len(row) > 1 and as_header(mended):
            refuse_misspelt(row, known)
