"""What a player's negative traits may cost, each time that he is asked to act."""

from pitchlab.sim.board.allowances import moves_left
from pitchlab.sim.board.edition import since_bb2020
from pitchlab.sim.board.effects.selection import only
from pitchlab.sim.board.game import NOBODY, Action, Skill
from pitchlab.sim.board.pitch.geometry import NOWHERE, distance
from pitchlab.sim.board.queries import has, is_carrier, is_marked, is_playing, squad
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.rolls.markers import mates_beside, thralls_beside
from pitchlab.sim.coach.choices import weights_of
from pitchlab.sim.coach.odds import acting_chance, dodge_chance
from pitchlab.sim.coach.worth import (
    absence_worth,
    ball_at_stake,
    fall_worth,
    injury_worth,
    turn_at_stake,
)
from pitchlab.sim.jit.bits import lowest_bit
from pitchlab.sim.jit.decorators import jitable


@jitable
def thrall_in_reach(match: Match, vampire: Player) -> int:
    for mate in squad(match, vampire.side):
        is_near = (
            is_playing(mate) and distance(mate.square, vampire.square) <= moves_left(vampire) + 1
        )
        is_prey = mate.sheet.is_thrall and not has(mate, Skill.BLOOD_LUST)
        if is_near and is_prey and not is_carrier(match, mate):
            return mate.number
    return NOBODY


@jitable
def _starving_cost(match: Match, vampire: Player) -> float:
    """It is a turnover. He also leaves the pitch, or since BB2020 only loses his tackle zone."""
    cost = turn_at_stake(match)
    cost += ball_at_stake(match, vampire) if is_carrier(match, vampire) else 0.0
    if since_bb2020(match, Skill.BLOOD_LUST):
        return cost + weights_of(match).tempo
    return cost + absence_worth(match, vampire)


@jitable
def _spill_cost(match: Match, mate: Player) -> float:
    """What more it costs to hurt a team-mate who has the ball."""
    return ball_at_stake(match, mate) + turn_at_stake(match) if is_carrier(match, mate) else 0.0


@jitable
def _likely_victim(match: Match, mates: int) -> Player:
    """One of a mask of team-mates, and the carrier only if there is no other."""
    others = mates & ~only(match.ball.carrier)
    return match.players[lowest_bit(others if others != 0 else mates)]


@jitable
def _bite_cost(match: Match, thrall: Player) -> float:
    return weights_of(match).bite * injury_worth(match, thrall, 0) + _spill_cost(match, thrall)


@jitable
def would_bite(match: Match, vampire: Player, thrall: int) -> bool:
    """Whether biting this thrall, if it is not NOBODY, costs less than going hungry."""
    if thrall == NOBODY:
        return False
    return _bite_cost(match, match.players[thrall]) <= _starving_cost(match, vampire)


@jitable
def risks_turnover(match: Match, player: Player) -> bool:
    """Whether Blood Lust would end the turn, if it struck him where he is."""
    if not has(player, Skill.BLOOD_LUST):
        return False
    thralls = thralls_beside(match, player, player.square)
    if thralls == 0 or not since_bb2020(match, Skill.BLOOD_LUST):
        return thralls == 0
    return not would_bite(match, player, _likely_victim(match, thralls).number)


@jitable
def hunger_cost(match: Match, vampire: Player, square: int, worth: float) -> float:
    """What Blood Lust costs if it strikes, in an action of this worth that ends on this square."""
    thralls, starves = thralls_beside(match, vampire, square), _starving_cost(match, vampire)
    if thralls != 0:
        bite = _bite_cost(match, _likely_victim(match, thralls))
        return min(starves, bite) if since_bb2020(match, Skill.BLOOD_LUST) else bite
    thrall = thrall_in_reach(match, vampire)
    if thrall == NOBODY:
        return starves
    cost = worth + _bite_cost(match, match.players[thrall])
    if is_marked(match, vampire):
        cost += (1.0 - dodge_chance(match, vampire, vampire.square, NOWHERE)) * starves
    return min(starves, cost)


@jitable
def acting_worth(match: Match, player: Player, action: int, square: int, worth: float) -> float:
    """What is left of the worth of an action that ends on this square, once he rolls for it."""
    fails = 1.0 - acting_chance(match, player, action)
    if fails == 0.0 or worth <= 0.0:
        return worth
    if has(player, Skill.BLOOD_LUST):
        return worth - fails * hunger_cost(match, player, square, worth)
    mates = mates_beside(match, player) if has(player, Skill.ANIMAL_SAVAGERY) else 0
    if mates != 0:
        mate = _likely_victim(match, mates)
        mauling = weights_of(match).bite * fall_worth(match, mate) + _spill_cost(match, mate)
        return worth - fails * mauling
    # One who stays out of a fight to keep his tackle zone would only be blocked himself.
    lapse = weights_of(match).tempo if action == Action.MOVE else 0.0
    return worth - fails * (worth + lapse)
