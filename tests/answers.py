"""Coaches' answers that a test gives, in place of looking ahead."""

from pitchlab.sim.board.record.foresight import Question
from pitchlab.sim.foresight.answers import answer
from pitchlab.sim.jit.bits import count_bits
from pitchlab.sim.referee.match.steps import on_top


def answer_with(monkeypatch, kind, option_for):
    """`option_for(match, question)` answers each question of this kind."""

    def scripted(match, scout, copy):
        question = on_top(match)
        if question.cause == kind:
            question.result = option_for(match, question)
        else:
            answer(match, scout, copy)

    monkeypatch.setattr("pitchlab.sim.foresight.playing.answer", scripted)


def choose_weather_with(monkeypatch, choose):
    """`choose(match, weathers)` names one of a mask of weathers."""

    def option_for(match, question):
        return count_bits(question.players & (1 << choose(match, question.players)) - 1)

    answer_with(monkeypatch, Question.WEATHER, option_for)
