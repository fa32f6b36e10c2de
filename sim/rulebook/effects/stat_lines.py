"""Stats as effects write them: a whole stat line, or one stat as the target of a roll."""

import re
from typing import Annotated, NamedTuple

from pydantic import PlainValidator, TypeAdapter, model_validator

from pitchlab.sim.board.game import Stat
from pitchlab.sim.board.record.packed import Effect as PackedEffect
from pitchlab.sim.board.rolls.targets import AGILITY_BASE, on_d6
from pitchlab.sim.rulebook.basics import values
from pitchlab.sim.rulebook.basics.values import FileModel, Name, OneOrMore, StatField, StatFigure
from pitchlab.sim.rulebook.effects.pack_values import pack_talents
from pitchlab.sim.rulebook.game.rosters import StatValue, read_passing
from pitchlab.sim.rulebook.game.skills import TalentField


class StatLine(FileModel):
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
        return values.in_old_style(data)

    @property
    def stats(self) -> list[int]:
        """Its four stats, in the order of `Stat`."""
        return [self.ma, self.st, self.ag, self.av]

    @property
    def passing(self) -> int:
        """Unless it is given, what his AG needs on the Agility table."""
        return self.pa or on_d6(AGILITY_BASE - self.ag)

    def pack(self, packed: PackedEffect) -> None:
        packed.stats, packed.pa = self.stats, self.passing
        pack_talents(packed, self.skills)


class StatTarget(NamedTuple):
    """What a roll is measured against, such as `AG+1`."""

    stat: Stat
    offset: int

    def __str__(self) -> str:
        return self.stat.name + (f"{self.offset:+}" if self.offset else "")


def _read_target(text: object) -> StatTarget:
    found = re.fullmatch(r"(.*?)\s*(?:([-+])\s*(\d))?", str(text).strip(), re.DOTALL)
    assert found
    stat = _STAT.validate_python(found[1] if isinstance(text, str) else text)
    return StatTarget(stat, int(found[2] + found[3]) if found[2] else 0)


_STAT = TypeAdapter(StatField)
StatTargetField = Annotated[StatTarget, PlainValidator(_read_target)]
