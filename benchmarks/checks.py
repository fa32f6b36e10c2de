"""The engine's checks at full size: invariants, agreement, side bias and realism.

Run with `make checks`, or name some parts: engine, coaches, purchases, realism, prices, spells,
inducements, stadiums, pitches, or one of those in STADIUM_CHECKS or PITCH_CHECKS.
The tests run the same functions on fewer matches.
"""

import itertools
import math
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.inducements import check_inducements
from benchmarks.pitches import PITCH_CHECKS
from benchmarks.random_stadiums import ITEMS, bundles
from benchmarks.spells import EDITION, check_spells, holm
from benchmarks.stadiums import STADIUM_CHECKS
from pitchlab.analysis.pricing.estimates import Z_95, Estimate, estimate
from pitchlab.analysis.pricing.gold_rate import gold_rate, score_for_100k
from pitchlab.analysis.pricing.holm import p_value
from pitchlab.analysis.pricing.pairs import Comparison, play_pairs
from pitchlab.analysis.pricing.purchases import spending
from pitchlab.analysis.pricing.stopping import Pricer
from pitchlab.analysis.publish.check_views import additivity_finding, gap_view
from pitchlab.analysis.runs.results import Numbers, both_teams, home_scores
from pitchlab.analysis.runs.runner import Order, Runner, stream
from pitchlab.analysis.studies.lore_rules import split_files
from pitchlab.analysis.studies.plans import QUALITIES
from pitchlab.analysis.studies.price_checks import check_prices, most_matches
from pitchlab.analysis.studies.realism import comparable_teams, study_realism
from pitchlab.sim.batch import Results, play_batch, play_plain, prepare
from pitchlab.sim.rulebook.files.rules import open_catalogue, select_rules
from pitchlab.sim.rulebook.files.teams import DEVELOPED, all_teams, standard_teams
from pitchlab.sim.rulebook.fixtures.arranging import arrange
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.game.editions import EDITIONS
from pitchlab.sim.rulebook.game.playbook import COACHES
from pitchlab.sim.rulebook.model.rules.rule import Rule
from pitchlab.sim.rulebook.model.teams.team import Team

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


def _play(fixtures: Sequence[Fixture], matches: int, purpose: str, audited: bool) -> list[Results]:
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
    return sum(map(len, _play(fixtures, matches, "audit", audited=True)))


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


def _edge(scores: Numbers) -> Edge:
    return Edge(float(scores.mean()) - 0.5, float(scores.std(ddof=1)) / math.sqrt(len(scores)))


