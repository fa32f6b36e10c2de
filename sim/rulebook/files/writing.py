"""Writing rules back out as a file that a coach can read and edit."""

import io
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from ruamel.yaml import YAML, events

from pitchlab.sim.rulebook.basics.documents import RULE_FORMAT
from pitchlab.sim.rulebook.files.formats import in_own_notation
from pitchlab.sim.rulebook.model.catalogue import Written

LINE_WIDTH = 100
LONGEST_INLINE = 50  # Characters, in a list or a mapping that goes on its key's line.
_FIRST_KEYS = ("id", "name", "kind", "extends", "edition", "price", "rating")


def _items(value: object) -> list[object]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else []


def _count_uses(value: object, uses: Counter[int]) -> None:
    if _items(value):
        uses[id(value)] += 1
        for item in _items(value) if uses[id(value)] == 1 else ():
            _count_uses(item, uses)


def _is_short(value: list[Any] | dict[str, Any]) -> bool:
    words = [*value, *_items(value)] if isinstance(value, dict) else value
    is_flat = all(isinstance(word, str) and "\n" not in word for word in words)
    return is_flat and len(", ".join(map(str, words))) <= LONGEST_INLINE


def _scalar(value: object) -> events.Event:
    """Everything is read as text, so a number needs no quotes to stay what it is."""
    text = "" if value is None else str(value)
    style = "|" if "\n" in text else "'" if value == "" else None
    return events.ScalarEvent(None, None, (True, True, False), text, style=style)


class _EventStream:
    """Turns data into the emitter's events. A part that is used twice gets an anchor."""

    def __init__(self, data: object) -> None:
        self._uses, self._anchors = Counter[int](), dict[int, str]()
        _count_uses(data, self._uses)

    def events_of(self, value: object, *, is_item: bool = False) -> Iterator[events.Event]:
        if not isinstance(value, list | dict):
            yield _scalar(value)
        elif id(value) in self._anchors:
            yield events.AliasEvent(self._anchors[id(value)])
        else:
            if self._uses[id(value)] > 1:
                self._anchors[id(value)] = f"part-{len(self._anchors) + 1}"
            yield from self._collection(value, is_inline=_is_short(value) and not is_item)

    def _collection(
        self, value: list[Any] | dict[str, Any], *, is_inline: bool
    ) -> Iterator[events.Event]:
        anchor = self._anchors.get(id(value))
        if isinstance(value, list):
            yield events.SequenceStartEvent(anchor, None, True, flow_style=is_inline)
            for item in value:
                yield from self.events_of(item, is_item=True)
            yield events.SequenceEndEvent()
            return
        yield events.MappingStartEvent(anchor, None, True, flow_style=is_inline)
        for key, item in value.items():
            yield _scalar(key)
            yield from self.events_of(item)
        yield events.MappingEndEvent()


def _comment(line: str) -> str:
    return f"# {''.join(filter(str.isprintable, line))}".rstrip() + "\n"


def rule_file(rules: Sequence[Written], comments: Sequence[str]) -> str:
    """The text of a file that has these comments at its head."""
    ordered = [
        {key: rule[key] for key in _FIRST_KEYS if key in rule} | rule
        for rule in map(in_own_notation, rules)
    ]
    data, text, yaml = {"format": RULE_FORMAT, "rules": ordered}, io.StringIO(), YAML(pure=True)
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = LINE_WIDTH
    opening = [events.StreamStartEvent(), events.DocumentStartEvent()]
    closing = [events.DocumentEndEvent(), events.StreamEndEvent()]
    yaml.emit([*opening, *_EventStream(data).events_of(data), *closing], text)
    lines = (line.rstrip(" ") + "\n" for line in text.getvalue().split("\n")[:-1])
    return "".join([*map(_comment, comments), *lines])
