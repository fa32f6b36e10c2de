"""Finding a team's facts: above, below, beside or among its players, or in a column."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from pitchlab.sim.rulebook.basics.errors import InputError
from pitchlab.sim.rulebook.files.sheets.cell_usage import Ledger
from pitchlab.sim.rulebook.files.sheets.cells import Cell, Row, Sheet
from pitchlab.sim.rulebook.files.sheets.headers import as_later_header
from pitchlab.sim.rulebook.files.sheets.headings import TEAM_FACTS, heading, is_note
from pitchlab.sim.rulebook.files.sheets.labels import (
    BOUGHT,
    IDLE,
    figures,
    is_fact,
    is_figure,
    pieces,
    read_label,
)
from pitchlab.sim.rulebook.files.sheets.opening import Book
from pitchlab.sim.rulebook.files.sheets.tables import Line, Table
from pitchlab.sim.rulebook.files.sheets.teams.fact_rows import (
    read_block,
    read_bought,
    values_beneath,
)
from pitchlab.sim.rulebook.files.sheets.teams.facts import Facts

_ON_ANY_SHEET = (*BOUGHT, "race", "edition")


def is_about_team(line: Line) -> bool:
    """Whether it is a row such as `Re-rolls | 3` among the players."""
    stats = (line.peek(key) for key in ("ma", "st"))  # A position may be called Caster.
    if all(cell and cell.text.isdecimal() for cell in stats):
        return False
    position = line.peek("position")
    if position and any(read_label(piece.text) for piece in pieces(position)):
        return True
    if as_later_header(list(line.cells.values())):  # It heads a table of staff.
        return True
    first = line.first
    if position and is_figure(position) and any(map(is_fact, line.cells.values())):
        return True
    if not any(read_label(piece.text) for piece in pieces(first)):
        return False
    if position is None or is_figure(position):
        return first.column <= line.table.last_column or not line.peek("skills")
    label = read_label(first.text)  # It may be a player's name, or stand beside him.
    is_worded = label is not None and label.key not in (*BOUGHT, IDLE) and not label.rest
    is_its_value = list(line.cells.values())[1] == position
    return is_its_value and (is_worded or heading(first.text) in ("coach", "head-coach"))


def _lists_facts(head: Cell, table: Table, lines: Sequence[Line]) -> bool:
    """Whether labels run down from this cell of the header's row, which then heads nothing."""
    row = {cell.column: cell for cell in table.header.row}
    under = [line.cells[head.column] for line in lines if head.column in line.cells]
    labels = (read_label(piece.text) for piece in pieces(head))
    if any(label and (label.rest or label.said.counts) for label in labels):
        return True
    after = row.get(head.column + 1)
    has_value = after is not None and after.text[0].isdecimal() and is_figure(after)
    is_apart = head.column > 1 and head.column - 1 not in row
    if read_label(head.text) and (has_value or (is_apart and not under)):
        return True
    is_prose = is_note(head) or head in table.header.columns.get("name", ())
    return not is_prose and any(map(is_fact, under))


def _column_heads(table: Table, lines: Sequence[Line]) -> Row:
    """The header's cells, but for any that only stand beside it."""
    columns, row = table.header.columns, table.header.row
    apart = [head for head in row if head.column > table.last_joined]
    of_players = [head for key in columns if key not in TEAM_FACTS for head in columns[key]]
    is_across = len(apart) > 1 and all(len(table.column(head)) <= 1 for head in apart)
    if any(_lists_facts(head, table, lines) or (is_across and is_fact(head)) for head in apart):
        start = next((h for h in apart if h not in of_players), apart[-1]).column
        row = [head for head in row if head.column < start or head in columns.get("skills", ())]
    heads, is_margin = [], False
    for head in row:
        is_margin = head not in of_players and (is_margin or _lists_facts(head, table, lines))
        if not is_margin:
            heads.append(head)
    for key, known in list(columns.items()):
        columns[key] = [head for head in known if head in heads]
        if not columns[key]:
            del columns[key]
    return heads


