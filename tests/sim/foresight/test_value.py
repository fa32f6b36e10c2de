"""The value of a position."""

import numpy as np
import pytest
from scipy.stats import norm

from checks.measuring import holm
from checks.value import TOLERANCE, calibration, forecasts, fresh_experience, values_of
from pitchlab.sim.board.game import AWAY, NOBODY
from pitchlab.sim.board.record.counts import Tally
from pitchlab.sim.board.record.features import FEATURES
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.board.vocabulary import When
from pitchlab.sim.foresight.value.network import expected_score
from pitchlab.sim.referee.effects.moments import announce
from pitchlab.sim.referee.match.dispatch import run_until
from pitchlab.sim.referee.match.steps import NO_STEP, Step
from pitchlab.sim.rulebook.packing.foresight import learned_network
from tests.pitch import Pitch
from tests.sim.foresight.positions import position, value


def early(*rules, **described):
    return position(*rules, half=1, turn=2, **{"B": "ball"} | described)


def test_the_engines_arithmetic_is_the_networks():
    workings = Match().workings
    for features in np.random.default_rng(0).normal(scale=0.3, size=(20, FEATURES)):
        workings.features = features.tolist()
        assert expected_score(learned_network(), workings) == pytest.approx(
            values_of(features), abs=1e-4
        )


def test_the_two_teams_values_add_up_to_one():
    assert value(early()) + value(early(), AWAY) == pytest.approx(1)


@pytest.mark.parametrize(("lead", "score"), [(2, 1), (0, 0.5), (-1, 0)])
def test_a_match_that_is_over_is_worth_its_result(lead, score):
    pitch = Pitch(".")
    pitch.home.tally[Tally.TOUCHDOWNS], pitch.away.tally[Tally.TOUCHDOWNS] = 3 + lead, 3
    assert value(pitch) == score


@pytest.mark.parametrize(
    "states",
    [
        ["", "stunned", "knocked-out", "dead"],
        ["ST4", "ST3", "ST2"],
        ["Block Dodge", ""],
    ],
)
def test_the_worse_off_an_opponent_is_the_better(states):
    values = [value(early(f=state)) for state in states]
    assert values == sorted(set(values))


def test_a_touchdown_and_the_ball_are_worth_having():
    ahead = early()
    ahead.home.tally[Tally.TOUCHDOWNS] += 1
    assert value(early(B="", a="ball")) < value(early()) < value(ahead)


def test_an_effect_is_worth_more_the_longer_it_lasts():
    def with_strength(until):
        effect = f"{{when: start-of-turn, change: ST, by: +1, for: owner, until: {until}}}"
        pitch = early(f"kind: inducement, effects: [{effect}]")
        announce(pitch.match, When.START_OF_TURN, NOBODY)
        run_until(pitch.match, Step.NEXT_ACTION, NO_STEP)
        return value(pitch)

    values = [with_strength(f"end-of-{span}") for span in ("turn", "drive", "match")]
    assert value(early()) < values[0] < values[1] < values[2]


@pytest.mark.compiled
def test_no_tenth_of_its_range_is_clearly_off_on_fresh_matches():
    found = calibration(forecasts(fresh_experience(8, stride=3)))
    assert len(found) == 10
    assert not any(holm(list(norm.sf((found["miss"].abs() - TOLERANCE) / found["error"]))))
    assert found["error"].max() < 0.015