def mirror_edges(matches: int) -> dict[str, Edge]:
    """For the home team, the team that attacks column 26, and the team that receives first."""
    mirrors = [Fixture(team, team) for edition in EDITIONS for team in all_teams(edition)]
    runs = _play(mirrors, matches, "mirror", audited=False)
    home = np.concatenate([home_scores(run) for run in runs])
    number = np.concatenate([np.arange(len(run)) for run in runs])
    return {
        "home": _edge(home),
        "end": _edge(np.where(number // 2 % 2 == 0, home, 1 - home)),
        "receiving first": _edge(np.where(number % 2 == 0, home, 1 - home)),
    }


def any_is_significant(edges: Sequence[Edge]) -> bool:
    return any(holm([p_value(edge.size, edge.error) for edge in edges]))


def match_means(matches: int, coach: str) -> dict[str, float]:
    field = standard_teams(EDITION, coach)
    fixtures = [Fixture(home, away) for home in field for away in field]
    results = np.concatenate(_play(fixtures, matches, "realism", audited=False))
    measures = "touchdowns draws casualties blocks fouls completions passes hand_offs dodges rushes"
    return {
        name: float(both_teams(results, name).mean()) for name in [*measures.split(), "pick_ups"]
    }


def strong_against_casual(matches_each: int, edition: str = EDITION) -> dict[str, Edge]:
    """With like teams, for each race of the field."""
    teams = zip(standard_teams(edition, "strong"), standard_teams(edition, "casual"), strict=True)
    fixtures = [Fixture(*pair) for pair in teams]
    runs = _play(fixtures, matches_each * len(fixtures), "levels", audited=False)
    return {f.home.race: _edge(home_scores(run)) for f, run in zip(fixtures, runs, strict=True)}


def _between(bought: Team, plain: Team, field: Sequence[Team]) -> Comparison:
    """Of two versions of a team."""
    return Comparison(*(tuple(Fixture(team, rival) for rival in field) for team in (bought, plain)))


def purchase_gains(pairs: int, edition: str) -> dict[str, tuple[Estimate, Estimate]]:
    """For each race of the field: what 200k of purchases adds, and what a first re-roll does."""
    field, gains = standard_teams(edition), {}
    with Runner() as runner:
        for team in field:
            comparisons = [
                spending(team, 200_000, field, seed=0),
                _between(replace(team, rerolls=1), replace(team, rerolls=0), field),
            ]
            richer, rerolled = play_pairs(runner, comparisons, stream(0, "purchases"), pairs)
            gains[team.race] = estimate([richer]), estimate([rerolled])
    return gains


def _check_engine() -> bool:
    print(f"Invariants held in {play_audited(100_000):,} matches.")
    differing = disagreements(200)
    print(f"The compiled and the plain engine differ in {differing} of 200 matches.")
    edges = mirror_edges(20_000)
    for name, edge in edges.items():
        print(f"Edge in score, {name}: {100 * edge.size:+.2f} ± {100 * edge.half_width:.2f} points")
    return not differing and not any_is_significant([edges["home"], edges["end"]])


def _show_coaches() -> None:
    for coach in COACHES:
        means = ", ".join(f"{name} {mean:.3f}" for name, mean in match_means(5400, coach).items())
        print(f"The field's means with the {coach} coach: {means}")
    for edition in EDITIONS:
        edges = strong_against_casual(3600, edition)
        scores = [f"{race} {0.5 + e.size:.3f} ± {e.half_width:.3f}" for race, e in edges.items()]
        mean = 0.5 + np.mean([edge.size for edge in edges.values()])
        print(f"Strong against casual in {edition}: {mean:.3f}. {', '.join(scores)}")


def _show_purchases() -> None:
    for edition in EDITIONS:
        for race, gains in purchase_gains(1800, edition).items():
            richer, rerolled = (
                f"{g.score_change:+.3f} ± {Z_95 * g.score_error:.3f}" for g in gains
            )
            print(f"{race} in {edition}: 200k gives {richer}, and a first re-roll {rerolled}")
        with Runner() as runner:
            rate = gold_rate(runner, standard_teams(edition))
        print(f"100k buys {score_for_100k(rate.rate):.3f} of score in {edition}.")


def _show_realism() -> None:
    for edition in EDITIONS:
        with Runner() as runner:
            realism = study_realism(runner, comparable_teams(edition), 100, seed=0)
        print(edition, realism.overall.to_string(), realism.races.round(2).to_string(), sep="\n")
        print(realism.correlations, realism.block_dice.to_string(), sep="\n")


def _show_prices() -> None:
    field, effort = standard_teams(EDITION), QUALITIES["standard"].effort
    with Runner() as runner:
        runner.meter.expect(most_matches(effort))
        found = check_prices(Pricer(runner, field, gold_rate(runner, field), effort), 0)
    print(
        found.coverage.to_string(),
        gap_view(found.additivity, 1),
        gap_view(found.additivity, 2),
        sep="\n",
    )
    print(additivity_finding(found.additivity))


def main(parts: Sequence[str]) -> None:
    studies = {"coaches": _show_coaches, "purchases": _show_purchases, "realism": _show_realism}
    for name, show in (studies | {"prices": _show_prices}).items():
        if name in parts or not parts:
            show()
    checks = {"spells": check_spells, "inducements": check_inducements, "engine": _check_engine}
    checks |= STADIUM_CHECKS | PITCH_CHECKS
    parts = [*parts, *STADIUM_CHECKS] if "stadiums" in parts else parts
    parts = [*parts, *PITCH_CHECKS] if "pitches" in parts else parts
    passed = [check() for name, check in checks.items() if name in parts or not parts]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main(sys.argv[1:])
