"""One rule of a rule file."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from sim.board.packed import Aiming, Who
from sim.board.words import D6
from sim.rulebook.editions import EditionId
from sim.rulebook.errors import MistakeError
from sim.rulebook.templates import Drawings
from sim.rulebook.values import Gold, Name, Needs, OneOrMore, Shape, Text, as_written, one_of
from sim.rulebook.vocabulary import Effects, Shorthand, Squares, with_branches

MOST_EFFECTS_IN_RULE = 32
MOST_WEATHERS = 16
OWNERLESS = ("weather", "pitch")  # These kinds of rule are nobody's, so they have no price.

_TARGETS = {"opponent": Who.OPPONENT, "team-mate": Who.TEAM_MATE, "anyone": Who.EVERYONE}
_OWN_KEYS = {
    "stadium": {"effects", "price", "rating", "weathers"},
    "pitch": {"effects", "weathers"},
    "weather": {"effects"},
    "caster": {"effects", "price", "level", "choice", "racial_spell"},
    "spell": {"price", "race", "cast", "target", "success", "failure"},
}

_Weather = BeforeValidator(
    lambda rule: rule | {"kind": "weather"} if isinstance(rule, dict) else rule
)


class Target(Shape):
    """What a caster names: a player, a square, or a way to lay a template."""

    who: Annotated[str, one_of("target", as_written(*_TARGETS, "square"))] | None = None
    within: Annotated[Squares, Field(ge=1)] | None = None
    thrown: bool = False
    template: Drawings | None = None

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if (self.who is None) == (self.template is None):
            raise MistakeError("a target takes either `who` or `template`.")
        if self.thrown and self.who != "square":
            raise MistakeError("only a spell with `who: square` can be thrown.", "thrown")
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


class Rule(Shape):
    id: Name
    name: Name | None = None
    kind: Annotated[str, one_of("kind", as_written(*_OWN_KEYS))]
    extends: Name | None = None
    edition: EditionId = "classic"
    price: Gold | None = None
    rating: Annotated[int, Field(ge=-1000, le=1000)] | None = None
    effects: Effects = ()
    level: Annotated[int, Field(ge=1, le=16)] = 1
    choice: Annotated[tuple[Name, ...], OneOrMore] = ()
    racial_spell: bool = False
    race: Annotated[tuple[Name, ...], OneOrMore] = ()
    cast: Needs | None = None
    target: Annotated[Target, Shorthand] | None = None
    success: Effects = ()
    failure: Effects = ()
    weathers: Annotated[
        tuple[Annotated["Rule", _Weather], ...], Field(max_length=MOST_WEATHERS)
    ] = ()
    rulings: Annotated[tuple[Text, ...], OneOrMore] = ()
    not_modelled: Annotated[tuple[Text, ...], OneOrMore] = ()

    @model_validator(mode="after")
    def _suits_its_kind(self) -> Self:
        any_kind = set().union(*_OWN_KEYS.values())
        foreign = any_kind - _OWN_KEYS.get(self.kind, any_kind)
        for name in sorted(self.model_fields_set & foreign):
            key = name.replace("_", "-")
            raise MistakeError(f"a {self.kind} rule takes no `{key}`.", key)
        if self.kind == "spell" and not (self.cast and self.success):
            raise MistakeError("a spell needs `cast`, like 3+, and effects under `success`.")
        if self.cast is not None and not 2 <= self.cast <= D6:
            raise MistakeError("`cast` must be from 2+ to 6+.", "cast")
        if len(self.all_effects) > MOST_EFFECTS_IN_RULE:
            raise MistakeError(f"a rule holds at most {MOST_EFFECTS_IN_RULE} effects.")
        return self

    @property
    def title(self) -> str:
        return self.name or self.id

    @property
    def aiming(self) -> Aiming:
        return self.target.aiming if self.target else Aiming.NOTHING

    @property
    def all_effects(self) -> list[Shape]:
        return with_branches(self.effects + self.success + self.failure)
