"""A user's names on a chart. One that no installed font can draw gives way to a stand-in."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

from matplotlib.font_manager import FontProperties

from pitchlab.analysis.render.fonts import cover
from pitchlab.analysis.render.formatting import one_line, width
from pitchlab.sim.rulebook.basics.notices import notify

UNKNOWN = "?"  # For letters that no font has, outside any name that has a stand-in.

Aliases = Sequence[str]  # A name, and what else its bearer can be called, from the best.

_stand_ins: ContextVar[Mapping[str, str]] = ContextVar("stand_ins")


def _can_draw(text: str) -> bool:
    return not cover(text)[1]


@contextmanager
def standing_in(bearers: Iterable[Aliases]) -> Iterator[None]:
    """For the charts that are drawn in this block."""
    found = defaultdict(list)
    for aliases in bearers:
        name, *others = map(one_line, aliases)
        if not _can_draw(name):
            found[name].append(next(filter(_can_draw, others)))
    before = _stand_ins.set(
        {name: " or ".join(dict.fromkeys(each)) for name, each in found.items()}
    )
    try:
        yield
    finally:
        _stand_ins.reset(before)


def _stand_in(name: str) -> str:
    other = _stand_ins.get()[name]
    notify(f"no installed font has all the letters of {name!r}, so charts call it {other!r}.")
    return other


def drawable(text: str) -> str:
    """On one line, and with no letter that would be drawn as a box."""
    text = one_line(text)
    if names := sorted(_stand_ins.get({}), key=len, reverse=True):
        text = re.sub("|".join(map(re.escape, names)), lambda found: _stand_in(found[0]), text)
    if lacking := cover(text)[1]:
        notify(f"no installed font has all the letters of {text!r}, so charts show {UNKNOWN!r}.")
    return "".join(UNKNOWN if letter in lacking else letter for letter in text)


def letters_in(room: int, text: str) -> int:
    """How many of its letters take the room of so many Latin ones."""
    return room * len(text) // width(text) if text else room


def font_for(text: str, usual: FontProperties) -> FontProperties:
    font = usual.copy()
    font.set_family([*usual.get_family(), *cover(text)[0]])
    return font
