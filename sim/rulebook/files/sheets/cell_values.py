"""Reading an amount of gold, or an edition, from a cell."""

import re

from pitchlab.sim.rulebook.basics.errors import MistakeError, quoted, unknown
from pitchlab.sim.rulebook.basics.values import as_written, read_gold, words
from pitchlab.sim.rulebook.files.sheets.cells import Cell
from pitchlab.sim.rulebook.game.editions import DEFAULT_EDITION, EDITIONS

_TRIMMINGS = re.compile(r"^[$\u00a3\u20ac] ?|([.,]00)?( ?[$\u00a3\u20ac])?$")
_EDITION_WORDS = as_written(*EDITIONS) | dict.fromkeys(("lrb6", "crp", "bb2016"), DEFAULT_EDITION)
_BARE = re.compile(r"\d{1,4}([.,]\d\d?)?")
_GROUPED = re.compile(r"(\d{1,3})([,.' ])(\d{3})")


def _trimmed(cell: Cell) -> str:
    return "0" if cell.text.lower() == "free" else _TRIMMINGS.sub("", cell.text)


def _of_thousands(cell: Cell) -> str:
    """In a column of thousands, `50,000` is still gold written in full, and `1,500` is 1,500k."""
    text = _trimmed(cell)
    if not (found := _GROUPED.fullmatch(text)):
        return f"{text}k" if _BARE.fullmatch(text) else text
    high, mark, low = found.groups()
    if len(high) > 1 and low == "000":
        return text
    if high in ("1", "2") and mark != ".":
        return f"{high}{low}k"
    small, large = f"{float(f'{high}.{low}'):g}k", f"{int(high + low):,}k"
    raise cell.error(f"in thousands, {quoted(text)} is {small} or {large}. Write one of those.")


def read_amount(cell: Cell, is_in_thousands: bool) -> Cell:
    with cell.errors_at():
        return cell.with_text(read_gold(_of_thousands(cell) if is_in_thousands else _trimmed(cell)))


def is_gold(cell: Cell) -> bool:
    """Whether the cell can only be an amount of gold, and not a year or a rating."""
    try:
        gold = read_gold(_trimmed(cell))
    except MistakeError:
        return False
    return not cell.text.isdecimal() or (gold > 0 and gold % 500 == 0)


def edition_in(text: str) -> str | None:
    said = re.sub(r"(bb|lrb)-", r"\1", words(text).replace("blood-bowl", "bb")).split("-")
    return next((_EDITION_WORDS[word] for word in said if word in _EDITION_WORDS), None)


def read_edition(cell: Cell) -> Cell:
    said = words(cell.text.partition("(")[0]).replace("-", "").replace("bloodbowl", "bb")
    edition = _EDITION_WORDS.get(said) or _EDITION_WORDS.get(f"bb{said}")
    if edition is None:
        raise cell.error(unknown("edition", cell.text, EDITIONS))
    return cell.with_text(edition)
