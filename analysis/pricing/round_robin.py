"""What a rule that is nobody's does to each race.

Neither side owns it, so one set of matches gives the scores of both, and a race gains nothing
against itself.
"""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from pitchlab.analysis.pricing.estimates import Z_95, score_differences, standard_error
from pitchlab.analysis.pricing.pairs import Sample
from pitchlab.analysis.runs.results import Numbers
from pitchlab.analysis.runs.runner import Order, Runner, stream
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.fixtures.league_fixtures import rivals_of
from pitchlab.sim.rulebook.model.teams.team import Team

Pairing = tuple[Team, Team]
Versions = Callable[[Team, Team], tuple[Fixture, Fixture]]  # With a rule, and without it.


class Gain(NamedTuple):
    """In one race's mean score against the field."""

    size: float
    error: float
    pairs: int

    @property
    def low(self) -> float:
        return self.size - Z_95 * self.error

    @property
    def high(self) -> float:
        return self.size + Z_95 * self.error


@dataclass(frozen=True)
class RoundRobin:
    """The field's races play one another, and each guest plays all of them."""

    field: Sequence[Team]
    guests: Sequence[Team] = ()

    @property
    def teams(self) -> list[Team]:
        return [*self.field, *self.guests]

    @property
    def pairings(self) -> list[Pairing]:
        return [*itertools.combinations(self.field, 2), *itertools.product(self.guests, self.field)]

    def counts_for(self, team: Team, pairing: Pairing) -> bool:
        """Every race is measured against the field, so a match with a guest is only the guest's."""
        home, away = pairing
        return team == home or (team == away and home in self.field)


@dataclass(frozen=True)
class Season:
    round_robin: RoundRobin
    samples: Sequence[Sample]  # One for each pairing, all of the same size.

    @property
    def among_field(self) -> list[Sample]:
        """These pairings are the same under every rule."""
        pairings = zip(self.round_robin.pairings, self.samples, strict=True)
        return [sample for (home, _), sample in pairings if home in self.round_robin.field]

    def played_by(self, team: Team) -> list[Sample]:
        pairings = zip(self.round_robin.pairings, self.samples, strict=True)
        return [
            sample for pairing, sample in pairings if self.round_robin.counts_for(team, pairing)
        ]

    @cached_property
    def _differences(self) -> list[Numbers]:
        """The luck is fitted over the whole season, which has the most pairs to fit it on."""
        return np.split(score_differences(self.samples), len(self.samples))

    def gain(self, team: Team) -> Gain:
        pairings = zip(self.round_robin.pairings, self._differences, strict=True)
        own = [
            differences if team == pairing[0] else -differences
            for pairing, differences in pairings
            if self.round_robin.counts_for(team, pairing)
        ]
        share = len(own) / len(rivals_of(team, self.round_robin.field))
        differences = np.concatenate(own)
        size, error = float(differences.mean()), standard_error(differences)
        return Gain(share * size, share * error, len(differences))


def play_season(
    runner: Runner, round_robin: RoundRobin, versions: Versions, seed: int, pairs: int
) -> Season:
    """So many pairs for each pairing."""
    orders = [
        Order(fixture, stream(seed, home.tag, away.tag), pairs)
        for home, away in round_robin.pairings
        for fixture in versions(home, away)
    ]
    results = runner.play(orders)
    return Season(round_robin, list(map(Sample, results[::2], results[1::2])))
