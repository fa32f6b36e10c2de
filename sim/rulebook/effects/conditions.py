"""What stands under an `if`: the keys, with the checks, the English and the packing of each."""

import itertools
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Self

from pydantic import Field, PlainValidator, model_validator

from pitchlab.sim.board import game
from pitchlab.sim.board.game import (
    BALL_ROLLS,
    MOVEMENT_ROLLS,
    Action,
    Arrival,
    BallState,
    Cause,
    Range,
    Roll,
)
from pitchlab.sim.board.pitch.area import include
from pitchlab.sim.board.pitch.geometry import LENGTH, WIDTH, square_at
from pitchlab.sim.board.record.packed import MAX_READING, MAX_TOTAL
from pitchlab.sim.board.record.packed import Effect as PackedEffect
from pitchlab.sim.board.rolls.movement import nth_rush
from pitchlab.sim.board.vocabulary import At, Heading, Of, Quantity, When, Who
from pitchlab.sim.jit.bits import has_bit, mask_of
from pitchlab.sim.rulebook.basics.errors import MistakeError, errors_below, quoted
from pitchlab.sim.rulebook.basics.values import (
    BUILT_AT_ONCE,
    D66,
    DiceCode,
    Name,
    OneOrMore,
    Span,
    SpanField,
    as_written,
    normalise,
    one_of,
    read_span,
    read_totals,
    words_of,
)
from pitchlab.sim.rulebook.effects import results
from pitchlab.sim.rulebook.effects.english_terms import either, short_name, squares
from pitchlab.sim.rulebook.effects.groups import (
    Squares,
    Traits,
    Whom,
    WhoWord,
    bare,
    one_player_of,
    team_of,
    whom,
)
from pitchlab.sim.rulebook.effects.pack_values import Links
from pitchlab.sim.rulebook.effects.scope import Scope, check_group

CAUSES = {cause.word: (cause,) for cause in Cause if cause != Cause.TUMBLE} | {
    "other": (Cause.OTHER, Cause.TUMBLE),
    "fall": (Cause.TUMBLE, Cause.DODGE, Cause.RUSH, Cause.LEAP),
    "knock-down": (Cause.BLOCK, Cause.OTHER),
}
WATCHED_ROLLS = words_of(
    [*(roll for roll in Roll if has_bit(game.ANNOUNCED_ROLLS, roll)), Roll.ARMOUR, Roll.FOUL]
)
TEAM_QUANTITIES = Quantity.having(Of.TEAM)
_NEVER = 1 << 62  # The mask of a condition that nothing in this match can meet.
_CAUSE_PHRASES = {
    "knock-down": "a knock-down",
    "fall": "a fall (such as a failed dodge, rush, leap or landing)",
}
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
    if totals[0] < 1 or totals[-1] > game.D6:
        raise MistakeError("a casting roll is from 1 to 6.")
    return tuple(totals)


def _read_rerolls(text: object) -> tuple[Quantity, Span]:
    if normalise(text) == _SPARE:
        return Quantity.SPARE_REROLLS, _ONE_OR_MORE
    return Quantity.REROLLS, read_span(0 if normalise(text) == "none" else text)


RangeWord = Annotated[Range, one_of("range", words_of(r for r in Range if r < Range.TOO_FAR))]
_Ball = Annotated[BallState, one_of("ball", words_of([BallState.LOOSE, BallState.HELD]))]
SquareField = tuple[Annotated[int, Field(ge=1, le=LENGTH)], Annotated[int, Field(ge=1, le=WIDTH)]]
_Cause = Annotated[str, one_of("cause", as_written(*CAUSES))]
ActionWord = Annotated[
    Action, one_of("action", words_of(a for a in Action if a <= Action.THROW_TEAM_MATE))
]
_Roll = Annotated[Roll, one_of("roll", WATCHED_ROLLS, pickup="pick-up", go_for_it="rush")]
_Arrival = Annotated[Arrival, one_of("way", words_of(Arrival))]
_Way = Annotated[Heading, one_of("heading", words_of(Heading.having(Of.FIXED)))]
_OF_A_PLACE = ("in", "sideline", "edge", "on-terrain", "square", "within")
_WITH_A_TOTAL = MOVEMENT_ROLLS | BALL_ROLLS | mask_of((Roll.ARMOUR, Roll.FOUL))
Names = Annotated[tuple[Name, ...], OneOrMore]


def _area(centres: Sequence[tuple[int, int]], reach: int) -> set[tuple[int, int]]:
    return {
        (column, row)
        for x, y in centres
        for column in range(max(1, x - reach), min(LENGTH, x + reach) + 1)
        for row in range(max(1, y - reach), min(WIDTH, y + reach) + 1)
    }


