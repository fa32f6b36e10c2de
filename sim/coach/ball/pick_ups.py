"""Who goes for a loose ball."""

from pitchlab.sim.board.allowances import may_declare, moves_left, rushes_left, turns_left
from pitchlab.sim.board.effects.selection import is_among, only
from pitchlab.sim.board.game import NOBODY, Action, Range, Skill
from pitchlab.sim.board.pitch.geometry import NOWHERE, distance, squares_to_go
from pitchlab.sim.board.queries import bonus_for, facing_of, has, is_marked, squad
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.notes import Choice
from pitchlab.sim.board.rolls.ball import may_secure, pass_targets, secure_target
from pitchlab.sim.board.rolls.movement import USUAL_STRENGTH
from pitchlab.sim.board.rolls.targets import EASIEST
from pitchlab.sim.board.vocabulary import When
from pitchlab.sim.coach.choices import (
    declare,
    is_available,
    most_promising,
    offer,
    start_choice,
    weights_of,
)
from pitchlab.sim.coach.hazards import safe_chance
from pitchlab.sim.coach.movement.flood import can_walk_to_ball, follow_flood, steps_to
from pitchlab.sim.coach.movement.routes import find_routes, follow_route, odds_to, steps_taken
from pitchlab.sim.coach.odds import acting_chance, chance, dodge_chance, pick_up_chance, rush_chance
from pitchlab.sim.coach.worth import drive_turns, fall_worth, planned_odds, scoring_chance
from pitchlab.sim.jit.bits import lowest_bit
from pitchlab.sim.jit.decorators import jitable

SURE_ENOUGH = 0.6  # To risk a pick-up while team-mates have yet to move.
LEAST_WORTH_OF_BALL = 0.2  # Even with no time to score, holding it keeps it from the others.


@jitable
def _can_hand_on(match: Match, player: Player, steps: int) -> bool:
    """Whether he could take the ball on to a receiver, if he has it after so many steps."""
    receivers = match.notes.receivers & ~only(player.number)
    while receivers:
        gap = distance(match.ball.square, match.players[lowest_bit(receivers)].square) - 1
        if steps + gap <= moves_left(player) + rushes_left(player):
            return True
        receivers &= receivers - 1
    return False


@jitable
def _onward_worth(match: Match, player: Player, steps: int) -> tuple[float, int]:
    """If he has the ball after so many steps: what it is worth, and how far he can take it."""
    ball, facing = match.ball.square, facing_of(match, player)
    end = ball + facing * min(max(0, moves_left(player) - steps), squares_to_go(facing, ball))
    held = scoring_chance(match, player.side, player.ma, end, drive_turns(match, player.side))
    flaws = 2 - bonus_for(player, Skill.BLOCK) - bonus_for(player, Skill.DODGE)
    flaws += max(0, USUAL_STRENGTH - player.st)
    weights = weights_of(match)
    held = max(held, LEAST_WORTH_OF_BALL) / (1.0 + weights.good_carrier * flaws)
    held /= 1.0 + weights.steady_carrier * (1.0 - acting_chance(match, player, Action.MOVE))
    if match.notes.flyer != 0 and not _can_hand_on(match, player, steps):
        held /= 2
    return 1.0 if squares_to_go(facing, end) == 0 else held, end


@jitable
def _pick_up_odds(match: Match, player: Player, purpose: int) -> float:
    odds = pick_up_chance(match, player, match.ball.square)
    odds = chance(secure_target(player)) if purpose == Action.SECURE_THE_BALL else odds
    return odds * safe_chance(match, When.PICKING_UP, player)


@jitable
def _promise_of_pick_up(match: Match, player: Player) -> float:
    """What his pick-up would be worth if nobody stood in his way."""
    ball = match.ball.square
    steps = distance(player.square, ball)
    odds = _pick_up_odds(match, player, Action.MOVE)
    if may_secure(match, player):
        secured = _pick_up_odds(match, player, Action.SECURE_THE_BALL)
        odds = min(1.0, max(odds, secured * (1.0 + weights_of(match).secures)))
    odds *= rush_chance(match, player, steps - moves_left(player))
    odds *= dodge_chance(match, player, player.square, NOWHERE) if is_marked(match, player) else 1.0
    return planned_odds(match, player.side, odds) * _onward_worth(match, player, steps)[0]


