"""An entry point that compiles in a moment."""

import numpy as np

from pitchlab.sim.jit.bits import count_bits, lowest_bit
from pitchlab.sim.jit.decorators import entry_point, jitable

ROW = np.array([8, 12, 1 << 40])
TOTAL = (3 + 1) + (2 + 2) + (40 + 1)


@jitable
def _worth(row, place):
    return lowest_bit(row[place]) + count_bits(row[place])


@entry_point
def total(row):
    found = 0
    for place in range(len(row)):
        found += _worth(row, place)
    return found
