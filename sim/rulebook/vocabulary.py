"""The effects that a rule file can hold. Each is a mapping whose first word is its verb."""

import re
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, PlainValidator, TypeAdapter, model_validator

from sim.board.footing import nth_rush
from sim.board.geometry import LENGTH, WIDTH
from sim.board.packed import Among, Ban, Until, Verb, When, Who
from sim.board.words import MOST_ON_PITCH, Range, Roll, Skill
from sim.rulebook.editions import DiceTable
from sim.rulebook.errors import MistakeError, unknown
from sim.rulebook.skills import SkillField, Talent, read_talent
from sim.rulebook.values import (
    DiceCode,
    DiceField,
    Modifier,
    Name,
    Needs,
    OneOrMore,
    Shape,
    StatField,
    as_written,
    normal,
    one_of,
    read_dice,
    words_of,
)

# The rolls that a word covers, for each cause.
HARM_ROLLS = {
    "armour": {"knock-down": Roll.ARMOUR, "foul": Roll.FOUL_ARMOUR},
    "injury": {"knock-down": Roll.INJURY, "foul": Roll.FOUL_INJURY, "other": Roll.OTHER_INJURY},
}
TEST_ROLLS = words_of(roll for roll in Roll if roll <= Roll.RECOVERY)
CONCERN_A_PLAYER = tuple(when for when in When if when >= When.SQUARE_ENTERED)
NEXT_SKILL = "next-skill"
EXTRAS = {"action": Verb.EXTRA_ACTION, "rush": Verb.EXTRA_RUSH, "bounce": Verb.EXTRA_BOUNCE}

_rolls = one_of(
    "roll",
    as_written(*TEST_ROLLS, *HARM_ROLLS),
    pickup="pick-up",
    go_for_it="rush",
    sprint="rush",
    cast="casting",
)
_who = one_of(
    "player or team",
    words_of(Who),
    opponents="opponent",
    visitor="visitors",
    home="owner",
    away="visitors",
    team_mates="team-mate",
    teammate="team-mate",
)
RollWords = Annotated[tuple[Annotated[str, _rolls], ...], Field(min_length=1), OneOrMore]
WhoWord = Annotated[Who, _who]
Squares = Annotated[int, Field(ge=0, le=26)]
Shorthand = BeforeValidator(lambda value: {"who": value} if isinstance(value, str) else value)


def _read_amount(text: object) -> DiceCode | int:
    return int(str(text)) if str(text).isdecimal() and len(str(text)) <= 2 else read_dice(text)


Amount = Annotated[DiceCode | int, PlainValidator(_read_amount)]


class Group(Shape):
    """Some players. A bare word such as `owner` is short for `{who: owner}`."""

    who: WhoWord
    within: Squares | None = None
    of: Annotated[str, one_of("centre", as_written("target", "caster", "player"))] | None = None
    higher: StatField | None = None
    at_least: Annotated[dict[StatField, Needs], Field(min_length=1, max_length=1)] | None = None
    without: SkillField | None = None
    random: Amount | None = None
    chosen: Annotated[int, Field(ge=1, le=MOST_ON_PITCH)] | None = None
    from_: Annotated[Among, one_of("team", words_of(Among))] | None = None

    @model_validator(mode="after")
    def _picks_one_way(self) -> Self:
        if self.random == 0:
            raise MistakeError("`random` must pick at least one player.", "random")
        if self.random and self.chosen:
            raise MistakeError("players are either `random` or `chosen`.", "chosen")
        if self.from_ is not None and not self.random:
            raise MistakeError("`from` goes with `random`.", "from")
        return self

    @property
    def picks(self) -> bool:
        return bool(self.random or self.chosen)


Whom = Annotated[Group, Shorthand]


def _read_nth(text: object) -> tuple[int, ...]:
    """The Rolls that hold the modifiers to these rushes."""
    found = re.fullmatch(r"([123])\s*(\+?)", str(text).strip())
    if not found or found[0] == "3":
        raise MistakeError("`nth` is 1 or 2 for that rush, or 2+ or 3+ for those from it on.")
    first = nth_rush(int(found[1]))
    return tuple(range(first, Roll.LATER_RUSH + 1)) if found[2] else (first,)


_Range = Annotated[Range, one_of("range", words_of(r for r in Range if r < Range.TOO_FAR))]
_Square = tuple[Annotated[int, Field(ge=1, le=LENGTH)], Annotated[int, Field(ge=1, le=WIDTH)]]


class Condition(Shape):
    player: WhoWord | None = None
    square: tuple[_Square, ...] = ()
    cause: Annotated[str, one_of("cause", as_written(*HARM_ROLLS["injury"]))] | None = None
    range: Annotated[tuple[_Range, ...], OneOrMore] = ()
    nth: Annotated[tuple[int, ...], PlainValidator(_read_nth)] = ()


class Clause(Shape):
    when: Annotated[When, one_of("moment", words_of(w for w in When if w > When.ALWAYS))] | None = (
        None
    )
    if_: Condition | None = None


class Lasting(Clause):
    for_: Whom | None = None
    until: Annotated[Until, one_of("duration", words_of(Until))] | None = None


class Modify(Lasting):
    modify: RollWords
    by: Modifier


class Redraw(Lasting):
    redraw: RollWords


class Change(Lasting):
    change: StatField
    by: Modifier
    minimum: Annotated[int, Field(ge=1, le=10)] = 1


def _read_gift(text: object) -> Talent:
    return Talent(Skill.NONE) if normal(text) == NEXT_SKILL else read_talent(text)


class Grant(Lasting):
    grant: Annotated[Talent, PlainValidator(_read_gift)]


