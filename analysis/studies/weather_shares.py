"""What share of the turns is played in each weather?"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import pandas as pd

from pitchlab.analysis.pricing.shares import share_of_turns
from pitchlab.analysis.runs.results import Numbers, column, team_turns
from pitchlab.sim.batch import WEATHER_COLUMNS, Results
from pitchlab.sim.rulebook.fixtures.fixture import Fixture

SHARE_COLUMNS = ["share_of_turns", "share_low", "share_high"]


def weather_shares(fixtures: Sequence[Fixture], runs: Sequence[Results]) -> pd.DataFrame:
    """A row for each `outcome`. Each fixture numbers its weathers in its own way."""
    all_turns = np.concatenate([team_turns(results) for results in runs])
    turns: dict[str, Numbers] = defaultdict(lambda: np.zeros(len(all_turns)))
    first = 0
    for fixture, results in zip(fixtures, runs, strict=True):
        ids = [weather.id for weather in (*fixture.weathers, fixture.calm_weather)]
        played = slice(first, first + len(results))
        for id_, name in zip(ids, WEATHER_COLUMNS, strict=False):
            turns[id_.removeprefix("weather/")][played] += column(results, name)
        first += len(results)
    rows = [(outcome, *share_of_turns(some, all_turns)) for outcome, some in turns.items()]
    return pd.DataFrame(rows, columns=["outcome", *SHARE_COLUMNS])


def with_shares(odds: pd.DataFrame, shares: pd.DataFrame) -> pd.DataFrame:
    """A weather that is played in, and that no roll names, gets a row of its own."""
    unrolled = shares[~shares["outcome"].isin(odds["outcome"]) & (shares["share_of_turns"] > 0)]
    if len(unrolled):
        rows = (
            unrolled[["outcome"]].assign(probability=0.0, exact="0", plain=0.0).filter(odds.columns)
        )
        odds = pd.concat([odds, rows], ignore_index=True)
    return odds.merge(shares, on="outcome", how="left")
