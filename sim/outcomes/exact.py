"""Exact odds, from running the plain referee over every distinct outcome of its rolls.

There is no second model of the rules to keep true.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import cache

import icepool

from pitchlab.sim.board.record.counts import Log
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.board.rolls.dice import load
from pitchlab.sim.jit.bits import has_bit, mix

MAX_BRANCHES = 20_000
MAX_ROLLS = 100  # In one branch. A ball can bounce between two players for ever.
MAX_CUT_CHAINS = 40  # Each takes hundreds of steps, so sampling stops after so many.

Trial = Callable[[Match], Iterable[str]]  # Plays something out, and names what came of it.


class TooManyBranchesError(Exception):
    pass


@cache
def _bands(count: int, sides: int, cuts: int) -> list[tuple[int, Fraction]]:
    """For each distinct outcome of a roll: one total that gives it, and its probability."""
    dice = count @ icepool.d(sides)
    bands: list[tuple[int, Fraction]] = []
    for total, ways in dice.items():
        weight = Fraction(ways, dice.denominator())
        if bands and not has_bit(cuts, total):
            bands[-1] = (bands[-1][0], bands[-1][1] + weight)
        else:
            bands.append((total, weight))
    return bands


class _Branch:
    """Dice that follow a path of bands, and take the first band of each roll beyond it."""

    def __init__(self, path: list[int], unexplored: list[list[int]]) -> None:
        self._path, self._unexplored, self._rolls = path, unexplored, 0
        self.probability = Fraction(1)

    def __call__(self, _roll: int, count: int, sides: int, cuts: int) -> int:
        if self._rolls == MAX_ROLLS:
            raise TooManyBranchesError
        bands = _bands(count, sides, cuts)
        if self._rolls == len(self._path):
            self._unexplored += ([*self._path, band] for band in range(1, len(bands)))
            self._path.append(0)
        total, weight = bands[self._path[self._rolls]]
        self._rolls += 1
        self.probability *= weight
        return total


def branches(start: Match, trial: Trial) -> Iterator[tuple[Fraction, set[str]]]:
    """Each way that the dice can fall: its probability, and the names that the trial gives it."""
    unexplored: list[list[int]] = [[]]
    for _ in range(MAX_BRANCHES):
        match, branch = start.branch(), _Branch(unexplored.pop(), unexplored)
        load(match, branch)
        names = set(trial(match))
        yield branch.probability, names
        if not unexplored:
            return
    raise TooManyBranchesError


def exact_odds(start: Match, trial: Trial) -> dict[str, Fraction]:
    """The probability of each name that the trial gives. Any other name has probability 0."""
    odds: dict[str, Fraction] = defaultdict(Fraction)
    for probability, names in branches(start, trial):
        for name in names:
            odds[name] += probability
    return odds


def odds_if_countable(start: Match, trial: Trial) -> dict[str, Fraction] | None:
    """The exact odds, or None if the dice can fall in too many ways to count them all."""
    try:
        return exact_odds(start, trial)
    except TooManyBranchesError:
        return None


def sampled_counts(start: Match, trial: Trial, samples: int, seed: int) -> tuple[Counter[str], int]:
    """How often the trial gives each name on ordinary dice, and in how many samples."""
    counts, cut_chains = Counter[str](), 0
    for number in range(samples):
        match = start.branch()
        match.key = mix(seed, number)
        counts.update(set(trial(match)))
        if (cut_chains := cut_chains + match.log[Log.CUT_CHAINS]) >= MAX_CUT_CHAINS:
            return counts, number + 1
    return counts, samples
