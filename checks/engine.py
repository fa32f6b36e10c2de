"""The engine's checks at full size: invariants, agreement with the plain engine, and side bias."""

import itertools
import math
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import numpy as np

from checks.measuring import holm
from checks.random_stadiums import ITEMS, bundles
from pitchlab.analysis.pricing.gains import Z_95
from pitchlab.analysis.pricing.holm import p_value
from pitchlab.analysis.runs.results import Numbers, home_scores
from pitchlab.analysis.runs.runner import Order, Runner
from pitchlab.analysis.studies.lore_rules import split_files
from pitchlab.sim.batch import Results, play_batch, play_plain, prepare
from pitchlab.sim.rulebook.basics.seeds import stream
from pitchlab.sim.rulebook.files.rules import open_catalogue, select_rules
from pitchlab.sim.rulebook.files.teams import DEVELOPED, all_teams, standard_teams
from pitchlab.sim.rulebook.fixtures.arranging import arrange
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.game.editions import EDITIONS
from pitchlab.sim.rulebook.model.rules.rule import Rule

EXAMPLES, _ = split_files(sorted((Path(__file__).parent.parent / "examples").glob("*.yaml")))
CATALOGUE = open_catalogue(EXAMPLES)
EVERY_PAIRING = [
    pairing
    for edition in EDITIONS
    for pairing in itertools.product(all_teams(edition), all_teams(edition, ending=DEVELOPED))
]
TOGETHER = (
    "magnetic",
    "rubber",
    "weather/blizzard",
    "broken-glass",
    "rookie",
    "fireball",
    "time-bubble",
)


class Edge(NamedTuple):
    """How far a mean score lies above a half."""

    size: float
    error: float

    @property
    def half_width(self) -> float:
        return Z_95 * self.error


@cache
def rule_sets() -> list[list[Rule]]:
    """Every rule is in one. The built-in stadium items come several at a time."""
    bundled = {item.id for item in ITEMS}
    alone = [rule for rule in CATALOGUE.rules if rule.kind != "deck" and rule.id not in bundled]
    return [[], *([rule] for rule in (*alone, *bundles())), select_rules(CATALOGUE, TOGETHER)]


def play_fixtures(
    fixtures: Sequence[Fixture], matches: int, purpose: str, audited: bool
) -> list[Results]:
    each = math.ceil(matches / len(fixtures))
    orders = [Order(fixture, stream(0, purpose, n), each) for n, fixture in enumerate(fixtures)]
    with Runner(audited=audited) as runner:
        runner.meter.expect(each * len(fixtures))
        return runner.play(orders)


def play_audited(matches: int) -> int:
    """Every set of rules in every edition, and every pairing of races under one set.

    Raises if an invariant breaks.
    """
    fields = map(standard_teams, EDITIONS)
    pairings = [pair for field in fields for pair in itertools.pairwise([*field, field[0]])]
    cases = list(itertools.product(pairings, rule_sets()))
    cases += zip(EVERY_PAIRING, itertools.cycle(rule_sets()), strict=False)
    fixtures = [arrange(CATALOGUE, *teams, rules) for teams, rules in cases]
    return sum(map(len, play_fixtures(fixtures, matches, "audit", audited=True)))


def _case(number: int) -> tuple[Fixture, int, range]:
    """A stride that is coprime with the number of pairings mixes the races well."""
    rules, teams = rule_sets(), EVERY_PAIRING[number * 47 % len(EVERY_PAIRING)]
    return arrange(CATALOGUE, *teams, rules[number % len(rules)]), 0, range(number, number + 1)


def _plain_result(number: int) -> Results:
    return play_plain(*_case(number), guarded=True)


def disagreements(matches: int) -> int:
    """Matches whose results differ between the compiled engine and the guarded plain one."""
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        plain = list(pool.map(_plain_result, range(matches)))
    compiled = [play_batch(prepare(f), seed, one) for f, seed, one in map(_case, range(matches))]
    return sum(not np.array_equal(*pair) for pair in zip(plain, compiled, strict=True))


def edge_of(scores: Numbers) -> Edge:
    return Edge(float(scores.mean()) - 0.5, float(scores.std(ddof=1)) / math.sqrt(len(scores)))


def mirror_edges(matches: int) -> dict[str, Edge]:
    """For the home team, the team that attacks column 26, and the team that receives first."""
    mirrors = [Fixture(team, team) for edition in EDITIONS for team in all_teams(edition)]
    runs = play_fixtures(mirrors, matches, "mirror", audited=False)
    home = np.concatenate([home_scores(run) for run in runs])
    number = np.concatenate([np.arange(len(run)) for run in runs])
    return {
        "home": edge_of(home),
        "end": edge_of(np.where(number // 2 % 2 == 0, home, 1 - home)),
        "receiving first": edge_of(np.where(number % 2 == 0, home, 1 - home)),
    }


def any_is_significant(edges: Sequence[Edge]) -> bool:
    return any(holm([p_value(edge.size, edge.error) for edge in edges]))


def check_engine() -> bool:
    print(f"Invariants held in {play_audited(100_000):,} matches.")
    differing = disagreements(200)
    print(f"The compiled and the plain engine differ in {differing} of 200 matches.")
    edges = mirror_edges(20_000)
    for name, edge in edges.items():
        print(f"Edge in score, {name}: {100 * edge.size:+.2f} ± {100 * edge.half_width:.2f} points")
    return not differing and not any_is_significant([edges["home"], edges["end"]])
