"""Casting a spell. No die of it is re-rolled, and a failed attempt uses up the cast."""

from sim.board.geometry import NOWHERE, distance
from sim.board.handling import pass_range, pass_targets
from sim.board.match import Match, Player
from sim.board.packed import Aiming
from sim.board.targets import casting_target
from sim.board.witness import News, tell
from sim.board.words import NOBODY, Range, Roll, Tally, Throw
from sim.coach.casting import copy_casting
from sim.machine.jit import jitable
from sim.referee.flight import fly, roll_throw, scatter
from sim.referee.rolls import cause_turnover, count, passes
from sim.referee.steps import Step, push


@jitable
def _throw_spell(match: Match, caster: Player) -> None:
    """Move the target square as a pass would go. Off the pitch, the spell is lost."""
    casting = match.casting
    band = pass_range(match, caster, caster.square, casting.square)
    if band == Range.TOO_FAR:
        casting.square = NOWHERE
        return
    result = roll_throw(match, caster, band, pass_targets(match, caster, caster.square, band))
    if result == Throw.ACCURATE:
        return
    if result <= Throw.HELD:
        last, reached = scatter(match, caster.square, 1)
        cause_turnover(match, caster.side)
    else:
        last, reached = fly(match, caster.square, casting.square, result)
    casting.square = reached if last == reached else NOWHERE
    tell(match, News.SPELL_LANDS, caster.number, casting.square)


@jitable
def cast(match: Match, caster: Player) -> None:
    team, casting = match.teams[caster.side], match.casting
    if team.casts == 0 or team.caster != caster.number:
        return
    spell = match.rules.spells[match.plan.casting.spell]
    if distance(caster.square, match.plan.casting.square) > spell.target.within:
        return
    copy_casting(match.plan.casting, casting)
    team.casts -= 1
    count(match, caster.side, Tally.CASTS)
    if spell.watched:
        match.fired += 1
    tell(match, News.CAST, caster.number, casting.spell)
    push(match, Step.END_CAST)
    if not passes(match, caster, Roll.CASTING, casting_target(match, caster, spell, caster.square)):
        push(match, Step.EFFECT, caster.number, effect=spell.failure)
        return
    if spell.aiming == Aiming.THROW:
        _throw_spell(match, caster)
    push(match, Step.EFFECT, caster.number, effect=spell.success)


@jitable
def end_cast(match: Match) -> None:
    casting = match.casting
    casting.caster = casting.target = NOBODY
    casting.origin = casting.square = NOWHERE
