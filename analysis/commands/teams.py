"""Lists teams, and writes one out as a file to edit."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from pitchlab.analysis.commands.team_sheets import ENDINGS, team_sheet
from pitchlab.analysis.render.folder import check_replaceable, write_or_explain
from pitchlab.analysis.render.formatting import gold
from pitchlab.analysis.studies.arguments import public
from pitchlab.analysis.studies.options import Names, edition_for, listed
from pitchlab.analysis.studies.teams import team_table
from pitchlab.sim.board.game import IMPOSSIBLE
from pitchlab.sim.rulebook.basics.documents import FORMAT
from pitchlab.sim.rulebook.basics.errors import InputError
from pitchlab.sim.rulebook.files.rules import open_catalogue
from pitchlab.sim.rulebook.files.teams import find_team
from pitchlab.sim.rulebook.game.rosters import Position
from pitchlab.sim.rulebook.game.skills import NAMING_SKILLS, Talent
from pitchlab.sim.rulebook.model.catalogue import Catalogue
from pitchlab.sim.rulebook.model.teams.team import Member, Team

_YAML_ENDINGS = (".yaml", ".yml", ".txt", "")


def _text(name: str) -> str:
    """A JSON string is a YAML one, whatever it holds."""
    return json.dumps(name, ensure_ascii=False)


def _skills(talents: Sequence[Talent]) -> str:
    names = [_text(str(t)) if t.skill in NAMING_SKILLS else str(t) for t in talents]
    return f", skills: [{', '.join(names)}]" if names else ""


def _learned(member: Member) -> str:
    return _skills([Talent(skill) for skill in member.learned])


def _position_line(name: str, position: Position) -> str:
    pa = {None: "", IMPOSSIBLE: "PA: none, "}.get(position.pa, f"PA: {position.pa}+, ")
    stats = f"MA: {position.ma}, ST: {position.st}, AG: {position.ag}, {pa}AV: {position.av}"
    terms = f"most: {position.most}, cost: {position.cost}, {stats}"
    terms += f", access: {_text(position.access)}{', big-guy: true' if position.big_guy else ''}"
    if position.keywords:
        terms += f", keywords: [{', '.join(map(_text, position.keywords))}]"
    return f"    {_text(name)}: {{{terms}{_skills(position.skills)}}}"


def _caster_line(team: Team) -> str:
    position = f"position: {_text(team.members[team.usual_caster].position)}"
    if team.caster is None:
        return f"# caster: {{{position}, level: 1, spells: [lightning-bolt]}}"
    spells = ", ".join(_text(spell.id) for spell in team.caster.spells)
    return f"caster: {{{position}, level: {team.caster.level}, spells: [{spells}]}}"


def _team_file(team: Team) -> str:
    roster = team.roster
    lines = [f"# Worth {gold(team.value)} as written. `pitchlab teams FILE` checks it."]
    lines += [f"format: {FORMAT}", f"edition: {team.edition}"]
    lines += [f"name: {_text(team.name)}", f"race: {_text(roster.name)}"]
    lines.append("players:  # A line can add skills, as in `skills: [Block, Guard]`.")
    lines += [
        f"  - {{position: {_text(member.position)}, count: {count}{_learned(member)}}}"
        for member, count in Counter(team.members).items()
    ]
    lines += [f"rerolls: {team.rerolls}", f"apothecary: {json.dumps(team.apothecary)}"]
    lines += [f"fan-factor: {team.fan_factor}", _caster_line(team), ""]
    lines += ["# What the race may buy. Change it to make a race of your own.", "roster:"]
    lines += [f"  reroll: {roster.reroll}", f"  apothecary: {json.dumps(roster.apothecary)}"]
    if roster.special_rules:
        lines.append(f"  special-rules: [{', '.join(rule.word for rule in roster.special_rules)}]")
    lines += ["  positions:", *(_position_line(*entry) for entry in roster.positions.items())]
    return "\n".join(lines) + "\n"


def _content(team: Team, out: Path, catalogue: Catalogue) -> bytes:
    if out.suffix.lower() in ENDINGS:
        return team_sheet(team, out, catalogue)
    if out.suffix.lower() not in _YAML_ENDINGS:
        advice = "End the name with .yaml, .csv, .tsv or .xlsx"
        raise InputError(f"{out}: pitchlab cannot write a team as {out.suffix}. {advice}.")
    return _team_file(team).encode()


@public
def teams(
    *names: str | Path,
    out: str | Path | None = None,
    rules: Names = None,
    edition: str | None = None,
) -> pd.DataFrame:
    """List the teams, or check those that these races and files name.

    With `out`, write the one team named to that new file: YAML, CSV, TSV or XLSX, by its ending.
    `rules` names files that hold a caster's spells.
    """
    catalogue = open_catalogue(listed(rules))
    table = team_table(names, edition, catalogue)
    if out is not None:
        if len(names) != 1:
            raise InputError("name one team to write out.")
        check_replaceable(Path(out))
        team = find_team(names[0], edition_for(edition, [], names), catalogue=catalogue)
        write_or_explain(Path(out), _content(team, Path(out), catalogue))
    return table
