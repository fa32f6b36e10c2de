"""The cells of a team's sheet that were not read, and could change the team."""

import re
from collections.abc import Sequence

from sim.board.words import MOST_ON_PITCH
from sim.rulebook.errors import quoted
from sim.rulebook.rosters import MOST_PLAYERS
from sim.rulebook.sheets.cells import Cell, Row, Sheet
from sim.rulebook.sheets.facts import Facts
from sim.rulebook.sheets.files import Book
from sim.rulebook.sheets.headers import as_later_header
from sim.rulebook.sheets.headings import Kind, is_note
from sim.rulebook.sheets.labels import BOUGHT, WISH, figures, is_figure, pieces, read_label
from sim.rulebook.sheets.ledger import NOT_MODELLED
from sim.rulebook.sheets.tables import Table, is_comment

_HOW = {
    "rerolls": "Re-rolls | 3",
    "apothecary": "Apothecary | yes",
    "fans": "Fan factor | 2",
    "caster": "Caster | Thrower",
}
_NAMES = BOUGHT | {"caster": re.compile(r"caster|\bspells?\b", re.IGNORECASE)}
_NUMBER = re.compile(
    r"(?<![\d,.])[1-9](?![\dk]|[,.]\d|st|nd|rd|th)|\b(one|two|three|four|five|six|seven|eight)\b",
    re.IGNORECASE,
)
_REMARK = re.compile(r"\*+|(notes?|source) ?:", re.IGNORECASE)
_MAX_REROLLS = 8


def _refusal(cell: Cell, key: str) -> Exception:
    return cell.error(
        f"{quoted(cell.text)} was not understood, and may be something that the team has. "
        f"Say what it has in a row like `{_HOW[key]}`, with 0 or no for none. Or delete this."
    )


def _count_in(cell: Cell | None) -> int:
    found = figures(cell.text) if cell else None
    return found.counts[0] if found and found.counts else 0


def _check_note(cell: Cell, facts: Facts) -> None:
    """A note may speak of anything, so long as it is not the only place where a fact is stated."""
    for piece in pieces(cell.saying(_REMARK.sub("", cell.text, count=1).strip())):
        label = read_label(piece.text)
        if label and label.key in BOUGHT and label.key not in facts:
            is_hired = label.key == "apothecary" and not label.said.counts
            if is_hired or any(label.said.counts):
                raise _refusal(cell, label.key)


def _check_mention(cell: Cell, values: Row, facts: Facts, is_near: bool) -> None:
    """`values` are the cells that could be its value. A sheet far from the team may be prose."""
    has_value = any(map(_count_in, values))
    for key, name in _NAMES.items():
        if key in facts or not name.search(cell.text) or WISH.search(cell.text):
            continue
        says_so = bool(_NUMBER.search(cell.text)) and key != "caster"
        says_so |= key == "apothecary" and not any(map(is_figure, values))
        says_so |= key == "caster" and bool(values or ":" in cell.text)
        if (has_value and "max" not in cell.text.lower()) or (is_near and says_so):
            raise _refusal(cell, key)


def _check_unknown_label(cell: Cell, value: Cell | None, facts: Facts) -> None:
    """It could be the re-rolls or the apothecary, by a name that is not known."""
    name, _, rest = cell.text.partition(":")
    value = cell.saying(rest.strip()) if rest.strip() else value
    if not name[:1].isalpha() or value is None or not 0 < _count_in(value) <= _MAX_REROLLS:
        return
    is_known = any(each.search(name) for each in (NOT_MODELLED, WISH, *BOUGHT.values()))
    key = "rerolls" if _NUMBER.search(value.text) else "apothecary"
    if not is_known and not read_label(name) and key not in facts:
        raise _refusal(cell, key)


def _check_rows(sheet: Sheet, table: Table | None, facts: Facts) -> None:
    rows = [facts.ledger.strays(row) for row in sheet.rows]
    for whole, row, below in zip(sheet.rows, rows, [*rows[1:], []], strict=True):
        if is_comment(whole):
            continue
        under = {cell.column: cell for cell in below}
        for cell, after in zip(row, [*row[1:], None], strict=False):
            is_in_line = table is not None and cell.row in table.line_numbers
            head = table.head_over(cell) if table and is_in_line else None
            if head and table and head in table.header.columns.get("name", ()):
                continue
            if head or _REMARK.match(whole[0].text):
                _check_note(cell, facts)
                continue
            values = [each for each in (after, under.get(cell.column)) if each]
            is_head = table is not None and cell in table.heads
            _check_mention(
                cell, values[-1:] if is_head else values, facts, bool(table) and not is_head
            )
            if table and not is_head and not table.is_remark(whole):
                _check_unknown_label(cell, after, facts)


def _check_columns(table: Table, has_counts: bool) -> None:
    """An unknown column may be how many the team has, or may have."""
    lines = len([row for row in table.lines("position")])
    for head in table.unknown_heads:
        cells = [cell.text for cell in table.ledger.strays(table.column(head))]
        if is_note(head) or read_label(head.text) or len(cells) < lines:
            continue
        numbers = [int(text) for text in cells if re.fullmatch(r"[1-9]\d?", text)]
        is_team = len(numbers) == len(cells) < sum(numbers)
        is_index = numbers == list(range(1, len(cells) + 1))
        wanted = None
        if is_team and not is_index and MOST_ON_PITCH <= sum(numbers) <= MOST_PLAYERS:
            wanted = None if has_counts else "Qty"
        elif table.has("ma") and all(re.fullmatch(r"0 ?- ?\d\d?", text) for text in cells):
            wanted = None if table.has("most") else "Max"
        if wanted:
            advice = f"Head it {wanted} if it is numbers of players, or else Notes"
            raise head.error(f"the column {quoted(head.text)} is not read. {advice}.")


def _check_beside(table: Table, facts: Facts) -> None:
    for row in table.sheet.rows:
        header = as_later_header([c for c in facts.ledger.strays(row) if c not in table.heads])
        if header and header.kind == Kind.TEAM and row[0].row > table.header.row[0].row:
            raise header.row[0].error("a second table starts here. Give it a file of its own.")


def refuse_strays(book: Book, facts: Facts, counted: Sequence[Table]) -> None:
    """`counted` are the tables in which a column of counts was read."""
    for table in book.tables:
        _check_columns(table, any(table is each for each in counted))
        _check_beside(table, facts)
        _check_rows(table.sheet, table, facts)
    for sheet in book.loose:
        _check_rows(sheet, None, facts)
