"""A fork is the match without its house rules, and playing one leaves the match as it was."""

from dataclasses import replace

import numpy as np
import pytest

from pitchlab.sim.batch import COLUMNS, play_batch, prepare
from pitchlab.sim.board.game import HOME, NOBODY, BallState, Status
from pitchlab.sim.board.pitch.area import contains
from pitchlab.sim.board.pitch.placing import give_ball
from pitchlab.sim.board.queries import is_playing, squad
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.coach.turn import think_afresh
from pitchlab.sim.foresight.forks.stripping import strip
from pitchlab.sim.foresight.playing import play_until, start_match
from pitchlab.sim.referee.match.steps import Step
from pitchlab.sim.rulebook.files.teams import all_teams, standard_teams
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.game.editions import EDITIONS
from pitchlab.sim.rulebook.packing.forks import core_game, pack_for_forks
from pitchlab.sim.rulebook.packing.match import pack
from tests.conftest import EXAMPLES
from tests.pitch import fixture_with

GAIN = COLUMNS.index("fork_gain")
AT_KICK_OFF = "kind: inducement, effects: [{{when: start-of-drive, for: owner, {}}}]"


def at_first_turn(*rules, seed=0):
    match = pack_for_forks(replace(fixture_with(*rules), haste=(1000, 1000)))
    start_match(match, seed, 0)
    play_until(match, Match(), Match(), Step.START_TURN)
    return match


def fork_of(match):
    fork = core_game("classic").match.copy()
    strip(match, fork)
    return fork


@pytest.mark.parametrize(
    "rule",
    [
        "kind: inducement, effects: [{change: ST, by: +2, for: owner}]",
        AT_KICK_OFF.format("change: ST, by: +2, until: end-of-drive"),
    ],
)
def test_what_a_rule_has_made_of_the_players_is_gone_from_the_fork_alone(rule):
    match = at_first_turn(rule)
    assert [each.players[0].st for each in (fork_of(match), match)] == [3, 5]


def test_terrain_is_gone():
    match = at_first_turn("trees")
    fork, trees = fork_of(match), np.flatnonzero(match.terrain).tolist()
    assert len(trees) == 2 and not any(fork.terrain)
    assert [contains(each.occupied, trees[0]) for each in (fork, match)] == [False, True]


def hazards_noted(match):
    notes = match.notes
    return notes.first_slip, *notes.slips, notes.blast, notes.restart


@pytest.mark.parametrize("rule", ["slick-oil", "ball/explosive", "ball/floating"])
def test_the_coach_fears_no_hazard_that_is_gone(rule):
    match = at_first_turn(rule)
    think_afresh(match)
    assert any(hazards_noted(match))
    assert not any(hazards_noted(fork_of(match)))


def test_spells_and_cards_are_gone():
    match = at_first_turn("wizard", "spell/zap")
    ours, forked = match.teams[HOME], fork_of(match).teams[HOME]
    assert ours.hand and ours.casts
    assert (forked.hand, forked.casts, forked.caster) == (0, 0, NOBODY)


def test_a_given_reroll_is_taken_to_be_the_last_that_is_spent():
    match = at_first_turn("home-reroll")
    for left, in_fork in ((3, 2), (1, 0), (0, 0)):
        match.teams[HOME].rerolls = left
        assert fork_of(match).teams[HOME].rerolls == in_fork


def test_a_summoned_carrier_goes_and_leaves_the_ball():
    match = at_first_turn(AT_KICK_OFF.format("summon: {name: Imp, MA: 5, ST: 2, AG: 3, AV: 7}"))
    (imp,) = (each for each in squad(match, HOME) if each.sheet.summoned and is_playing(each))
    give_ball(match, imp)
    fork = fork_of(match)
    assert (fork.players[imp.number].status, fork.ball.state) == (Status.ABSENT, BallState.DROPPED)


@pytest.mark.parametrize(
    ("total", "weather"), [(2, "sweltering-heat"), (7, "nice"), (12, "blizzard")]
)
def test_the_weather_is_what_the_usual_table_makes_of_the_roll(total, weather):
    match = at_first_turn("weather/pouring-rain")
    match.weather_total = total
    assert fixture_with().weathers[fork_of(match).weather].id == f"weather/{weather}"


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_core_rules_are_the_same_for_any_teams(edition):
    teams = all_teams(edition)
    packed = [pack(Fixture(*pair)).match for pair in zip(teams[::2], teams[1::2], strict=False)]
    assert len({each.rules.to_array().tobytes() for each in packed}) == 1


def played(fixture, matches):
    return play_batch(prepare(fixture), 0, range(matches))


@pytest.mark.compiled
@pytest.mark.parametrize("edition", EDITIONS)
def test_a_rule_that_changes_nothing_gains_exactly_nothing(edition):
    """The later editions have prayers and events that last, which a fork must keep."""
    home, *_, away = standard_teams(edition)
    fixture = fixture_with(EXAMPLES / "placebo.yaml", home=home, away=away)
    assert not played(replace(fixture, is_forked=True), 100)[:, GAIN].any()


@pytest.mark.compiled
@pytest.mark.parametrize("rule", ["glue", "pit-traps", "ball/enchanted", "wizard", "summon-oni"])
def test_a_forked_match_goes_just_as_an_unforked_one(rule):
    fixture = fixture_with(rule)
    forked, usual = played(replace(fixture, is_forked=True), 8), played(fixture, 8)
    assert forked[:, GAIN].any()
    assert np.array_equal(np.delete(forked, GAIN, axis=1), np.delete(usual, GAIN, axis=1))
