"""Passes and hand-offs: to whom, and from where."""

from sim.board.geometry import NOWHERE, distance, shifted, squares_to_go
from sim.board.handling import can_intercept, interception_target, pass_range, pass_targets
from sim.board.match import Match, Player
from sim.board.notes import Waypoint
from sim.board.queries import (
    can_handle,
    facing_of,
    has,
    has_zone,
    is_carrier,
    is_marked,
    other,
    squad,
)
from sim.board.words import NOBODY, Action, Range, Skill, Throw
from sim.coach.block_odds import expected_dice, knock_down_chance
from sim.coach.choices import STEP_COST, is_available, offer, weights_of
from sim.coach.odds import catch_chance, chance, dodge_chance, rush_chance, skilled_chance
from sim.coach.outlook import holding_worth
from sim.coach.routes import is_best_way
from sim.coach.worth import planned_odds, touchdown_worth
from sim.machine.bits import has_bit
from sim.machine.jit import jitable

RUNNING_LANES = (-3, 0, 3)


@jitable
def choose_interceptor(match: Match, thrower: Player, origin: int, target: int) -> int:
    """The opponent under the ruler who is likeliest to catch the pass, or NOBODY."""
    best, best_odds = NOBODY, 0.0
    for rival in squad(match, other(thrower.side)):
        if can_intercept(rival, origin, target):
            needs = interception_target(match, rival, thrower, Throw.ACCURATE)
            odds = skilled_chance(match, rival, needs, Skill.CATCH)
            if odds > best_odds:
                best, best_odds = rival.number, odds
    return best


@jitable
def _run_worth(match: Match, receiver: Player) -> float:
    """A rough guess at the best that he could do with his own move."""
    facing, best = facing_of(match, receiver), 0.0
    to_go = squares_to_go(facing, receiver.square)
    if to_go <= receiver.ma + receiver.rushes:
        gets_there = rush_chance(match, receiver, to_go - receiver.ma)
        best = gets_there * touchdown_worth(match, receiver.side)
    for lane in RUNNING_LANES:
        square = shifted(receiver.square, min(receiver.ma, to_go) * facing - facing, lane)
        if square != NOWHERE:
            best = max(best, holding_worth(match, receiver, square))
    if is_marked(match, receiver):
        return best * dodge_chance(match, receiver, receiver.square, NOWHERE)
    return best


@jitable
def _reception_worth(match: Match, receiver: Player) -> float:
    worth = holding_worth(match, receiver, receiver.square)
    if is_available(match, receiver):
        worth = max(worth, _run_worth(match, receiver))
    return worth + weights_of(match).pass_appetite


@jitable
def _throw_chance(match: Match, thrower: Player, origin: int, receiver: Player) -> float:
    band = pass_range(match, thrower, origin, receiver.square)
    if band == Range.TOO_FAR:
        return 0.0
    _, accurate = pass_targets(match, thrower, origin, band)
    return skilled_chance(match, thrower, accurate, Skill.PASS)


@jitable
def _offer_delivery(
    match: Match, carrier: Player, way: Waypoint, receiver: Player, deed: int, odds: float
) -> None:
    """`odds` covers the throw and the catch."""
    play, notes = match.notes.ball_play, match.notes
    odds *= way.odds
    likely = planned_odds(match, carrier.side, odds)
    if notes.failure + likely * notes.reception <= play.worth:
        return
    if deed == Action.PASS:
        rival = choose_interceptor(match, carrier, way.square, receiver.square)
        if rival != NOBODY:
            needs = interception_target(match, match.players[rival], carrier, Throw.ACCURATE)
            likely *= 1.0 - chance(needs)
    worth = notes.failure + likely * notes.reception - STEP_COST * way.steps
    if offer(match, play, worth, carrier, way.square):
        play.target, play.deed, play.odds = receiver.number, deed, odds


@jitable
def _offer_deliveries(match: Match, carrier: Player, receiver: Player, deeds: int) -> None:
    routes, catch = match.notes.routes, catch_chance(match, receiver)
    for index in range(routes.count):
        way = routes.waypoints[index]
        if (
            not is_best_way(routes, index)
            or squares_to_go(facing_of(match, carrier), way.square) == 0
        ):
            continue
        if has_bit(deeds, Action.HAND_OFF) and distance(way.square, receiver.square) == 1:
            _offer_delivery(match, carrier, way, receiver, Action.HAND_OFF, catch)
        elif has_bit(deeds, Action.PASS):
            throw = _throw_chance(match, carrier, way.square, receiver)
            _offer_delivery(match, carrier, way, receiver, Action.PASS, throw * catch)


@jitable
def offer_passes(match: Match, carrier: Player, deeds: int) -> None:
    """Offer the ball play each delivery in the mask of `deeds`, along the latest routes."""
    notes = match.notes
    for receiver in squad(match, carrier.side):
        if receiver.number == carrier.number or not can_handle(receiver):
            continue
        notes.reception = _reception_worth(match, receiver) - notes.failure
        at_best = planned_odds(match, carrier.side, catch_chance(match, receiver))
        if notes.failure + at_best * notes.reception > notes.ball_play.worth:
            _offer_deliveries(match, carrier, receiver, deeds)


@jitable
def choose_dump_off(match: Match, attacker: Player, carrier: Player) -> int:
    """The team-mate to whom a quick pass is safer than taking the block, or NOBODY."""
    if not (has(carrier, Skill.DUMP_OFF) and is_carrier(match, carrier) and has_zone(carrier)):
        return NOBODY
    dice = expected_dice(
        match, attacker, attacker.square, carrier, attacker.action == Action.BLITZ, 0
    )
    best, best_odds = NOBODY, 1.0 - knock_down_chance(attacker, carrier, dice)
    for mate in squad(match, carrier.side):
        if mate.number == carrier.number or not can_handle(mate):
            continue
        is_quick = pass_range(match, carrier, carrier.square, mate.square) == Range.QUICK_PASS
        odds = _throw_chance(match, carrier, carrier.square, mate) * catch_chance(match, mate)
        if is_quick and odds > best_odds:
            best, best_odds = mate.number, odds
    return best
