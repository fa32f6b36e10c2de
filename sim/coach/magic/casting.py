"""When in a turn to think of casting."""

from pitchlab.sim.board.record.match import Match
from pitchlab.sim.board.record.notes import Casting
from pitchlab.sim.jit.decorators import jitable


@jitable
def copy_casting(source: Casting, copy: Casting) -> None:
    copy.spell, copy.side, copy.caster = source.spell, source.side, source.caster
    copy.origin, copy.target, copy.square = source.origin, source.target, source.square
    copy.aim, copy.swing, copy.between_turns = source.aim, source.swing, source.between_turns


@jitable
def proposes_cast(match: Match, look: int) -> bool:
    return False
