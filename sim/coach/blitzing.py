"""The turn's blitz: the carrier if he can be hit, or else whoever is most in the way."""

from sim.board.area import contains
from sim.board.contact import weapon_of
from sim.board.geometry import COMPASS, distance, rows_from_sideline
from sim.board.match import Match, Player
from sim.board.notes import Choice
from sim.board.queries import (
    carrier_of,
    has,
    holds_ball,
    is_carrier,
    is_marked,
    is_standing,
    may_declare,
    moves_left,
    other,
    rushes_left,
    squad,
    zones_on,
)
from sim.board.selection import is_among, only
from sim.board.words import NOBODY, Action, Skill
from sim.coach.assists import can_spare_helper, has_assist_square, plan_assist
from sim.coach.block_odds import backfire_worth, block_worth, expected_dice, victim_worth
from sim.coach.blocking import TWO_DICE
from sim.coach.choices import (
    WORTHLESS,
    declare,
    is_available,
    is_spare,
    offer,
    start_choice,
    weights_of,
)
from sim.coach.flood import follow_flood, free_reach
from sim.coach.odds import obedience, rush_chance
from sim.coach.routes import HOPELESS, find_routes, follow_route, is_reached, way_to
from sim.coach.worth import planned_odds
from sim.machine.bits import has_bit
from sim.machine.jit import jitable

TARGETS_WEIGHED = 3
MOST_ASSISTS_FETCHED = 2
DOUBT_OF_HELP = 0.9  # Dice that wait for an assist count for a little less than dice in hand.


@jitable
def _may_blitz(match: Match, player: Player) -> bool:
    """The carrier blitzes only to get free."""
    if is_carrier(match, player):
        willing = is_available(match, player) and is_marked(match, player)
    else:
        willing = is_spare(match, player)
    return willing and may_declare(match, player, Action.BLITZ)


@jitable
def _offer_hit(
    match: Match, blitzer: Player, square: int, victim: Player, odds: float, hopeful: bool
) -> None:
    """Offer a hit from a square that he reaches with these odds."""
    gain, loss = match.notes.blitz_gain, match.notes.blitz_loss
    is_ordinary = rows_from_sideline(victim.square) > 0 and weapon_of(blitzer) == Skill.NONE
    if is_ordinary and gain * odds < match.notes.choice.worth:
        return
    dice = expected_dice(match, blitzer, square, victim, True, 0)
    if hopeful and dice < TWO_DICE and has_assist_square(match, blitzer, square, victim):
        dice, gain = expected_dice(match, blitzer, square, victim, True, 1), gain * DOUBT_OF_HELP
    worth = odds * block_worth(match, blitzer, square, victim, dice, gain, loss) - (1 - odds) * loss
    worth *= obedience(match, blitzer, Action.BLITZ)
    worth -= weights_of(match).push * max(0, zones_on(match, blitzer, square) - 1)
    if offer(match, match.notes.choice, worth, blitzer, square):
        match.notes.choice.target, match.notes.choice.odds = victim.number, odds


@jitable
def _offer_hits_on_carrier(match: Match, blitzer: Player, carrier: Player, hopeful: bool) -> None:
    # With a re-roll, odds at most double.
    least_odds = max(HOPELESS, match.notes.choice.worth / max(match.notes.blitz_gain, HOPELESS) / 2)
    routes = find_routes(match, blitzer, carrier.square, least_odds)
    for direction in COMPASS:
        square = carrier.square + direction
        if not is_reached(routes, square):
            continue
        way = way_to(routes, square)
        if way.steps < moves_left(blitzer) + rushes_left(blitzer):
            rushes_to_hit = 1 if way.steps >= moves_left(blitzer) else 0
            odds = way.odds * rush_chance(match, blitzer, rushes_to_hit)
            odds = planned_odds(match, blitzer.side, odds)
            _offer_hit(match, blitzer, square, carrier, odds, hopeful)


@jitable
def _best_hit_on_carrier(match: Match, hopeful: bool) -> Choice:
    carrier = carrier_of(match)
    choice = start_choice(match.notes.choice, weights_of(match).tempo)
    match.notes.blitz_gain = victim_worth(match, carrier)
    for blitzer in squad(match, match.moving):
        reach = moves_left(blitzer) + rushes_left(blitzer)
        if _may_blitz(match, blitzer) and distance(blitzer.square, carrier.square) <= reach:
            match.notes.blitz_loss = backfire_worth(match, blitzer)
            _offer_hits_on_carrier(match, blitzer, carrier, hopeful)
    return choice


@jitable
def _is_within_reach(match: Match, victim: Player) -> bool:
    for blitzer in squad(match, match.moving):
        reach = 1 if is_marked(match, blitzer) else moves_left(blitzer)
        if is_available(match, blitzer) and distance(blitzer.square, victim.square) <= reach:
            return True
    return False


