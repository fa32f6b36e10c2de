"""The open ground that opponents could run through, and what it is worth to close it."""

from pitchlab.sim.board.allowances import stand_up_cost
from pitchlab.sim.board.game import NOBODY
from pitchlab.sim.board.pitch.area import clear, contains, include
from pitchlab.sim.board.pitch.geometry import (
    LENGTH,
    NOWHERE,
    WIDTH,
    column_of,
    distance,
    row_of,
    shifted,
    square_at,
    squares_to_go,
)
from pitchlab.sim.board.pitch.neighbours import patch_around
from pitchlab.sim.board.queries import (
    carrier_of,
    facing_of,
    has_zone,
    holds_ball,
    is_awake,
    is_marked,
    is_standing,
    other,
    squad,
)
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.coach.choices import weights_of
from pitchlab.sim.coach.movement.flood import escape_reach
from pitchlab.sim.jit.bits import count_bits, lowest_bit
from pitchlab.sim.jit.decorators import jitable

MAX_CLOSED = (3, 5)  # Squares of a column, and of the ring round the anchor.
GUARDED_SQUARES = 2  # A hunter comes to the ball through a square this far from it.


@jitable
def _note_carriers_lanes(match: Match, carrier: Player) -> None:
    """Closing a column stops him there, so it is worth the ground that he would make beyond it."""
    lanes, weights, facing = match.notes.lanes, weights_of(match), facing_of(match, carrier)
    reach = escape_reach(match, carrier, carrier.ma + 1)
    start = furthest = squares_to_go(facing, carrier.square)
    for row in range(1, WIDTH + 1):
        bits = lanes.open.rows[row] = reach.rows[row] & ~match.notes.flood.marked.rows[row]
        while bits:
            lanes.counts[lowest_bit(bits)] += 1
            bits &= bits - 1
    for column in range(1, LENGTH + 1):
        if lanes.counts[column] > 0:
            furthest = min(furthest, squares_to_go(facing, square_at(column, 1)))
    for column in range(1, LENGTH + 1):
        to_go = squares_to_go(facing, square_at(column, 1))
        if lanes.counts[column] > 0 and to_go < start:
            worth = weights.closes_lane * (to_go - furthest + 1)
            worth += weights.seals_lane if furthest == 0 else 0.0
            lanes.worths[column] = worth / lanes.counts[column]


@jitable
def _note_hunted_ground(match: Match) -> None:
    """Wherever an opponent could be next turn, with a square to spare, if nobody got in his way."""
    if match.notes.lanes.stage == match.notes.stage:
        return
    hunted, match.notes.lanes.stage = match.notes.lanes.hunted, match.notes.stage
    clear(hunted)
    for rival in squad(match, other(match.moving)):
        if is_awake(rival):
            steps = max(0, rival.ma - 1 - (0 if is_standing(rival) else stand_up_cost(rival)))
            steps = 1 if is_marked(match, rival) else steps
            column, row = column_of(rival.square), row_of(rival.square)
            bits = (2 << min(LENGTH, column + steps)) - (1 << max(1, column - steps))
            for each in range(max(1, row - steps), min(WIDTH, row + steps) + 1):
                hunted.rows[each] |= bits


@jitable
def _note_approaches(match: Match, mover: int) -> None:
    """The unguarded squares round the anchor, from which an opponent could step up to it.

    The player about to be placed is left out, or he would not see what he guards where he is.
    """
    lanes, weights, anchor = match.notes.lanes, weights_of(match), match.notes.anchor
    team = match.teams[match.moving]
    _note_hunted_ground(match)
    is_guard = mover != NOBODY and has_zone(match.players[mover])
    post = match.players[mover].square if is_guard else NOWHERE
    for columns in range(-GUARDED_SQUARES, GUARDED_SQUARES + 1):
        for rows in range(-GUARDED_SQUARES, GUARDED_SQUARES + 1):
            square = shifted(anchor, columns, rows)
            on_ring = max(abs(columns), abs(rows)) == GUARDED_SQUARES and square != NOWHERE
            is_threatened = weights.reads_hunters == 0.0 or contains(lanes.hunted, square)
            own_zone = int(is_guard and distance(post, square) == 1)
            if on_ring and team.zones[square] == own_zone and is_threatened:
                include(lanes.open, square)
    for column in range(1, LENGTH + 1):
        is_ahead = (column - column_of(anchor)) * team.facing >= 0
        lanes.worths[column] = weights.guards_front if is_ahead else weights.guards_back


@jitable
def note_lanes(match: Match, mover: int) -> None:
    """Work out the open lanes and their worth. Overwrites the flood fill."""
    lanes, weights = match.notes.lanes, weights_of(match)
    clear(lanes.open)
    for column in range(LENGTH + 2):
        lanes.counts[column], lanes.worths[column] = 0, 0.0
    if match.notes.attacking and weights.guards_front > 0.0:
        _note_approaches(match, mover)
    elif weights.closes_lane > 0.0 and holds_ball(match, other(match.moving)):
        _note_carriers_lanes(match, carrier_of(match))


@jitable
def lane_limit(match: Match, column: int) -> float:
    """The most that `lane_worth` could be in this column."""
    return match.notes.lanes.worths[column] * MAX_CLOSED[int(match.notes.attacking)]


@jitable
def lane_worth(match: Match, square: int) -> float:
    """The worth of the open squares that he would close. On defence, only in his column."""
    lanes, row, column = match.notes.lanes, row_of(square), column_of(square)
    if match.notes.attacking:
        return lanes.worths[column] * count_bits(patch_around(lanes.open, square))
    closed = 0
    for each in range(row - 1, row + 2):
        closed += lanes.open.rows[each] >> column & 1
    return lanes.worths[column] * closed
