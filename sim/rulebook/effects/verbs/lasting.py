"""The effects that last."""

from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import Field, PlainValidator, model_validator

from pitchlab.sim.board.game import D6, HIGHEST_STAT, MAX_ON_PITCH, Cause, Roll, Skill
from pitchlab.sim.board.record.notes import MAX_STEPS
from pitchlab.sim.board.rolls.targets import roll_for_cause
from pitchlab.sim.board.vocabulary import Ban, Flight, Hurdle, Immunity, Limit, Verb
from pitchlab.sim.jit.enums import Code
from pitchlab.sim.rulebook.basics.amounts import Rolled, SignedAmount
from pitchlab.sim.rulebook.basics.errors import MistakeError
from pitchlab.sim.rulebook.basics.values import (
    Modifier,
    Needs,
    OneOrMore,
    StatField,
    StatFigure,
    as_old_style,
    as_written,
    normal,
    one_of,
    words_of,
)
from pitchlab.sim.rulebook.effects.base import Clause, Duration, Effects, Moments, SomeOf
from pitchlab.sim.rulebook.effects.conditions import CAUSES, Condition
from pitchlab.sim.rulebook.effects.groups import Whom
from pitchlab.sim.rulebook.effects.stat_lines import StatLine
from pitchlab.sim.rulebook.game.rosters import MAX_PLAYERS
from pitchlab.sim.rulebook.game.skills import Talent, read_talent

TEST_ROLLS = words_of(
    roll for roll in Roll if roll <= Roll.RECOVERY or roll == Roll.BRIBE or roll >= Roll.CAUGHT_PASS
)
CAN_FAIL = words_of(roll for roll in Roll if roll <= Roll.PASS)
CAN_SUCCEED = CAN_FAIL | words_of([Roll.BLOCK, Roll.KICK, Roll.INJURY])
ALL_SKILLS = "skills"
NEXT_SKILL = "next-skill"
FLIGHTS = words_of(Flight)
EXTRAS = {
    "action": Verb.EXTRA_ACTION,
    "rush": Verb.EXTRA_RUSH,
    "squares": Verb.EXTRA_SQUARES,
    "tackle-zone": Verb.EXTRA_ZONE,
    "defender-down": Verb.LOADED_DIE,
    "block-strength": Verb.EXTRA_STRENGTH,
    "stand-up-cost": Verb.EXTRA_EFFORT,
    "pushes": Verb.EXTRA_PUSHES,
    "recoil": Verb.RECOIL,
    "missile": Verb.MISSILE,
    "blitz-strength": Verb.BLITZ_STRENGTH,
    "line-shift": Verb.LIMIT,
} | dict.fromkeys(FLIGHTS, Verb.FLIGHT)
MEASURED_EXTRAS = (
    "squares",
    "block-strength",
    "blitz-strength",
    "stand-up-cost",
    "kick-squares",
    "throw-in-squares",
    "wind",
)
# These are 1, unless `by` says otherwise.
COUNTED_EXTRAS = ("rush", "line-shift", "bounce", "bounce-squares", "scatter")
MAX_LINE_SHIFT = 3
MAX_REROLLS_IN_TURN = 8
LIMITS = {
    Limit.PLAYERS: range(1, MAX_PLAYERS + 1),
    Limit.WIDE_ZONE: range(MAX_ON_PITCH + 1),
    Limit.SQUARES: range(MAX_STEPS + 1),
    Limit.REROLLS: range(MAX_REROLLS_IN_TURN + 1),
}
# The rolls that hold a modifier to armour or injuries, for each cause.
HARM_ROLLS = {
    "armour": {"knock-down": Roll.ARMOUR, "foul": Roll.FOUL_ARMOUR},
    "injury": {"knock-down": Roll.INJURY, "foul": Roll.FOUL_INJURY, "other": Roll.OTHER_INJURY},
}
_rolls = one_of(
    "roll",
    as_written(*TEST_ROLLS, *HARM_ROLLS),
    pickup="pick-up",
    go_for_it="rush",
    sprint="rush",
    cast="casting",
)
RollWords = Annotated[tuple[Annotated[str, _rolls], ...], SomeOf, OneOrMore]


class Lasting(Clause):
    for_: Whom | None = None
    until: Duration | None = None


class Modify(Lasting):
    modify: RollWords
    by: Modifier
    once_a_turn: bool = False
    mounting: bool = False
    capped_by: StatField | None = None

    @model_validator(mode="after")
    def _suits_its_rolls(self) -> Self:
        if self.mounting and (self.modify != ("rush",) or self.once_a_turn):
            raise MistakeError("`mounting` goes only with `modify: rush`.", "mounting")
        if self.capped_by is not None and not set(self.modify) <= set(CAN_FAIL) - {"rush"}:
            raise MistakeError("`capped-by` goes only with rolls against AG.", "capped-by")
        return self

    @model_validator(mode="after")
    def _can_be_spent(self) -> Self:
        if self.once_a_turn and not set(self.modify) <= {*CAN_FAIL, Roll.FOUL.word}:
            raise MistakeError(f"only these work once a turn: {', '.join(CAN_FAIL)} and foul.")
        return self


class Redraw(Lasting):
    redraw: RollWords


def _fated(rolls: Mapping[str, Code]) -> PlainValidator:
    return one_of("roll", rolls, pickup="pick-up", go_for_it="rush")


class Succeed(Lasting):
    succeed: Annotated[tuple[Annotated[Roll, _fated(CAN_SUCCEED)], ...], SomeOf, OneOrMore]
    once: bool = False


