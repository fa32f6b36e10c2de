"""What a spell or a card is aimed at."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from pitchlab.sim.board.vocabulary import Aiming, Who
from pitchlab.sim.rulebook.basics.errors import MistakeError
from pitchlab.sim.rulebook.basics.values import as_written, one_of
from pitchlab.sim.rulebook.effects.groups import Squares, Traits
from pitchlab.sim.rulebook.model.rules.templates import Drawings

_TARGETS = {
    "opponent": Who.OPPONENT,
    "team-mate": Who.TEAM_MATE,
    "anyone": Who.EVERYONE,
    "opposing-caster": Who.OPPOSING_CASTER,
}


class Target(Traits):
    """What a caster names: a player, a square, or a way to lay a template."""

    who: Annotated[str, one_of("target", as_written(*_TARGETS, "square"))] | None = None
    within: Annotated[Squares, Field(ge=1)] | None = None
    thrown: bool = False
    empty: bool = False
    template: Drawings | None = None

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if (self.who is None) == (self.template is None):
            raise MistakeError("a target takes either `who` or `template`.")
        if self.thrown and self.who != "square":
            raise MistakeError("only a spell with `who: square` can be thrown.", "thrown")
        if self.empty and self.who != "square":
            raise MistakeError("only a square can be `empty`.", "empty")
        if self.narrows and self.aiming != Aiming.PLAYER:
            raise MistakeError("only a player can be asked for a skill, a stat or a state.")
        if self.reaches_dugout and self.within is not None:
            raise MistakeError("a player in the dugout is at no range.", "within")
        if self.template and self.within is not None:
            raise MistakeError("a template starts at the caster, so it takes no range.", "within")
        return self

    @property
    def aiming(self) -> Aiming:
        if self.template:
            return Aiming.TEMPLATE
        if self.who == "square":
            return Aiming.THROW if self.thrown else Aiming.SQUARE
        return Aiming.PLAYER

    @property
    def players(self) -> Who:
        return _TARGETS.get(self.who or "", Who.EVERYONE)
