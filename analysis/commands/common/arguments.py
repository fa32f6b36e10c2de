"""What every public function does first: it checks its arguments against their annotations."""

import inspect
import itertools
import os
import reprlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from contextvars import ContextVar
from functools import wraps
from pathlib import Path
from types import UnionType
from typing import Any, ParamSpec, TypeVar, Union, get_args, get_origin

import numpy as np
import pandas as pd
from pydantic import RootModel, TypeAdapter, ValidationError

from pitchlab.analysis.runs.files import from_home
from pitchlab.analysis.studies.options import Names
from pitchlab.sim.rulebook.basics.errors import InputError, MistakeError, unknown
from pitchlab.sim.rulebook.basics.notices import forget_notices

Arguments = ParamSpec("Arguments")
Returned = TypeVar("Returned")

MAX_ITEMS = 10_000  # In a list. A generator may never end.
MAX_DEPTH = 8  # Of lists within lists. A list may hold itself.
MAX_BITS = 128  # Python refuses to print a far larger number.

_WANTED = {  # By the type of pydantic's error.
    "bool_type": "True or False",
    "int_type": "a whole number",
    "string_type": "text",
    "is_instance_of": "a path",
    "list_type": "a list of them",
    "dict_type": "names and values",
}
_is_in_call = ContextVar("is_in_call", default=False)


class _Names(RootModel["str | Path | list[_Names] | None"]):
    """`Names` refers to itself, which pydantic can follow only in a model."""


def _with_lists(hint: Any) -> Any:  # noqa: ANN401
    """Pydantic would take a string for an `Iterable`, and would not look at its items."""
    origin, inner = get_origin(hint), get_args(hint)
    if origin is Iterable:
        return list[_Names if hint in get_args(Names) else inner[0]]  # type: ignore[misc]
    return Union[*map(_with_lists, inner)] if origin in (Union, UnionType) else hint


def _text(text: str, may_be_file: bool) -> str:
    try:
        if b"\0" in os.fsencode(text):
            raise UnicodeError
        if may_be_file:
            with suppress(OSError):  # Whoever opens it says why that fails.
                Path(from_home(text)).resolve()
    except UnicodeError:
        raise MistakeError(
            f"has a character that no name can have: {reprlib.repr(text)}."
        ) from None
    except RuntimeError:
        raise MistakeError(f"is a link that leads back to itself: {reprlib.repr(text)}.") from None
    return from_home(text) if may_be_file else text


def _items(values: Iterable[Any], depth: int) -> list[Any]:
    try:
        items = list(itertools.islice(values, MAX_ITEMS + 1))
    except (TypeError, ValueError):  # Such as an array with no axis, or a closed file.
        raise MistakeError(f"cannot be read as a list: it is a {type(values).__name__}.") from None
    if len(items) > MAX_ITEMS or depth > MAX_DEPTH:
        raise MistakeError(f"can list {MAX_ITEMS:,} things at most, {MAX_DEPTH} lists deep.")
    return items


def _plain(value: object, may_be_file: bool, may_be_empty: bool = False, depth: int = 0) -> object:
    """The value in Python's own types, with each generator made a list and each `~` spelled out.

    Only a mapping's values may be empty: `vary={"cast": ""}` asks for the usual values.
    """
    match value:
        case str() if not value and not may_be_empty:
            raise MistakeError("is empty.")
        case str():
            return _text(str(value), may_be_file)
        case int() if value.bit_length() > MAX_BITS:
            raise MistakeError("is far too large a number.")
        case np.integer() | np.bool_():
            return value.item()
        case os.PathLike():
            return Path(_text(os.fsdecode(value), may_be_file))
        case Mapping():
            pairs = _items(value.items(), depth)
            return {_plain(key, False): _plain(each, False, True, depth + 1) for key, each in pairs}
        case Iterable() if not isinstance(value, bytes | bytearray):
            items = _items(value, depth)
            return [_plain(each, may_be_file, may_be_empty, depth + 1) for each in items]
    return value


def _checked(name: str, value: object, hint: object) -> object:
    if hint is pd.DataFrame:
        if not isinstance(value, pd.DataFrame):
            raise InputError(f"{name} must be a DataFrame, and not of type {type(value).__name__}.")
        return value
    try:
        value = _plain(value, may_be_file=Path in get_args(hint))
        TypeAdapter(_with_lists(hint)).validate_python(value, strict=True)
    except MistakeError as error:
        raise InputError(f"{name} {error}") from None
    except ValidationError as error:
        wrong = max(error.errors(), key=lambda each: len(each["loc"]))["input"]
        wanted = {_WANTED[each["type"]]: None for each in error.errors() if each["input"] is wrong}
        raise InputError(
            f"{name} must be {' or '.join(wanted)}, not {reprlib.repr(wrong)}."
        ) from None
    return value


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


def public(function: Callable[Arguments, Returned]) -> Callable[Arguments, Returned]:
    """A wrong type is an InputError, and `~` is the home folder wherever a Path would do."""

    @wraps(function)
    def call(*given: Arguments.args, **named: Arguments.kwargs) -> Returned:
        if not _is_in_call.get():
            forget_notices()
        bound = _bound(function, given, named)
        before = _is_in_call.set(True)
        try:
            return function(*bound.args, **bound.kwargs)
        finally:
            _is_in_call.reset(before)

    return call
