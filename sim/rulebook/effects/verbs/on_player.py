"""The effects that happen."""

from typing import Annotated, Self

from pydantic import Field, PlainValidator, model_validator

from pitchlab.sim.board.game import TURNS_IN_HALF
from pitchlab.sim.board.vocabulary import Exit, Forecast, Heading, Until, When
from pitchlab.sim.jit.enums import Code
from pitchlab.sim.rulebook.basics.amounts import Amount, SignedAmount
from pitchlab.sim.rulebook.basics.errors import MistakeError
from pitchlab.sim.rulebook.basics.values import (
    MODIFIER,
    Modifier,
    Name,
    as_written,
    normal,
    one_of,
    words_of,
)
from pitchlab.sim.rulebook.effects.base import Clause, Effects, SomeOf
from pitchlab.sim.rulebook.effects.groups import Whom
from pitchlab.sim.rulebook.effects.stat_lines import StatLine
from pitchlab.sim.rulebook.game.rosters import StatValue

NO_TERRAIN = "nothing"
EXITS = {
    "reserves": Exit.RESERVES,
    "crowd": Exit.CROWD,
    "knocked-out": Exit.KNOCKED_OUT,
    "casualty": Exit.CASUALTY,
    "dead": Exit.GRAVE,
}
FORECASTS = words_of(forecast for forecast in Forecast if forecast != Forecast.NAMED)
MAX_ADJUSTMENT = 6
_LOANS = (Until.END_OF_NEXT_TURN, Until.END_OF_DRIVE, Until.END_OF_MATCH)
# What can be cancelled, and at which moments.
CANCELS = {
    "release": (When.BALL_RELEASED, When.BALL_THROWN),
    "pick-up": (When.PICKING_UP,),
    "block": (When.BLOCKING,),
    "foul": (When.FOULING,),
    "fall": (When.GOING_DOWN,),
    "roll": (When.WEATHER_ROLL,),
    "result": (When.KICK_OFF, When.BLOCK_ROLLED, When.INJURY_ROLLED),
    "spell": (When.SPELL_CAST, When.CARD_PLAYED),
}
_BALL_HEADINGS = words_of(each for each in Heading if Heading.RANDOM <= each <= Heading.DOWNWIND)
_HEADINGS = words_of(each for each in Heading if each >= Heading.RANDOM)


class ForTeam(Clause):
    for_: Whom | None = None


class Summon(ForTeam):
    summon: StatLine
    number: Amount = 1
    effects: Effects = ()


class KnockDown(Clause):
    knock_down: Whom
    armour: Annotated[
        int | None,
        PlainValidator(
            lambda text: None if normal(text) == "broken" else MODIFIER.validate_python(text)
        ),
    ] = 0  # None if it is broken without a roll.
    injury: Modifier = 0
    mighty_blow: bool = False
    even_if_down: bool = False
    unhurt: bool = False
    falls: bool = False
    ends_turn: Annotated[str, one_of("turnover", as_written("always", "carrier-or-caster"))] = (
        "always"
    )


class Injure(Clause):
    injure: Whom
    injury: Modifier = 0


class Hurt(Clause):
    hurt: Whom
    armour: Modifier = 0
    injury: Modifier = 0


class Stun(Clause):
    stun: Whom


class Strike(Clause):
    strike: Whom
    strength: StatValue
    mighty_blow: bool = False


class Teleport(Clause):
    teleport: Whom
    distance: Amount


class Swap(Clause):
    swap: Whom


class Move(Clause):
    move: Whom
    distance: Amount = 1
    heading: Annotated[Heading, one_of("heading", _HEADINGS)]
    success: Effects = ()
    failure: Effects = ()  # If he is stopped where he is.


class SendOff(Clause):
    send_off: Whom


class StandUp(Clause):
    stand_up: Whom


class BringOn(Clause):
    bring_on: Whom


class GiveBall(Clause):
    give_ball: Whom


class EndAction(Clause):
    end_action: Whom