class Fail(Lasting):
    fail: Annotated[tuple[Annotated[Roll, _fated(CAN_FAIL)], ...], SomeOf, OneOrMore]
    once: bool = False


class Halve(Lasting):
    halve: StatField


class Change(Lasting):
    change: StatField
    by: SignedAmount | None = None
    to: StatFigure | None = None
    minimum: StatFigure = 1
    maximum: StatFigure = HIGHEST_STAT

    @model_validator(mode="before")
    @classmethod
    def _old_style(cls, data: dict[str, object]) -> dict[str, object]:
        stat = next((value for key, value in data.items() if normal(key) == "change"), "")
        figures = [key for key in data if normal(key) in ("to", "minimum", "maximum")]
        return data | {key: as_old_style(stat, data[key], key) for key in figures}

    @model_validator(mode="after")
    def _says_how_much(self) -> Self:
        if (self.by is None) == (self.to is None):
            raise MistakeError("`change` takes either `by`, like -1, or `to`, like 4.")
        return self


class Require(Lasting):
    require: Annotated[Hurdle, one_of("thing to roll for", words_of(Hurdle))]
    needs: Annotated[Needs, Field(ge=2, le=D6)]


class SetLimit(Lasting):
    limit: Annotated[Limit, one_of("limit", words_of(LIMITS))]
    to: int

    @model_validator(mode="after")
    def _is_in_range(self) -> Self:
        if self.to not in (span := LIMITS[self.limit]):
            raise MistakeError(f"this limit is from {span[0]} to {span[-1]}.", "to")
        return self


def _read_gift(text: object) -> Talent:
    return Talent(Skill.NONE) if normal(text) == NEXT_SKILL else read_talent(text)


class Grant(Lasting):
    grant: Annotated[tuple[Annotated[Talent, PlainValidator(_read_gift)], ...], SomeOf, OneOrMore]


def _read_loss(text: object) -> Skill:
    return Skill.NONE if normal(text) == ALL_SKILLS else read_talent(text).skill


class Suppress(Lasting):
    """NONE stands for every skill that can be learned."""

    suppress: Annotated[tuple[Annotated[Skill, PlainValidator(_read_loss)], ...], SomeOf, OneOrMore]


class Become(Lasting):
    become: StatLine


class Ignore(Lasting):
    ignore: Annotated[
        tuple[Annotated[Immunity, one_of("thing to ignore", words_of(Immunity))], ...],
        SomeOf,
        OneOrMore,
    ]


class Watch(Lasting):
    each: Moments
    effects: Annotated[Effects, SomeOf]


_bans: dict[str, tuple[Ban, ...]] = {ban.word: (ban,) for ban in Ban}
_bans["pass"] = tuple(ban for ban in Ban if ban <= Ban.LONG_BOMB)


class Forbid(Lasting):
    forbid: Annotated[
        tuple[Annotated[tuple[Ban, ...], one_of("ban", _bans)], ...],
        Field(min_length=1),
        OneOrMore,
    ]

    @property
    def bans(self) -> list[Ban]:
        return sorted({ban for bans in self.forbid for ban in bans})


class Extra(Lasting):
    extra: Annotated[str, one_of("extra", as_written(*EXTRAS))]
    by: SignedAmount | None = None

    @model_validator(mode="after")
    def _says_how_many(self) -> Self:
        if self.by is None and self.extra in MEASURED_EXTRAS:
            raise MistakeError(f"`extra: {self.extra}` takes a `by`, like 1.")
        if self.by is not None and self.extra not in MEASURED_EXTRAS + COUNTED_EXTRAS:
            raise MistakeError(f"`extra: {self.extra}` takes no `by`.", "by")
        if self.extra == "line-shift" and self.amount not in range(1, MAX_LINE_SHIFT + 1):
            raise MistakeError(f"the line moves by 1 to {MAX_LINE_SHIFT} squares.", "by")
        return self

    @property
    def amount(self) -> Rolled | int:
        return int(self.extra in COUNTED_EXTRAS) if self.by is None else self.by

    @property
    def is_flight(self) -> bool:
        """Whether it is the ball's, and no player's."""
        return self.extra in FLIGHTS


def harm_rolls(harm: str, cause: str) -> list[int]:
    """Those that hold a modifier to `armour` or `injury` for one cause. There may be none."""
    if cause in ("knock-down", "foul", "other"):
        return [HARM_ROLLS[harm][cause]] if cause in HARM_ROLLS[harm] else []
    first, last = (
        (Roll.BLOCK_ARMOUR, Cause.LEAP) if harm == "armour" else (Roll.BLOCK_INJURY, Cause.CROWD)
    )
    return [roll_for_cause(first, each) for each in CAUSES[cause] if each <= last]


def rolls_of(effect: Modify | Redraw) -> list[int]:
    condition = effect.if_ or Condition()
    if isinstance(effect, Modify) and effect.mounting:
        return [Roll.EACH_RUSH]
    if condition.range or condition.nth:
        return [*(Roll.QUICK_PASS + band for band in condition.range), *condition.nth]
    rolls: list[int] = []
    for word in effect.modify if isinstance(effect, Modify) else effect.redraw:
        if word in HARM_ROLLS:
            causes = condition.cause or HARM_ROLLS[word]
            rolls += [roll for cause in causes for roll in harm_rolls(word, cause)]
        elif not condition.cause:
            rolls.append(TEST_ROLLS[word])
    return rolls
