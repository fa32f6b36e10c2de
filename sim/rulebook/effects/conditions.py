"""How a rule file says when an effect applies: what stands under an `if`."""

import re
from typing import Annotated, Self

from pydantic import Field, PlainValidator, model_validator

from pitchlab.sim.board.game import (
    D6,
    Action,
    Arrival,
    BallState,
    Cause,
    Range,
    Roll,
)
from pitchlab.sim.board.pitch.geometry import LENGTH, WIDTH
from pitchlab.sim.board.record.packed import MAX_READING
from pitchlab.sim.board.rolls.movement import nth_rush
from pitchlab.sim.board.vocabulary import Gauge
from pitchlab.sim.rulebook.basics.errors import MistakeError
from pitchlab.sim.rulebook.basics.values import (
    Name,
    OneOrMore,
    Span,
    SpanField,
    as_written,
    normal,
    one_of,
    read_span,
    read_totals,
    words_of,
)
from pitchlab.sim.rulebook.effects.groups import Squares, Traits, Whom, WhoWord

CAUSES = {cause.word: (cause,) for cause in Cause if cause != Cause.TUMBLE} | {
    "other": (Cause.OTHER, Cause.TUMBLE),
    "fall": (Cause.TUMBLE, Cause.DODGE, Cause.RUSH, Cause.LEAP),
    "knock-down": (Cause.BLOCK, Cause.OTHER),
}
WATCHED_ROLLS = words_of([*(roll for roll in Roll if roll <= Roll.LANDING), Roll.ARMOUR, Roll.FOUL])
TEAM_GAUGES = [gauge for gauge in Gauge if Gauge.PLAYERS < gauge < Gauge.MOVED]
_ONE_OR_MORE = Span(1, MAX_READING)
_WRITTEN_OTHERWISE = ("players", "rerolls", "spare-rerolls")
_SPARE = "more-than-turns"


def _read_nth(text: object) -> tuple[int, ...]:
    """The Rolls that hold the modifiers to these rushes."""
    found = re.fullmatch(r"([123])\s*(\+?)", str(text).strip())
    if not found or found[0] == "3":
        raise MistakeError("`nth` is 1 or 2 for that rush, or 2+ or 3+ for those from it on.")
    first = nth_rush(int(found[1]))
    return tuple(range(first, Roll.LATER_RUSH + 1)) if found[2] else (first,)


def _read_naturals(text: object) -> tuple[int, ...]:
    totals = read_totals(text)
    if totals[0] < 1 or totals[-1] > D6:
        raise MistakeError("a casting roll is from 1 to 6.")
    return tuple(totals)


def _read_rerolls(text: object) -> tuple[Gauge, Span]:
    if normal(text) == _SPARE:
        return Gauge.SPARE_REROLLS, _ONE_OR_MORE
    return Gauge.REROLLS, read_span(0 if normal(text) == "none" else text)


RangeWord = Annotated[Range, one_of("range", words_of(r for r in Range if r < Range.TOO_FAR))]
_Ball = Annotated[BallState, one_of("ball", words_of([BallState.LOOSE, BallState.HELD]))]
_Square = tuple[Annotated[int, Field(ge=1, le=LENGTH)], Annotated[int, Field(ge=1, le=WIDTH)]]
_Cause = Annotated[str, one_of("cause", as_written(*CAUSES))]
_Action = Annotated[
    Action, one_of("action", words_of(a for a in Action if a <= Action.THROW_TEAM_MATE))
]
_Roll = Annotated[Roll, one_of("roll", WATCHED_ROLLS, pickup="pick-up", go_for_it="rush")]
_Arrival = Annotated[Arrival, one_of("way", words_of(Arrival))]
Names = Annotated[tuple[Name, ...], OneOrMore]


