"""The part of the match record that looking ahead needs."""

from enum import auto

from pitchlab.sim.jit.enums import Code
from pitchlab.sim.jit.records import Record


class Look(Code):
    """When in a turn a coach thinks of casting."""

    OPENING = auto()
    SECOND = auto()
    LAST = auto()


class Foresight(Record):
    looks: int
    kept_back: int
