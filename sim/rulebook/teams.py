"""Teams, and their files."""

import os
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

from sim.board.words import MOST_ON_PITCH, Skill
from sim.rulebook.documents import DATA, Document, read_document
from sim.rulebook.editions import Edition, load_edition
from sim.rulebook.errors import InputError, unknown
from sim.rulebook.playbook import DEFAULT_COACH, find_coach
from sim.rulebook.rosters import MOST_PLAYERS, Position, Roster, Skills, find_race, load_rosters
from sim.rulebook.values import Name, Shape, normal, skill_name

MOST_REROLLS = 8
MOST_FANS = 9
DEVELOPED = "-1300"  # After a race, this names its developed team.
FILE_ENDINGS = (".yaml", ".yml", ".txt")


class _Hire(Shape):
    position: Name
    count: Annotated[int, Field(ge=1, le=MOST_PLAYERS)] = 1
    skills: Skills = ()


class _TeamFile(Shape):
    format: int
    name: Name | None = None
    race: Name
    players: tuple[_Hire, ...]
    rerolls: Annotated[int, Field(ge=0, le=MOST_REROLLS)] = 0
    apothecary: bool = False
    fan_factor: Annotated[int, Field(ge=0, le=MOST_FANS)] = 0
    roster: Roster | None = None


@dataclass(frozen=True)
class Member:
    position: str
    learned: tuple[Skill, ...] = ()


@dataclass(frozen=True)
class Team:
    id: str
    name: str
    edition: str
    race: str
    roster: Roster
    members: tuple[Member, ...]
    rerolls: int
    apothecary: bool
    fan_factor: int
    coach: str = DEFAULT_COACH

    def position_of(self, member: Member) -> Position:
        return self.roster.positions[member.position]

    def skills_of(self, member: Member) -> tuple[Skill, ...]:
        return self.position_of(member).skills + member.learned

    def cost_of(self, member: Member) -> int:
        edition, position = load_edition(self.edition), self.position_of(member)
        prices = edition.prices
        return position.cost + sum(
            prices.skill if position.learns_easily(edition, skill) else prices.unusual_skill
            for skill in member.learned
        )

    @property
    def value(self) -> int:
        prices = load_edition(self.edition).prices
        staff = self.apothecary * prices.apothecary + self.fan_factor * prices.fan_factor
        return sum(map(self.cost_of, self.members)) + self.rerolls * self.roster.reroll + staff


def _hire(
    document: Document, hires: tuple[_Hire, ...], roster: Roster, edition: Edition
) -> tuple[Member, ...]:
    positions = {
        normal(spelling): name
        for name in roster.positions
        for spelling in (name, f"{name}s", name.replace("man", "men"))
    }
    members: list[Member] = []
    for index, hire in enumerate(hires):
        path = ("players", index)
        if normal(hire.position) not in positions:
            raise document.error(unknown("position", hire.position, roster.positions), path)
        name = positions[normal(hire.position)]
        position = roster.positions[name]
        for skill in hire.skills:
            if not any(skill in group for group in edition.skill_groups.values()):
                raise document.error(f"{skill_name(skill)} cannot be learned.", path)
            if (position.skills + hire.skills).count(skill) > 1:
                raise document.error(f"this {name} has {skill_name(skill)} already.", path)
        members += [Member(name, hire.skills)] * hire.count
        if sum(member.position == name for member in members) > position.most:
            raise document.error(f"a team may have at most {position.most} of {name}.", path)
    if not MOST_ON_PITCH <= len(members) <= MOST_PLAYERS:
        limits = f"from {MOST_ON_PITCH} to {MOST_PLAYERS} players"
        raise document.error(f"a team has {limits}, not {len(members)}.", ["players"])
    return tuple(members)


def _race_of(document: Document, given: _TeamFile, edition: str) -> tuple[str, Roster]:
    """A file that brings its own roster may name any race."""
    race = find_race(given.race, edition)
    if given.roster is not None:
        return race or normal(given.race), given.roster.model_copy(update={"name": given.race})
    if race is None:
        message = unknown("race", given.race, load_rosters(edition))
        raise document.error(f"{message} A new race needs a `roster`.", ["race"])
    return race, load_rosters(edition)[race]


def read_team(path: Path, edition: str) -> Team:
    document = read_document(path)
    document.check_format()
    given = document.parse(_TeamFile, document.data)
    race, roster = _race_of(document, given, edition)
    members = _hire(document, given.players, roster, load_edition(edition))
    if given.apothecary and not roster.apothecary:
        raise document.error(f"{roster.name} teams cannot hire an apothecary.", ["apothecary"])
    name = given.name or path.stem
    return Team(
        name,
        name,
        edition,
        race,
        roster,
        members,
        given.rerolls,
        given.apothecary,
        given.fan_factor,
    )


@cache
def standard_team(race: str, edition: str, ending: str = "") -> Team:
    team = read_team(DATA / "teams" / edition / f"{race}{ending}.yaml", edition)
    return replace(team, id=race + ending, name=team.roster.name)


def standard_teams(edition: str, coach: str = DEFAULT_COACH) -> list[Team]:
    """The field that prices are measured against."""
    return [find_team(race, edition, coach) for race in load_edition(edition).field]


def all_teams(edition: str, coach: str = DEFAULT_COACH, ending: str = "") -> list[Team]:
    return [find_team(race + ending, edition, coach) for race in load_rosters(edition)]


def looks_like_file(name: str | Path) -> bool:
    return isinstance(name, Path) or name.lower().endswith(FILE_ENDINGS) or os.path.isfile(name)  # noqa: PTH113


def find_team(name: str | Path, edition: str, coach: str = DEFAULT_COACH) -> Team:
    """A race's standard team, or the team in a file."""
    ending = DEVELOPED if normal(name).endswith(DEVELOPED) else ""
    race = find_race(normal(name).removesuffix(ending), edition) if isinstance(name, str) else None
    if race is None and not looks_like_file(name):
        raise InputError(unknown("team", name, load_rosters(edition)))
    team = standard_team(race, edition, ending) if race else read_team(Path(name), edition)
    return replace(team, coach=find_coach(coach))
