"""A list of players, a race's roster or one of each, as a team file."""

from collections.abc import Sequence
from pathlib import Path

from pitchlab.sim.rulebook.basics.documents import Document
from pitchlab.sim.rulebook.basics.errors import quoted, unknown
from pitchlab.sim.rulebook.basics.values import LONGEST_NAME, as_written, words
from pitchlab.sim.rulebook.files.sheets.cell_values import edition_in
from pitchlab.sim.rulebook.files.sheets.cells import Cell, SheetDocument, list_items
from pitchlab.sim.rulebook.files.sheets.headings import Kind
from pitchlab.sim.rulebook.files.sheets.opening import SheetFile, open_sheets
from pitchlab.sim.rulebook.files.sheets.tables import Table
from pitchlab.sim.rulebook.files.sheets.teams import team_lists
from pitchlab.sim.rulebook.files.sheets.teams.facts import Facts
from pitchlab.sim.rulebook.files.sheets.teams.finding_facts import facts_of
from pitchlab.sim.rulebook.files.sheets.teams.player_counts import PlayerTable, player_table
from pitchlab.sim.rulebook.files.sheets.teams.race_rosters import hires_on_roster, roster_of
from pitchlab.sim.rulebook.files.sheets.teams.unread_cells import (
    refuse_leavers,
    refuse_outside_players,
    refuse_unread_cells,
)
from pitchlab.sim.rulebook.game.editions import EDITIONS, load_edition
from pitchlab.sim.rulebook.game.rosters import Roster, find_race, load_rosters

KEYS = {"team": "name", "fans": "fan-factor", "coaches": "assistant-coaches"}
KEYS |= as_written("edition", "rerolls", "apothecary", "cheerleaders")
_OF_CASTER = {"caster": "position", "level": "level"}
_MAX_WORDS_OF_EDITION = 4
_NAME_THE_RACE = "Name it in a row like `Race | Orc`."


def _sorted_out(
    tables: Sequence[Table], edition: str
) -> tuple[PlayerTable | None, PlayerTable | None]:
    """The roster and the list of players, of which there is at least one."""
    found = [player_table(table, edition) for table in tables]
    rosters = [each for each in found if each.most]
    teams = [each for each in found if not each.most]
    for first, second, *_ in (each for each in (rosters, teams) if len(each) > 1):
        advice = "Give each a file of its own, or hide the sheets that are not wanted"
        raise second.table.error(f"the sheet {first.table.sheet.name!r} has a team too. {advice}.")
    return next(iter(rosters), None), next(iter(teams), None)


def _known_race(players: PlayerTable, facts: Facts, edition: str) -> str | None:
    """The race that the sheet names, or else the only one that has all its players' positions."""
    if "race" in facts:
        return find_race(words(facts["race"].text), edition)
    named = find_race(facts["team"].text, edition) if "team" in facts else None
    if (named := named or team_lists.race_in_title(players.table, edition)) or players.most:
        return named
    fitting = team_lists.races_fitting(players.lines, edition)
    if len(fitting) > 1 and (named := team_lists.race_among(players.table, fitting, edition)):
        return named
    if len(fitting) > 1:
        raise players.table.error(f"the race could be {' or '.join(fitting)}. {_NAME_THE_RACE}")
    return next(iter(fitting), None)


def _of_known_race(
    team: PlayerTable, race: str | None, facts: Facts, edition: str
) -> dict[str, object]:
    if race is not None:
        players = team_lists.hires(team, load_rosters(edition)[race], edition)
        refuse_outside_players(team.table, load_rosters(edition)[race])
        return {"race": race, "players": players}
    advice = "A new race needs the columns MA, ST, AG, AV and Cost."
    if cell := facts.given.get("race"):
        raise cell.error(f"{unknown('race', cell.text, load_rosters(edition))} {advice}")
    rosters = load_rosters(edition).values()
    for cell in filter(None, (line.get("position") for line in team.lines)):
        if not any(roster.position_meant(cell.text) for roster in rosters):
            message = f"no race in {edition} has the position {quoted(cell.text)}."
            raise cell.error(f"{message} {_NAME_THE_RACE} {advice}")
    message = f"no race in {edition} has all these positions."
    raise team.table.error(f"{message} {_NAME_THE_RACE} {advice}")


