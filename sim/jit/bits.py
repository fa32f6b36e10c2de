"""Bit tricks whose compiled and plain forms must be written apart."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numba import types
from numba.extending import intrinsic

from pitchlab.sim.jit.decorators import compiled_as, jitable

# SplitMix64's constants (Steele, Lea and Flood, 2014).
GOLDEN_GAMMA = 0x9E3779B97F4A7C15
FIRST_MIXER = 0xBF58476D1CE4E5B9
SECOND_MIXER = 0x94D049BB133111EB
_WORD = (1 << 64) - 1


@jitable
def split_mix(state: np.uint64) -> np.uint64:
    """SplitMix64's output for a state. Compiled code only: Python would warn of the overflow."""
    state = (state ^ (state >> np.uint64(30))) * np.uint64(FIRST_MIXER)
    state = (state ^ (state >> np.uint64(27))) * np.uint64(SECOND_MIXER)
    return state ^ (state >> np.uint64(31))


def _compiled_mix(key: int, part: int) -> np.int64:
    state = np.uint64(key) + np.uint64(part + 1) * np.uint64(GOLDEN_GAMMA)
    return np.int64(split_mix(state) >> np.uint64(1))


@compiled_as(_compiled_mix)
def mix(key: int, part: int) -> int:
    """63 random bits: output number `part` of the SplitMix64 stream that starts at `key`."""
    state = (key + (part + 1) * GOLDEN_GAMMA) & _WORD
    state = ((state ^ (state >> 30)) * FIRST_MIXER) & _WORD
    state = ((state ^ (state >> 27)) * SECOND_MIXER) & _WORD
    return (state ^ (state >> 31)) >> 1


@intrinsic  # type: ignore[untyped-decorator]
def _trailing_zeros(_context: object, bits: Any) -> Any:  # noqa: ANN401
    def emit(context: Any, builder: Any, _signature: object, arguments: Any) -> Any:  # noqa: ANN401
        zero_is_undefined = context.get_constant(types.boolean, False)
        return builder.cttz(*arguments, zero_is_undefined)

    return bits(bits), emit


@compiled_as(lambda bits: _trailing_zeros(bits))
def lowest_bit(bits: int) -> int:
    """The position of the lowest bit that is set."""
    return (bits & -bits).bit_length() - 1


@jitable
def has_bit(bits: int, position: int) -> bool:
    return (bits >> position) & 1 == 1


@intrinsic  # type: ignore[untyped-decorator]
def _population(_context: object, bits: Any) -> Any:  # noqa: ANN401
    return bits(bits), lambda _context, builder, _signature, arguments: builder.ctpop(*arguments)


@compiled_as(lambda bits: _population(bits))
def count_bits(bits: int) -> int:
    return bits.bit_count()


def mask_of(positions: Iterable[int]) -> int:
    """A set as bits. Compiled code cannot call this, but can test a constant that it made."""
    return sum(1 << position for position in set(positions))


@jitable
def nth_bit(bits: int, nth: int) -> int:
    """The position of a bit that is set, counting from 0 at the lowest of them."""
    for _ in range(nth):
        bits &= bits - 1
    return lowest_bit(bits)
