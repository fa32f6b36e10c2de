"""The players whom a rule hires for a match, such as a star."""

from typing import Annotated

from pydantic import Discriminator, Field, Tag

from pitchlab.sim.board.game import Stat
from pitchlab.sim.rulebook.basics.values import FileModel, Name, OneOrMore, normalise
from pitchlab.sim.rulebook.effects.english_terms import stat_line, talent_term
from pitchlab.sim.rulebook.effects.stat_lines import StatLine
from pitchlab.sim.rulebook.game.editions import Edition
from pitchlab.sim.rulebook.game.rosters import Position, Roster, WrittenStat
from pitchlab.sim.rulebook.game.skills import TalentField

MAX_HIRED = 7  # Of one sort, by one rule.

_Number = Annotated[int, Field(ge=1, le=MAX_HIRED)]


class Star(StatLine):
    """A player with a profile of his own."""

    keywords: Annotated[tuple[Name, ...], OneOrMore] = ()
    number: _Number = 1

    def describe(self) -> str:
        return f"{self.number} of {stat_line(self)}" if self.number > 1 else stat_line(self)

    def profile(self, roster: Roster, edition: Edition, cost: int) -> Position:
        ag, av = (
            WrittenStat(int(edition.written(stat, old).rstrip("+")), edition.has_target_numbers)
            for stat, old in ((Stat.AG, self.ag), (Stat.AV, self.av))
        )
        return Position.model_construct(
            most=self.number,
            cost=cost,
            ma=self.ma,
            st=self.st,
            ag=ag,
            pa=self.passing if edition.has_target_numbers else None,
            av=av,
            access="",
            keywords=self.keywords,
            skills=self.skills,
        )


class Linemen(FileModel):
    """More of the team's own linemen, under another name."""

    name: Name
    linemen: _Number
    skills: Annotated[tuple[TalentField, ...], OneOrMore] = ()

    @property
    def number(self) -> int:
        return self.linemen

    def describe(self) -> str:
        skills = f", with {', '.join(map(talent_term, self.skills))}" if self.skills else ""
        return f"{self.linemen} of its own linemen, as {self.name}{skills}"

    def profile(self, roster: Roster, edition: Edition, cost: int) -> Position:
        lineman = roster.positions[roster.lineman]
        return lineman.model_copy(update={"skills": lineman.skills + self.skills})


def _sort_of(entry: object) -> str:
    has_key = isinstance(entry, dict) and "linemen" in map(normalise, entry)
    return "linemen" if has_key or isinstance(entry, Linemen) else "star"


_Hire = Annotated[
    Annotated[Star, Tag("star")] | Annotated[Linemen, Tag("linemen")], Discriminator(_sort_of)
]
Hires = Annotated[
    tuple[_Hire, ...],
    Field(max_length=MAX_HIRED),
    OneOrMore,
]
