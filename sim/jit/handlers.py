"""Tables of functions that plain and compiled code can both call by number."""

import inspect
import zlib
from collections.abc import Callable
from typing import Any, NamedTuple

from pitchlab.sim.jit.decorators import compiled_as, jitable


class Handler(NamedTuple):
    """What a record needs in order to name a function: its table, and its number there."""

    family: int
    number: int


class Handlers:
    """A decorator that collects functions of one signature.

    A function's number is a checksum of its name, so it does not depend on the order of imports.
    """

    def __init__(self, family: int) -> None:
        self._family = family
        self._functions: dict[int, Callable[..., Any]] = {}
        self._is_closed = False

    def __call__(self, function: Callable[..., Any]) -> Handler:
        number = zlib.crc32(function.__name__.encode())
        if number in self._functions:
            raise ValueError(f"Another handler has the number of {function.__name__}. Rename it.")
        if self._is_closed:
            raise ValueError(f"{function.__name__} is defined too late to be compiled.")
        self._functions[number] = jitable(function)
        return Handler(self._family, number)

    def dispatcher(self) -> Callable[..., Any]:
        """A function that takes a handler's number and then its arguments, and calls it."""
        self._is_closed, functions = True, self._functions

        @compiled_as(self._compiled_dispatcher())
        def dispatch(number: int, *arguments: object) -> object:
            return functions[number](*arguments)

        return dispatch

    def _compiled_dispatcher(self) -> Callable[..., Any]:
        """Compiled code cannot index a table of functions, so it gets a branch for each."""
        *numbers, last = sorted(self._functions)
        arguments = ", ".join(inspect.signature(self._functions[last]).parameters)
        name = f"dispatch_{self._family:d}"
        lines = [
            f"def {name}(number, {arguments}):",
            *(f"    if number == {each}: return _{each}({arguments})" for each in numbers),
            f"    return _{last}({arguments})",
        ]
        scope: dict[str, Any] = {f"_{number}": each for number, each in self._functions.items()}
        scope["__name__"] = __name__
        exec("\n".join(lines), scope)
        dispatch: Callable[..., Any] = scope[name]
        return dispatch
