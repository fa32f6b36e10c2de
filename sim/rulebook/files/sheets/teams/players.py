"""Which rows of a list are one player: he may have a row for each skill."""

from collections.abc import Sequence
from itertools import groupby

from pitchlab.sim.rulebook.basics.errors import quoted
from pitchlab.sim.rulebook.basics.values import words
from pitchlab.sim.rulebook.files.sheets.cell_usage import listed
from pitchlab.sim.rulebook.files.sheets.cells import Cell
from pitchlab.sim.rulebook.files.sheets.headings import heading
from pitchlab.sim.rulebook.files.sheets.tables import Line
from pitchlab.sim.rulebook.files.sheets.teams.player_counts import PlayerTable
from pitchlab.sim.rulebook.files.sheets.teams.skill_lists import holds_skills
from pitchlab.sim.rulebook.game.rosters import MAX_PLAYERS

Player = list[Line]  # Or several players alike, under a count. The first line has the position.

_NO_NAMES = ("", "tbd", "tba", "tbc", "unnamed", "journeyman", "rookie", "new", "player")
_VACANT = ("", "vacant", "empty", "open", "free", "tbd", "tba", "tbc")
_MAX_LINES = 100  # With those of which none is hired.
_LAST_SHIRT = "16"
_AMBIGUOUS = (
    "this could be another player, or more skills of the last. "
    "Give each row its position, and its player's number in a column headed No."
)


def _said(line: Line, key: str | None) -> str:
    cell = line.peek(key) if key else None
    return words(cell.text) if cell and not cell.is_blank else ""


def _own(line: Line, key: str | None) -> str:
    """The words in that column, unless the cell is merged with the one above."""
    cell = line.peek(key) if key else None
    return "" if cell and cell.is_copy else _said(line, key)


def _skills(line: Line) -> list[str]:
    cells = line.under(line.table.heads_of("skills"))
    return [words(cell.text) for cell in cells if not cell.is_blank]


def _is_same(line: Line, player: Player, shirt: str | None) -> bool:
    """Whether the line is about this player, going by his shirt or else by his name."""
    first = player[0]
    keys = [key for key in ("position", "name") if _said(line, key) and _said(first, key)]
    if any(_said(line, key) != _said(first, key) for key in keys):
        return False
    if number := _said(line, shirt):
        return number == _said(first, shirt)
    is_named = "name" in keys and _said(line, "name") not in (*_NO_NAMES, _said(first, "position"))
    is_new = all(_skills(each) and _skills(each) != _skills(line) for each in player)
    return is_named and is_new and bool(_skills(line))


def _goes_on(line: Line, above: Player, shirt: str | None, count: str | None) -> bool:
    """Whether it has nothing of its own that makes it another player."""
    if any(_own(line, key) for key in ("name", shirt, count)):
        return False
    if _own(line, "position"):
        is_alike = _said(line, "position") == _said(above[0], "position")
        if is_alike and _said(above[0], shirt) and _skills(line) and _skills(above[0]):
            raise line.first.error(_AMBIGUOUS)
        return False
    if any(_said(above[0], key) for key in ("name", shirt, count)):
        return True
    if not _skills(line) or not _skills(above[-1]) or _skills(line) == _skills(above[-1]):
        return False
    if heading(line.table.head("skills").text) == "skill" and not line.peek("position"):
        return True
    raise line.first.error(_AMBIGUOUS)


def _is_total(line: Line, players: Sequence[Player], count: str | None) -> bool:
    numbers = [_said(player[0], count) for player in players]
    total = sum(int(number) for number in numbers if number.isdecimal())
    return len(players) > 1 and _said(line, count) == str(total) and not _skills(line)


def _carries_down(team: PlayerTable) -> bool:
    """Whether each position is written only once, so that an empty cell means the same again."""
    written = [(_said(x, team.shirt), name) for x in team.lines if (name := _own(x, "position"))]
    positions = [each[1] for each, _ in groupby(written)] if team.shirt else [p for _, p in written]
    is_told_apart = bool(team.shirt or team.count or team.table.has("name"))
    return is_told_apart and len(set(positions)) == len(positions)


def _is_nobody(line: Line, shirt: str | None, count: str | None, is_carried: bool) -> bool:
    """Whether a row with no position is an empty place or a remark."""
    if _skills(line) or _said(line, "ma").strip("0") or _said(line, count).strip("0"):
        return False
    has_shirt, has_name = _said(line, shirt).isdecimal(), _said(line, "name") not in _VACANT
    if has_name and (has_shirt or (is_carried and not shirt and not count)):
        return False
    if has_shirt and is_carried and _said(line, shirt) == _LAST_SHIRT:
        line.need("position")  # The last places may be empty, or hold more of the same.
    return not (has_shirt and is_carried)


def _is_value(line: Line, shirt: str) -> bool:
    """Whether the number may belong to a label before it, as in `Relances | 3`."""
    first = line.first
    is_label = first.text[0].isalpha() and words(first.text) not in _VACANT
    is_of_player = first in map(line.peek, (shirt, "name", "skills"))
    return is_label and not is_of_player and not _skills(line)


def _with_position(line: Line, position: Cell) -> Line:
    cell = position._replace(row=line.first.row, is_copy=True)
    return Line(line.table, line.cells | {cell.column: cell})


def _refuse_repeated_shirt(line: Line, player: Player, shirt: str | None) -> None:
    cell = line.peek(shirt) if shirt else None
    adds = _skills(line) or _skills(player[0]) or any(map(holds_skills, line.cells.values()))
    if cell and not cell.is_copy and not adds:
        advice = "Give each player his own number, or delete the row"
        raise cell.error(f"{quoted(cell.text)} is in row {player[0].first.row} too. {advice}.")


def players_in(team: PlayerTable) -> list[Player]:
    shirt, count = team.shirt, team.count
    players: list[Player] = []
    is_carried, carried = _carries_down(team), []
    for line in team.lines:
        has_position = bool(_said(line, "position"))
        is_numbered = _said(line, shirt).isdecimal()
        if shirt and is_numbered and (has_position or not _is_value(line, shirt)):
            line.get(shirt)
        if not has_position and (
            _is_total(line, players, count) or _is_nobody(line, shirt, count, is_carried)
        ):
            continue
        is_one = _said(line, count) in ("", "1") and (shirt or not count)
        if same := next((each for each in players if is_one and _is_same(line, each, shirt)), None):
            _refuse_repeated_shirt(line, same, shirt)
            same.append(line)
        elif players and _goes_on(line, players[-1], shirt, count):
            players[-1].append(line)
        elif has_position or not (players and is_carried):
            players.append([line])
        else:
            players.append([_with_position(line, players[-1][0].need("position"))])
            carried.append(str(line.first.row))
        if len(players) > _MAX_LINES:
            raise line.first.error(f"a team has at most {MAX_PLAYERS} players.")
    if carried:
        remark = f"Rows with no position take the one above: {listed(carried)}."
        team.table.usage.remarks.append(remark)
    return players
