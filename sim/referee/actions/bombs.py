"""Bombs: thrown like the ball, thrown on by whoever catches them, and never bouncing."""

from pitchlab.sim.board.edition import only_in_bb2020, plays, since_bb2025
from pitchlab.sim.board.game import FUMBLES, NOBODY, Range, Roll, Skill, Switch, Throw
from pitchlab.sim.board.news import News, tell
from pitchlab.sim.board.pitch.geometry import COMPASS, NOWHERE
from pitchlab.sim.board.queries import can_handle, facing_of, has, is_manned, is_standing
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.rolls.ball import (
    catch_target,
    is_only_deflected,
    pass_range,
    unskilled_catch_target,
)
from pitchlab.sim.coach.blocking.special_actions import choose_bomb_target
from pitchlab.sim.jit.bits import has_bit
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.actions.rolls import attempt, skill_works
from pitchlab.sim.referee.ball.flight import SCATTERS, contested_throw, scatter
from pitchlab.sim.referee.injury.falls import NO_TURNOVER, place_prone, strike
from pitchlab.sim.referee.match.steps import Step, push
from pitchlab.sim.referee.tracking.tallies import cause_turnover

BLAST_NEEDS = 4
FUSE_NEEDS = 4
MAX_CATCHES = 32  # A rule may make every throw and every catch certain.


@jitable
def _is_bb2020_bomb(match: Match) -> bool:
    """Whether bombs are BB2020's: they only place prone, may go off in hand, and use no skills."""
    return only_in_bb2020(match, Skill.BOMBARDIER)


@jitable
def _blast(match: Match, victim: Player) -> None:
    """Hit one player. BB2020's bomb is a turnover only if it hits the thrower or the carrier."""
    if not _is_bb2020_bomb(match):
        is_spared = since_bb2025(match, Skill.BOMBARDIER) and not is_standing(victim)
        strike(match, victim, NO_TURNOVER if is_spared else 0)
        return
    if victim.number == match.plan.player:
        cause_turnover(match, victim.side)
    push(match, Step.ARMOUR, victim.number)
    if is_standing(victim):
        place_prone(match, victim)


@jitable
def _explode(match: Match, thrower: Player, square: int) -> None:
    tell(match, News.BOMB, thrower.number, square, 1)
    for direction in COMPASS:
        number = match.occupant[square + direction * facing_of(match, thrower)]
        if number == NOBODY:
            continue
        if skill_works(match, match.players[number], Skill.BOMBARDIER, BLAST_NEEDS):
            _blast(match, match.players[number])
    if is_manned(match, square):
        _blast(match, match.players[match.occupant[square]])


@jitable
def _throw_on(match: Match, catcher: Player) -> None:
    match.bomb_catches += 1
    goes_off = _is_bb2020_bomb(match) and skill_works(match, catcher, Skill.BOMBARDIER, FUSE_NEEDS)
    if goes_off or match.bomb_catches > MAX_CATCHES:
        _explode(match, catcher, catcher.square)
    else:
        push(match, Step.BOMB, catcher.number, square=choose_bomb_target(match, catcher).square)


@jitable
def _catches(match: Match, player: Player, accurate: bool) -> bool:
    is_clean = accurate or plays(match, Switch.CLEAN_CATCHES)
    if _is_bb2020_bomb(match):
        target, skill = unskilled_catch_target(match, player, is_clean), Skill.NONE
    else:
        target, skill = catch_target(match, player, is_clean), Skill.CATCH
    return can_handle(player) and attempt(match, player, Roll.CATCH, target, skill)


@jitable
def _come_down(match: Match, thrower: Player, square: int, accurate: bool) -> None:
    number = match.occupant[square]
    if number != NOBODY and _catches(match, match.players[number], accurate):
        _throw_on(match, match.players[number])
    else:
        _explode(match, thrower, square)


@jitable
def _take_from_air(match: Match, thrower: Player, player: Player) -> None:
    """As with the ball, a deflection must still be caught, or else it scatters."""
    if not is_only_deflected(match) or _catches(match, player, False):
        _throw_on(match, player)
        return
    last, reached = scatter(match, player.square, SCATTERS)
    if last == reached:
        _come_down(match, thrower, reached, False)


@jitable
def throw_bomb(match: Match, thrower: Player, square: int) -> None:
    """Throw a bomb at a square. With nobody in range, he throws it harmlessly away."""
    band = pass_range(match, thrower, thrower.square, square)
    if square == NOWHERE or band == Range.TOO_FAR:
        return
    tell(match, News.BOMB, thrower.number, square)
    result, interceptor, last, reached = contested_throw(match, thrower, square, band)
    if interceptor != NOBODY:
        _take_from_air(match, thrower, match.players[interceptor])
    elif has_bit(FUMBLES, result):
        if result == Throw.FUMBLED or not has(thrower, Skill.SAFE_PASS):
            _explode(match, thrower, thrower.square)
    elif last == reached:
        _come_down(match, thrower, reached, result == Throw.ACCURATE)
