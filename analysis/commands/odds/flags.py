"""The flags of a question. Each number may be a range or a list, which makes a grid."""

import itertools
import math
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from pydantic import ValidationError

from pitchlab.analysis.studies.options import Names, listed, whole_number
from pitchlab.sim.board.game import Stat
from pitchlab.sim.rulebook.basics.errors import InputError, MistakeError, quoted
from pitchlab.sim.rulebook.game.editions import Edition
from pitchlab.sim.rulebook.game.skills import Talent, read_talent

Numbers: TypeAlias = int | str | Iterable[int | str] | None
Cell: TypeAlias = dict[str, Any]  # A value for each flag, by its name.

MAX_CELLS = 500
_NUMBER = r"([-+]?\d{1,9})\+?"
_SPAN = re.compile(rf"{_NUMBER}(?:\s*(?:-|\.\.|to)\s*{_NUMBER})?")


class Flag(NamedTuple):
    name: str
    values: Sequence[Any]
    usual: object = None
    words: Callable[[Any], str] = lambda _: ""  # A value, among the conditions.
    heading: str = ""  # Only a flag that varies has one.
    label: Callable[[Any], str] = str  # A value, under that heading.

    @property
    def option(self) -> str:
        return f"--{self.name.replace('_', '-')}"


def pieces_of(given: Numbers | Path) -> list[int | str]:
    """Each item of a list, whether it is Python's or has commas."""
    items = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    split = (re.split("[,;]", each) if isinstance(each, str) else [each] for each in items)
    return [each for some in split for each in some if str(each).strip()]  # type: ignore[misc]


def _numbers_in(name: str, piece: int | str, allowed: Sequence[int]) -> list[int]:
    span = _SPAN.fullmatch(str(piece).strip().replace("\u2013", "-").replace("\u2212", "-"))
    ends = [int(end) for end in span.groups() if end] if span else [str(piece)]
    first, last = (whole_number(name, ends[end], allowed[0], allowed[-1]) for end in (0, -1))
    if first not in allowed or last not in allowed:
        raise InputError(f"{name} must be {', '.join(map(str, allowed))}, not {quoted(piece)}.")
    numbers = [number for number in allowed if min(first, last) <= number <= max(first, last)]
    return numbers if first <= last else numbers[::-1]


def varying(flag: Flag, given: Numbers, values: Sequence[Any], heading: str) -> Flag:
    """The flag with these values, each once. A list makes a column even if it holds only one."""
    if not values:
        raise InputError(f"{flag.name} lists nothing.")
    varies = len(values) > 1 or not isinstance(given, int | str)
    return flag._replace(values=list(dict.fromkeys(values)), heading=heading * varies)


def number_flag(
    name: str,
    given: Numbers,
    allowed: Sequence[int],
    usual: int,
    heading: str,
    words: Callable[[int], str],
    label: Callable[[int], str] = str,
) -> Flag:
    flag = Flag(name, [usual], usual, words, label=label)
    if given is None:
        return flag
    numbers = [each for piece in pieces_of(given) for each in _numbers_in(name, piece, allowed)]
    return varying(flag, given, numbers, heading)


def stat_flag(edition: Edition, name: str, given: Numbers, usual: int, whose: str = "") -> Flag:
    """An AG or AV, in the edition's notation. `usual` is old-style."""
    stat, plus = Stat[name[-2:].upper()], "+" * edition.has_target_numbers
    if not plus and (wrong := [each for each in pieces_of(given) if str(each).endswith("+")]):
        span = edition.stat_range(stat)
        raise InputError(
            f"{name} must be a whole number from {span[0]} to {span[-1]}, not {wrong[0]!r}. "
            "A target number is for --edition bb2020 or bb2025."
        )
    heading = f"{whose} {stat.name}".strip()
    return number_flag(
        name,
        given,
        edition.stat_range(stat),
        int(edition.written(stat, usual).removesuffix("+")),
        heading[0].upper() + heading[1:],
        lambda value: f"{heading} {value}{plus}",
        lambda value: f"{value}{plus}",
    )


def switch_flag(name: str, is_on: object, on: str, off: str = "") -> Flag:
    if not isinstance(is_on, bool):
        raise InputError(f"{name} must be True or False, not {is_on!r}.")
    return Flag(name, [is_on], False, lambda value: on if value else off)


def _talent(name: str, text: int | str) -> Talent:
    try:
        return read_talent(str(text).strip())
    except ValidationError as error:
        raise InputError(f"{name}: {error.errors()[0]['ctx']['error']}") from None
    except MistakeError as error:
        raise InputError(f"{name}: {error}") from None


def skills_flag(name: str, given: Names, lead: str, none: str = "") -> Flag:
    pieces = pieces_of(list(map(str, listed(given))))
    talents = tuple(dict.fromkeys(_talent(name, piece) for piece in pieces))
    for first, second in itertools.combinations(talents, 2):
        if first.skill == second.skill:
            raise InputError(f"{name}: give either {first} or {second}.")
    return Flag(
        name, [talents], (), lambda some: f"{lead} {' and '.join(map(str, some))}" if some else none
    )


def cells_of(flags: Sequence[Flag]) -> list[Cell]:
    """Every combination of the flags' values. The last flag changes fastest."""
    if (count := math.prod(len(flag.values) for flag in flags)) > MAX_CELLS:
        raise InputError(f"this grid has {count:,} cells, and the limit is {MAX_CELLS}.")
    names, values = [flag.name for flag in flags], (flag.values for flag in flags)
    return [dict(zip(names, each, strict=True)) for each in itertools.product(*values)]
