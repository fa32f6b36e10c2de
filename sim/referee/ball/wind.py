"""How much further the rules in force send the ball, and which way the wind blows."""

from pitchlab.sim.board.game import NOBODY, BallState, Roll
from pitchlab.sim.board.news import News, tell
from pitchlab.sim.board.pitch.geometry import on_pitch
from pitchlab.sim.board.pitch.terrain import rebounds
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.board.rolls.dice import roll_direction
from pitchlab.sim.board.vocabulary import Flight
from pitchlab.sim.jit.bits import has_bit
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.effects.firing import roll_amount


@jitable
def extra_flight(match: Match, flight: int) -> int:
    """What house rules add to one sort of Flight. Any dice are thrown afresh."""
    extra = 0
    for place in range(match.fold_count if has_bit(match.ball.flights, flight) else 0):
        effect = match.rules.effects[int(match.folds[place])]
        if has_bit(effect.flights, flight):
            extra += effect.amount + roll_amount(match, effect)
            match.fired += int(effect.watched)
    return extra


@jitable
def wind_direction(match: Match) -> int:
    """The wind's direction is rolled when first needed, and holds until the weather changes."""
    if match.wind == 0:
        match.wind = roll_direction(match, Roll.HOUSE_RULE)
    return match.wind


@jitable
def roll_wind(match: Match) -> tuple[int, int]:
    """The direction and the squares by which the wind takes a kick or a stray pass."""
    if not has_bit(match.ball.flights, Flight.WIND):
        return 0, 0
    direction, squares = wind_direction(match), extra_flight(match, Flight.WIND)
    tell(match, News.WIND, NOBODY, direction, squares)
    return direction, squares


@jitable
def drift(match: Match, direction: int, squares: int) -> None:
    """Move the kick through the air. Once over the crowd, or against a wall, it stays there."""
    for _ in range(squares if match.ball.state == BallState.IN_THE_AIR else 0):
        square = match.ball.square
        if on_pitch(square) and not rebounds(match, square, square + direction):
            match.ball.square += direction
