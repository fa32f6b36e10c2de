"""The parameters of a rule: the values that a sweep can change, and what each is called."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pitchlab.sim.rulebook.basics.documents import KeyPath
from pitchlab.sim.rulebook.basics.errors import InputError, quoted, unknown
from pitchlab.sim.rulebook.basics.values import normalise
from pitchlab.sim.rulebook.effects.base import VERBS
from pitchlab.sim.rulebook.variants.steps import Scale, scale_of, tidied

JOINT = "."  # Between the words of a name, as in `failure.armour`.
MAX_LABELS = 2
# These say what a rule is called and what it costs, and nothing of how it plays.
_NOT_PARAMS = {
    *("id", "name", "price", "rating", "most", "slot", "slots", "career"),
    *("rulings", "not-modelled", "outside-match", "alternatives", "assumes", "template", "map"),
}
_PLAIN_LISTS = ("effects", "results", "cards", "weathers", "events", "extras", "do", "legend")
_SYNONYMS = {"modifier": "by", "duration": "until", "casting-number": "cast", "radius": "within"}
_USUAL_FIRST = ("cast", "by", "needs", "level")


@dataclass(frozen=True)
class Parameter:
    """One value, or several equal ones that move together."""

    name: str
    word: str  # What it is called where a rule has only one of its kind.
    labels: tuple[str, ...]  # The words round it, from the outermost.
    places: tuple[KeyPath, ...]
    present: str
    scale: Scale

    def answers_to(self, words: set[str]) -> bool:
        own = {self.word, normalise(self.places[0][-1])}
        return bool(words & own) and words <= own | set(self.labels)


def _label(word: object) -> str:
    return re.sub(r"[.,=]", "-", normalise(word))


def _own_labels(mapping: Mapping[str, Any]) -> list[str]:
    """A part's id, or an effect's verb with what it is about: `rush` and `modify`."""
    labels = [value for key, value in mapping.items() if normalise(key) == "id"]
    for verb, value in mapping.items():
        if normalise(verb) in VERBS:
            words = value if isinstance(value, list) else [value]
            about = [word for word in words if isinstance(word, str) and not scale_of("", word)]
            labels += [*about, verb] if normalise(verb) in ("modify", "change") else [verb, *about]
    return list(map(_label, labels))


def _word_for(path: KeyPath) -> str:
    keys = tuple(map(normalise, path))
    if keys == ("target", "within"):
        return "range"
    if keys[-2:-1] == ("results",):
        return f"row-{keys[-1]}"
    return "pass-range" if keys[-1] == "range" else _label(keys[-1])


def _found(
    value: object, path: KeyPath, labels: tuple[str, ...], seen: set[int]
) -> Iterator[Parameter]:
    """Every parameter below `path`. What an alias repeats was written once, so it counts once."""
    if isinstance(value, str) and isinstance(path[-1], str):
        if scale := scale_of(normalise(path[-1]), tidied(value)):
            word, present = _word_for(path), scale.spelled(tidied(value))
            yield Parameter(word, word, labels[:-1], (path,), present, scale)
    elif isinstance(value, list | dict) and id(value) not in seen:
        seen.add(id(value))
        for key, item, more in _contents(value, path):
            yield from _found(item, (*path, key), (*labels, *more), seen)


def _contents(
    value: list[Any] | dict[str, Any], path: KeyPath
) -> Iterator[tuple[str | int, object, list[str]]]:
    """Each item, with its key and the labels that it adds."""
    if isinstance(value, list):
        yield from ((index, item, []) for index, item in enumerate(value))
        return
    own = _own_labels(value) if path else []
    for key, item in value.items():
        if normalise(key) not in _NOT_PARAMS:
            is_plain = normalise(key) in _PLAIN_LISTS and not isinstance(item, str)
            yield key, item, own if is_plain else [*own, _word_for((*path, key))]


def _told_apart(alike: Sequence[Parameter]) -> Iterator[Parameter]:
    """Name each by the fewest labels that none of the others has, or else by a number."""
    for number, param in enumerate(alike, start=1):
        others = [set(each.labels) for each in alike if each is not param]
        trials = (
            labels
            for count in range(MAX_LABELS + 1)
            for labels in itertools.combinations(dict.fromkeys(param.labels), count)
        )
        own = next((each for each in trials if not any(set(each) <= o for o in others)), None)
        words = (param.word, str(number)) if own is None else (*own, param.word)
        yield replace(param, name=JOINT.join(words), labels=(*param.labels, str(number)))


def params_in(written: Mapping[str, Any]) -> list[Parameter]:
    """The parameters of a rule, in the order in which they are written."""
    found, kinds = list(_found(written, (), (), set())), defaultdict(list)
    for param in found:
        kinds[param.word].append(param)
    named = {param.places: param for alike in kinds.values() for param in _told_apart(alike)}
    return [named[param.places] for param in found]


def listed_with_values(params: Sequence[Parameter]) -> str:
    return ", ".join(f"{param.name} (now {param.present})" for param in params)


def _together(name: str, params: Sequence[Parameter]) -> Parameter:
    return replace(params[0], name=name, places=tuple(p for param in params for p in param.places))


def find_param(params: Sequence[Parameter], name: str) -> Parameter:
    """A name that fits several equal values stands for them all."""
    words = [_SYNONYMS.get(word, word) for word in map(normalise, name.split(JOINT))]
    found = [param for param in params if param.name == JOINT.join(words)]
    found = found or [param for param in params if param.answers_to(set(words))]
    if not params:
        raise InputError("this rule has no number, dice or duration to change.")
    if not found:
        mistake = unknown("value", name, [param.name for param in params]).partition(" Use one of")[
            0
        ]
        raise InputError(f"{mistake} This rule has: {listed_with_values(params)}.")
    if len({param.present for param in found}) > 1:
        raise InputError(f"{quoted(name)} could be any of: {listed_with_values(found)}.")
    return found[0] if len(found) == 1 else _together(JOINT.join(words), found)


def find_params(params: Sequence[Parameter], names: Sequence[str]) -> list[Parameter]:
    found = [find_param(params, name) for name in names]
    for one, other in itertools.combinations(found, 2):
        if set(one.places) & set(other.places):
            raise InputError(f"{one.name} and {other.name} are the same value. Give it once.")
    return found


def usual_param(params: Sequence[Parameter]) -> Parameter:
    """The parameter that a designer would try first, with any that are just like it."""

    def rank(param: Parameter) -> tuple[bool, int]:
        """A condition, or the dice of a roll, says what a rule is more than how strong it is."""
        is_its_nature = "if" in param.labels or param.word in ("roll", "roll-off", "dice")
        return is_its_nature, [*_USUAL_FIRST, param.word].index(param.word)

    first = min(params, key=rank)
    alike = [param for param in params if param.word == first.word]
    is_uniform = len({param.present for param in alike}) == 1 and first.word == "by"
    return _together(first.word, alike) if is_uniform else first
