"""Tunes the strong coach's weights by self-play, with an evolution strategy. Run with `make tune`.

A candidate plays its mirror image about the search's mean, which shows a difference twice as
plainly as the mean itself would, and it plays the casual coach. Pairings are drawn afresh for each
generation, from every race in both editions. No real figure is in the aim.
The weights are printed, to go under `strong` and `style` in `coach.yaml`.
"""

import math
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from typing import Any, NamedTuple

import cma
import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, logit

from pitchlab.analysis.pricing.luck import less_luck, luck_terms
from pitchlab.analysis.pricing.pairs import BALANCED_BLOCK
from pitchlab.analysis.runs.results import Numbers, column, home_scores
from pitchlab.analysis.runs.runner import stream
from pitchlab.sim.batch import Prepared, Results, play_batch
from pitchlab.sim.board.game import AWAY, HOME
from pitchlab.sim.board.queries import squad
from pitchlab.sim.board.record.playbook import Stance, Weights
from pitchlab.sim.jit.records import dtype_of
from pitchlab.sim.rulebook.files.teams import all_teams, find_team, standard_teams
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.game.editions import EDITIONS
from pitchlab.sim.rulebook.game.playbook import style_of, style_slopes, weights_for
from pitchlab.sim.rulebook.packing.match import pack

GENERATIONS = 400
CANDIDATES = 48
PAIRINGS = 16  # In a generation. Each candidate plays a balanced block of each.
SPREAD = 0.5  # Of the candidates, in the logarithm of each weight.
FINER = 0.55  # A stance's own move, and a slope, have less evidence and so take smaller steps.
PACE = 0.35  # How far the mean moves towards the best candidates.
MARGIN = 0.1  # The worth of a touchdown's lead, beside the score: it has less noise.
FIELD_SHARE = 0.7  # Of pairings, those among the races that prices are measured on.

SWITCHES = ("pass_appetite", "blitz_on", "cancels_assists", "reads_hunters")
# One match's result cannot show why people foul, or spare players who must last a season.
BY_JUDGEMENT = ("foul", "own_injury", "frail_contact", "frail_fall")
SHARES = (
    *("sure_score", "in_range", "out_of_reach", "cage_pace", "reply", "recovery", "screened"),
    *("cage_shelter", "marked_corner", "marked_carrier", "safe_risk", "safe_approach"),
)
START = {name: np.atleast_1d(value) for name, value in weights_for("strong").items()}
TUNED = [name for name in START if name not in SWITCHES + BY_JUDGEMENT]
MOVES = 2 + len(Stance)  # For each weight: a common one, one for its slope, and one by stance.


class Pairing(NamedTuple):
    match: Prepared
    styles: tuple[float, float]


def weights_at(point: Numbers) -> tuple[dict[str, Numbers], dict[str, float]]:
    """With their slopes. The origin is the start. A share moves in log-odds, and has no slope."""
    weights, slopes = {}, {}
    for name, (common, slope, *own) in zip(TUNED, point.reshape(-1, MOVES), strict=True):
        move = common + FINER * np.array(own) if len(START[name]) > 1 else common
        if name in SHARES:
            weights[name] = expit(logit(START[name]) + move)
        else:
            weights[name] = START[name] * np.exp(move)
            slopes[name] = style_slopes("strong").get(name, 0.0) + FINER * slope
    return weights, slopes


def _playbooks(point: Numbers) -> Callable[[float], NDArray[Any]]:
    weights, slopes = weights_at(point)

    @cache
    def stances_for(style: float) -> NDArray[Any]:
        stances = np.zeros(len(Stance), dtype=dtype_of(Weights))
        for name, values in (START | weights).items():
            stances[name] = values * math.exp(slopes.get(name, 0.0) * style)
        return stances

    return stances_for


@cache
def _pairing(edition: str, home: str, away: str) -> Pairing:
    match = pack(Fixture(find_team(home, edition), find_team(away, edition, "casual"))).match
    own, rival = (style_of([p.sheet for p in squad(match, side)]) for side in (HOME, AWAY))
    return Pairing(match.to_array(), (own, rival))


def _draw_pairing(generator: np.random.Generator) -> Pairing:
    """Half are between like teams."""
    edition = str(generator.choice(list(EDITIONS)))
    teams = standard_teams(edition) if generator.random() < FIELD_SHARE else all_teams(edition)
    home, away = generator.choice([team.id for team in teams], size=2)
    return _pairing(edition, home, home if generator.random() < 0.5 else away)


def _play(pairings: list[Pairing], mean: Numbers, generation: int, candidate: Numbers) -> Results:
    own, mirrored, runs = _playbooks(candidate), _playbooks(2 * mean - candidate), []
    for number, pairing in enumerate(pairings):
        match = pairing.match.copy()
        stances = match["teams"]["playbook"]["stances"][0, :, : len(Stance)]
        stances[HOME] = own(pairing.styles[HOME])
        if number % 2 == 0:
            stances[AWAY] = mirrored(pairing.styles[AWAY])
        runs.append(play_batch(match, stream(generation, "tune", number), range(BALANCED_BLOCK)))
    return np.concatenate(runs)


def _strengths(runs: list[Results]) -> Numbers:
    results = np.concatenate(runs)
    lead = column(results, "home_touchdowns") - column(results, "away_touchdowns")
    merits = home_scores(results) + MARGIN * lead
    against_casual = np.arange(len(results)) // BALANCED_BLOCK % 2 == 1
    for kind in (against_casual, ~against_casual):
        merits[kind] = less_luck(merits[kind], luck_terms(results[kind]))
    return np.asarray(merits.reshape(len(runs), -1).mean(axis=1))


def tune(generations: int) -> Numbers:
    """The mean over the last third of the search, which has less noise than its last step."""
    fixed_shape = {"CMA_on": 0, "AdaptSigma": False, "CMA_cmean": PACE}
    options = {"popsize": CANDIDATES, "seed": 1, "verbose": -9} | fixed_shape
    means, generator = [np.zeros(len(TUNED) * MOVES)], np.random.default_rng(0)
    search = cma.CMAEvolutionStrategy(means[0], SPREAD, options)
    with ThreadPoolExecutor() as pool:
        for generation in range(generations):
            points, pairings = search.ask(), [_draw_pairing(generator) for _ in range(PAIRINGS)]
            runs = list(pool.map(partial(_play, pairings, means[-1], generation), points))
            search.tell(points, list(-_strengths(runs)))
            means.append(np.array(search.mean))
            print(f"Generation {generation + 1} of {generations}", file=sys.stderr)
    return np.asarray(np.mean(means[-max(1, generations // 3) :], axis=0))


def main(generations: int) -> None:
    weights, slopes = weights_at(tune(generations))
    print("strong:")
    for name, values in weights.items():
        written = ", ".join(f"{value:.3g}" for value in values)
        print(f"  {name}: {written if len(values) == 1 else f'[{written}]'}")
    print("style:", *(f"  {name}: {slope:.2f}" for name, slope in slopes.items()), sep="\n")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else GENERATIONS)
