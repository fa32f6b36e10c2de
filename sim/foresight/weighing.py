"""What the best use of a spell, a card or an option would gain now, in expected score.

A coach looks quickly at every chance, and carefully only at one that he might take.
"""

from pitchlab.sim.board.record.counts import Fault
from pitchlab.sim.board.record.foresight import Candidate, Look, Question
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.coach.magic.casting import copy_candidate
from pitchlab.sim.foresight.trials import (
    action_worth,
    declined_value,
    mean_gain,
    measure,
    sift,
    start_tries,
)
from pitchlab.sim.foresight.value.position import touchdown_stake
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.match.questions import list_answers
from pitchlab.sim.referee.match.steps import on_top

NOTHING = -1.0  # The gain where there is no use.
HOPE = 1.5  # A gain that a few tries make this many times too small is given no more.
FAINT = 0.002  # A gain that may well be the value's own error.
LEAST_STAKE = 0.02  # A touchdown is taken to be worth at least this much of a score.


@jitable
def start_look(match: Match, copy: Match, is_careful: bool) -> float:
    """Each look has dice of its own. Returns what hangs on a touchdown, in expected score."""
    question = on_top(match)
    match.workings.is_careful, match.workings.has_worked = is_careful, False
    match.workings.surveys[question.other].looks += 1
    start_tries(match, 0, question.cause == Question.CAST and question.value == Look.LAST)
    declined_value(match, copy, 0)
    if copy.fault != Fault.NONE:
        return LEAST_STAKE
    return max(LEAST_STAKE, touchdown_stake(copy, question.other))


@jitable
def might_beat(gain: float, to_beat: float) -> bool:
    return gain >= to_beat / HOPE - FAINT


@jitable
def _tries(match: Match) -> int:
    effort = match.rules.efforts[on_top(match).other]
    return effort.careful_tries if match.workings.is_careful else effort.quick_tries


@jitable
def _gain_of(match: Match, copy: Match, candidate: Candidate) -> float:
    """The casting roll is not left to the dice: its success and its failure are tried apart."""
    candidate.success = failure = measure(match, copy, candidate, _tries(match))
    if candidate.odds < 1.0:
        match.workings.fails = True
        failure = measure(match, copy, candidate, _tries(match))
        match.workings.fails = False
    candidate.casting.swing = candidate.success - failure
    return failure + candidate.odds * candidate.casting.swing


@jitable
def best_use(match: Match, copy: Match, to_beat: float) -> float:
    """The gain of the best use of what is on offer, which is left in the workings."""
    question, workings, best = on_top(match), match.workings, NOTHING
    effort = match.rules.efforts[question.other]
    tries = effort.sifting_tries if workings.is_careful else effort.quick_tries
    spells = 1 if question.cause == Question.OFFER else question.players
    while spells:
        list_answers(match, question, spells & -spells)
        spells &= spells - 1
        if workings.count == 0:
            continue
        candidate = sift(match, copy, tries, to_beat / HOPE - FAINT)
        if candidate.tries == 0 or might_beat(candidate.odds * mean_gain(candidate), to_beat):
            gain = _gain_of(match, copy, candidate)
            if gain > best:
                best = gain
                copy_candidate(candidate, workings.best)
    return best


@jitable
def gain_if_last(match: Match, copy: Match) -> float:
    """What that use would gain once the others have acted, when a turnover costs little.

    The caster must be kept back for that, which costs his action as a cast now does.
    """
    question = on_top(match)
    if question.cause != Question.CAST or question.value == Look.LAST:
        return NOTHING
    cost = action_worth(match, copy)
    start_tries(match, 0, True)
    return _gain_of(match, copy, match.workings.best) - cost


@jitable
def with_rollouts(match: Match, copy: Match, gain: float, to_beat: float) -> float:
    """For a close call. A glance has little noise, but a rollout sees what the value cannot."""
    question, best = on_top(match), match.workings.best
    is_close = might_beat(gain, to_beat) and might_beat(to_beat, gain)
    if not is_close or question.cause == Question.OFFER:
        return gain
    effort = match.rules.efforts[question.other]
    start_tries(match, match.rules.spells[best.casting.spell].turns, match.workings.is_late)
    missed = measure(match, copy, best, effort.rollouts) - best.success
    return gain + best.odds * missed * effort.rollouts / (effort.rollouts + effort.glance_weight)
