"""One league's season, played again and again on the same dice under some of its rules."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from pitchlab.analysis.pricing.estimates import score_differences, tally_differences
from pitchlab.analysis.pricing.pairs import Sample
from pitchlab.analysis.pricing.round_robin import Gain
from pitchlab.analysis.pricing.schedule import MAX_AT_HOME, Schedule, draw_schedule
from pitchlab.analysis.runs.results import Numbers
from pitchlab.analysis.runs.runner import Order, Runner, stream
from pitchlab.sim.batch import Results
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.fixtures.league_fixtures import league_teams, usual
from pitchlab.sim.rulebook.game.editions import Edition, load_edition
from pitchlab.sim.rulebook.model.teams.leagues import League
from pitchlab.sim.rulebook.model.teams.team import Team

SCORE = "score"
TALLIES = ("touchdowns", "casualties")


class Metric(NamedTuple):
    """What is measured: one team's score, or a tally of a match for both teams together."""

    measure: str
    team: int | None = None


Differences = dict[str, list[Numbers]]  # For each measure and meeting, a figure for each pair.


@dataclass(frozen=True)
class Seasons:
    league: League
    teams: list[Team]  # Under all its rules.
    seed: int

    @property
    def edition(self) -> Edition:
        return load_edition(self.teams[0].edition)

    @property
    def coach(self) -> str:
        return self.teams[0].coach

    @property
    def at_home(self) -> float:
        """The share of a team's matches. With no stadium in the league, all fields are neutral."""
        has_stadiums = any(rule.kind == "stadium" for rule in self.league.rules)
        return min(self.league.home_share, MAX_AT_HOME) if has_stadiums else 0.0

    @cached_property
    def schedule(self) -> Schedule:
        return draw_schedule(len(self.teams), self.at_home)

    @property
    def metrics(self) -> list[Metric]:
        return [*(Metric(SCORE, team) for team in range(len(self.teams))), *map(Metric, TALLIES)]

    def fixtures(self, ids: Collection[str]) -> list[Fixture]:
        """One for each meeting, under only these rules. A neutral field is nobody's stadium."""
        anywhere = [r.id for r in self.league.rules if r.id in ids and r.kind != "stadium"]
        hosts, neutrals = (
            league_teams(self.league.under(kept), self.edition.id, self.coach)
            for kept in (ids, anywhere)
        )
        return [
            usual((hosts if m.is_hosted else neutrals)[m.home], neutrals[m.away])
            for m in self.schedule.meetings
        ]

    def play(self, runner: Runner, fixtures: Sequence[Fixture], matches: float) -> list[Results]:
        cases = zip(fixtures, self.schedule.meetings, self.schedule.sizes(matches), strict=True)
        return runner.play(
            [
                Order(fixture, stream(self.seed, "season", m.home, m.away, m.is_hosted), size)
                for fixture, m, size in cases
            ]
        )

    def read(self, metric: Metric, found: Differences) -> Gain:
        values, schedule = found[metric.measure], self.schedule
        return (
            schedule.mean(values) if metric.team is None else schedule.mean_for(metric.team, values)
        )


def differences(under: Sequence[Results], plain: Sequence[Results]) -> Differences:
    """`plain` may hold more matches. The luck is fitted over the whole season."""
    samples = [Sample(a, b[: len(a)]) for a, b in zip(under, plain, strict=True)]
    found = {SCORE: score_differences(samples)}
    found |= {tally: tally_differences(samples, tally) for tally in TALLIES}
    ends = np.cumsum([len(each) for each in under])[:-1]
    return {measure: np.split(values, ends) for measure, values in found.items()}


def beyond(together: Differences, first: Differences, second: Differences) -> Differences:
    """What two rules do together, less what each does alone."""
    return {
        name: [both - a - b for both, a, b in zip(values, first[name], second[name], strict=True)]
        for name, values in together.items()
    }
