"""The effects that befall one player."""

from pitchlab.sim.board.effects.selection import everyone_on_pitch, only
from pitchlab.sim.board.game import D6, NOBODY, BallState, Casualty, Cause, Injury, Roll, Status
from pitchlab.sim.board.news import News, tell
from pitchlab.sim.board.pitch.placing import place, put_ball, remove, set_distracted
from pitchlab.sim.board.queries import (
    ball_lies_on,
    can_handle,
    is_carrier,
    is_playing,
    is_standing,
    other,
)
from pitchlab.sim.board.record.counts import Tally
from pitchlab.sim.board.record.match import Frame, Match, Player
from pitchlab.sim.board.record.packed import BARE_GROUND, Effect
from pitchlab.sim.board.rolls.contact import block_dice, falls_to_face, pushes
from pitchlab.sim.board.rolls.dice import roll_die
from pitchlab.sim.board.vocabulary import Exit, Verb
from pitchlab.sim.coach.magic.spell_choices import choose_blow, choose_blow_origin
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.actions.fouls import send_off
from pitchlab.sim.referee.ball.loose_ball import gain_ball
from pitchlab.sim.referee.effects.firing import take_effect
from pitchlab.sim.referee.effects.lasting import let_go, refold
from pitchlab.sim.referee.effects.moving import move, teleport
from pitchlab.sim.referee.injury.falls import NO_TURNOVER, place_prone, strike
from pitchlab.sim.referee.injury.injuries import beaten_by_crowd, drop_ball, stun
from pitchlab.sim.referee.match.dungeon import warp
from pitchlab.sim.referee.match.set_up import field_spare
from pitchlab.sim.referee.match.steps import Step, push
from pitchlab.sim.referee.match.terrain import turn_into
from pitchlab.sim.referee.tracking.tallies import cause_turnover, count


@jitable
def _take_off(match: Match, player: Player, effect: Effect) -> None:
    if is_carrier(match, player):
        cause_turnover(match, player.side)
    if effect.subject == Exit.CROWD:
        beaten_by_crowd(match, player)
    elif effect.subject >= Exit.CASUALTY:
        count(match, other(player.side), Tally.CASUALTIES)
        remove(match, player, Status.CASUALTY)
        player.casualty = Casualty.DEAD if effect.subject == Exit.GRAVE else Casualty.BADLY_HURT
    else:
        remove(
            match, player, Status.RESERVE if effect.subject == Exit.RESERVES else Status.KNOCKED_OUT
        )


@jitable
def _restore(match: Match, verb: int, player: Player) -> None:
    """To his feet, to the pitch or to the ball."""
    if verb == Verb.STAND:
        place(match, player, player.square, Status.STANDING)
    elif verb == Verb.FIELD:
        field_spare(match, player)
        if is_playing(player):
            tell(match, News.APPEARS, player.number, player.square)
    else:
        gain_ball(match, player)


@jitable
def _stun(match: Match, player: Player) -> None:
    if is_carrier(match, player):
        cause_turnover(match, player.side)
    tell(match, News.INJURY, player.number, Injury.STUNNED)
    stun(match, player)


@jitable
def _strike(match: Match, index: int, victim: Player) -> None:
    """A block by nobody: it has no assists, and nobody falls but him."""
    dice, faces = block_dice(match.rules.effects[index].amount, victim.st), 0
    for _ in range(abs(dice)):
        faces |= 1 << roll_die(match, Roll.HOUSE_RULE, NOBODY, D6)
    face = choose_blow(victim, faces, dice > 0)
    tell(match, News.BLOCK_RESULT, NOBODY, face)
    falls = falls_to_face(victim, face)
    if falls:
        push(match, Step.KNOCK_DOWN, victim.number, effect=index, cause=Cause.BLOCK)
    if pushes(face):
        origin = choose_blow_origin(match, victim)
        push(match, Step.PUSH, victim.number, square=origin, value=int(falls))


@jitable
def _drop(match: Match, effect: Effect, player: Player) -> None:
    if not effect.spares_turn:
        cause_turnover(match, player.side)
    drop_ball(match, player)


@jitable
def _is_set_back(exit_: int, player: Player) -> bool:
    """One in the dugout can be moved only to a worse part of it."""
    if player.status == Status.KNOCKED_OUT:
        return exit_ >= Exit.CASUALTY
    return player.status == Status.RESERVE and exit_ >= Exit.KNOCKED_OUT


