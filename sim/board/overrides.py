"""Functions that one plain match can have replaced. Compiled matches always play the usual one.

A question of odds uses this to settle the coach's choices, and to stop once its answer is known.
"""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, cast

from pitchlab.sim.board.record.match import Match
from pitchlab.sim.jit.decorators import Function, compiled_as

Overrides = Mapping[Callable[..., Any], Callable[..., Any]]


def overridable(function: Function) -> Function:
    """As `jitable`, for a function whose first argument is the match."""

    @wraps(function)
    def call(match: Match, *arguments: object) -> object:
        return vars(match).get("overrides", {}).get(call, function)(match, *arguments)

    return cast(Function, compiled_as(function)(call))


def override(match: Match, overrides: Overrides) -> None:
    vars(match)["overrides"] = {**vars(match).get("overrides", {}), **overrides}


def usual(function: Function) -> Function:
    """An overridable function as it is written."""
    return cast(Function, vars(function)["__wrapped__"])
