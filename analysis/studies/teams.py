"""Which teams are there, and what is in each?"""

from collections import Counter
from pathlib import Path

import pandas as pd

from pitchlab.analysis.studies.options import edition_for
from pitchlab.sim.rulebook.files.teams import DEVELOPED, all_teams, find_team
from pitchlab.sim.rulebook.game.skills import skill_name
from pitchlab.sim.rulebook.model.catalogue import Catalogue
from pitchlab.sim.rulebook.model.teams.team import Team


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


def team_table(
    names: tuple[str | Path, ...], edition: str | None, catalogue: Catalogue
) -> pd.DataFrame:
    chosen = [
        find_team(name, edition_for(edition, [], name), catalogue=catalogue) for name in names
    ]
    edition = edition_for(edition, [])
    rows = [
        {
            "id": team.id,
            "name": team.name,
            "edition": team.edition,
            "value": team.value,
            "rerolls": team.rerolls,
            "apothecary": team.apothecary,
            "fan_factor": team.fan_factor,
            "players": _players(team),
        }
        for team in chosen or all_teams(edition) + all_teams(edition, ending=DEVELOPED)
    ]
    return pd.DataFrame(rows)
