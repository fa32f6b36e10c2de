"""Bringing a team-mate up to assist a block."""

from pitchlab.sim.board.allowances import moves_left
from pitchlab.sim.board.effects.selection import only
from pitchlab.sim.board.game import NOBODY, Action, Skill
from pitchlab.sim.board.pitch.geometry import NOWHERE, as_seen, distance
from pitchlab.sim.board.pitch.neighbours import (
    first_in_patch,
    patch_around,
    patch_on_pitch,
    patch_where,
    patch_within,
)
from pitchlab.sim.board.queries import (
    facing_of,
    has,
    has_zone,
    holds_ball,
    is_empty,
    is_marked,
    squad,
    zones_on,
)
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.coach.choices import (
    WORTHLESS,
    is_spare,
    offer,
    spare_players,
    start_choice,
    weights_of,
)
from pitchlab.sim.coach.movement.flood import free_reach, plan_walk
from pitchlab.sim.coach.odds import RELIABLE, acting_chance
from pitchlab.sim.coach.positioning.posts import post_worth
from pitchlab.sim.jit.bits import count_bits, lowest_bit
from pitchlab.sim.jit.decorators import jitable


@jitable
def _is_free_to_help(match: Match, player: Player) -> bool:
    free = is_spare(match, player) and not is_marked(match, player)
    return free and acting_chance(match, player, Action.MOVE) >= RELIABLE


@jitable
def _kept_for_cage(match: Match, side: int) -> float:
    return weights_of(match).kept_for_cage if holds_ball(match, side) else 0.0


@jitable
def can_spare_helper(match: Match, side: int) -> bool:
    """A team with the ball keeps some free players to guard it."""
    free, kept, spare = 0, _kept_for_cage(match, side), spare_players(match)
    while spare and free <= kept:
        free += int(_is_free_to_help(match, match.players[lowest_bit(spare)]))
        spare &= spare - 1
    return free > kept


@jitable
def _hinderer(match: Match, attacker: Player, origin: int, defender: Player) -> int:
    """The square of an opponent who assists the defender, and would not if marked. Or NOWHERE."""
    if weights_of(match).cancels_assists == 0.0:
        return NOWHERE
    best, least_ground = NOWHERE, 0
    patch = patch_around(match.teams[defender.side].markers, origin)
    while patch:
        square = first_in_patch(patch, origin)
        patch &= patch - 1
        own_zone = int(has_zone(attacker) & (distance(attacker.square, square) == 1))
        is_free = match.teams[attacker.side].zones[square] == own_zone and square != defender.square
        ground = as_seen(facing_of(match, attacker), square)
        if is_free and (best == NOWHERE or ground < least_ground):
            best, least_ground = square, ground
    guards = best != NOWHERE and has(match.players[match.occupant[best]], Skill.GUARD)
    return NOWHERE if guards else best


@jitable
def _helpers_near(match: Match, attacker: Player, defender: Player) -> int:
    """How many could be spared to come up to the defender."""
    free, near, spare = 0, 0, spare_players(match) & ~only(attacker.number)
    while spare:
        helper = match.players[lowest_bit(spare)]
        spare &= spare - 1
        if not is_marked(match, helper):
            free += 1
            near += int(distance(helper.square, defender.square) <= moves_left(helper))
    return min(near, int(free - _kept_for_cage(match, attacker.side)))


@jitable
def assists_in_prospect(
    match: Match, attacker: Player, origin: int, defender: Player, wanted: int
) -> int:
    """A quick look at how many of the wanted assists could come.

    Each needs room beside the defender, or an assist of his to cancel.
    """
    at = defender.square
    room = patch_on_pitch(at) & ~patch_around(match.occupied, at)
    room &= ~patch_within(at, 0, origin)
    places = count_bits(room & patch_where(match.teams[defender.side].zones, at, 1))
    if places < wanted:
        places += int(_hinderer(match, attacker, origin, defender) != NOWHERE)
    if min(places, wanted) <= 1 or weights_of(match).gang_help == 0.0:
        return min(places, 1)
    return max(1, min(places, wanted, _helpers_near(match, attacker, defender)))


@jitable
def gang_share(match: Match, assists: int) -> float:
    """The share of a block's gain that counts, when it waits for so many assists."""
    share = 1.0
    for _ in range(assists - 1):
        share *= weights_of(match).gang_help
    return share


@jitable
def _offer_helper(match: Match, helper: Player, origin: int, defender: Player, beside: int) -> None:
    """Offer the helper each square next to `beside`. The best is where he gives up least."""
    if beside == NOWHERE or distance(helper.square, beside) > moves_left(helper) + 1:
        return
    patch = patch_around(free_reach(match, helper, moves_left(helper)), beside)
    now = post_worth(match, helper, helper.square, NOBODY) if patch else 0.0
    while patch:
        square = first_in_patch(patch, beside)
        patch &= patch - 1
        is_free = zones_on(match, helper, square) == 1 or has(helper, Skill.GUARD)
        helps = beside != defender.square or (is_free and is_empty(match, square))
        if square != origin and helps:
            gain = post_worth(match, helper, square, defender.number) - now
            offer(match, match.notes.helper, gain, helper, square)


@jitable
def plan_assist(match: Match, attacker: Player, origin: int, defender: Player) -> bool:
    """Move someone to assist a block that will be thrown from `origin`."""
    choice = start_choice(match.notes.helper, WORTHLESS)
    hinderer = _hinderer(match, attacker, origin, defender)
    for helper in squad(match, attacker.side):
        if helper.number != attacker.number and _is_free_to_help(match, helper):
            _offer_helper(match, helper, origin, defender, defender.square)
            _offer_helper(match, helper, origin, defender, hinderer)
    weights = weights_of(match)
    return weights.keeps_post * -choice.worth <= weights.tempo and plan_walk(match, choice)
