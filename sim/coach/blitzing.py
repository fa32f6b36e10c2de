"""The turn's blitz: the carrier if he can be hit, or else whoever is most in the way."""

from sim.board.area import contains
from sim.board.contact import block_dice, block_strength, weapon_of
from sim.board.geometry import COMPASS, NOWHERE, distance, rows_from_sideline
from sim.board.match import Match, Player
from sim.board.notes import Choice
from sim.board.patches import first_in_patch, patch_around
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
from sim.board.selection import only
from sim.board.words import NOBODY, Action, Skill
from sim.coach.assists import can_spare_helper, has_assist_square, plan_assist
from sim.coach.block_odds import (
    backfire_worth,
    block_worth,
    expected_dice,
    expected_strengths,
    knock_down_chance,
    push_worth,
    victim_worth,
)
from sim.coach.blocking import TWO_DICE
from sim.coach.choices import (
    declare,
    is_available,
    is_spare,
    most_promising,
    offer,
    start_choice,
    weights_of,
)
from sim.coach.flood import follow_flood, free_reach
from sim.coach.odds import dodge_chance, obedience, rush_chance
from sim.coach.routes import find_routes, follow_route, odds_to, odds_within
from sim.coach.worth import planned_odds
from sim.machine.bits import has_bit, lowest_bit
from sim.machine.jit import jitable

TARGETS_WEIGHED = 3
RUNNERS_WEIGHED = 3
NEAR_ENOUGH = 2  # To the ball, for a blitzer not to have strayed from the play.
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
def _most_of_hit(match: Match, blitzer: Player, victim: Player, dice: int) -> float:
    """A quick look, which leaves out the risk."""
    if has(blitzer, Skill.FRENZY) or is_carrier(match, victim):
        return match.notes.blitz_gain
    down, weights = knock_down_chance(blitzer, victim, dice), weights_of(match)
    return down * (match.notes.blitz_gain + weights.hits_hard) + (1.0 - down) * push_worth(
        match, victim
    )


@jitable
def _offer_hit(
    match: Match, blitzer: Player, square: int, victim: Player, odds: float, hopeful: bool
) -> None:
    """Offer a hit from a square that he reaches with these odds."""
    gain, loss = match.notes.blitz_gain, match.notes.blitz_loss
    is_ordinary = rows_from_sideline(victim.square) > 0 and weapon_of(blitzer) == Skill.NONE
    if is_ordinary and gain * odds < match.notes.choice.worth:
        return
    attack, defence = expected_strengths(match, blitzer, square, victim, True)
    if hopeful and attack <= defence and has_assist_square(match, blitzer, square, victim):
        attack, gain = attack + 1, gain * DOUBT_OF_HELP
    dice = block_dice(attack, defence)
    if is_ordinary and odds * _most_of_hit(match, blitzer, victim, dice) < match.notes.choice.worth:
        return
    worth = odds * block_worth(match, blitzer, square, victim, dice, gain, loss) - (1 - odds) * loss
    worth *= obedience(match, blitzer, Action.BLITZ)
    weights = weights_of(match)
    worth -= weights.push * max(0, zones_on(match, blitzer, square) - 1)
    if weights.blitz_post > 0.0 and worth > match.notes.choice.worth:
        astray = max(0, distance(square, match.notes.anchor) - NEAR_ENOUGH)
        spare = max(0, moves_left(blitzer) - distance(blitzer.square, square) - 1)
        worth -= weights.blitz_post * max(0, astray - spare)
    if offer(match, match.notes.choice, worth, blitzer, square):
        match.notes.choice.target, match.notes.choice.odds = victim.number, odds


@jitable
def _offer_runs_at(match: Match, blitzer: Player, victim: Player, hopeful: bool) -> None:
    """Hits that may take dodges and rushes on the way."""
    routes = find_routes(match, blitzer, 1)
    walk, rush = min(moves_left(blitzer) - 1, routes.steps), rush_chance(match, blitzer, 1)
    for direction in COMPASS:
        square = victim.square + direction
        odds = max(odds_within(routes, walk, square), rush * odds_to(routes, square))
        if odds > 0.0:
            _offer_hit(
                match, blitzer, square, victim, planned_odds(match, blitzer.side, odds), hopeful
            )


@jitable
def _follow_run(match: Match, blitzer: Player, square: int) -> None:
    if moves_left(blitzer) > 0 and contains(
        free_reach(match, blitzer, moves_left(blitzer) - 1), square
    ):
        follow_flood(match, blitzer, square)
        return
    routes = find_routes(match, blitzer, 1)
    walk, rush = min(moves_left(blitzer) - 1, routes.steps), rush_chance(match, blitzer, 1)
    walks = odds_within(routes, walk, square) >= rush * odds_to(routes, square)
    follow_route(match, blitzer, square, walk if walks else routes.steps)


