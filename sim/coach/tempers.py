"""What a player's negative traits may cost, each time that he is asked to act."""

from pitchlab.sim.board.allowances import moves_left
from pitchlab.sim.board.game import NOBODY, Action, Skill
from pitchlab.sim.board.pitch.geometry import NOWHERE, distance
from pitchlab.sim.board.queries import has, is_marked, is_playing, squad
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.rolls.markers import mates_beside, thralls_beside
from pitchlab.sim.coach.choices import weights_of
from pitchlab.sim.coach.odds import acting_chance, dodge_chance
from pitchlab.sim.coach.worth import down_worth, fall_worth, injury_worth, turn_at_stake
from pitchlab.sim.jit.bits import lowest_bit
from pitchlab.sim.jit.decorators import jitable


@jitable
def _thrall_in_reach(match: Match, vampire: Player) -> int:
    for mate in squad(match, vampire.side):
        is_near = is_playing(mate) and distance(mate.square, vampire.square) <= moves_left(vampire)
        if is_near and mate.sheet.is_thrall and mate.number != vampire.number:
            return mate.number
    return NOBODY


@jitable
def hunger_cost(match: Match, vampire: Player, square: int, worth: float) -> float:
    """What Blood Lust costs if it strikes, in an action of this worth that ends on this square."""
    thralls = thralls_beside(match, vampire, square)
    if thralls != 0:
        return injury_worth(match, match.players[lowest_bit(thralls)], 0)
    thrall = _thrall_in_reach(match, vampire)
    starves = down_worth(match, vampire) + turn_at_stake(match)
    if thrall == NOBODY:
        return worth + starves
    bite = injury_worth(match, match.players[thrall], 0)
    if not is_marked(match, vampire):
        return worth + bite
    return worth + bite + (1.0 - dodge_chance(match, vampire, vampire.square, NOWHERE)) * starves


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
        return worth - fails * fall_worth(match, match.players[lowest_bit(mates)])
    # One who stays out of a fight to keep his tackle zone would only be blocked himself.
    lapse = weights_of(match).tempo if action == Action.MOVE else 0.0
    return worth - fails * (worth + lapse)
