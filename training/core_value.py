"""Learns the forks' value of a turn's first position, and writes it to `sim/data/core_value.json`.

It is learned as the coach's is, from matches of the core game alone.
"""

from training.value import train_core_value

if __name__ == "__main__":
    train_core_value()
