"""The choices that a spell leaves to its coach once it has worked."""

from pitchlab.sim.board.game import Face
from pitchlab.sim.board.pitch.geometry import (
    CENTRE_ROW,
    LENGTH,
    NOWHERE,
    STRIDE,
    distance,
    row_of,
    shifted,
    sign,
)
from pitchlab.sim.board.queries import facing_of, is_vacant, zones_on
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.notes import Casting
from pitchlab.sim.board.rolls.contact import falls_to_face, pushes
from pitchlab.sim.coach.choices import WORTHLESS, offer, start_choice
from pitchlab.sim.jit.bits import has_bit, lowest_bit
from pitchlab.sim.jit.decorators import jitable


@jitable
def choose_spell_to_learn(match: Match, spells: int) -> int:
    """The easiest to cast."""
    best = lowest_bit(spells)
    while spells:
        if match.rules.spells[lowest_bit(spells)].needs < match.rules.spells[best].needs:
            best = lowest_bit(spells)
        spells &= spells - 1
    return best


@jitable
def choose_summoning_square(match: Match, casting: Casting) -> int:
    """Pick an empty square near the caster, preferably unmarked and towards the ball."""
    caster, choice = match.players[casting.caster], start_choice(match.notes.helper, WORTHLESS)
    reach = 0
    while choice.square == NOWHERE and reach < LENGTH:
        reach += 1
        for columns in range(-reach, reach + 1):
            for rows in range(-reach, reach + 1):
                square = shifted(casting.origin, columns, rows)
                if is_vacant(match, square):
                    cost = LENGTH * zones_on(match, caster, square)
                    cost += distance(square, match.ball.square)
                    offer(match, choice, -float(cost), caster, square)
    return choice.square


@jitable
def choose_blow(victim: Player, faces: int, striker_picks: bool) -> int:
    """Pick one of a mask of block dice faces, for a block that has no attacker."""
    best, best_worth = 0, WORTHLESS
    for face in range(Face.DEFENDER_DOWN, 0, -1):
        worth = 2.0 * falls_to_face(victim, face) + pushes(face)
        if has_bit(faces, face) and (worth if striker_picks else -worth) > best_worth:
            best, best_worth = face, worth if striker_picks else -worth
    return best


@jitable
def choose_blow_origin(match: Match, victim: Player) -> int:
    """The square beside him from which it drives him towards the nearer sideline."""
    outwards = sign(row_of(victim.square) - CENTRE_ROW) or facing_of(match, victim)
    return victim.square - outwards * STRIDE
