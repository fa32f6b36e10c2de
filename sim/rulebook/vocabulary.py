"""The effects that a rule file can hold. Each is a mapping whose first word is its verb."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, PlainValidator, TypeAdapter, model_validator

from sim.board.packed import Ban, Until, Verb, When, Who
from sim.board.words import Roll
from sim.rulebook.errors import MistakeError, unknown
from sim.rulebook.values import (
    DiceCode,
    DiceField,
    Modifier,
    Name,
    Needs,
    OneOrMore,
    Shape,
    SkillField,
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
CONCERN_A_PLAYER = (When.SQUARE_ENTERED, When.BALL_RELEASED)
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


class Group(Shape):
    """Some players. A bare word such as `owner` is short for `{who: owner}`."""

    who: WhoWord
    within: Squares | None = None
    of: Annotated[str, one_of("centre", as_written("target", "caster", "player"))] | None = None
    higher: StatField | None = None


Whom = Annotated[Group, Shorthand]


class Condition(Shape):
    player: WhoWord | None = None
    cause: Annotated[str, one_of("cause", as_written(*HARM_ROLLS["injury"]))] | None = None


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


class Grant(Lasting):
    grant: SkillField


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
    ends_turn: Annotated[str, one_of("turnover", as_written("always", "carrier-or-caster"))] = (
        "always"
    )


_MODIFIER = TypeAdapter(Modifier)


class Injure(Clause):
    injure: Whom
    injury: Modifier = 0


class MissNextDrive(Clause):
    miss_next_drive: Whom


class Block(Clause):
    block: Whom
    strength: Modifier = 0


def _read_distance(text: object) -> DiceCode | int:
    return int(str(text)) if str(text).isdecimal() and len(str(text)) <= 2 else read_dice(text)


class MoveBall(Clause):
    move_ball: Annotated[DiceCode | int, PlainValidator(_read_distance)]
    towards: Whom


class Turnover(Clause):
    turnover: Whom


class Cancel(Clause):
    cancel: Annotated[str, one_of("thing to cancel", as_written("release"))]


class Remap(Shape):
    remap: Annotated[str, one_of("table", as_written("weather", "kick-off"))]
    results: dict[str, int]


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
    first_only: bool = False
    success: Effects = ()
    failure: Effects = ()

    @model_validator(mode="after")
    def _can_go_either_way(self) -> Self:
        if (self.needs is None) == (self.over is None):
            raise MistakeError("a roll takes either `needs`, like 4+, or `over`, like AG.")
        if self.needs is not None and self.needs not in self.roll.totals:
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
    "miss-next-drive": MissNextDrive,
    "block": Block,
    "move-ball": MoveBall,
    "turnover": Turnover,
    "cancel": Cancel,
    "remap": Remap,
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
    rolls: list[int] = []
    for word in effect.modify if isinstance(effect, Modify) else effect.redraw:
        if word in HARM_ROLLS:
            rolls += [roll for why, roll in HARM_ROLLS[word].items() if cause in (None, why)]
        elif cause is None:
            rolls.append(TEST_ROLLS[word])
    return rolls
