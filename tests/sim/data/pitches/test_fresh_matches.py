"""From a match as it is packed, with nothing drawn or folded beforehand."""

import pytest

from pitchlab.sim.rulebook.files.rule_loader import built_in
from pitchlab.sim.rulebook.packing.match import pack
from tests.pitch import Pitch2020
from tests.sim.referee.effects.rules import stadium

PITCHES = [rule.id for rule in built_in().rules if rule.kind == "pitch"]


def fresh(rule):
    pitch = Pitch2020("A", rule)
    pitch.match = pack(pitch.fixture).match
    return pitch


@pytest.mark.parametrize("rule", PITCHES)
def test_the_players_are_ready_for_the_first_half(rule):
    player = fresh(rule).start_match(None)["A"]
    assert (player.st, player.av, player.moves >= 5) == (3, 8, True)


def test_with_no_weather_roll_the_start_of_the_match_is_still_announced():
    rule = stadium(
        "when: weather-roll, cancel: roll", "when: start-of-match, bribes: +1, for: owner"
    )
    assert fresh(rule).start_match().home.bribes == 1
