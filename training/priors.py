"""What is known of the value before any match is played. It keeps rare features from misleading."""

import numpy as np
from numpy.typing import NDArray

from pitchlab.sim.board.record.features import (
    FEATURES,
    SQUAD,
    TEAM_FEATURES,
    TEAMS,
    TRAIT,
    Squad,
    Trait,
)

SUM_SHARE = 0.25

_STOCK = range(Squad.SUBSTITUTES, len(Squad))
# The moving team's features of which more can only help it, and those of which more can only harm.
_HARMS = (
    *(TRAIT + each for each in (Trait.TEMPER, Trait.FLAWS, Trait.HARM_BONUS, Trait.HELD_FAST)),
    *(TRAIT + each for each in (Trait.NO_ZONE, Trait.BANS, Trait.CURSES, Trait.MENACED)),
    *(SQUAD + each for each in (Squad.BARRED, Squad.JINXES)),
)
_EITHER_WAY = (Trait.SPEED, Trait.STRONG, Trait.NIMBLE, Trait.STUNTY, Trait.SECRET_WEAPON)
_COMPARED = (*(TRAIT + each for each in Trait), *(SQUAD + each for each in _STOCK))


def _comparison() -> NDArray[np.float32]:
    basis = np.eye(FEATURES, dtype=np.float32)
    for own in (TEAMS + feature for feature in _COMPARED):
        pair = [own, own + TEAM_FEATURES]
        basis[np.ix_(pair, pair)] = [[1, SUM_SHARE], [-1, SUM_SHARE]]
    return basis


def _signs() -> NDArray[np.float32]:
    signs = np.zeros((FEATURES, 1), dtype=np.float32)
    for feature in set(_COMPARED) - {TRAIT + each for each in _EITHER_WAY}:
        sign = -1 if feature in _HARMS else 1
        signs[TEAMS + feature], signs[TEAMS + TEAM_FEATURES + feature] = sign, -sign
    return signs


# Turns the two teams' traits and stock into their difference, and a share of their sum. What helps
# one team then harms the other as much, unless the positions show otherwise.
COMPARISON = _comparison()
SIGNS = _signs()


def within_signs(
    weights: NDArray[np.floating], outputs: NDArray[np.floating]
) -> NDArray[np.floating]:
    """The compared features' weights, less any that would move the value the wrong way."""
    direct = COMPARISON @ weights
    return np.linalg.solve(COMPARISON, np.where(direct * outputs.T * SIGNS < 0, 0, direct))
