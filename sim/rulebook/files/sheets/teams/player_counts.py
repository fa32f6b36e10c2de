"""A table of players or positions, and which of its columns hold counts, limits and shirts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from pitchlab.sim.board.game import MAX_ON_PITCH
from pitchlab.sim.rulebook.basics.errors import quoted
from pitchlab.sim.rulebook.basics.values import words
from pitchlab.sim.rulebook.files.sheets.cell_values import edition_in
from pitchlab.sim.rulebook.files.sheets.cells import Cell
from pitchlab.sim.rulebook.files.sheets.tables import Line, Table
from pitchlab.sim.rulebook.game.rosters import MAX_PLAYERS, load_rosters
from pitchlab.sim.rulebook.model.rules.stadiums import SIMILAR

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
    return not any(get_close_matches(word, _last_words(edition), 1, SIMILAR) for word in said)


def read_number(cell: Cell) -> Cell:
    """A number of players. A limit such as `0-4` gives 4."""
    cell.refuse_date()
    found = _UP_TO.fullmatch(cell.text) or re.fullmatch(r"x? ?(\d\d?)(?: ?x)?", cell.text)
    if not found:
        raise cell.error(f"{quoted(cell.text)} is not a number of players. Write it like 4.")
    return cell.with_text(int(found[1]))


def _numbers_are_shirts(table: Table, lines: Sequence[Line]) -> bool:
    """Under `No`, eleven shirts add up to far more than any team's counts do."""
    if table.has("quantity") or table.has("count"):
        return True
    texts = [cell.text.lstrip("#").rstrip(".") for x in lines if (cell := x.peek("number"))]
    numbers = [int(text) for text in texts if re.fullmatch(r"\d{1,3}", text)]
    is_index = table.has("most") and numbers == list(range(1, len(lines) + 1))
    is_one_each = len(lines) >= MAX_ON_PITCH and not 0 < sum(numbers) <= MAX_PLAYERS
    is_roster = table.has("ma") and len(lines) < MAX_ON_PITCH
    return is_index or is_one_each or (not is_roster and len(set(numbers)) > _MAX_COUNTS)


def _holds_limits(lines: Sequence[Line], column: str) -> bool:
    """Whether the column says how many a team may have, and not how many it has."""
    cells = [cell for line in lines if line.peek("position") and (cell := line.get(column))]
    numbers = [int(read_number(cell).text) for cell in cells]
    allows_a_team = max(numbers, default=0) >= MAX_ON_PITCH and sum(numbers) > MAX_PLAYERS
    return any(_UP_TO.fullmatch(cell.text) for cell in cells) or allows_a_team


@dataclass(frozen=True)
class PlayerTable:
    table: Table
    lines: list[Line]  # With a player's further rows, and the places that nobody fills.
    most: str | None  # The column that says how many a team may have. Only a roster has one.
    count: str | None  # The column that says how many the team has.
    shirt: str | None  # The column of shirt numbers.

    @property
    def has_learned(self) -> bool:
        """Whether a column such as `Learned skills` is about players, and not positions."""
        return bool(self.most and self.count)

    @property
    def positions(self) -> list[Line]:
        """The lines that describe a position, if this is read as a roster."""
        return [line for line in self.lines if any(map(line.peek, ("position", "skills", "ma")))]


def player_table(table: Table, edition: str) -> PlayerTable:
    """`Qty` can head counts or limits, and `No` can head shirt numbers too."""
    table.refuse_duplicates("most", "count", "quantity", *STATS)
    table.refuse_duplicates("position", "cost", alike=True)
    table.line_numbers.difference_update(
        x.first.row for x in table.lines() if _is_footer(x, edition)
    )
    lines = table.lines()
    if not any(line.peek("position") for line in lines):
        raise table.error("there are no players under this header.")
    keys = ("most", "count", "quantity", "number", "shirt")
    most, count, quantity, number, shirt = (key if table.has(key) else None for key in keys)
    if number and _numbers_are_shirts(table, lines):
        number, shirt = None, number
    if any(c.text != "1" for x in lines if (c := x.peek("count") or x.peek("quantity"))):
        shirt = None  # A line with several players has no shirt number.
    either = quantity or number
    if either and not most and _holds_limits(lines, either) and table.has("ma"):
        most, either = either, None
    return PlayerTable(table, lines, most if table.has("ma") else None, count or either, shirt)


def count_in(line: Line, column: str | None) -> Cell:
    """With no such column, each line is one player."""
    if column is None:
        return line.need("position").with_text(1)
    cell = line.need(column)
    if _UP_TO.fullmatch(cell.text):
        advice = "Write it like 4. A race's roster also needs MA, ST, AG, AV and Cost"
        raise cell.error(f"{quoted(cell.text)} is not how many the team has. {advice}.")
    return cell.with_text(0) if cell.is_blank else read_number(cell)
