"""The arithmetic of a price, on made-up results."""

import math
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from pitchlab.analysis.pricing import stopping
from pitchlab.analysis.pricing.effort import Effort
from pitchlab.analysis.pricing.estimates import estimate
from pitchlab.analysis.pricing.gaps import Term, sum_of
from pitchlab.analysis.pricing.gold.curve import Curve
from pitchlab.analysis.pricing.gold.purchases import random_basket
from pitchlab.analysis.pricing.gold.rate import GoldRate
from pitchlab.analysis.pricing.pairs import Comparison, Sample
from pitchlab.analysis.pricing.prices import Interval, price_of
from pitchlab.analysis.pricing.stopping import Pricer, Question
from pitchlab.analysis.pricing.verdicts import breaks_play, verdict
from pitchlab.analysis.runs.runner import Runner
from pitchlab.analysis.studies.buyers import binds_both_teams
from pitchlab.analysis.topics.checks import coverage
from pitchlab.analysis.topics.checks.additivity import Additivity
from pitchlab.sim.batch import COLUMNS, GAIN_UNITS, blank_results
from pitchlab.sim.rulebook.files.teams import standard_teams
from tests.pitch import fixture_with

RATE = GoldRate(rate=4e-6, error=1e-7, by_race={}, by_race_error={}, pairs=0, most_gold=300_000)


def results(scores):
    rows = blank_results(len(scores))
    rows[:, COLUMNS.index("home_touchdowns")] = 2 * np.asarray(scores)
    rows[:, [COLUMNS.index("away_touchdowns"), COLUMNS.index("fired")]] = 1
    return rows


def sample(pairs, gain):
    """Draws, of which a share become wins."""
    wins = round(2 * gain * pairs)
    return Sample(results([1] * wins + [0.5] * (pairs - wins)), results([0.5] * pairs))


def test_the_interval_of_a_mean_over_pairs():
    price = price_of(estimate([sample(100, 0.1)]), RATE, 1.0)
    squares = 20 * 0.4**2 + 80 * 0.1**2
    assert price.score.middle == pytest.approx(0.1)
    assert price.score.half_width == pytest.approx(1.96 * math.sqrt(squares + 4) / 100)


def test_if_no_pair_differs_the_price_is_zero_and_the_interval_is_not_empty():
    gold = price_of(estimate([sample(1000, 0)]), RATE, 1.0).gold
    assert (gold.middle, gold.half_width) == (0, pytest.approx(1.96 * 2 / 1000 * 4 / 4e-6))


def test_gold_is_log_odds_over_the_rate_and_carries_the_rates_error():
    price = price_of(estimate([sample(1_000_000, 0.1)]), RATE, 15 / 36)
    worth = math.log(0.6 / 0.4) / 4e-6
    assert price.match_gold.middle == pytest.approx(worth, rel=1e-4)
    assert price.match_gold.half_width == pytest.approx(1.96 * worth / 40, rel=0.01)
    assert price.gold.middle == pytest.approx(worth * 15 / 36, rel=1e-4)


@pytest.mark.parametrize(
    ("low", "high", "listed", "fired", "expected"),
    [
        (121, 150, 100, 1, "cheap"),
        (20, 79, 100, 1, "dear"),
        (80, 120, 100, 1, "fair"),
        (79, 110, 100, 1, "unclear"),
        (21, 39, 30, 1, "fair"),
        (-5, 5, None, 1, "unlisted"),
        (-5, 5, 100, 0, "never-fired"),
    ],
)
def test_verdicts(low, high, listed, fired, expected):
    assert verdict(low * 1000, high * 1000, listed and listed * 1000, fired) == expected


@pytest.mark.parametrize("span", [(0, 5000), (95_000, 105_000), (200_000, 210_000)])
def test_no_verdict_is_given_where_what_is_not_modelled_could_change_it(span):
    assert verdict(*span, 100_000, 1, has_gaps=True) == "not-judged"
    assert verdict(*span, None, 1, has_gaps=True) == "unlisted"


