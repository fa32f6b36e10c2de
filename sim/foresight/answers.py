"""Answering the referee's questions by looking ahead."""

from pitchlab.sim.board.record.foresight import (
    DECLINED,
    MAX_LOOKS,
    MAX_SCOUTING_LOOKS,
    UNANSWERED,
    Look,
    Question,
    Role,
)
from pitchlab.sim.board.record.match import Frame, Match
from pitchlab.sim.board.record.packed import MAX_SPELLS
from pitchlab.sim.coach.choices import WORTHLESS
from pitchlab.sim.coach.magic.casting import (
    copy_casting,
    keep_back,
    note_spell_worth,
)
from pitchlab.sim.foresight.copies import imagine
from pitchlab.sim.foresight.keeping import note_chance, worth_if_kept
from pitchlab.sim.foresight.trials import declined_value, sift, start_tries
from pitchlab.sim.foresight.value.position import home_lead, touchdown_stake
from pitchlab.sim.foresight.weighing import (
    FAINT,
    NOTHING,
    best_use,
    gain_if_last,
    might_beat,
    with_rollouts,
)
from pitchlab.sim.jit.bits import count_bits, lowest_bit, mix
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.match.dispatch import run_until
from pitchlab.sim.referee.match.questions import is_in_turns, list_answers, may_decline
from pitchlab.sim.referee.match.steps import NO_STEP, Step, on_top

LEAST_STAKE = 0.02  # A touchdown is taken to be worth at least this much of a score.
CLEARLY_BETTER = 1.25  # What a later cast must beat one now by, since the turn may end before it.


@jitable
def _start_look(match: Match, copy: Match, is_careful: bool) -> float:
    """Each look has dice of its own. Returns what hangs on a touchdown, in expected score."""
    question = on_top(match)
    match.workings.is_careful = is_careful
    match.workings.surveys[question.other].looks += 1
    start_tries(match, 0, question.cause == Question.CAST and question.value == Look.LAST)
    declined_value(match, copy, 0)
    return max(LEAST_STAKE, touchdown_stake(copy, question.other))


@jitable
def _is_worth_scouting(scout: Match, question: Frame) -> bool:
    """In turns, which offer much the same chances one after another, he skips some."""
    if not may_decline(question) or (
        question.cause == Question.CAST and question.value != Look.OPENING
    ):
        return False
    turns = scout.teams[question.other].turn
    stride = scout.rules.efforts[question.other].scouting_stride
    return question.cause == Question.OFFER or turns % stride == 0 or not is_in_turns(question)


@jitable
def _scout(match: Match, scout: Match, copy: Match) -> None:
    side = on_top(match).other
    survey, team = match.workings.surveys[side], match.teams[side]
    survey.is_made, survey.spells, survey.count = True, team.spells | team.hand, 0
    imagine(match, scout, Role.SCOUT, 2 * (2 * survey.looks + side))
    scout.foresight.key = mix(scout.foresight.key, scout.key)
    own = scout.workings.surveys[side]
    on_top(scout).result, own.looks = DECLINED, 0
    while own.looks < MAX_SCOUTING_LOOKS and run_until(scout, Step.DECIDE, NO_STEP):
        question = on_top(scout)
        if question.other == side and _is_worth_scouting(scout, question):
            scout.foresight.lead_ignored = home_lead(scout)
            stake, gain = _start_look(scout, copy, False), best_use(scout, copy, 0.0)
            gain = max(gain, gain_if_last(scout, copy)) if gain > NOTHING else gain
            note_chance(survey, scout, gain / stake)
        if may_decline(question):
            question.result = DECLINED


@jitable
def _is_tempting(match: Match, copy: Match, kept: float) -> bool:
    to_beat = kept * _start_look(match, copy, False)
    now = best_use(match, copy, to_beat)
    return now > NOTHING and (might_beat(now, to_beat) or gain_if_last(match, copy) >= to_beat)


@jitable
def _decide(match: Match, copy: Match, kept: float) -> None:
    question, best = on_top(match), match.workings.best
    to_beat = kept * _start_look(match, copy, True)
    now = best_use(match, copy, to_beat)
    if now == NOTHING:
        return
    copy_casting(best.casting, match.foresight.answer)
    now, later = with_rollouts(match, copy, now, to_beat), gain_if_last(match, copy)
    if later >= to_beat and (now < to_beat or later > CLEARLY_BETTER * now + FAINT):
        keep_back(match, match.players[question.player])
    elif now >= to_beat:
        question.result = best.option


@jitable
def _take_or_keep(match: Match, scout: Match, copy: Match) -> None:
    question = on_top(match)
    survey, team = match.workings.surveys[question.other], match.teams[question.other]
    is_new = not survey.is_made or (team.spells | team.hand) & ~survey.spells != 0
    if is_new and match.foresight.is_whole:
        _scout(match, scout, copy)
    kept = worth_if_kept(match, question)
    if question.cause == Question.CAST:
        note_spell_worth(match, question.other, kept)
    question.result = DECLINED
    if _is_tempting(match, copy, kept):
        _decide(match, copy, kept)


@jitable
def _pick(match: Match, copy: Match) -> None:
    """Answer a question that cannot be declined."""
    question = on_top(match)
    effort, is_for_turn = match.rules.efforts[question.other], question.cause == Question.APPROACH
    list_answers(match, question, lowest_bit(question.players | 1 << MAX_SPELLS - 1))
    if match.workings.count > 0:
        start_tries(match, int(is_for_turn), False)
        best = sift(
            match, copy, effort.turn_tries if is_for_turn else effort.sifting_tries, WORTHLESS
        )
        question.result = best.option
        copy_casting(best.casting, match.foresight.answer)


@jitable
def _answer_in_haste(match: Match, question: Frame, haste: int) -> None:
    """At random, and not from the match's dice."""
    luck = mix(
        match.foresight.key, 2 * match.workings.surveys[question.other].looks + question.other
    )
    spells = question.players | int(question.players == 0)
    for _ in range(mix(luck, 0) % count_bits(spells)):
        spells &= spells - 1
    list_answers(match, question, lowest_bit(spells))
    question.result = DECLINED if may_decline(question) else UNANSWERED
    if match.workings.count > 0 and (luck % haste == 0 or not may_decline(question)):
        candidate = match.workings.candidates[mix(luck, 1) % match.workings.count]
        question.result = candidate.option
        copy_casting(candidate.casting, match.foresight.answer)


@jitable
def answer(match: Match, scout: Match, copy: Match) -> None:
    """Answer the question that is on top of the stack."""
    question = on_top(match)
    survey, haste = (
        match.workings.surveys[question.other],
        match.rules.efforts[question.other].haste,
    )
    survey.looks += 1
    if survey.looks > MAX_LOOKS:
        return
    if haste > 0:
        _answer_in_haste(match, question, haste)
    elif may_decline(question):
        _take_or_keep(match, scout, copy)
    else:
        _pick(match, copy)
