"""Small runs of the checks that `checks/pitches.py` makes at full size."""

import numpy as np
import pytest

from checks import pitches
from checks.flips import AT_HALF_TIME, BY_DICE, BY_THE_BOARD, CATALOGUE, half_time_flips, play_under
from checks.measuring import holm
from pitchlab.analysis.pricing.holm import p_value
from pitchlab.analysis.runs.results import both_teams
from pitchlab.analysis.runs.runner import Runner

compiled = pytest.mark.compiled


@pytest.fixture(scope="module")
def runner():
    with Runner() as runner:
        yield runner


def test_every_pitch_that_flips_has_a_second_method():
    assert {rule.id for rule in CATALOGUE.rules if rule.sides} == {
        *AT_HALF_TIME,
        *BY_DICE,
        *BY_THE_BOARD,
    }


@compiled
@pytest.mark.parametrize("name", AT_HALF_TIME)
def test_a_pitch_flips_in_just_the_matches_whose_first_half_calls_for_it(runner, name):
    assert np.array_equal(*half_time_flips(runner, name, 32))


@compiled
def test_the_pitches_that_flip_on_dice_do_so_as_often_as_their_odds_say(runner):
    rates = [find(runner, CATALOGUE.find(name), 180) for name, find in BY_DICE.items()]
    assert not any(holm([p_value(each.measured - each.expected, each.error) for each in rates]))


@compiled
def test_a_blizzard_trips_rushers_and_the_lustrian_temple_hurts(runner):
    trips = pitches.failed_rush_change(runner, "weather/blizzard", 240)
    hurts = pitches.tally_change(runner, "pitch/lustrian-temple", "casualties", 240)
    assert trips.size > trips.half_width
    assert hurts.size > hurts.half_width


@compiled
def test_a_placebo_pitch_changes_matches_and_favours_no_race(runner):
    races = pitches.placebo_races(runner, 16)
    assert races["score_change"].any()
    assert not races["flagged"].any()


@compiled
def test_no_invariant_breaks_under_a_pitch_or_an_outside_rule():
    assert pitches.play_audited(slice(5, 6), 4) > 0


@compiled
def test_the_teams_get_on_with_the_match_on_every_pitch(runner):
    names = [rule.id for rule in CATALOGUE.rules if rule.kind == "pitch"]
    runs = {name: play_under(runner, [CATALOGUE.find(name)], 4) for name in names}
    assert [name for name, run in runs.items() if not both_teams(run, "blocks").all()] == []