@jitable
def _can_befall(match: Match, effect: Effect, player: Player) -> bool:
    verb = effect.verb
    if verb == Verb.HEAL:
        is_there = player.status == Status.KNOCKED_OUT and effect.subject == Exit.KNOCKED_OUT
        return Status.KNOCKED_OUT <= player.status <= Status.SENT_OFF and not is_there
    if verb == Verb.FIELD:
        return player.status == Status.RESERVE and everyone_on_pitch(match) != 0
    if verb == Verb.GIVE_BALL:
        is_in_play = match.ball.state != BallState.OFF_PITCH and not match.in_turn
        return can_handle(player) and (is_in_play or match.ball.state >= BallState.LOOSE)
    if verb == Verb.STAND:
        return is_playing(player) and not is_standing(player)
    if verb == Verb.REMOVE and not is_playing(player):
        return _is_set_back(effect.subject, player)
    if verb == Verb.DROP_BALL:
        return is_carrier(match, player)
    spares_the_fallen = effect.spares_armour or not effect.hits_the_fallen
    if (
        verb == Verb.STRIKE
        or verb == Verb.DISTRACT
        or (verb == Verb.KNOCK_DOWN and spares_the_fallen)
    ):
        return is_standing(player)
    is_anywhere = verb == Verb.MISS_NEXT_DRIVE or verb == Verb.END_WATCH or verb == Verb.TALLY
    return is_anywhere or is_playing(player)


@jitable
def _harm(match: Match, index: int, player: Player) -> None:
    effect = match.rules.effects[index]
    if effect.spares_armour:
        place_prone(match, player)
    elif effect.verb == Verb.HURT:
        push(match, Step.ARMOUR, player.number, effect=index)
    elif effect.verb == Verb.KNOCK_DOWN:
        spared = effect.spares_turn and not is_standing(player)
        strike(match, player, NO_TURNOVER if spared else 0, index, effect.cause)
    elif effect.verb == Verb.INJURE:
        push(match, Step.INJURY, player.number, value=Roll.OTHER_INJURY, effect=index)
    elif effect.verb == Verb.STUN:
        _stun(match, player)
    elif effect.verb == Verb.STRIKE:
        _strike(match, index, player)
    else:
        push(match, Step.CATAPULT, player.number, effect=index)


@jitable
def _halt(match: Match, player: Player) -> None:
    """His action ends, or he loses the one that he has yet to take in this turn."""
    match.notes.available &= ~only(player.number)
    if match.in_turn and match.plan.player == player.number and match.is_acting:
        player.halted = True


@jitable
def _affect_in_place(match: Match, effect: Effect, player: Player) -> None:
    """The effects that leave him where he is."""
    if effect.verb == Verb.HEAL:
        player.status = Status.RESERVE if effect.subject == Exit.RESERVES else Status.KNOCKED_OUT
    elif effect.verb == Verb.HALT:
        _halt(match, player)
    elif effect.verb == Verb.DISTRACT:
        set_distracted(match, player, True)
    elif effect.verb == Verb.MISS_NEXT_DRIVE:
        player.misses_drive = True
    elif effect.verb == Verb.END_WATCH:
        let_go(match.holds[effect.subject], only(player.number))
        refold(match)
    elif effect.verb == Verb.TALLY:
        player.tally = player.tally + effect.amount if effect.amount != 0 else 0
    elif effect.verb == Verb.TURN_INTO:
        turn_into(match, player, effect.subject)
    else:
        _drop(match, effect, player)


@jitable
def _dislodge_ball(match: Match, effect: Effect, player: Player) -> None:
    """A ball that he fell on bounces, though he is moved off it before it can.

    So does one on terrain that whisks him away, which would otherwise be out of reach for good.
    """
    moves = effect.verb == Verb.THROW or effect.verb == Verb.MOVE or effect.verb == Verb.TELEPORT
    whisks = effect.verb == Verb.THROW or effect.verb == Verb.REMOVE or effect.verb == Verb.WARP
    is_on_terrain = match.terrain[player.square] != BARE_GROUND
    dislodges = (whisks and is_on_terrain) or (moves and not is_standing(player))
    if dislodges and ball_lies_on(match, player.square):
        put_ball(match, player.square, BallState.DROPPED)


@jitable
def befall(match: Match, frame: Frame, player: Player) -> None:
    index, effect = frame.effect, match.rules.effects[frame.effect]
    if not _can_befall(match, effect, player):
        return
    take_effect(match, index, player.number)
    _dislodge_ball(match, effect, player)
    if effect.verb <= Verb.THROW:
        _harm(match, index, player)
    elif effect.verb == Verb.TELEPORT:
        teleport(match, effect, player)
    elif effect.verb == Verb.REMOVE:
        _take_off(match, player, effect)
    elif effect.verb == Verb.MOVE:
        move(match, effect, player, frame.value)
    elif effect.verb == Verb.SEND_OFF:
        send_off(match, player)
    elif effect.verb <= Verb.GIVE_BALL:
        _restore(match, effect.verb, player)
    elif effect.verb == Verb.WARP:
        warp(match, player)
    else:
        _affect_in_place(match, effect, player)
