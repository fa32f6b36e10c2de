"""What a roll needs, here and now. The referee and the coach both ask here."""

from sim.board.geometry import COMPASS, column_of, row_of, under_ruler
from sim.board.match import Match, Player, has, is_standing, other, stands_on, stat_of, zones_on
from sim.board.packed import RULER_SQUARES, Effect, Spell
from sim.board.words import D6, Range, Roll, Skill
from sim.machine.bits import has_bit
from sim.machine.jit import jitable

EASIEST = 2  # A natural 1 always fails, and a natural 6 always succeeds.
AGILITY_BASE = 7  # The Agility table: a player needs this less his AG.
RUSH_NEEDS = 2
STAND_UP_NEEDS = 4
RECOVERY_NEEDS = 4


@jitable
def modifier(match: Match, player: Player, roll: int) -> int:
    """What the edition and the house rules in force add to one of his rolls."""
    return match.rules.bonus[roll] + player.modifiers[roll]


@jitable
def d6_target(match: Match, player: Player, roll: int, needs: int) -> int:
    return min(max(needs - modifier(match, player, roll), EASIEST), D6)


@jitable
def _agility_target(match: Match, player: Player, roll: int, penalty: int) -> int:
    return d6_target(match, player, roll, max(1, AGILITY_BASE - player.ag) + penalty)


@jitable
def dodge_target(match: Match, player: Player, destination: int) -> int:
    return _agility_target(match, player, Roll.DODGE, zones_on(match, player, destination))


@jitable
def rush_target(match: Match, player: Player) -> int:
    return d6_target(match, player, Roll.RUSH, RUSH_NEEDS)


@jitable
def leap_target(match: Match, player: Player) -> int:
    return _agility_target(match, player, Roll.LEAP, 0)


@jitable
def pick_up_target(match: Match, player: Player, square: int) -> int:
    return _agility_target(match, player, Roll.PICK_UP, zones_on(match, player, square))


@jitable
def catch_target(match: Match, player: Player, accurate: bool) -> int:
    bonus = match.rules.accurate_catch if accurate else 0
    penalty = zones_on(match, player, player.square) - bonus
    return _agility_target(match, player, Roll.CATCH, penalty)


@jitable
def interception_target(match: Match, player: Player) -> int:
    return _agility_target(match, player, Roll.INTERCEPTION, zones_on(match, player, player.square))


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
def pass_targets(match: Match, thrower: Player, origin: int, band: int) -> tuple[int, int]:
    """The natural rolls that avoid a fumble, and that make the pass accurate."""
    penalty = zones_on(match, thrower, origin) - match.rules.range_bonus[band]
    thrown = d6_target(match, thrower, Roll.PASS, EASIEST + penalty)
    return thrown, max(thrown, _agility_target(match, thrower, Roll.PASS, penalty))


@jitable
def can_intercept(player: Player, origin: int, target: int) -> bool:
    return is_standing(player) and under_ruler(origin, target, player.square)


@jitable
def armour_target(match: Match, victim: Player, roll: int, bonus: int) -> int:
    """The natural 2D6 that breaks his armour."""
    return victim.av + 1 - bonus - modifier(match, victim, roll)


@jitable
def effect_target(effect: Effect, player: Player) -> int:
    """The total that passes a house rule's own roll."""
    return stat_of(player, effect.subject) + 1 if effect.against_stat else effect.amount


@jitable
def is_tackled(match: Match, player: Player, square: int) -> bool:
    """Whether an opponent with Tackle marks this square."""
    for direction in COMPASS:
        neighbour = square + direction
        if not stands_on(match, other(player.side), neighbour):
            continue
        if has(match.players[match.occupant[neighbour]], Skill.TACKLE):
            return True
    return False
