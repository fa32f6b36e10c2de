"""Blocks."""

from sim.board.contact import (
    attacker_falls,
    block_assists,
    block_dice,
    block_strength,
    defender_falls,
    is_unstoppable,
    pushes,
)
from sim.board.dice import roll_die
from sim.board.geometry import distance
from sim.board.match import Frame, Match, Player
from sim.board.packed import NO_EFFECT
from sim.board.queries import has, has_reroll, is_standing
from sim.board.selection import only
from sim.board.targets import EASIEST
from sim.board.witness import News, tell
from sim.board.words import D6, Action, Face, Roll, Skill, Tally
from sim.coach.block_results import (
    choose_face,
    wants_block_reroll,
    wants_shove,
    wants_to_stab,
    wants_to_wrestle,
)
from sim.machine.bits import has_bit
from sim.machine.jit import jitable
from sim.referee.falls import place_prone
from sim.referee.movement import can_pay, pay_for_square
from sim.referee.rolls import attempt, attempt_skill, count, spend_reroll
from sim.referee.steps import Step, push
from sim.referee.weapons import use_blade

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
    if attacker.side == defender.side:
        return block_dice(strength, defender.st)
    helping, hindering = block_assists(match, attacker, attacker.square, defender)
    return block_dice(strength + helping, defender.st + hindering)


@jitable
def _roll_face(match: Match, attacker: Player, defender: Player, dice: int) -> int:
    faces = 0
    for _ in range(abs(dice)):
        faces |= 1 << roll_die(match, Roll.BLOCK, attacker.number, D6)
    if (
        is_unstoppable(attacker)
        and has_bit(faces, Face.BOTH_DOWN)
        and wants_shove(attacker, defender)
    ):
        faces = faces & ~(1 << Face.BOTH_DOWN) | 1 << Face.PUSH
    face = choose_face(match, attacker, defender, faces, dice > 0)
    tell(match, News.BLOCK_RESULT, attacker.number, face)
    return face


@jitable
def block(match: Match, frame: Frame) -> None:
    """`player` blocks `other`, in his first or second block (`value`); `effect` may force it."""
    attacker, defender = match.players[frame.player], match.players[frame.other]
    if match.turnover or not can_block(attacker, defender):
        return
    attacker.has_blocked = True
    if not _closes_in(match, attacker, defender):
        return
    if has(attacker, Skill.CHAINSAW) or wants_to_stab(match, attacker, defender):
        use_blade(match, attacker, defender)
        return
    count(match, attacker.side, Tally.BLOCKS)
    dice = _count_dice(match, attacker, defender, match.rules.effects[frame.effect].amount)
    tell(match, News.BLOCK, attacker.number, defender.number, dice)
    face = _roll_face(match, attacker, defender, dice)
    may_reroll = has_reroll(match, attacker.side)
    wanted = may_reroll and wants_block_reroll(match, attacker, defender, dice, face)
    if wanted and spend_reroll(match, attacker):
        face = _roll_face(match, attacker, defender, dice)
    if face == Face.BOTH_DOWN and wants_to_wrestle(match, attacker, defender):
        place_prone(match, defender)
        place_prone(match, attacker)
    else:
        _apply_face(match, frame, face)


@jitable
def _closes_in(match: Match, attacker: Player, defender: Player) -> bool:
    """A blitzer pays a square for the block, and anyone may balk at a Foul Appearance."""
    must_pay = attacker.action == Action.BLITZ and can_pay(attacker, 1)
    if must_pay and not pay_for_square(match, attacker):
        push(match, Step.KNOCK_DOWN, attacker.number)
        return False
    if not has(defender, Skill.FOUL_APPEARANCE) or has(attacker, Skill.BALL_AND_CHAIN):
        return True
    return attempt_skill(match, attacker, Skill.FOUL_APPEARANCE, EASIEST)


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
    may_repeat = may_repeat and not has(attacker, Skill.BALL_AND_CHAIN)
    if not falls and has(attacker, Skill.FRENZY) and may_repeat:
        push(match, Step.FRENZY, attacker.number, defender.number)
    push(match, Step.FOLLOW_UP, attacker.number, defender.number, defender.square, int(falls))
    origin, chain = attacker.square, only(attacker.number)
    push(match, Step.PUSH, frame.other, frame.player, origin, int(falls), players=chain)


@jitable
def frenzy(match: Match, frame: Frame) -> None:
    """The second block. A blitzer throws it only if he can pay for it."""
    attacker = match.players[frame.player]
    if not match.turnover and (attacker.action != Action.BLITZ or can_pay(attacker, 1)):
        push(match, Step.BLOCK, frame.player, frame.other, value=SECOND_BLOCK)
