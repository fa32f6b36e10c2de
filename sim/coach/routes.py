"""The likeliest way to each square, with dodges, rushes and leaps. Slower than a flood fill."""

from sim.board.area import contains
from sim.board.footing import can_clear, has_leap_left, leap_skill, rush_target
from sim.board.geometry import (
    COMPASS,
    NOWHERE,
    SQUARES,
    STRAIGHT_FIRST,
    distance,
    on_pitch,
    shifted,
)
from sim.board.markers import is_tackled
from sim.board.match import Match, Player
from sim.board.notes import MOST_STEPS, MOST_WAYPOINTS, Routes, Waypoint
from sim.board.queries import (
    ball_lies_on,
    can_use,
    facing_of,
    is_empty,
    moves_left,
    rushes_left,
    rushes_made,
    zones_on,
)
from sim.board.words import LEAP_LENGTH, Skill
from sim.coach.odds import (
    bare_dodge_chance,
    leap_chance,
    skilled_chance,
    slip_chance,
)
from sim.machine.jit import jitable

HOPELESS = 0.02
_BETTER = 1.0001  # A longer way must be likelier by this factor to be kept.
_CLOSED = 2.0  # Odds that no way can better.
_MOST_ADDED = 24  # From one waypoint: eight steps and sixteen leaps.


@jitable
def is_reached(routes: Routes, square: int) -> bool:
    index = routes.best[square]
    return index < routes.count and routes.waypoints[index].square == square


@jitable
def way_to(routes: Routes, square: int) -> Waypoint:
    return routes.waypoints[routes.best[square]]


@jitable
def is_best_way(routes: Routes, index: int) -> bool:
    return routes.best[routes.waypoints[index].square] == index


@jitable
def _arrive(routes: Routes, previous: int, square: int, steps: int, odds: float) -> Waypoint:
    """Keep a better way. It replaces one as long that has yet to be walked on from."""
    index = routes.best[square]
    is_waiting = is_reached(routes, square) and index > previous
    if not (is_waiting and way_to(routes, square).steps == steps):
        index = routes.count
        routes.count += 1
    routes.best[square], routes.to_beat[square] = index, odds * _BETTER
    waypoint = routes.waypoints[index]
    waypoint.square, waypoint.steps = square, steps
    waypoint.previous, waypoint.odds = previous, odds
    return waypoint


@jitable
def _can_still_reach(square: int, steps_left: int, goal: int) -> bool:
    return (goal == NOWHERE) | (distance(square, goal) <= steps_left)


@jitable
def _rush_odds(match: Match, player: Player, steps: int, length: int) -> float:
    """Of the rushes in a stride of this length, which brings his steps to `steps`."""
    odds, last = 1.0, steps - moves_left(player)
    for nth in range(max(1, last - length + 1), last + 1):
        target = rush_target(match, player, rushes_made(player) + nth)
        odds *= skilled_chance(match, player, target, Skill.SURE_FEET)
    return odds


@jitable
def _list_promising(
    routes: Routes, here: int, facing: int, odds: float, left: int, goal: int
) -> int:
    """List the neighbours to which these odds would be a better way, and count them.

    It has no branches, since a processor cannot guess them and this is the engine's hottest loop.
    """
    count = 0
    for direction in STRAIGHT_FIRST:
        square = here + direction * facing
        routes.promising[count] = square
        count += int((odds > routes.to_beat[square]) & _can_still_reach(square, left, goal))
    return count


