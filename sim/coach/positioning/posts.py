"""What a square is worth as a place for a player without the ball to end his move.

Part of that goes by its column and its row, part by what is around it, and part by whom he marks.
"""

from pitchlab.sim.board.effects.selection import is_among
from pitchlab.sim.board.game import BallState
from pitchlab.sim.board.pitch.area import Area, contains, include, spread
from pitchlab.sim.board.pitch.geometry import (
    CENTRE_ROW,
    ROWS,
    WIDTH,
    column_of,
    distance,
    row_of,
    square_at,
    squares_to_go,
)
from pitchlab.sim.board.pitch.neighbours import patch_around
from pitchlab.sim.board.queries import facing_of, has_zone, other, zones_on
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.coach.choices import is_loaded_caster, weights_of
from pitchlab.sim.coach.hazards import fears_crowd
from pitchlab.sim.coach.odds import RUSH_ODDS, twice
from pitchlab.sim.coach.positioning.company import company_worth, note_company
from pitchlab.sim.coach.positioning.lanes import lane_worth
from pitchlab.sim.coach.positioning.marking import contact_worth
from pitchlab.sim.coach.worth import drive_turns, fall_worth
from pitchlab.sim.jit.decorators import jitable

ESCORT_WIDTH = 2
RECEIVER_TETHER = 0.2  # Each square from the ball counts as this much of one out of range.


@jitable
def column_worth(match: Match, player: Player, column: int) -> float:
    """A receiver wants the end zone in range, an escort to lead, and a screen to be goal-side."""
    weights, notes, facing = weights_of(match), match.notes, facing_of(match, player)
    ahead = (column - column_of(notes.anchor)) * facing
    if is_among(notes.receivers, player):
        rushes = squares_to_go(facing, square_at(column, 1)) - player.ma
        worth = -weights.receiver_pull * (max(0, rushes + 1) + RECEIVER_TETHER * abs(ahead))
        if rushes <= player.rushes and drive_turns(match, player.side) == 1:
            worth += weights.scoring_threat * float(RUSH_ODDS[max(0, rushes)])
        return worth
    out_of_play = weights.chase * max(0, abs(ahead) - player.ma + 1)
    if notes.attacking:
        return -weights.escort_pull * abs(ahead - weights.escort_lead) - out_of_play
    if player.number == notes.sweeper:
        return -weights.screen_pull * abs(ahead + weights.sweeper_depth)
    worth = -weights.screen_pull * abs(ahead + weights.screen_depth) - out_of_play
    return worth - weights.goal_side if ahead >= 0 else worth


@jitable
def row_worth(match: Match, player: Player, row: int) -> float:
    weights, notes = weights_of(match), match.notes
    aside, margin = abs(row - row_of(notes.anchor)), min(row - 1, WIDTH - row)
    margin = margin if fears_crowd(match) else CENTRE_ROW
    worth = -weights.sideline if margin == 0 else -weights.near_sideline if margin == 1 else 0.0
    if is_among(notes.receivers, player):
        return worth - weights.receiver_pull * RECEIVER_TETHER * aside / 2
    if notes.attacking:
        return worth - weights.escort_pull * max(0, aside - ESCORT_WIDTH)
    if player.number == notes.sweeper:
        return worth - weights.screen_pull * abs(2 * row - row_of(notes.anchor) - CENTRE_ROW) / 2
    return worth - weights.screen_width * aside


@jitable
def wants_cage(match: Match) -> bool:
    """Whether to form a cage. If the ball may hurt its guards, only when it is threatened."""
    notes = match.notes
    is_needed = notes.blast == 0.0 or contains(notes.outlook.hunted[0], notes.anchor)
    return notes.attacking and is_needed


@jitable
def _blast_worth(match: Match, player: Player, square: int) -> float:
    """What he risks by the ball, at the end of this turn and of the next."""
    ball = match.notes.anchor if match.notes.attacking else match.ball.square
    risk = twice(match.notes.blast) if distance(square, ball) == 1 else 0.0
    return risk * fall_worth(match, player)


@jitable
def _ball_side_worth(match: Match, player: Player, square: int) -> float:
    """The worth of being next to the ball, the anchor or an opponent who is down."""
    weights, notes, worth = weights_of(match), match.notes, 0.0
    columns = abs(column_of(square) - column_of(notes.anchor))
    is_corner = columns == 1 and abs(row_of(square) - row_of(notes.anchor)) == 1
    worth -= _blast_worth(match, player, square) if notes.blast > 0.0 else 0.0
    if is_corner and wants_cage(match) and not is_among(notes.receivers, player):
        worth += weights.cage - column_worth(match, player, column_of(square))
    if notes.contested and distance(square, match.ball.square) == 1:
        worth += weights.guard_ball if match.ball.state == BallState.LOOSE else 0.0
    if patch_around(match.teams[other(player.side)].fallen, square) != 0:
        assists = distance(square, notes.foul_square) == 1 and zones_on(match, player, square) == 0
        worth += weights.stand_over + (weights.foul_assist if assists else 0.0)
    return worth


@jitable
def open_ground_worth(match: Match, player: Player, square: int) -> float:
    """What his own side's tackle zones, and the opponents' lanes, make of a square."""
    neighbours = match.teams[player.side].zones[square]
    neighbours -= int(has_zone(player) & (distance(player.square, square) == 1))
    return lane_worth(match, square) - weights_of(match).crowding * neighbours


@jitable
def close_quarters_worth(match: Match, player: Player, square: int, falling: int) -> float:
    """The worth of who is near a square. It is 0 outside `note_close_quarters`."""
    worth = _ball_side_worth(match, player, square)
    if match.notes.needy != 0:
        worth += company_worth(match, player, square)
    zones = zones_on(match, player, square)
    if zones == 0:
        return worth
    weights = weights_of(match)
    if is_loaded_caster(match, player):
        worth -= match.teams[player.side].casting_turn_worth
    worth -= weights.marked_receiver * zones if is_among(match.notes.receivers, player) else 0.0
    return worth + contact_worth(match, player, square, falling)


@jitable
def note_close_quarters(match: Match, side: int) -> Area:
    notes = match.notes
    centres, rivals = notes.ground.centres, match.teams[other(side)]
    for row in range(ROWS):
        centres.rows[row] = rivals.markers.rows[row] | rivals.fallen.rows[row]
    note_company(match, centres)
    include(centres, notes.anchor)
    include(centres, match.ball.square)
    spread(centres, notes.ground.close_quarters)
    return notes.ground.close_quarters


@jitable
def post_worth(match: Match, player: Player, square: int, falling: int) -> float:
    """The whole worth of a square. `falling` is an opponent taken to be down, or NOBODY."""
    worth = column_worth(match, player, column_of(square))
    worth += row_worth(match, player, row_of(square))
    worth += open_ground_worth(match, player, square)
    return worth + close_quarters_worth(match, player, square, falling)
