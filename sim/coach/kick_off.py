"""Choices at the kick-off."""

from sim.board.geometry import (
    CENTRE_ROW,
    HALF_LENGTH,
    NOWHERE,
    as_seen,
    distance,
    on_pitch,
    square_at,
    step_towards,
)
from sim.board.match import Match, Player
from sim.board.queries import can_handle, facing_of, is_empty, is_marked, squad
from sim.board.words import NOBODY
from sim.coach.choices import WORTHLESS
from sim.coach.set_up import handling
from sim.machine.jit import jitable

MARKED_HANDICAP = 10.0


@jitable
def choose_kick(match: Match) -> int:
    """The middle of their half, from where a kick least often goes out."""
    facing = match.teams[match.receiving].facing
    return as_seen(facing, square_at((HALF_LENGTH + 1) // 2, CENTRE_ROW))


@jitable
def choose_touchback(match: Match) -> int:
    best, best_merit = NOBODY, WORTHLESS
    for player in squad(match, match.receiving):
        merit = handling(player) + player.ma + player.st
        merit -= MARKED_HANDICAP if is_marked(match, player) else 0.0
        if can_handle(player) and merit > best_merit:
            best, best_merit = player.number, merit
    return best


@jitable
def choose_high_kick(match: Match) -> int:
    best = choose_touchback(match)
    return NOBODY if best == NOBODY or is_marked(match, match.players[best]) else best


@jitable
def choose_quick_snap(match: Match, player: Player) -> int:
    """Those near the ball step towards it, and the unmarked step up. NOWHERE to stay."""
    ball = match.ball.square
    if is_marked(match, player):
        return NOWHERE
    fetches = on_pitch(ball) and distance(player.square, ball) <= player.ma // 2
    step = step_towards(player.square, ball) if fetches else facing_of(match, player)
    square = player.square + step
    return square if on_pitch(square) and is_empty(match, square) else NOWHERE
