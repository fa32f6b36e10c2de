"""Bombs: thrown like the ball, thrown on by whoever catches them, and never bouncing."""

from sim.board.geometry import COMPASS, NOWHERE
from sim.board.match import Match, Player
from sim.board.queries import can_handle, facing_of, is_empty
from sim.board.targets import catch_target, pass_range
from sim.board.witness import News, tell
from sim.board.words import NOBODY, Range, Roll, Skill, Throw
from sim.coach.specials import choose_bomb_target
from sim.machine.jit import jitable
from sim.referee.falls import strike
from sim.referee.passing import SCATTERS, roll_interception, roll_pass, scatter
from sim.referee.rolls import attempt, skill_works
from sim.referee.steps import Step, push

BLAST_NEEDS = 4


@jitable
def _explode(match: Match, thrower: Player, square: int) -> None:
    tell(match, News.BOMB, thrower.number, square, 1)
    for direction in COMPASS:
        number = match.occupant[square + direction * facing_of(match, thrower)]
        if number == NOBODY:
            continue
        if skill_works(match, match.players[number], Skill.BOMBARDIER, BLAST_NEEDS):
            strike(match, match.players[number])
    if not is_empty(match, square):
        strike(match, match.players[match.occupant[square]])


@jitable
def _throw_on(match: Match, catcher: Player) -> None:
    push(match, Step.BOMB, catcher.number, square=choose_bomb_target(match, catcher).square)


@jitable
def _come_down(match: Match, thrower: Player, square: int, accurate: bool) -> None:
    if not is_empty(match, square):
        player = match.players[match.occupant[square]]
        target = catch_target(match, player, accurate)
        if can_handle(player) and attempt(match, player, Roll.CATCH, target, Skill.CATCH):
            _throw_on(match, player)
            return
    _explode(match, thrower, square)


@jitable
def throw_bomb(match: Match, thrower: Player, square: int) -> None:
    """With nobody in range to throw it at, he throws it harmlessly away."""
    band = pass_range(match, thrower, thrower.square, square)
    if square == NOWHERE or band == Range.TOO_FAR:
        return
    tell(match, News.BOMB, thrower.number, square)
    interceptor = roll_interception(match, thrower, square)
    if interceptor != NOBODY:
        _throw_on(match, match.players[interceptor])
        return
    result = roll_pass(match, thrower, band)
    if result < Throw.INACCURATE:
        _explode(match, thrower, thrower.square)
        return
    last, reached = scatter(match, square, 0 if result == Throw.ACCURATE else SCATTERS)
    if last == reached:
        _come_down(match, thrower, reached, result == Throw.ACCURATE)
