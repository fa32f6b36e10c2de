"""Casting at the first chance, on any legal target: the yardstick that the coach must beat."""

from pitchlab.sim.board.effects.selection import everyone_on_pitch, legal_targets, named, only
from pitchlab.sim.board.game import NOBODY, Range
from pitchlab.sim.board.pitch.geometry import NOWHERE, distance
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.notes import Casting
from pitchlab.sim.board.record.packed import MAX_SPELLS, Spell
from pitchlab.sim.board.rolls.ball import pass_range
from pitchlab.sim.board.vocabulary import Aiming, Who
from pitchlab.sim.coach.magic.casting import declare_cast
from pitchlab.sim.coach.movement.tunnels import choose_near_end
from pitchlab.sim.jit.bits import count_bits, lowest_bit, mix
from pitchlab.sim.jit.decorators import jitable

USUAL_SWING = 0.1


@jitable
def _any_of(match: Match, mask: int, salt: int) -> int:
    """One of its bits, by a hash of the match and the turn. No die is used up."""
    for _ in range(mix(mix(match.key >> 1, match.clock), salt) % count_bits(mask)):
        mask &= mask - 1
    return lowest_bit(mask)


@jitable
def _is_in_range(match: Match, spell: Spell, caster: Player, square: int) -> bool:
    if spell.aiming == Aiming.THROW:
        return pass_range(match, caster, caster.square, square) != Range.TOO_FAR
    return distance(caster.square, square) <= spell.target.within


@jitable
def _targets(match: Match, spell: Spell, caster: Player, casting: Casting) -> int:
    """A mask. A spell for a square is aimed at some other player's."""
    players = everyone_on_pitch(match) & ~only(caster.number)
    unseen = players = (
        legal_targets(match, spell, casting) if spell.aiming == Aiming.PLAYER else players
    )
    while unseen:
        if not _is_in_range(match, spell, caster, match.players[lowest_bit(unseen)].square):
            players &= ~only(lowest_bit(unseen))
        unseen &= unseen - 1
    return players


@jitable
def _aims(match: Match, spell: Spell, casting: Casting) -> int:
    """A mask of the ways of laying its template that cover somebody."""
    aims = 0
    for aim in range(spell.aims):
        casting.aim = aim
        aims |= int(named(match, Who.TEMPLATE, casting.side, casting.caster, casting) != 0) << aim
    return aims


@jitable
def _aim(match: Match, caster: Player, casting: Casting) -> bool:
    spell = match.rules.spells[casting.spell]
    casting.target, casting.square = NOBODY, caster.square
    if spell.aiming == Aiming.NOTHING:
        return True
    is_laid = spell.aiming == Aiming.TEMPLATE
    options = _aims(match, spell, casting) if is_laid else _targets(match, spell, caster, casting)
    if options == 0:
        return False
    chosen = _any_of(match, options, casting.spell)
    if is_laid:
        casting.aim = chosen
        return True
    casting.target = chosen if spell.aiming == Aiming.PLAYER else NOBODY
    casting.square = match.players[chosen].square
    if spell.needs_empty_square:
        casting.square = choose_near_end(match, match.players[chosen])
        return casting.square != NOWHERE and _is_in_range(match, spell, caster, casting.square)
    return True


@jitable
def plan_hasty_cast(match: Match) -> bool:
    team, casting = match.teams[match.moving], match.notes.spell_notes.best
    caster, spells = match.players[team.caster], team.spells
    casting.side, casting.caster, casting.origin = caster.side, caster.number, caster.square
    casting.swing, casting.between_turns = USUAL_SWING, False
    while spells:
        casting.spell = _any_of(match, spells, MAX_SPELLS)
        spells &= ~(1 << casting.spell)
        if _aim(match, caster, casting):
            declare_cast(match, caster, casting)
            return True
    return False
