"""Rosters: what each race may buy."""

from functools import cache
from typing import Annotated

from pydantic import Field, RootModel

from sim.board.words import Skill
from sim.rulebook.documents import DATA, read_document
from sim.rulebook.editions import Edition
from sim.rulebook.values import Gold, Name, OneOrMore, Shape, SkillField, normal

MOST_PLAYERS = 16

Skills = Annotated[tuple[SkillField, ...], OneOrMore]
StatValue = Annotated[int, Field(ge=1, le=10)]


class Position(Shape):
    most: Annotated[int, Field(ge=1, le=MOST_PLAYERS)]
    cost: Gold
    ma: StatValue
    st: StatValue
    ag: StatValue
    av: StatValue
    access: Annotated[str, Field(pattern="^[GASPM]*$")]
    skills: Skills = ()

    def learns_easily(self, edition: Edition, skill: Skill) -> bool:
        return any(skill in edition.skill_groups[group] for group in self.access)


class Roster(Shape):
    name: Name = ""
    also: tuple[Name, ...] = ()
    reroll: Gold
    apothecary: bool = True
    positions: Annotated[dict[Name, Position], Field(min_length=1, max_length=MOST_PLAYERS)]

    @property
    def lineman(self) -> str:
        return next(iter(self.positions))


@cache
def load_rosters(edition: str) -> dict[str, Roster]:
    document = read_document(DATA / "rosters" / f"{edition}.yaml")
    return document.parse(RootModel[dict[str, Roster]], document.data).root


def find_race(name: str, edition: str) -> str | None:
    for race, roster in load_rosters(edition).items():
        if normal(name).replace("-", "") in {
            normal(n).replace("-", "") for n in (race, *roster.also)
        }:
            return race
    return None
