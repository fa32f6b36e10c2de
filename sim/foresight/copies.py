"""Copies of a match, which roll their own dice and know nothing that is hidden."""

from pitchlab.sim.board.game import AWAY, HOME
from pitchlab.sim.board.pitch.geometry import NOWHERE
from pitchlab.sim.board.pitch.terrain import is_ball_hidden
from pitchlab.sim.board.record.foresight import NO_WHIM
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.foresight.value.position import is_position
from pitchlab.sim.jit.bits import mix
from pitchlab.sim.jit.copying import copier
from pitchlab.sim.jit.decorators import compiled_as, jitable
from pitchlab.sim.referee.match.dispatch import run_until
from pitchlab.sim.referee.match.dungeon import hide_ball
from pitchlab.sim.referee.match.steps import NO_STEP, Step

_copy_the_rest = copier(Match, ("players", "stack", "holds", "journal", "workings", "notes.routes"))


def _compiled_copy_state(copy: Match, match: Match) -> None:
    """Most of the record is room that no match fills, so only what is in use is copied."""
    _copy_the_rest(copy, match)
    for side in (HOME, AWAY):
        team = match.teams[side]
        for number in range(team.first, team.end + team.recruits):
            copy.players[number] = match.players[number]
    for depth in range(match.depth):
        copy.stack[depth] = match.stack[depth]


@compiled_as(_compiled_copy_state)
def copy_state(copy: Match, match: Match) -> None:
    """All but the effects in force. If it is compiled, the copy keeps its own rules."""
    copy.become_branch_of(match)


def _compiled_overwrite(copy: Match, match: Match) -> None:
    copy_state(copy, match)
    for index in range(match.rules.effect_count):
        copy.holds[index] = match.holds[index]


@compiled_as(_compiled_overwrite)
def overwrite(copy: Match, match: Match) -> None:
    """The copy must have the match's rules already, if it is compiled."""
    copy.become_branch_of(match)


@jitable
def imagine(match: Match, copy: Match, role: int, dice: int) -> None:
    """Make the copy the match as a coach knows it. Odd `dice` mirror the even ones before."""
    overwrite(copy, match)
    foresight = copy.foresight
    copy.key, copy.audited = mix(foresight.key, dice // 2), False
    foresight.role, foresight.is_mirrored, foresight.has_rolled = role, dice % 2 == 1, False
    foresight.has_worked, foresight.whim, foresight.options_met = False, NO_WHIM, 0
    if is_ball_hidden(copy):
        copy.ball.hiding_place = NOWHERE
        hide_ball(copy)


@jitable
def play_on(copy: Match, turns: int) -> None:
    """Play to the next position that can be valued, once so many turns have ended."""
    until = copy.clock + turns
    while run_until(copy, Step.NEXT_ACTION, NO_STEP):
        if copy.clock >= until and is_position(copy):
            return
