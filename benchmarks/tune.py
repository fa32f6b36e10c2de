"""Tunes the strong coach's weights by self-play, with an evolution strategy. Run with `make tune`.

A candidate plays its mirror image about the search's mean, which shows a difference twice as
plainly as the mean itself would, and it plays the casual coach. Pairings are drawn afresh for each
generation, from every race in both editions. No real figure is in the aim. Besides the result, it
counts the casualties suffered, as a coach in a league does.
The weights are printed, to go under `strong` in `coach.yaml`.
"""

import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from typing import Any

import cma
import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, logit

from analysis.pricing.luck import less_luck, luck_terms
from analysis.pricing.pairs import BALANCED_BLOCK
from analysis.runs.results import Numbers, column, home_scores
from analysis.runs.runner import stream
from sim.batch import Prepared, Results, play_batch, prepare
from sim.board.notes import Stance, Weights
from sim.board.words import AWAY, HOME
from sim.machine.records import dtype_of
from sim.rulebook.editions import EDITIONS
from sim.rulebook.fixtures import Fixture
from sim.rulebook.playbook import weights_for
from sim.rulebook.teams import all_teams, find_team, standard_teams

GENERATIONS = 300
CANDIDATES = 48
PAIRINGS = 16  # In a generation. Each candidate plays a balanced block of each.
SPREAD = 0.45  # Of the candidates, in the logarithm of each weight.
PACE = 0.6  # How far the mean moves towards the best of them.
MARGIN = 0.1  # The worth of a touchdown's lead, beside the score: it has less noise.
CASUALTY = 0.1  # The cost of each one suffered against the casual coach.

# These matter only with a caster, or are not positive, or are switches. The bar for a foul is
# set by judgement: self-play raises it until the coach fouls a quarter as often as people do.
UNTUNED = (
    *("hunts_caster", "caster_care", "cast_threshold", "boon", "pass_appetite"),
    *("blitz_on", "cancels_assists", "foul"),
)
SHARES = (
    *("sure_score", "in_range", "out_of_reach", "cage_pace", "reply", "recovery", "screened"),
    *("cage_shelter", "marked_corner", "marked_carrier", "safe_risk", "safe_approach"),
)
START = {name: np.atleast_1d(value) for name, value in weights_for("strong").items()}
TUNED = [name for name in START if name not in UNTUNED]
ENDS = np.cumsum([len(START[name]) for name in TUNED])


def weights_at(point: Numbers) -> dict[str, Numbers]:
    """The origin is the start. A share moves in log-odds, so that it stays below 1."""
    moves = zip(TUNED, np.split(point, ENDS[:-1]), strict=True)
    return {
        name: expit(logit(START[name]) + move) if name in SHARES else START[name] * np.exp(move)
        for name, move in moves
    }


def _stances(point: Numbers) -> NDArray[Any]:
    stances = np.zeros(len(Stance), dtype=dtype_of(Weights))
    for name, values in (START | weights_at(point)).items():
        stances[name] = values
    return stances


@cache
def _prepared(edition: str, home: str, away: str) -> Prepared:
    return prepare(Fixture(find_team(home, edition), find_team(away, edition, "casual")))


def _draw_pairing(generator: np.random.Generator) -> Prepared:
    """Half are among the field that prices are measured on, and half of all are like teams."""
    edition = str(generator.choice(list(EDITIONS)))
    teams = standard_teams(edition) if generator.random() < 0.5 else all_teams(edition)
    home, away = generator.choice([team.id for team in teams], size=2)
    return _prepared(edition, home, home if generator.random() < 0.5 else away)


def _play(pairings: list[Prepared], mean: Numbers, generation: int, candidate: Numbers) -> Results:
    own, mirrored, runs = _stances(candidate), _stances(2 * mean - candidate), []
    for number, pairing in enumerate(pairings):
        match = pairing.copy()
        stances = match["teams"]["playbook"]["stances"][0]
        stances[HOME] = own
        if number % 2 == 0:
            stances[AWAY] = mirrored
        runs.append(play_batch(match, stream(generation, "tune", number), range(BALANCED_BLOCK)))
    return np.concatenate(runs)


def _strengths(runs: list[Results]) -> Numbers:
    results = np.concatenate(runs)
    lead = column(results, "home_touchdowns") - column(results, "away_touchdowns")
    against_casual = np.arange(len(results)) // BALANCED_BLOCK % 2
    losses = CASUALTY * against_casual * column(results, "away_casualties")
    merits = home_scores(results) + MARGIN * lead - losses
    for kind in (against_casual == 0, against_casual == 1):
        merits[kind] = less_luck(merits[kind], luck_terms(results[kind]))
    return np.asarray(merits.reshape(len(runs), -1).mean(axis=1))


def tune(generations: int) -> dict[str, Numbers]:
    """The mean over the last third of the search, which has less noise than its last step."""
    fixed_shape = {"CMA_on": 0, "AdaptSigma": False, "CMA_cmean": PACE, "CMA_mirrors": 0}
    options = {"popsize": CANDIDATES, "seed": 1, "verbose": -9} | fixed_shape
    means, generator = [np.zeros(ENDS[-1])], np.random.default_rng(0)
    search = cma.CMAEvolutionStrategy(means[0], SPREAD, options)
    with ThreadPoolExecutor() as pool:
        for generation in range(generations):
            points, pairings = search.ask(), [_draw_pairing(generator) for _ in range(PAIRINGS)]
            runs = list(pool.map(partial(_play, pairings, means[-1], generation), points))
            search.tell(points, list(-_strengths(runs)))
            means.append(np.array(search.mean))
            print(f"Generation {generation + 1} of {generations}", file=sys.stderr)
    return weights_at(np.mean(means[-max(1, generations // 3) :], axis=0))


if __name__ == "__main__":
    for name, values in tune(int(sys.argv[1]) if sys.argv[1:] else GENERATIONS).items():
        written = ", ".join(f"{value:.3g}" for value in values)
        print(f"  {name}: {written if len(values) == 1 else f'[{written}]'}")
