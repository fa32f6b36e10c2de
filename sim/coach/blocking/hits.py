"""Weighing one blitzer's hit on one victim, and making the best the plan."""

from pitchlab.sim.board.allowances import may_declare, moves_left
from pitchlab.sim.board.game import Action, Skill
from pitchlab.sim.board.pitch.area import contains
from pitchlab.sim.board.pitch.geometry import distance
from pitchlab.sim.board.pitch.neighbours import first_in_patch, patch_around
from pitchlab.sim.board.queries import has, is_carrier, is_marked, zones_on
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.notes import Choice
from pitchlab.sim.board.rolls.contact import block_dice, goes_into_crowd, weapon_of
from pitchlab.sim.coach.blocking.assists import (
    assists_in_prospect,
    can_spare_helper,
    gang_share,
    plan_assist,
)
from pitchlab.sim.coach.blocking.block_odds import (
    backfire_chance,
    block_worth,
    expected_dice,
    expected_strengths,
    hitting_force,
    knock_down_chance,
    push_worth,
)
from pitchlab.sim.coach.blocking.blocks import MAX_GANG, TWO_DICE
from pitchlab.sim.coach.choices import STEP_COST, declare, is_available, is_spare, offer, weights_of
from pitchlab.sim.coach.movement.flood import follow_flood, free_reach, steps_to
from pitchlab.sim.coach.movement.routes import find_routes, follow_route, odds_to, odds_within
from pitchlab.sim.coach.odds import rush_chance
from pitchlab.sim.coach.tempers import acting_worth
from pitchlab.sim.coach.worth import planned_odds
from pitchlab.sim.jit.decorators import jitable

NEAR_ENOUGH = 2  # To the ball, for a blitzer not to have strayed from the play.
DOUBT_OF_HELP = 0.9  # Dice that wait for an assist count for a little less than dice in hand.


@jitable
def may_blitz(match: Match, player: Player) -> bool:
    """The carrier blitzes only to get free."""
    if is_carrier(match, player):
        willing = is_available(match, player) and is_marked(match, player)
    else:
        willing = is_spare(match, player)
    return willing and may_declare(match, player, Action.BLITZ)


@jitable
def _most_of_hit(match: Match, blitzer: Player, victim: Player, dice: int) -> float:
    """A cheap upper limit on the worth of an ordinary hit. It leaves out the risk."""
    down = knock_down_chance(blitzer, victim, dice) * (1.0 + backfire_chance(blitzer, dice))
    gain = match.notes.blitz_gain + weights_of(match).hits_hard * hitting_force(blitzer)
    return down * gain + (1.0 - down) * push_worth(match, victim)


@jitable
def _is_ordinary(match: Match, blitzer: Player, square: int, victim: Player) -> bool:
    if (
        has(blitzer, Skill.FRENZY)
        or weapon_of(match, blitzer) != Skill.NONE
        or is_carrier(match, victim)
    ):
        return False
    return not goes_into_crowd(match, square, victim.square)


@jitable
def offer_hit(
    match: Match, blitzer: Player, square: int, victim: Player, odds: float, hopeful: bool
) -> None:
    """Offer a hit from a square that he reaches with these odds."""
    gain, loss = match.notes.blitz_gain, match.notes.blitz_loss
    attack, defence = expected_strengths(match, blitzer, square, victim, True)
    if hopeful and attack <= defence:
        wanted = min(defence + 1 - attack, MAX_GANG - match.notes.assists_fetched)
        assists = assists_in_prospect(match, blitzer, square, victim, wanted)
        attack += assists
        gain *= DOUBT_OF_HELP * gang_share(match, assists) if assists > 0 else 1.0
    dice = block_dice(attack, defence)
    most = odds * _most_of_hit(match, blitzer, victim, dice)
    if most + STEP_COST < match.notes.choice.worth and _is_ordinary(match, blitzer, square, victim):
        return
    worth = odds * block_worth(match, blitzer, square, victim, dice, gain, loss) - (1 - odds) * loss
    worth = acting_worth(match, blitzer, Action.BLITZ, square, worth)
    weights = weights_of(match)
    worth -= weights.push * max(0, zones_on(match, blitzer, square) - 1)
    astray = max(0, distance(square, match.notes.anchor) - NEAR_ENOUGH)
    spare = max(0, moves_left(blitzer) - distance(blitzer.square, square) - 1)
    worth -= weights.blitz_post * max(0, astray - spare)
    if offer(match, match.notes.choice, worth, blitzer, square):
        match.notes.choice.target, match.notes.choice.odds = victim.number, odds


@jitable
def offer_walks_at(match: Match, blitzer: Player, victim: Player, hopeful: bool) -> bool:
    """Offer a hit from each square of the latest flood fill. False if none is next to him."""
    flood, moves = match.notes.flood, moves_left(blitzer)
    patch = patch_around(flood.layers[flood.steps], victim.square)
    found = patch != 0
    while patch:
        square, odds = first_in_patch(patch, victim.square), 1.0
        patch &= patch - 1
        if flood.steps >= moves and steps_to(match, square) >= moves:  # The block takes a rush.
            odds = planned_odds(match, blitzer.side, rush_chance(match, blitzer, 1))
        offer_hit(match, blitzer, square, victim, odds, hopeful)
    return found


@jitable
def may_hope_for_help(match: Match) -> bool:
    may_fetch = match.notes.assists_fetched < MAX_GANG
    return may_fetch and can_spare_helper(match, match.moving)


@jitable
def lacks_dice(match: Match, choice: Choice) -> bool:
    blitzer, victim = match.players[choice.player], match.players[choice.target]
    return expected_dice(match, blitzer, choice.square, victim, True) < TWO_DICE


@jitable
def fetch_help(match: Match, choice: Choice) -> bool:
    match.notes.assists_fetched += 1
    blitzer, victim = match.players[choice.player], match.players[choice.target]
    return plan_assist(match, blitzer, choice.square, victim)


@jitable
def _follow_run(match: Match, blitzer: Player, square: int) -> None:
    spare = moves_left(blitzer) - 1  # The block costs a square.
    if spare >= 0 and contains(free_reach(match, blitzer, spare), square):
        follow_flood(match, blitzer, square)
        return
    routes = find_routes(match, blitzer, 1)
    walk, rush = min(spare, routes.steps), rush_chance(match, blitzer, 1)
    walks = odds_within(routes, walk, square) >= rush * odds_to(routes, square)
    follow_route(match, blitzer, square, walk if walks else routes.steps)


@jitable
def declare_blitz(match: Match, choice: Choice) -> None:
    blitzer = match.players[choice.player]
    declare(match, blitzer, Action.BLITZ, Action.BLOCK, choice.target)
    match.plan.goes_on, match.plan.worth = True, choice.worth
    _follow_run(match, blitzer, choice.square)
