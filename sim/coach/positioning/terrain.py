"""Where to place terrain, and where to set up when some is in the way."""

from pitchlab.sim.board.game import MAX_ON_PITCH
from pitchlab.sim.board.pitch.geometry import (
    CENTRE_ROW,
    HALF_LENGTH,
    LENGTH,
    NOWHERE,
    SQUARES,
    WIDTH,
    as_seen,
    distance,
    flank_of,
    shifted,
    square_at,
)
from pitchlab.sim.board.pitch.terrain import is_bare
from pitchlab.sim.board.queries import line_of, other, squad
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.board.record.packed import BARE_GROUND, Terrain
from pitchlab.sim.coach.choices import WORTHLESS
from pitchlab.sim.jit.decorators import jitable

BEST_DEPTH = 5  # Behind its defence, where the opponents come out once they are through.
WING_LANE = 5
CENTRE_LANE = 1
SPACING = 2
CLUTTER = 2.0  # What it costs to be by other terrain, or on a place of a formation.


@jitable
def last_site_column(terrain: Terrain) -> int:
    """The furthest column, in a team's frame, from which it cannot scatter onto the line."""
    return HALF_LENGTH - 1 - terrain.scatter


@jitable
def _pace(match: Match, side: int) -> float:
    total = 0
    for player in squad(match, side):
        total += player.sheet.ma
    return total / len(squad(match, side))


@jitable
def _clutter(match: Match, side: int, depth: int, lane: int, square: int) -> int:
    playbook, count = match.teams[side].playbook, 0
    for index in range(MAX_ON_PITCH):
        attack, defence = playbook.offence.places[index], playbook.defence.places[index]
        count += int(attack.depth == depth and attack.lane == lane)
        count += int(defence.depth == depth and defence.lane == lane)
    for columns in range(1 - SPACING, SPACING):
        for rows in range(1 - SPACING, SPACING):
            count += int(match.terrain[shifted(square, columns, rows)] != BARE_GROUND)
    return count


@jitable
def choose_site(match: Match, side: int, terrain: Terrain) -> int:
    """Place terrain on the wings against a quicker team, and centrally against a slower."""
    wanted = WING_LANE if _pace(match, other(side)) > _pace(match, side) else CENTRE_LANE
    best, best_worth = NOWHERE, WORTHLESS
    for column in range(2, last_site_column(terrain) + 1):
        for row in range(1, WIDTH + 1):
            square = as_seen(match.teams[side].facing, square_at(column, row))
            depth, lane = HALF_LENGTH - column, row - CENTRE_ROW
            worth = -float(abs(depth - BEST_DEPTH) + abs(abs(lane) - wanted))
            if worth > best_worth and is_bare(match, square):
                worth -= CLUTTER * _clutter(match, side, depth, lane, square)
                best, best_worth = (square, worth) if worth > best_worth else (best, best_worth)
    return best


@jitable
def choose_stand_in(match: Match, side: int, wanted: int) -> int:
    """The nearest bare square behind the line, in the same zone if there is one."""
    best, least = NOWHERE, SQUARES
    for column in range(line_of(match, side) - 1, 0, -1):
        for row in range(1, WIDTH + 1):
            square = as_seen(match.teams[side].facing, square_at(column, row))
            cost = distance(square, wanted) + LENGTH * int(flank_of(square) != flank_of(wanted))
            if cost < least and is_bare(match, square):
                best, least = square, cost
    return best
