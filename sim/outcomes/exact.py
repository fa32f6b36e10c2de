"""Exact odds, from running the plain referee over every distinct outcome of its rolls.

There is no second model of the rules to keep true.
"""

import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

import icepool

from pitchlab.sim.board.game import D8, HOME
from pitchlab.sim.board.overrides import override, usual
from pitchlab.sim.board.record.counts import Log
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.board.rolls.dice import load, roll_for_double
from pitchlab.sim.jit.bits import has_bit, mix
from pitchlab.sim.referee.ball.flight import scatter

MAX_BRANCHES = 20_000
MAX_ROLLS = 100  # In one branch. A ball can bounce between two players for ever.
MAX_CUT_CHAINS = 40  # Each takes hundreds of steps, so sampling stops after so many.
MAX_SCATTERS_AS_ONE = 4
SEVERAL_ROLLS = -1

Trial = Callable[[Match], Iterable[str]]  # Plays something out, and names what came of it.


class TooManyBranchesError(Exception):
    pass


class Band(NamedTuple):
    """Ways for a roll to fall, between which the referee makes no difference."""

    totals: tuple[int, ...]  # One of them: a total, or those of several rolls in a row.
    probability: Fraction


class Fork(NamedTuple):
    roll: int  # SEVERAL_ROLLS has no dice of its own.
    dice: int
    sides: int
    bands: Sequence[Band]


@cache
def totals_of(count: int, sides: int) -> dict[int, Fraction]:
    dice = count @ icepool.d(sides)
    return {total: Fraction(ways, dice.denominator()) for total, ways in dice.items()}


@cache
def _bands(count: int, sides: int, cuts: int) -> list[Band]:
    """Each has its lowest total."""
    bands: list[Band] = []
    for total, weight in totals_of(count, sides).items():
        if bands and not has_bit(cuts, total):
            bands[-1] = Band(bands[-1].totals, bands[-1].probability + weight)
        else:
            bands.append(Band((total,), weight))
    return bands


def bands_by(key: Callable[[tuple[int, ...]], Hashable], count: int, sides: int) -> list[Band]:
    """For so many single dice in a row: a band for each key that their faces can give."""
    alike = defaultdict(list)
    for faces in itertools.product(range(1, sides + 1), repeat=count):
        alike[key(faces)].append(faces)
    return [Band(ways[0], Fraction(len(ways), sides**count)) for ways in alike.values()]


class Branch:
    """Dice that follow a path of bands, and take the first band of each roll beyond it."""

    def __init__(self, path: list[int], unexplored: list[list[int]]) -> None:
        self.path, self._unexplored = path, unexplored
        self.forks: list[Fork] = []
        self.probability = Fraction(1)
        self.names: set[str] = set()
        self.ahead: list[int] = []  # Totals that are settled already, the next one last.

    def _take(self, fork: Fork) -> tuple[int, ...]:
        place = len(self.forks)
        if place == MAX_ROLLS:
            raise TooManyBranchesError
        if place == len(self.path):
            self._unexplored += ([*self.path, band] for band in range(1, len(fork.bands)))
            self.path.append(0)
        self.forks.append(fork)
        totals, probability = fork.bands[self.path[place]]
        self.probability *= probability
        return totals

    def settle(self, bands: Sequence[Band]) -> None:
        """Take the next few dice as one roll, with these outcomes."""
        self.ahead = list(reversed(self._take(Fork(SEVERAL_ROLLS, 0, 0, bands))))

    def __call__(self, roll: int, count: int, sides: int, cuts: int) -> int:
        if self.ahead:
            return self.ahead.pop()
        return self._take(Fork(roll, count, sides, _bands(count, sides, cuts)))[0]


def branch_of(match: Match) -> Branch | None:
    """None if the match is played on ordinary dice."""
    dice = vars(match).get("loaded_dice")
    return dice if isinstance(dice, Branch) else None


@cache
def _scatter_bands(square: int, times: int, facing: int) -> list[Band]:
    match = Match()
    match.teams[HOME].facing = facing

    def end(faces: tuple[int, ...]) -> tuple[int, int]:
        left = iter(faces)
        load(match, lambda *_: next(left))
        return usual(scatter)(match, square, times)

    return bands_by(end, times, D8)


def _scatter_as_one(match: Match, square: int, times: int) -> tuple[int, int]:
    """Three scatters have 512 paths, and only 49 ends."""
    if (branch := branch_of(match)) is None or not 1 < times <= MAX_SCATTERS_AS_ONE:
        return usual(scatter)(match, square, times)
    branch.settle(_scatter_bands(square, times, match.teams[HOME].facing))
    end = usual(scatter)(match, square, times)
    branch.ahead.clear()  # It may have left the pitch before the last.
    return end


@cache
def _double_bands(sides: int) -> list[Band]:
    return bands_by(lambda faces: (sum(faces), faces[0] == faces[1]), 2, sides)


def _double_as_one(match: Match, roll: int, player: int, sides: int) -> tuple[int, bool]:
    if branch := branch_of(match):
        branch.settle(_double_bands(sides))
    return usual(roll_for_double)(match, roll, player, sides)


def branches(start: Match, trial: Trial) -> Iterator[Branch]:
    """Each way that the dice can fall, with the names that the trial gives it."""
    unexplored: list[list[int]] = [[]]
    for _ in range(MAX_BRANCHES):
        match, branch = start.branch(), Branch(unexplored.pop(), unexplored)
        load(match, branch)
        override(match, {scatter: _scatter_as_one, roll_for_double: _double_as_one})
        branch.names = set(trial(match))
        yield branch
        if not unexplored:
            return
    raise TooManyBranchesError


def exact_odds(start: Match, trial: Trial) -> dict[str, Fraction]:
    """The probability of each name that the trial gives. Any other name has probability 0."""
    odds: dict[str, Fraction] = defaultdict(Fraction)
    for branch in branches(start, trial):
        for name in branch.names:
            odds[name] += branch.probability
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
