"""Throwing a team-mate who has the ball, or is about to be given it: who does it, and how far."""

import numpy as np

from pitchlab.sim.board.allowances import may_declare, moves_left
from pitchlab.sim.board.edition import plays
from pitchlab.sim.board.game import Action, Range, Skill, Switch, Throw
from pitchlab.sim.board.pitch.geometry import NOWHERE, distance, shifted, squares_to_go
from pitchlab.sim.board.pitch.neighbours import first_in_patch, patch_around
from pitchlab.sim.board.queries import facing_of, has, is_carrier, is_fielded, is_standing
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.notes import Choice
from pitchlab.sim.board.rolls.ball import can_throw_mate, pass_range, team_mate_targets
from pitchlab.sim.board.rolls.movement import landing_target
from pitchlab.sim.board.rolls.targets import EASIEST
from pitchlab.sim.coach.ball.safety import receiving_worth
from pitchlab.sim.coach.choices import is_available, offer, start_choice
from pitchlab.sim.coach.movement.flood import free_reach
from pitchlab.sim.coach.odds import acting_chance, chance, rush_chance
from pitchlab.sim.coach.worth import fall_worth, loose_ball_worth, planned_odds, touchdown_worth
from pitchlab.sim.jit.bits import lowest_bit
from pitchlab.sim.jit.decorators import jitable

THROW_LENGTHS = (3, 6)  # The longest quick and short throws.
CLEAR_LANDING = 0.75  # The chance that he comes down on an empty square with a clear run.
MAX_DRIFT = 3
# The chance that three scatters take him each number of columns, from 3 back to 3 on.
_DRIFTS = np.array([27, 54, 117, 116, 117, 54, 27]) / 512


@jitable
def _running_in_chance(match: Match, mate: Player, square: int) -> float:
    """The chance that he gets to the end zone in this turn, if he is aimed here and lands well."""
    odds, stride = 0.0, mate.moves + mate.rushes if is_available(match, mate) else 0
    for drift in range(-MAX_DRIFT, MAX_DRIFT + 1):
        to_go = squares_to_go(facing_of(match, mate), square) - drift
        if 0 <= to_go <= stride:
            odds += float(_DRIFTS[drift + MAX_DRIFT]) * rush_chance(match, mate, to_go - mate.moves)
    return odds


@jitable
def _offer_throws(match: Match, thrower: Player, origin: int, mate: Player) -> None:
    choice = match.notes.helper
    failure = loose_ball_worth(match, mate.side, mate.square) - fall_worth(match, mate)
    for length in THROW_LENGTHS:
        square = shifted(origin, length * facing_of(match, thrower), 0)
        band = pass_range(match, thrower, origin, square)
        if square == NOWHERE or band > Range.SHORT_PASS:
            continue
        thrown, _ = team_mate_targets(match, thrower, origin, band)
        odds = acting_chance(match, thrower, Action.PASS) * chance(thrown)
        odds *= chance(EASIEST) if has(thrower, Skill.ALWAYS_HUNGRY) else 1.0
        odds *= chance(landing_target(match, mate, square, Throw.INACCURATE))
        odds = CLEAR_LANDING * planned_odds(match, mate.side, odds)
        scores = _running_in_chance(match, mate, square)
        landed = receiving_worth(match, mate, square)
        landed += scores * max(0.0, touchdown_worth(match, mate.side) - landed)
        if offer(match, choice, failure + odds * (landed - failure), thrower, origin):
            choice.target = square


@jitable
def throwing_action(match: Match, player: Player) -> int:
    if not has(player, Skill.THROW_TEAM_MATE):
        return Action.KICK_TEAM_MATE
    return Action.THROW_TEAM_MATE if plays(match, Switch.THROWING_ACTION) else Action.PASS


@jitable
def has_thrower(match: Match, side: int) -> bool:
    kicks = is_fielded(match, side, Skill.KICK_TEAM_MATE)
    return kicks or is_fielded(match, side, Skill.THROW_TEAM_MATE)


@jitable
def could_be_thrown(match: Match, mate: Player) -> bool:
    """A quick look: whether he is small enough, and his team has anybody to do it."""
    return has(mate, Skill.RIGHT_STUFF) and is_standing(mate) and has_thrower(match, mate.side)


@jitable
def choose_throw(match: Match, mate: Player, to_beat: float) -> Choice:
    """His thrower, the square to throw from, and as the target the square to aim at.

    Call `look_out` first. Overwrites the flood fill.
    """
    choice = start_choice(match.notes.helper, to_beat)
    throwers = match.notes.available if could_be_thrown(match, mate) else 0
    while throwers:
        thrower = match.players[lowest_bit(throwers)]
        throwers &= throwers - 1
        action = throwing_action(match, thrower)
        is_near = distance(thrower.square, mate.square) <= moves_left(thrower) + 1
        is_able = is_near and can_throw_mate(match, thrower, mate, action)
        if not is_able or is_carrier(match, thrower) or not may_declare(match, thrower, action):
            continue
        patch = patch_around(free_reach(match, thrower, moves_left(thrower)), mate.square)
        while patch:
            _offer_throws(match, thrower, first_in_patch(patch, mate.square), mate)
            patch &= patch - 1
    return choice
