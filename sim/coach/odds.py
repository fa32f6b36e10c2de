"""The chances of the rolls that the coach weighs."""

from sim.board.markers import is_tackled, marker_with
from sim.board.match import Match, Player
from sim.board.packed import Dice
from sim.board.queries import can_use, has
from sim.board.targets import (
    EASIEST,
    LONER_NEEDS,
    catch_target,
    dodge_targets,
    pick_up_target,
    rush_target,
    temper_target,
    tentacles_target,
)
from sim.board.words import D6, NOBODY, Action, Skill
from sim.machine.jit import jitable

_MIDDLE_OF_2D6 = 7


@jitable
def chance(target: int) -> float:
    """That a D6 shows the target or more."""
    return (D6 + 1 - target) / D6


@jitable
def chance_2d6(target: int) -> float:
    if target > _MIDDLE_OF_2D6:
        above = max(0, 2 * D6 + 1 - target)
        return above * (above + 1) / (2 * D6 * D6)
    below = max(0, target - EASIEST)
    return 1.0 - below * (below + 1) / (2 * D6 * D6)


@jitable
def dice_chance(dice: Dice, target: int) -> float:
    """Exact for one die and for 2D6; other dice are taken to be flat over their range."""
    if dice.count == 2 and dice.sides == D6:
        return chance_2d6(target)
    highest = dice.count * dice.sides
    return min(1.0, max(0.0, (highest + 1 - target) / (highest + 1 - dice.count)))


@jitable
def twice(odds: float) -> float:
    """With a second try after a failure."""
    return odds * (2.0 - odds)


@jitable
def repeated(odds: float, times: int) -> float:
    """That it happens every time."""
    result = 1.0
    for _ in range(times):
        result *= odds
    return result


@jitable
def skilled_chance(match: Match, player: Player, target: int, skill: int) -> float:
    return twice(chance(target)) if can_use(match, player, skill) else chance(target)


@jitable
def rush_chance(match: Match, player: Player, rushes: int) -> float:
    return repeated(chance(rush_target(match, player)), rushes)


@jitable
def pick_up_chance(match: Match, player: Player, square: int) -> float:
    return skilled_chance(match, player, pick_up_target(match, player, square), Skill.SURE_HANDS)


@jitable
def catch_chance(match: Match, player: Player) -> float:
    return skilled_chance(match, player, catch_target(match, player, True), Skill.CATCH)


@jitable
def bare_dodge_chance(match: Match, player: Player, origin: int, destination: int) -> float:
    """With no re-roll. NOWHERE stands for an unmarked square."""
    return chance(dodge_targets(match, player, origin, destination)[1])


@jitable
def slip_chance(match: Match, player: Player, square: int) -> float:
    """That no Tentacles hold him on this square."""
    holder = marker_with(match, player, square, Skill.TENTACLES)
    return 1.0 if holder == NOBODY else chance_2d6(tentacles_target(player, match.players[holder]))


@jitable
def dodge_chance(match: Match, player: Player, origin: int, destination: int) -> float:
    odds = bare_dodge_chance(match, player, origin, destination)
    rerolls = can_use(match, player, Skill.DODGE) and not is_tackled(match, player, origin)
    return twice(odds) if rerolls else odds


@jitable
def obedience(match: Match, player: Player, action: int) -> float:
    """That his traits let him do as he is told."""
    odds = chance(temper_target(match, player, action))
    may_root = has(player, Skill.TAKE_ROOT) and action != Action.BLOCK
    return odds * chance(EASIEST) if may_root or has(player, Skill.BLOOD_LUST) else odds


@jitable
def reroll_odds(player: Player) -> float:
    """That a team re-roll spent on him is not wasted."""
    return chance(LONER_NEEDS) if has(player, Skill.LONER) else 1.0
