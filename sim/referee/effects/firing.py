"""What every effect does as it happens: it is told, it is counted, and its dice are thrown."""

from pitchlab.sim.board.game import NOBODY, Roll
from pitchlab.sim.board.news import News, tell
from pitchlab.sim.board.record.journal import Cell, Happening
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.board.record.packed import WHOEVER_CASTS, Effect
from pitchlab.sim.board.rolls.dice import EVERY_TOTAL, roll_dice
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.tracking.journal import (
    amend,
    record_plainly,
)


@jitable
def note_effect(match: Match, index: int, player: int) -> None:
    """Tell the replay, and a coach who looks ahead. He leaves unused a spell that does nothing."""
    tell(match, News.EFFECT, player, index)
    record_plainly(match, Happening.EFFECT, player)
    amend(match, Cell.EFFECT, index)
    match.foresight.has_worked |= match.rules.effects[index].owner == WHOEVER_CASTS


@jitable
def take_effect(match: Match, index: int, player: int) -> None:
    """Note it, and count it as fired. One that only keeps count or state is just noted."""
    effect = match.rules.effects[index]
    note_effect(match, index, player)
    if effect.watched and not effect.is_counted_later:
        match.fired += 1


@jitable
def roll_amount(match: Match, effect: Effect) -> int:
    """The part of its amount that is left to dice."""
    dice = effect.dice
    return roll_dice(match, Roll.HOUSE_RULE, NOBODY, dice.count, dice.sides, EVERY_TOTAL)