@jitable
def _offer_try(match: Match, player: Player, purpose: int, arrives: float, steps: int) -> None:
    """Offer a pick-up by a player who reaches the ball with these odds, in so many steps."""
    held, end = _onward_worth(match, player, steps)
    held *= 1.0 + weights_of(match).secures if purpose == Action.SECURE_THE_BALL else 1.0
    odds = arrives * _pick_up_odds(match, player, purpose)
    odds *= acting_chance(match, player, Action.MOVE)
    risk = (1.0 - arrives) * fall_worth(match, player)
    worth = planned_odds(match, player.side, odds) * held - risk
    if offer(match, match.notes.ball_play, worth, player, end):
        match.notes.ball_play.odds, match.notes.ball_play.purpose = odds, purpose


@jitable
def _offer_pick_up(match: Match, player: Player) -> None:
    ball = match.ball.square
    if can_walk_to_ball(match, player):
        arrives, steps = 1.0, steps_to(match, ball)
    else:
        routes = find_routes(match, player)
        arrives, steps = odds_to(routes, ball), steps_taken(routes, ball)
    if arrives == 0.0 or has(player, Skill.NO_HANDS):
        return
    _offer_try(match, player, Action.MOVE, arrives, steps)
    if is_available(match, player) and may_secure(match, player):
        _offer_try(match, player, Action.SECURE_THE_BALL, arrives, max(steps, moves_left(player)))


@jitable
def choose_pick_up(match: Match) -> Choice:
    """Who should go for a loose ball; the square is as far as he could take it."""
    play, promises, fetchers = start_choice(match.notes.ball_play, 0.0), match.notes.promises, 0
    for player in squad(match, match.moving):
        reach = moves_left(player) + rushes_left(player)
        is_free = is_available(match, player) and not is_among(match.notes.flyer, player)
        if is_free and distance(player.square, match.ball.square) <= reach:
            fetchers |= only(player.number)
            promises[player.number] = _promise_of_pick_up(match, player)
    while fetchers:
        number = lowest_bit(most_promising(match, fetchers, 1))
        if promises[number] <= play.worth:
            break
        _offer_pick_up(match, match.players[number])
        fetchers &= ~only(number)
    return play


@jitable
def plan_pick_up(match: Match) -> bool:
    """Plan the best pick-up. He declares a pass or a hand-off too, unless he secures it."""
    play = choose_pick_up(match)
    if play.player == NOBODY:
        return False
    player = match.players[play.player]
    throws = pass_targets(match, player, NOWHERE, Range.QUICK_PASS)[1] <= EASIEST
    throws = throws or has(player, Skill.PASS)
    if turns_left(match, player.side) == 0:
        throws = not _can_hand_on(match, player, distance(player.square, match.ball.square))
    action: int = Action.PASS if throws else Action.HAND_OFF
    action = play.purpose if play.purpose == Action.SECURE_THE_BALL else action
    _go_for_ball(match, player, action if may_declare(match, player, action) else Action.MOVE)
    return True


@jitable
def plan_pick_up_on_the_run(match: Match, player: Player) -> bool:
    """A blitzer goes on to the ball himself if nobody else is better placed."""
    play = choose_pick_up(match)
    _offer_pick_up(match, player)
    if play.player != player.number or (play.odds < SURE_ENOUGH and match.notes.available != 0):
        return False
    _go_for_ball(match, player, player.action)
    return True


@jitable
def _go_for_ball(match: Match, player: Player, action: int) -> None:
    declare(match, player, action, Action.MOVE, NOBODY)
    match.plan.goes_on, match.plan.worth = True, match.notes.ball_play.worth
    if can_walk_to_ball(match, player):
        follow_flood(match, player, match.ball.square)
    else:
        follow_route(match, player, match.ball.square, find_routes(match, player).steps)
