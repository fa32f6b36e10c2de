import numpy as np
import pytest

from checks.engine import CATALOGUE, TOGETHER, Edge, any_is_significant
from pitchlab.analysis.pricing.estimates import score_differences
from pitchlab.analysis.pricing.luck import less_luck, luck_terms
from pitchlab.analysis.pricing.pairs import play_fields, play_pairs
from pitchlab.analysis.runs.results import home_scores
from pitchlab.analysis.runs.runner import Runner
from pitchlab.analysis.studies.buyers import compare
from pitchlab.sim.rulebook.files.rules import select_rules
from pitchlab.sim.rulebook.files.teams import all_teams, standard_teams
from pitchlab.sim.rulebook.fixtures.arranging import arrange
from pitchlab.sim.rulebook.game.editions import EDITIONS


def test_what_the_terms_explain_is_taken_out_and_the_mean_is_kept():
    terms = np.random.default_rng(0).normal(size=(4000, 2))
    adjusted = less_luck(0.25 + terms @ [0.5, -2.0], terms)
    assert adjusted.mean() == pytest.approx(0.25, abs=0.005)
    assert adjusted.std() < 0.01


def test_each_half_is_adjusted_by_a_fit_on_the_other():
    terms = np.resize([1.0, -1.0], (400, 1))
    slopes = np.resize([1.0] * 4 + [3.0] * 4, 400)
    assert less_luck(slopes * terms[:, 0], terms)[:8] == pytest.approx([-2, 2, -2, 2, 2, -2, 2, -2])


def test_with_too_few_pairs_for_a_fit_the_engines_own_weights_stand():
    terms = np.random.default_rng(0).normal(size=(4000, 20))
    values = np.where(np.arange(4000) < 390, terms[:, 0], 0.0)
    assert less_luck(values, terms) == pytest.approx(values - terms.sum(axis=1))


@pytest.mark.compiled
def test_every_term_averages_zero_for_every_race_and_under_house_rules():
    rule_sets = [
        select_rules(CATALOGUE, TOGETHER),
        select_rules(CATALOGUE, ["subterranean", "astrogranite"]),
    ]
    fields = [
        [
            arrange(CATALOGUE, home, away, rules)
            for home, away in zip(teams, teams[::-1], strict=True)
        ]
        for teams in (all_teams(edition, ending="-1300") for edition in EDITIONS)
        for rules in rule_sets
    ]
    with Runner() as runner:
        runs = [
            play_fields(runner, [field], seed, 552 if field[0].casters else 1840)[0]
            for seed, field in enumerate(fields)
        ]
    terms = luck_terms(np.concatenate(runs)).T
    assert all(term.any() for term in terms)
    assert not any_is_significant([Edge(t.mean(), t.std() / len(t) ** 0.5) for t in terms])


@pytest.mark.compiled
def test_the_terms_take_much_of_the_noise_out_of_a_price():
    field = standard_teams("classic")
    comparison = compare(CATALOGUE, CATALOGUE.find("home-studs"), field[-1], field)
    with Runner() as runner:
        (sample,) = play_pairs(runner, [comparison], 0, 1200)
    paired = home_scores(sample.bought) - home_scores(sample.plain)
    assert score_differences([sample])[:, 0].var() < 0.7 * paired.var()
