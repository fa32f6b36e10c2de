"""Which way the edition plays a rule, or words a skill."""

from pitchlab.sim.board.game import Wording
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.jit.bits import has_bit
from pitchlab.sim.jit.decorators import jitable


@jitable
def plays(match: Match, switch: int) -> bool:
    """Whether the edition has this switch on."""
    return has_bit(match.rules.switches, switch)


@jitable
def is_revised(match: Match, skill: int) -> bool:
    """Whether the edition plays a skill by its second wording, or its third."""
    return match.rules.wordings[skill] >= Wording.SECOND


@jitable
def is_rewritten(match: Match, skill: int) -> bool:
    """Whether it plays it by its third."""
    return match.rules.wordings[skill] == Wording.THIRD


@jitable
def is_only_revised(match: Match, skill: int) -> bool:
    """Whether it plays it by its second, for what the third takes back."""
    return match.rules.wordings[skill] == Wording.SECOND
