"""Blocks, pushes and follow-ups."""

from sim.board.contact import (
    attacker_falls,
    block_assists,
    block_dice,
    block_strength,
    defender_falls,
    goes_into_crowd,
    pushes,
)
from sim.board.dice import roll_die
from sim.board.geometry import NOWHERE, distance, fan_out, on_pitch
from sim.board.match import (
    Frame,
    Match,
    Player,
    has,
    has_reroll,
    is_carrier,
    is_empty,
    is_standing,
)
from sim.board.packed import NO_EFFECT
from sim.board.placing import place
from sim.board.selection import only
from sim.board.witness import News, tell
from sim.board.words import D6, Action, Roll, Skill, Status, Tally
from sim.coach.block_results import choose_face, choose_push, wants_block_reroll, wants_follow_up
from sim.machine.jit import jitable
from sim.referee.ball import go_out
from sim.referee.injuries import beaten_by_crowd
from sim.referee.movement import can_pay, pay_for_square
from sim.referee.rolls import attempt, cause_turnover, count, spend_reroll
from sim.referee.steps import Step, push

FIRST_BLOCK = 0
SECOND_BLOCK = 1


@jitable
def can_block(attacker: Player, defender: Player) -> bool:
    both_up = is_standing(attacker) and is_standing(defender)
    return both_up and distance(attacker.square, defender.square) == 1


@jitable
def _count_dice(match: Match, attacker: Player, defender: Player, bonus: int) -> int:
    strength = max(1, block_strength(attacker, attacker.action == Action.BLITZ) + bonus)
    if has(attacker, Skill.DAUNTLESS) and strength < defender.st:
        needs = defender.st - strength + 1
        if attempt(match, attacker, Roll.DAUNTLESS, needs, Skill.NONE):
            strength = defender.st
    helping, hindering = block_assists(match, attacker, attacker.square, defender)
    return block_dice(strength + helping, defender.st + hindering)


@jitable
def _roll_face(match: Match, attacker: Player, defender: Player, dice: int) -> int:
    faces = 0
    for _ in range(abs(dice)):
        faces |= 1 << roll_die(match, Roll.BLOCK, attacker.number, D6)
    face = choose_face(match, attacker, defender, faces, dice > 0)
    tell(match, News.BLOCK_RESULT, attacker.number, face)
    return face


@jitable
def block(match: Match, frame: Frame) -> None:
    """`player` blocks `other`, in his first or second block (`value`); `effect` may force it."""
    attacker, defender = match.players[frame.player], match.players[frame.other]
    if not can_block(attacker, defender):
        return
    attacker.has_blocked = True
    if attacker.action == Action.BLITZ and can_pay(attacker, 1):  # noqa: SIM102
        if not pay_for_square(match, attacker):
            push(match, Step.KNOCK_DOWN, attacker.number)
            return
    count(match, attacker.side, Tally.BLOCKS)
    dice = _count_dice(match, attacker, defender, match.rules.effects[frame.effect].amount)
    tell(match, News.BLOCK, attacker.number, defender.number, dice)
    face = _roll_face(match, attacker, defender, dice)
    may_reroll = has_reroll(match, attacker.side)
    if may_reroll and wants_block_reroll(match, attacker, defender, dice, face):
        spend_reroll(match, attacker)
        face = _roll_face(match, attacker, defender, dice)
    _apply_face(match, frame, face)


@jitable
def _apply_face(match: Match, frame: Frame, face: int) -> None:
    attacker, defender = match.players[frame.player], match.players[frame.other]
    falls = defender_falls(attacker, defender, face)
    if attacker_falls(attacker, face):
        push(match, Step.KNOCK_DOWN, attacker.number, defender.number)
    if falls:
        push(match, Step.KNOCK_DOWN, defender.number, attacker.number)
    if not pushes(face):
        return
    may_repeat = frame.value == FIRST_BLOCK and frame.effect == NO_EFFECT
    if not falls and has(attacker, Skill.FRENZY) and may_repeat:
        push(match, Step.FRENZY, attacker.number, defender.number)
    push(match, Step.FOLLOW_UP, attacker.number, defender.number, defender.square, int(falls))
    chain = only(attacker.number)
    push(match, Step.PUSH, defender.number, square=attacker.square, value=int(falls), players=chain)


@jitable
def frenzy(match: Match, frame: Frame) -> None:
    """The second block. A blitzer throws it only if he can pay for it."""
    attacker = match.players[frame.player]
    if not match.turnover and (attacker.action != Action.BLITZ or can_pay(attacker, 1)):
        push(match, Step.BLOCK, frame.player, frame.other, value=SECOND_BLOCK)


@jitable
def push_back(match: Match, frame: Frame) -> None:
    """`player` is pushed from `square`, to fall if `value`. The chain so far is `players`."""
    pushed = match.players[frame.player]
    if goes_into_crowd(match, frame.square, pushed.square):
        _push_into_crowd(match, pushed, frame.square)
        return
    square = choose_push(match, pushed, frame.square, frame.players, frame.value == 1)
    if square == NOWHERE:
        return
    push(match, Step.GIVE_WAY, pushed.number, square=square)
    if not is_empty(match, square):
        chain = frame.players | only(pushed.number)
        push(match, Step.PUSH, match.occupant[square], square=pushed.square, players=chain)


@jitable
def _push_into_crowd(match: Match, pushed: Player, origin: int) -> None:
    tell(match, News.CROWD, pushed.number)
    if is_carrier(match, pushed):
        cause_turnover(match, pushed.side)
        left, ahead, right = fan_out(pushed.square - origin)
        for direction in (ahead, left, right):
            if not on_pitch(pushed.square + direction):
                go_out(match, pushed.square, pushed.square + direction)
                break
    beaten_by_crowd(match, pushed)


@jitable
def give_way(match: Match, frame: Frame) -> None:
    """`player` moves to `square`, once the rest of the chain has made room."""
    pushed = match.players[frame.player]
    if is_empty(match, frame.square):
        place(match, pushed, frame.square, pushed.status)
        tell(match, News.PUSHED, pushed.number, frame.square)


@jitable
def follow_up(match: Match, frame: Frame) -> None:
    """`player` may take the `square` that `other` left. `value` says whether `other` falls."""
    attacker, defender = match.players[frame.player], match.players[frame.other]
    if not is_empty(match, frame.square):
        return
    must, falls = has(attacker, Skill.FRENZY), frame.value == 1
    if must or wants_follow_up(match, attacker, defender, frame.square, falls):
        place(match, attacker, frame.square, Status.STANDING)
        tell(match, News.FOLLOWS_UP, attacker.number, frame.square)
