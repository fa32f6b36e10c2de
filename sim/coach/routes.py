"""The likeliest way to each square, with dodges, rushes and leaps. Slower than a flood fill."""

from sim.board.geometry import COMPASS, NOWHERE, distance, on_pitch, shifted
from sim.board.match import (
    Match,
    Player,
    ball_lies_on,
    can_use,
    facing_of,
    is_empty,
    moves_left,
    rushes_left,
    zones_on,
)
from sim.board.notes import MOST_STEPS, MOST_WAYPOINTS, Routes, Waypoint
from sim.board.targets import dodge_target, is_tackled, leap_target, rush_target
from sim.board.words import LEAP_LENGTH, Skill
from sim.coach.odds import chance, repeated, skilled_chance
from sim.machine.jit import jitable

HOPELESS = 0.02
_BETTER = 1.0001  # A longer way must be likelier by this factor to be kept.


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
def _arrive(routes: Routes, previous: int, square: int, steps: int, odds: float) -> int:
    """The waypoint that now holds this way, or 0 if a way as short and as likely is known."""
    index = routes.count
    if is_reached(routes, square):
        known = way_to(routes, square)
        if odds < known.odds * _BETTER and (steps >= known.steps or odds < known.odds):
            return 0
        if known.steps == steps and routes.best[square] > previous:
            index = routes.best[square]
    if index == MOST_WAYPOINTS or odds < HOPELESS:
        return 0
    routes.count = max(routes.count, index + 1)
    routes.best[square] = index
    waypoint = routes.waypoints[index]
    waypoint.square, waypoint.steps, waypoint.previous, waypoint.odds = (
        square,
        steps,
        previous,
        odds,
    )
    return index


@jitable
def _is_useful(match: Match, square: int, steps_left: int, goal: int) -> bool:
    return is_empty(match, square) and (goal == NOWHERE or distance(square, goal) <= steps_left)


@jitable
def _rush_odds(match: Match, player: Player, steps: int, length: int) -> float:
    """Of the rushes in a stride of this length, which brings his steps to `steps`."""
    rushes = min(length, steps - moves_left(player))
    if rushes <= 0:
        return 1.0
    odds = skilled_chance(match, player, rush_target(match, player), Skill.SURE_FEET)
    return repeated(odds, rushes)


@jitable
def _try_steps(match: Match, player: Player, index: int, limit: int, goal: int) -> None:
    routes = match.notes.routes
    here = routes.waypoints[index]
    steps, marked = here.steps + 1, zones_on(match, player, here.square) > 0
    rush = _rush_odds(match, player, steps, 1)
    spare = here.odds_unaided if marked and not is_tackled(match, player, here.square) else 0.0
    for direction in COMPASS:
        square = here.square + direction * facing_of(match, player)
        if not on_pitch(square) or not _is_useful(match, square, limit - steps, goal):
            continue
        dodge = chance(dodge_target(match, player, square)) if marked else 1.0
        added = _arrive(
            routes, index, square, steps, rush * dodge * (here.odds + spare * (1 - dodge))
        )
        if added:
            routes.waypoints[added].odds_unaided = here.odds_unaided * rush * dodge
            routes.waypoints[added].leapt = here.leapt


@jitable
def _try_leaps(match: Match, player: Player, index: int, limit: int, goal: int) -> None:
    routes, facing = match.notes.routes, facing_of(match, player)
    here = routes.waypoints[index]
    steps = here.steps + LEAP_LENGTH
    odds = chance(leap_target(match, player)) * _rush_odds(match, player, steps, LEAP_LENGTH)
    for columns in range(-LEAP_LENGTH, LEAP_LENGTH + 1):
        for rows in range(-LEAP_LENGTH, LEAP_LENGTH + 1):
            square = shifted(here.square, columns * facing, rows * facing)
            if max(abs(columns), abs(rows)) != LEAP_LENGTH or square == NOWHERE:
                continue
            if not _is_useful(match, square, limit - steps, goal):
                continue
            added = _arrive(routes, index, square, steps, here.odds * odds)
            if added:
                routes.waypoints[added].odds_unaided = here.odds_unaided * odds
                routes.waypoints[added].leapt = True


@jitable
def _is_near_rivals(match: Match, player: Player, square: int) -> bool:
    for direction in COMPASS:
        if zones_on(match, player, square + direction) > 0:
            return True
    return False


@jitable
def find_routes(match: Match, player: Player, goal: int) -> Routes:
    """Search from where he is: everywhere, or only where he could still get to a goal."""
    routes = match.notes.routes
    limit = min(moves_left(player) + rushes_left(player), MOST_STEPS)
    routes.count = 0
    _arrive(routes, 0, player.square, 0, 1.0)
    routes.waypoints[0].odds_unaided = 1.0 if can_use(match, player, Skill.DODGE) else 0.0
    routes.waypoints[0].leapt = not can_use(match, player, Skill.LEAP)
    index = 0
    while index < routes.count:
        here = routes.waypoints[index]
        if here.steps < limit and not ball_lies_on(match, here.square):
            _try_steps(match, player, index, limit, goal)
            may_leap = not here.leapt and here.steps + LEAP_LENGTH <= limit
            if may_leap and _is_near_rivals(match, player, here.square):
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