class Distract(Clause):
    distract: Whom


class Heal(Clause):
    heal: Whom
    to: Annotated[str, one_of("place", as_written("reserves", "knocked-out"))] = "reserves"


class Free(Clause):
    free: Whom


class DropBall(Clause):
    drop_ball: Whom
    ends_turn: Annotated[str, one_of("turnover", as_written("always", "never"))] = "always"


class Throw(Clause):
    throw: Whom
    distance: Amount
    crashes: bool = False
    shoves: bool = False  # It implies `crashes`.


class Remove(Clause):
    remove: Whom
    to: Annotated[str, one_of("place", as_written(*EXITS))] = "reserves"


class MissNextDrive(Clause):
    miss_next_drive: Whom


class Block(Clause):
    block: Whom
    strength: Modifier = 0


class MoveBall(Clause):
    move_ball: Amount
    towards: Whom | None = None
    heading: Annotated[Heading, one_of("heading", _BALL_HEADINGS)] | None = None
    effects: Effects = ()  # For a player in its way.

    @model_validator(mode="after")
    def _goes_one_way(self) -> Self:
        if (self.towards is None) == (self.heading is None):
            raise MistakeError("say which way it moves, with either `towards` or `heading`.")
        return self


class TeleportBall(Clause):
    teleport_ball: Amount
    with_carrier: bool = False


class ScatterBall(Clause):
    scatter_ball: Amount


class Restart(Clause):
    restart: Annotated[str, one_of("thing to restart", as_written("drive"))]


class SwitchState(Clause):
    switch: Name


class AddToCounter(Clause):
    counter: SignedAmount


class SetCounter(Clause):
    set_counter: Amount


class Clock(Clause):
    clock: Annotated[Modifier, Field(ge=-TURNS_IN_HALF, le=TURNS_IN_HALF)]


class CountAs(Clause):
    count_as: Name


class Stop(Clause):
    stop: Annotated[str, one_of("thing to stop", as_written("rolling"))]


class TurnInto(Clause):
    turn_into: Name


class Warp(Clause):
    warp: Whom


class Count(Clause):
    tally: Modifier


class Turnover(Clause):
    turnover: Whom


class Cancel(Clause):
    cancel: Annotated[str, one_of("thing to cancel", as_written(*CANCELS))]


class Scatter(Clause):
    scatter: Amount
    success: Annotated[Effects, SomeOf]


class OpenTunnel(Clause):
    tunnel: Amount


class ChangeWeather(Clause):
    change_weather: Name
    adjust: Annotated[int, Field(ge=0, le=MAX_ADJUSTMENT)] = 0
    until: Annotated[Until, one_of("duration", words_of(_LOANS))] | None = None
    success: Effects = ()

    @model_validator(mode="after")
    def _adjusts_a_roll(self) -> Self:
        if self.adjust and self.forecast != Forecast.ROLLED:
            raise MistakeError("`adjust` goes with `change-weather: rolled`.", "adjust")
        return self

    @property
    def forecast(self) -> Code:
        return FORECASTS.get(normal(self.change_weather), Forecast.NAMED)


class Rerolls(ForTeam):
    rerolls: Modifier
    for_good: bool = False
    until: Annotated[Until, one_of("duration", words_of([Until.END_OF_DRIVE]))] | None = None

    @model_validator(mode="after")
    def _lasts_one_way(self) -> Self:
        if self.until and (self.for_good or self.rerolls < 0):
            raise MistakeError("only a re-roll that is gained can last for a drive.", "until")
        return self


class Fans(ForTeam):
    fans: Modifier


class Bribes(ForTeam):
    bribes: Modifier


class Apothecaries(ForTeam):
    apothecaries: Modifier


class Touchdowns(ForTeam):
    touchdowns: Modifier


class Draw(ForTeam):
    draw: Name


class Learn(Clause):
    learn: Annotated[str, one_of("thing to learn", as_written("opposing-spell"))]
