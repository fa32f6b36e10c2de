"""Writing rolls and happenings in a match's journal. Unless one is kept, that costs one test."""

from pitchlab.sim.board.allowances import rushes_made
from pitchlab.sim.board.effects import lasting
from pitchlab.sim.board.effects.selection import is_among
from pitchlab.sim.board.game import NOBODY, Action, Cause, Roll
from pitchlab.sim.board.pitch.geometry import NOWHERE
from pitchlab.sim.board.record.counts import Fault
from pitchlab.sim.board.record.journal import CELLS, MAX_ENTRIES, NO_RESULT, Cell
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.packed import NO_EFFECT
from pitchlab.sim.board.rolls.ball import PASS_ROLLS
from pitchlab.sim.board.rolls.movement import nth_rush
from pitchlab.sim.board.rolls.targets import ARMOUR_ROLLS, INJURY_ROLLS, NO_ROLL
from pitchlab.sim.jit.bits import has_bit, mask_of
from pitchlab.sim.jit.decorators import jitable

_MODIFY, _REDRAW = lasting.modify.number, lasting.redraw.number
_HARM_ROLLS = mask_of(
    (Roll.ARMOUR, Roll.FOUL_ARMOUR, Roll.INJURY, Roll.FOUL_INJURY, Roll.OTHER_INJURY)
)


@jitable
def _write(match: Match, cell: int, value: int) -> None:
    """In the latest entry."""
    match.journal.cells[(match.journal.count - 1) * CELLS + cell] = value


@jitable
def _start_entry(match: Match, kind: int, number: int, result: int, other: int) -> None:
    if match.journal.count == MAX_ENTRIES:
        match.fault, match.journal.count = Fault.JOURNAL_FULL, 0
    match.journal.count += 1
    for cell in range(CELLS):
        _write(match, cell, 0)
    side = match.moving if number == NOBODY else match.players[number].side
    _write(match, Cell.HALF, match.half)
    _write(match, Cell.TURN, match.teams[match.moving].turn)
    _write(match, Cell.SIDE, side)
    _write(match, Cell.PLAYER, number)
    _write(match, Cell.KIND, kind)
    _write(match, Cell.RESULT, result)
    _write(match, Cell.SQUARE, NOWHERE if number == NOBODY else match.players[number].last_square)
    _write(match, Cell.OTHER, other)
    _write(match, Cell.HAS_BALL, int(number != NOBODY and number == match.ball.carrier))
    _write(match, Cell.FACING, match.teams[side].facing)


@jitable
def record(match: Match, kind: int, player: int, result: int, other: int) -> None:
    """An entry for a player, or for NOBODY, which gives it to the team that is moving."""
    if match.journal.is_kept:
        _start_entry(match, kind, player, result, other)


@jitable
def record_plainly(match: Match, kind: int, player: int) -> None:
    record(match, kind, player, NO_RESULT, NOBODY)


@jitable
def amend(match: Match, cell: int, value: int) -> None:
    """Add to the entry that has just been made."""
    if match.journal.is_kept:
        _write(match, cell, value)


@jitable
def note_cause(match: Match, victim: Player, cause: int, effect: int) -> None:
    """Why his armour or his injury is about to be rolled for, and by which effect, if any."""
    victim.cause = cause
    if match.journal.is_kept:
        match.journal.sources[victim.number] = effect


@jitable
def _effect_on(match: Match, player: Player, rolls: int) -> int:
    """The last effect in force that changes one of these rolls of his. House rules come last."""
    found = NO_EFFECT
    for place in range(match.fold_count):
        index = int(match.folds[place])
        effect = match.rules.effects[index]
        bears = (effect.fold == _MODIFY or effect.fold == _REDRAW) and effect.subject & rolls != 0
        if bears and is_among(match.holds[index].players, player):
            found = max(found, index)
    return found


@jitable
def _modifiers_of(match: Match, player: Player, roll: int) -> int:
    """A mask of the Rolls that hold the modifiers to this one."""
    narrower = NO_ROLL
    if roll == Roll.RUSH:
        narrower = nth_rush(rushes_made(player))
    elif roll == Roll.PASS:
        narrower = int(PASS_ROLLS[match.ball.band])
    elif roll == Roll.ARMOUR:
        narrower = int(ARMOUR_ROLLS[player.cause])
    elif roll == Roll.INJURY or roll == Roll.OTHER_INJURY:
        narrower = int(INJURY_ROLLS[player.cause])
    elif roll == Roll.CATCH and match.plan.purpose == Action.PASS:
        narrower = Roll.CAUGHT_PASS
    each_rush = int(roll == Roll.RUSH) << Roll.EACH_RUSH
    return 1 << roll | each_rush | (0 if narrower == NO_ROLL else 1 << narrower)


@jitable
def record_roll(
    match: Match, roll: int, player: Player, needs: int, natural: int, result: int
) -> None:
    if not match.journal.is_kept:
        return
    _start_entry(match, roll, player.number, result, NOBODY)
    _write(match, Cell.NEEDS, needs)
    _write(match, Cell.NATURAL, natural)
    source = int(match.journal.sources[player.number]) if has_bit(_HARM_ROLLS, roll) else NO_EFFECT
    modifier = _effect_on(match, player, _modifiers_of(match, player, roll))
    _write(match, Cell.EFFECT, modifier if source == NO_EFFECT else source)


@jitable
def record_test(match: Match, roll: int, player: Player, needs: int, natural: int) -> None:
    record_roll(match, roll, player, max(1, needs), natural, int(natural >= needs))


@jitable
def record_casualty(match: Match, victim: Player, casualty: int, hitter: int) -> None:
    """It is put down to the player whose block, foul or spell it was."""
    culprit = match.attacker if victim.cause == Cause.FOUL and hitter == NOBODY else hitter
    culprit = match.casting.caster if culprit == NOBODY else culprit
    record(match, Roll.CASUALTY, victim.number, casualty, culprit)
    amend(match, Cell.EFFECT, int(match.journal.sources[victim.number]))
