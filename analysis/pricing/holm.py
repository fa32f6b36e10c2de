"""Holm's correction, for judging many figures at once."""

import math
from collections.abc import Sequence

import numpy as np

FLAG_LEVEL = 0.05  # The odds that any cell of a report's table is flagged by chance.


def p_value(size: float, error: float) -> float:
    """Two-sided, against a true size of zero."""
    return math.erfc(abs(size) / error / math.sqrt(2))


def significant(p_values: Sequence[float], level: float) -> list[bool]:
    """The odds that any is picked by chance are at most `level`."""
    rejected = [False] * len(p_values)
    for rank, index in enumerate(np.argsort(p_values)):
        if p_values[index] * (len(p_values) - rank) >= level:
            break
        rejected[index] = True
    return rejected
