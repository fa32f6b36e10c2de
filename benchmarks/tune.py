"""Tunes the strong coach's weights by self-play, with CMA-ES. Run with `make tune`.

Each candidate plays every pairing against the search's current mean, so nothing is tuned for one
race or against one fixed opponent. The result is printed, to go under `strong` in `coach.yaml`.
"""

import sys
from concurrent.futures import ThreadPoolExecutor

import cma
import numpy as np

from analysis.runs.results import Numbers, column, home_scores
from analysis.runs.runner import stream
from benchmarks.checks import PAIRINGS
from sim.batch import Prepared, play_batch, prepare
from sim.board.words import AWAY, HOME
from sim.rulebook.fixtures import Fixture
from sim.rulebook.playbook import weights_for

GENERATIONS = 80
CANDIDATES = 24
MATCHES_EACH = 12  # For each candidate and pairing.
FIRST_STEP = 0.3  # In the logarithm of each weight.
MARGIN = 0.1  # The worth of a touchdown's lead, beside the score: it has less noise.

# These matter only with a caster, or are not positive.
UNTUNED = ("hunts_caster", "caster_care", "cast_threshold", "boon", "pass_appetite")
SHARES = (
    *("sure_score", "in_range", "out_of_reach", "cage_pace", "reply", "recovery", "screened"),
    *("cage_shelter", "marked_corner", "marked_carrier", "safe_risk", "safe_approach"),
)
START = {name: value for name, value in weights_for("strong").items() if name not in UNTUNED}


def weights_at(point: Numbers) -> dict[str, float]:
    """The origin is the start. A share moves in log-odds, so that it stays below 1."""
    weights = {}
    for (name, start), factor in zip(START.items(), np.exp(point), strict=True):
        scaled = start * float(factor)
        weights[name] = scaled / (1 - start + scaled) if name in SHARES else scaled
    return weights


def _strength(fixtures: list[Prepared], candidate: Numbers, rival: Numbers, seed: int) -> float:
    runs = []
    for number, fixture in enumerate(fixtures):
        match = fixture.copy()
        for side, point in ((HOME, candidate), (AWAY, rival)):
            for name, value in weights_at(point).items():
                match["teams"]["playbook"]["weights"][name][0, side] = value
        runs.append(play_batch(match, stream(seed, "tune", number), range(MATCHES_EACH)))
    results = np.concatenate(runs)
    lead = column(results, "home_touchdowns") - column(results, "away_touchdowns")
    return float(np.mean(home_scores(results) + MARGIN * lead))


def tune(generations: int) -> dict[str, float]:
    """The mean over the last quarter of the search, which has less noise than its last step."""
    fixtures = [prepare(Fixture(*teams)) for teams in PAIRINGS]
    options = {"popsize": CANDIDATES, "seed": 1, "CMA_diagonal": True, "verbose": -9}
    search = cma.CMAEvolutionStrategy(np.zeros(len(START)), FIRST_STEP, options)
    means = [np.zeros(len(START))]
    with ThreadPoolExecutor() as pool:
        for generation in range(generations):
            points = search.ask()
            games = [pool.submit(_strength, fixtures, p, means[-1], generation) for p in points]
            search.tell(points, [-game.result() for game in games])
            means.append(np.array(search.mean))
            print(f"Generation {generation + 1} of {generations}", file=sys.stderr)
    return weights_at(np.mean(means[-max(1, generations // 4) :], axis=0))


if __name__ == "__main__":
    for name, value in tune(int(sys.argv[1]) if sys.argv[1:] else GENERATIONS).items():
        print(f"  {name}: {value:.3g}")
