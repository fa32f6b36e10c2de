"""How a caster grows between matches: his Star Player Rolls, and the table of spells to learn."""

from typing import Annotated, Self

from pydantic import Field, PositiveInt, model_validator

from pitchlab.sim.rulebook.basics.errors import MistakeError
from pitchlab.sim.rulebook.basics.values import FileModel, normalise
from pitchlab.sim.rulebook.game.editions import DiceTable

ANY_SPELL = "any"
NEXT_LEVEL = "level"
MAX_ROLLS = 8
MAX_OPEN_SPELLS = 16


class Career(FileModel):
    rolls_at: Annotated[tuple[PositiveInt, ...], Field(min_length=1, max_length=MAX_ROLLS)]
    mvp: Annotated[int, Field(ge=0, le=100)]  # Star Player Points.
    open_spells: DiceTable  # Each result is a spell, ANY_SPELL or NEXT_LEVEL.

    @model_validator(mode="after")
    def _can_be_followed(self) -> Self:
        if list(self.rolls_at) != sorted(set(self.rolls_at)):
            raise MistakeError("each roll must come at more points than the last.", "rolls-at")
        if not 1 <= len(self.spells) <= MAX_OPEN_SPELLS:
            raise MistakeError(
                f"the table needs from 1 to {MAX_OPEN_SPELLS} spells.", "open-spells"
            )
        return self

    @property
    def spells(self) -> list[str]:
        names = dict.fromkeys(self.open_spells.results.values())
        return [name for name in names if normalise(name) not in (ANY_SPELL, NEXT_LEVEL)]
