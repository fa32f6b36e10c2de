"""Finding a team's facts: above, below, beside or among its players, or in a column."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import takewhile

from pitchlab.sim.rulebook.basics.errors import InputError, quoted
from pitchlab.sim.rulebook.files.sheets.cell_usage import CellUsage
from pitchlab.sim.rulebook.files.sheets.cells import Cell, Row, Sheet
from pitchlab.sim.rulebook.files.sheets.headers import as_later_header, intended_word
from pitchlab.sim.rulebook.files.sheets.headings import TEAM_FACTS, heading, is_note
from pitchlab.sim.rulebook.files.sheets.labels import (
    BOUGHT,
    FACT_LABELS,
    IRRELEVANT,
    PURCHASE,
    Label,
    figures,
    is_fact,
    is_figure,
    read_label,
    statements,
)
from pitchlab.sim.rulebook.files.sheets.opening import SheetFile
from pitchlab.sim.rulebook.files.sheets.tables import Line, Table
from pitchlab.sim.rulebook.files.sheets.teams.facts import Facts
from pitchlab.sim.rulebook.files.shelf import is_star

_MAX_CHECKED = 12  # Cells of a row in which a misspelt label is looked for.
_ON_ANY_SHEET = (*BOUGHT, "race", "edition")


def _may_be_value(cell: Cell) -> bool:
    return cell.is_blank or cell.is_uncomputed or figures(cell.text) is not None


def read_bought(facts: Facts, label: Label, cell: Cell, after: Row) -> int:
    """Read a purchase, and return how many of the cells after its label it took up."""
    values = list(takewhile(_may_be_value, after))
    has_count = label.said.counts or any((f := figures(v.text)) and f.counts for v in values)
    if not has_count:
        for value in values:
            value.checked()
    if not (has_count or values or label.said.prices) and after and not read_label(after[0].text):
        wanted = "neither yes nor no" if label.key == "apothecary" else "not a number, such as 3"
        if after[0].name != cell.name and not _is_label(after[0], after[1:]):
            raise after[0].error(f"{quoted(after[0].text)} is {wanted}.")
    facts.buy(label, cell, values)
    return len(values)


def _is_label(cell: Cell, after: Row) -> bool:
    """Whether the cell is a label, and not the value of the label before it."""
    label = read_label(cell.text)
    return cell.text.endswith(":") or bool(
        label and (label.key != IRRELEVANT or label.asks or after)
    )


def _state(facts: Facts, label: Label, cell: Cell, after: Row) -> int:
    """Read a fact, and return how many of the cells after its label it took up."""
    if label.key in BOUGHT:
        return read_bought(facts, label, cell, after)
    if label.key == PURCHASE:
        facts.induce(label, cell, values := list(takewhile(_may_be_value, after)))
        return len(values)
    values = after[:1] if after and not label.rest and not _is_label(after[0], after[1:]) else []
    if label.key == "team" and not label.rest and len(after) == 1 and ":" not in after[0].text:
        named = read_label(after[0].text)  # A team may be called Apo.
        values = after if named and named.key in BOUGHT and not named.said.counts else values
    if label.key == IRRELEVANT:
        values += takewhile(is_figure, after[len(values) :])
        facts.usage.excuse(cell, *values)
    elif label.rest or values:
        facts.state(label.key, values[0] if values else cell.with_text(label.rest), cell, *values)
    return len(values)


def _refuse_misspelt(cell: Cell, after: Row) -> None:
    name, _, rest = cell.text.partition(":")
    has_value = rest.strip() or (after and not read_label(after[0].text))
    meant = intended_word(heading(name), FACT_LABELS) if has_value else None
    if meant and meant != heading(name):
        raise cell.error(f"unknown label {quoted(cell.text)}. Did you mean {meant.title()!r}?")


def _labels_first(row: Row) -> Row:
    """`3 | Re-rolls | 1 | Apothecary` has each count before its label."""
    labels = [read_label(cell.text) for cell in row[1::2]]
    are_bought = all(
        each and each.key in (*BOUGHT, IRRELEVANT) and not each.said.counts for each in labels
    )
    if len(row) % 2 or not are_bought or not all(map(is_figure, row[::2])):
        return row
    return [cell for pair in zip(row[1::2], row[::2], strict=True) for cell in pair]


def _lone_star(row: Row) -> Cell | None:
    """A line that is only a star's name, perhaps with his price in brackets."""
    name = row[0].text.partition("(")[0].strip()
    return row[0].with_text(name) if len(row) == 1 and " " in name and is_star(name) else None


def _read_along(facts: Facts, row: Row) -> None:
    """A label is followed by its value: in its own cell, or in the next."""
    cells = _labels_first(row)
    while cells:
        cell, *cells = cells
        if label := read_label(cell.text):
            cells = cells[_state(facts, label, cell, cells) :]
        elif star := _lone_star(row):
            facts.state("inducements", star, cell)
        elif len(row) - len(cells) <= _MAX_CHECKED:
            _refuse_misspelt(cell, cells)


def values_beneath(row: Row, later: Sequence[Row]) -> dict[Cell, Cell]:
    """The value of each label, if the row is of labels with one row of values beneath it."""
    if not later or any(map(is_figure, row)):
        return {}
    under = {cell.column: cell for cell in later[0] if not is_fact(cell)}
    labels = {cell: label for cell in row if (label := read_label(cell.text))}
    open_ = [cell for cell, label in labels.items() if not label.rest and not label.said.counts]
    pairs = {cell: under[cell.column] for cell in open_ if cell.column in under}
    bought = [is_figure(value) for cell, value in pairs.items() if labels[cell].key in BOUGHT]
    is_plain = len(open_) == len(row) and not bought and not read_label(later[0][0].text)
    return pairs if any(bought) or is_plain else {}


