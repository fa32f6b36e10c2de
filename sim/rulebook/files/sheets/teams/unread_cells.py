"""The cells of a team's sheet that were not read, and could change the team."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from pitchlab.sim.board.game import MAX_ON_PITCH
from pitchlab.sim.rulebook.basics.errors import InputError, quoted
from pitchlab.sim.rulebook.files.sheets.cell_usage import MAY_MATTER
from pitchlab.sim.rulebook.files.sheets.cells import Cell, Row, Sheet
from pitchlab.sim.rulebook.files.sheets.headers import as_later_header
from pitchlab.sim.rulebook.files.sheets.headings import Kind, is_note
from pitchlab.sim.rulebook.files.sheets.labels import (
    BOUGHT,
    STAFF,
    WISH,
    figures,
    is_figure,
    is_of_league,
    read_label,
    statements,
)
from pitchlab.sim.rulebook.files.sheets.opening import SheetFile
from pitchlab.sim.rulebook.files.sheets.tables import Line, Table, is_comment
from pitchlab.sim.rulebook.files.sheets.teams.facts import Facts
from pitchlab.sim.rulebook.files.sheets.teams.player_counts import PlayerTable
from pitchlab.sim.rulebook.game.rosters import MAX_PLAYERS, Roster
from pitchlab.sim.rulebook.model.teams.fitness import is_injury

_HOW = {
    "rerolls": "Re-rolls | 3",
    "apothecary": "Apothecary | yes",
    "fans": "Fan factor | 2",
    "caster": "Caster | Thrower",
}
_BOUGHT = {key: name for key, name in BOUGHT.items() if key not in STAFF}
_NAMES = _BOUGHT | {"caster": re.compile(r"caster|\bspells?\b", re.IGNORECASE)}
_NUMBER = re.compile(
    r"(?<![\d,.])[1-9](?![\dk]|[,.]\d|st|nd|rd|th)|\b(one|two|three|four|five|six|seven|eight)\b",
    re.IGNORECASE,
)
_REMARK = re.compile(r"\*+|(notes?|source) ?:", re.IGNORECASE)
_ENDS_IN_COUNT = re.compile(r"(?P<name>[^\d.]+) (?P<count>\d)")  # So may a title: `Da Boyz 2`.
_WITH_COUNT = (
    re.compile(r"(?P<name>[^:]+): ?(?P<count>.+)"),
    re.compile(r"(?P<name>.+) (?P<count>x ?\d)"),
    re.compile(r"(?P<count>\d(?: ?x)?) (?P<name>\D.*)"),
)
_HIRED = re.compile(r"^apo|\b(has|have|with|includ\w+|hired|bought|plus|and|yes)\b", re.IGNORECASE)
_GONE = re.compile(
    r"(dead|died|killed|rip|retired|fired|sacked|sold|former|graveyard)( players?)?:?",
    re.IGNORECASE,
)
_DELETE_LEAVERS = "Delete the rows of those who have left the team"
_MAX_REROLLS = 8
_MAX_VALUES = 5  # Cells after a label, as in `3 | x | 60k | = | 180k`.


def _refusal(cell: Cell, key: str) -> InputError:
    return cell.error(
        f"{quoted(cell.text)} was not understood, and may be something that the team has. "
        f"Say what it has in a row like `{_HOW[key]}`, with 0 or no for none. Or delete this."
    )


def _count_in(cell: Cell | None) -> int:
    found = figures(cell.text) if cell else None
    return found.counts[0] if found and found.counts else 0


def _check_note(cell: Cell, facts: Facts) -> None:
    """A note may speak of anything, so long as it is not the only place where a fact is stated."""
    for statement in statements(cell.with_text(_REMARK.sub("", cell.text, count=1).strip())):
        label = read_label(statement.text)
        if label and label.key in _BOUGHT and label.key not in facts:
            is_hired = label.key == "apothecary" and not label.said.counts
            if is_hired or any(label.said.counts):
                raise _refusal(cell, label.key)


def _check_mention(cell: Cell, values: Row, facts: Facts, is_near: bool) -> None:
    """`values` are the cells that could be its value. A sheet far from the team may be prose."""
    has_value = any(map(_count_in, values))
    for key, name in _NAMES.items():
        if key in facts or not name.search(cell.text) or WISH.search(cell.text):
            continue
        says_so = key != "caster" and bool(_NUMBER.search(cell.text))
        says_so &= key != "fans" or bool(re.search(r"\d", cell.text))
        says_so |= key == "apothecary" and not values and bool(_HIRED.search(cell.text))
        says_so |= bool(read_label(cell.text)) and any(map(is_figure, values))
        says_so |= key == "caster" and bool(values or ":" in cell.text)
        if (has_value and "max" not in cell.text.lower()) or (is_near and says_so):
            raise _refusal(cell, key)


def _may_be_title(cell: Cell, table: Table, facts: Facts) -> bool:
    """Titles stand above the header and the facts."""
    stated = (each for key, each in facts.given.items() if key in (*BOUGHT, "race"))
    rows = [each.row for each in stated if each.source == cell.source]
    return cell.row < min([table.header.row[0].row, *rows])


def _check_unknown_label(cell: Cell, values: Row, facts: Facts, may_be_title: bool) -> None:
    """Refuse an unknown label that could be another name for the re-rolls or the apothecary."""
    name, forms = cell.text, _WITH_COUNT if may_be_title else (*_WITH_COUNT, _ENDS_IN_COUNT)
    if found := next(filter(None, (each.fullmatch(name) for each in forms)), None):
        name, values = found["name"], [cell.with_text(found["count"])]
    counts = [(value, count) for value in values if 0 < (count := _count_in(value)) <= _MAX_REROLLS]
    is_known = any(each.search(name) for each in (MAY_MATTER, WISH, *BOUGHT.values()))
    if not counts or is_known or not name[0].isalpha() or is_of_league(name) or is_figure(cell):
        return
    value, count = counts[0]
    if _NUMBER.search(value.text) and "rerolls" not in facts:
        raise _refusal(cell, "rerolls")
    if count == 1 and "apothecary" not in facts:
        raise _refusal(cell, "apothecary")


def _check_row(whole: Row, below: Row, table: Table | None, facts: Facts) -> None:
    row = facts.usage.unexplained(whole)
    under = {cell.column: [cell] for cell in facts.usage.unexplained(below)}
    line = table.line(whole) if table and whole[0].row in table.line_numbers else None
    is_player = line is not None and any(map(line.peek, ("position", "skills")))
    for index, cell in enumerate(row):
        head = table.head_over(cell) if table and line else None
        if table and (cell in table.heads or head in table.heads_of("name")):
            continue
        after = row[index + 1 : index + 1 + _MAX_VALUES]
        values = list(takewhile(is_figure, after))
        is_remark = not is_player and _REMARK.match(whole[0].text)
        if is_remark or (head and (is_player or (is_note(head) and not values))):
            _check_note(cell, facts)
            continue
        values = values or under.get(cell.column, [])
        _check_mention(cell, values or after[:1], facts, table is not None)
        if table and not table.is_remark(whole):
            _check_unknown_label(cell, values, facts, _may_be_title(cell, table, facts))


def _check_comment(row: Row, facts: Facts) -> None:
    """`# Re-rolls | 3` may be struck out, or may give their number."""
    label = read_label(row[0].text)
    if label and label.key in _BOUGHT and label.key not in facts and any(map(_count_in, row[1:2])):
        raise _refusal(row[0], label.key)


def _check_rows(sheet: Sheet, table: Table | None, facts: Facts) -> None:
    for row, below in zip(sheet.rows, [*sheet.rows[1:], []], strict=True):
        if not (is_comment(row) and (table is None or table.is_remark(row))):
            _check_row(row, below, table, facts)
        elif table:
            _check_comment(row, facts)


def _could_head(cells: Sequence[str], table: Table, has_counts: bool) -> str | None:
    """The known heading that a column with this in every line could stand for."""
    if all(re.fullmatch(r"0 ?- ?\d\d?", text) for text in cells):
        return "Max" if table.has("ma") and not table.has("most") else None
    if table.has("ma") and all(re.fullmatch(r"[GASPDM][GASPDM, ]*", text) for text in cells):
        return "Primary" if table.has("most") and not table.has("primary") else None
    if has_counts or not all(re.fullmatch(r"[1-9]\d?", text) for text in cells):
        return None
    numbers = list(map(int, cells))
    if len(numbers) > len(set(numbers)) >= MAX_ON_PITCH and numbers == sorted(numbers):
        return None if table.has("number") or table.has("shirt") else "No"
    is_team = len(numbers) < sum(numbers) and MAX_ON_PITCH <= sum(numbers) <= MAX_PLAYERS
    return "Qty" if is_team and numbers != list(range(1, len(numbers) + 1)) else None


def _check_columns(table: Table, facts: Facts, has_counts: bool) -> None:
    """An unknown column may number the players, or count them or what the team has bought."""
    lines = len(table.lines("position"))
    for head in (h for h in table.unknown_heads if not is_note(h) and not read_label(h.text)):
        cells = table.usage.unexplained(table.column(head))
        _check_mention(head, cells, facts, is_near=False)
        texts = [cell.text for cell in cells]
        if len(texts) >= lines and (wanted := _could_head(texts, table, has_counts)):
            advice = f"Head it {wanted} if that is what it holds, or else Notes"
            raise head.error(f"the column {quoted(head.text)} is not read. {advice}.")


def _check_beside(table: Table, facts: Facts) -> None:
    for row in table.sheet.rows:
        header = as_later_header([c for c in facts.usage.unexplained(row) if c not in table.heads])
        if header and header.kind == Kind.TEAM and row[0].row > table.header.row[0].row:
            raise header.row[0].error("a second table starts here. Give it a file of its own.")


def refuse_outside_players(table: Table, roster: Roster) -> None:
    """Refuse players, such as substitutes, who are listed beside the table or above it."""
    for row in (row for row in table.sheet.rows if not table.is_remark(row)):
        for cell, after in pairwise(table.usage.unexplained(row)):
            is_outside = cell.row not in table.line_numbers or not table.head_over(cell)
            if is_outside and _count_in(after) and roster.find_position(cell.text):
                advice = f"Move them under {quoted(table.head('position').text)}, or delete this"
                raise cell.error(f"these players are outside the list. {advice}.")


def refuse_leavers(team: PlayerTable) -> None:
    """A list may keep those who have left the team, who must not play."""
    table, players = team.table, [line for line in team.lines if line.peek("position")]
    last = max((line.first.row for line in players), default=0)
    titles = [r[0] for r in table.below if len(r) == 1 and r[0].row < last]
    marks = [c for line in players for c in line.cells.values() if c != line.peek("name")]
    for cell in table.usage.unexplained([*titles, *marks]):
        if _GONE.fullmatch(cell.text):
            raise cell.error(
                f"{quoted(cell.text)} is not read, so they would play. {_DELETE_LEAVERS}."
            )
    for line in players:
        _refuse_marks(line)


def _refuse_marks(line: Line) -> None:
    """A player may be struck out, or have his state after his name or as a note."""
    for cell in line.cells.values():
        aside = re.search(r"\((.+)\)$", cell.text) if cell == line.peek("name") else None
        if cell.text.startswith("~~") or (aside and _GONE.fullmatch(aside[1])):
            raise cell.error(f"{quoted(cell.text)} would play. {_DELETE_LEAVERS}.")
        head = line.table.head_over(cell)
        said = aside[1] if aside else cell.text if head and is_note(head) else ""
        if len(said) > 1 and is_injury(said):
            raise cell.error(
                f"{quoted(said)} is not read here. Put it in a column headed Injuries."
            )


def refuse_unread_cells(file: SheetFile, facts: Facts, counted: Sequence[Table]) -> None:
    """`counted` are the tables in which a column of counts was read."""
    for table in file.tables:
        _check_columns(table, facts, any(table is each for each in counted))
        _check_beside(table, facts)
        _check_rows(table.sheet, table, facts)
    for sheet in file.headerless:
        _check_rows(sheet, None, facts)
