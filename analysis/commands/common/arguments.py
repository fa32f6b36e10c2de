"""What every public function does first: it holds its arguments to their annotations."""

import inspect
import itertools
import os
import reprlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from contextvars import ContextVar
from functools import wraps
from numbers import Integral, Real
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, ForwardRef, ParamSpec, TypeVar, Union, get_args, get_origin

import numpy as np

from pitchlab.analysis.runs.files import from_home
from pitchlab.sim.rulebook.basics.errors import InputError, unknown
from pitchlab.sim.rulebook.basics.notices import forget_notices

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

MAX_ITEMS = 10_000  # In a list. A generator may never end.
MAX_DEPTH = 8  # Of lists within lists. One may hold itself.
MAX_BITS = 128  # Python refuses to print a far larger number.

_ANY_VALUE = (NoneType, bool, int, float, str, Iterable[object])  # What `object` stands for.
_TAKES: dict[Any, Any] = {
    bool: bool | np.bool_,
    int: Integral,
    float: Real,
    Path: os.PathLike,
}
_NEVER: dict[Any, Any] = {int: bool, Iterable: str | bytes | bytearray | Mapping}
_WORDS: dict[Any, str] = {
    bool: "True or False",
    int: "a whole number",
    float: "a number",
    str: "text",
    Path: "a path",
    Iterable: "a list of them",
    Mapping: "names and values",
}
_is_in_call = ContextVar("is_in_call", default=False)


class _UnfitError(Exception):
    """Its text follows the argument's name."""


def _kind(hint: object) -> Any:  # noqa: ANN401
    return get_origin(hint) or hint


def _choices(hint: object) -> tuple[object, ...]:
    if hint is object:
        return _ANY_VALUE
    return get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)


def _is_a(value: object, kind: type) -> bool:
    return isinstance(value, _TAKES.get(kind, kind)) and not isinstance(value, _NEVER.get(kind, ()))


def _wrong_type(value: object, choices: Iterable[object]) -> _UnfitError:
    wanted = " or ".join(_WORDS[_kind(each)] for each in choices if each is not NoneType)
    shown = f"this {type(value).__name__}"
    with suppress(ValueError):
        shown = reprlib.repr(value)
    return _UnfitError(f"must be {wanted}, not {shown}.")


def _file(name: str) -> str:
    """Or an id, or a team's name."""
    try:
        with suppress(OSError):  # Whoever opens it says why that fails.
            Path(from_home(name)).resolve()
    except RuntimeError:
        raise _UnfitError(f"is a link that leads back to itself: {reprlib.repr(name)}.") from None
    return from_home(name)


def _text(text: str, may_be_file: bool) -> str:
    with suppress(UnicodeError):
        if b"\0" not in os.fsencode(text):
            return _file(text) if may_be_file else text
    raise _UnfitError(f"has a character that no name can have: {reprlib.repr(text)}.")


def _items(values: Iterable[Any], depth: int) -> list[Any]:
    try:
        items = list(itertools.islice(values, MAX_ITEMS + 1))
    except (TypeError, ValueError):  # Such as an array with no axis, or a closed file.
        raise _UnfitError(f"cannot be read as a list: it is a {type(values).__name__}.") from None
    if len(items) > MAX_ITEMS or depth > MAX_DEPTH:
        raise _UnfitError(f"can list {MAX_ITEMS:,} things at most, {MAX_DEPTH} lists deep.")
    return items


def _fit(value: Any, hint: object, depth: int = 0) -> object:  # noqa: ANN401
    """The value in plain Python types, with each generator made a list and each `~` spelled out."""
    choices = _choices(hint)
    choice = next((each for each in choices if _is_a(value, _kind(each))), None)
    kind = _kind(choice)
    if kind is None:
        raise _wrong_type(value, choices)
    # An alias that holds itself does so by its name.
    inner = [hint if isinstance(each, str | ForwardRef) else each for each in get_args(choice)]
    if kind is Mapping:
        pairs = _items(value.items(), depth)
        return {_fit(key, inner[0]): _fit(each, inner[1], depth + 1) for key, each in pairs}
    if kind is Iterable:
        return [_fit(each, inner[0], depth + 1) for each in _items(value, depth)]
    if kind is Path:
        return Path(_text(os.fsdecode(value), may_be_file=True))
    if kind is str and not value and hint is not object:
        raise _UnfitError("is empty.")
    if kind is str:
        return _text(str(value), Path in choices)
    if kind is int and int(value).bit_length() > MAX_BITS:
        raise _UnfitError("is far too large a number.")
    return kind(value) if kind in (bool, int) else value


def _checked(name: str, value: object, hint: object) -> object:
    try:
        return _fit(value, hint)
    except _UnfitError as error:
        raise InputError(f"{name} {error}") from None


def _bound(
    function: Callable[..., object], given: tuple[object, ...], named: Mapping[str, object]
) -> inspect.BoundArguments:
    signature = inspect.signature(function, eval_str=True)
    known = signature.parameters
    try:
        bound = signature.bind(*given, **named)
    except TypeError as error:
        is_open = any(each.kind is each.VAR_KEYWORD for each in known.values())
        strays = [] if is_open else [name for name in named if name not in known]
        fault = unknown("argument", strays[0], known) if strays else f"{error}."
        raise InputError(f"{function.__name__}: {fault}") from None
    for name, value in bound.arguments.items():
        kind, hint = known[name].kind, known[name].annotation
        if kind is inspect.Parameter.VAR_POSITIONAL:
            bound.arguments[name] = tuple(_checked(name, each, hint) for each in value)
        elif kind is inspect.Parameter.VAR_KEYWORD:
            bound.arguments[name] = {key: _checked(key, each, hint) for key, each in value.items()}
        else:
            bound.arguments[name] = _checked(name, value, hint)
    return bound


def public(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """A wrong type is an InputError, and `~` is the home folder wherever a Path would do."""

    @wraps(function)
    def call(*given: Arguments.args, **named: Arguments.kwargs) -> Result:
        if not _is_in_call.get():
            forget_notices()
        bound = _bound(function, given, named)
        before = _is_in_call.set(True)
        try:
            return function(*bound.args, **bound.kwargs)
        finally:
            _is_in_call.reset(before)

    return call
