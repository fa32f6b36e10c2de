"""The choices that a spell leaves to its coach once it has worked."""

from pitchlab.sim.board.effects.selection import owner_of
from pitchlab.sim.board.game import NOBODY, Face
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
from pitchlab.sim.board.record.packed import NO_EFFECT, Effect
from pitchlab.sim.board.rolls.contact import falls_to_face, pushes
from pitchlab.sim.coach.choices import WORTHLESS, offer, start_choice
from pitchlab.sim.coach.magic.spell_worth import effects_worth
from pitchlab.sim.jit.bits import has_bit, lowest_bit
from pitchlab.sim.jit.decorators import jitable


@jitable
def choose_option(match: Match, choice: Effect, player: int) -> int:
    """The first effect of the option that suits the player's own coach, or else the owner."""
    casting, owner = match.casting, owner_of(choice, match.casting)
    side = owner if player == NOBODY else match.players[player].side
    best, best_worth, index = NO_EFFECT, WORTHLESS, choice.success
    while index != NO_EFFECT:
        option = match.rules.effects[index]
        worth = effects_worth(match, option.success, player, casting)
        worth = worth if side == casting.side else -worth
        if worth > best_worth:
            best, best_worth = option.success, worth
        index = option.next
    return best


@jitable
def takes_option(match: Match, option: Effect, player: int, side: int) -> bool:
    """A coach takes an option at the first chance that does not seem to harm his team."""
    worth = effects_worth(match, option.success, player, match.casting)
    return (worth if side == match.casting.side else -worth) >= 0.0


@jitable
def choose_spell_to_learn(match: Match, spells: int) -> int:
    best = lowest_bit(spells)
    while spells:
        if match.rules.spells[lowest_bit(spells)].promise > match.rules.spells[best].promise:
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