@pytest.mark.parametrize(
    ("goalless", "breaks"),
    [((0.97, 0.06), True), ((0.45, 0.06), False), ((0.97, 0.95), False), ((0.52, 0.45), False)],
)
def test_a_rule_breaks_play_only_if_it_is_why_most_matches_are_goalless(goalless, breaks):
    assert breaks_play(goalless) == breaks


CURVE = Curve(rate=4e-6, bend=5e-6, most_gold=200_000)


def test_gold_has_falling_returns_and_is_straight_beyond_what_was_measured():
    """With this bend, 100k buys log 1.5 and 200k log 2, in some unit."""
    unit = 0.4 / math.log(1.5)
    lifts = [unit * math.log(1.5), unit * math.log(2), unit * (math.log(2) + 0.25)]
    assert [CURVE.lift(gold) for gold in (100_000, 200_000, 300_000)] == pytest.approx(lifts)


@pytest.mark.parametrize("gold", [0, 5000, 150_000, 500_000, -40_000])
def test_a_price_is_the_gold_that_would_buy_as_much(gold):
    assert CURVE.gold(CURVE.lift(gold)) == pytest.approx(gold)


def test_in_a_league_a_point_of_score_is_worth_the_same_to_a_weak_team():
    weak = Sample(results([1] * 1500 + [0] * 8500), results([1] * 1000 + [0] * 9000))
    assert estimate([weak]).lift == pytest.approx(math.log(15 / 85 * 9))
    in_league = estimate([replace(weak, is_in_league=True)])
    assert in_league.lift == pytest.approx(2 * math.log(0.525 / 0.475))


def test_gold_is_rounded_to_what_the_interval_supports():
    assert Interval(52_345, 12_000).in_whole_gold() == (52_000, 40_000, 64_000)
    assert Interval(52_345, 1_200).in_whole_gold() == (52_300, 51_100, 53_500)


@pytest.fixture
def priced(monkeypatch):
    """The looks taken, and the price, for a rule whose true worth is about 50k."""

    def price(listed, in_match=None, **effort):
        looks = []

        def play_pairs(runner, comparisons, seed, pairs, forks):
            looks.append(pairs)
            return [sample(pairs, 0.05)]

        monkeypatch.setattr(stopping, "play_pairs", play_pairs)
        fixtures = (fixture_with(),)
        usual = {"most_pairs": 64_000, "side_pairs": 0, "half_width": 0.01}
        pricer = Pricer(Runner(), [], RATE, Effort(**usual | effort))
        question = Question([Comparison(fixtures, fixtures)], listed, 1.0, in_match)
        return looks, pricer.price(question, 0)

    return price


@pytest.mark.parametrize("listed", [None, 50_000, 500_000])
def test_a_price_reaches_its_precision_however_clear_its_verdict(priced, listed):
    """The variance is 0.0225, so a half-width of 0.01 takes about a thousand pairs."""
    looks, price = priced(listed)
    assert price.score.half_width <= 0.01 and 1000 <= looks[-1] <= 1500


def test_only_a_verdict_that_is_still_open_gets_more(priced):
    widths = [priced(listed, open_pairs=64_000)[1].gold.half_width for listed in (50_000, 500_000)]
    assert widths[0] <= 10_000 * 1.96 / 3 < widths[1]


def test_a_stadium_is_played_on_for_its_rating_and_not_its_gold(priced):
    by_gold, by_rating = (
        priced(*each, open_pairs=64_000)[0] for each in [(50_000, 0), (0, 50_000)]
    )
    assert by_gold[-1] < 1500 < by_rating[-1]


def test_a_surplus_is_the_whole_less_its_parts_pair_by_pair():
    luck = np.random.default_rng(0).random(4000)
    wins = {"whole": luck < 0.7, "first": luck < 0.6, "second": luck < 0.55, "plain": luck < 0.5}
    whole, *parts = ([Sample(results(wins[n]), results(wins["plain"]))] for n in list(wins)[:3])
    found = sum_of([Term(whole, 1.0), *(Term(part, 1.0, -1) for part in parts)], RATE).estimate
    gaps = 1.0 * wins["whole"] - wins["first"] - wins["second"] + wins["plain"]
    log_odds = {name: math.log(won.mean() / (1 - won.mean())) for name, won in wins.items()}
    expected = log_odds["whole"] - log_odds["first"] - log_odds["second"] + log_odds["plain"]
    assert found.lift == pytest.approx(expected, rel=0.01)
    assert found.score_error == pytest.approx(gaps.std() / math.sqrt(len(gaps)), rel=0.01)


