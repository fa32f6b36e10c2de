"""Playing a match with each turn forked.

A turn's gain is the value of the position that it leads to, less that of the position that the
fork's turn leads to on the same dice. If the value were exact for the core game, a match's gains
would add up, on average, to just what its house rules add to the home team's score.
"""

from pitchlab.sim.board.game import D6, HOME
from pitchlab.sim.board.pitch.geometry import NOWHERE
from pitchlab.sim.board.record.counts import Fault, Luck
from pitchlab.sim.board.record.foresight import MAX_TRIES, Question, Role
from pitchlab.sim.board.record.match import Frame, Match
from pitchlab.sim.board.record.packed import WHOEVER_CASTS
from pitchlab.sim.foresight.answers import answer
from pitchlab.sim.foresight.copies import imagine, play_on
from pitchlab.sim.foresight.forks.stripping import strip
from pitchlab.sim.foresight.value.position import value_of
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.match.dispatch import run_until
from pitchlab.sim.referee.match.steps import NO_STEP, Step, on_top
from pitchlab.sim.referee.tracking.luck import luck_of


@jitable
def _core_value(match: Match, fork: Match, turns: int) -> float:
    """The home team's, less luck, after so many more turns under the core rules.

    The luck of a casting roll is taken out apart.
    """
    strip(match, fork)
    for _ in range(turns):
        run_until(fork, Step.START_TURN, NO_STEP)
    play_on(fork, 0)
    return value_of(fork, HOME) - luck_of(fork, HOME) + fork.luck[Luck.MAGIC]


@jitable
def _gain_of_try(copy: Match, fork: Match, later_turns: int) -> float:
    without = _core_value(copy, fork, 1 + later_turns)
    run_until(copy, Step.START_TURN, NO_STEP)
    return _core_value(copy, fork, later_turns) - without


@jitable
def _correction(match: Match, copy: Match, fork: Match, tries: int, later_turns: int) -> float:
    """The mean gain of the rest of the turn on fresh dice, less what it will be on the real ones.

    A coach casts where the value promises most, which is where it tends to err upwards. So the
    fresh tries go on for some turns before they are valued. No coach has looked at their dice.
    """
    imagine(match, copy, Role.TRIAL, 0)
    copy.key = match.key
    real, fresh = _gain_of_try(copy, fork, 0), 0.0
    for attempt in range(tries):
        imagine(match, copy, Role.TRIAL, attempt - MAX_TRIES * match.steps_run)
        copy.foresight.natural = 1 + attempt * D6 // tries if tries % D6 == 0 else 0
        fresh += _gain_of_try(copy, fork, later_turns)
    return fresh / tries - real


@jitable
def _is_cast(question: Frame) -> bool:
    is_magic = question.cause == Question.CAST or question.cause == Question.CARD
    return is_magic and question.result >= 0


@jitable
def _is_enchanted(match: Match) -> bool:
    """Whether something lasts that a spell or a card has brought."""
    for place in range(match.fold_count):
        if match.rules.effects[int(match.folds[place])].owner == WHOEVER_CASTS:
            return True
    return match.weather_will_end or match.tunnel.near_end != NOWHERE


@jitable
def _play_turn(match: Match, scout: Match, copy: Match, fork: Match) -> float:
    """Play to the start of the next turn, through any kick-off, and return the gain."""
    gain, effort = -_core_value(match, fork, 1), match.rules.efforts[HOME]
    if _is_enchanted(match):
        gain += _correction(match, copy, fork, effort.lasting_forks, effort.lasting_turns)
    while run_until(match, Step.DECIDE, Step.START_TURN) and on_top(match).step == Step.DECIDE:
        answer(match, scout, copy)
        if _is_cast(on_top(match)):
            gain += _correction(match, copy, fork, effort.cast_forks, effort.cast_turns)
    return gain + _core_value(match, fork, 0)


@jitable
def play_forked(match: Match, scout: Match, copy: Match, fork: Match) -> float:
    """Play the match just as it would go unforked, and return the sum of its turns' gains.

    The fork must have the core rules.
    """
    gain = 0.0
    while match.depth > 0 and match.fault == Fault.NONE:
        gain += _play_turn(match, scout, copy, fork)
    return gain
