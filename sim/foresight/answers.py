"""Answering the referee's questions by looking ahead."""

from pitchlab.sim.board.record.foresight import (
    DECLINED,
    MAX_QUESTIONS,
    MAX_SCOUTED,
    UNANSWERED,
    Look,
    Question,
    Role,
)
from pitchlab.sim.board.record.match import Frame, Match
from pitchlab.sim.board.record.packed import MAX_SPELLS
from pitchlab.sim.coach.choices import WORTHLESS
from pitchlab.sim.coach.magic.casting import (
    copy_candidate,
    copy_casting,
    keep_back,
    note_spell_worth,
)
from pitchlab.sim.foresight.copies import imagine
from pitchlab.sim.foresight.keeping import note_chance, worth_if_kept
from pitchlab.sim.foresight.trials import declined_value, sift, start_tries
from pitchlab.sim.foresight.value.position import home_lead, touchdown_stake
from pitchlab.sim.foresight.weighing import FAINT, best_candidate, gain_of, is_hopeless
from pitchlab.sim.jit.bits import count_bits, lowest_bit, mix
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.match.dispatch import run_until
from pitchlab.sim.referee.match.questions import is_in_turns, list_answers, may_decline
from pitchlab.sim.referee.match.steps import NO_STEP, Step, on_top

LEAST_STAKE = 0.02  # A touchdown is taken to be worth at least this much of a score.
CLEARLY_BETTER = 1.25  # What a later cast must beat one now by, since the turn may end before it.
NOTHING = -1.0


@jitable
def _stake(match: Match, copy: Match) -> float:
    start_tries(match, 0, on_top(match).cause == Question.CAST and on_top(match).value == Look.LAST)
    declined_value(match, copy, 0)
    return max(LEAST_STAKE, touchdown_stake(copy, on_top(match).other))


@jitable
def _best_use(match: Match, copy: Match, to_beat: float) -> float:
    """The gain of the best use of what is on offer. The answer is left in the workings."""
    question, workings, best = on_top(match), match.workings, NOTHING
    spells = question.players if question.cause != Question.OFFER else 1
    while spells:
        list_answers(match, question, lowest_bit(spells))
        spells &= spells - 1
        if workings.count == 0:
            continue
        candidate = best_candidate(match, copy, to_beat)
        if is_hopeless(candidate, to_beat):
            continue
        gain = gain_of(match, copy, candidate, max(to_beat, best))
        if gain > best:
            best = gain
            copy_candidate(candidate, workings.best)
    return best


@jitable
def _gain_if_last(match: Match, copy: Match, to_beat: float) -> float:
    """What the best cast would gain once the others have acted, when a turnover costs little."""
    question = on_top(match)
    if question.cause != Question.CAST or question.value == Look.LAST:
        return NOTHING
    start_tries(match, 0, True)
    return gain_of(match, copy, match.workings.best, to_beat)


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
    imagine(match, scout, Role.SCOUT, 2 * (2 * survey.questions + side))
    scout.foresight.key = mix(scout.foresight.key, scout.key)
    own, looks = scout.workings.surveys[side], MAX_SCOUTED
    on_top(scout).result, own.questions = DECLINED, 0
    while looks > 0 and own.questions < MAX_QUESTIONS and run_until(scout, Step.DECIDE, NO_STEP):
        question = on_top(scout)
        if question.other == side and _is_worth_scouting(scout, question):
            looks, own.questions = looks - 1, own.questions + 1
            scout.foresight.lead_ignored = home_lead(scout)
            stake, gain = _stake(scout, copy), _best_use(scout, copy, 0.0)
            gain = max(gain, _gain_if_last(scout, copy, 0.0)) if gain > NOTHING else gain
            note_chance(survey, scout, gain / stake)
        if may_decline(question):
            question.result = DECLINED


@jitable
def _take_or_keep(match: Match, scout: Match, copy: Match) -> None:
    question = on_top(match)
    survey, team = match.workings.surveys[question.other], match.teams[question.other]
    is_new = not survey.is_made or (team.spells | team.hand) & ~survey.spells != 0
    if is_new and match.foresight.can_scout:
        _scout(match, scout, copy)
    kept = worth_if_kept(match, question)
    if question.cause == Question.CAST:
        note_spell_worth(match, question.other, kept)
    to_beat = kept * _stake(match, copy)
    now = _best_use(match, copy, to_beat)
    copy_casting(match.workings.best.casting, match.foresight.answer)
    later = _gain_if_last(match, copy, max(to_beat, now)) if now > NOTHING else NOTHING
    waits = later >= to_beat and (now < to_beat or later > CLEARLY_BETTER * now + FAINT)
    question.result = match.workings.best.option if now >= to_beat and not waits else DECLINED
    if waits:
        keep_back(match, match.players[question.player])


@jitable
def _pick(match: Match, copy: Match) -> None:
    """Answer a question that cannot be declined."""
    question = on_top(match)
    effort, is_for_turn = match.rules.efforts[question.other], question.cause == Question.APPROACH
    list_answers(match, question, lowest_bit(question.players | 1 << MAX_SPELLS - 1))
    if match.workings.count > 0:
        start_tries(match, int(is_for_turn), False)
        best = sift(match, copy, effort.turn_tries if is_for_turn else effort.tries, WORTHLESS)
        question.result = best.option
        copy_casting(best.casting, match.foresight.answer)


@jitable
def _answer_in_haste(match: Match, question: Frame, haste: int) -> None:
    """At random, and not from the match's dice."""
    luck = mix(
        match.foresight.key, 2 * match.workings.surveys[question.other].questions + question.other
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
    survey.questions += 1
    if survey.questions > MAX_QUESTIONS:
        return
    if haste > 0:
        _answer_in_haste(match, question, haste)
    elif may_decline(question):
        _take_or_keep(match, scout, copy)
    else:
        _pick(match, copy)
