"""Positions of whole teams, in the middle of a match."""

from pitchlab.sim.board.game import AWAY, HOME
from pitchlab.sim.board.record.foresight import DECLINED, Role
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.board.vocabulary import Moment
from pitchlab.sim.foresight.answers import answer
from pitchlab.sim.foresight.copies import imagine
from pitchlab.sim.foresight.value.position import value_of
from pitchlab.sim.referee.match.dispatch import run_until
from pitchlab.sim.referee.match.steps import NO_STEP, Step, on_top, push
from pitchlab.sim.referee.match.turns import ORDINARY_TURN, open_turn
from tests.pitch import Pitch

# The home team's end zone is the first column.
OPEN_PLAY = """
. . . . . . . . . . . . . . . .
. . . . . . . . . C . . . d . .
. . . . . . . D . . . E e . . .
. . . . . . . . . . . F f . . .
. . B . . . a . . A . G g . . .
. . . . . . . . . . . H h . . .
. . . . . . . I . . . . . i . .
. . . . . . . . . J . . . j k .
. . . . . . . . . . K . . b c .
"""


def position(*rules, diagram=OPEN_PLAY, half=2, turn=7, **described):
    """The home team is about to start this turn, with the score level."""
    pitch = Pitch(diagram, *rules, at=(1, 4), rerolls=1, **described)
    match = pitch.match
    match.half, match.foresight.is_whole = half, True
    match.teams[HOME].turn, match.teams[AWAY].turn = turn, turn - 1
    for later in range(2, half, -1):
        push(match, Step.START_HALF, value=later)
    push(match, Step.CHANGE_TURN)
    open_turn(match, HOME, ORDINARY_TURN)
    return pitch


def value(pitch, side=HOME):
    copy = Match()
    imagine(pitch.match, copy, Role.TRIAL, 0)
    return value_of(copy, side)


def ask_for_card(pitch):
    push(pitch.match, Step.CARDS, other=HOME, value=Moment.START_OF_TURN)
    return pitch


def decision(pitch):
    """The next question's answer: None if it is declined, or else the spell's aim."""
    assert run_until(pitch.match, Step.DECIDE, NO_STEP)
    answer(pitch.match, Match(), Match())
    use = pitch.match.foresight.answer
    aim = {"spell": use.spell, "target": pitch.letter_of(use.target), "square": use.square}
    return None if on_top(pitch.match).result == DECLINED else aim