@jitable
def _offer_walks_at(match: Match, blitzer: Player, victim: Player, hopeful: bool) -> bool:
    """Hits from the latest flood. False if it has none."""
    reach = match.notes.flood.layers[match.notes.flood.steps]
    patch = patch_around(reach, victim.square)
    found = patch != 0
    while patch:
        _offer_hit(match, blitzer, first_in_patch(patch, victim.square), victim, 1.0, hopeful)
        patch &= patch - 1
    return found


@jitable
def _best_odds_of_run(match: Match, blitzer: Player, victim: Player) -> float:
    """For one who cannot walk there: he must at least rush or dodge."""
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
def _best_hit_on_carrier(match: Match, hopeful: bool) -> Choice:
    """Those who can walk there come first, and spare a search for most of the others."""
    carrier, notes = carrier_of(match), match.notes
    choice = start_choice(notes.choice, weights_of(match).tempo)
    notes.blitz_gain, runners = victim_worth(match, carrier), 0
    for blitzer in squad(match, match.moving):
        reach = moves_left(blitzer) + rushes_left(blitzer)
        if _may_blitz(match, blitzer) and distance(blitzer.square, carrier.square) <= reach:
            notes.blitz_loss = backfire_worth(match, blitzer)
            free_reach(match, blitzer, moves_left(blitzer) - 1)
            if moves_left(blitzer) == 0 or not _offer_walks_at(match, blitzer, carrier, hopeful):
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
def _easy_blitzers(match: Match) -> int:
    """A mask. A hit that a Block action could make would waste the blitz."""
    blitzers = 0
    for blitzer in squad(match, match.moving):
        could_block = is_standing(blitzer) and is_marked(match, blitzer)
        gains_by_it = has(blitzer, Skill.HORNS) or is_carrier(match, blitzer)
        if (gains_by_it or not could_block) and _may_blitz(match, blitzer):
            blitzers |= only(blitzer.number) if moves_left(blitzer) > 0 else 0
    return blitzers


@jitable
def _is_within_reach(match: Match, victim: Player, blitzers: int) -> bool:
    while blitzers:
        blitzer = match.players[lowest_bit(blitzers)]
        blitzers &= blitzers - 1
        reach = 1 if is_marked(match, blitzer) else moves_left(blitzer)
        if distance(blitzer.square, victim.square) <= reach:
            return True
    return False


@jitable
def _best_victims(match: Match, blitzers: int) -> int:
    """A mask of the few opponents whose fall would be worth most."""
    victims = 0
    for rival in squad(match, other(match.moving)):
        if is_standing(rival) and _is_within_reach(match, rival, blitzers):
            victims |= only(rival.number)
            match.notes.promises[rival.number] = victim_worth(match, rival)
    return most_promising(match, victims, TARGETS_WEIGHED)


@jitable
def _offer_easy_hits(match: Match, blitzer: Player, victims: int, hopeful: bool) -> None:
    """Hits that need no dice on the way."""
    free_reach(match, blitzer, moves_left(blitzer) - 1)
    match.notes.blitz_loss = backfire_worth(match, blitzer)
    while victims:
        victim = match.players[lowest_bit(victims)]
        victims &= victims - 1
        match.notes.blitz_gain = match.notes.promises[victim.number]
        _offer_walks_at(match, blitzer, victim, hopeful)


@jitable
def _best_easy_hit(match: Match, blitzers: int, victims: int, hopeful: bool) -> Choice:
    choice = start_choice(match.notes.choice, 0.0)
    while blitzers:
        _offer_easy_hits(match, match.players[lowest_bit(blitzers)], victims, hopeful)
        blitzers &= blitzers - 1
    return choice


@jitable
def _may_hope_for_help(match: Match) -> bool:
    may_fetch = match.notes.assists_fetched < MOST_ASSISTS_FETCHED
    return may_fetch and can_spare_helper(match, match.moving)


@jitable
def _lacks_dice(match: Match, choice: Choice) -> bool:
    blitzer, victim = match.players[choice.player], match.players[choice.target]
    return expected_dice(match, blitzer, choice.square, victim, True) < TWO_DICE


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
    _follow_run(match, _declare_blitz(match, choice), choice.square)
    return True


@jitable
def plan_blitz(match: Match) -> bool:
    if has_bit(match.teams[match.moving].declared, Action.BLITZ) or match.notes.long_shot != 0:
        return False
    blitzers = _easy_blitzers(match)
    victims, hopeful = _best_victims(match, blitzers), _may_hope_for_help(match)
    choice = _best_easy_hit(match, blitzers, victims, hopeful)
    if hopeful and choice.player != NOBODY and _lacks_dice(match, choice):
        if _fetch_help(match, choice):
            return True
        choice = _best_easy_hit(match, blitzers, victims, False)
    if choice.player == NOBODY:
        return False
    blitzer = _declare_blitz(match, choice)
    _follow_run(match, blitzer, choice.square)
    return True
