"""Finding the best of many buyers, by successive halving: only the leaders go on to each heat."""

import math
from collections.abc import Callable, Sequence
from typing import TypeVar

Entrant = TypeVar("Entrant")

KEPT_SHARE = 1 / 3
FEWEST_KEPT = 2


def _kept(entrants: int) -> int:
    return min(entrants, max(FEWEST_KEPT, math.ceil(entrants * KEPT_SHARE)))


def run_heats(
    buyers: Sequence[Entrant],
    heats: Sequence[int],
    gains: Callable[[Sequence[Entrant], int], list[float]],
) -> Entrant:
    """The winner. A heat adds to the pairs of the one before.

    `gains` measures some buyers on so many pairs each. Of equals, the first listed leads.
    """
    entrants = list(buyers)
    for pairs in heats:
        found = dict(zip(entrants, gains(entrants, pairs), strict=True))
        entrants = sorted(entrants, key=lambda buyer: -found[buyer])[: _kept(len(entrants))]
    return entrants[0]


def pairs_in_heats(buyers: int, heats: Sequence[int]) -> int:
    total = 0
    for before, pairs in zip((0, *heats), heats, strict=False):
        total, buyers = total + buyers * (pairs - before), _kept(buyers)
    return total
