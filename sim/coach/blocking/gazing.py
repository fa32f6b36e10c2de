"""Whom to gaze at."""

from pitchlab.sim.board.allowances import moves_left
from pitchlab.sim.board.effects.selection import is_among
from pitchlab.sim.board.game import NOBODY, Action, Skill
from pitchlab.sim.board.pitch.geometry import distance
from pitchlab.sim.board.pitch.neighbours import first_in_patch, patch_around
from pitchlab.sim.board.queries import has, has_zone, holds_ball, is_fielded, other, squad
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.rolls.targets import gaze_target
from pitchlab.sim.coach.blocking.block_odds import nuisance_worth
from pitchlab.sim.coach.choices import WORTHLESS, declare, is_spare, offer, start_choice, weights_of
from pitchlab.sim.coach.movement.flood import free_reach, walk_to
from pitchlab.sim.coach.odds import chance
from pitchlab.sim.coach.tempers import acting_worth
from pitchlab.sim.jit.bits import has_bit
from pitchlab.sim.jit.decorators import jitable


@jitable
def _gaze_worth(match: Match, rival: Player) -> float:
    """What it is worth to take his tackle zone away for the rest of this turn."""
    weights, notes = weights_of(match), match.notes
    worth = nuisance_worth(match, rival)
    if is_among(notes.obstacles, rival):
        worth += weights.opens_route if notes.scores_now else weights.opens_way
    may_sack = not has_bit(match.teams[match.moving].declared, Action.BLITZ)
    is_guard = holds_ball(match, rival.side) and distance(rival.square, match.ball.square) <= 1
    return worth + weights.opens_cage if may_sack and is_guard else worth


@jitable
def _offer_gazes(match: Match, player: Player) -> None:
    reach, choice = free_reach(match, player, moves_left(player)), match.notes.choice
    for rival in squad(match, other(player.side)):
        patch = patch_around(reach, rival.square) if has_zone(rival) else 0
        gain = _gaze_worth(match, rival) if patch else 0.0
        while patch and gain > choice.worth:
            square = first_in_patch(patch, rival.square)
            patch &= patch - 1
            worth = gain * chance(gaze_target(match, player, square))
            worth = acting_worth(match, player, Action.MOVE, square, worth)
            if offer(match, choice, worth, player, square):
                choice.target = rival.number


@jitable
def plan_gaze(match: Match) -> bool:
    if not is_fielded(match, match.moving, Skill.HYPNOTIC_GAZE):
        return False
    choice = start_choice(match.notes.choice, weights_of(match).gaze)
    for player in squad(match, match.moving):
        if has(player, Skill.HYPNOTIC_GAZE) and is_spare(match, player):
            _offer_gazes(match, player)
    if choice.player == NOBODY:
        return False
    player = match.players[choice.player]
    declare(match, player, Action.MOVE, Action.GAZE, choice.target)
    walk_to(match, player, choice.square)
    return True


@jitable
def add_gaze(match: Match, player: Player, square: int) -> None:
    """End a planned move with a gaze at an opponent, unless Foul Appearance could spoil it."""
    choice = start_choice(match.notes.helper, WORTHLESS)
    patch = patch_around(match.teams[other(player.side)].markers, square)
    while patch:
        rival = match.players[match.occupant[first_in_patch(patch, square)]]
        patch &= patch - 1
        if not has(rival, Skill.FOUL_APPEARANCE):
            offer(match, choice, _gaze_worth(match, rival), player, rival.square)
    if choice.player != NOBODY:
        match.plan.purpose, match.plan.target = Action.GAZE, match.occupant[choice.square]
