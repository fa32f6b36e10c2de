"""Making one record a copy of another, with nothing allocated."""

from collections.abc import Callable, Collection, Iterator
from typing import Any

from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from pitchlab.sim.jit.records import Fixed, Record, dtype_of, fields_of


def _spans(kind: type, start: int, path: str, left_out: Collection[str]) -> Iterator[range]:
    """The bytes of each field that can change."""
    for name, (item, length) in fields_of(kind).items():
        field, offset = dtype_of(kind).fields[name][:2]  # type: ignore[index]
        if path + name in left_out or issubclass(item, Fixed):
            continue
        if not issubclass(item, Record):
            yield range(start + offset, start + offset + field.itemsize)
            continue
        for place in range(length or 1):
            first = start + offset + place * field.itemsize // (length or 1)
            yield from _spans(item, first, f"{path}{name}.", left_out)


def _joined(spans: Iterator[range]) -> list[range]:
    """Those that only padding parts become one."""
    joined = [next(spans)]
    for span in spans:
        if span.start - joined[-1].stop < dtype_of(int).itemsize:
            joined[-1] = range(joined[-1].start, span.stop)
        else:
            joined.append(span)
    return joined


def copier(kind: type, left_out: Collection[str]) -> Callable[[Any, Any], None]:
    """For compiled code: a function that overwrites its first record with its second.

    It leaves alone what is `Fixed`, and the fields that are named, such as `notes.routes`.
    """
    spans = _joined(_spans(kind, 0, "", left_out))

    def emit(context: Any, builder: Any, _signature: object, records: Any) -> Any:  # noqa: ANN401
        for span in spans:
            copy, original = (cgutils.pointer_add(builder, each, span.start) for each in records)
            cgutils.raw_memcpy(builder, copy, original, cgutils.intp_t(len(span)), 1)
        return context.get_dummy_value()

    overwrite: Callable[[Any, Any], None]
    overwrite = intrinsic(lambda _context, copy, original: (types.none(copy, original), emit))
    return overwrite