@jitable
def _try_steps(match: Match, player: Player, index: int, limit: int, goal: int) -> None:
    routes, facing = match.notes.routes, facing_of(match, player)
    here = routes.waypoints[index]
    steps, marked = here.steps + 1, zones_on(match, player, here.square) > 0
    rush, spare = _rush_odds(match, player, steps, 1), 0.0
    rush *= slip_chance(match, player, here.square) if marked else 1.0
    if marked and here.odds_unaided > 0.0 and not is_tackled(match, player, here.square):
        spare = here.odds_unaided
    easiest = bare_dodge_chance(match, player, here.square, NOWHERE) if marked else 1.0
    at_best = rush * easiest * (here.odds + spare * (1 - easiest))
    count = _list_promising(routes, here.square, facing, at_best, limit - steps, goal)
    for listed in range(count):
        square = routes.promising[listed]
        dodge = bare_dodge_chance(match, player, here.square, square) if marked else 1.0
        odds = rush * dodge * (here.odds + spare * (1 - dodge))
        if odds > routes.to_beat[square]:
            way = _arrive(routes, index, square, steps, odds)
            way.odds_unaided, way.leapt = here.odds_unaided * rush * dodge, here.leapt


@jitable
def _try_leaps(match: Match, player: Player, index: int, limit: int, goal: int) -> None:
    routes, facing = match.notes.routes, facing_of(match, player)
    here = routes.waypoints[index]
    steps = here.steps + LEAP_LENGTH
    rush = _rush_odds(match, player, steps, LEAP_LENGTH)
    at_best = here.odds * rush * leap_chance(match, player, here.square, NOWHERE)
    for columns in range(-LEAP_LENGTH, LEAP_LENGTH + 1):
        for rows in range(-LEAP_LENGTH, LEAP_LENGTH + 1):
            square = shifted(here.square, columns * facing, rows * facing)
            if max(abs(columns), abs(rows)) < LEAP_LENGTH or at_best <= routes.to_beat[square]:
                continue
            odds = rush * leap_chance(match, player, here.square, square)
            is_better = here.odds * odds > routes.to_beat[square]
            is_better = is_better and _can_still_reach(square, limit - steps, goal)
            if is_better and can_clear(match, player, here.square, square):
                way = _arrive(routes, index, square, steps, here.odds * odds)
                way.odds_unaided, way.leapt = here.odds_unaided * odds, True


@jitable
def _has_cause_to_leap(match: Match, player: Player, square: int) -> bool:
    if leap_skill(player) == Skill.NONE:
        return contains(match.notes.beside_fallen, square)
    for direction in COMPASS:
        if zones_on(match, player, square + direction) > 0:
            return True
    return False


@jitable
def _start_routes(match: Match, player: Player, least_odds: float) -> Routes:
    routes = match.notes.routes
    for square in range(SQUARES):
        is_open = on_pitch(square) & is_empty(match, square)
        routes.to_beat[square] = least_odds if is_open else _CLOSED
    routes.count = 0
    start = _arrive(routes, 0, player.square, 0, 1.0)
    start.odds_unaided = 1.0 if can_use(match, player, Skill.DODGE) else 0.0
    start.leapt = not has_leap_left(match, player)
    return routes


@jitable
def find_routes(match: Match, player: Player, goal: int, least_odds: float = HOPELESS) -> Routes:
    """Search from where he is: everywhere, or only where he could still get to a goal."""
    routes = _start_routes(match, player, least_odds)
    limit = min(moves_left(player) + rushes_left(player), MOST_STEPS)
    index = 0
    while index < routes.count < MOST_WAYPOINTS - _MOST_ADDED:
        here = routes.waypoints[index]
        if here.steps < limit and not ball_lies_on(match, here.square):
            _try_steps(match, player, index, limit, goal)
            may_leap = not here.leapt and here.steps + LEAP_LENGTH <= limit
            if may_leap and _has_cause_to_leap(match, player, here.square):
                _try_leaps(match, player, index, limit, goal)
        index += 1
    return routes


@jitable
def follow_route(match: Match, square: int) -> None:
    """Make the plan's path the latest search's way to a square."""
    routes, plan = match.notes.routes, match.plan
    plan.length = 0
    index = routes.best[square]
    while index != 0:
        plan.length += 1
        index = routes.waypoints[index].previous
    index = routes.best[square]
    for step in range(plan.length - 1, -1, -1):
        plan.path[step] = routes.waypoints[index].square
        index = routes.waypoints[index].previous
