"""Answering at random: a yardstick for looking ahead, and a way to vary the value's lessons."""

from pitchlab.sim.board.record.foresight import DECLINED, UNANSWERED
from pitchlab.sim.board.record.match import Frame, Match
from pitchlab.sim.coach.magic.casting import copy_casting
from pitchlab.sim.jit.bits import count_bits, mix, nth_bit
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.match.questions import list_answers, may_decline


@jitable
def answer_in_haste(match: Match, question: Frame, haste: int) -> None:
    """Take one chance in `haste`. No die of the match is used up."""
    looks = match.workings.surveys[question.other].looks
    luck = mix(match.foresight.key, 2 * looks + question.other)
    spells = question.players | int(question.players == 0)
    list_answers(match, question, 1 << nth_bit(spells, mix(luck, 0) % count_bits(spells)))
    question.result = DECLINED if may_decline(question) else UNANSWERED
    if match.workings.count > 0 and (luck % haste == 0 or not may_decline(question)):
        candidate = match.workings.candidates[mix(luck, 1) % match.workings.count]
        question.result = candidate.option
        copy_casting(candidate.casting, match.foresight.answer)
