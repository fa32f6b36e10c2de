"""The blitz on their carrier, by dodges and rushes if it must be."""

from pitchlab.sim.board.allowances import moves_left, rushes_left
from pitchlab.sim.board.effects.selection import only
from pitchlab.sim.board.game import NOBODY
from pitchlab.sim.board.pitch.geometry import COMPASS, NOWHERE, distance
from pitchlab.sim.board.queries import (
    can_be_blocked,
    carrier_of,
    holds_ball,
    is_marked,
    other,
    squad,
    zones_on,
)
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.notes import Choice
from pitchlab.sim.board.rolls.contact import block_dice, block_strength
from pitchlab.sim.coach.blocking.block_odds import backfire_worth, knock_down_chance, victim_worth
from pitchlab.sim.coach.blocking.hits import (
    declare_blitz,
    fetch_help,
    lacks_dice,
    may_blitz,
    may_hope_for_help,
    offer_hit,
    offer_walks_at,
)
from pitchlab.sim.coach.choices import most_promising, start_choice, weights_of
from pitchlab.sim.coach.movement.flood import free_reach
from pitchlab.sim.coach.movement.routes import find_routes, odds_to, odds_within
from pitchlab.sim.coach.odds import dodge_chance, rush_chance
from pitchlab.sim.coach.worth import planned_odds
from pitchlab.sim.jit.bits import lowest_bit
from pitchlab.sim.jit.decorators import jitable

RUNNERS_WEIGHED = 3


@jitable
def _offer_runs_at(match: Match, blitzer: Player, victim: Player, hopeful: bool) -> None:
    """Offer the hits that may take dodges and rushes on the way."""
    routes = find_routes(match, blitzer, 1)
    walk, rush = min(moves_left(blitzer) - 1, routes.steps), rush_chance(match, blitzer, 1)
    for direction in COMPASS:
        square = victim.square + direction
        odds = max(odds_within(routes, walk, square), rush * odds_to(routes, square))
        if odds > 0.0:
            odds = planned_odds(match, blitzer.side, odds)
            offer_hit(match, blitzer, square, victim, odds, hopeful)


@jitable
def _best_odds_of_run(match: Match, blitzer: Player, victim: Player) -> float:
    """The best odds of arriving, for a blitzer who needs at least one rush or dodge."""
    rushes = distance(blitzer.square, victim.square) - moves_left(blitzer)
    dodge = dodge_chance(match, blitzer, NOWHERE, NOWHERE)
    odds = rush_chance(match, blitzer, rushes)
    if is_marked(match, blitzer):
        odds *= dodge
    elif rushes <= 0:
        odds = max(dodge, rush_chance(match, blitzer, 1))
    return planned_odds(match, blitzer.side, odds)


@jitable
def _promise_of_run(match: Match, blitzer: Player, carrier: Player, hopeful: bool) -> float:
    """A hopeful guess at the chance that he gets there and brings the carrier down."""
    helpers = min(zones_on(match, carrier, carrier.square), 1) + int(hopeful)
    dice = block_dice(block_strength(blitzer, True) + helpers, carrier.st)
    return _best_odds_of_run(match, blitzer, carrier) * knock_down_chance(blitzer, carrier, dice)


@jitable
def best_hit_on_carrier(match: Match, hopeful: bool) -> Choice:
    """Blitzers who can walk there are tried first, which saves most route searches."""
    carrier, notes = carrier_of(match), match.notes
    choice = start_choice(notes.choice, weights_of(match).tempo)
    notes.blitz_gain, runners = victim_worth(match, carrier), 0
    for blitzer in squad(match, match.moving):
        reach = moves_left(blitzer) + rushes_left(blitzer)
        if may_blitz(match, blitzer) and distance(blitzer.square, carrier.square) <= reach:
            notes.blitz_loss = backfire_worth(match, blitzer)
            free_reach(match, blitzer, moves_left(blitzer) - 1)
            if moves_left(blitzer) == 0 or not offer_walks_at(match, blitzer, carrier, hopeful):
                runners |= only(blitzer.number)
                notes.promises[blitzer.number] = _promise_of_run(match, blitzer, carrier, hopeful)
    runners = most_promising(match, runners, RUNNERS_WEIGHED)
    while runners:
        blitzer = match.players[lowest_bit(runners)]
        runners &= runners - 1
        if notes.promises[blitzer.number] * notes.blitz_gain > choice.worth:
            notes.blitz_loss = backfire_worth(match, blitzer)
            _offer_runs_at(match, blitzer, carrier, hopeful)
    return choice


@jitable
def plan_blitz_on_carrier(match: Match, last_chance: bool) -> bool:
    """A long shot waits for the safe moves, and is kept only if it is worth the blitz."""
    side, weights = match.moving, weights_of(match)
    match.notes.earmarked &= ~match.notes.long_shot
    match.notes.long_shot = 0
    if not holds_ball(match, other(side)) or not can_be_blocked(carrier_of(match)):
        return False
    hopeful = may_hope_for_help(match)
    choice = best_hit_on_carrier(match, hopeful)
    if hopeful and choice.player != NOBODY and lacks_dice(match, choice):
        if fetch_help(match, choice):
            return True
        choice = best_hit_on_carrier(match, hopeful=False)
    if choice.player == NOBODY:
        return False
    if choice.odds < weights.safe_approach and not last_chance:
        match.notes.long_shot = only(choice.player) if choice.worth > weights.long_shot else 0
        match.notes.earmarked |= match.notes.long_shot
        return False
    declare_blitz(match, choice)
    return True
