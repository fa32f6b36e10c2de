"""What the coach makes of a stadium. The dice favour him."""

import pytest

from pitchlab.sim.board.game import HOME, Action, Roll
from pitchlab.sim.board.news import News
from pitchlab.sim.board.record.counts import Tally
from pitchlab.sim.board.rolls.dice import load
from pitchlab.sim.referee.match.steps import Step
from pitchlab.sim.referee.tracking.stakes import note_touchdown_stakes
from tests.pitch import Pitch


def play_turn(pitch, turn=1):
    def lucky(roll, count, sides, cuts):
        return count if roll in (Roll.ARMOUR, Roll.BOUNCE, Roll.HOUSE_RULE) else count * sides

    pitch.home.turn, pitch.away.turn = turn, turn - 1
    note_touchdown_stakes(pitch.match)
    load(pitch.match, lucky)
    return pitch.step(Step.NEXT_ACTION)


@pytest.mark.parametrize(("rules", "fetcher"), [((), "A"), (("iron",), "B")])
def test_someone_strong_goes_for_an_iron_ball(rules, fetcher):
    pitch = Pitch("A . * . B", *rules, A="ST1 AG4", B="ST5")
    first = play_turn(pitch).heard(News.TEST)
    assert pitch.letter_of(next(i.player for i in first if i.detail == Roll.PICK_UP)) == fetcher


@pytest.mark.parametrize(("blind", "status"), [(False, "standing"), (True, "prone")])
def test_he_walks_round_a_known_pit_unless_he_is_blind(blind, status):
    pitch = Pitch("A", "trap/pit", at=(20, 8), A="ball")
    pitch.lay("Pit", *[(3, row) for row in range(-2, 8)]).home.playbook.blind = blind
    assert play_turn(pitch, 8).status("A") == status
    assert pitch.home.tally[Tally.TOUCHDOWNS] == (not blind)


@pytest.mark.parametrize(("rules", "passes"), [((), 1), (("low-ceiling",), 0)])
def test_he_plans_no_pass_that_the_ceiling_forbids(rules, passes):
    pitch = Pitch("A . . . . . . . . . . . B", *rules, at=(12, 8), A="ball MA1 AG5")
    pitch.coach(HOME, pass_appetite=0.0)  # Or he makes an idle short one, once B has come back.
    declared = [item.detail for item in play_turn(pitch, 8).heard(News.ACTION)]
    assert declared.count(Action.PASS) == passes
