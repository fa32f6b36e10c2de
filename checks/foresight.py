"""Does looking ahead make the most of what is optional, and does the expert beat the strong coach?

`make checks PARTS="optional expert"` runs these.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import count, islice
from random import Random

import numpy as np
from scipy.stats import norm

from checks.engine import Edge, edge_of, play_fixtures
from checks.measuring import holm, in_words, until_sharp
from checks.random_rules import Data, catalogue_with, random_rule
from checks.spells import CATALOGUE, EDITION, SPELLS, as_bought
from pitchlab.analysis.pricing.estimates import Estimate
from pitchlab.analysis.pricing.gold.rate import gold_rate, score_for_100k
from pitchlab.analysis.pricing.luck import less_luck, luck_terms
from pitchlab.analysis.render.formatting import gold
from pitchlab.analysis.runs.results import home_scores
from pitchlab.analysis.runs.runner import Runner
from pitchlab.sim.board.vocabulary import Moment
from pitchlab.sim.rulebook.basics.errors import InputError
from pitchlab.sim.rulebook.files.edition_rules import as_played_in
from pitchlab.sim.rulebook.files.teams import all_teams, standard_teams
from pitchlab.sim.rulebook.fixtures.arranging import arrange
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.game.editions import EDITIONS
from pitchlab.sim.rulebook.model.catalogue import Catalogue
from pitchlab.sim.rulebook.model.rules.rule import Rule

RANDOM_RULES = 30
LEAST_GOLD = -3_000
EXPERT_SCORE = 0.55
LONG_SHOT: Data = {
    "id": "long-shot",
    "kind": "spell",
    "cast": "6+",
    "target": {"who": "opponent", "within": 5},
    "success": [{"knock-down": "target"}],
    "failure": [{"knock-down": "caster"}],
}


def random_options() -> Iterator[Catalogue]:
    """Each has one spell, or one card that need not be played, with effects drawn at random."""
    for number in count():
        rule = random_rule(Random(f"optional {number}"), f"random-{number}")
        if rule["kind"] == "inducement" and rule["cards"][0]["play"] != Moment.AT_ONCE.word:
            rule["effects"] = []
        elif rule["kind"] != "spell":
            continue
        try:
            catalogue = catalogue_with([rule])
            home, away, *_ = standard_teams(EDITION)
            arrange(catalogue, home, away, catalogue.own_rules)
        except InputError:
            continue
        yield catalogue


def _worth(runner: Runner, catalogue: Catalogue, rule: Rule, edition: str = EDITION) -> Estimate:
    found = until_sharp(runner, as_bought(rule, catalogue, edition))
    print(f"{rule.id} in {edition}: {in_words(found)}", flush=True)
    return found


def _clearly_under(edges: Mapping[str, Edge]) -> list[str]:
    p_values = [float(norm.cdf(edge.size / edge.error)) for edge in edges.values()]
    return [name for name, is_under in zip(edges, holm(p_values), strict=True) if is_under]


def losses(runner: Runner) -> list[str]:
    """The optional spells and cards that are clearly worth less than LEAST_GOLD."""
    rules = [(CATALOGUE, rule) for rule in (*SPELLS, CATALOGUE.find("weather-mage"))]
    for catalogue in (catalogue_with([LONG_SHOT]), *islice(random_options(), RANDOM_RULES)):
        rules.append((catalogue, catalogue.own_rules[0]))
    least = score_for_100k(gold_rate(runner, standard_teams(EDITION)).rate) * LEAST_GOLD / 100_000
    found = {rule.id: _worth(runner, catalogue, rule) for catalogue, rule in rules}
    edges = {
        n: Edge(e.score_change - least, e.score_error) for n, e in found.items() if e.score_error
    }
    return _clearly_under(edges)


def bad_choices(runner: Runner) -> list[str]:
    """The wizard's cards that are clearly worth more alone than he is with the choice of both."""
    leads = {}
    for edition in EDITIONS:
        wizard = as_played_in(edition, CATALOGUE.find("wizard"))
        whole = _worth(runner, CATALOGUE, wizard, edition)
        for card in wizard.cards:
            changes = {"id": f"wizard-with-{card.id.rpartition('/')[2]}", "cards": (card,)}
            alone = _worth(runner, CATALOGUE, wizard.model_copy(update=changes), edition)
            error = float(np.hypot(whole.score_error, alone.score_error))
            leads[f"{card.id} in {edition}"] = Edge(whole.score_change - alone.score_change, error)
    return _clearly_under(leads)


def check_optional() -> bool:
    with Runner() as runner:
        faults = bad_choices(runner), losses(runner)
    print(f"Better alone than with a choice: {faults[0] or 'none'}")
    print(f"Clearly worth less than {gold(LEAST_GOLD)}: {faults[1] or 'none'}")
    return not any(faults)


def expert_edge(matches: int) -> Edge:
    """Over the strong coach, with like teams, for every race in every edition."""
    teams = [team for edition in EDITIONS for team in all_teams(edition)]
    fixtures = [Fixture(replace(team, coach="expert"), team) for team in teams]
    results = np.concatenate(play_fixtures(fixtures, matches, "expert", audited=False))
    return edge_of(less_luck(home_scores(results), luck_terms(results)))


def check_expert() -> bool:
    edge = expert_edge(2200)
    print(f"Expert against strong: {0.5 + edge.size:.3f} ± {edge.half_width:.3f}")
    return 0.5 + edge.size >= EXPERT_SCORE
