"""A copy of the match knows nothing that its coach could not, and leaves the match as it was."""

import numpy as np
import pytest

from pitchlab.sim.board.game import AWAY, HOME, Roll
from pitchlab.sim.board.news import listen
from pitchlab.sim.board.record.foresight import Role
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.board.rolls.dice import load, roll_die
from pitchlab.sim.foresight.answers import answer
from pitchlab.sim.foresight.copies import imagine, play_on
from pitchlab.sim.foresight.playing import play_until, start_match
from pitchlab.sim.referee.match.dispatch import run_until
from pitchlab.sim.referee.match.steps import NO_STEP, Step
from pitchlab.sim.rulebook.packing.match import pack
from tests.pitch import fixture_with
from tests.sim.foresight.positions import ask_for_card, decision, position


def workings_after(pitch):
    """The decision, with every gain that went into it."""
    found, workings = decision(pitch), pitch.match.workings
    scouted = [chance.gain for chance in workings.surveys[HOME].chances]
    return found, [each.totals[0] for each in workings.candidates], workings.best.success, scouted


@pytest.mark.parametrize("rule", ["wizard", "spell/fireball", "conjure"])
def test_with_other_real_dice_to_come_the_decision_is_the_same(rule):
    found = []
    for key in (1, 2):
        pitch = ask_for_card(position(rule, a="ball"))
        pitch.match.key = key
        found.append(workings_after(pitch))
    assert found[0] == found[1]
    assert any(found[0][1])


def test_looking_ahead_throws_no_real_die_and_tells_no_news():
    def no_dice(*_):
        raise AssertionError("a real die was thrown")

    pitch = ask_for_card(position("wizard", a="ball"))
    load(pitch.match, no_dice)
    listen(pitch.match, pitch.news.append)
    assert decision(pitch) is not None
    assert pitch.news == []


def test_looking_ahead_changes_nothing_but_the_answer_and_the_coachs_notes():
    match = ask_for_card(position("wizard", a="ball")).match
    run_until(match, Step.DECIDE, NO_STEP)
    before = match.to_array()
    answer(match, Match(), Match())
    after = match.to_array()
    changed = {
        name for name in before.dtype.names if before[name].tobytes() != after[name].tobytes()
    }
    assert changed == {"foresight", "stack", "workings", "notes"}


def test_a_copy_does_not_know_where_the_ball_is_hidden():
    match = pack(fixture_with("dungeonbowl")).match
    start_match(match, 0, 0)
    play_until(match, Match(), Match(), Step.NEXT_ACTION)
    chests = np.flatnonzero(np.array(match.terrain) == match.terrain[match.ball.hiding_place])

    def guesses(truth):
        match.ball.hiding_place, copy = int(truth), Match()
        for dice in range(60):
            imagine(match, copy, Role.TRIAL, dice)
            yield copy.ball.hiding_place

    assert list(guesses(chests[0])) == list(guesses(chests[1]))
    assert set(guesses(chests[0])) == set(chests)


def test_each_odd_try_has_the_opposite_dice_of_the_one_before():
    match, copy = position().match, Match()

    def dice(number):
        imagine(match, copy, Role.TRIAL, number)
        return np.array([roll_die(copy, Roll.DODGE, 0, 6) for _ in range(20)])

    assert (dice(4) + dice(5) == 7).all()
    assert (dice(4) != dice(6)).any()


@pytest.mark.parametrize(("turns", "moving"), [(0, HOME), (1, AWAY), (2, HOME)])
def test_a_copy_is_played_to_the_end_of_a_turn(turns, moving):
    match, copy = position(A="ball", turn=2).match, Match()
    imagine(match, copy, Role.TRIAL, 0)
    play_on(copy, turns)
    played = sum(team.turn for team in copy.teams) - sum(team.turn for team in match.teams)
    assert (played, copy.moving) == (turns, moving)
