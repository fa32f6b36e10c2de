"""The words of a lore file."""

from enum import StrEnum
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from pitchlab.sim.rulebook.basics import values
from pitchlab.sim.rulebook.basics.errors import MistakeError, quoted
from pitchlab.sim.rulebook.basics.lore_files import LORE_PREFIX
from pitchlab.sim.rulebook.basics.values import FileModel, Modifier, Name, Needs, OneOrMore, Text

LEAST_VALUE, MAX_VALUE = 2, 30
LEAST_TURNS, MAX_TURNS = 2, 20
MAX_SPELLS_IN_LORE = 24
MAX_LORES_IN_FILE = 40
MAX_ITEMS_IN_FILE = 100
MAX_OPTIONS = 4

_ROLL_WORDS = ("bonus", "reroll")
_CONDITIONS = ("if_chosen", "if_casting", "upkeep_only")
_SPELL_WORDS = ("knows", "knows_initiate_of")
_EFFECTS = (*_ROLL_WORDS, *_SPELL_WORDS, "second_attempt", "chant", "dispels", "upkeep", "choice")


class Reroll(StrEnum):
    ONE_DIE = "one-die"
    BOTH_DICE = "both-dice"


def item_key(name: object) -> str:
    return values.normalise(name).removeprefix(LORE_PREFIX)


def lore_key(name: object) -> str:
    """`Lore of Storm` and `storm` are the same."""
    return item_key(name).removeprefix("lore-of-")


def _in_range(value: int) -> int:
    if not LEAST_VALUE <= value <= MAX_VALUE:
        raise MistakeError(f"this must be from {LEAST_VALUE} to {MAX_VALUE}, not {value}.")
    return value


def _spelled(field: str) -> str:
    return field.replace("_", "-")


CastingValue = Annotated[Needs, AfterValidator(_in_range)]
LoreId = Annotated[Name, AfterValidator(lore_key)]
Sentences = Annotated[tuple[Text, ...], OneOrMore]


class Spell(FileModel):
    name: Name
    value: CastingValue
    initiate: bool = False
    summons: bool = False


class Lore(FileModel):
    id: LoreId
    name: Name | None = None
    spells: Annotated[tuple[Spell, ...], Field(max_length=MAX_SPELLS_IN_LORE)] = ()

    @model_validator(mode="after")
    def _has_one_initiate_spell(self) -> Self:
        marked = [index for index, spell in enumerate(self.spells) if spell.initiate]
        if self.spells and len(marked) != 1:
            message = "exactly one spell of a lore must have `initiate: true`."
            raise MistakeError(message, "spells", *marked[1:2])
        return self

    @model_validator(mode="after")
    def _names_each_spell_once(self) -> Self:
        names = [values.normalise(spell.name) for spell in self.spells]
        for index, name in enumerate(names):
            if name in names[:index]:
                raise MistakeError(f"two spells are named {quoted(name)}.", "spells", index)
        return self

    @property
    def title(self) -> str:
        return self.name or f"Lore of {self.id.replace('-', ' ').title()}"

    @property
    def as_learnt(self) -> list[Spell]:
        """The Initiate spell, and then the others from the easiest."""
        return sorted(self.spells, key=lambda spell: (not spell.initiate, spell.value))


class Item(FileModel):
    """Anything that a unit can have: a staff, a trinket or a special rule."""

    id: Name
    name: Name | None = None
    extends: Name | None = None
    bonus: Modifier = 0
    reroll: (
        Annotated[Reroll, values.one_of("re-roll", {way.value: way for way in Reroll})] | None
    ) = None
    if_chosen: LoreId | None = None
    if_casting: LoreId | None = None
    upkeep_only: bool = False
    knows: Annotated[int, Field(ge=1, le=MAX_SPELLS_IN_LORE)] | None = None
    knows_initiate_of: LoreId | None = None
    second_attempt: Modifier | None = None
    chant: Modifier = 0
    stacks: bool = False
    dispels: bool = False
    upkeep: CastingValue | None = None
    choice: Annotated[tuple[Name, ...], Field(max_length=MAX_OPTIONS), OneOrMore] = ()
    rulings: Sentences = ()
    not_modelled: Sentences = ()

    @model_validator(mode="before")
    @classmethod
    def _has_no_blank(cls, data: Any) -> Any:  # noqa: ANN401
        """A blank `if-chosen` would otherwise make a staff work for every lore."""
        for key, value in data.items() if isinstance(data, dict) else ():
            if value is None:
                raise MistakeError(f"`{key}` has no value.", key)
        return data

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if not self._used(_EFFECTS):
            raise MistakeError(f"an item needs one of: {', '.join(map(_spelled, _EFFECTS))}.")
        for key in map(_spelled, self._used(_CONDITIONS)):
            if not self._used(_ROLL_WORDS):
                raise MistakeError(f"`{key}` limits a `bonus` or a `reroll`. Give one.", key)
        if self.upkeep_only and self.if_casting:
            raise MistakeError("upkeep casts no spell. Use `if-chosen`.", "if-casting")
        if self.stacks and not self.chant:
            raise MistakeError("only a `chant` stacks.", "stacks")
        if self.choice and self._used(_EFFECTS) != ["choice"]:
            raise MistakeError("an item with a `choice` does nothing else.", "choice")
        return self

    def _used(self, words: tuple[str, ...]) -> list[str]:
        fields = type(self).model_fields
        return [word for word in words if getattr(self, word) != fields[word].default]

    @property
    def title(self) -> str:
        return self.name or self.id

    @property
    def teaches(self) -> bool:
        return bool(self._used(_SPELL_WORDS))

    @property
    def only_teaches(self) -> bool:
        return set(self._used(_EFFECTS)) <= set(_SPELL_WORDS)


class LoreFile(FileModel):
    format: int
    turns: Annotated[int, Field(ge=LEAST_TURNS, le=MAX_TURNS)] | None = None
    lores: Annotated[tuple[Lore, ...], Field(max_length=MAX_LORES_IN_FILE)] = ()
    items: Annotated[tuple[dict[str, Any], ...], Field(max_length=MAX_ITEMS_IN_FILE)] = ()
