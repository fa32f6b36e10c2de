"""Trying the answers to a question on copies of the match.

A try plays one answer out, and takes the value of the position that it leads to. A glance stops at
the next action, and a rollout plays whole turns. Every answer meets the same dice on the same try,
so that the differences between them have less noise than their values.
"""

from pitchlab.sim.board.effects.selection import only
from pitchlab.sim.board.game import D6
from pitchlab.sim.board.record.counts import Fault
from pitchlab.sim.board.record.foresight import (
    DECLINED,
    MAX_TRIES,
    MAX_WHIMS,
    NO_WHIM,
    STUCK,
    Candidate,
    Question,
    Role,
)
from pitchlab.sim.board.record.match import Frame, Match
from pitchlab.sim.coach.magic.aiming import needs_to_cast
from pitchlab.sim.coach.magic.casting import copy_casting
from pitchlab.sim.foresight.copies import imagine, play_on
from pitchlab.sim.foresight.value.position import value_of
from pitchlab.sim.jit.bits import count_bits, has_bit, lowest_bit
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.match.questions import may_decline, use_up
from pitchlab.sim.referee.match.steps import on_top
from pitchlab.sim.referee.tracking.luck import luck_of

FRESH = MAX_TRIES // 2  # Tries from here on measure a candidate, and never help to choose him.


@jitable
def start_tries(match: Match, turns: int, is_late: bool) -> None:
    workings = match.workings
    workings.turns, workings.is_late, workings.fails = turns, is_late, False
    workings.declined_known, workings.declining_is_certain = 0, False


@jitable
def _play_out(match: Match, copy: Match) -> float:
    """The value, less what it owes to the luck of ordinary play."""
    side = on_top(match).other
    play_on(copy, match.workings.turns)
    if copy.fault != Fault.NONE:
        match.workings.surveys[side].looks = STUCK  # It took long, and would again.
        return 0.0
    luck = luck_of(copy, side) - luck_of(match, side) if match.workings.turns > 0 else 0.0
    return value_of(copy, side) - luck


@jitable
def _start_try(match: Match, copy: Match, attempt: int) -> Frame:
    asked = match.workings.surveys[on_top(match).other].looks
    imagine(match, copy, Role.TRIAL, (2 * asked + on_top(match).other) * MAX_TRIES + attempt)
    if match.workings.is_late:
        copy.notes.available = 0
    return on_top(copy)


@jitable
def _start_declined(match: Match, copy: Match, attempt: int) -> None:
    question = _start_try(match, copy, attempt)
    question.result = DECLINED
    use_up(copy, question)


@jitable
def declined_value(match: Match, copy: Match, attempt: int) -> float:
    """The value of throwing away what is on offer. What keeping it is worth is found apart."""
    workings = match.workings
    attempt = lowest_bit(workings.declined_known) if workings.declining_is_certain else attempt
    if not has_bit(workings.declined_known, attempt):
        _start_declined(match, copy, attempt)
        workings.declined[attempt] = _play_out(match, copy)
        workings.declining_is_certain = not copy.foresight.has_rolled
        workings.declined_known = (
            0 if workings.declining_is_certain else workings.declined_known
        ) | 1 << attempt
    return workings.declined[attempt]


@jitable
def action_worth(match: Match, copy: Match) -> float:
    """What the caster's team would lose if he did nothing in this turn."""
    start_tries(match, 0, False)
    with_him = declined_value(match, copy, 0)
    _start_declined(match, copy, 0)
    copy.notes.available &= ~only(on_top(match).player)
    return max(0.0, with_him - _play_out(match, copy))


@jitable
def _casting_roll(match: Match, candidate: Candidate, attempt: int) -> int:
    """The tries take each roll that succeeds in turn, or each that fails."""
    needs = needs_to_cast(match, candidate.casting)
    if match.workings.fails:
        return 1 + attempt % max(1, needs - 1)
    return D6 - attempt % max(1, D6 + 1 - needs)


