"""Standing up and moving: rushes, dodges and leaps."""

from sim.board.dice import cut_at, roll_dice
from sim.board.geometry import distance
from sim.board.markers import is_tackled, marker_with
from sim.board.match import Match, Player
from sim.board.packed import When
from sim.board.placing import place
from sim.board.queries import (
    ball_lies_on,
    can_use,
    is_empty,
    is_marked,
    is_standing,
    moves_left,
    rushes_left,
    stand_up_cost,
)
from sim.board.targets import (
    STAND_UP_NEEDS,
    agility_target,
    d6_target,
    dodge_targets,
    leap_target,
    rush_target,
    tentacles_target,
)
from sim.board.witness import News, tell
from sim.board.words import D6, LEAP_LENGTH, NOBODY, Action, Roll, Skill, Status, Tally
from sim.machine.bits import has_bit
from sim.machine.jit import jitable
from sim.referee.rolls import attempt, attempt_skill, count, takes_reroll
from sim.referee.steps import Step, announce, push

JUMP_UP_BONUS = 2
SHADOW_NEEDS = 8


@jitable
def can_go_on(match: Match, player: Player) -> bool:
    return is_standing(player) and not player.halted and not match.turnover


@jitable
def can_pay(player: Player, squares: int) -> bool:
    return moves_left(player) + rushes_left(player) >= squares


@jitable
def stand_up(match: Match, player: Player) -> None:
    """A player too slow to pay for it must roll, and then has only his rushes."""
    cost = stand_up_cost(player)
    if player.action == Action.BLOCK:
        target = agility_target(match, player, Roll.SKILL, -JUMP_UP_BONUS)
        rises = attempt_skill(match, player, Skill.JUMP_UP, target)
    else:
        target = d6_target(match, player, Roll.STAND_UP, STAND_UP_NEEDS)
        rises = player.ma >= cost or attempt(match, player, Roll.STAND_UP, target, Skill.NONE)
    if rises:
        place(match, player, player.square, Status.STANDING)
        player.moved = min(player.ma, cost)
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
def _enter(match: Match, player: Player, square: int) -> None:
    place(match, player, square, Status.STANDING)
    tell(match, News.MOVES, player.number, square)


@jitable
def _step(match: Match, player: Player, square: int) -> bool:
    origin, marked = player.square, is_marked(match, player)
    _enter(match, player, square)
    if not pay_for_square(match, player):
        return False
    if not marked:
        return True
    count(match, player.side, Tally.DODGES)
    return _dodges(match, player, origin)


@jitable
def _roll_dodge(match: Match, player: Player, origin: int) -> bool:
    """Break Tackle is spent only on a roll that it saves."""
    target, by_strength = dodge_targets(match, player, origin, player.square)
    natural = roll_dice(
        match, Roll.DODGE, player.number, 1, D6, cut_at(target) | cut_at(by_strength)
    )
    if by_strength <= natural < target:
        player.used_at[Skill.BREAK_TACKLE], target = match.clock, by_strength
        tell(match, News.SKILL, player.number, Skill.BREAK_TACKLE)
    tell(match, News.TEST, player.number, Roll.DODGE, target if natural >= target else -target)
    return natural >= target


@jitable
def _dodges(match: Match, player: Player, origin: int) -> bool:
    if _roll_dodge(match, player, origin):
        return True
    skill = Skill.NONE if is_tackled(match, player, origin) else Skill.DODGE
    _, target = dodge_targets(match, player, origin, player.square)
    rerolls = takes_reroll(match, player, Roll.DODGE, target, skill)
    return rerolls and _roll_dodge(match, player, origin)


@jitable
def _gets_away(match: Match, player: Player, rival: Player, skill: int, target: int) -> bool:
    tell(match, News.SKILL, rival.number, skill)
    total = roll_dice(match, Roll.SKILL, player.number, 2, D6, cut_at(target))
    tell(
        match, News.TEST, player.number, Roll.SKILL, max(1, target) if total >= target else -target
    )
    return total >= target


@jitable
def _shadow(match: Match, player: Player, origin: int) -> None:
    number = marker_with(match, player, origin, Skill.SHADOWING)
    if number == NOBODY or match.players[number].rooted:
        return
    shadow = match.players[number]
    if not _gets_away(match, player, shadow, Skill.SHADOWING, SHADOW_NEEDS + shadow.ma - player.ma):
        place(match, shadow, origin, Status.STANDING)
        tell(match, News.FOLLOWS_UP, number, origin)


@jitable
def _is_held(match: Match, player: Player) -> bool:
    number = marker_with(match, player, player.square, Skill.TENTACLES)
    if number == NOBODY:
        return False
    holder = match.players[number]
    return not _gets_away(match, player, holder, Skill.TENTACLES, tentacles_target(player, holder))


@jitable
def _leap(match: Match, player: Player, square: int) -> bool:
    player.used_at[Skill.LEAP] = match.clock
    _enter(match, player, square)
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
    if not _can_enter(match, player, square) or _is_held(match, player):
        player.halted = True
        return
    plan.walked += 1
    push(match, Step.WALK, player.number)
    origin = player.square
    leaps = distance(origin, square) == LEAP_LENGTH
    on_his_feet = _leap(match, player, square) if leaps else _step(match, player, square)
    _shadow(match, player, origin)
    if not on_his_feet:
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
