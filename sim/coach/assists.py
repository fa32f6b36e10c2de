"""Bringing a team-mate up to assist a block."""

from sim.board.area import first_in_patch, patch_around
from sim.board.geometry import COMPASS, NOWHERE, distance, on_pitch
from sim.board.match import Match, Player
from sim.board.queries import has, holds_ball, is_empty, is_marked, moves_left, squad, zones_on
from sim.board.words import NOBODY, Action, Skill
from sim.coach.choices import (
    WORTHLESS,
    declare,
    is_spare,
    offer,
    spare_players,
    start_choice,
    weights_of,
)
from sim.coach.flood import follow_flood, free_reach
from sim.coach.odds import obedience
from sim.coach.posts import post_worth
from sim.machine.bits import lowest_bit
from sim.machine.jit import jitable

RELIABLE = 0.8


@jitable
def is_free_to_help(match: Match, player: Player) -> bool:
    free = is_spare(match, player) and not is_marked(match, player)
    return free and obedience(match, player, Action.MOVE) >= RELIABLE


@jitable
def can_spare_helper(match: Match, side: int) -> bool:
    """A team with the ball keeps some free players to guard it."""
    kept = weights_of(match).kept_for_cage if holds_ball(match, side) else 0.0
    free, spare = 0, spare_players(match)
    while spare and free <= kept:
        free += int(is_free_to_help(match, match.players[lowest_bit(spare)]))
        spare &= spare - 1
    return free > kept


@jitable
def _is_assist_square(match: Match, helper: Player, square: int) -> bool:
    if not on_pitch(square) or not is_empty(match, square):
        return False
    return zones_on(match, helper, square) == 1 or has(helper, Skill.GUARD)


@jitable
def has_assist_square(match: Match, attacker: Player, origin: int, defender: Player) -> bool:
    """A quick look: is there room beside the defender for an unmarked helper?"""
    for direction in COMPASS:
        square = defender.square + direction
        if square != origin and _is_assist_square(match, attacker, square):
            return True
    return False


@jitable
def _offer_helper(match: Match, helper: Player, origin: int, defender: Player) -> None:
    """The best helper is the one who gives up least by going."""
    patch = patch_around(free_reach(match, helper, moves_left(helper)), defender.square)
    now = post_worth(match, helper, helper.square, NOBODY) if patch else 0.0
    while patch:
        square = first_in_patch(patch, defender.square)
        patch &= patch - 1
        if square != origin and _is_assist_square(match, helper, square):
            gain = post_worth(match, helper, square, defender.number) - now
            offer(match, match.notes.helper, gain, helper, square)


@jitable
def plan_assist(match: Match, attacker: Player, origin: int, defender: Player) -> bool:
    """Move someone to assist a block that will be thrown from `origin`."""
    choice = start_choice(match.notes.helper, WORTHLESS)
    for helper in squad(match, attacker.side):
        if helper.number == attacker.number or not is_free_to_help(match, helper):
            continue
        if distance(helper.square, defender.square) <= moves_left(helper) + 1:
            _offer_helper(match, helper, origin, defender)
    if choice.square == NOWHERE:
        return False
    helper = match.players[choice.player]
    declare(match, helper, Action.MOVE, Action.MOVE, NOBODY)
    free_reach(match, helper, moves_left(helper))
    follow_flood(match, helper, choice.square)
    return True
