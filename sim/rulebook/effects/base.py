"""What every effect has: a moment, a condition, and lists of effects below it."""

from typing import Annotated, Any, Self

from pydantic import Field, PlainValidator, WithJsonSchema

from pitchlab.sim.board.vocabulary import Until, When
from pitchlab.sim.rulebook.basics.documents import KeyPath
from pitchlab.sim.rulebook.basics.values import (
    Shape,
    one_of,
    words_of,
)
from pitchlab.sim.rulebook.effects.conditions import Condition

CONCERN_A_PLAYER = tuple(when for when in When if when >= When.SQUARE_ENTERED)
# At these, nobody is on the pitch.
OFF_PITCH = (When.START_OF_MATCH, When.START_OF_HALF, When.HALF_TIME, When.BEFORE_SET_UP)
SomeOf = Field(min_length=1)


def _read_effect(data: object) -> Any:  # noqa: ANN401
    from pitchlab.sim.rulebook.effects.vocabulary import (
        read_effect,  # Effects nest, so each needs the other.
    )

    return read_effect(data)


AN_EFFECT = {"title": "effect"}  # It holds the place of all their shapes, in the JSON Schema.
Effects = tuple[Annotated[Shape, PlainValidator(_read_effect), WithJsonSchema(AN_EFFECT)], ...]
Moments = Annotated[When, one_of("moment", words_of(when for when in When if when > When.ALWAYS))]
Duration = Annotated[Until, one_of("duration", words_of(Until))]
_BRANCHES = ("success", "failure", "winner", "loser", "do", "may", "effects", "otherwise")


class Clause(Shape):
    when: Moments | None = None
    if_: Condition | None = None
    otherwise: Effects = ()

    def branches(self) -> dict[KeyPath, Effects]:
        """The lists of effects below it, by where each stands."""
        fields = vars(self)  # A model is slow to find that it lacks an attribute.
        return {(key,): fields[key] for key in _BRANCHES if key in fields}

    def with_branches(self, branches: dict[KeyPath, Effects]) -> Self:
        changes = {key: branches[key,] for key in _BRANCHES if (key,) in branches}
        return self.model_copy(update=changes)
