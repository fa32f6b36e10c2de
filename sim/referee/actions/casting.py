"""Casting a spell. Only a rule can re-roll a die of it, and a failed attempt uses up the cast."""

from pitchlab.sim.board.effects.selection import is_among, legal_targets
from pitchlab.sim.board.game import D6, FUMBLES, NOBODY, Range, Roll, Throw
from pitchlab.sim.board.news import News, tell
from pitchlab.sim.board.overrides import overridable
from pitchlab.sim.board.pitch.geometry import NOWHERE, distance
from pitchlab.sim.board.queries import is_empty, is_standing
from pitchlab.sim.board.record.counts import Tally
from pitchlab.sim.board.record.journal import NO_RESULT, Cell, Happening
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.notes import Casting
from pitchlab.sim.board.record.packed import NO_EFFECT, Spell
from pitchlab.sim.board.rolls.ball import pass_range, pass_targets
from pitchlab.sim.board.rolls.dice import EVERY_TOTAL, cut_at, roll_dice
from pitchlab.sim.board.rolls.targets import casting_needs, on_d6
from pitchlab.sim.board.vocabulary import Aiming, When
from pitchlab.sim.coach.choices import players_near
from pitchlab.sim.coach.magic.casting import copy_casting
from pitchlab.sim.jit.bits import has_bit
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.actions.rolls import is_face_watched
from pitchlab.sim.referee.ball.flight import fly, roll_throw, scatter
from pitchlab.sim.referee.effects.moments import announce, announce_test
from pitchlab.sim.referee.effects.second_looks import reroll_by_rule, review
from pitchlab.sim.referee.match.steps import Step, push
from pitchlab.sim.referee.tracking.journal import (
    amend,
    record,
    record_test,
)
from pitchlab.sim.referee.tracking.luck import note_test
from pitchlab.sim.referee.tracking.tallies import cause_turnover, count


@jitable
def throw_spell(match: Match, caster: Player) -> None:
    """Move the target square as a pass would go. Off the pitch, the spell is lost."""
    casting = match.casting
    # An effect may have moved him out of range since he took aim.
    band = min(pass_range(match, caster, caster.square, casting.square), Range.LONG_BOMB)
    result = roll_throw(match, caster, band, pass_targets(match, caster, caster.square, band))
    amend(match, Cell.EFFECT, -1 - casting.spell)
    if result == Throw.ACCURATE:
        return
    if has_bit(FUMBLES, result):
        last, reached = scatter(match, caster.square, 1)
        if casting.caster != NOBODY:
            cause_turnover(match, caster.side)
    else:
        last, reached = fly(match, caster.square, casting.square, result)
    casting.square = reached if last == reached else NOWHERE
    tell(match, News.SPELL_LANDS, caster.number, casting.square)


@overridable
def roll_to_cast(match: Match, caster: Player) -> bool:
    spell = match.rules.spells[match.casting.spell]
    needs = casting_needs(match, caster, spell, caster.square)
    target = on_d6(needs)
    cuts = EVERY_TOTAL if is_face_watched(match, caster) else cut_at(target) | spell.naturals
    natural, match.foresight.natural = match.foresight.natural, 0
    if natural == 0:
        natural = roll_dice(match, Roll.CASTING, caster.number, 1, D6, cuts)
    note_test(match, caster, Roll.CASTING, target, natural >= target, 0.0)
    if reroll_by_rule(match, caster, Roll.CASTING, natural, natural >= target) != NO_EFFECT:
        natural = roll_dice(match, Roll.CASTING, caster.number, 1, D6, cuts)
    tell(match, News.TEST, caster.number, Roll.CASTING, target if natural >= target else -target)
    match.casting.natural = natural
    passed = review(match, caster, Roll.CASTING, natural, needs, natural >= target)
    record_test(match, Roll.CASTING, caster, target, natural)
    amend(match, Cell.EFFECT, -1 - match.casting.spell)
    match.natural = natural
    announce_test(match, caster, Roll.CASTING, passed, needs)
    return passed


@jitable
def _is_legal(match: Match, caster: Player, casting: Casting) -> bool:
    team, spell = match.teams[caster.side], match.rules.spells[casting.spell]
    if team.caster != caster.number or team.casts == 0 or not has_bit(team.spells, casting.spell):
        return False
    if spell.aiming == Aiming.PLAYER:
        if not is_among(legal_targets(match, spell, casting), match.players[casting.target]):
            return False
        casting.square = match.players[casting.target].square
        others = casting.others & legal_targets(match, spell, casting)
        casting.others = players_near(match, others, caster.square, spell.target.within)
    is_thrown = spell.aiming == Aiming.THROW
    if is_thrown and pass_range(match, caster, caster.square, casting.square) == Range.TOO_FAR:
        return False
    if spell.needs_empty_square and not is_empty(match, casting.square):
        return False
    return distance(caster.square, casting.square) <= spell.target.within


@jitable
def begin_spell(match: Match, casting: Casting) -> Spell:
    """Make a spell or a card the one being cast, and return it."""
    spell = match.rules.spells[casting.spell]
    copy_casting(casting, match.casting)
    if has_bit(spell.watched, casting.side):
        match.fired += 1
    tell(match, News.CAST, casting.caster, casting.spell)
    if casting.caster == NOBODY:
        record(match, Happening.CARD_PLAYED, NOBODY, NO_RESULT, casting.target)
        amend(match, Cell.SIDE, casting.side)
        amend(match, Cell.EFFECT, -1 - casting.spell)
    push(match, Step.END_CAST)
    return spell


@jitable
def cast(match: Match, caster: Player) -> None:
    casting = match.plan.casting
    casting.side, casting.caster, casting.origin = caster.side, caster.number, caster.square
    if not _is_legal(match, caster, casting):
        return
    match.teams[caster.side].casts -= 1
    count(match, caster.side, Tally.CASTS)
    begin_spell(match, casting)
    push(match, Step.ROLL_TO_CAST, caster.number)
    announce(match, When.SPELL_CAST, caster.number)


@jitable
def try_to_cast(match: Match, caster: Player) -> None:
    spell = match.rules.spells[match.casting.spell]
    if not is_standing(caster):
        return
    if not roll_to_cast(match, caster):
        push(match, Step.EFFECT, caster.number, effect=spell.failure)
        return
    if spell.aiming == Aiming.THROW:
        throw_spell(match, caster)
    push(match, Step.EFFECT, caster.number, effect=spell.success)


@jitable
def end_cast(match: Match) -> None:
    casting = match.casting
    casting.caster = casting.target = NOBODY
    casting.origin = casting.square = NOWHERE
    casting.others = 0
    casting.between_turns = False
    match.notes.ball_seen = NOBODY  # So that the coach thinks the turn through again.