_bans: dict[str, tuple[Ban, ...]] = {ban.word: (ban,) for ban in Ban}
_bans["pass"] = tuple(ban for ban in Ban if ban <= Ban.LONG_BOMB)


class Forbid(Lasting):
    forbid: Annotated[
        tuple[Annotated[tuple[Ban, ...], one_of("action", _bans)], ...],
        Field(min_length=1),
        OneOrMore,
    ]

    @property
    def bans(self) -> list[Ban]:
        return sorted({ban for bans in self.forbid for ban in bans})


class Extra(Lasting):
    extra: Annotated[str, one_of("extra", as_written(*EXTRAS))]


class KnockDown(Clause):
    knock_down: Whom
    armour: Annotated[
        int | None,
        PlainValidator(
            lambda text: None if normal(text) == "broken" else _MODIFIER.validate_python(text)
        ),
    ] = 0  # None if it is broken without a roll.
    injury: Modifier = 0
    even_if_down: bool = False
    ends_turn: Annotated[str, one_of("turnover", as_written("always", "carrier-or-caster"))] = (
        "always"
    )


_MODIFIER = TypeAdapter(Modifier)


class Injure(Clause):
    injure: Whom
    injury: Modifier = 0


class Throw(Clause):
    throw: Whom
    distance: Amount


class Remove(Clause):
    remove: Whom
    to: Annotated[str, one_of("place", as_written("reserves", "crowd"))] = "reserves"


class MissNextDrive(Clause):
    miss_next_drive: Whom


class Block(Clause):
    block: Whom
    strength: Modifier = 0


class MoveBall(Clause):
    move_ball: Amount
    towards: Whom


class Turnover(Clause):
    turnover: Whom


class Cancel(Clause):
    cancel: Annotated[str, one_of("thing to cancel", as_written("release"))]


class Remap(Shape):
    remap: Annotated[str, one_of("table", as_written("weather", "kick-off"))]
    results: dict[str, int]


class OwnTable(DiceTable):
    table: Annotated[str, one_of("table", as_written("weather"))]


class FixWeather(Shape):
    fix_weather: Name


def _read_effect(data: object) -> Any:  # noqa: ANN401
    if not isinstance(data, dict) or not data:
        raise MistakeError(
            "an effect must be lines of the form `key: value`, like `modify: dodge`."
        )
    verbs = [key for key in data if normal(key) in VERBS]
    if len(verbs) > 1:
        message = f"`{verbs[0]}` and `{verbs[1]}` are two effects. Put a dash before each."
        raise MistakeError(message, verbs[1])
    if verbs:
        return VERBS[normal(verbs[0])].model_validate(data)
    options = {key for shape in VERBS.values() for key in shape.spelled_keys()}
    for key in data:
        if normal(key) not in options:
            raise MistakeError(unknown("effect", key, VERBS), key)
    raise MistakeError(f"this effect does nothing. It needs one of: {', '.join(VERBS)}.")


Effects = tuple[Annotated[Shape, PlainValidator(_read_effect)], ...]


class RollFor(Clause):
    roll: DiceField
    for_: Whom | None = None
    needs: Needs | None = None
    over: StatField | None = None
    plus: Whom | None = None
    first_only: bool = False
    success: Effects = ()
    failure: Effects = ()

    @model_validator(mode="after")
    def _can_go_either_way(self) -> Self:
        if (self.needs is None) == (self.over is None):
            raise MistakeError("a roll takes either `needs`, like 4+, or `over`, like AG.")
        if self.needs is not None and self.needs not in self.roll.totals and not self.plus:
            raise MistakeError(f"{self.roll} cannot total {self.needs}.", "needs")
        if self.needs == self.roll.totals[0]:
            advice = f"Write `needs: {self.needs + 1}+`, with its effects under `failure`"
            raise MistakeError(f"a roll of {self.needs}+ cannot fail. {advice}.", "needs")
        if not self.success and not self.failure:
            raise MistakeError("a roll needs effects under `success` or `failure`.")
        return self


VERBS: dict[str, type[Shape]] = {
    "modify": Modify,
    "redraw": Redraw,
    "change": Change,
    "grant": Grant,
    "forbid": Forbid,
    "extra": Extra,
    "roll": RollFor,
    "knock-down": KnockDown,
    "injure": Injure,
    "throw": Throw,
    "remove": Remove,
    "miss-next-drive": MissNextDrive,
    "block": Block,
    "move-ball": MoveBall,
    "turnover": Turnover,
    "cancel": Cancel,
    "remap": Remap,
    "table": OwnTable,
    "fix-weather": FixWeather,
}


def groups_of(effect: Shape) -> dict[str, Group]:
    """The players whom an effect names, by the key that names them."""
    fields = type(effect).model_fields
    return {str(fields[name].alias): value for name, value in effect if isinstance(value, Group)}


def with_branches(effects: Effects) -> list[Shape]:
    """These effects, and all that follow from their rolls."""
    found: list[Shape] = []
    for effect in effects:
        found.append(effect)
        if isinstance(effect, RollFor):
            found += with_branches(effect.success + effect.failure)
    return found


def rolls_of(effect: Modify | Redraw) -> list[int]:
    cause = effect.if_.cause if effect.if_ else None
    if effect.if_ and (effect.if_.range or effect.if_.nth):
        return [*(Roll.QUICK_PASS + band for band in effect.if_.range), *effect.if_.nth]
    rolls: list[int] = []
    for word in effect.modify if isinstance(effect, Modify) else effect.redraw:
        if word in HARM_ROLLS:
            rolls += [roll for why, roll in HARM_ROLLS[word].items() if cause in (None, why)]
        elif cause is None:
            rolls.append(TEST_ROLLS[word])
    return rolls