def _of_own_roster(
    own: PlayerTable, team: PlayerTable | None, race: str | None, facts: Facts, edition: str
) -> dict[str, object]:
    usual = load_rosters(edition)[race] if race else None
    written = roster_of(own, facts, usual)
    has_team = team is not None or own.count is not None
    if not has_team and "apothecary" in facts:  # Then it says only that one may be hired.
        written["apothecary"] = facts.given.pop("apothecary")
    name = facts.given.get("race") or (usual.name if usual else own.table.file_name[:LONGEST_NAME])
    draft = SheetDocument.of(own.table.sheet.source, {"roster": written})
    roster = draft.parse(Roster, draft.data["roster"], ("roster",))
    content: dict[str, object] = {"race": name, "roster": written}
    if team is not None:
        named = roster.model_copy(update={"name": name.text if isinstance(name, Cell) else name})
        return content | {"players": team_lists.hires(team, named, edition)}
    if not has_team:
        return content
    return content | {"players": hires_on_roster(own, roster)}


def _staff(facts: Facts) -> dict[str, object]:
    given = facts.given
    staff: dict[str, object] = {KEYS[key]: cell for key, cell in given.items() if key in KEYS}
    if facts.inducements:
        staff["inducements"] = [i for cell in facts.inducements.values() for i in list_items(cell)]
    caster: dict[str, object] = {_OF_CASTER[key]: given[key] for key in _OF_CASTER if key in given}
    if "spells" in facts and (caster or list_items(facts["spells"])):
        caster["spells"] = list_items(facts["spells"])
    return staff | ({"caster": caster} if caster else {})


def _named_edition(file: SheetFile, facts: Facts) -> str | None:
    """The edition in a label, in a title, or in a cell that says nothing else."""
    named = [facts.given.get("edition"), *(table.named_edition() for table in file.tables)]
    if cell := next(filter(None, named), None):
        return cell.text
    for table in file.tables:
        rows = (row for row in table.sheet.rows if not table.is_remark(row) and len(row) == 1)
        for cell in (cell for row in rows for cell in file.usage.unexplained(row)):
            if len(cell.text.split()) <= _MAX_WORDS_OF_EDITION and (found := edition_in(cell.text)):
                file.usage.mark_read(cell)
                return found
    return None


def read_team_sheets(path: Path, edition: str) -> Document:
    file = open_sheets(path, Kind.TEAM)
    facts = facts_of(file)
    edition = facts["edition"].text if "edition" in facts else edition
    own, team = _sorted_out(file.tables, edition)
    first = own or team
    assert first is not None
    race = _known_race(first, facts, edition)
    if own is None and (race or not first.table.has("ma")):
        content = _of_known_race(first, race, facts, edition)
        facts.refuse_uncounted()
    else:
        content = _of_own_roster(first, team if own else None, race, facts, edition)
        facts.refuse_uncounted("rerolls")
    _named_edition(file, facts)
    if team:
        refuse_leavers(team)
    refuse_unread_cells(file, facts, [each.table for each in (own, team) if each and each.count])
    file.notify_unread()
    return SheetDocument.of(str(path), content | _staff(facts))


def sheet_edition(path: Path) -> str | None:
    """The edition that the sheets name, or else, if they have a PA, the first with that stat."""
    file = open_sheets(path, Kind.TEAM)
    if named := _named_edition(file, facts_of(file)):
        return named
    if not any(table.has("pa") for table in file.tables):
        return None
    return next(name for name in EDITIONS if load_edition(name).has_target_numbers)
