"""Throw Team-mate."""

from sim.board.geometry import distance
from sim.board.match import Frame, Match, Player
from sim.board.placing import place, remove
from sim.board.queries import has, is_carrier, is_empty, is_standing, other
from sim.board.targets import EASIEST, TEAM_MATE_LOAD, landing_target, pass_range, pass_targets
from sim.board.witness import News, tell
from sim.board.words import Range, Roll, Skill, Status, Tally, Throw
from sim.machine.jit import jitable
from sim.referee.ball import go_out
from sim.referee.falls import NO_TURNOVER, strike
from sim.referee.injuries import beaten_by_crowd
from sim.referee.passing import SCATTERS, roll_throw, scatter
from sim.referee.rolls import attempt, attempt_skill, cause_turnover, count, takes_reroll
from sim.referee.steps import Step, push

CRASHED = 1


@jitable
def _eat(match: Match, mate: Player) -> None:
    tell(match, News.EATEN, mate.number)
    if is_carrier(match, mate):
        cause_turnover(match, mate.side)
    count(match, other(mate.side), Tally.CASUALTIES)
    remove(match, mate, Status.CASUALTY)


@jitable
def _gets_him_away(match: Match, thrower: Player, band: int) -> bool:
    """Any throw but a fumble will do, since even an accurate one scatters."""
    if roll_throw(match, thrower, band, TEAM_MATE_LOAD) >= Throw.INACCURATE:
        return True
    needs, _ = pass_targets(match, thrower, thrower.square, band, TEAM_MATE_LOAD)
    if not takes_reroll(match, thrower, Roll.PASS, needs, Skill.PASS):
        return False
    return roll_throw(match, thrower, band, TEAM_MATE_LOAD) >= Throw.INACCURATE


@jitable
def _fly(match: Match, mate: Player, square: int, scatters: int, crashed: int) -> None:
    last, reached = scatter(match, square, scatters)
    if last == reached:
        push(match, Step.LAND, mate.number, square=reached, value=crashed)
        return
    tell(match, News.CROWD, mate.number)
    if is_carrier(match, mate):
        cause_turnover(match, mate.side)
        go_out(match, last, reached)
    beaten_by_crowd(match, mate)


@jitable
def throw_team_mate(match: Match, thrower: Player, mate: Player, square: int) -> None:
    """A fumbled team-mate lands where he stood."""
    band = pass_range(match, thrower, thrower.square, square)
    is_ready = is_standing(mate) and distance(thrower.square, mate.square) == 1 and not mate.rooted
    is_able = has(thrower, Skill.THROW_TEAM_MATE) and has(mate, Skill.RIGHT_STUFF)
    if band > Range.SHORT_PASS or not is_ready or not is_able:
        return
    tell(match, News.LOBBED, thrower.number, mate.number, square)
    hungry = has(thrower, Skill.ALWAYS_HUNGRY)
    grabs = hungry and not attempt_skill(match, thrower, Skill.ALWAYS_HUNGRY, EASIEST)
    if grabs and not attempt_skill(match, thrower, Skill.ALWAYS_HUNGRY, EASIEST):
        _eat(match, mate)
    elif not grabs and _gets_him_away(match, thrower, band):
        _fly(match, mate, square, SCATTERS, 0)
    else:
        _fly(match, mate, mate.square, 0, 0)


@jitable
def land(match: Match, frame: Frame) -> None:
    """`player` comes down on `square`. He floors only the first player whom he hits (`value`)."""
    mate, square = match.players[frame.player], frame.square
    tell(match, News.LANDS, mate.number, square)
    if not is_empty(match, square) and square != mate.square:
        victim, is_first = match.players[match.occupant[square]], frame.value != CRASHED
        _fly(match, mate, square, 1, CRASHED)
        if is_first:
            strike(match, victim)
        return
    place(match, mate, square, Status.STANDING)
    target = landing_target(match, mate, square)
    if frame.value == CRASHED or not attempt(match, mate, Roll.LANDING, target, Skill.NONE):
        push(match, Step.KNOCK_DOWN, mate.number, value=NO_TURNOVER)