def _among_players(line: Line) -> Row:
    """A count stands under Qty, wherever that is. Beside that, Max holds only a limit."""
    label, count = line.peek("position"), line.peek("count") or line.peek("quantity")
    found = read_label(label.text) if label else None
    row = list(line.cells.values())
    if not (label and found and found.key in BOUGHT):
        return row
    if not (count and (said := figures(count.text)) and (said.counts or said.marks - {"limit"})):
        is_limit = len(row) > 2 and found.key != "apothecary"
        return [cell for cell in row if not is_limit or cell != line.peek("most")]
    after = (cell for cell in row if cell.column > label.column and cell != count)
    return [label, count, *(cell for cell in after if not _is_other_count(line, cell))]


def _is_other_count(line: Line, cell: Cell) -> bool:
    found = figures(cell.text)
    return bool(found and not found.prices and line.table.head_over(cell))


def _rows_below(table: Table) -> Iterator[tuple[Row, Line | None]]:
    """Of each row, the cells that belong to no player, and the line if it may be a player's."""
    holds_values = False  # Of labels that run across the row above.
    for row, later in zip(table.below, [*table.below[1:], []], strict=True):
        line = table.line(row)
        if is_about_team(line):
            values = list(values_beneath(row, [later]).values()) if later else []
            holds_values = len(values) > 1 or (len(later) == 1 and any(map(is_figure, values)))
            yield (row if holds_values else _among_players(line)), None
        elif holds_values:
            holds_values = False
            yield row, None
        elif any(map(line.peek, ("position", "skills", "name", "ma"))):
            yield [cell for cell in row if not table.head_over(cell)], line
        else:
            is_free = any(is_fact(cell) for cell in row)
            yield [cell for cell in row if is_free or not table.head_over(cell)], line


def _read_table(facts: Facts, table: Table) -> None:
    lines = [line for row in table.below if not is_about_team(line := table.line(row))]
    table.heads[:] = heads = _column_heads(table, lines)
    below = list(_rows_below(table))
    table.line_numbers.intersection_update(line.first.row for _, line in below if line)
    read_block(facts, table.above)
    beside = [cell for cell in table.header.row if cell not in heads]
    read_block(facts, [row for row in (beside, *(row for row, _ in below)) if row])
    if table.has("quantity") or table.has("count"):
        for cost in filter(None, (table.line(row).peek("cost") for row in table.below)):
            facts.excuse_price(cost)
    _read_columns(facts, heads, [line for _, line in below if line])


def _read_columns(facts: Facts, heads: Row, lines: Sequence[Line]) -> None:
    labels = [(head, label) for head in heads if (label := read_label(head.text))]
    for head, label in labels:
        if label.key == IDLE or heading(head.text) == "name":
            continue
        for line in (line for line in lines if head.column in line.cells):
            cell = line.cells[head.column]
            if cell.says_nothing:
                continue
            if label.key not in BOUGHT:
                facts.state(label.key, cell, cell)
            elif not is_fact(cell):
                read_bought(facts, label, head, [cell])


def _read_loose(facts: Facts, sheet: Sheet) -> None:
    """A sheet with no header may give what the team's own sheets leave out."""
    found = Facts(Ledger())
    with suppress(InputError):  # Then it is a page of notes, in which strays are looked for.
        read_block(found, sheet.rows)
        for key in (key for key in _ON_ANY_SHEET if key in found and key not in facts):
            value = facts.given[key] = found[key]
            cells = (cell for row in sheet.rows for cell in row if found.ledger.is_taken(cell))
            facts.ledger.take(*(c for c in cells if c.name == value.name or _is_for(c, key)))


def _is_for(cell: Cell, key: str) -> bool:
    label = read_label(cell.text)
    return label is not None and label.key == key


def facts_of(book: Book) -> Facts:
    """It leaves each table with only its players as lines."""
    facts = Facts(book.ledger)
    for table in book.tables:
        _read_table(facts, table)
    facts.settle_lone_apothecary()
    for sheet in book.loose:
        _read_loose(facts, sheet)
    return facts
