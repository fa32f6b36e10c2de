"""Decorators for code that runs as plain Python and also compiles into an entry point."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.extending import overload, register_jitable

from pitchlab.sim.jit.cache import SealedCache
from pitchlab.sim.jit.linking import linking_options

Function = TypeVar("Function", bound=Callable[..., Any])

_SIM = Path(__file__).parent.parent
_COMPILED_FOLDERS = ("jit", "board", "coach", "referee", "foresight")
_INNER = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True, **linking_options()}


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


def _compiled_sources() -> list[str]:
    """Hidden files and folders, where editors keep their copies, are left out."""
    paths = (path for folder in _COMPILED_FOLDERS for path in (_SIM / folder).rglob("*.py"))
    names = (path.relative_to(_SIM).as_posix() for path in paths)
    return ["batch.py", *sorted(name for name in names if "/." not in name)]


@cache
def source_hash() -> str:
    """A digest of the sources that go into the engine, whatever their line ends."""
    digest = hashlib.sha256()
    for name in _compiled_sources():
        digest.update((_SIM / name).read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:16]


def entry_point(function: Function) -> Function:
    """Compile on first use and keep the result on disk, if there is a place for it.

    Numba's cache watches only the entry's own file, so the name carries a hash of the rest.
    """
    if numba.config.DISABLE_JIT:
        return function
    name = f"{Path(function.__code__.co_filename).stem}.{function.__qualname__}"
    function.__qualname__ += f"_{source_hash()}"
    entry = numba.njit(nogil=True, error_model="numpy", no_cfunc_wrapper=True)(function)
    # No folder can be written in, or this numba keeps its cache in some other way.
    with suppress(RuntimeError, AttributeError):
        entry.enable_caching()
        entry._cache = SealedCache(entry._cache, name, source_hash())
    return cast(Function, entry)


def is_compiled(entry: Any) -> bool:  # noqa: ANN401
    """Whether an entry point can start without waiting for the compiler."""
    if numba.config.DISABLE_JIT or entry.signatures:
        return True
    return has_cache(entry) and bool(entry._cache.holds_code())


def has_cache(entry: object) -> bool:
    return isinstance(getattr(entry, "_cache", None), SealedCache)
