"""Which way the edition in play treats a rule or a skill."""

from pitchlab.sim.board.game import SkillEdition
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.jit.bits import has_bit
from pitchlab.sim.jit.decorators import jitable


@jitable
def plays(match: Match, switch: int) -> bool:
    """Whether the edition has this switch on."""
    return has_bit(match.rules.switches, switch)


@jitable
def since_bb2020(match: Match, skill: int) -> bool:
    """Whether a skill has BB2020's changes. BB2025's wording keeps those that it does not undo."""
    return match.rules.skill_editions[skill] >= SkillEdition.BB2020


@jitable
def since_bb2025(match: Match, skill: int) -> bool:
    """Whether a skill is played as BB2025 words it."""
    return match.rules.skill_editions[skill] == SkillEdition.BB2025


@jitable
def only_in_bb2020(match: Match, skill: int) -> bool:
    """Whether a skill is played as BB2020 words it. Use it for a change that BB2025 undid."""
    return match.rules.skill_editions[skill] == SkillEdition.BB2020
