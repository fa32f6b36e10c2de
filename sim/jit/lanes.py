"""One step of a flood fill, on all of a pitch's rows at once.

Numba unrolls so short a loop before it looks for vector instructions, so they are written out here.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

LANES = 16
_WORD = ir.IntType(64)
_ROWS = ir.VectorType(_WORD, LANES)
_NONE, _ONE = _ROWS([0] * LANES), _ROWS([1] * LANES)
# Lane number LANES is the first of a second vector, which is empty.
_ABOVE = ir.VectorType(ir.IntType(32), LANES)([LANES, *range(LANES - 1)])
_BELOW = ir.VectorType(ir.IntType(32), LANES)([*range(1, LANES), LANES])


def _emit(context: Any, builder: Any, signature: Any, arrays: Any) -> Any:  # noqa: ANN401
    def rows_of(kind: object, array: object) -> object:
        first = context.make_array(kind)(context, builder, array).data
        return builder.bitcast(builder.gep(first, [_WORD(1)]), _ROWS.as_pointer())

    *given, after = map(rows_of, signature.args, arrays)
    before, stops, free = (builder.load(rows, align=8) for rows in given)
    near = leaving = builder.and_(before, builder.xor(stops, _ROWS([-1] * LANES)))
    for lanes in (_ABOVE, _BELOW):
        near = builder.or_(near, builder.shuffle_vector(leaving, _NONE, lanes))
    near = builder.or_(near, builder.or_(builder.shl(near, _ONE), builder.lshr(near, _ONE)))
    builder.store(builder.or_(before, builder.and_(near, free)), after, align=8)
    return context.get_dummy_value()


# Each argument has a mask for each row, and rows 1 to LANES are used. `after` becomes `before`,
# with the squares of `free` that lie next to one of its squares that is not among the `stops`.
grow_rows: Callable[[list[int], list[int], list[int], list[int]], None] = intrinsic(
    lambda _context, before, stops, free, after: (types.none(before, stops, free, after), _emit)
)
