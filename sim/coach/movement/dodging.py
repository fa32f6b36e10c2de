"""Moves that need dice, by players without the ball: out of contact, or after the carrier."""

from pitchlab.sim.board.allowances import moves_left
from pitchlab.sim.board.effects.selection import is_among, only
from pitchlab.sim.board.game import NOBODY, Action, BallState
from pitchlab.sim.board.pitch.area import exclude
from pitchlab.sim.board.pitch.geometry import NOWHERE
from pitchlab.sim.board.queries import has_zone, squad
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.coach.choices import declare_move, weights_of
from pitchlab.sim.coach.movement.flood import escape_reach
from pitchlab.sim.coach.movement.routes import find_routes, follow_route, likely_reach
from pitchlab.sim.coach.odds import dodge_chance
from pitchlab.sim.coach.positioning.lanes import note_lanes
from pitchlab.sim.coach.positioning.moves import (
    can_be_posted,
    is_slippery,
    must_give_chase,
    needs_dice,
    plan_move,
    would_get_up,
)
from pitchlab.sim.coach.positioning.post_search import NO_RISK, best_post
from pitchlab.sim.coach.positioning.posts import post_worth
from pitchlab.sim.coach.tempers import acting_worth
from pitchlab.sim.coach.worth import fall_worth, turn_at_stake
from pitchlab.sim.jit.decorators import jitable

WORTH_A_LOOK = 0.68  # No ordinary post is worth a route with worse odds.
WORTH_A_CHASE = 0.4


@jitable
def _failure_cost(match: Match, player: Player) -> float:
    return weights_of(match).dodging_fall * fall_worth(match, player) + turn_at_stake(match)


@jitable
def _plan_escape(match: Match, player: Player, odds: float) -> bool:
    """Plan one dodge into the open, if the best post from there is worth the risk."""
    stay = post_worth(match, player, player.square, NOBODY)
    choice = best_post(match, player, escape_reach(match, player, moves_left(player)), NO_RISK)
    loss = _failure_cost(match, player)
    gain = odds * (choice.worth - stay) - (1.0 - odds) * loss
    gain = acting_worth(match, player, Action.MOVE, choice.square, gain)
    if choice.square == player.square or gain <= 0.0:
        return False
    plan_move(match, player, choice.square)
    return True


@jitable
def _plan_weave(match: Match, player: Player) -> bool:
    """A slippery player weighs every route, through tackle zones too."""
    least_odds = WORTH_A_CHASE if must_give_chase(match, player) else WORTH_A_LOOK
    stay = post_worth(match, player, player.square, NOBODY)
    loss = _failure_cost(match, player)
    routes = find_routes(match, player)
    reach = likely_reach(routes, player, least_odds)
    if match.ball.state == BallState.LOOSE:
        exclude(reach, match.ball.square)
    choice = best_post(match, player, reach, stay - loss)
    gain = acting_worth(match, player, Action.MOVE, choice.square, choice.worth - stay)
    if choice.square == player.square or gain <= 0.0:
        return False
    declare_move(match, player)
    follow_route(match, player, choice.square, routes.steps)
    return True


@jitable
def plan_dodge(match: Match) -> bool:
    """The surest dodger first. One who is better off in contact gets up there."""
    notes = match.notes
    while True:
        chosen, best_odds = NOBODY, 0.0
        for player in squad(match, match.moving):
            is_waiting = can_be_posted(match, player) and not is_among(notes.settled, player)
            if is_waiting and needs_dice(match, player):
                odds = dodge_chance(match, player, player.square, NOWHERE)
                if odds > best_odds:
                    chosen, best_odds = player.number, odds
        if chosen == NOBODY:
            return False
        player = match.players[chosen]
        notes.settled |= only(chosen)
        note_lanes(match, player.number)
        weaves = is_slippery(match, player) or must_give_chase(match, player)
        if _plan_weave(match, player) if weaves else _plan_escape(match, player, best_odds):
            return True
        if not has_zone(player) and would_get_up(match, player):
            declare_move(match, player)
            return True
