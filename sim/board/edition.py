"""Which way the edition in play treats a rule or a skill."""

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
    """Whether a skill has BB2020's changes. BB2025's wording keeps those that it does not undo."""
    return match.rules.wordings[skill] >= Wording.SECOND


@jitable
def is_rewritten(match: Match, skill: int) -> bool:
    """Whether a skill is played as BB2025 words it."""
    return match.rules.wordings[skill] == Wording.THIRD


@jitable
def is_only_revised(match: Match, skill: int) -> bool:
    """Whether a skill is played as BB2020 words it. Use it for a change that BB2025 undid."""
    return match.rules.wordings[skill] == Wording.SECOND
