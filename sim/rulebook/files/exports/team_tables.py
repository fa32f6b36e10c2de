"""A sheet of many teams: each row names its team, and has a player, a skill or a purchase."""

from collections.abc import Sequence
from typing import NamedTuple

from pitchlab.sim.rulebook.basics.errors import InputError, quoted
from pitchlab.sim.rulebook.basics.values import words
from pitchlab.sim.rulebook.files.exports.listed import ListedPlayer, ListedTeam
from pitchlab.sim.rulebook.files.sheets.cell_values import read_edition
from pitchlab.sim.rulebook.files.sheets.cells import Cell, Row, Sheet, list_items
from pitchlab.sim.rulebook.files.sheets.headers import Header, find_header
from pitchlab.sim.rulebook.files.sheets.headings import Kind, heading
from pitchlab.sim.rulebook.files.sheets.labels import BOUGHT, read_label
from pitchlab.sim.rulebook.files.sheets.teams.facts import read_yes
from pitchlab.sim.rulebook.files.sheets.teams.reading import KEYS
from pitchlab.sim.rulebook.files.sheets.teams.skill_lists import holds_skills, skills_listed
from pitchlab.sim.rulebook.files.sheets.teams.team_lists import injuries_marked
from pitchlab.sim.rulebook.game.editions import EDITIONS
from pitchlab.sim.rulebook.game.rosters import find_race, load_rosters
from pitchlab.sim.rulebook.game.skills import gain_in
from pitchlab.sim.rulebook.model.teams.fitness import status_key

MAX_TEAMS = 1000
_PURCHASES = "99"  # The shirt number of the rows that are no players.
_TEAM_ID = ("team-id", "team-no", "team-number", "teamid", "roster-id")
_FACTS = {key: name for key, name in KEYS.items() if key != "team"} | {"race": "race"}
_OF_A_PLAYER = ("position", "skills", "injuries", "status", "inducements", "misses", "niggles")


class Layout(NamedTuple):
    """The columns that are read, by what they hold."""

    header: Row
    columns: dict[str, list[int]]

    def cells(self, row: Row, key: str) -> Row:
        wanted = self.columns.get(key, ())
        return [cell.checked() for cell in row if cell.column in wanted and not cell.is_blank]

    def text(self, row: Row, key: str) -> str:
        return next((cell.text for cell in self.cells(row, key)), "")

    @property
    def unread(self) -> Row:
        read = {column for columns in self.columns.values() for column in columns}
        return [head for head in self.header if head.column not in read]


def _layout(header: Header) -> Layout:
    """Beside a `skill_id`, `name` is the skill's."""
    said = {heading(cell.text): cell for cell in header.row}
    heads = {key: header.columns.get(key, []) for key in (*_FACTS, *_OF_A_PLAYER, "team")}
    heads["id"] = [said[word] for word in _TEAM_ID if word in said][:1]
    heads["race"] = heads["race"] or [said[word] for word in ("roster",) if word in said]
    for key, kinds in {"shirt": ("shirt", "number"), "count": ("count", "quantity")}.items():
        heads[key] = [cell for kind in kinds for cell in header.columns.get(kind, ())]
    heads["player id"] = [said[word] for word in ("player-id",) if word in said]
    heads["shirt"] = [cell for cell in heads["shirt"] if cell not in heads["player id"]]
    if "skill-id" in said:
        heads["skill id"] = [said["skill-id"]]
        heads["skills"] = heads["skills"] or header.columns.get("name", [])[-1:]
    return Layout(header.row, {key: [cell.column for cell in each] for key, each in heads.items()})


def _key_of(layout: Layout, row: Row) -> str:
    return layout.text(row, "id") or layout.text(row, "team")


def _is_purchase(layout: Layout, row: Row) -> bool:
    return any(cell.text == _PURCHASES for cell in layout.cells(row, "shirt"))


def _is_position(team: ListedTeam, text: str) -> bool:
    """Whether the team's race has it in some edition, since a player too may wear 99."""
    races = {edition: find_race(team.facts.get("race", ""), edition) for edition in EDITIONS}
    return any(race and load_rosters(e)[race].position_meant(text) for e, race in races.items())


def _lists_teams(layout: Layout, rows: Sequence[Row]) -> bool:
    """One team is left to the reader of a team's own sheet, unless it is laid out as an export."""
    keys = {words(_key_of(layout, row)) for row in rows if layout.text(row, "position")} - {""}
    keys = {key for key in keys if not read_label(key)}
    is_export = "skill id" in layout.columns or any(_is_purchase(layout, row) for row in rows)
    return len(keys) > 1 or (len(keys) == 1 and is_export and bool(layout.columns["id"]))


def _state(team: ListedTeam, key: str, cell: Cell) -> None:
    reader = {"apothecary": read_yes, "edition": read_edition}.get(key)
    value = (reader(cell) if reader else cell).text
    if words(first := team.facts.setdefault(key, value)) != words(value):
        raise cell.error(
            f"this says {quoted(value)}, and an earlier row of the team {quoted(first)}."
        )


def _read_purchase(team: ListedTeam, item: Cell, count: Cell | None) -> None:
    label = read_label(item.text)
    if label and label.key in BOUGHT:
        _state(team, _FACTS[label.key], count or item.with_text((*label.said.counts, 1)[0]))
    else:
        many = f" x{count.text}" if count and count.text != "1" else ""
        team.inducements.append((item.row_place, item.text + many))


