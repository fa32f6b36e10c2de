"""Lists teams, and writes one out as a file to edit."""

from collections import Counter
from pathlib import Path

import pandas as pd

from pitchlab.analysis.commands.common.command import command
from pitchlab.analysis.commands.teams.files import team_file
from pitchlab.analysis.commands.teams.sheets import ENDINGS, team_sheet
from pitchlab.analysis.render.folder import check_replaceable, write_or_explain
from pitchlab.analysis.render.formatting import gold, plain
from pitchlab.analysis.render.result import Result
from pitchlab.analysis.studies.options import Names, Row, edition_for, listed
from pitchlab.sim.rulebook.basics.errors import InputError
from pitchlab.sim.rulebook.files.rules import open_catalogue
from pitchlab.sim.rulebook.files.teams.finding import DEVELOPED, all_teams, find_team
from pitchlab.sim.rulebook.game.skills import skill_name
from pitchlab.sim.rulebook.model.catalogue import Catalogue
from pitchlab.sim.rulebook.model.teams.team import Team

_YAML_ENDINGS = (".yaml", ".yml", ".txt", "")


def _players(team: Team) -> list[str]:
    lines = []
    for member, count in Counter(team.members).items():
        learned = ", ".join(map(skill_name, member.learned))
        lines.append(f"{count} {member.position}" + (f" ({learned})" if learned else ""))
    if team.caster:
        spells = ", ".join(spell.title for spell in team.caster.spells) or "no spell"
        position = team.members[team.caster.member].position
        lines.append(f"one {position} casts at level {team.caster.level} ({spells})")
    return lines


def _row(team: Team) -> Row:
    facts = ("id", "name", "edition", "value", "rerolls", "apothecary", "fan_factor")
    return {fact: getattr(team, fact) for fact in facts} | {"players": _players(team)}


def _view(teams: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "Team": teams["id"],
            "Value": teams["value"].map(gold),
            "Re-rolls": teams["rerolls"].map(plain),
            "Apothecary": teams["apothecary"].map({True: "yes", False: "no"}),
            "Fans": teams["fan_factor"].map(plain),
            "Players": teams["players"].map(plain),
        }
    )


def _content(team: Team, out: Path, catalogue: Catalogue) -> bytes:
    if out.suffix.lower() in ENDINGS:
        return team_sheet(team, out, catalogue)
    if out.suffix.lower() not in _YAML_ENDINGS:
        advice = "End the name with .yaml, .csv, .tsv or .xlsx"
        raise InputError(f"{out}: pitchlab cannot write a team as {out.suffix}. {advice}.")
    return team_file(team).encode()


@command
def teams(
    *names: str | Path,
    out: str | Path | None = None,
    rules: Names = None,
    edition: str | None = None,
) -> Result:
    """List the teams, or check those that these races and files name.

    With `out`, write the one team named to that new file: YAML, CSV, TSV or XLSX, by its ending.
    `rules` names files that hold a caster's spells.
    """
    catalogue = open_catalogue(listed(rules))
    chosen = [
        find_team(name, edition_for(edition, [], name), catalogue=catalogue) for name in names
    ]
    edition = edition_for(edition, [])
    chosen = chosen or all_teams(edition) + all_teams(edition, ending=DEVELOPED)
    if out is not None:
        if len(names) != 1:
            raise InputError("name one team to write out.")
        check_replaceable(Path(out))
        write_or_explain(Path(out), _content(chosen[0], Path(out), catalogue))
    return Result(pd.DataFrame(map(_row, chosen)), _view)
