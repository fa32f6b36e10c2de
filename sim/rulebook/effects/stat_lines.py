"""A stat line that a rule gives: of a player who is summoned, or of a shape that one takes."""

from typing import Annotated

from pydantic import PlainValidator, model_validator

from pitchlab.sim.board.rolls.targets import AGILITY_BASE, on_d6
from pitchlab.sim.rulebook.basics.values import Name, OneOrMore, Shape, StatFigure, in_old_style
from pitchlab.sim.rulebook.game.rosters import StatValue, read_passing
from pitchlab.sim.rulebook.game.skills import TalentField


class StatLine(Shape):
    """AG and AV are old-style, unless written like 3+. PA matters only where passes test it."""

    name: Name
    ma: StatValue
    st: StatValue
    ag: StatFigure
    av: StatValue
    pa: Annotated[int, PlainValidator(read_passing)] | None = None
    skills: Annotated[tuple[TalentField, ...], OneOrMore] = ()

    @model_validator(mode="before")
    @classmethod
    def _old_style(cls, data: object) -> object:
        return in_old_style(data)

    @property
    def stats(self) -> list[int]:
        """In the order of Stat."""
        return [self.ma, self.st, self.ag, self.av]

    @property
    def passing(self) -> int:
        """Unless it is given, what his AG needs on the Agility table."""
        return self.pa or on_d6(AGILITY_BASE - self.ag)
