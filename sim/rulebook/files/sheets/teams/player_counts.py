"""The lines of a team's sheet, and how many players each stands for."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from pitchlab.sim.board.game import MAX_ON_PITCH
from pitchlab.sim.rulebook.basics.errors import quoted
from pitchlab.sim.rulebook.basics.values import words
from pitchlab.sim.rulebook.files.sheets.cells import Cell
from pitchlab.sim.rulebook.files.sheets.misspellings import SLIP
from pitchlab.sim.rulebook.files.sheets.tables import Line, Table, edition_in
from pitchlab.sim.rulebook.game.rosters import MAX_PLAYERS, load_rosters

STATS = ("ma", "st", "ag", "pa", "av")
_MAX_WORDS_IN_POSITION = 3
_OF_A_FOOTER = {"roster", "team", "season", "league", "by", "updated", "rules", "page"}
_MAX_COUNTS = 5  # Six different counts are more than a team has.
_UP_TO = re.compile(r"\d\d? ?(?:-|to) ?(\d\d?)\*?")


def _last_words(edition: str) -> set[str]:
    rosters = load_rosters(edition).values()
    return {words(name).rpartition("-")[2] for roster in rosters for name in roster.positions}


def _is_footer(line: Line, edition: str) -> bool:
    """A few words alone in their row, none of which is like the name of a position."""
    said = words(line.first.text).split("-")
    if len(line.cells) > 1 or line.peek("skills"):
        return False
    if edition_in(line.first.text) or (len(said) > 1 and _OF_A_FOOTER & set(said)):
        return True
    if len(said) <= _MAX_WORDS_IN_POSITION:
        return False
    return not any(get_close_matches(word, _last_words(edition), 1, SLIP) for word in said)


def player_lines(table: Table, edition: str) -> list[Line]:
    """With those that only go on from the line above, and the places that nobody fills."""
    table.refuse_twins("most", "count", "quantity", *STATS)
    table.refuse_twins("position", "cost", alike=True)
    lines = [table.line(row) for row in table.below if row[0].row in table.line_numbers]
    table.line_numbers.difference_update(x.first.row for x in lines if _is_footer(x, edition))
    lines = [line for line in lines if line.first.row in table.line_numbers]
    if not any(line.peek("position") for line in lines):
        raise table.error("there are no players under this header.")
    return lines


def _number(cell: Cell) -> Cell:
    """Of `0-4`, the 4."""
    cell.refuse_date()
    found = _UP_TO.fullmatch(cell.text) or re.fullmatch(r"x? ?(\d\d?)(?: ?x)?", cell.text)
    if not found:
        raise cell.error(f"{quoted(cell.text)} is not a number of players. Write it like 4.")
    return cell.saying(int(found[1]))


def _are_shirts(lines: Sequence[Line]) -> bool:
    """Under `No`, eleven shirts add up to far more than any team's counts do."""
    table = lines[0].table
    if table.has("quantity") or table.has("count"):
        return True
    texts = [cell.text.lstrip("#").rstrip(".") for x in lines if (cell := x.peek("number"))]
    numbers = [int(text) for text in texts if re.fullmatch(r"\d{1,3}", text)]
    is_index = table.has("most") and numbers == list(range(1, len(lines) + 1))
    is_one_each = len(lines) >= MAX_ON_PITCH and not 0 < sum(numbers) <= MAX_PLAYERS
    is_roster = table.has("ma") and len(lines) < MAX_ON_PITCH
    return is_index or is_one_each or (not is_roster and len(set(numbers)) > _MAX_COUNTS)


def shirt_column(lines: Sequence[Line]) -> str | None:
    """Beside a column of counts, it has shirts only if each line is one player."""
    table = lines[0].table
    counts = [cell for line in lines if (cell := line.peek("count") or line.peek("quantity"))]
    if any(cell.text != "1" for cell in counts):
        return None
    if table.has("number") and _are_shirts(lines):
        return "number"
    return "shirt" if table.has("shirt") else None


def _quantity_column(lines: Sequence[Line]) -> str | None:
    table = lines[0].table
    if table.has("quantity"):
        return "quantity"
    return "number" if table.has("number") and not _are_shirts(lines) else None


def columns_of_numbers(lines: Sequence[Line]) -> tuple[str | None, str | None]:
    """Which says how many a team may have, and which how many it has. `Qty` can be either."""
    table, either = lines[0].table, _quantity_column(lines)
    most, count = (key if table.has(key) else None for key in ("most", "count"))
    if either is None or most:
        return most, count or either
    cells = [cell for line in lines if line.peek("position") and (cell := line.get(either))]
    numbers = [int(_number(cell).text) for cell in cells]
    allows_a_team = max(numbers, default=0) >= MAX_ON_PITCH and sum(numbers) > MAX_PLAYERS
    is_most = any(_UP_TO.fullmatch(cell.text) for cell in cells) or allows_a_team
    return (either, count) if table.has("ma") and is_most else (None, count or either)


def most_in(line: Line, column: str) -> Cell:
    return _number(line.need(column))


def count_in(line: Line, column: str | None) -> Cell:
    """With no such column, each line is one player."""
    if column is None:
        return line.need("position").saying(1)
    cell = line.need(column)
    if _UP_TO.fullmatch(cell.text):
        advice = "Write it like 4. A race's roster also needs MA, ST, AG, AV and Cost"
        raise cell.error(f"{quoted(cell.text)} is not how many the team has. {advice}.")
    return cell.saying(0) if cell.says_nothing else _number(cell)
