"""The chances of the rolls that the coach weighs."""

from sim.board.match import Match, Player, can_use
from sim.board.packed import Dice
from sim.board.targets import (
    EASIEST,
    catch_target,
    dodge_target,
    is_tackled,
    pick_up_target,
    rush_target,
)
from sim.board.words import D6, Skill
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
def dodge_chance(match: Match, player: Player, origin: int, destination: int) -> float:
    skill = Skill.NONE if is_tackled(match, player, origin) else Skill.DODGE
    return skilled_chance(match, player, dodge_target(match, player, destination), skill)