def _add_to(player: ListedPlayer, layout: Layout, row: Row) -> None:
    """A skill may be repeated, where an export has joined two tables. Two gains are two."""
    skills = [item.text for cell in layout.cells(row, "skills") for item in skills_listed(cell)]
    player.skills += [each for each in skills if each not in player.skills or gain_in(each)]
    for cell in layout.cells(row, "skill id") if not skills else ():
        if cell.text.isdecimal():
            raise cell.error(f"the skill {quoted(cell.text)} has no name.")
    injuries = [item.text for cell in layout.cells(row, "injuries") for item in list_items(cell)]
    marks = (next(iter(layout.cells(row, key)), None) for key in ("misses", "niggles"))
    injuries += injuries_marked(*marks)
    player.injuries = player.injuries if injuries == player.injuries else player.injuries + injuries
    for item in (item for cell in layout.cells(row, "status") for item in list_items(cell)):
        if key := status_key(item.text):
            player.flags.add(key)
        elif words(item.text) not in ("active", "ready", "ok", "fit"):
            raise item.error(f"{quoted(item.text)} is no status. Write MNG, Journeyman or nothing.")


def _player_of(
    team: ListedTeam,
    numbered: dict[tuple[str, str], ListedPlayer],
    new: ListedPlayer,
    layout: Layout,
    row: Row,
) -> ListedPlayer:
    """A row is about an earlier player if it has his id, or else his shirt and a further skill."""
    id_ = layout.text(row, "player id")
    key = (id_ or layout.text(row, "shirt"), words(new.position))
    known = numbered.get(key) if key[0] else None
    if known and (id_ or (known.skills and layout.cells(row, "skills"))):
        return known
    team.players.append(new)
    numbered[key] = new
    return new


def _read_team(team: ListedTeam, layout: Layout, rows: Sequence[Row]) -> None:
    numbered: dict[tuple[str, str], ListedPlayer] = {}
    bought: dict[str, Cell] = {}
    for row in rows:
        for key, name in _FACTS.items():
            for cell in layout.cells(row, key):
                _state(team, name, cell)
        bought |= {cell.text: cell for cell in layout.cells(row, "inducements")}
        position = next(iter(layout.cells(row, "position")), None)
        count = next(iter(layout.cells(row, "count")), None)
        if position is None:
            for cell in layout.cells(row, "skills")[:1] or filter(None, [count]):
                raise cell.error("this row has no position.")
        elif (_is_purchase(layout, row) and not _is_position(team, position.text)) or (
            (read := read_label(position.text)) and read.key in BOUGHT
        ):
            _read_purchase(team, position, count)
        elif not count or count.text != "0":
            new = ListedPlayer(position.row_place, position.text, count.text if count else "1")
            _add_to(_player_of(team, numbered, new, layout, row), layout, row)
    team.inducements += [
        (c.row_place, item.text) for c in bought.values() for item in list_items(c)
    ]


def _refuse_unread_skills(layout: Layout, rows: Sequence[Row]) -> None:
    for head in layout.unread:
        cells = {cell.text: cell for row in rows for cell in row if cell.column == head.column}
        if cells and 2 * sum(map(holds_skills, cells.values())) > len(cells):
            raise head.error(f"the column {quoted(head.text)} has skills. Head it Skills.")


def read_team_table(sheet: Sheet) -> tuple[list[ListedTeam], Row] | None:
    """The teams, and the headings and titles that were not read. None if it is no such sheet."""
    header = find_header(sheet.rows)
    if header is None or header.kind != Kind.TEAM or "most" in header.columns:
        return None
    layout, place = _layout(header), sheet.rows.index(header.row)
    texts = [cell.text for cell in header.row]
    rows = [row for row in sheet.rows[place + 1 :] if [cell.text for cell in row] != texts]
    if not _lists_teams(layout, rows):
        return None
    _refuse_unread_skills(layout, rows)
    grouped: dict[str, list[Row]] = {}
    key, unread = "", [*(row[0] for row in sheet.rows[:place]), *layout.unread]
    for row in rows:
        key = words(_key_of(layout, row)) or _key_of(layout, row) or key
        if len(row) == 1 and not layout.text(row, "position"):
            unread += [] if _key_of(layout, row) and len(row[0].text.split()) < 5 else row
        elif not key:
            raise row[0].error("this row names no team.")
        else:
            grouped.setdefault(key, []).append(row)
    if len(grouped) > MAX_TEAMS:
        raise InputError(f"{sheet.source}: a file may have at most {MAX_TEAMS:,} teams.")
    return [_listed(layout, key, own) for key, own in grouped.items()], unread


def _listed(layout: Layout, key: str, rows: Sequence[Row]) -> ListedTeam:
    id_ = layout.text(rows[0], "id")
    name = layout.text(rows[0], "team") or (f"Team {id_}" if id_ else key)
    team = ListedTeam(
        rows[0][0].row_place, id_, name, takes_journeymen="skill id" in layout.columns
    )
    try:
        _read_team(team, layout, rows)
    except InputError as error:
        team.problem = str(error)
    return team
