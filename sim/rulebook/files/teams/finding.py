"""Team files, in YAML or as spreadsheets, and the standard team of each race."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from pitchlab.sim.rulebook.basics.documents import DATA, Document, looks_like_file, read_yaml
from pitchlab.sim.rulebook.basics.errors import InputError, unknown
from pitchlab.sim.rulebook.basics.values import normalise
from pitchlab.sim.rulebook.files.rule_loader import built_in
from pitchlab.sim.rulebook.files.sheets.opening import is_sheet
from pitchlab.sim.rulebook.files.sheets.teams.reading import read_team_sheets, sheet_edition
from pitchlab.sim.rulebook.files.teams.team_file import parse_team_file, team_from
from pitchlab.sim.rulebook.game.editions import DEFAULT_EDITION, load_edition
from pitchlab.sim.rulebook.game.playbook import DEFAULT_COACH, find_coach
from pitchlab.sim.rulebook.game.rosters import (
    find_race,
    load_rosters,
)
from pitchlab.sim.rulebook.model.catalogue import Catalogue
from pitchlab.sim.rulebook.model.teams.team import Team

DEVELOPED = "-1300"  # After a race, this names its developed team.


def _read_document(path: Path, edition: str) -> Document:
    return read_team_sheets(path, edition) if is_sheet(path) else read_yaml(path)


def own_edition(name: str | Path) -> str | None:
    """The edition that a team's file names. None for a race, or for a file that names none."""
    is_race = isinstance(name, str) and find_race(name, DEFAULT_EDITION)
    if is_race or not looks_like_file(name):
        return None
    if is_sheet(Path(name)):
        return sheet_edition(Path(name))
    return parse_team_file(read_yaml(Path(name))).edition


def read_team(path: Path, edition: str, catalogue: Catalogue | None = None) -> Team:
    return team_from(_read_document(path, edition), path.stem, edition, catalogue or built_in())


@cache
def standard_team(race: str, edition: str, ending: str = "") -> Team:
    team = read_team(DATA / "teams" / edition / f"{race}{ending}.yaml", edition)
    return replace(team, id=race + ending, name=team.roster.name)


def standard_teams(edition: str, coach: str = DEFAULT_COACH) -> list[Team]:
    """The teams that prices are measured against."""
    return [find_team(race, edition, coach) for race in load_edition(edition).field]


def all_teams(edition: str, coach: str = DEFAULT_COACH, ending: str = "") -> list[Team]:
    return [find_team(race + ending, edition, coach) for race in load_rosters(edition)]


def find_team(
    name: str | Path, edition: str, coach: str = DEFAULT_COACH, catalogue: Catalogue | None = None
) -> Team:
    """A race's standard team, or the team in a file, whose spells are in the catalogue."""
    ending = DEVELOPED if normalise(name).endswith(DEVELOPED) else ""
    race = (
        find_race(normalise(name).removesuffix(ending), edition) if isinstance(name, str) else None
    )
    if race is None and not looks_like_file(name):
        rosters = load_rosters(edition)
        others = [normalise(spelling) for roster in rosters.values() for spelling in roster.also]
        raise InputError(unknown("team", name, [*rosters, *others]))
    team = (
        standard_team(race, edition, ending) if race else read_team(Path(name), edition, catalogue)
    )
    return replace(team, coach=find_coach(coach))
