"""What a square is worth as a place for a player without the ball to end his move."""

from sim.board.area import contains
from sim.board.geometry import (
    CENTRE_ROW,
    COMPASS,
    column_of,
    distance,
    row_of,
    rows_from_sideline,
    squares_to_go,
)
from sim.board.match import Match, Player
from sim.board.queries import facing_of, has, has_zone, is_carrier, other, stands_on, zones_on
from sim.board.selection import is_among
from sim.board.words import BallState, Skill
from sim.coach.block_odds import is_scoring_threat
from sim.coach.choices import is_loaded_caster, weights_of
from sim.machine.jit import jitable

STURDY_AV = 10


@jitable
def _escort_worth(match: Match, player: Player, square: int) -> float:
    """On attack: a corner of the cage, or else a little ahead of it."""
    weights, anchor = weights_of(match), match.notes.anchor
    ahead = (column_of(square) - column_of(anchor)) * facing_of(match, player)
    aside = abs(row_of(square) - row_of(anchor))
    if abs(ahead) == 1 and aside == 1:
        return weights.cage
    return -weights.escort_pull * (abs(ahead - weights.escort_lead) + max(0, aside - 2))


@jitable
def _screen_worth(match: Match, player: Player, square: int) -> float:
    """On defence: between the ball and our end zone, and not too wide of it."""
    weights, anchor = weights_of(match), match.notes.anchor
    depth = (column_of(anchor) - column_of(square)) * facing_of(match, player)
    aside = abs(row_of(square) - row_of(anchor))
    if player.number == match.notes.sweeper:
        off_line = abs(2 * row_of(square) - row_of(anchor) - CENTRE_ROW) / 2
        return -weights.screen_pull * (abs(depth - weights.sweeper_depth) + off_line)
    worth = -weights.screen_pull * abs(depth - weights.screen_depth) - weights.screen_width * aside
    return worth - weights.goal_side if depth <= 0 else worth


@jitable
def _receiver_worth(match: Match, player: Player, square: int) -> float:
    """Within a move of the end zone, within a pass of the ball, and unmarked."""
    weights = weights_of(match)
    short_by = max(0, squares_to_go(facing_of(match, player), square) - player.ma + 1)
    worth = -weights.receiver_pull * (short_by + distance(square, match.notes.anchor) / 4)
    return worth - weights.mark_carrier * zones_on(match, player, square)


@jitable
def _marking_worth(match: Match, player: Player, square: int, rival: Player) -> float:
    """Of standing next to one opponent: what it takes from him, less the block that it invites."""
    weights = weights_of(match)
    markers = zones_on(match, rival, rival.square)
    if has_zone(player) and distance(player.square, rival.square) == 1:
        markers -= 1
    worth = weights.mark
    if is_carrier(match, rival):
        worth += weights.mark_carrier
        worth += weights.last_ditch if is_scoring_threat(match, rival) else 0.0
    elif is_scoring_threat(match, rival):
        worth += weights.mark_receiver
    edge = player.st + min(markers, 1) - rival.st - (zones_on(match, player, square) - 1)
    if edge > 0:
        return worth / (1 + markers) + weights.outmuscle / max(1, markers)
    frailty = STURDY_AV - player.av + (0 if has(player, Skill.BLOCK) else 1)
    return worth / (1 + markers) - weights.exposure * frailty * (1 - max(edge, -1))


@jitable
def _contact_worth(match: Match, player: Player, square: int, falling: int) -> float:
    worth = 0.0
    for direction in COMPASS:
        neighbour = square + direction * facing_of(match, player)
        if stands_on(match, other(player.side), neighbour) and match.occupant[neighbour] != falling:
            worth += _marking_worth(match, player, square, match.players[match.occupant[neighbour]])
    return worth


@jitable
def post_worth(match: Match, player: Player, square: int, falling: int) -> float:
    """`falling` is an opponent who is taken to be down already, or NOBODY."""
    weights, notes = weights_of(match), match.notes
    if is_among(notes.receivers, player):
        worth = _receiver_worth(match, player, square)
    elif notes.attacking:
        worth = _escort_worth(match, player, square)
    else:
        worth = _screen_worth(match, player, square)
    neighbours = match.teams[player.side].zones[square]
    if has_zone(player) and distance(player.square, square) == 1:
        neighbours -= 1
    worth -= weights.crowding * neighbours
    if rows_from_sideline(square) == 0:
        worth -= weights.sideline
    worth -= weights.near_sideline if rows_from_sideline(square) == 1 else 0.0
    worth += weights.stand_over if contains(notes.beside_fallen, square) else 0.0
    if match.ball.state == BallState.LOOSE and distance(square, match.ball.square) == 1:
        worth += weights.guard_ball if notes.contested else 0.0
    if zones_on(match, player, square) > 0:
        worth += _contact_worth(match, player, square, falling)
        worth -= weights.caster_care if is_loaded_caster(match, player) else 0.0
    return worth
