"""The expert's other approaches to a turn: his usual weights, each moved at random."""

import math
from functools import cache
from random import Random

from pitchlab.sim.board.record.playbook import (
    MAX_APPROACHES,
    STANCE_COUNT,
    Playbook,
    Stance,
    Weights,
)
from pitchlab.sim.jit.records import fields_of
from pitchlab.sim.rulebook.game.playbook import FACTOR_DIGITS, SWITCHES, scaled

SPREAD = 0.6  # Of a weight's logarithm.


@cache
def _factor(name: str, approach: int) -> float:
    """Approaches come in pairs that are moved in opposite ways, and are the same in every match."""
    move = SPREAD * (Random(f"{name} {approach // 2}").random() * 2 - 1) * math.sqrt(3)
    factor = round(math.exp(move if approach % 2 else -move), FACTOR_DIGITS)
    return 1.0 if name in SWITCHES else factor


def pack_approaches(playbook: Playbook) -> None:
    playbook.approaches = MAX_APPROACHES - 1
    for approach in range(1, MAX_APPROACHES):
        for name in fields_of(Weights):
            factor = _factor(name, approach)
            for stance in Stance:
                weight = scaled(name, getattr(playbook.stances[stance], name), factor)
                setattr(playbook.stances[approach * STANCE_COUNT + stance], name, weight)
