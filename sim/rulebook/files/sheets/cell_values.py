"""Gold in a cell, in the units that its sheet gives."""

import re

from pitchlab.sim.rulebook.basics.errors import MistakeError, quoted
from pitchlab.sim.rulebook.basics.values import read_gold
from pitchlab.sim.rulebook.files.sheets.cells import Cell

_TRIMMINGS = re.compile(r"^[$\u00a3\u20ac] ?|([.,]00)?( ?[$\u00a3\u20ac])?$")
_BARE = re.compile(r"\d{1,4}([.,]\d\d?)?")
_GROUPED = re.compile(r"(\d{1,3})([,.' ])(\d{3})")


def _trimmed(cell: Cell) -> str:
    return "0" if cell.text.lower() == "free" else _TRIMMINGS.sub("", cell.text)


def _of_thousands(cell: Cell) -> str:
    """Under such a heading, `50,000` is still gold written in full, and `1,500` is 1,500k."""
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
    with cell.blaming():
        return cell.saying(read_gold(_of_thousands(cell) if is_in_thousands else _trimmed(cell)))


def is_gold(cell: Cell) -> bool:
    """Whether it can be nothing else: a year or a rating is not."""
    try:
        gold = read_gold(_trimmed(cell))
    except MistakeError:
        return False
    return not cell.text.isdecimal() or (gold > 0 and gold % 500 == 0)
