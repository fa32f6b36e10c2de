"""How close are the simulated matches to those that people play?"""

import numpy as np
import pandas as pd

from analysis.pricing.pairs import play_fields
from analysis.runs.results import both_teams
from analysis.runs.runner import Runner, stream
from sim.rulebook.documents import DATA
from sim.rulebook.fixtures import Fixture
from sim.rulebook.teams import Team


def realism(runner: Runner, teams: list[Team], matches_each: int, seed: int) -> pd.DataFrame:
    """Means for each match, over every pairing, beside the real ones.

    These are the plain matches of the pilot runs, so a report gets them at no cost.
    """
    fields = [[Fixture(home, away) for away in teams] for home in teams]
    results = np.concatenate(play_fields(runner, fields, stream(seed, "pilot"), matches_each))
    table = pd.read_csv(DATA / "real_matches.csv")
    table.insert(1, "simulated", [both_teams(results, name).mean() for name in table["measure"]])
    return table
