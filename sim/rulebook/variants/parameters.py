"""The parameters of a rule: the values that a sweep can change, and what each is called."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pitchlab.sim.rulebook.basics.documents import KeyPath
from pitchlab.sim.rulebook.basics.errors import InputError, quoted, unknown
from pitchlab.sim.rulebook.basics.values import normal
from pitchlab.sim.rulebook.effects.base import VERBS
from pitchlab.sim.rulebook.variants.steps import Scale, scale_of, tidied

JOINT = "."  # Between the words of a name, as in `failure.armour`.
MAX_LABELS = 2
# These say what a rule is called and what it costs, and nothing of how it plays.
_NO_DIALS = {
    *("id", "name", "price", "rating", "most", "slot", "slots", "career"),
    *("rulings", "not-modelled", "alternatives", "assumes", "template", "map"),
}
_PLAIN_LISTS = ("effects", "results", "cards", "weathers", "events", "extras", "do", "legend")
_SAME_DIALS = {"modifier": "by", "duration": "until", "casting-number": "cast", "radius": "within"}
_USUAL_FIRST = ("cast", "by", "needs", "level")


@dataclass(frozen=True)
class Dial:
    """One value, or several equal ones that move together."""

    name: str
    word: str  # What it is called where a rule has only one of its kind.
    labels: tuple[str, ...]  # The words round it, from the outermost.
    places: tuple[KeyPath, ...]
    present: str
    scale: Scale

    def answers_to(self, words: set[str]) -> bool:
        own = {self.word, normal(self.places[0][-1])}
        return bool(words & own) and words <= own | set(self.labels)


def _label(word: object) -> str:
    return re.sub(r"[.,=]", "-", normal(word))


def _own_labels(mapping: Mapping[str, Any]) -> list[str]:
    """A part's id, or an effect's verb with what it is about: `rush` and `modify`."""
    labels = [value for key, value in mapping.items() if normal(key) == "id"]
    for verb, value in mapping.items():
        if normal(verb) in VERBS:
            words = value if isinstance(value, list) else [value]
            about = [word for word in words if isinstance(word, str) and not scale_of("", word)]
            labels += [*about, verb] if normal(verb) in ("modify", "change") else [verb, *about]
    return list(map(_label, labels))


def _word_for(path: KeyPath) -> str:
    keys = tuple(map(normal, path))
    if keys == ("target", "within"):
        return "range"
    if keys[-2:-1] == ("results",):
        return f"row-{keys[-1]}"
    return "pass-range" if keys[-1] == "range" else _label(keys[-1])


def _found(value: object, path: KeyPath, labels: tuple[str, ...], seen: set[int]) -> Iterator[Dial]:
    """Every parameter below `path`. What an alias repeats was written once, so it counts once."""
    if isinstance(value, str) and isinstance(path[-1], str):
        if scale := scale_of(normal(path[-1]), tidied(value)):
            word, present = _word_for(path), scale.spelled(tidied(value))
            yield Dial(word, word, labels[:-1], (path,), present, scale)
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
        if normal(key) not in _NO_DIALS:
            is_plain = normal(key) in _PLAIN_LISTS and not isinstance(item, str)
            yield key, item, own if is_plain else [*own, _word_for((*path, key))]


def _told_apart(alike: Sequence[Dial]) -> Iterator[Dial]:
    """Name each by the fewest labels that none of the others has, or else by a number."""
    for number, dial in enumerate(alike, start=1):
        others = [set(each.labels) for each in alike if each is not dial]
        trials = (
            labels
            for count in range(MAX_LABELS + 1)
            for labels in itertools.combinations(dict.fromkeys(dial.labels), count)
        )
        own = next((each for each in trials if not any(set(each) <= o for o in others)), None)
        words = (dial.word, str(number)) if own is None else (*own, dial.word)
        yield replace(dial, name=JOINT.join(words), labels=(*dial.labels, str(number)))


def dials_in(written: Mapping[str, Any]) -> list[Dial]:
    """The parameters of a rule, in the order in which they are written."""
    found, kinds = list(_found(written, (), (), set())), defaultdict(list)
    for dial in found:
        kinds[dial.word].append(dial)
    named = {dial.places: dial for alike in kinds.values() for dial in _told_apart(alike)}
    return [named[dial.places] for dial in found]


def listed_with_values(dials: Sequence[Dial]) -> str:
    return ", ".join(f"{dial.name} (now {dial.present})" for dial in dials)


def _together(name: str, dials: Sequence[Dial]) -> Dial:
    return replace(dials[0], name=name, places=tuple(p for dial in dials for p in dial.places))


def find_dial(dials: Sequence[Dial], name: str) -> Dial:
    """A name that fits several equal values stands for them all."""
    words = [_SAME_DIALS.get(word, word) for word in map(normal, name.split(JOINT))]
    found = [dial for dial in dials if dial.name == JOINT.join(words)]
    found = found or [dial for dial in dials if dial.answers_to(set(words))]
    if not dials:
        raise InputError("this rule has no number, dice or duration to change.")
    if not found:
        mistake = unknown("value", name, [dial.name for dial in dials]).partition(" Use one of")[0]
        raise InputError(f"{mistake} This rule has: {listed_with_values(dials)}.")
    if len({dial.present for dial in found}) > 1:
        raise InputError(f"{quoted(name)} could be any of: {listed_with_values(found)}.")
    return found[0] if len(found) == 1 else _together(JOINT.join(words), found)


def find_dials(dials: Sequence[Dial], names: Sequence[str]) -> list[Dial]:
    found = [find_dial(dials, name) for name in names]
    for one, other in itertools.combinations(found, 2):
        if set(one.places) & set(other.places):
            raise InputError(f"{one.name} and {other.name} are the same value. Give it once.")
    return found


def usual_dial(dials: Sequence[Dial]) -> Dial:
    """The parameter that a designer would try first, with any that are just like it."""

    def rank(dial: Dial) -> tuple[bool, int]:
        """A condition, or the dice of a roll, says what a rule is more than how strong it is."""
        is_its_nature = "if" in dial.labels or dial.word in ("roll", "roll-off", "dice")
        return is_its_nature, [*_USUAL_FIRST, dial.word].index(dial.word)

    first = min(dials, key=rank)
    alike = [dial for dial in dials if dial.word == first.word]
    is_uniform = len({dial.present for dial in alike}) == 1 and first.word == "by"
    return _together(first.word, alike) if is_uniform else first
