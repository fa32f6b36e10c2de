"""Bringing a team-mate up to assist a block."""

from sim.board.area import contains
from sim.board.geometry import COMPASS, NOWHERE, distance, on_pitch
from sim.board.match import Match, Player
from sim.board.queries import has, holds_ball, is_empty, is_marked, moves_left, squad, zones_on
from sim.board.words import NOBODY, Action, Skill
from sim.coach.choices import WORTHLESS, declare, is_spare, offer, start_choice
from sim.coach.flood import follow_flood, free_reach
from sim.coach.odds import obedience
from sim.coach.posts import post_worth
from sim.machine.jit import jitable

KEPT_FOR_CAGE = 2
RELIABLE = 0.8


@jitable
def is_free_to_help(match: Match, player: Player) -> bool:
    free = is_spare(match, player) and not is_marked(match, player)
    return free and obedience(match, player, Action.MOVE) >= RELIABLE


@jitable
def can_spare_helper(match: Match, side: int) -> bool:
    """A team with the ball keeps some free players to guard it."""
    free = 0
    for player in squad(match, side):
        if is_free_to_help(match, player):
            free += 1
    return free > (KEPT_FOR_CAGE if holds_ball(match, side) else 0)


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
    reach = free_reach(match, helper, moves_left(helper))
    now = post_worth(match, helper, helper.square, NOBODY)
    for direction in COMPASS:
        square = defender.square + direction
        if (
            square != origin
            and contains(reach, square)
            and _is_assist_square(match, helper, square)
        ):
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
