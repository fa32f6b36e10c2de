"""The expert's other approaches to a turn: his usual weights, each moved at random."""

import math
from random import Random

from pitchlab.sim.board.record.playbook import (
    MAX_APPROACHES,
    STANCE_COUNT,
    Playbook,
    Stance,
    Weights,
)
from pitchlab.sim.jit.records import fields_of
from pitchlab.sim.rulebook.game.playbook import FACTOR_DIGITS, scaled

SPREAD = 0.6  # Of a weight's logarithm.


def pack_approaches(playbook: Playbook) -> None:
    """They come in pairs that are moved in opposite ways, and are the same in every match."""
    playbook.approaches = MAX_APPROACHES - 1
    for approach in range(1, MAX_APPROACHES):
        for name in fields_of(Weights):
            move = SPREAD * (Random(f"{name} {approach // 2}").random() * 2 - 1) * math.sqrt(3)
            factor = round(math.exp(move if approach % 2 else -move), FACTOR_DIGITS)
            for stance in Stance:
                weight = scaled(name, getattr(playbook.stances[stance], name), factor)
                setattr(playbook.stances[approach * STANCE_COUNT + stance], name, weight)
