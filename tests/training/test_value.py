"""Learning the value of a position."""

import numpy as np
import pytest
from scipy.special import expit

from pitchlab.sim.board.record.features import FEATURES, TEAM_FEATURES, TEAMS, Trait
from pitchlab.sim.rulebook.game.editions import EDITIONS
from training.lessons import lesson
from training.value import Experience, fit, returns


def test_a_return_blends_the_next_value_with_the_next_return_and_leaves_out_luck():
    """Two matches. The home team moves in all but the second position, and wins only the first."""
    played = Experience(
        features=None,
        is_home=np.array([True, False, True, True]),
        is_first=None,
        steps_left=np.array([2, 1, 0, 0]),
        luck=np.array([0.1, 0.0, 0.0, 0.0]),
        scores=np.array([1.0, 1.0, 1.0, 0.0]),
    )
    second = 0.25 * 0.8 + 0.75 * 1.0
    first = 0.25 * (1 - 0.4) + 0.75 * second - 0.1
    found = returns(played, np.array([0.5, 0.4, 0.8, 0.3]), 0.75)
    assert found == pytest.approx([first, 1 - second, 1.0, 0.0])


def test_a_fit_finds_the_odds_that_the_results_were_drawn_with():
    generator, count = np.random.default_rng(0), 40_000
    features = np.zeros((count, FEATURES), np.float16)
    own, theirs = TEAMS + Trait.ST, TEAMS + TEAM_FEATURES + Trait.ST
    features[:, [own, theirs]] = generator.normal(size=(count, 2))
    odds = expit(features[:, own].astype(float) - features[:, theirs])
    scores, yes = (generator.random(count) < odds).astype(np.float32), np.ones(count, bool)
    network = fit(Experience(features, yes, yes, np.zeros(count, int), 0 * scores, scores))
    hidden = np.maximum(features @ network["weights"] + network["biases"], 0)
    assert np.abs(expit(hidden @ network["outputs"] + network["output_bias"]) - odds).mean() < 0.03
    assert network["slopes"][[own, theirs]] == pytest.approx(
        np.array([1, -1]) * np.mean(odds * (1 - odds)), abs=0.03
    )


def test_the_lessons_have_every_edition_and_both_plain_matches_and_casters():
    lessons = [lesson(number) for number in range(30)]
    assert {each.home.edition for each in lessons} == set(EDITIONS)
    assert {bool(each.rules) for each in lessons} == {True, False}
    assert any(each.casters for each in lessons)
