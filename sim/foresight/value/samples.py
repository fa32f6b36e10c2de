"""Positions that are noted as a match is played, for learning the value or testing it."""

import numpy as np
from numpy.typing import NDArray

from pitchlab.sim.board.game import HOME, NOBODY
from pitchlab.sim.board.record.features import FEATURES
from pitchlab.sim.board.record.foresight import Role
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.foresight.copies import imagine
from pitchlab.sim.foresight.value.position import describe, is_position
from pitchlab.sim.jit.bits import mix
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.tracking.luck import luck_of

ACTIONS_FOR_POSITION = 10

Positions = NDArray[np.float32]  # A row for each: these four columns, and then its features.
MATCH_COLUMN, SIDE_COLUMN, FIRST_COLUMN, LUCK_COLUMN, FIRST_FEATURE = range(5)


@jitable
def is_worth_noting(match: Match, last_clock: int) -> bool:
    """Each turn's first position, the one after a spell or a card, and some others at random."""
    is_drawn = mix(match.foresight.key, -match.steps_run) % ACTIONS_FOR_POSITION == 0
    is_new = match.clock != last_clock or match.notes.ball_seen == NOBODY
    return is_position(match) and (is_new or is_drawn)


@jitable
def note_position(match: Match, copy: Match, row: int, is_first: bool, notes: Positions) -> None:
    imagine(match, copy, Role.TRIAL, 0)
    describe(copy)
    notes[MATCH_COLUMN], notes[SIDE_COLUMN], notes[FIRST_COLUMN] = row, match.moving, int(is_first)
    notes[LUCK_COLUMN] = luck_of(match, HOME)
    for feature in range(FEATURES):
        notes[FIRST_FEATURE + feature] = copy.workings.features[feature]
