"""Choices at the kick-off."""

from pitchlab.sim.board.game import NOBODY
from pitchlab.sim.board.pitch.geometry import (
    CENTRE_ROW,
    NOWHERE,
    as_seen,
    column_of,
    distance,
    in_wide_zone,
    on_pitch,
    row_of,
    rows_from_sideline,
    shifted,
    sign,
    square_at,
    step_towards,
)
from pitchlab.sim.board.pitch.terrain import is_bare
from pitchlab.sim.board.queries import can_handle, facing_of, is_marked, line_of, other, squad
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.rolls.ball import has_kicker
from pitchlab.sim.coach.choices import WORTHLESS
from pitchlab.sim.coach.positioning.set_up import handling
from pitchlab.sim.jit.decorators import jitable

MARKED_HANDICAP = 10.0
SAFE_BOUNCE = 2  # From this column and row, one bounce stays on the pitch.
SKILLED_KICK = 5  # From this column and row, so do three squares and a bounce.


@jitable
def choose_kick(match: Match, is_true: bool) -> int:
    """Aim at the middle of their half, the safest place. A surer kick goes deep and wide."""
    facing = match.teams[match.receiving].facing
    square = square_at((line_of(match, match.receiving) + 1) // 2, CENTRE_ROW)
    if has_kicker(match, other(match.receiving)):
        square = square_at(SKILLED_KICK, SKILLED_KICK)
    return as_seen(facing, square_at(SAFE_BOUNCE, SAFE_BOUNCE) if is_true else square)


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
    """The square of his free step: towards a nearby ball, or else forward. NOWHERE to stay."""
    ball = match.ball.square
    if is_marked(match, player):
        return NOWHERE
    fetches = on_pitch(ball) and distance(player.square, ball) <= player.ma // 2
    step = step_towards(player.square, ball) if fetches else facing_of(match, player)
    square = player.square + step
    return square if is_bare(match, square) else NOWHERE


@jitable
def choose_new_place(match: Match, player: Player) -> int:
    """His Solid Defence square: a row nearer the kick, in his zone. NOWHERE to stay."""
    ball, facing = match.ball.square, facing_of(match, player)
    square = shifted(player.square, 0, sign(row_of(ball) - row_of(player.square)))
    if not on_pitch(ball) or not is_bare(match, square):
        return NOWHERE
    keeps_zone = in_wide_zone(square) == in_wide_zone(player.square)
    is_behind = column_of(as_seen(facing, square)) < line_of(match, player.side)
    return square if keeps_zone and is_behind and rows_from_sideline(square) > 0 else NOWHERE