class Condition(Traits):
    # Of the player concerned.
    player: WhoWord | None = None
    square: tuple[_Square, ...] = ()
    within: Squares | None = None
    came_by: Annotated[tuple[_Arrival, ...], OneOrMore] = ()
    action: Annotated[tuple[_Action, ...], OneOrMore] = ()
    moved: SpanField | None = None
    tally: SpanField | None = None
    # Of a roll.
    cause: Annotated[tuple[_Cause, ...], OneOrMore] = ()
    range: Annotated[tuple[RangeWord, ...], OneOrMore] = ()
    nth: Annotated[tuple[int, ...], PlainValidator(_read_nth)] = ()
    casting_roll: Annotated[tuple[int, ...], PlainValidator(_read_naturals)] = ()
    roll: Annotated[tuple[_Roll, ...], OneOrMore] = ()
    result: Names = ()
    natural: SpanField | None = None
    # Of the match.
    state: Names = ()
    weather: Names = ()
    turn_of: WhoWord | None = None
    kicking: WhoWord | None = None
    ball: Annotated[tuple[_Ball, ...], OneOrMore] = ()
    during: Annotated[str, one_of("time", as_written("kick-off", "play"))] | None = None
    half: SpanField | None = None
    turn: SpanField | None = None
    drive: SpanField | None = None
    counter: SpanField | None = None
    players: Whom | None = None
    number: SpanField | None = None
    # Of a team.
    whose: WhoWord | None = None
    touchdowns: SpanField | None = None
    casualties: SpanField | None = None
    lead: SpanField | None = None
    fans: SpanField | None = None
    rerolls: Annotated[tuple[Gauge, Span], PlainValidator(_read_rerolls)] | None = None

    @model_validator(mode="after")
    def _has_keys_that_go_together(self) -> Self:
        if self.number and not self.players:
            raise MistakeError("`number` goes with `players`, to say whom to count.", "number")
        if self.within is not None and not self.square:
            advice = "For players near one another, write `players: {who: opponent, within: 1}`"
            raise MistakeError(f"here `within` goes with `square`. {advice}.", "within")
        if self.players and self.players.picks:
            raise MistakeError("players who are counted are not picked.", "players")
        if self.whose is not None and not set(self.gauges) & set(TEAM_GAUGES):
            raise MistakeError("`whose` goes with a team's number, like `touchdowns: 1+`.", "whose")
        return self

    @property
    def gauges(self) -> dict[Gauge, Span]:
        plain = [
            gauge for gauge in Gauge if gauge < Gauge.MA and gauge.word not in _WRITTEN_OTHERWISE
        ]
        spans = {gauge: getattr(self, gauge.word) for gauge in plain}
        spans[Gauge.PLAYERS] = self.players and (self.number or _ONE_OR_MORE)
        spans |= [self.rerolls] if self.rerolls else []
        return {gauge: span for gauge, span in spans.items() if span}

    @property
    def is_early(self) -> bool:
        return self.during == "kick-off"

    @property
    def area(self) -> set[tuple[int, int]]:
        """The squares that the player concerned must be on one of."""
        reach = self.within or 0
        return {
            (column, row)
            for x, y in self.square
            for column in range(max(1, x - reach), min(LENGTH, x + reach) + 1)
            for row in range(max(1, y - reach), min(WIDTH, y + reach) + 1)
        }

    @property
    def causes(self) -> set[Cause]:
        return {cause for word in self.cause for cause in CAUSES[word]}

    @property
    def tests_one_player(self) -> bool:
        """Whether it asks for more than his side and his race."""
        traits = self.model_fields_set & set(Traits.model_fields) - {"race"}
        return any((traits, self.square, self.came_by, self.action, self.moved, self.tally))

    @property
    def tests_player(self) -> bool:
        return self.player is not None or bool(self.race) or self.tests_one_player

    @property
    def narrows_rolls(self) -> bool:
        return any((self.nth, self.range, self.cause))

    @property
    def tests_roll(self) -> bool:
        return any((self.roll, self.result, self.natural))

    @property
    def follows_play(self) -> bool:
        """Whether it tests what changes as turns go by."""
        roles = self.turn_of is not None or self.kicking is not None or bool(self.during)
        return roles or bool(set(self.gauges) - {Gauge.COUNTER})
