"""Opening an export, and telling which edition it is for."""

from collections import Counter
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pitchlab.sim.rulebook.basics import documents
from pitchlab.sim.rulebook.basics.errors import InputError, quoted, unknown
from pitchlab.sim.rulebook.basics.notices import notify
from pitchlab.sim.rulebook.basics.values import LONGEST_NAME, words
from pitchlab.sim.rulebook.files.exports import fumbbl
from pitchlab.sim.rulebook.files.exports.listed import ListedTeam
from pitchlab.sim.rulebook.files.exports.team_tables import read_team_table
from pitchlab.sim.rulebook.files.rule_loader import built_in
from pitchlab.sim.rulebook.files.sheets.cell_usage import listed
from pitchlab.sim.rulebook.files.sheets.cell_values import edition_in
from pitchlab.sim.rulebook.files.sheets.opening import is_sheet, read_sheets
from pitchlab.sim.rulebook.files.team_files.reading import team_from
from pitchlab.sim.rulebook.game.editions import DEFAULT_EDITION, EDITIONS

TEAMS_TRIED = 40  # In each edition, to tell which a file is for.
_NEWEST_FIRST = sorted(EDITIONS, key=lambda name: (name != DEFAULT_EDITION, name), reverse=True)


class Export(NamedTuple):
    path: Path
    teams: list[ListedTeam]
    unread: list[str]

    def named(self, name: str) -> ListedTeam:
        """By its name, or else by its id."""
        for found in (
            [team for team in self.teams if team.name == name],
            [team for team in self.teams if words(team.name) == words(name) != ""],
            [team for team in self.teams if team.id == name.strip()],
        ):
            if found:
                return found[0]
        raise InputError(f"{self.path}: {unknown('team', name, [t.name for t in self.teams])}")

    def _fit(self, edition: str) -> tuple[int, int]:
        """How many of its first teams load, and how many of their positions have the same name."""
        loaded = likeness = 0
        for team in self.teams[:TEAMS_TRIED]:
            with suppress(InputError):
                likeness += team.likeness_to(edition)
                loaded += bool(team_from(team.document(edition), "", edition, built_in()))
        return loaded, likeness

    def edition(self) -> str:
        """The one that it states, or that its name or a title has, or else that fits it best."""
        stated = [team.facts.get("edition") for team in self.teams]
        named = map(edition_in, [self.path.stem, *self.unread])
        if edition := next(filter(None, [*stated, *named]), None):
            return edition
        edition = max(_NEWEST_FIRST, key=self._fit)
        notify(f"{self.path} names no edition, and fits {edition} best. --edition sets another.")
        return edition


def _tell_apart(teams: list[ListedTeam]) -> None:
    """Teams that share a name get their ids too."""
    counts = Counter(words(team.name[:LONGEST_NAME]) for team in teams)
    for number, team in enumerate(teams, start=1):
        is_shared = counts[words(team.name[:LONGEST_NAME])] > 1
        ending = f" ({team.id or number})"[:LONGEST_NAME] if is_shared else ""
        team.name = team.name[: LONGEST_NAME - len(ending)] + ending


@lru_cache(maxsize=8)
def _read(path: Path, raw: bytes) -> Export | None:
    """Kept by its content too, so a file is read once for all its teams, unless it changes."""
    if path.suffix.lower() in documents.FUMBBL_ENDINGS:
        export = Export(path, fumbbl.read_fumbbl(path, raw), [])
    else:
        sheets = [sheet for sheet in read_sheets(path) if sheet.rows or sheet.is_hidden]
        tables = [read_team_table(sheet) for sheet in sheets]
        if not any(tables):
            return None
        export = Export(path, [team for teams, _ in filter(None, tables) for team in teams], [])
        export.unread.extend(cell.text for _, cells in filter(None, tables) for cell in cells)
        export.unread.extend(
            f"sheet {s.name}" for s, t in zip(sheets, tables, strict=True) if not t
        )
    if not export.teams:
        raise InputError(f"{path}: there is no team in this file.")
    _tell_apart(export.teams)
    return export


def open_export(path: Path) -> Export | None:
    """None for a team file in YAML, and for one team's own sheet."""
    is_fumbbl = path.suffix.lower() in documents.FUMBBL_ENDINGS
    if not is_fumbbl and not is_sheet(path):
        return None
    raw = documents.read_bytes(path, fumbbl.MAX_BYTES)
    if is_fumbbl and b'"format"' in raw and b'"race"' in raw:  # JSON is YAML too.
        return None
    export = _read(path, raw)
    if export and export.unread:
        notify(f"{path}: Not read: {listed(list(map(quoted, dict.fromkeys(export.unread))))}.")
    return export
