"""Writes a team to a new file, in the format that its ending names."""

from pathlib import Path

from pitchlab.analysis.commands.teams.files import team_file
from pitchlab.analysis.commands.teams.sheets import ENDINGS, team_sheet
from pitchlab.analysis.render.folder import check_replaceable, write_or_explain
from pitchlab.sim.rulebook.basics.errors import InputError
from pitchlab.sim.rulebook.model.catalogue import Catalogue
from pitchlab.sim.rulebook.model.teams.team import Team

_YAML_ENDINGS = (".yaml", ".yml", ".txt", "")


def check_team_path(out: Path) -> None:
    check_replaceable(out)
    if out.suffix.lower() not in (*ENDINGS, *_YAML_ENDINGS):
        advice = "End the name with .yaml, .csv, .tsv or .xlsx"
        raise InputError(f"{out}: pitchlab cannot write a team as {out.suffix}. {advice}.")


def write_team(team: Team, out: Path, catalogue: Catalogue) -> None:
    check_team_path(out)
    is_sheet = out.suffix.lower() in ENDINGS
    write_or_explain(
        out, team_sheet(team, out, catalogue) if is_sheet else team_file(team).encode()
    )
