"""What share of the turns is played in each weather?"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import pandas as pd

from pitchlab.analysis.pricing.pairs import play_each
from pitchlab.analysis.pricing.round_robin import RoundRobin
from pitchlab.analysis.pricing.shares import share_of_turns
from pitchlab.analysis.runs.results import Numbers, column, cut_short, team_turns
from pitchlab.analysis.runs.runner import Runner, stream
from pitchlab.analysis.studies.caveats import chains_cut
from pitchlab.analysis.studies.options import whole_number
from pitchlab.analysis.studies.setting import Setting
from pitchlab.sim import batch
from pitchlab.sim.batch import WEATHER_COLUMNS, Results
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.fixtures.league_fixtures import hosted
from pitchlab.sim.rulebook.model.rules.rule import Rule

SHARE_COLUMNS = ["share_of_turns", "share_low", "share_high"]
USUAL_MATCHES = 1200
MAX_SHARED = 1_000_000
NOT_COMPILED = (
    "The share of turns in each weather needs the match engine, which is not compiled yet. "
    f"`--matches {USUAL_MATCHES}` compiles it, which takes a few minutes, and only once."
)


def weather_shares(fixtures: Sequence[Fixture], runs: Sequence[Results]) -> pd.DataFrame:
    """A row for each `outcome`. Each fixture numbers its weathers in its own way."""
    all_turns = np.concatenate([team_turns(results) for results in runs])
    turns: dict[str, Numbers] = defaultdict(lambda: np.zeros(len(all_turns)))
    first = 0
    for fixture, results in zip(fixtures, runs, strict=True):
        ids = [weather.id for weather in (*fixture.weathers, fixture.calm_weather)]
        for id_, name in zip(ids, WEATHER_COLUMNS, strict=False):
            turns[id_.removeprefix("weather/")][first : first + len(results)] += column(
                results, name
            )
        first += len(results)
    rows = [(outcome, *share_of_turns(some, all_turns)) for outcome, some in turns.items()]
    return pd.DataFrame(rows, columns=["outcome", *SHARE_COLUMNS])


def play_for_shares(
    setting: Setting, rules: Sequence[Rule], edition: str, matches: int | None, seed: int
) -> tuple[pd.DataFrame, list[str]]:
    """Among the field's races, with notes. Nobody waits for the compiler without asking."""
    unplayed = pd.DataFrame(
        {"outcome": pd.Series(dtype=str)} | dict.fromkeys(SHARE_COLUMNS, np.nan)
    )
    if matches is None and batch.needs_compiling():
        return unplayed, [NOT_COMPILED]
    matches = USUAL_MATCHES if matches is None else whole_number("matches", matches, 0, MAX_SHARED)
    if matches == 0:
        return unplayed, []
    pairings = RoundRobin(setting.field(edition)).pairings
    fixtures = [hosted(setting.catalogue, *pairing, rules) for pairing in pairings]
    with Runner() as runner:
        runner.meter.expect(matches)
        (runs,) = play_each(runner, [fixtures], stream(seed, "league"), matches)
    teams = "the league's teams" if setting.league else "six races"
    note = f"The share of turns is from {matches:,} matches among {teams}, with its 95% interval."
    return weather_shares(fixtures, runs), [note, *chains_cut(cut_short(np.concatenate(runs)))]


def with_shares(odds: pd.DataFrame, shares: pd.DataFrame) -> pd.DataFrame:
    """A weather that is played in, and that no roll names, gets a row of its own."""
    unrolled = shares[~shares["outcome"].isin(odds["outcome"]) & (shares["share_of_turns"] > 0)]
    if len(unrolled):
        rows = unrolled[["outcome"]].assign(probability=0.0, exact="0")
        odds = pd.concat([odds, rows], ignore_index=True)
    return odds.merge(shares, on="outcome", how="left")
