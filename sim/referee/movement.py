"""Standing up and moving: rushes, dodges and leaps."""

from sim.board.geometry import distance
from sim.board.match import (
    STAND_UP_COST,
    Match,
    Player,
    ball_lies_on,
    can_use,
    is_empty,
    is_marked,
    is_standing,
    moves_left,
    rushes_left,
)
from sim.board.packed import When
from sim.board.placing import place
from sim.board.targets import (
    STAND_UP_NEEDS,
    d6_target,
    dodge_target,
    is_tackled,
    leap_target,
    rush_target,
)
from sim.board.witness import News, tell
from sim.board.words import LEAP_LENGTH, Roll, Skill, Status, Tally
from sim.machine.bits import has_bit
from sim.machine.jit import jitable
from sim.referee.rolls import attempt, count
from sim.referee.steps import Step, announce, push


@jitable
def can_go_on(match: Match, player: Player) -> bool:
    return is_standing(player) and not player.halted and not match.turnover


@jitable
def can_pay(player: Player, squares: int) -> bool:
    return moves_left(player) + rushes_left(player) >= squares


@jitable
def stand_up(match: Match, player: Player) -> None:
    """A player too slow to pay for it must roll, and then has only his rushes."""
    target = d6_target(match, player, Roll.STAND_UP, STAND_UP_NEEDS)
    if player.ma >= STAND_UP_COST or attempt(match, player, Roll.STAND_UP, target, Skill.NONE):
        place(match, player, player.square, Status.STANDING)
        player.moved = min(player.ma, STAND_UP_COST)
        tell(match, News.STANDS_UP, player.number)


@jitable
def pay_for_square(match: Match, player: Player) -> bool:
    """Spend a square of movement, rushing if he must. False if he trips."""
    player.moved += 1
    if player.moved <= player.ma:
        return True
    count(match, player.side, Tally.RUSHES)
    return attempt(match, player, Roll.RUSH, rush_target(match, player), Skill.SURE_FEET)


@jitable
def _step(match: Match, player: Player, square: int) -> bool:
    origin, marked = player.square, is_marked(match, player)
    place(match, player, square, Status.STANDING)
    if not pay_for_square(match, player):
        return False
    if not marked:
        return True
    count(match, player.side, Tally.DODGES)
    skill = Skill.NONE if is_tackled(match, player, origin) else Skill.DODGE
    return attempt(match, player, Roll.DODGE, dodge_target(match, player, square), skill)


@jitable
def _leap(match: Match, player: Player, square: int) -> bool:
    player.used_at[Skill.LEAP] = match.clock
    place(match, player, square, Status.STANDING)
    for _ in range(LEAP_LENGTH):
        if not pay_for_square(match, player):
            return False
    return attempt(match, player, Roll.LEAP, leap_target(match, player), Skill.NONE)


@jitable
def _can_enter(match: Match, player: Player, square: int) -> bool:
    length = distance(player.square, square)
    in_stride = length == 1 or (length == LEAP_LENGTH and can_use(match, player, Skill.LEAP))
    return in_stride and is_empty(match, square) and can_pay(player, length)


@jitable
def walk(match: Match, player: Player) -> None:
    """Take the next square of the plan. If an effect has overtaken the plan, he stops."""
    plan = match.plan
    if plan.walked >= plan.length or not can_go_on(match, player):
        return
    square = plan.path[plan.walked]
    if not _can_enter(match, player, square):
        player.halted = True
        return
    plan.walked += 1
    push(match, Step.WALK, player.number)
    tell(match, News.MOVES, player.number, square)
    leaps = distance(player.square, square) == LEAP_LENGTH
    if not (_leap(match, player, square) if leaps else _step(match, player, square)):
        push(match, Step.KNOCK_DOWN, player.number)
        return
    if has_bit(match.rules.awaited, When.SQUARE_ENTERED):
        push(match, Step.ARRIVE, player.number)
    if ball_lies_on(match, square):
        push(match, Step.PICK_UP, player.number)


@jitable
def arrive(match: Match, player: Player) -> None:
    """A pick-up or a touchdown comes before the effects of entering a square."""
    if not match.turnover:
        announce(match, When.SQUARE_ENTERED, player.number)
