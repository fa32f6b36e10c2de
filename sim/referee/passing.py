"""Passes, interceptions and hand-offs."""

from sim.board.dice import cut_at, roll_dice, roll_direction
from sim.board.geometry import on_pitch
from sim.board.match import Frame, Match, Player
from sim.board.placing import give_ball, put_ball
from sim.board.queries import has, holds_ball, is_carrier, is_standing
from sim.board.targets import EASIEST, agility_target, interception_target, pass_range, pass_targets
from sim.board.witness import News, tell
from sim.board.words import D6, NOBODY, BallState, Range, Roll, Skill, Tally, Throw
from sim.coach.passing import choose_interceptor
from sim.machine.jit import jitable
from sim.referee.ball import catch, come_down, go_out
from sim.referee.rolls import attempt, attempt_skill, cause_turnover, count, takes_reroll
from sim.referee.steps import Step, push

SCATTERS = 3


@jitable
def roll_throw(match: Match, thrower: Player, band: int, load: int = 0) -> int:
    """One pass roll, with no re-roll. HELD is a fumble, except for the ball."""
    thrown, accurate = pass_targets(match, thrower, thrower.square, band, load)
    cuts = cut_at(EASIEST) | cut_at(thrown) | cut_at(accurate)
    natural = roll_dice(match, Roll.PASS, thrower.number, 1, D6, cuts)
    result = Throw.ACCURATE if natural >= accurate else Throw.INACCURATE
    if natural < thrown:
        is_safe = natural >= EASIEST and has(thrower, Skill.SAFE_THROW)
        result = Throw.HELD if is_safe else Throw.FUMBLED
    tell(match, News.THROW, thrower.number, result, accurate)
    return result


@jitable
def scatter(match: Match, square: int, times: int) -> tuple[int, int]:
    """The last square on the pitch, and the square reached: they differ if it went out."""
    for _ in range(times):
        reached = square + roll_direction(match, Roll.SCATTER)
        if not on_pitch(reached):
            return square, reached
        square = reached
    return square, square


@jitable
def roll_interception(match: Match, thrower: Player, target: int) -> int:
    """The opponent who takes the throw out of the air, or NOBODY."""
    number = choose_interceptor(match, thrower, thrower.square, target)
    if number == NOBODY:
        return NOBODY
    player = match.players[number]
    needs = interception_target(match, player)
    if not attempt(match, player, Roll.INTERCEPTION, needs, Skill.CATCH):
        return NOBODY
    if not has(thrower, Skill.SAFE_THROW) or has(player, Skill.VERY_LONG_LEGS):
        return number
    needs = agility_target(match, thrower, Roll.SKILL, 0)
    return NOBODY if attempt_skill(match, thrower, Skill.SAFE_THROW, needs) else number


@jitable
def roll_pass(match: Match, thrower: Player, band: int) -> int:
    result = roll_throw(match, thrower, band)
    _, accurate = pass_targets(match, thrower, thrower.square, band)
    if result != Throw.ACCURATE and takes_reroll(match, thrower, Roll.PASS, accurate, Skill.PASS):
        return roll_throw(match, thrower, band)
    return result


@jitable
def _go_astray(match: Match, target: int) -> None:
    last, reached = scatter(match, target, SCATTERS)
    if last == reached:
        come_down(match, reached)
    else:
        go_out(match, last, reached)


@jitable
def _can_deliver(match: Match, giver: Player, receiver: Player) -> bool:
    """Effects may have come between the declaration and the deed."""
    both_up = is_standing(giver) and is_standing(receiver)
    return both_up and is_carrier(match, giver) and not match.turnover


@jitable
def throw_pass(match: Match, frame: Frame) -> None:
    """`player` passes to `other`."""
    thrower, receiver = match.players[frame.player], match.players[frame.other]
    band = pass_range(match, thrower, thrower.square, receiver.square)
    if not _can_deliver(match, thrower, receiver) or band == Range.TOO_FAR:
        return
    count(match, thrower.side, Tally.PASSES)
    tell(match, News.PASS, thrower.number, receiver.number, band)
    push(match, Step.CHECK_POSSESSION, thrower.number)
    interceptor = roll_interception(match, thrower, receiver.square)
    if interceptor != NOBODY:
        give_ball(match, match.players[interceptor])
        return
    result = roll_pass(match, thrower, band)
    if result == Throw.FUMBLED:
        put_ball(match, thrower.square, BallState.DROPPED)
        cause_turnover(match, thrower.side)
    elif result == Throw.INACCURATE:
        _go_astray(match, receiver.square)
    elif result == Throw.ACCURATE and catch(match, receiver, True):
        count(match, thrower.side, Tally.COMPLETIONS)


@jitable
def hand_off(match: Match, frame: Frame) -> None:
    """`player` hands the ball to `other`."""
    giver, receiver = match.players[frame.player], match.players[frame.other]
    if not _can_deliver(match, giver, receiver):
        return
    count(match, giver.side, Tally.HAND_OFFS)
    tell(match, News.HAND_OFF, giver.number, receiver.number)
    push(match, Step.CHECK_POSSESSION, giver.number)
    catch(match, receiver, True)


@jitable
def check_possession(match: Match, giver: Player) -> None:
    """A pass or hand-off is a turnover unless it ends in a team-mate's hands."""
    if not holds_ball(match, giver.side):
        cause_turnover(match, giver.side)
