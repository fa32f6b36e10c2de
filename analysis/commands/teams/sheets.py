"""A team as a spreadsheet that loads again."""

import csv
import io
import re
import tempfile
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import pandas as pd

from pitchlab.analysis.render.formatting import printable
from pitchlab.sim.board.game import IMPOSSIBLE
from pitchlab.sim.rulebook.basics.errors import InputError
from pitchlab.sim.rulebook.files.teams import read_team
from pitchlab.sim.rulebook.game.rosters import Position, Roster, load_rosters
from pitchlab.sim.rulebook.model.catalogue import Catalogue
from pitchlab.sim.rulebook.model.teams.members import Member
from pitchlab.sim.rulebook.model.teams.team import Team

SEPARATORS = {".csv": ",", ".tsv": "\t", ".tab": "\t"}
ENDINGS = (*SEPARATORS, ".xlsx")
_STAYS_TEXT = re.compile(r"\d\d?\+|(?!(true|false)$|\w{3,9}[-/. ]+\d)[^\W\d].*", re.I | re.DOTALL)

Fields = dict[str, str | int]


def _yes(is_so: bool) -> str:
    return "yes" if is_so else "no"


def _terms(roster: Roster) -> Roster:
    """The roster without its names and its source, which make no difference to a match."""
    positions = {name: p.model_copy(update={"also": ()}) for name, p in roster.positions.items()}
    return roster.model_copy(
        update={"name": "", "also": (), "fan_made": False, "positions": positions}
    )


def _has_own_roster(team: Team) -> bool:
    usual = load_rosters(team.edition).get(team.race)
    is_same = usual and (_terms(usual), usual.lineman) == (_terms(team.roster), team.roster.lineman)
    return not is_same


def _position(position: Position) -> Fields:
    fields: Fields = {"Max": position.most, "Cost": position.cost}
    fields |= {"MA": position.ma, "ST": position.st}
    fields["AG"] = str(position.ag) if position.ag.is_target else position.ag.number
    if position.pa is not None:
        fields["PA"] = "none" if position.pa == IMPOSSIBLE else f"{position.pa}+"
    fields["AV"] = str(position.av) if position.av.is_target else position.av.number
    return fields | {
        "Starting skills": "; ".join(map(str, position.skills)),
        "Primary": position.access.removesuffix("m"),
        "Secondary": "M" * position.access.endswith("m"),
        "Big guy": _yes(position.big_guy),
        "Keywords": "; ".join(position.keywords),
    }


def _players(team: Team) -> list[Fields]:
    """In the team's order. A roster of its own adds the positions that it has not hired."""
    positions, is_own = team.roster.positions, _has_own_roster(team)
    hires = [(member, len(list(alike)), "") for member, alike in groupby(team.own_members)]
    hires += [(member, len(list(alike)), "MNG") for member, alike in groupby(team.missing)]
    hires += [(Member(name), 0, "") for name in positions if is_own and team.first_of(name) is None]
    is_worn = any(member.injuries or member.contract or absence for member, _, absence in hires)
    rows: list[Fields] = []
    for member, count, absence in hires:
        row: Fields = {"Position": member.position, "Qty": count}
        row["Learned skills"] = "; ".join(member.advancements)
        if is_worn:
            row["Injuries"] = "; ".join(member.harms)
            row["Status"] = "; ".join(filter(None, (member.contract, absence)))
        rows.append(row | _position(positions[member.position]) if is_own else row)
    return rows


def _facts(team: Team) -> Fields:
    """A name shares its label's cell, where nothing can take it for a formula or a date."""
    roster = team.roster
    facts: Fields = {f"Team name: {team.name}": "", f"Race: {roster.name}": ""}
    facts |= {"Edition": team.edition, "Re-rolls": team.rerolls}
    facts |= {"Apothecary": _yes(team.apothecary), "Fan factor": team.fan_factor}
    staff = {"Cheerleaders": team.cheerleaders, "Assistant coaches": team.assistant_coaches}
    facts |= {label: count for label, count in staff.items() if count}
    if team.inducements:
        facts["Inducements"] = "; ".join(rule.id for rule in team.inducements)
    if caster := team.caster:
        facts[f"Caster: {team.members[caster.member].position}"] = ""
        facts["Caster level"] = caster.level
        facts["Spells"] = "; ".join(spell.id for spell in caster.spells) or "none"
    if _has_own_roster(team):
        facts |= {"Re-roll cost": roster.reroll, "Apothecary allowed": _yes(roster.apothecary)}
        facts["Special rules"] = "; ".join(rule.word for rule in roster.special_rules) or "none"
        facts[f"Lineman position: {roster.lineman}"] = ""
    return facts


def _as_text(value: str | int) -> str:
    """An apostrophe keeps a spreadsheet from running it, or making a date or a number of it."""
    is_safe = isinstance(value, int) or not value or _STAYS_TEXT.fullmatch(value)
    return printable(str(value) if is_safe else f"'{value}")


def _content(rows: list[Fields], ending: str) -> bytes:
    heads = list(rows[0])
    cells = [[row.get(head, "") for head in heads] for row in rows]
    if ending not in SEPARATORS:
        from pitchlab.analysis.render.workbooks import as_xlsx  # openpyxl is slow to import.

        return as_xlsx(pd.DataFrame(cells, columns=heads, dtype=object))
    text = io.StringIO()
    writer = csv.writer(text, delimiter=SEPARATORS[ending])
    writer.writerows([heads, *(map(_as_text, row) for row in cells)])
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to know UTF-8.


def _meaning(team: Team) -> object:
    bare = replace(
        team, id="", name="", roster=_terms(team.roster), skill_costs=(), is_drafted=False
    )
    return bare, team.roster.lineman


def _loads_again(content: bytes, ending: str, team: Team, catalogue: Catalogue) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / f"team{ending}"
        path.write_bytes(content)
        try:
            return _meaning(read_team(path, team.edition, catalogue)) == _meaning(team)
        except InputError:
            return False


def team_sheet(team: Team, out: Path, catalogue: Catalogue) -> bytes:
    """A sheet cannot hold every name that YAML can, such as a position called `Total`."""
    facts: list[Fields] = [{"Position": key, "Qty": value} for key, value in _facts(team).items()]
    content = _content(_players(team) + facts, out.suffix.lower())
    if not _loads_again(content, out.suffix.lower(), team, catalogue):
        cause = (
            "a sheet cannot hold all of this team, or would read one of its names as something else"
        )
        raise InputError(f"{out}: {cause}. Write it to a .yaml file.")
    return content