def _describe_squares(centres: Sequence[tuple[int, int]], within: int | None) -> str:
    where = f"within {squares(within)} of" if within else "on"
    return f"{where} {' or '.join(f'{x},{y}' for x, y in centres)}"


class Origin(Traits):
    """Where a square is that a player has just left."""

    square: tuple[SquareField, ...] = ()
    within: Squares | None = None

    @model_validator(mode="after")
    def _is_a_place(self) -> Self:
        keys = {name.rstrip("_").replace("_", "-") for name in self.model_fields_set}
        if not keys or keys - set(_OF_A_PLACE) or (self.within is not None and not self.square):
            raise MistakeError(f"`left` takes a place: {', '.join(_OF_A_PLACE)}.")
        return self

    def describe(self) -> str:
        listed = f" {_describe_squares(self.square, self.within)}" if self.square else ""
        return f"he has just left a square{listed}{self.describe_traits()}"

    def pack(self, packed: PackedEffect) -> None:
        self.pack_traits(packed.left, 0)
        packed.left.narrows = True
        for column, row in _area(
            self.square or [(1, 1)], self.within or 0 if self.square else LENGTH
        ):
            include(packed.left_squares, square_at(column, row))


class Condition(Traits):
    model_config = BUILT_AT_ONCE

    # Of the player concerned.
    player: WhoWord | None = None
    square: tuple[SquareField, ...] = ()
    within: Squares | None = None
    came_by: Annotated[tuple[_Arrival, ...], OneOrMore] = ()
    heading: Annotated[tuple[_Way, ...], OneOrMore] = ()
    left: Origin | None = None
    action: Annotated[tuple[ActionWord, ...], OneOrMore] = ()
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
    total: SpanField | None = None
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
    cheerleaders: SpanField | None = None
    assistant_coaches: SpanField | None = None
    rerolls: Annotated[tuple[Quantity, Span], PlainValidator(_read_rerolls)] | None = None

    @model_validator(mode="after")
    def _has_keys_that_go_together(self) -> Self:
        if self.number and not self.players:
            raise MistakeError("`number` goes with `players`, to say whom to count.", "number")
        if self.within is not None and not self.square:
            advice = "For players near one another, write `players: {who: opponent, within: 1}`"
            raise MistakeError(f"here `within` goes with `square`. {advice}.", "within")
        if self.players and self.players.picks:
            raise MistakeError("players who are counted are not picked.", "players")
        if self.whose is not None and not set(self.quantities) & set(TEAM_QUANTITIES):
            raise MistakeError("`whose` goes with a team's number, like `touchdowns: 1+`.", "whose")
        return self

    @property
    def quantities(self) -> dict[Quantity, Span]:
        plain = [q for q in Quantity if not q.has(Of.STAT) and q.word not in _WRITTEN_OTHERWISE]
        spans = {quantity: getattr(self, quantity.name.lower()) for quantity in plain}
        spans[Quantity.PLAYERS] = self.players and (self.number or _ONE_OR_MORE)
        spans |= [self.rerolls] if self.rerolls else []
        return {quantity: span for quantity, span in spans.items() if span}

    @property
    def is_early(self) -> bool:
        return self.during == "kick-off"

    @property
    def area(self) -> set[tuple[int, int]]:
        """The squares that the player concerned must be on one of."""
        return _area(self.square, self.within or 0)

    @property
    def causes(self) -> set[Cause]:
        return {cause for word in self.cause for cause in CAUSES[word]}

    @property
    def tests_one_player(self) -> bool:
        """Whether it asks for more than his side and his race."""
        traits = self.model_fields_set & set(Traits.model_fields) - {"race"}
        steps = (self.square, self.came_by, self.heading, self.left)
        return any((traits, *steps, self.action, self.moved, self.tally))

    @property
    def tests_player(self) -> bool:
        return self.player is not None or bool(self.race) or self.tests_one_player

    @property
    def narrows_rolls(self) -> bool:
        return any((self.nth, self.range, self.cause))

    @property
    def tests_roll(self) -> bool:
        return any((self.roll, self.result, self.natural, self.total))

    @property
    def follows_play(self) -> bool:
        """Whether it tests what changes as turns go by."""
        roles = self.turn_of is not None or self.kicking is not None or bool(self.during)
        return roles or bool(set(self.quantities) - {Quantity.COUNTER})

    @property
    def needs_one_team(self) -> bool:
        """Scores and casualties can be both teams' together, and a team's other numbers cannot."""
        shared = (Quantity.TOUCHDOWNS, Quantity.CASUALTIES)
        return any(each.has(Of.TEAM) and each not in shared for each in self.quantities)

    def check_moment(self, scope: Scope, narrowing: Collection[str]) -> None:
        """`narrowing` has the keys that say which rolls its effect is for."""
        self._check_roll(scope)
        self._check_match(scope)
        has_pass = scope.when.has(At.PASS) and "cause" not in narrowing
        if self.range and not ("range" in narrowing or has_pass):
            message = "`range` goes only with `modify: pass`, a missile, or a moment of a pass."
            raise MistakeError(message)
        if self.nth and "nth" not in narrowing:
            raise MistakeError("`nth` goes only with `modify: rush`.")
        if self.cause and not ("cause" in narrowing or scope.when.has(At.CAUSE)):
            raise MistakeError("only a fall, or an armour or injury roll, has a `cause`.")

    def _check_roll(self, scope: Scope) -> None:
        """Check the keys that test the roll which set the effect off."""
        words = results.result_words(scope.when, scope.events)
        if self.casting_roll and not scope.is_casting:
            raise MistakeError("no casting roll is made here.")
        if self.roll and scope.when != When.ROLL_MADE:
            raise MistakeError("`roll` is tested only under `when: roll-made`.", "roll")
        if self.tests_roll and not words:
            moments = "`roll-made`, `block-rolled`, `injury-rolled` or `kick-off`"
            raise MistakeError(f"a roll is tested only under {moments}.")
        if self.total and scope.when not in (When.ROLL_MADE, When.INJURY_ROLLED):
            raise MistakeError("a `total` is tested under `roll-made` or `injury-rolled`.", "total")
        if (
            self.total
            and scope.when == When.ROLL_MADE
            and (mask_of(self.roll) or -1) & ~_WITH_A_TOTAL
        ):
            raise MistakeError(
                "`total` goes with a `roll` that is a test, armour or foul.", "total"
            )
        if self.natural and not scope.when.has(At.TOTAL):
            raise MistakeError("a block has a `result`, and no `natural` total.", "natural")
        if self.natural and (self.natural.high < 1 or self.natural.low > D66.sides):
            raise MistakeError("no dice can show that.", "natural")
        for word in self.result:
            with errors_below("result"):
                results.result_named(word, words)

    def _check_match(self, scope: Scope) -> None:
        roles = {"turn-of": self.turn_of, "kicking": self.kicking, "whose": self.whose}
        for key, who in roles.items():
            if who is not None:
                check_group(scope, bare(who), key)
        if self.players:
            check_group(scope, self.players, "players")
        for name in self.state:
            if normalise(name) not in scope.states:
                message = f"this rule never comes to the state {quoted(name)}. It needs a `switch`."
                raise MistakeError(message, "state")
        if self.counter:
            scope.check_has_counter("counter")

    def check_player(self, scope: Scope) -> None:
        if (self.tests_player and not scope.has_side) or (
            self.tests_one_player and not scope.has_player
        ):
            raise MistakeError(
                "no one player is concerned here. Put a trait inside the `for`, like "
                "`for: {who: everyone, with: Dodge}`, or count `players`. Any other test goes "
                "under it, like `for: everyone, do: [{if: {square: [[1, 1]]}, stun: player}]`."
            )
        if scope.when == When.ALWAYS and self.player is not None and scope.kind == "skill":
            raise MistakeError(
                "say whom this is `for`, like `{who: opponent, within: 1}`.", "player"
            )
        if self.player in (Who.PLAYER, Who.OTHERS, Who.THAT_TEAM, Who.OTHER_TEAM):
            raise MistakeError("a player is always himself, so this tests nothing.")
        if self.player is not None:
            check_group(replace(scope, has_player=False, has_team=False), bare(self.player))

    def with_team(self, scope: Scope) -> Self:
        """With `whose` filled in, if it tests a number of one team."""
        if self.whose is not None or not self.needs_one_team:
            return self
        if scope.has_team or (scope.has_player and not scope.has_owner):
            return self.model_copy(update={"whose": Who.THAT_TEAM})
        if not scope.has_owner:
            raise MistakeError("say which team this tests, like `whose: kickers`.")
        return self.model_copy(update={"whose": Who.OWNER})

    def describe(self, omitted: Collection[str]) -> str:
        """`omitted` has the keys that the effect puts in its own words."""
        tests = (self._tests(), self._tests_of_moment(omitted), self._tests_of_roll(omitted))
        return " and ".join(itertools.chain(*tests))

    def _tests(self) -> Iterator[str]:
        if self.player is not None or self.narrows:
            one = "a player" if self.player is None else one_player_of(bare(self.player))
            one = one.replace("one player", "a player")
            yield f"he is {one}{self.describe_traits()}"
        if self.square:
            yield f"he is {_describe_squares(self.square, self.within)}"
        if self.left:
            yield self.left.describe()
        if self.heading:
            yield f"his last step went {' or '.join(way.english for way in self.heading)}"
        if self.casting_roll:
            yield f"the casting die showed {' or '.join(map(str, self.casting_roll))}"
        if self.action:
            yield f"his action is a {either(self.action)}"
        team = team_of(bare(self.whose)) if self.whose else "both teams"
        players = whom(self.players) if self.players else ""
        for quantity, span in self.quantities.items():
            if quantity == Quantity.HALF and span.high == 0:
                yield "the match has yet to start"
            else:
                yield quantity.english.format(span=span, team=team, players=players)

    def _tests_of_moment(self, omitted: Collection[str]) -> Iterator[str]:
        if self.state:
            yield f"its state is {' or '.join(f'`{name}`' for name in self.state)}"
        if self.turn_of is not None:
            yield f"it is the turn of {team_of(bare(self.turn_of))}"
        if self.ball:
            yield f"the ball is {either(self.ball)}"
        if self.during:
            yield f"the kick-off is {'not yet over' if self.is_early else 'over'}"
        if self.came_by:
            yield f"he came by a {either(self.came_by)}"
        if self.weather:
            yield f"the weather is {' or '.join(map(short_name, self.weather))}"
        if self.kicking is not None:
            yield f"{team_of(bare(self.kicking))} kicked off"
        if self.range and "range" not in omitted:
            yield f"it is a {either(self.range)}"

    def _tests_of_roll(self, omitted: Collection[str]) -> Iterator[str]:
        if self.roll:
            rolls = either(self.roll)
            yield f"the roll is for {'an' if rolls[0] in 'aeiou' else 'a'} {rolls}"
        if self.result:
            yield f"the result is {' or '.join(map(short_name, self.result))}"
        if self.natural:
            yield f"the dice showed {self.natural}"
        if self.total:
            yield f"the modified total is {self.total}"
        if self.cause and "cause" not in omitted:
            causes = " or ".join(_CAUSE_PHRASES.get(cause, cause) for cause in self.cause)
            yield f"the cause is {causes}{self.but_no_fall()}"

    def but_no_fall(self) -> str:
        """Where it names knock-downs alone, which a reader might take to include falls."""
        is_alone = "knock-down" in self.cause and self.causes.isdisjoint(CAUSES["fall"])
        return " (not a fall)" if is_alone else ""

    def pack(self, packed: PackedEffect, links: Links) -> None:
        packed.only_if.who = self.player or Who.EVERYONE
        self.pack_traits(packed.only_if, links.excluded(self))
        packed.on_squares = bool(self.square)
        for column, row in self.area:
            include(packed.squares, square_at(column, row))
        if self.left:
            self.left.pack(packed)
        packed.ways, packed.tests_total = mask_of(self.heading), self.total is not None
        packed.lowest_total, packed.highest_total = self.total or (0, 0)
        packed.arrivals, packed.actions = mask_of(self.came_by), mask_of(self.action)
        packed.quantities, packed.whose = mask_of(self.quantities), self.whose or Who.EVERYONE
        for quantity, span in self.quantities.items():
            packed.lows[quantity], packed.highs[quantity] = span
        if self.players:
            self.players.pack(packed.counted, links.excluded(self.players))
        packed.states, packed.ball_states = links.states(self.state), mask_of(self.ball)
        packed.weathers = links.weathers(self.weather) or _NEVER if self.weather else 0
        packed.turn_of, packed.kicking = self.turn_of or Who.EVERYONE, self.kicking or Who.EVERYONE
        packed.phases = 1 << self.is_early if self.during else 0
        packed.causes, packed.ranges = mask_of(self.causes), mask_of(self.range)
        packed.naturals, packed.rolls = mask_of(self.casting_roll), mask_of(self.roll)
        packed.results = mask_of(self.results_at(links.moment, links.events()))
        if self.natural:
            table = results.TABLE_ROLLED.get(links.moment)
            dice = links.dice(table) if table else DiceCode(1, MAX_TOTAL)
            packed.totals = mask_of(dice.places(self.natural.numbers)) or _NEVER

    def results_at(self, when: When, events: Sequence[str]) -> list[int]:
        return [
            number for word in self.result for number in results.results_meant(when, word, events)
        ]
