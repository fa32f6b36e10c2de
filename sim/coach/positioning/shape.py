"""The team's shape for this turn: attack or defence, around which square, and who has a role."""

from pitchlab.sim.board.game import NOBODY, RUSHES, BallState
from pitchlab.sim.board.pitch.geometry import (
    CENTRE_ROW,
    HALF_LENGTH,
    LENGTH,
    as_seen,
    column_of,
    distance,
    on_pitch,
    row_of,
    square_at,
    squares_to_go,
)
from pitchlab.sim.board.queries import (
    carrier_of,
    holds_ball,
    is_awake,
    is_marked,
    is_playing,
    other,
    squad,
)
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.board.record.playbook import STANCE_COUNT, Stance
from pitchlab.sim.coach.blocking.block_odds import is_scoring_threat
from pitchlab.sim.coach.choices import weights_of
from pitchlab.sim.coach.positioning.company import needy_players
from pitchlab.sim.jit.bits import count_bits
from pitchlab.sim.jit.decorators import jitable

PLAYERS_FOR_SWEEPER = 7


@jitable
def _shortfall(match: Match, side: int, square: int) -> int:
    """How many squares the side's best-placed player would fall short of this one by."""
    least = LENGTH
    for player in squad(match, side):
        if is_awake(player):
            least = min(least, distance(player.square, square) - player.ma - RUSHES)
    return least


@jitable
def _defensive_anchor(match: Match, side: int) -> int:
    """The ball, unless it is so deep in their half that going after it would leave ours open."""
    facing = match.teams[side].facing
    if not on_pitch(match.ball.square):
        return as_seen(facing, square_at(HALF_LENGTH + 1, CENTRE_ROW))
    ball = as_seen(facing, match.ball.square)
    furthest = HALF_LENGTH + int(weights_of(match).press)
    column = min(column_of(ball), furthest)
    return as_seen(facing, square_at(column, row_of(ball)))


@jitable
def _stance(match: Match) -> int:
    if match.notes.contested:
        return Stance.SCRAMBLE
    if holds_ball(match, other(match.moving)) and is_scoring_threat(match, carrier_of(match)):
        return Stance.LAST_STAND
    return Stance.ATTACK if match.notes.attacking else Stance.DEFENCE


@jitable
def read_situation(match: Match) -> None:
    notes, side = match.notes, match.moving
    notes.receivers, notes.sweeper, notes.needy = 0, NOBODY, needy_players(match, side)
    notes.attacking, notes.contested = holds_ball(match, side), False
    if match.ball.state == BallState.LOOSE:
        ours = _shortfall(match, side, match.ball.square)
        theirs = _shortfall(match, other(side), match.ball.square)
        notes.attacking, notes.contested = ours <= max(0, theirs), theirs <= 0
    notes.stance = _stance(match) + STANCE_COUNT * match.teams[side].approach
    notes.anchor = match.ball.square if notes.attacking else _defensive_anchor(match, side)
    if not notes.attacking:
        notes.sweeper = _choose_sweeper(match, side)


@jitable
def _choose_sweeper(match: Match, side: int) -> int:
    """The deepest free player stays back, while the ball is more than a move from our line."""
    facing = match.teams[side].facing
    if count_bits(match.teams[side].on_pitch) < PLAYERS_FOR_SWEEPER:
        return NOBODY
    if squares_to_go(-facing, match.notes.anchor) <= weights_of(match).sweeper_depth:
        return NOBODY
    sweeper, deepest = NOBODY, 0
    for player in squad(match, side):
        depth = squares_to_go(facing, player.square) + player.ma
        if is_playing(player) and not is_marked(match, player) and depth > deepest:
            sweeper, deepest = player.number, depth
    return sweeper
