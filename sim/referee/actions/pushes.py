"""Pushes, chain pushes and follow-ups."""

from pitchlab.sim.board.edition import since_bb2020, since_bb2025
from pitchlab.sim.board.effects.selection import only
from pitchlab.sim.board.game import NOBODY, Action, Arrival, Skill, Status
from pitchlab.sim.board.news import News, tell
from pitchlab.sim.board.pitch.geometry import NOWHERE, distance, fan_out, on_pitch
from pitchlab.sim.board.pitch.placing import place
from pitchlab.sim.board.queries import (
    has,
    has_ready,
    is_banned,
    is_carrier,
    is_empty,
    is_playing,
    is_standing,
)
from pitchlab.sim.board.record.match import Frame, Match, Player
from pitchlab.sim.board.rolls.contact import (
    can_side_step,
    goes_into_crowd,
    has_space_around,
    is_cornered,
    stands_firm,
    uses_juggernaut,
)
from pitchlab.sim.board.rolls.markers import hinderer_with
from pitchlab.sim.board.vocabulary import Ban
from pitchlab.sim.coach.blocking.block_results import choose_push, choose_side_step, wants_follow_up
from pitchlab.sim.jit.bits import has_bit
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.actions.dodging import is_held_back, shadow
from pitchlab.sim.referee.ball.loose_ball import go_out
from pitchlab.sim.referee.effects.moments import announce_arrival
from pitchlab.sim.referee.injury.injuries import beaten_by_crowd
from pitchlab.sim.referee.match.steps import Step, push
from pitchlab.sim.referee.tracking.tallies import cause_turnover


@jitable
def _holds_ground(match: Match, pushed: Player, attacker: int) -> bool:
    if is_banned(pushed, Ban.BEING_PUSHED):
        return True
    overrun = attacker != NOBODY and uses_juggernaut(match.players[attacker])
    holds = pushed.rooted or (stands_firm(pushed) and not overrun)
    if holds:
        skill = Skill.TAKE_ROOT if pushed.rooted else Skill.STAND_FIRM
        if has_bit(match.chomped, pushed.number):
            tell(match, News.SKILL, pushed.chomped_by, Skill.MONSTROUS_MOUTH)
        else:
            tell(match, News.SKILL, pushed.number, skill)
    return holds


@jitable
def _grabs(match: Match, attacker: Player) -> bool:
    """Whether Grab stops Side Step. In BB2025 it does nothing in a blitz."""
    is_barred = attacker.action == Action.BLITZ and since_bb2025(match, Skill.GRAB)
    return has(attacker, Skill.GRAB) and not is_barred


@jitable
def _picks_square(match: Match, attacker: Player, pushed: Player) -> bool:
    """Whether Grab picks the square. Classic Side Step cancels it; Ball & Chain may use it."""
    is_block = attacker.action == Action.BLOCK
    if not since_bb2020(match, Skill.GRAB):
        is_block = is_block or (has(attacker, Skill.BALL_AND_CHAIN) and is_standing(pushed))
        is_block = is_block and not can_side_step(match, pushed)
    return is_block and has_space_around(match, pushed)


@jitable
def push_back(match: Match, frame: Frame) -> None:
    """`player` is pushed from `square`, to fall if `value`.

    `other` is the attacker, unless this is further down the chain, which so far is `players`.
    """
    pushed, falls = match.players[frame.player], frame.value == 1
    if _holds_ground(match, pushed, frame.other):
        return
    grabbed = frame.other != NOBODY and _grabs(match, match.players[frame.other])
    if can_side_step(match, pushed) and not grabbed:
        tell(match, News.SKILL, pushed.number, Skill.SIDE_STEP)
        square = choose_side_step(match, pushed, falls, is_his_choice=True)
    elif goes_into_crowd(match, frame.square, pushed.square):
        push_into_crowd(match, pushed, frame.square)
        return
    elif grabbed and _picks_square(match, match.players[frame.other], pushed):
        tell(match, News.SKILL, frame.other, Skill.GRAB)
        square = choose_side_step(match, pushed, falls, is_his_choice=False)
    else:
        match.fired += int(is_cornered(match, frame.square, pushed.square))  # A wall holds him.
        square = choose_push(match, pushed, frame.square, frame.players, falls)
    if square == NOWHERE:
        return
    if frame.other != NOBODY and has(match.players[frame.other], Skill.EYE_GOUGE):
        tell(match, News.SKILL, frame.other, Skill.EYE_GOUGE)
        match.teams[pushed.side].gouged |= only(pushed.number)
    push(match, Step.GIVE_WAY, pushed.number, square=square, value=frame.value)
    if not is_empty(match, square):
        chain = frame.players | only(pushed.number)
        push(match, Step.PUSH, match.occupant[square], square=pushed.square, players=chain)


@jitable
def push_into_crowd(match: Match, pushed: Player, origin: int) -> None:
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
    """`player` moves to `square`, once the rest of the chain has made room, to fall if `value`."""
    pushed = match.players[frame.player]
    if is_empty(match, frame.square) and is_playing(pushed):
        place(match, pushed, frame.square, pushed.status)
        tell(match, News.PUSHED, pushed.number, frame.square)
        announce_arrival(match, pushed, Arrival.FALL if frame.value == 1 else Arrival.PUSH)


@jitable
def push_player(match: Match, pushed: Player, pusher: Player, squares: int, falls: bool) -> None:
    if squares > 1:
        push(match, Step.SLIDE, pushed.number, squares - 1, pushed.square, int(falls))
    chain = only(pusher.number)
    origin = pusher.last_square  # The other half of a Multiple Block may have taken him off.
    push(match, Step.PUSH, pushed.number, pusher.number, origin, int(falls), players=chain)


@jitable
def slide(match: Match, frame: Frame) -> None:
    """`player` was pushed from `square`, and goes on for `other` more, to fall if `value`."""
    pushed = match.players[frame.player]
    if not is_playing(pushed) or distance(frame.square, pushed.square) != 1:
        return
    if frame.other > 1:
        push(match, Step.SLIDE, pushed.number, frame.other - 1, pushed.square, frame.value)
    chain = only(match.occupant[frame.square])
    push(match, Step.PUSH, pushed.number, square=frame.square, value=frame.value, players=chain)


@jitable
def follow_up(match: Match, frame: Frame) -> None:
    """`player` may take the `square` that `other` left. `value` says whether `other` falls."""
    attacker, defender = match.players[frame.player], match.players[frame.other]
    is_stuck = is_banned(attacker, Ban.MOVEMENT) or is_banned(attacker, Ban.FOLLOW_UP)
    is_able = is_standing(attacker) and not attacker.rooted and not is_stuck
    if not is_able or not is_empty(match, frame.square):
        return
    must = has(attacker, Skill.FRENZY) or has(attacker, Skill.BALL_AND_CHAIN)
    must = must or has_ready(defender, Skill.TAUNT)
    falls = frame.value == 1
    if not (must or wants_follow_up(match, attacker, defender, frame.square, falls)):
        return
    origin, falling = attacker.square, defender.number if falls else NOBODY
    if is_held_back(match, attacker, falling):
        match.plan.goes_on = False
        return
    place(match, attacker, frame.square, Status.STANDING)
    tell(match, News.FOLLOWS_UP, attacker.number, frame.square)
    if hinderer_with(match, attacker, origin, Skill.SHADOWING) != falling:
        shadow(match, attacker, origin, False)
    announce_arrival(match, attacker, Arrival.FOLLOW_UP)
