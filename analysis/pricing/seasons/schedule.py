"""A league's season: each team meets each other at home, away and on a neutral field."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from pitchlab.analysis.pricing.gains import Differences, Gain, mean_gain
from pitchlab.analysis.pricing.pairs import whole_rounds

MAX_AT_HOME = 0.5  # One team's home match is another's away match.


class Meeting(NamedTuple):
    home: int
    away: int
    is_hosted: bool
    weight: float


@dataclass(frozen=True)
class Schedule:
    meetings: Sequence[Meeting]

    def sizes(self, matches: float) -> list[int]:
        """The matches of each meeting: so many in all, shared out by weight, in balanced blocks."""
        whole = sum(meeting.weight for meeting in self.meetings)
        return [whole_rounds(math.ceil(matches * m.weight / whole), 1) for m in self.meetings]

    def mean(self, values: Sequence[Differences]) -> Gain:
        """The weighted mean of a figure for each match, given meeting by meeting."""
        return _weighted(values, [meeting.weight for meeting in self.meetings])

    def mean_for(
        self, team: int, home_values: Sequence[Differences], fork_weight: float | None = None
    ) -> Gain:
        """One team's mean of a figure in which the away team loses what the home team gains."""
        own = [
            (values if team == meeting.home else -values, meeting.weight)
            for meeting, values in zip(self.meetings, home_values, strict=True)
            if team in (meeting.home, meeting.away)
        ]
        return _weighted([values for values, _ in own], [weight for _, weight in own], fork_weight)


def _weighted(
    values: Sequence[Differences], weights: Sequence[float], fork_weight: float | None = None
) -> Gain:
    sizes = [len(each) for each in values]
    shares = np.repeat(np.divide(weights, sizes), sizes) / sum(weights)
    return mean_gain(np.concatenate(values), shares, fork_weight)


def draw_schedule(teams: int, at_home: float) -> Schedule:
    numbers = range(teams)
    meetings = [Meeting(*pair, True, at_home) for pair in itertools.permutations(numbers, 2)]
    meetings += [
        Meeting(*pair, False, 1 - 2 * at_home) for pair in itertools.combinations(numbers, 2)
    ]
    return Schedule([meeting for meeting in meetings if meeting.weight > 0])
