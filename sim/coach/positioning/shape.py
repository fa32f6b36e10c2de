"""The team's shape for this turn: attack or defence, around which square, and who has a role."""

from pitchlab.sim.board.allowances import turns_left
from pitchlab.sim.board.effects.selection import is_among, only
from pitchlab.sim.board.game import NOBODY, RUSHES, BallState, Skill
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
    facing_of,
    has,
    holds_ball,
    is_awake,
    is_carrier,
    is_marked,
    is_playing,
    other,
    squad,
)
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.playbook import STANCE_COUNT, Stance
from pitchlab.sim.coach.blocking.block_odds import is_scoring_threat
from pitchlab.sim.coach.choices import is_loaded_caster, is_spare, weights_of
from pitchlab.sim.coach.worth import TYPICAL_MA, drive_turns
from pitchlab.sim.jit.bits import count_bits
from pitchlab.sim.jit.decorators import jitable

NIMBLE_AGILITY = 4
MAX_RECEIVERS = 2
PLAYERS_FOR_SWEEPER = 7
PLAYERS_FOR_RECEIVER = 6
NIMBLE_FOR_RECEIVER = 4
SQUARES_FOR_POINT = 2  # What a point of MA or AG, or Catch, is worth in a receiver.
MARKED_SQUARES = 4  # What being marked costs a receiver.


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
    notes.receivers, notes.sweeper = 0, NOBODY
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


@jitable
def _receivers_wanted(match: Match, side: int) -> int:
    """Agile teams always offer a receiver. Any team does when the carrier cannot get there."""
    team = match.teams[side]
    if turns_left(match, side) == 0 or count_bits(team.on_pitch) < PLAYERS_FOR_RECEIVER:
        return 0
    to_go = squares_to_go(team.facing, match.notes.anchor)
    if to_go > TYPICAL_MA * drive_turns(match, side) - RUSHES:
        return MAX_RECEIVERS
    nimble = 0
    for player in squad(match, side):
        if is_playing(player) and (player.ag >= NIMBLE_AGILITY or has(player, Skill.CATCH)):
            nimble += 1
    return min(nimble // NIMBLE_FOR_RECEIVER, MAX_RECEIVERS) if to_go > TYPICAL_MA else 0


@jitable
def _could_go_deep(match: Match, player: Player) -> bool:
    is_free = is_spare(match, player) and not is_among(match.notes.receivers, player)
    has_job = is_carrier(match, player) or is_loaded_caster(match, player)
    return is_free and not has_job and not has(player, Skill.NO_HANDS)


@jitable
def _receiving_merit(match: Match, player: Player) -> int:
    """How well he suits going deep, counted in squares of ground."""
    points = player.ma + player.ag + int(has(player, Skill.CATCH))
    merit = SQUARES_FOR_POINT * points - squares_to_go(facing_of(match, player), player.square)
    return merit - MARKED_SQUARES if is_marked(match, player) else merit


@jitable
def choose_receivers(match: Match) -> None:
    notes, side = match.notes, match.moving
    notes.receivers = 0
    for _ in range(_receivers_wanted(match, side) if notes.attacking else 0):
        best, best_merit = NOBODY, -LENGTH
        for player in squad(match, side):
            if not _could_go_deep(match, player):
                continue
            merit = _receiving_merit(match, player)
            if merit > best_merit:
                best, best_merit = player.number, merit
        notes.receivers |= only(best)
