"""Planning a turn, one action at a time.

The coach works down the stages, and stays at one for as long as it yields a plan. When the ball
changes hands or comes loose, it starts again from the top.
"""

from pitchlab.sim.board.effects.selection import only
from pitchlab.sim.board.game import NOBODY, Action, BallState
from pitchlab.sim.board.pitch.geometry import NOWHERE, SQUARES
from pitchlab.sim.board.pitch.terrain import is_ball_hidden
from pitchlab.sim.board.queries import is_carrier, is_marked
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.stages import Stage
from pitchlab.sim.board.rolls.ball import pass_range
from pitchlab.sim.coach.ball.carrying import adopt_ball_play, choose_ball_play
from pitchlab.sim.coach.ball.pick_ups import plan_pick_up_on_the_run
from pitchlab.sim.coach.hazards import note_hazards
from pitchlab.sim.coach.movement.rushing import may_rush_on, plan_rush
from pitchlab.sim.coach.movement.sliding import stop_short
from pitchlab.sim.coach.positioning.lanes import note_lanes
from pitchlab.sim.coach.positioning.moves import plan_free_move
from pitchlab.sim.coach.positioning.shape import read_situation
from pitchlab.sim.coach.stages import is_needless, plan_stage
from pitchlab.sim.jit.bits import has_bit
from pitchlab.sim.jit.decorators import jitable


@jitable
def _ball_now(match: Match) -> int:
    return match.ball.square if match.ball.carrier == NOBODY else SQUARES + match.ball.carrier


@jitable
def think_afresh(match: Match) -> None:
    notes = match.notes
    notes.stage = notes.last_acted = Stage.SURE_TOUCHDOWN
    notes.ball_seen = _ball_now(match)
    match.notes.changes += 1  # The stance and the players' stats may have changed too.
    notes.settled = notes.assists_fetched = notes.long_shot = notes.fouler = notes.obstacles = 0
    notes.flyer, notes.scores_now = 0, False
    notes.earmarked, notes.foul_square = only(match.ball.carrier), NOWHERE
    match.foresight.looks = match.foresight.kept_back = 0
    if match.rules.hazard_count > 0:
        note_hazards(match)
    read_situation(match)
    notes.lanes.stage = Stage.DONE
    note_lanes(match, NOBODY)


@jitable
def _take_stock(match: Match) -> None:
    team = match.teams[match.moving]
    match.notes.available &= team.on_pitch & ~team.stunned & ~team.idle
    if _ball_now(match) != match.notes.ball_seen:
        think_afresh(match)


@jitable
def looks_afresh(match: Match) -> bool:
    """Whether the coach is at the top of its stages, which is when it looks at its cards."""
    _take_stock(match)
    return match.notes.stage == Stage.SURE_TOUCHDOWN


@jitable
def plan_action(match: Match) -> bool:
    """Plan the next action of the turn. False when the coach is done."""
    notes = match.notes
    _take_stock(match)
    while notes.available != 0 and notes.stage != Stage.DONE:
        is_planned = not is_needless(notes) and plan_stage(match, notes.stage)
        if is_planned and not has_bit(match.teams[match.moving].barred, match.plan.action):
            notes.last_acted = notes.stage
            stop_short(match)
            return True
        notes.stage += 1
    return False


@jitable
def plan_extra_action(match: Match, player: Player) -> bool:
    """Plan an action that this player must take now or lose."""
    notes = match.notes
    waiting = notes.available
    notes.available = only(player.number)
    think_afresh(match)
    planned = plan_action(match)
    notes.available = waiting
    think_afresh(match)
    return planned


@jitable
def _plan_rest_of_move(match: Match, player: Player) -> bool:
    if is_carrier(match, player):
        choose_ball_play(match, player)
        return adopt_ball_play(match, player)
    if _ball_now(match) != match.notes.ball_seen:
        think_afresh(match)
    is_spent = may_rush_on(match, player, 0)
    may_fetch = match.ball.state == BallState.LOOSE and (player.has_blocked or not is_spent)
    if may_fetch and plan_pick_up_on_the_run(match, player):
        return True
    is_free = not is_marked(match, player) and not is_ball_hidden(match)
    return is_free and (plan_rush(match, player) if is_spent else plan_free_move(match, player))


@jitable
def plan_next_leg(match: Match, player: Player) -> bool:
    """Plan the rest of his move, after a pick-up or a blitzer's block."""
    is_planned = _plan_rest_of_move(match, player)
    if is_planned:
        stop_short(match)
    return is_planned


@jitable
def stay_put(match: Match, player: Player) -> None:
    """Cut his move short. He gives up a cast, and a pass that would now be longer."""
    plan = match.plan
    if plan.purpose == Action.PASS:
        target = match.players[plan.target].square
        planned = pass_range(match, player, plan.path[plan.length - 1], target)
        is_off = pass_range(match, player, player.square, target) > planned
    else:
        is_off = plan.purpose == Action.CAST
    plan.purpose = Action.MOVE if is_off else plan.purpose
    plan.length, plan.goes_on = 0, False
