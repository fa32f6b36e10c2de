"""The effects that choose which others follow: rolls, tables and choices."""

import re
from typing import Annotated, NamedTuple, Self

from pydantic import Field, PlainValidator, TypeAdapter, model_validator

from pitchlab.sim.board.game import D6, Stat
from pitchlab.sim.board.vocabulary import Gauge, Who
from pitchlab.sim.rulebook.basics.documents import KeyPath
from pitchlab.sim.rulebook.basics.errors import MistakeError
from pitchlab.sim.rulebook.basics.values import (
    DiceField,
    Needs,
    OneOrMore,
    StatField,
    TableDice,
    as_written,
    check_rows,
    one_of,
    words_of,
)
from pitchlab.sim.rulebook.effects.base import Clause, Effects, SomeOf
from pitchlab.sim.rulebook.effects.groups import Whom

MAX_OPTIONS = 8
MAX_USES = 99
_COACHES = (Who.OWNER, Who.VISITORS, *(who for who in Who if who >= Who.THAT_TEAM))


class StatBar(NamedTuple):
    """Such as `AG+1`."""

    stat: Stat
    offset: int

    def __str__(self) -> str:
        return self.stat.name + (f"{self.offset:+}" if self.offset else "")


def _read_bar(text: object) -> StatBar:
    found = re.fullmatch(r"(.*?)\s*(?:([-+])\s*(\d))?", str(text).strip(), re.DOTALL)
    assert found
    stat = _STAT.validate_python(found[1] if isinstance(text, str) else text)
    return StatBar(stat, int(found[2] + found[3]) if found[2] else 0)


_STAT = TypeAdapter(StatField)
_ADDABLE = {
    gauge.name if gauge.name in Stat.__members__ else gauge.word: gauge
    for gauge in Gauge
    if gauge not in (Gauge.PLAYERS, Gauge.SPARE_REROLLS)
}
_Added = Annotated[tuple[Annotated[Gauge, one_of("number", _ADDABLE)], ...], OneOrMore]
TIES = {"neither": 0, "both-win": 1, "both-lose": -1}


class Branching(Clause):
    """It picks the effects that follow, for each of its players or teams, or else once."""

    for_: Whom | None = None
    for_team: Whom | None = None

    @model_validator(mode="after")
    def _is_for_one_kind(self) -> Self:
        if self.for_ and self.for_team:
            raise MistakeError("this is either `for` each player or `for-team`.", "for-team")
        return self


class RollFor(Branching):
    roll: DiceField
    needs: Needs | None = None
    over: Annotated[StatBar, PlainValidator(_read_bar)] | None = None
    under: Annotated[StatBar, PlainValidator(_read_bar)] | None = None
    test: Annotated[StatBar, PlainValidator(_read_bar)] | None = None
    assists: bool = False
    at_most: Needs | None = None
    plus: Whom | None = None
    adding: _Added = ()
    reroll: bool = False
    first_only: bool = False
    success: Effects = ()
    failure: Effects = ()

    @model_validator(mode="after")
    def _has_one_target(self) -> Self:
        if sum(bar is not None for bar in (self.needs, self.over, self.under, self.test)) != 1:
            ways = "`needs`, like 4+, `over` or `under`, like AG, `test`, like ST, or `results`"
            raise MistakeError(f"a roll takes one of {ways}.")
        if (self.test is not None or self.assists) and self.roll != (1, D6):
            raise MistakeError("a `test`, or a roll with `assists`, is rolled on a D6.", "roll")
        if self.under is not None and (self.first_only or self.plus or self.adding):
            raise MistakeError("`under` takes no `first-only`, `plus` or `adding`.", "under")
        if self.reroll and self.roll != (1, D6):
            raise MistakeError("only a D6 can have a `reroll`.", "reroll")
        if self.at_most is not None and self.over is None:
            raise MistakeError("`at-most` goes with `over`.", "at-most")
        return self

    @model_validator(mode="after")
    def _can_go_either_way(self) -> Self:
        if (
            self.needs is not None
            and self.needs not in self.roll.totals
            and not (self.plus or self.adding)
        ):
            raise MistakeError(f"{self.roll} cannot total {self.needs}.", "needs")
        if self.needs == self.roll.totals[0]:
            advice = f"Write `needs: {self.needs + 1}+`, with its effects under `failure`"
            raise MistakeError(f"a roll of {self.needs}+ cannot fail. {advice}.", "needs")
        if not self.success and not self.failure:
            raise MistakeError("a roll needs effects under `success` or `failure`.")
        return self


class RollOff(Clause):
    roll_off: DiceField
    against: Whom | None = None  # Then it is between the player concerned and one of these.
    adding: _Added = ()
    ties: Annotated[str, one_of("way to settle a tie", as_written(*TIES))] = "neither"
    winner: Effects = ()
    loser: Effects = ()

    @model_validator(mode="after")
    def _has_effects(self) -> Self:
        if not self.winner and not self.loser:
            raise MistakeError("a roll-off needs effects under `winner` or `loser`.")
        return self


class RollOn(Branching):
    roll: TableDice
    results: dict[str, Effects]

    @model_validator(mode="after")
    def _has_no_gap(self) -> Self:
        check_rows(self.roll, self.results)
        return self

    def branches(self) -> dict[KeyPath, Effects]:
        return super().branches() | {("results", row): each for row, each in self.results.items()}

    def with_branches(self, branches: dict[KeyPath, Effects]) -> Self:
        results = {row: branches["results", row] for row in self.results}
        return super().with_branches(branches).model_copy(update={"results": results})


class Do(Branching):
    """Several effects under one moment and one condition, or for each of some players."""

    do: Annotated[Effects, SomeOf]


class May(Branching):
    """An option that a coach can take so many times in a match."""

    may: Annotated[Effects, SomeOf]
    coach: Annotated[Who, one_of("team", words_of(_COACHES))] | None = None
    uses: Annotated[int, Field(ge=1, le=MAX_USES)] = 1


class RollAgain(Branching):
    roll: str


class Recast(Clause):
    roll: str
    success: Effects = ()
    failure: Effects = ()


class Choose(Branching):
    choose: Annotated[
        tuple[Annotated[Effects, OneOrMore], ...], Field(min_length=2, max_length=MAX_OPTIONS)
    ]

    def branches(self) -> dict[KeyPath, Effects]:
        return super().branches() | {("choose", n): each for n, each in enumerate(self.choose)}

    def with_branches(self, branches: dict[KeyPath, Effects]) -> Self:
        options = tuple(branches["choose", n] for n in range(len(self.choose)))
        return super().with_branches(branches).model_copy(update={"choose": options})
