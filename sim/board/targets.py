"""What a roll needs, here and now. The referee and the coach both ask here."""

from sim.board.geometry import column_of, row_of, under_ruler
from sim.board.markers import disturbance, has_minder, markers_with
from sim.board.match import Match, Player
from sim.board.packed import RULER_SQUARES, Effect, Spell
from sim.board.queries import bonus_for, can_handle, can_use, has, stat_of, zones_on
from sim.board.words import D6, Action, Range, Roll, Skill
from sim.machine.bits import has_bit
from sim.machine.jit import jitable

EASIEST = 2  # A natural 1 always fails, and a natural 6 always succeeds.
AGILITY_BASE = 7  # The Agility table: a player needs this less his AG.
RUSH_NEEDS = 2
STAND_UP_NEEDS = 4
RECOVERY_NEEDS = 4
LONER_NEEDS = 4
TEMPER_NEEDS = 4
TENTACLES_NEEDS = 6
CHAINSAW_BONUS = 3
TEAM_MATE_LOAD = 1


@jitable
def modifier(match: Match, player: Player, roll: int) -> int:
    """What the edition and the house rules in force add to one of his rolls."""
    return match.rules.bonus[roll] + player.modifiers[roll]


@jitable
def d6_target(match: Match, player: Player, roll: int, needs: int) -> int:
    return min(max(needs - modifier(match, player, roll), EASIEST), D6)


@jitable
def agility_target(match: Match, player: Player, roll: int, penalty: int) -> int:
    return d6_target(match, player, roll, max(1, AGILITY_BASE - player.ag) + penalty)


@jitable
def _dodge_penalty(match: Match, player: Player, origin: int, destination: int) -> int:
    penalty = markers_with(match, player, origin, Skill.PREHENSILE_TAIL)
    if not has(player, Skill.STUNTY) or has(player, Skill.SECRET_WEAPON):
        penalty += zones_on(match, player, destination)
        penalty -= markers_with(match, player, destination, Skill.TITCHY)
    return penalty - bonus_for(player, Skill.TITCHY)


@jitable
def dodge_targets(match: Match, player: Player, origin: int, destination: int) -> tuple[int, int]:
    """What a dodge needs, and what it needs if he spends Break Tackle on it."""
    penalty = _dodge_penalty(match, player, origin, destination)
    target = agility_target(match, player, Roll.DODGE, penalty)
    if player.st <= player.ag or not can_use(match, player, Skill.BREAK_TACKLE):
        return target, target
    return target, d6_target(match, player, Roll.DODGE, max(1, AGILITY_BASE - player.st) + penalty)


@jitable
def _handling_penalty(match: Match, player: Player, square: int) -> int:
    """On a pass, a catch or an interception."""
    zones = 0 if has(player, Skill.NERVES_OF_STEEL) else zones_on(match, player, square)
    return zones + disturbance(match, player, square)


@jitable
def rush_target(match: Match, player: Player) -> int:
    return d6_target(match, player, Roll.RUSH, RUSH_NEEDS)


@jitable
def leap_target(match: Match, player: Player) -> int:
    return agility_target(match, player, Roll.LEAP, -bonus_for(player, Skill.VERY_LONG_LEGS))


@jitable
def pick_up_target(match: Match, player: Player, square: int) -> int:
    return agility_target(match, player, Roll.PICK_UP, zones_on(match, player, square))


@jitable
def catch_target(match: Match, player: Player, accurate: bool) -> int:
    bonus = match.rules.accurate_catch if accurate else 0
    penalty = _handling_penalty(match, player, player.square) - bonus
    return agility_target(match, player, Roll.CATCH, penalty)


@jitable
def interception_target(match: Match, player: Player) -> int:
    penalty = _handling_penalty(match, player, player.square) - bonus_for(
        player, Skill.VERY_LONG_LEGS
    )
    return agility_target(match, player, Roll.INTERCEPTION, penalty)


@jitable
def casting_target(match: Match, caster: Player, spell: Spell, square: int) -> int:
    return d6_target(match, caster, Roll.CASTING, spell.needs + zones_on(match, caster, square))


@jitable
def pass_range(match: Match, thrower: Player, origin: int, target: int) -> int:
    """The band of the range ruler; TOO_FAR also if a rule forbids him that band."""
    columns = abs(column_of(origin) - column_of(target))
    rows = abs(row_of(origin) - row_of(target))
    if max(columns, rows) >= RULER_SQUARES:
        return Range.TOO_FAR
    band = match.rules.ruler[rows * RULER_SQUARES + columns]
    return Range.TOO_FAR if band != Range.TOO_FAR and has_bit(thrower.bans, band) else band


@jitable
def pass_targets(
    match: Match, thrower: Player, origin: int, band: int, load: int = 0
) -> tuple[int, int]:
    """The natural rolls that avoid a fumble, and that make the pass accurate.

    `load` is the penalty for what he throws.
    """
    penalty = _handling_penalty(match, thrower, origin) - match.rules.range_bonus[band] + load
    penalty += bonus_for(thrower, Skill.STUNTY)
    penalty -= bonus_for(thrower, Skill.STRONG_ARM) if band != Range.QUICK_PASS else 0
    thrown = d6_target(match, thrower, Roll.PASS, EASIEST + penalty)
    return thrown, max(thrown, agility_target(match, thrower, Roll.PASS, penalty))


@jitable
def can_intercept(player: Player, origin: int, target: int) -> bool:
    return can_handle(player) and under_ruler(origin, target, player.square)


@jitable
def armour_target(match: Match, victim: Player, roll: int, bonus: int) -> int:
    """The natural 2D6 that breaks his armour."""
    return victim.av + 1 - bonus - modifier(match, victim, roll)


@jitable
def effect_target(effect: Effect, player: Player) -> int:
    """The total that passes a house rule's own roll."""
    return stat_of(player, effect.subject) + 1 if effect.against_stat else effect.amount


@jitable
def landing_target(match: Match, player: Player, square: int) -> int:
    return agility_target(match, player, Roll.LANDING, zones_on(match, player, square))


@jitable
def gaze_target(match: Match, player: Player, square: int) -> int:
    """The victim's own tackle zone does not count."""
    return agility_target(match, player, Roll.SKILL, zones_on(match, player, square) - 1)


@jitable
def tentacles_target(player: Player, holder: Player) -> int:
    """The 2D6 that he needs to tear himself free."""
    return TENTACLES_NEEDS + holder.st - player.st


@jitable
def temper_target(match: Match, player: Player, action: int) -> int:
    """The D6 that a Bone-head, Really Stupid or Wild Animal needs to act. 1 for anyone else."""
    if has(player, Skill.REALLY_STUPID):
        return EASIEST if has_minder(match, player) else TEMPER_NEEDS
    if has(player, Skill.WILD_ANIMAL):
        return EASIEST if action == Action.BLOCK or action == Action.BLITZ else TEMPER_NEEDS
    return EASIEST if has(player, Skill.BONE_HEAD) else 1
