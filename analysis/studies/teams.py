"""Which teams are there, and what is in each?"""

from collections import Counter
from pathlib import Path

import pandas as pd

from analysis.studies.options import edition_for
from sim.rulebook.teams import DEVELOPED, Team, all_teams, find_team
from sim.rulebook.values import skill_name


def _players(team: Team) -> list[str]:
    lines = []
    for member, count in Counter(team.members).items():
        learned = ", ".join(map(skill_name, member.learned))
        lines.append(f"{count} {member.position}" + (f" ({learned})" if learned else ""))
    return lines


def team_table(names: tuple[str | Path, ...], edition: str | None) -> pd.DataFrame:
    edition = edition_for(edition, [])
    chosen = [find_team(name, edition) for name in names]
    rows = [
        {
            "id": team.id,
            "name": team.name,
            "edition": edition,
            "value": team.value,
            "rerolls": team.rerolls,
            "apothecary": team.apothecary,
            "fan_factor": team.fan_factor,
            "players": _players(team),
        }
        for team in chosen or all_teams(edition) + all_teams(edition, ending=DEVELOPED)
    ]
    return pd.DataFrame(rows)
