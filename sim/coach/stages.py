"""The stages of a turn: safe things first, unless a risky one decides the drive."""

from pitchlab.sim.board.effects.selection import only
from pitchlab.sim.board.game import NOBODY, BallState
from pitchlab.sim.board.pitch.terrain import is_ball_hidden
from pitchlab.sim.board.queries import carrier_of, holds_ball
from pitchlab.sim.board.record.foresight import Look
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.board.record.notes import Notes
from pitchlab.sim.board.record.stages import Stage
from pitchlab.sim.coach.ball.carrying import (
    adopt_ball_play,
    choose_ball_play,
    note_obstacles,
    plan_sure_touchdown,
    plan_throw_of_carrier,
)
from pitchlab.sim.coach.ball.hidden_ball import choose_opener, plan_closing_in, plan_guess
from pitchlab.sim.coach.ball.passing import plan_missile
from pitchlab.sim.coach.ball.pick_ups import choose_pick_up, plan_pick_up
from pitchlab.sim.coach.blocking.blitzing import plan_blitz
from pitchlab.sim.coach.blocking.blocks import plan_block, plan_help_for_later, plan_safe_block
from pitchlab.sim.coach.blocking.fouling import earmark_fouler, plan_foul
from pitchlab.sim.coach.blocking.gazing import plan_gaze
from pitchlab.sim.coach.blocking.sacking import plan_blitz_on_carrier
from pitchlab.sim.coach.blocking.special_actions import (
    plan_bomb,
    plan_flail,
)
from pitchlab.sim.coach.choices import is_available
from pitchlab.sim.coach.magic.casting import proposes_cast
from pitchlab.sim.coach.movement.dodging import plan_dodge
from pitchlab.sim.coach.positioning.moves import (
    plan_cage_corner,
    plan_gouged_player,
    plan_minder,
    plan_post,
    plan_standing_up,
)
from pitchlab.sim.coach.positioning.receivers import (
    choose_receivers,
    earmark_scorers,
    earmark_target,
    release_receivers,
)
from pitchlab.sim.jit.bits import has_bit, mask_of
from pitchlab.sim.jit.decorators import jitable

_NEEDING_NO_BALL = mask_of((Stage.STAND_UP, Stage.BLOCK, Stage.BLITZ))


@jitable
def _carrier_can_act(match: Match) -> bool:
    return holds_ball(match, match.moving) and is_available(match, carrier_of(match))


@jitable
def _earmark_handler(match: Match) -> None:
    """If the opponents cannot get to a loose ball, the team forms up where he will bring it."""
    if match.ball.state == BallState.LOOSE:
        earmark_scorers(match)
        play = choose_pick_up(match)
        match.notes.earmarked |= only(play.player)
        if play.player != NOBODY and not match.notes.contested:
            match.notes.anchor = play.square
    elif _carrier_can_act(match):
        note_obstacles(match, carrier_of(match))
        earmark_scorers(match)


@jitable
def _plan_safe_ball_play(match: Match) -> bool:
    """A play that needs dice waits until the others have taken their places for it."""
    notes = match.notes
    release_receivers(match)
    if _carrier_can_act(match):
        carrier = carrier_of(match)
        play = choose_ball_play(match, carrier)
        notes.anchor = play.square if play.target == NOBODY else match.players[play.target].square
        earmark_target(match, play)
        if play.odds == 1.0 and adopt_ball_play(match, carrier):
            return True
    elif holds_ball(match, match.moving):
        notes.anchor = match.ball.square
    choose_receivers(match)
    return False


@jitable
def _plan_risky_ball_play(match: Match) -> bool:
    if match.ball.state == BallState.LOOSE:
        if plan_pick_up(match):
            return True
    elif _carrier_can_act(match):
        carrier = carrier_of(match)
        choose_ball_play(match, carrier)
        if plan_missile(match, carrier) or adopt_ball_play(match, carrier):
            return True
    match.notes.earmarked &= match.notes.fouler | match.foresight.kept_back
    return False


@jitable
def _plan_search(match: Match, stage: int) -> bool:
    """Plan a stage while the ball is hidden. A wrong guess ends the turn, so it comes last."""
    if stage == Stage.EARMARK_HANDLER:
        match.notes.earmarked |= only(choose_opener(match).player)
    elif stage == Stage.POST:
        return plan_closing_in(match)
    return stage == Stage.RISKY_BALL_PLAY and plan_guess(match)


@jitable
def plan_stage(match: Match, stage: int) -> bool:  # noqa: C901
    """Plan an action that belongs to this stage. False if it has none."""
    if is_ball_hidden(match) and not has_bit(_NEEDING_NO_BALL, stage):
        return _plan_search(match, stage)
    if stage == Stage.OPENING_CAST or stage == Stage.CAST:
        return proposes_cast(match, Look.OPENING if stage == Stage.OPENING_CAST else Look.SECOND)
    if stage == Stage.LAST_CAST:
        return proposes_cast(match, Look.LAST)
    if stage == Stage.SURE_TOUCHDOWN:
        return _carrier_can_act(match) and plan_sure_touchdown(match, carrier_of(match))
    if stage == Stage.FLAIL:
        return plan_flail(match)
    if stage == Stage.THROW_CARRIER:
        return plan_throw_of_carrier(match)
    if stage == Stage.GAZE:
        return plan_gaze(match)
    if stage == Stage.BOMB or stage == Stage.BOMB_AGAIN:
        return plan_bomb(match)
    if stage == Stage.STAND_UP or stage == Stage.STAND_THE_REST_UP:
        return plan_standing_up(match, keep_blitzers=stage == Stage.STAND_UP)
    if stage == Stage.MIND:
        return plan_minder(match)
    if stage == Stage.BLITZ_CARRIER or stage == Stage.BLITZ_FREED_CARRIER:
        return plan_blitz_on_carrier(match, last_chance=False)
    if stage == Stage.BLOCK or stage == Stage.BLOCK_AGAIN:
        return plan_safe_block(match)
    if stage == Stage.BLITZ:
        return plan_blitz(match)
    if stage == Stage.SAFE_BALL_PLAY:
        return _plan_safe_ball_play(match)
    if stage == Stage.CAGE:
        return plan_cage_corner(match)
    if stage == Stage.HELP_FOR_LATER:
        return plan_help_for_later(match)
    if stage == Stage.POST or stage == Stage.POST_THE_FREED:
        return plan_post(match)
    if stage == Stage.LONG_SHOT and match.notes.long_shot != 0:
        return plan_blitz_on_carrier(match, last_chance=True) or plan_blitz(match)
    if stage == Stage.RISKY_BALL_PLAY:
        return _plan_risky_ball_play(match)
    if stage == Stage.RISKY_BLOCK:
        return plan_block(match, 1.0)
    if stage == Stage.DODGE:
        return plan_dodge(match)
    if stage == Stage.FOUL:
        match.notes.earmarked = 0
        return plan_gouged_player(match) or plan_foul(match) or plan_post(match)
    if stage == Stage.EARMARK_HANDLER:
        _earmark_handler(match)
    elif stage == Stage.EARMARK_FOULER:
        earmark_fouler(match)
    return False


@jitable
def is_needless(notes: Notes) -> bool:
    """A second look finds nothing new, unless somebody has acted since the first."""
    if notes.stage == Stage.BLITZ_FREED_CARRIER:
        return notes.last_acted <= Stage.BLITZ_CARRIER
    return notes.stage == Stage.BLOCK_AGAIN and notes.last_acted <= Stage.BLOCK
