"""The turn's blitz when their carrier cannot be hit: on whoever is most in the way."""

from pitchlab.sim.board.allowances import moves_left, rushes_left
from pitchlab.sim.board.effects.selection import only
from pitchlab.sim.board.game import NOBODY, Action, Skill
from pitchlab.sim.board.pitch.geometry import distance
from pitchlab.sim.board.queries import (
    can_be_blocked,
    has,
    is_carrier,
    is_marked,
    is_standing,
    other,
    squad,
)
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.notes import Choice
from pitchlab.sim.coach.blocking.block_odds import backfire_worth, victim_worth
from pitchlab.sim.coach.blocking.hits import (
    declare_blitz,
    fetch_help,
    lacks_dice,
    may_blitz,
    may_hope_for_help,
    offer_walks_at,
)
from pitchlab.sim.coach.choices import most_promising, start_choice, weights_of
from pitchlab.sim.coach.movement.flood import free_reach
from pitchlab.sim.jit.bits import has_bit, lowest_bit
from pitchlab.sim.jit.decorators import jitable

TARGETS_WEIGHED = 3


@jitable
def _easy_blitzers(match: Match) -> int:
    """A mask of the players who could blitz, except those who could just as well block."""
    blitzers = 0
    for blitzer in squad(match, match.moving):
        could_block = is_standing(blitzer) and is_marked(match, blitzer)
        gains_by_it = has(blitzer, Skill.HORNS) or is_carrier(match, blitzer)
        if (gains_by_it or not could_block) and may_blitz(match, blitzer):
            blitzers |= only(blitzer.number) if moves_left(blitzer) > 0 else 0
    return blitzers


@jitable
def _rushes(match: Match, blitzer: Player) -> int:
    """How many rushes he would make for an easy hit: 0 or 1."""
    return int(weights_of(match).rushed_blitz > 0.0 and rushes_left(blitzer) > 0)


@jitable
def _is_within_reach(match: Match, victim: Player, blitzers: int) -> bool:
    while blitzers:
        blitzer = match.players[lowest_bit(blitzers)]
        blitzers &= blitzers - 1
        reach = 1 if is_marked(match, blitzer) else moves_left(blitzer) + _rushes(match, blitzer)
        if distance(blitzer.square, victim.square) <= reach:
            return True
    return False


@jitable
def _best_victims(match: Match, blitzers: int) -> int:
    """A mask of the few opponents whose fall would be worth most."""
    victims = 0
    for rival in squad(match, other(match.moving)):
        if can_be_blocked(rival) and _is_within_reach(match, rival, blitzers):
            victims |= only(rival.number)
            match.notes.promises[rival.number] = victim_worth(match, rival)
    return most_promising(match, victims, TARGETS_WEIGHED)


@jitable
def _offer_easy_hits(match: Match, blitzer: Player, victims: int, hopeful: bool) -> None:
    """Offer the hits that need no dice on the way, except a rush to pay for the block."""
    free_reach(match, blitzer, moves_left(blitzer) - 1 + _rushes(match, blitzer))
    match.notes.blitz_loss = backfire_worth(match, blitzer)
    while victims:
        victim = match.players[lowest_bit(victims)]
        victims &= victims - 1
        match.notes.blitz_gain = match.notes.promises[victim.number]
        offer_walks_at(match, blitzer, victim, hopeful)


@jitable
def _best_easy_hit(match: Match, blitzers: int, victims: int, hopeful: bool) -> Choice:
    choice = start_choice(match.notes.choice, 0.0)
    while blitzers:
        _offer_easy_hits(match, match.players[lowest_bit(blitzers)], victims, hopeful)
        blitzers &= blitzers - 1
    return choice


@jitable
def plan_blitz(match: Match) -> bool:
    if has_bit(match.teams[match.moving].declared, Action.BLITZ) or match.notes.long_shot != 0:
        return False
    blitzers = _easy_blitzers(match)
    victims, hopeful = _best_victims(match, blitzers), may_hope_for_help(match)
    choice = _best_easy_hit(match, blitzers, victims, hopeful)
    if hopeful and choice.player != NOBODY and lacks_dice(match, choice):
        if fetch_help(match, choice):
            return True
        choice = _best_easy_hit(match, blitzers, victims, False)
    if choice.player == NOBODY:
        return False
    declare_blitz(match, choice)
    return True
