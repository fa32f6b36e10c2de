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
    must_dodge,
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
from pitchlab.sim.coach.choices import most_promising, players_near, start_choice, weights_of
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
def _victims(match: Match, blitzers: int) -> int:
    """A mask of the opponents in reach. `notes.promises` gets the worth of the fall of each."""
    victims = 0
    for rival in squad(match, other(match.moving)):
        if can_be_blocked(rival) and _is_within_reach(match, rival, blitzers):
            victims |= only(rival.number)
            match.notes.promises[rival.number] = victim_worth(match, rival)
    return victims


@jitable
def _offer_easy_hits(match: Match, blitzer: Player, victims: int, hopeful: bool) -> None:
    """Offer the hits that need no dice on the way, except a rush to pay for the block."""
    steps = 0 if must_dodge(match, blitzer) else moves_left(blitzer) - 1 + _rushes(match, blitzer)
    victims = players_near(match, victims, blitzer.square, steps + 1)
    if victims == 0:
        return
    free_reach(match, blitzer, steps)
    match.notes.blitz_loss = backfire_worth(match, blitzer)
    while victims:
        victim = match.players[lowest_bit(victims)]
        victims &= victims - 1
        match.notes.blitz_gain = match.notes.promises[victim.number]
        offer_walks_at(match, blitzer, victim, hopeful)


@jitable
def _best_easy_hit(match: Match, blitzers: int, victims: int, hopeful: bool) -> Choice:
    """The few whose fall is worth most are weighed first, and the rest only if those are safe."""
    choice = start_choice(match.notes.choice, 0.0)
    while victims and choice.player == NOBODY:
        best, untried = most_promising(match, victims, TARGETS_WEIGHED), blitzers
        victims &= ~best
        while untried:
            _offer_easy_hits(match, match.players[lowest_bit(untried)], best, hopeful)
            untried &= untried - 1
    return choice


@jitable
def plan_blitz(match: Match) -> bool:
    if has_bit(match.teams[match.moving].declared, Action.BLITZ) or match.notes.long_shot != 0:
        return False
    blitzers = _easy_blitzers(match)
    victims, hopeful = _victims(match, blitzers), may_hope_for_help(match)
    choice = _best_easy_hit(match, blitzers, victims, hopeful)
    if hopeful and choice.player != NOBODY and lacks_dice(match, choice):
        if fetch_help(match, choice):
            return True
        choice = _best_easy_hit(match, blitzers, victims, False)
    if choice.player == NOBODY:
        return False
    declare_blitz(match, choice)
    return True
