"""A team's players and inducements, as people read them."""

from collections import Counter

import pandas as pd

from pitchlab.sim.rulebook.model.teams.members import Member
from pitchlab.sim.rulebook.model.teams.team import Team


def _line(member: Member, count: int, *more: str) -> str:
    facts = ", ".join(filter(None, [*member.advancements, *member.harms, member.contract, *more]))
    return f"{count} {member.position}" + (f" ({facts})" if facts else "")


def players_of(team: Team) -> list[str]:
    lines = [_line(*each) for each in Counter(team.own_members).items()]
    lines += [_line(*each, "misses the match") for each in Counter(team.missing).items()]
    if team.caster:
        spells = ", ".join(spell.title for spell in team.caster.spells) or "no spell"
        position = team.members[team.caster.member].position
        lines.append(f"one {position} casts at level {team.caster.level} ({spells})")
    return lines


def inducements_of(team: Team) -> list[str]:
    counts = Counter(rule.title for rule in team.inducements)
    return [title + (f" x{count}" if count > 1 else "") for title, count in counts.items()]


def problems_in(table: pd.DataFrame, name_column: str) -> list[str]:
    """A sentence for each team of the table that has a `problem`."""
    rows = table.dropna(subset="problem").to_dict("records")
    return [f"{row[name_column]} cannot be played: {row['problem']}" for row in rows]
