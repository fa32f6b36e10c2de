"""Enumerations that compiled code sees as plain integers.

Numba gives each IntEnum a type of its own, which cannot index an array and makes a function
compile once for the member and again for the same number read from the record.
"""

from enum import EnumType, IntEnum
from typing import Any

from numba.core import types
from numba.extending import models, register_model, typeof_impl


class _CodeType(EnumType):
    pass


class Code(IntEnum, metaclass=_CodeType):
    """Members count from 0, so the first is what a blank record holds."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[int]) -> int:
        return count

    @property
    def word(self) -> str:
        """The member as files and tables spell it: `KNOCKED_OUT` is `knocked-out`."""
        return self.name.lower().replace("_", "-")


class _CompiledCodeType(types.IntEnumClass):
    member_type: Any = types.int64


register_model(_CompiledCodeType)(models.OpaqueModel)
typeof_impl.register(_CodeType)(lambda code, _context: _CompiledCodeType(code, types.int64))
