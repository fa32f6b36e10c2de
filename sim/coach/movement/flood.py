"""Where a player can go without rolling dice, by flood fill."""

from pitchlab.sim.board.allowances import moves_left
from pitchlab.sim.board.game import NOBODY, BallState
from pitchlab.sim.board.pitch.area import (
    WHOLE_ROW,
    Area,
    clear,
    contains,
    exclude,
    grow,
    include,
    spread,
)
from pitchlab.sim.board.pitch.geometry import STRAIGHT_FIRST, WIDTH, distance
from pitchlab.sim.board.pitch.terrain import has_terrain
from pitchlab.sim.board.queries import facing_of, ignores, must_dodge, other
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.notes import MAX_STEPS, Choice, Flood
from pitchlab.sim.board.vocabulary import Immunity
from pitchlab.sim.coach.choices import declare_move
from pitchlab.sim.coach.hazards import is_blind, safe_steps
from pitchlab.sim.jit.decorators import jitable


@jitable
def _start(flood: Flood, player: Player, steps: int) -> Flood:
    flood.steps = max(0, min(steps, MAX_STEPS))
    clear(flood.layers[0])
    include(flood.layers[0], player.square)
    return flood


@jitable
def _survey(match: Match, flood: Flood, side: int) -> None:
    """Nobody wanders onto the ball, into a tunnel, or into a hazard that he knows of."""
    spread(match.teams[other(side)].markers, flood.marked)
    for row in range(1, WIDTH + 1):
        flood.free.rows[row] = WHOLE_ROW & ~match.occupied.rows[row]
    for row in range(1, WIDTH + 1 if has_terrain(match) and not is_blind(match, side) else 0):
        flood.free.rows[row] &= ~match.hazards.rows[row]
    if match.ball.state == BallState.LOOSE:
        exclude(flood.free, match.ball.square)
    exclude(flood.free, match.tunnel.near_end)
    exclude(flood.free, match.tunnel.far_end)


@jitable
def _prepare(match: Match, player: Player, steps: int) -> Flood:
    """Start a flood fill. The pitch is surveyed again only after a move, or for the other team."""
    flood = _start(match.notes.flood, player, safe_steps(match, player, steps))
    if flood.surveyed != 2 * match.notes.changes + player.side:
        flood.surveyed = 2 * match.notes.changes + player.side
        _survey(match, flood, player.side)
    if player.extra_zones > 0 or ignores(player, Immunity.TACKLE_ZONES):
        flood.surveyed = 0  # This survey holds for him alone, so it is not kept.
        for row in range(1, WIDTH + 1):
            flood.marked.rows[row] = WHOLE_ROW if player.extra_zones > 0 else 0
    return flood


@jitable
def _fill(flood: Flood, first_step: int) -> Area:
    """A player may step into a tackle zone freely, but not out of one."""
    for step in range(first_step, flood.steps + 1):
        grow(flood.layers[step - 1], flood.marked, flood.free, flood.layers[step])
    return flood.layers[flood.steps]


@jitable
def free_reach(match: Match, player: Player, steps: int) -> Area:
    """The squares that he can reach in so many steps with no dodge. Valid until the next flood."""
    if steps <= 0 or must_dodge(match, player):
        return _start(match.notes.flood, player, 0).layers[0]
    return _fill(_prepare(match, player, steps), 1)


@jitable
def can_walk_to_ball(match: Match, player: Player) -> bool:
    """Whether he can get there with no dice. If so, the flood fill holds the way."""
    if must_dodge(match, player) or distance(player.square, match.ball.square) > moves_left(player):
        return False
    flood = _prepare(match, player, moves_left(player))
    include(flood.free, match.ball.square)
    reach = _fill(flood, 1)
    exclude(flood.free, match.ball.square)
    return contains(reach, match.ball.square)


@jitable
def escape_reach(match: Match, player: Player, steps: int) -> Area:
    """As `free_reach`, but a marked player first dodges to an unmarked square."""
    flood = _prepare(match, player, steps)
    if flood.steps == 0 or not contains(flood.marked, player.square):
        return _fill(flood, 1)
    first = flood.layers[1]
    spread(flood.layers[0], first)
    for row in range(1, WIDTH + 1):
        first.rows[row] &= flood.free.rows[row] & ~flood.marked.rows[row]
    include(first, player.square)
    return _fill(flood, 2)


@jitable
def steps_to(match: Match, square: int) -> int:
    """The steps to a square in the latest flood fill, which must have reached it."""
    steps = 0
    while not contains(match.notes.flood.layers[steps], square):
        steps += 1
    return steps


@jitable
def follow_flood(match: Match, player: Player, square: int) -> None:
    """Make the plan's path the latest flood's way to a square."""
    flood, plan = match.notes.flood, match.plan
    plan.length = steps_to(match, square)
    for step in range(plan.length - 1, -1, -1):
        plan.path[step] = square
        for direction in STRAIGHT_FIRST:
            before = square - direction * facing_of(match, player)
            if contains(flood.layers[step], before) and not contains(flood.marked, before):
                square = before
                break


@jitable
def walk_to(match: Match, player: Player, square: int) -> None:
    """Make the plan's path his way to a square that he can reach with no dice."""
    free_reach(match, player, moves_left(player))
    follow_flood(match, player, square)


@jitable
def plan_walk(match: Match, choice: Choice) -> bool:
    """Plan the chosen player's move to the chosen square. False if nobody was chosen."""
    if choice.player == NOBODY:
        return False
    player = match.players[choice.player]
    declare_move(match, player)
    walk_to(match, player, choice.square)
    return True
