"""D6 tests, and the re-rolls that may follow them."""

from sim.board.dice import cut_at, roll_dice
from sim.board.match import Match, Player
from sim.board.queries import can_use, has, has_reroll
from sim.board.targets import LONER_NEEDS
from sim.board.witness import News, tell
from sim.board.words import D6, Roll, Skill, Tally
from sim.coach.rerolls import wants_reroll
from sim.machine.jit import jitable


@jitable
def passes(match: Match, player: Player, roll: int, target: int) -> bool:
    """One D6 against a target, with no re-roll."""
    passed = roll_dice(match, roll, player.number, 1, D6, cut_at(target)) >= target
    tell(match, News.TEST, player.number, roll, target if passed else -target)
    return passed


@jitable
def skill_works(match: Match, player: Player, skill: int, target: int) -> bool:
    """A skill's own D6, with no re-roll."""
    tell(match, News.SKILL, player.number, skill)
    return passes(match, player, Roll.SKILL, target)


@jitable
def spend_reroll(match: Match, player: Player) -> bool:
    """False if he is a Loner and wastes it."""
    team = match.teams[player.side]
    team.rerolls -= 1
    team.rerolls_used += 1
    tell(match, News.REROLL, player.number)
    return not has(player, Skill.LONER) or skill_works(match, player, Skill.LONER, LONER_NEEDS)


@jitable
def takes_reroll(match: Match, player: Player, roll: int, target: int, skill: int) -> bool:
    """Spend the skill's re-roll, or else the team's if the coach wants to. Never both."""
    if can_use(match, player, skill):
        if skill == Skill.DODGE or skill == Skill.SURE_FEET:
            player.used_at[skill] = match.clock
        tell(match, News.SKILL, player.number, skill)
        return True
    wanted = has_reroll(match, player.side) and wants_reroll(match, player, roll, target)
    return wanted and spend_reroll(match, player)


@jitable
def attempt(match: Match, player: Player, roll: int, target: int, skill: int) -> bool:
    """A test that the skill, or a team re-roll, may give a second chance."""
    if passes(match, player, roll, target):
        return True
    return takes_reroll(match, player, roll, target, skill) and passes(match, player, roll, target)


@jitable
def attempt_skill(match: Match, player: Player, skill: int, target: int) -> bool:
    """A D6 that a skill calls for, which a team re-roll may give a second chance."""
    tell(match, News.SKILL, player.number, skill)
    return attempt(match, player, Roll.SKILL, target, Skill.NONE)


@jitable
def count(match: Match, side: int, tally: int) -> None:
    match.teams[side].tally[tally] += 1


@jitable
def cause_turnover(match: Match, side: int) -> None:
    """End the turn, if it is this side's."""
    if match.in_turn and match.moving == side and not match.turnover:
        match.turnover = True
        count(match, side, Tally.TURNOVERS)
        tell(match, News.TURNOVER)