def test_the_budget_ends_it(priced):
    assert priced(50_000, most_pairs=600)[0][-1] == 600


def test_what_the_user_asked_for_is_never_cut_short(priced):
    assert priced(10_000, matches=12_345)[0] == [12_345]
    assert priced(10_000, precision=6000, most_pairs=1000)[1].gold.half_width <= 6500


@pytest.mark.parametrize("team", standard_teams("classic"), ids=lambda team: team.id)
def test_baskets_are_legal_and_hold_every_kind_of_purchase(team):
    baskets = [random_basket(team, 240_000, Random(seed)) for seed in range(20)]
    for richer in baskets:
        positions = [member.position for member in richer.members]
        assert all(positions.count(name) <= team.roster.positions[name].most for name in positions)
        assert any(member.learned for member in richer.members)
    assert any(richer.rerolls > team.rerolls for richer in baskets)
    assert any(len(richer.members) > len(team.members) for richer in baskets)


@pytest.mark.parametrize(
    ("effect", "binds"),
    [
        ("modify: dodge, by: 1", True),
        ("modify: dodge, by: 1, for: owner", False),
        ("modify: dodge, by: -1, for: opponent", False),
        ("when: square-entered, block: opponent", True),
        ("when: square-entered, if: {player: visitors}, injure: player", False),
    ],
)
def test_which_rules_bind_both_teams(effect, binds):
    (rule,) = fixture_with(f"kind: stadium, effects: [{{{effect}}}]").rules
    assert binds_both_teams(rule) == binds


def test_intervals_cover_a_known_truth_under_the_stopping_rule(monkeypatch):
    """In place of matches, coin tosses that the rules load a lot and a little."""
    generator, pairs = np.random.default_rng(0), 40_000
    luck = generator.random(pairs)
    runs = [Sample(results(luck < wins), results(luck < 0.5), pairs) for wins in (0.6, 0.505)]
    gains = generator.normal(0.1, 0.1, pairs), 0.25 * (generator.random(pairs) < 0.02)
    for run, forks in zip(runs, gains, strict=True):
        run.bought[:, COLUMNS.index("fork_gain")] = GAIN_UNITS * forks
    monkeypatch.setattr(coverage, "play_pairs", lambda *_: runs)
    monkeypatch.setattr(coverage, "REPEATS", 600)
    comparison = Comparison((fixture_with(),), (fixture_with(),))
    pricer = Pricer(Runner(), [], RATE, Effort(16_000, 0, half_width=0.015))
    table = coverage.study_coverage(pricer, comparison, comparison, pairs, 0)
    unlisted, open_, rare = table.itertuples()
    assert unlisted.gold == pytest.approx(math.log(0.6 / 0.4) / RATE.rate, rel=0.05)
    assert 0.92 <= unlisted.covered <= 0.98
    assert min(open_.covered, rare.covered) >= 0.92


@pytest.mark.parametrize(
    ("gap", "expected"), [(-9000, "passes"), (12_000, "unclear"), (-16_000, "fails")]
)
def test_prices_add_up_if_the_mean_gap_is_within_a_tenth(gap, expected):
    assert Additivity(None, 100_000, Interval(gap, 5000)).verdict == expected


@pytest.mark.parametrize("team", standard_teams("classic"), ids=lambda team: team.id)
def test_random_baskets_differ_and_cost_about_the_price(team):
    baskets = [random_basket(team, 100_000, Random(seed)) for seed in range(5)]
    assert all(abs(basket.value - team.value - 100_000) <= 10_000 for basket in baskets)
    assert len({repr(basket) for basket in baskets}) == 5
