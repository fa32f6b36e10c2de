"""The words for what a roll can come to, at each moment that waits on one."""

from collections.abc import Mapping, Sequence

from pitchlab.sim.board.game import Casualty, Face, KickOff, Wound
from pitchlab.sim.board.vocabulary import When
from pitchlab.sim.rulebook.basics.errors import MistakeError, unknown
from pitchlab.sim.rulebook.basics.values import normalise, words_of

_TESTS = {"failure": 0, "success": 1}
_FACES = {face.word: int(face) for face in Face if face != Face.SECOND_PUSH}
_WOUNDS = {wound.word: int(wound) for wound in Wound}
_RESULTS = {When.ROLL_MADE: _TESTS, When.BLOCK_ROLLED: _FACES, When.INJURY_ROLLED: _WOUNDS}
TABLE_ROLLED = {When.KICK_OFF: "kick-off", When.INJURY_ROLLED: "injury"}
_SAME = {
    "pow": "defender-down",
    "push-back": "push",
    "skull": "attacker-down",
    "ko": "knocked-out",
    "broken": "success",
    "holds": "failure",
}
TABLE_WORDS = {
    "kick-off": [*words_of(KickOff)],
    "injury": [*words_of(Wound)],
    "casualty": [*words_of(Casualty)],
}


def result_words(when: When, events: Sequence[str]) -> Mapping[str, int]:
    """Each with its number. `events` are the ids of the kick-off events in play."""
    if when == When.KICK_OFF:
        words = [*TABLE_WORDS["kick-off"], *map(normalise, events)]
        return {word: number for number, word in enumerate(words)}
    return _RESULTS.get(when, {})


def result_named(word: str, words: Mapping[str, int]) -> int:
    name = normalise(word) if normalise(word) in words else _SAME.get(normalise(word), "")
    if name not in words:
        raise MistakeError(unknown("result", word, words))
    return words[name]


def results_meant(when: When, word: str, events: Sequence[str]) -> Sequence[int]:
    """In a test, `casualty` stands for every kind of one."""
    result = result_named(word, result_words(when, events))
    is_casualty = when == When.INJURY_ROLLED and result == Wound.CASUALTY
    return range(Wound.CASUALTY, len(Wound)) if is_casualty else [result]
