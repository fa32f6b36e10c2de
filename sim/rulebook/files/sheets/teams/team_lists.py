"""A list of the players in a team, whose race is known."""

import re
from collections.abc import Collection, Sequence
from itertools import chain

from pitchlab.sim.board.game import IMPOSSIBLE
from pitchlab.sim.rulebook.basics.errors import quoted, unknown
from pitchlab.sim.rulebook.basics.values import words
from pitchlab.sim.rulebook.files.sheets.cells import Cell, Row, list_items
from pitchlab.sim.rulebook.files.sheets.headings import word_set
from pitchlab.sim.rulebook.files.sheets.tables import Line, Table
from pitchlab.sim.rulebook.files.sheets.teams import skill_lists
from pitchlab.sim.rulebook.files.sheets.teams.facts import read_yes
from pitchlab.sim.rulebook.files.sheets.teams.player_counts import STATS, PlayerTable, count_in
from pitchlab.sim.rulebook.files.sheets.teams.players import Player, players_in
from pitchlab.sim.rulebook.files.shelf import is_star
from pitchlab.sim.rulebook.game.rosters import (
    Position,
    Roster,
    find_race,
    load_rosters,
)
from pitchlab.sim.rulebook.model.teams.fitness import MISSES_MATCH, status_key
from pitchlab.sim.rulebook.model.teams.members import CONTRACTS, NIGGLING

_NOT_OF_A_RACE = word_set("our my the team roster list race bb2020 bb2025 classic")


def _race_in(text: str, edition: str) -> str | None:
    said = [word for word in words(text).split("-") if word not in _NOT_OF_A_RACE]
    return find_race("-".join(said), edition)


def race_in_title(table: Table, edition: str) -> str | None:
    """The race in a title such as `Orc roster` or `our-orcs.csv`, but not `Orc Slayers`."""
    for cell in (cell for row in table.above for cell in table.usage.unexplained(row)):
        if race := _race_in(cell.text, edition):
            table.usage.mark_read(cell)
            return race
    return _race_in(table.sheet.name, edition) or _race_in(table.file_name, edition)


def race_among(table: Table, races: Sequence[str], edition: str) -> str | None:
    """The only one of these that a footer or part of a title names, as in `Da Boyz (Orcs)`."""
    rows = [row for row in table.sheet.rows if row[0].row not in table.line_numbers]
    named = {
        race: cell
        for row in rows
        for cell in table.usage.unexplained(row)
        for part in re.split(r"[,;:()]| - ", cell.text)
        if (race := _race_in(part, edition)) in races
    }
    if len(named) != 1:
        return None
    table.usage.mark_read(*named.values())
    return next(iter(named))


def _changed_stat(
    line: Line, position: Position, changed: Collection[str]
) -> tuple[Cell, str] | None:
    """A stat that is not the position's, nor among those `changed`, and what the position has."""
    for stat in STATS:
        cell, usual = line.get(stat), getattr(position, stat)
        shown = "none" if stat == "pa" and usual in (None, IMPOSSIBLE) else str(usual)
        if cell and cell.text.rstrip("+ ") != shown.rstrip("+") and stat.upper() not in changed:
            return cell, f"{stat.upper()} {shown}"
    return None


def _stats_named(lines: Sequence[Line]) -> set[str]:
    """Those that a player's gains and injuries name."""
    heads = [*lines[0].table.heads_of("skills"), *lines[0].table.heads_of("injuries")]
    text = " ".join(cell.text for line in lines for cell in line.under(heads))
    return set(re.findall(r"\b(?:MA|ST|AG|PA|AV)\b", text.upper()))


def _fits(line: Line, roster: Roster) -> bool:
    name = roster.position_meant(written := line.need("position").text)
    if name is None:
        return is_star(written)
    return not _changed_stat(line, roster.positions[name], _stats_named([line]))


def injuries_marked(misses: Cell | None, niggles: Cell | None) -> list[str]:
    """From a column of ticks for missing the match, and one of niggling injuries."""
    count = 0
    if niggles and re.fullmatch(r"\d", niggles.text):
        count = int(niggles.text)
    elif niggles:
        count = int(read_yes(niggles).text == str(True))
    is_missing = misses and (status_key(misses.text) or read_yes(misses).text == str(True))
    return [NIGGLING] * count + [MISSES_MATCH] * bool(is_missing)


def condition_of(player: Player) -> dict[str, object]:
    """His injuries, and a status that bears on the match. Any other status is left unread."""
    cells = [cell for line in player if (cell := line.get("injuries")) and not cell.is_copy]
    marked = injuries_marked(player[0].get("misses"), player[0].get("niggles"))
    said: dict[str, object] = {"injuries": [*chain(*map(list_items, cells)), *marked]}
    for cell in filter(None, (line.peek("status") for line in player)):
        for key in filter(None, (status_key(item.text) for item in list_items(cell))):
            said[key] = "true"
            player[0].table.usage.mark_read(cell)
    return said


def races_fitting(lines: Sequence[Line], edition: str) -> list[str]:
    rosters = load_rosters(edition).items()
    named = [line for line in lines if line.get("position")]
    return [race for race, roster in rosters if all(_fits(line, roster) for line in named)]


def _skills_by_access(line: Line) -> Row:
    """A list may have the skills that he took under Primary and Secondary."""
    cells = [cell for key in ("primary", "secondary") if (cell := line.peek(key))]
    cells = list(filter(skill_lists.holds_skills, cells))
    line.table.usage.mark_read(*cells)
    return [skill for cell in cells for skill in skill_lists.skills_listed(cell)]


def learned_by(player: Player, position: Position) -> Row:
    """A sheet may list the skills that he started with too, and merged cells repeat."""
    listed = [
        cell for line in player for cell in skill_lists.skills_in(line) + _skills_by_access(line)
    ]
    listed = [cell for cell in listed if not cell.is_copy or cell.row == player[0].first.row]
    for line in player:
        skill_lists.refuse_unread_skills(line, position.skills, listed)
    return skill_lists.new_skills(listed, position.skills)


def _hire(player: Player, roster: Roster, count: Cell, edition: str) -> dict[str, object]:
    written = player[0].need("position")
    if (name := roster.position_meant(written.text)) is None:
        if is_star(written.text):
            return {"position": written}
        raise written.error(unknown(f"{roster.name} position", written.text, roster.positions))
    position, named = roster.positions[name], _stats_named(player)
    for changed in filter(None, (_changed_stat(line, position, named) for line in player)):
        raise changed[0].error(
            f"this is {quoted(changed[0].text)}, and in {edition} a {name} has {changed[1]}. "
            "List a gain under Skills, like +ST, and a loss under Injuries, like -MA. For stats of "
            "your own, make the sheet a roster: add the columns Max and Cost."
        )
    condition, skills = condition_of(player), learned_by(player, position)
    skills = [
        cell
        for cell in skills
        if words(cell.text) != "loner" or not any(map(condition.get, CONTRACTS))
    ]
    return {"position": written.with_text(name), "count": count, "skills": skills} | condition


def hires(team: PlayerTable, roster: Roster, edition: str) -> list[dict[str, object]]:
    """The `players` of a team file."""
    players = players_in(team)
    for line in (line for player in players for line in player[1:]):
        team.table.usage.mark_read(*filter(None, map(line.peek, ("position", team.count or ""))))
    counts = [(player, count_in(player[0], team.count)) for player in players]
    return [_hire(player, roster, count, edition) for player, count in counts if count.text != "0"]
