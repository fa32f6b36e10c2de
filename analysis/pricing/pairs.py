"""Paired matches: the same fixtures with and without something, on the same keyed dice."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pitchlab.analysis.runs.runner import Order, Runner, stream
from pitchlab.sim.batch import Results
from pitchlab.sim.rulebook.fixtures.fixture import Fixture

BALANCED_BLOCK = 4  # So many matches in a row balance the ends and the first kick.


@dataclass(frozen=True)
class Comparison:
    """One buyer against a field: for each opponent, the fixture with the purchase and without."""

    bought: tuple[Fixture, ...]
    plain: tuple[Fixture, ...]


@dataclass(frozen=True)
class Sample:
    """Row by row, the two halves of each pair."""

    bought: Results
    plain: Results


def whole_rounds(pairs: int, opponents: int) -> int:
    """At least so many pairs, with the same number of balanced blocks for each opponent."""
    one_round = BALANCED_BLOCK * opponents
    return math.ceil(pairs / one_round) * one_round


def pairs_for_each(pairs: int, buyers: int, opponents: int) -> int:
    """Each buyer's share of so many pairs, in whole rounds."""
    return whole_rounds(math.ceil(pairs / buyers), opponents)


def _shares(pairs: int, opponents: int) -> list[int]:
    """Deal the pairs round the field in balanced blocks. More pairs never means fewer for one."""
    rounds, rest = divmod(pairs, BALANCED_BLOCK * opponents)
    extras = (min(max(rest - BALANCED_BLOCK * i, 0), BALANCED_BLOCK) for i in range(opponents))
    return [rounds * BALANCED_BLOCK + extra for extra in extras]


def play_each(
    runner: Runner, fields: Sequence[Sequence[Fixture]], seed: int, matches: int
) -> list[list[Results]]:
    """So many matches for each list of fixtures. The dice depend on the races, not the rules."""
    orders = [
        Order(fixture, stream(seed, fixture.home.tag, fixture.away.tag), share)
        for field in fields
        for fixture, share in zip(field, _shares(matches, len(field)), strict=True)
    ]
    results = iter(runner.play(orders))
    return [[next(results) for _ in field] for field in fields]


def play_fields(
    runner: Runner, fields: Sequence[Sequence[Fixture]], seed: int, matches: int
) -> list[Results]:
    return [np.concatenate(runs) for runs in play_each(runner, fields, seed, matches)]


def play_pairs(
    runner: Runner, comparisons: Sequence[Comparison], seed: int, pairs: int
) -> list[Sample]:
    """So many pairs for each comparison."""
    fields = [field for each in comparisons for field in (each.bought, each.plain)]
    results = play_fields(runner, fields, seed, pairs)
    return [Sample(*halves) for halves in zip(results[::2], results[1::2], strict=True)]
