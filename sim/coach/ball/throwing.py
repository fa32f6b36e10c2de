"""Throwing the carrier, when that beats anything that he could do on foot."""

from pitchlab.sim.board.allowances import may_declare, moves_left
from pitchlab.sim.board.edition import plays
from pitchlab.sim.board.game import NOBODY, Action, Range, Skill, Switch, Throw
from pitchlab.sim.board.pitch.area import contains
from pitchlab.sim.board.pitch.geometry import COMPASS, NOWHERE, shifted, squares_to_go
from pitchlab.sim.board.queries import (
    carrier_of,
    facing_of,
    has,
    holds_ball,
    is_fielded,
    is_standing,
    squad,
)
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.rolls.ball import can_throw_mate, pass_range, team_mate_targets
from pitchlab.sim.board.rolls.movement import landing_target
from pitchlab.sim.board.rolls.targets import EASIEST
from pitchlab.sim.coach.ball.carrying import choose_ball_play
from pitchlab.sim.coach.ball.safety import holding_worth, look_out
from pitchlab.sim.coach.choices import declare, is_available, is_spare, offer, start_choice
from pitchlab.sim.coach.movement.flood import free_reach, walk_to
from pitchlab.sim.coach.odds import acting_chance, chance, rush_chance
from pitchlab.sim.coach.worth import fall_worth, loose_ball_worth, planned_odds, touchdown_worth
from pitchlab.sim.jit.decorators import jitable

THROW_LENGTHS = (3, 6)  # The longest quick and short throws.
CLEAR_LANDING = 0.75  # The chance that three scatters bring him somewhere as good as the aim.


@jitable
def _landing_worth(match: Match, carrier: Player, square: int) -> float:
    worth = holding_worth(match, carrier, square)
    to_go = squares_to_go(facing_of(match, carrier), square)
    if is_available(match, carrier) and to_go <= carrier.ma + carrier.rushes:
        run = rush_chance(match, carrier, to_go - carrier.ma)
        return max(worth, run * touchdown_worth(match, carrier.side))
    return worth


@jitable
def _offer_throws(match: Match, thrower: Player, origin: int, carrier: Player) -> None:
    loose = loose_ball_worth(match, carrier.side, carrier.square)
    failure = loose - fall_worth(match, carrier)
    for length in THROW_LENGTHS:
        square = shifted(origin, length * facing_of(match, thrower), 0)
        band = pass_range(match, thrower, origin, square)
        if square == NOWHERE or band > Range.SHORT_PASS:
            continue
        thrown, _ = team_mate_targets(match, thrower, origin, band)
        odds = acting_chance(match, thrower, Action.PASS) * chance(thrown) * CLEAR_LANDING
        odds *= chance(EASIEST) if has(thrower, Skill.ALWAYS_HUNGRY) else 1.0
        landing = landing_target(match, carrier, square, Throw.INACCURATE)
        odds *= planned_odds(match, carrier.side, chance(landing))
        worth = failure + odds * (_landing_worth(match, carrier, square) - failure)
        if offer(match, match.notes.choice, worth, thrower, origin):
            match.plan.square = square


@jitable
def _throwing_action(match: Match, player: Player) -> int:
    if not has(player, Skill.THROW_TEAM_MATE):
        return Action.KICK_TEAM_MATE
    return Action.THROW_TEAM_MATE if plays(match, Switch.THROWING_ACTION) else Action.PASS


@jitable
def plan_throw_team_mate(match: Match) -> bool:
    side = match.moving
    has_thrower = is_fielded(match, side, Skill.THROW_TEAM_MATE)
    has_thrower = has_thrower or is_fielded(match, side, Skill.KICK_TEAM_MATE)
    if not has_thrower or not holds_ball(match, side):
        return False
    carrier = carrier_of(match)
    if not has(carrier, Skill.RIGHT_STUFF) or not is_standing(carrier):
        return False
    look_out(match, carrier)
    on_foot = holding_worth(match, carrier, carrier.square)
    if is_available(match, carrier):
        on_foot = choose_ball_play(match, carrier).worth
    choice = start_choice(match.notes.choice, on_foot)
    for thrower in squad(match, side):
        action = _throwing_action(match, thrower)
        is_free = is_spare(match, thrower) and may_declare(match, thrower, action)
        if not is_free or not can_throw_mate(match, thrower, carrier, action):
            continue
        reach = free_reach(match, thrower, moves_left(thrower))
        for direction in COMPASS:
            if contains(reach, carrier.square + direction):
                _offer_throws(match, thrower, carrier.square + direction, carrier)
    if choice.player == NOBODY:
        return False
    thrower = match.players[choice.player]
    action = _throwing_action(match, thrower)
    declare(match, thrower, action, Action.THROW_TEAM_MATE, carrier.number)
    walk_to(match, thrower, choice.square)
    return True