@jitable
def _gain(match: Match, copy: Match, candidate: Candidate, attempt: int, whim: int) -> float:
    """Over declining. Where that is no answer, it is the value itself."""
    question = _start_try(match, copy, attempt)
    question.result, copy.foresight.tried_effect = candidate.option, question.effect
    copy.foresight.whim = NO_WHIM if question.cause == Question.APPROACH else whim
    copy_casting(candidate.casting, copy.foresight.answer)
    varies = False
    if question.cause == Question.CAST:
        copy.foresight.natural = _casting_roll(match, candidate, attempt)
        varies = match.rules.spells[candidate.casting.spell].naturals != 0
    value = _play_out(match, copy)
    match.workings.has_worked |= copy.foresight.has_worked and not match.workings.fails
    candidate.is_certain = candidate.is_certain and not (varies or copy.foresight.has_rolled)
    if whim == 0:
        match.workings.options = copy.foresight.options_met
        is_theirs = copy.foresight.chooser != on_top(match).other
        candidate.is_their_choice |= is_theirs and copy.foresight.options_met > 0
    if may_decline(on_top(match)):
        value -= declined_value(match, copy, attempt)
        candidate.is_certain = candidate.is_certain and match.workings.declining_is_certain
    return value


@jitable
def forget_tries(candidate: Candidate) -> None:
    candidate.tries, candidate.is_certain, candidate.is_their_choice = 0, False, False
    for whim in range(MAX_WHIMS):
        candidate.totals[whim] = 0.0


@jitable
def mean_gain(candidate: Candidate) -> float:
    """With the option that suits whoever chooses, if it leads to a choice."""
    total = candidate.totals[0]
    for whim in range(1, MAX_WHIMS):
        own = candidate.totals[whim]
        total = min(total, own) if candidate.is_their_choice else max(total, own)
    return total / candidate.tries


@jitable
def try_more(match: Match, copy: Match, candidate: Candidate, first: int, tries: int) -> float:
    """Bring his tries up to so many, on the dice from `first` on. Returns his mean gain."""
    while candidate.tries < min(tries, FRESH) and not candidate.is_certain:
        candidate.is_certain, gain = True, 0.0
        for whim in range(MAX_WHIMS):
            if whim == 0 or whim < match.workings.options:
                gain = _gain(match, copy, candidate, first + candidate.tries, whim)
            candidate.totals[whim] += gain
        candidate.tries += 1
    return mean_gain(candidate)


@jitable
def measure(match: Match, copy: Match, candidate: Candidate, tries: int) -> float:
    """His mean gain on dice that had no part in choosing him."""
    forget_tries(candidate)
    return try_more(match, copy, candidate, FRESH, tries)


@jitable
def _promise(match: Match, place: int) -> float:
    """A coach needs some reason to leave his usual approach, which is the first."""
    candidate, question = match.workings.candidates[place], on_top(match)
    is_usual = question.cause == Question.APPROACH and place == 0
    lead = match.rules.efforts[question.other].usual_lead * int(is_usual)
    return candidate.odds * mean_gain(candidate) + lead


@jitable
def _leader(match: Match, places: int) -> int:
    best = lowest_bit(places)
    while places:
        if _promise(match, lowest_bit(places)) > _promise(match, best):
            best = lowest_bit(places)
        places &= places - 1
    return best


@jitable
def sift(match: Match, copy: Match, tries: int, to_beat: float) -> Candidate:
    """The best candidate, by successive halving. It ends early if none could beat a gain."""
    candidates, alive = match.workings.candidates, (1 << match.workings.count) - 1
    for place in range(match.workings.count):
        forget_tries(candidates[place])
    while alive & alive - 1 != 0:
        for place in range(match.workings.count):
            if has_bit(alive, place):
                try_more(match, copy, candidates[place], 0, tries)
        best = 1 << _leader(match, alive)
        if _promise(match, lowest_bit(best)) < to_beat:
            return candidates[lowest_bit(best)]
        for _ in range((count_bits(alive) + 1) // 3 - 1):
            best |= 1 << _leader(match, alive & ~best)
        alive, tries = best, 2 * tries
    return candidates[lowest_bit(alive)]
