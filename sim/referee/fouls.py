"""Fouls, and the referee who may see them."""

from sim.board.contact import foul_assists
from sim.board.dice import EVERY_TOTAL, roll_dice
from sim.board.geometry import distance
from sim.board.match import Match, Player
from sim.board.placing import remove
from sim.board.queries import bonus_for, has, is_playing, is_standing
from sim.board.targets import CHAINSAW_BONUS, armour_target, modifier
from sim.board.witness import News, tell
from sim.board.words import D6, Roll, Skill, Status, Tally
from sim.machine.bits import has_bit
from sim.machine.jit import jitable
from sim.referee.injuries import suffer_injury
from sim.referee.rolls import cause_turnover, count, passes
from sim.referee.weapons import starts_chainsaw

BRIBE_NEEDS = 2


@jitable
def _roll_pair(match: Match, victim: Player, roll: int) -> tuple[int, bool]:
    """The total of 2D6, and whether they show a double."""
    first = roll_dice(match, roll, victim.number, 1, D6, EVERY_TOTAL)
    second = roll_dice(match, roll, victim.number, 1, D6, EVERY_TOTAL)
    if has_bit(victim.watched_rolls, roll):
        match.fired -= 1  # The two dice are one roll.
    return first + second, first == second


@jitable
def send_off(match: Match, player: Player) -> None:
    """Unless a bribe works."""
    team = match.teams[player.side]
    if team.bribes > 0:
        team.bribes -= 1
        if passes(match, player, Roll.BRIBE, BRIBE_NEEDS):
            return
    tell(match, News.SENT_OFF, player.number)
    remove(match, player, Status.SENT_OFF)
    cause_turnover(match, player.side)


@jitable
def foul(match: Match, fouler: Player, victim: Player) -> None:
    if not is_playing(victim) or is_standing(victim) or distance(fouler.square, victim.square) != 1:
        return
    count(match, fouler.side, Tally.FOULS)
    assists = foul_assists(match, fouler, fouler.square, victim)
    tell(match, News.FOUL, fouler.number, victim.number, assists)
    if has(fouler, Skill.CHAINSAW) and not starts_chainsaw(match, fouler):
        return
    assists += CHAINSAW_BONUS * bonus_for(fouler, Skill.CHAINSAW)
    target = armour_target(match, victim, Roll.FOUL_ARMOUR, assists)
    dirt = bonus_for(fouler, Skill.DIRTY_PLAYER)
    armour, seen = _roll_pair(match, victim, Roll.FOUL_ARMOUR)
    tell(match, News.ARMOUR, victim.number, target - dirt, armour)
    if armour >= target - dirt:
        injury, double = _roll_pair(match, victim, Roll.FOUL_INJURY)
        seen = seen or double
        bonus = modifier(match, victim, Roll.FOUL_INJURY) + (dirt if armour >= target else 0)
        suffer_injury(match, victim, injury + bonus, False)
    if seen:
        send_off(match, fouler)
