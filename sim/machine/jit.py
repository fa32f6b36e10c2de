"""Decorators for code that runs as plain Python and also compiles into an entry point."""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.extending import overload, register_jitable

from sim.machine.linking import inner_pipeline

Function = TypeVar("Function", bound=Callable[..., Any])

_SIM = Path(__file__).parent.parent
_COMPILED_PACKAGES = ("machine", "board", "coach", "referee")
_INNER = {
    "_nrt": False,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "pipeline_class": inner_pipeline(),
}


def jitable(function: Function) -> Function:
    """Leave a function as it is for Python, and let compiled code call it. It may not allocate."""
    register_jitable(**_INNER)(function)
    return function


def jitable_view(function: Function) -> Function:
    """As `jitable`, for a function that returns a slice of one of the record's arrays.

    Numba allows that only with reference counting on, though the slice owns nothing to count.
    """
    register_jitable(**_INNER | {"_nrt": True})(function)
    return function


def compiled_as(twin: Callable[..., Any]) -> Callable[[Function], Function]:
    """Have compiled code call `twin` wherever Python calls the decorated function."""

    def register(function: Function) -> Function:
        overload(function, jit_options=_INNER, strict=False)(lambda *_, **__: twin)
        return function

    return register


@cache
def source_hash() -> str:
    """A digest of the sources that go into the engine."""
    digest = hashlib.sha256()
    for package in _COMPILED_PACKAGES:
        for path in sorted((_SIM / package).glob("*.py")):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def entry_point(function: Function) -> Function:
    """Compile on first use and keep the result on disk.

    Numba's cache watches only the entry's own file, so the name carries a hash of the rest.
    """
    function.__qualname__ += f"_{source_hash()}"
    options = {"cache": True, "nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
    return cast(Function, numba.njit(**options)(function))


def is_compiled(entry: Any) -> bool:  # noqa: ANN401
    """Whether an entry point can start without waiting for the compiler."""
    return bool(entry.signatures or entry._cache._cache_file._load_index())
