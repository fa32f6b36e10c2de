"""How does a caster grow? Exact odds, from the points that he earns in simulated matches.

He takes every chance to learn a spell, and where he has a choice he takes the dearest.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import icepool
import numpy as np
import pandas as pd
from numpy.typing import NDArray

from pitchlab.analysis.runs.results import Numbers
from pitchlab.analysis.studies.options import Row
from pitchlab.sim.rulebook.basics.values import normalise
from pitchlab.sim.rulebook.model.rules.careers import ANY_SPELL, NEXT_LEVEL, Career

HORIZON = 40  # Matches.
DOUBLES_CHOICES = ("skill", "level", "spells")
# Of a Star Player Roll, on 2D6. A double counts as one whatever its total.
DOUBLES = 6 / 36
RAISES_STAT = 4 / 36  # A 10 or an 11.
NEGLIGIBLE = 1e-9

Known = frozenset[str]
Gain = tuple[str | None, int]  # A spell, and levels.
Odds = dict[tuple[Known, int], float]  # Of knowing these spells, at this level.


@dataclass(frozen=True)
class Start:
    level: int
    known: tuple[str, ...]
    titles: Mapping[str, str]  # Of every spell on the table, the most wanted first.


@dataclass(frozen=True)
class Careers:
    points: float  # In a match, the award for most valuable player included.
    rolls: pd.DataFrame  # The odds of having had each Star Player Roll, after each match.
    levels: pd.DataFrame
    spells: pd.DataFrame


class SpellTable:
    def __init__(self, career: Career, wanted: Iterable[str]) -> None:
        table, self._wanted = career.open_spells, list(wanted)
        dice = table.dice.number @ icepool.d(table.dice.sides)
        self.odds: dict[str, float] = defaultdict(float)
        for total, name in table.by_total.items():
            result = normalise(name) if normalise(name) in (ANY_SPELL, NEXT_LEVEL) else name
            self.odds[result] += float(dice.probability(total))

    def _rolled(self, passed_over: Known) -> dict[str, float]:
        """The odds of each result, if those that are passed over are rolled again."""
        left = {result: odds for result, odds in self.odds.items() if result not in passed_over}
        return {result: odds / sum(left.values()) for result, odds in left.items()}

    def _best(self, results: Iterable[str], known: Known) -> str | None:
        results = set(results)
        offered = (name for name in self._wanted if name in results or ANY_SPELL in results)
        return next((name for name in offered if name not in known), None)

    def once(self, known: Known) -> dict[Gain, float]:
        """A spell that he knows is rolled again."""
        gains: dict[Gain, float] = defaultdict(float)
        for result, odds in self._rolled(known).items():
            gains[self._best([result], known), int(result == NEXT_LEVEL)] += odds
        return gains or {(None, 0): 1.0}

    def twice(self, known: Known) -> dict[Gain, float]:
        """The better of two different spells. A level is rolled again."""
        gains: dict[Gain, float] = defaultdict(float)
        for first, odds in self._rolled(known | {NEXT_LEVEL}).items():
            seconds = self._rolled(known | {NEXT_LEVEL, first}) or {first: 1.0}
            for second, share in seconds.items():
                gains[self._best([first, second], known), 0] += odds * share
        return gains or {(None, 0): 1.0}


def _gains(table: SpellTable, known: Known, on_doubles: str) -> Iterator[tuple[Gain, float]]:
    """What one Star Player Roll can give, each with its odds."""
    yield (None, 0), RAISES_STAT
    yield from (
        (gain, odds * (1 - DOUBLES - RAISES_STAT)) for gain, odds in table.once(known).items()
    )
    if on_doubles == "spells":
        yield from ((gain, odds * DOUBLES) for gain, odds in table.twice(known).items())
    else:
        yield (None, int(on_doubles == "level")), DOUBLES


def after_each_roll(table: SpellTable, start: Start, on_doubles: str, rolls: int) -> list[Odds]:
    """The odds of his spells and level before his first Star Player Roll, and after each."""
    stages: list[Odds] = [{(frozenset(start.known), start.level): 1.0}]
    gains = cache(lambda known: list(_gains(table, known, on_doubles)))
    for _ in range(rolls):
        stage: Odds = defaultdict(float)
        for (known, level), odds in stages[-1].items():
            for (spell, levels), share in gains(known):
                stage[known | {spell} if spell else known, level + levels] += odds * share
        stages.append(stage)
    return stages


def rolls_reached(career: Career, in_match: Numbers) -> Numbers:
    """By match, from 1, and by roll: the odds that he has had it. `in_match` is by points."""
    points, reached = np.ones(1), []
    for _ in range(HORIZON):
        points = np.convolve(points, in_match)[: career.rolls_at[-1]]
        reached.append([max(0.0, 1 - points[:needed].sum()) for needed in career.rolls_at])
    return np.array(reached)


def _spread(
    stages: list[Odds], had: Numbers, start: Start, choice: str
) -> tuple[list[Row], list[Row]]:
    """The rows for levels, and for spells. `had` is the odds of each number of rolls, by match."""
    levels: dict[int, Numbers] = defaultdict(lambda: np.zeros(len(stages)))
    spells = {name: np.zeros(len(stages)) for name in start.titles}
    for rolls, stage in enumerate(stages):
        for (known, level), odds in stage.items():
            levels[level][rolls] += odds
            for name in known:
                spells[name][rolls] += odds

    def rows(key: str, by_rolls: Mapping[Any, Numbers]) -> list[Row]:
        return [
            {"on_doubles": choice, key: name, "matches": match, "probability": probability}
            for name, odds in by_rolls.items()
            for match, probability in enumerate(had @ odds, start=1)
        ]

    titled = {start.titles[name]: odds for name, odds in spells.items()}
    return rows("level", dict(sorted(levels.items()))), rows("spell", titled)


def study_careers(
    career: Career, start: Start, earned: NDArray[np.int64], mvp_chance: float
) -> Careers:
    """`earned` is his Star Player Points in each of many matches."""
    award = np.bincount([0, career.mvp], weights=[1 - mvp_chance, mvp_chance])
    in_match = np.convolve(np.bincount(earned) / len(earned), award)
    reached = rolls_reached(career, in_match)
    possible = int((reached[-1] > NEGLIGIBLE).sum())
    had = -np.diff(reached[:, :possible], prepend=1.0, append=0.0)
    table = SpellTable(career, start.titles)
    levels, spells = [], []
    for choice in DOUBLES_CHOICES:
        stages = after_each_roll(table, start, choice, possible)
        of_levels, of_spells = _spread(stages, had, start, choice)
        levels += of_levels
        spells += of_spells
    rolls = pd.DataFrame(
        [(n + 1, career.rolls_at[n], match + 1, p) for (match, n), p in np.ndenumerate(reached)],
        columns=["roll", "points", "matches", "probability"],
    )
    mean = float(in_match @ np.arange(len(in_match)))
    return Careers(mean, rolls, pd.DataFrame(levels), pd.DataFrame(spells))