def _is_continued(values: Row, later: Sequence[Row]) -> bool:
    """Whether more values follow, as in a table of a league's teams."""
    if not later or any(read_label(cell.text) for cell in later[0]):
        return False
    under = {cell.column: is_figure(cell) for cell in later[0]}
    return all(under.get(value.column) == is_figure(value) for value in values)


def _in_statements(row: Row, usage: CellUsage) -> Row:
    found: Row = []
    for cell in row:
        last = read_label(found[-1].text) if found else None
        is_name = last is not None and last.key == "team" and not last.rest
        found += (parts := [cell] if is_name else statements(cell))
        usage.split(cell, parts)
    return found


def read_block(facts: Facts, block: Sequence[Row]) -> None:
    """Read the facts in rows of cells that belong to no player."""
    rows = [_in_statements(row, facts.usage) for row in block if not all(c.is_copy for c in row)]
    while rows:
        row, *rows = rows
        if not (pairs := values_beneath(row, rows)):
            _read_along(facts, row)
            continue
        if _is_continued(list(pairs.values()), rows[1:]):
            continue
        for cell, value in pairs.items():
            _read_along(facts, [cell, value])
        under = {cell.column for cell in rows[0]}
        facts.usage.excuse(*(c for c in row if is_fact(c) and c.column not in under))
        if any(not read_label(cell.text) and cell.column not in under for cell in row):
            _read_along(facts, [cell for cell in row if cell not in pairs])
        rows[0] = [cell for cell in rows[0] if cell not in pairs.values()]
        rows = [each for each in rows if each]


def is_about_team(line: Line) -> bool:
    """Whether it is a row such as `Re-rolls | 3` among the players."""
    stats = (line.peek(key) for key in ("ma", "st"))  # A position may be called Caster.
    if all(cell and cell.text.isdecimal() for cell in stats):
        return False
    position = line.peek("position")
    if position and any(read_label(statement.text) for statement in statements(position)):
        return True
    if as_later_header(list(line.cells.values())):  # It heads a table of staff.
        return True
    first = line.first
    if position and is_figure(position) and any(map(is_fact, line.cells.values())):
        return True
    if not any(read_label(statement.text) for statement in statements(first)):
        return False
    if position is None or is_figure(position):
        return first.column <= line.table.last_column or not line.peek("skills")
    label = read_label(first.text)  # It may be a player's name, or stand beside him.
    is_worded = label is not None and label.key not in (*BOUGHT, IRRELEVANT) and not label.rest
    is_its_value = list(line.cells.values())[1] == position
    return is_its_value and (is_worded or heading(first.text) in ("coach", "head-coach"))


def _lists_facts(head: Cell, table: Table, lines: Sequence[Line]) -> bool:
    """Whether labels run down from this cell of the header's row, which then heads nothing."""
    row = {cell.column: cell for cell in table.header.row}
    under = [line.cells[head.column] for line in lines if head.column in line.cells]
    labels = (read_label(statement.text) for statement in statements(head))
    if any(label and (label.rest or label.said.counts) for label in labels):
        return True
    after = row.get(head.column + 1)
    has_value = after is not None and after.text[0].isdecimal() and is_figure(after)
    is_apart = head.column > 1 and head.column - 1 not in row
    if read_label(head.text) and (has_value or (is_apart and not under)):
        return True
    is_prose = is_note(head) or head in table.heads_of("name")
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
    if label and found and found.key == "inducements" and (name := line.peek("name")):
        return [label, name]  # A star, with `Star Player` for his position.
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
            is_free = any(is_fact(cell) for cell in row) or bool(_lone_star(row))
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
        if label.key == IRRELEVANT or heading(head.text) == "name":
            continue
        for line in (line for line in lines if head.column in line.cells):
            cell = line.cells[head.column]
            if cell.is_blank:
                continue
            if label.key == PURCHASE:
                facts.induce(label, head, [cell])
            elif label.key not in BOUGHT:
                facts.state(label.key, cell, cell)
            elif not is_fact(cell):
                read_bought(facts, label, head, [cell])


def _read_headerless(facts: Facts, sheet: Sheet) -> None:
    """A sheet with no header may give what the team's own sheets leave out."""
    found = Facts(CellUsage())
    with suppress(InputError):  # Then it is a page of notes, in which strays are looked for.
        read_block(found, sheet.rows)
        for key in (key for key in _ON_ANY_SHEET if key in found and key not in facts):
            value = facts.given[key] = found[key]
            cells = (cell for row in sheet.rows for cell in row if found.usage.was_read(cell))
            facts.usage.mark_read(*(c for c in cells if c.name == value.name or _is_for(c, key)))


def _is_for(cell: Cell, key: str) -> bool:
    label = read_label(cell.text)
    return label is not None and label.key == key


def facts_of(file: SheetFile) -> Facts:
    """Read the team's facts, and leave each table with only its players as lines."""
    facts = Facts(file.usage)
    for table in file.tables:
        _read_table(facts, table)
    facts.settle_lone_apothecary()
    for sheet in file.headerless:
        _read_headerless(facts, sheet)
    return facts