@jitable
def _best_victims(match: Match) -> int:
    """A mask of the few opponents whose fall would be worth most."""
    worths, victims = match.notes.victim_worths, 0
    for rival in squad(match, other(match.moving)):
        hittable = is_standing(rival) and _is_within_reach(match, rival)
        worths[rival.number] = victim_worth(match, rival) if hittable else WORTHLESS
    for _ in range(TARGETS_WEIGHED):
        best, best_worth = NOBODY, WORTHLESS
        for rival in squad(match, other(match.moving)):
            if not is_among(victims, rival) and worths[rival.number] > best_worth:
                best, best_worth = rival.number, worths[rival.number]
        victims |= only(best)
    return victims


@jitable
def _offer_easy_hits(match: Match, blitzer: Player, victims: int, hopeful: bool) -> None:
    """Hits that need no dice on the way. One that a Block action could make wastes the blitz."""
    if moves_left(blitzer) == 0:
        return
    reach = free_reach(match, blitzer, moves_left(blitzer) - 1)
    match.notes.blitz_loss = backfire_worth(match, blitzer)
    for victim in squad(match, other(blitzer.side)):
        too_far = distance(blitzer.square, victim.square) > moves_left(blitzer)
        if too_far or not is_among(victims, victim):
            continue
        match.notes.blitz_gain = match.notes.victim_worths[victim.number]
        for direction in COMPASS:
            if contains(reach, victim.square + direction):
                _offer_hit(match, blitzer, victim.square + direction, victim, 1.0, hopeful)


@jitable
def _best_easy_hit(match: Match, victims: int, hopeful: bool) -> Choice:
    choice = start_choice(match.notes.choice, 0.0)
    for blitzer in squad(match, match.moving):
        could_block = is_standing(blitzer) and is_marked(match, blitzer)
        gains_by_it = has(blitzer, Skill.HORNS) or is_carrier(match, blitzer)
        if _may_blitz(match, blitzer) and (gains_by_it or not could_block):
            _offer_easy_hits(match, blitzer, victims, hopeful)
    return choice


@jitable
def _may_hope_for_help(match: Match) -> bool:
    may_fetch = match.notes.assists_fetched < MOST_ASSISTS_FETCHED
    return may_fetch and can_spare_helper(match, match.moving)


@jitable
def _lacks_dice(match: Match, choice: Choice) -> bool:
    blitzer, victim = match.players[choice.player], match.players[choice.target]
    return expected_dice(match, blitzer, choice.square, victim, True, 0) < TWO_DICE


@jitable
def _fetch_help(match: Match, choice: Choice) -> bool:
    match.notes.assists_fetched += 1
    blitzer, victim = match.players[choice.player], match.players[choice.target]
    return plan_assist(match, blitzer, choice.square, victim)


@jitable
def _declare_blitz(match: Match, choice: Choice) -> Player:
    blitzer = match.players[choice.player]
    declare(match, blitzer, Action.BLITZ, Action.BLOCK, choice.target)
    match.plan.goes_on, match.plan.worth = True, choice.worth
    return blitzer


@jitable
def plan_blitz_on_carrier(match: Match, last_chance: bool) -> bool:
    """A long shot waits for the safe moves, and is kept only if it is worth the blitz."""
    side, weights = match.moving, weights_of(match)
    match.notes.earmarked &= ~match.notes.long_shot
    match.notes.long_shot = 0
    if not holds_ball(match, other(side)) or not is_standing(carrier_of(match)):
        return False
    hopeful = _may_hope_for_help(match)
    choice = _best_hit_on_carrier(match, hopeful)
    if hopeful and choice.player != NOBODY and _lacks_dice(match, choice):
        if _fetch_help(match, choice):
            return True
        choice = _best_hit_on_carrier(match, False)
    if choice.player == NOBODY:
        return False
    if choice.odds < weights.safe_approach and not last_chance:
        match.notes.long_shot = only(choice.player) if choice.worth > weights.long_shot else 0
        match.notes.earmarked |= match.notes.long_shot
        return False
    find_routes(match, _declare_blitz(match, choice), match.ball.square)
    follow_route(match, choice.square)
    return True


@jitable
def plan_blitz(match: Match) -> bool:
    if has_bit(match.teams[match.moving].declared, Action.BLITZ) or match.notes.long_shot != 0:
        return False
    victims, hopeful = _best_victims(match), _may_hope_for_help(match)
    choice = _best_easy_hit(match, victims, hopeful)
    if hopeful and choice.player != NOBODY and _lacks_dice(match, choice):
        if _fetch_help(match, choice):
            return True
        choice = _best_easy_hit(match, victims, False)
    if choice.player == NOBODY:
        return False
    blitzer = _declare_blitz(match, choice)
    free_reach(match, blitzer, moves_left(blitzer) - 1)
    follow_flood(match, blitzer, choice.square)
    return True
