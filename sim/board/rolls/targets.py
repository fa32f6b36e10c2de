"""What a roll needs, here and now. The referee and the coach both ask here.

Those for moving are in `footing`, and those for the ball in `handling`.
"""

from pitchlab.sim.board.edition import is_revised, is_rewritten, plays
from pitchlab.sim.board.game import D6, IMPOSSIBLE, Action, Cause, Roll, Skill, Switch
from pitchlab.sim.board.queries import bonus_for, has, ignores, other, stat_of, zones_on
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.packed import MAX_TOTAL, Effect, Spell, Table
from pitchlab.sim.board.rolls.markers import has_minder
from pitchlab.sim.board.vocabulary import Immunity, Threshold
from pitchlab.sim.jit.decorators import jitable

EASIEST = 2  # A natural 1 always fails, and a natural 6 always succeeds.
AGILITY_BASE = 7  # The Agility table: a player needs this less his AG.
RECOVERY_NEEDS = 4
TEMPER_NEEDS = 4
CHAINSAW_BONUS = 3
FIRE_NEEDS = 4
REWRITTEN_GAZE_NEEDS = 3
BIG_STRENGTH = 5
_TEMPERS = (
    Skill.REALLY_STUPID.value,
    Skill.WILD_ANIMAL.value,
    Skill.UNCHANNELLED_FURY.value,
    Skill.ANIMAL_SAVAGERY.value,
    Skill.BONE_HEAD.value,
)


@jitable
def modifier(match: Match, player: Player, roll: int) -> int:
    """What the edition and the house rules in force add to one of his rolls."""
    return match.rules.bonus[roll] + player.modifiers[roll]


@jitable
def on_d6(needs: int) -> int:
    """What a D6 must show, however easy or hard the roll is."""
    return min(max(needs, EASIEST), D6)


@jitable
def d6_target(match: Match, player: Player, roll: int, needs: int) -> int:
    return on_d6(needs - modifier(match, player, roll))


@jitable
def agility_target(match: Match, player: Player, roll: int, penalty: int) -> int:
    return d6_target(match, player, roll, max(1, AGILITY_BASE - player.ag) + penalty)


@jitable
def casting_target(match: Match, caster: Player, spell: Spell, square: int) -> int:
    needs = spell.needs + zones_on(match, caster, square)
    if spell.contested:
        needs += match.teams[other(caster.side)].level - match.teams[caster.side].level
    return d6_target(match, caster, Roll.CASTING, needs)


@jitable
def result_of(table: Table, total: int) -> int:
    """What a table gives for a total. Its ends repeat outwards."""
    return table.results[min(max(total, 0), MAX_TOTAL)]


@jitable
def roll_for_cause(first: int, cause: int) -> int:
    """The Roll that holds a cause's modifier, of those that start with the block's."""
    return first + cause - Cause.BLOCK


@jitable
def armour_target(match: Match, victim: Player, roll: int, bonus: int) -> int:
    """The natural 2D6 that breaks his armour."""
    if ignores(victim, Immunity.ARMOUR_MODIFIERS):
        return victim.av + 1
    return victim.av + 1 - bonus - modifier(match, victim, roll)


@jitable
def turns_blows_aside(victim: Player) -> bool:
    """Whether skills, weapons and assists add nothing to a roll against his armour."""
    return has(victim, Skill.IRON_HARD_SKIN) or ignores(victim, Immunity.ARMOUR_MODIFIERS)


@jitable
def injury_bonus(match: Match, victim: Player, roll: int, bonus: int) -> int:
    """All that is added to his injury roll."""
    if ignores(victim, Immunity.INJURY_MODIFIERS):
        return 0
    return bonus + modifier(match, victim, roll)


@jitable
def effect_target(effect: Effect, player: Player, eased: int = 0) -> int:
    """The total that passes a house rule's own roll. An assisted D6 can always go either way."""
    stat, target = stat_of(player, effect.subject), effect.amount
    if effect.threshold == Threshold.AGILITY_TABLE:
        target = AGILITY_BASE - stat - effect.amount
    elif effect.threshold == Threshold.OVER_STAT:
        target = min(stat + effect.amount + 1, effect.highest)
    is_test = effect.threshold == Threshold.AGILITY_TABLE or effect.assisted
    return on_d6(target - eased) if is_test else target


@jitable
def gaze_target(match: Match, player: Player, square: int) -> int:
    """The victim's own tackle zone does not count."""
    if is_rewritten(match, Skill.HYPNOTIC_GAZE):
        return REWRITTEN_GAZE_NEEDS
    return agility_target(match, player, Roll.GAZE, zones_on(match, player, square) - 1)


@jitable
def temper_of(player: Player) -> int:
    """The trait that he must roll for before he acts, or NONE."""
    for skill in _TEMPERS:
        if has(player, skill):
            return skill
    return Skill.NONE


@jitable
def _is_attack(action: int) -> bool:
    return action == Action.BLOCK or action == Action.BLITZ


@jitable
def temper_target(match: Match, player: Player, action: int) -> int:
    """The D6 that he needs to do as he is told: 1 if he has no temper."""
    temper = temper_of(player)
    if temper == Skill.NONE:
        return 1
    if temper == Skill.REALLY_STUPID:
        is_eased = has_minder(match, player)
    else:
        is_eased = temper == Skill.BONE_HEAD or _is_attack(action)
    return d6_target(match, player, Roll.TEMPER, EASIEST if is_eased else TEMPER_NEEDS)


@jitable
def thirst_target(match: Match, player: Player, action: int) -> int:
    """The D6 that keeps his Blood Lust down."""
    eased = is_revised(match, Skill.BLOOD_LUST) and _is_attack(action)
    return max(EASIEST, bonus_for(player, Skill.BLOOD_LUST) - (1 if eased else 0))


@jitable
def fire_target(victim: Player) -> int:
    """The D6 with which Breathe Fire floors him."""
    return FIRE_NEEDS + (1 if victim.st >= BIG_STRENGTH else 0)


@jitable
def heckle_target(match: Match, side: int) -> int:
    """The D6 with which the crowd floors a stalling carrier."""
    is_restless = plays(match, Switch.RESTLESS_CROWD) and not match.just_kicked
    return min(max(match.teams[side].turn, 1), IMPOSSIBLE) if is_restless else IMPOSSIBLE
