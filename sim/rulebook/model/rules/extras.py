"""How a stadium file lists what it has bought, and how a base limits that."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from pitchlab.sim.board.record.packed import MAX_LOTS
from pitchlab.sim.rulebook.basics.errors import MistakeError
from pitchlab.sim.rulebook.basics.values import FileModel, Gold, Name, normalise

MAX_EXTRAS = 24
MAX_LEVELS = 30
MAX_WEIGHT = 100

Rating = Annotated[int, Field(ge=-1000, le=1000)]
Level = Annotated[int, Field(ge=1, le=MAX_LEVELS)]
_Weights = Annotated[
    dict[Name, Annotated[int, Field(ge=1, le=MAX_WEIGHT)]], Field(min_length=2, max_length=MAX_LOTS)
]


class Slot(FileModel):
    """How many extras of one sort fit, and what each after the first adds to the bill."""

    most: Level = 1
    price: Gold = 0
    rating: Rating = 0


class Purchase(FileModel):
    """`mud` is short for `{item: mud}`, and `home-fans: 3` for that with `level: 3`."""

    item: Name | None = None
    level: Level = 1
    random: _Weights | None = None

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if (self.item is None) == (self.random is None) or (self.random and self.level > 1):
            raise MistakeError(
                "an extra is like `mud`, `home-fans: 3` or `random: {mud: 1, ice: 2}`."
            )
        return self


def _in_full(written: object) -> object:
    if isinstance(written, str):
        return {"item": written}
    if isinstance(written, dict) and len(written) == 1:
        ((key, value),) = written.items()
        if normalise(key) == "random" and isinstance(value, list):
            raise MistakeError("give each its weight, like `random: {mud: 1, ice: 1}`.")
        if normalise(key) not in ("item", "random"):
            return {"item": key, "level": value}
    return written


Purchases = Annotated[
    tuple[Annotated[Purchase, BeforeValidator(_in_full)], ...], Field(max_length=MAX_EXTRAS)
]
