"""Going down, and the armour roll."""

from sim.board.dice import cut_at, roll_dice
from sim.board.match import Frame, Match, Player
from sim.board.placing import place
from sim.board.queries import bonus_for, has, is_carrier, is_playing, is_standing
from sim.board.targets import CHAINSAW_BONUS, armour_target
from sim.board.witness import News, tell
from sim.board.words import D6, NOBODY, Roll, Skill, Status
from sim.machine.jit import jitable
from sim.referee.injuries import release_ball, roll_injury
from sim.referee.rolls import cause_turnover
from sim.referee.steps import Step, push

NO_TURNOVER = 1
CLAWED_AV = 7


@jitable
def knock_down(match: Match, frame: Frame) -> None:
    """`player` goes down, by the hand of `other` in a block, or through `effect`.

    `value` may be NO_TURNOVER.
    """
    victim, effect = match.players[frame.player], match.rules.effects[frame.effect]
    if not is_standing(victim):
        return
    place(match, victim, victim.square, Status.PRONE)
    tell(match, News.KNOCKED_DOWN, victim.number)
    spared = effect.spares_turn or frame.value == NO_TURNOVER
    if not spared or is_carrier(match, victim) or victim.number == match.casting.caster:
        cause_turnover(match, victim.side)
    if effect.breaks_armour or has(victim, Skill.BALL_AND_CHAIN):
        push(match, Step.INJURY, victim.number, value=Roll.INJURY, effect=frame.effect)
    else:
        push(match, Step.ARMOUR, victim.number, frame.other, effect=frame.effect)
    release_ball(match, victim)


@jitable
def roll_armour(match: Match, frame: Frame) -> None:
    """Mighty Blow goes on the armour roll if that breaks it, and otherwise on the injury."""
    victim, effect = match.players[frame.player], match.rules.effects[frame.effect]
    if not is_playing(victim):
        return
    blow, bonus = 0, effect.armour
    sawn = has(victim, Skill.CHAINSAW)
    if frame.other != NOBODY:
        hitter = match.players[frame.other]
        blow, sawn = bonus_for(hitter, Skill.MIGHTY_BLOW), sawn or has(hitter, Skill.CHAINSAW)
        bonus += max(0, victim.av - CLAWED_AV) if has(hitter, Skill.CLAW) else 0
    target = armour_target(match, victim, Roll.ARMOUR, bonus + (CHAINSAW_BONUS if sawn else 0))
    cuts = cut_at(target) | cut_at(target - blow)
    total = roll_dice(match, Roll.ARMOUR, victim.number, 2, D6, cuts)
    tell(match, News.ARMOUR, victim.number, target - blow, total)
    if total >= target - blow:
        bonus = effect.injury + (blow if total >= target else 0)
        roll_injury(match, victim, Roll.INJURY, bonus)


@jitable
def place_prone(match: Match, player: Player) -> None:
    """He goes down unhurt, which is a turnover only if he has the ball."""
    place(match, player, player.square, Status.PRONE)
    tell(match, News.PLACED_PRONE, player.number)
    if is_carrier(match, player):
        cause_turnover(match, player.side)
    if has(player, Skill.BALL_AND_CHAIN):
        push(match, Step.INJURY, player.number, value=Roll.INJURY)
    release_ball(match, player)


@jitable
def strike(match: Match, victim: Player) -> None:
    """He counts as knocked down, even if he is down already."""
    if not is_standing(victim):
        cause_turnover(match, victim.side)
    push(match, Step.KNOCK_DOWN if is_standing(victim) else Step.ARMOUR, victim.number)
