"""Which way a rule moves the ball or a player."""

from pitchlab.sim.board.game import HOME, Roll
from pitchlab.sim.board.pitch.geometry import (
    LENGTH,
    NOWHERE,
    STRAIGHT_FIRST,
    WIDTH,
    as_seen,
    column_of,
    row_of,
    step_towards,
)
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.rolls.dice import draw_one, roll_direction
from pitchlab.sim.board.vocabulary import Heading, Of
from pitchlab.sim.jit.bits import has_bit, mask_of
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.ball.wind import wind_direction

_FOR_BALL_TOO = mask_of(Heading.having(Of.BALL))
_BY_CASTER = mask_of(Heading.having(Of.CASTER))


@jitable
def _towards_edge(match: Match, square: int) -> int:
    """Chance settles a tie."""
    facing = match.teams[HOME].facing
    column, row = column_of(as_seen(facing, square)), row_of(as_seen(facing, square))
    gaps = (LENGTH - column, WIDTH - row, column - 1, row - 1)  # As the straight ways go round.
    nearest = 0
    for way in range(len(gaps)):
        nearest |= int(gaps[way] == min(gaps)) << way
    return STRAIGHT_FIRST[draw_one(match, Roll.HOUSE_RULE, nearest)] * facing


@jitable
def direction_from(match: Match, heading: int, square: int, side: int) -> int:
    """`side` is the team whose own end zone is meant."""
    if heading == Heading.RANDOM:
        return roll_direction(match, Roll.HOUSE_RULE)
    if heading == Heading.NEAREST_EDGE:
        return _towards_edge(match, square)
    if heading == Heading.DOWNWIND:
        return wind_direction(match)
    if heading == Heading.KICKERS_END_ZONE or heading == Heading.RECEIVERS_END_ZONE:
        forwards = match.teams[match.receiving].facing
        return forwards if heading == Heading.KICKERS_END_ZONE else -forwards
    return match.teams[side].facing * (1 if heading == Heading.OPPOSING_END_ZONE else -1)


@jitable
def direction_of(match: Match, heading: int, player: Player) -> int:
    """0 if there is none: he has not moved, or is where he would be drawn to."""
    if has_bit(_FOR_BALL_TOO, heading):
        return direction_from(match, heading, player.square, player.side)
    centre = match.casting.origin if has_bit(_BY_CASTER, heading) else match.ball.square
    centre = player.came_from if heading == Heading.ONWARD or heading == Heading.BACK else centre
    is_drawn = heading == Heading.TOWARDS_BALL or heading == Heading.TOWARDS_CASTER
    is_drawn = is_drawn or heading == Heading.BACK
    return 0 if centre == NOWHERE else step_towards(centre, player.square) * (-1 if is_drawn else 1)
