"""What the best use of a spell, a card or an option would gain now, in expected score."""

from pitchlab.sim.board.record.foresight import Candidate, Question, Role
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.foresight.trials import FRESH, mean_gain, measure, sift, start_tries, try_more
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.match.steps import on_top

HOPE = 2.0  # A gain that is this many times too small on a few tries is given no more.
CLEAR = 1.5  # In standard errors.
FAINT = 0.002  # A gain that may well be the value's own error.


@jitable
def _is_in_doubt(candidate: Candidate, needed: float) -> bool:
    mean, tries = mean_gain(candidate), candidate.tries
    variance = (candidate.total_of_squares / tries - mean * mean) / max(1, tries - 1)
    return (mean - needed) * (mean - needed) < CLEAR * CLEAR * variance


@jitable
def _tries_for(match: Match) -> int:
    effort = match.rules.efforts[on_top(match).other]
    return effort.scouting_tries if match.foresight.role == Role.SCOUT else effort.tries


@jitable
def _backfire(match: Match, copy: Match, candidate: Candidate) -> float:
    """What a failed casting roll adds to his gain, by its odds."""
    if candidate.odds == 1.0:
        return 0.0
    match.workings.fails = True
    gain = measure(match, copy, candidate, _tries_for(match))
    match.workings.fails = False
    return (1.0 - candidate.odds) * gain


@jitable
def _with_rollouts(match: Match, copy: Match, candidate: Candidate, glance: float) -> float:
    """A glance has little noise, and a rollout sees what the value cannot. Each has a share."""
    effort, is_late = match.rules.efforts[on_top(match).other], match.workings.is_late
    start_tries(match, match.rules.spells[candidate.casting.spell].turns, is_late)
    played = measure(match, copy, candidate, effort.rollouts)
    start_tries(match, 0, is_late)
    return glance + (played - glance) * effort.rollouts / (effort.rollouts + effort.glance_weight)


@jitable
def gain_of(match: Match, copy: Match, candidate: Candidate, to_beat: float) -> float:
    """His gain, with the odds of his casting roll. A close call gets more tries."""
    effort, tries = match.rules.efforts[on_top(match).other], _tries_for(match)
    backfire = _backfire(match, copy, candidate)
    success, needed = measure(match, copy, candidate, tries), (to_beat - backfire) / candidate.odds
    if match.foresight.role == Role.REAL:
        while tries < effort.most_tries and _is_in_doubt(candidate, needed):
            tries *= 2
            success = try_more(match, copy, candidate, FRESH, tries)
        is_near = needed / HOPE - FAINT < success < needed * HOPE + FAINT
        if is_near and effort.rollouts > 0 and on_top(match).cause != Question.OFFER:
            success = _with_rollouts(match, copy, candidate, success)
    gain = candidate.odds * success + backfire
    candidate.casting.swing = (
        (success - gain) / (1.0 - candidate.odds) if candidate.odds < 1.0 else 0.0
    )
    return gain


@jitable
def is_hopeless(candidate: Candidate, to_beat: float) -> bool:
    """Going by the tries that it has had, if any."""
    return candidate.tries > 0 and candidate.odds * mean_gain(candidate) < to_beat / HOPE - FAINT


@jitable
def best_candidate(match: Match, copy: Match, to_beat: float) -> Candidate:
    tries = match.rules.efforts[on_top(match).other].sifting_tries
    return sift(match, copy, tries, to_beat / HOPE - FAINT)
