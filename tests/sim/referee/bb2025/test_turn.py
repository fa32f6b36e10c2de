"""Stalling, re-rolls and the kick-off."""

import pytest

from pitchlab.sim.board.allowances import has_reroll, may_declare
from pitchlab.sim.board.game import AWAY, HOME, Action, Status
from pitchlab.sim.board.news import News
from pitchlab.sim.board.pitch.placing import place, remove
from pitchlab.sim.board.rolls.dice import load
from pitchlab.sim.referee.match.leaders import grant_leader_reroll
from pitchlab.sim.referee.match.steps import Step
from tests.pitch import HOLDS, PUSH, Pitch2025, S
from tests.sim.referee.bb2025.editions import differs

CHEERING, COACHING, CHARGE, SNACK = 6, 7, 10, 11


def near_the_line(game=Pitch2025, diagram="A B", turn=3, skills=""):
    pitch = game(diagram, at=(22, 8), A=f"ball {skills}")
    pitch.home.turn = turn
    return pitch


@differs(dice=([], [3, HOLDS, S]), status=("standing", "prone"))
def test_the_crowd_floors_a_stalling_carrier_on_the_turns_number(game, dice, status):
    pitch = near_the_line(game).move("A", dice=dice)
    assert (pitch.status("A"), pitch.turnover) == (status, status == "prone")


@pytest.mark.parametrize(("turn", "dice"), [(3, [2]), (6, [5]), (7, [])])
def test_the_crowd_misses_on_less_and_takes_no_reroll(turn, dice):
    assert near_the_line(turn=turn).move("A", dice=dice).carrier == "A"


@pytest.mark.parametrize(
    ("diagram", "skills", "dice"),
    [("A b", "", []), ("A", "MA3", []), ("A", "BoneHead", [6]), ("A", "BloodLust", [6])],
)
def test_one_who_would_need_dice_to_score_is_not_stalling(diagram, skills, dice):
    assert (
        not near_the_line(diagram=diagram, skills=skills).move("A", dice=dice).heard(News.HECKLED)
    )


def test_a_hand_off_is_not_stalling_but_a_punt_is():
    assert not near_the_line().hand_off("A", "B", dice=[6]).heard(News.HECKLED)
    pitch = near_the_line(skills="Punt").act("A", Action.PUNT, Action.PUNT, dice=[2, 2, S, 1])
    assert pitch.heard(News.HECKLED)


def test_leaving_the_ball_behind_is_stalling():
    pitch = near_the_line(skills="Fumblerooski")
    assert pitch.act("A", Action.MOVE, Action.LEAVE_BALL, path=[S], dice=[1]).heard(News.HECKLED)


def test_a_carrier_who_does_not_act_is_stalling_unless_the_turn_is_lost(monkeypatch):
    monkeypatch.setattr("pitchlab.sim.referee.actions.sequence.plan_action", lambda _: False)
    assert near_the_line().step(Step.NEXT_ACTION, [6, HOLDS, S]).status("A") == "prone"
    pitch = near_the_line()
    pitch.match.turnover = True
    assert pitch.step(Step.NEXT_ACTION, []).carrier == "A"


def led(diagram="A B C"):
    pitch = Pitch2025(diagram, B="Leader", C="Leader", A="MA1")
    grant_leader_reroll(pitch.match, HOME)
    return pitch.next_turn(2)


def test_leaders_bring_one_reroll_for_the_half():
    pitch = led()
    assert pitch.home.rerolls == 1
    assert pitch.move("A", S, S, dice=[1, 2]).next_turn(2).home.rerolls == 0


def test_the_leaders_reroll_waits_while_he_is_off_the_pitch():
    pitch = led("A B")
    remove(pitch.match, pitch["B"], Status.KNOCKED_OUT)
    assert pitch.next_turn(2).home.rerolls == 0
    place(pitch.match, pitch["B"], pitch.square(1, 0), Status.STANDING)
    assert pitch.next_turn(2).home.rerolls == 1


@pytest.mark.parametrize(
    ("captain", "dice", "left"), [("", [6], 1), ("", [5], 0), ("knocked-out", [], 0)]
)
def test_a_captain_on_the_pitch_saves_a_reroll_on_a_six(captain, dice, left):
    pitch = Pitch2025("A B", A="MA1", B=captain, rerolls=1)
    pitch.home.captain = pitch["B"].number
    assert pitch.move("A", S, S, dice=[1, *dice, 2]).home.rerolls == left


@differs(dice=([4, 3, 2], [4, 3]), block_dice=(1, 2))
def test_cheering_fans_bring_a_prayer_or_an_assist(game, dice, block_dice):
    pitch = game("A b\n. .\n. .\nC d").kick_off(CHEERING, *dice)
    assert pitch.block("A", "b", [PUSH] * block_dice).block_dice() == block_dice
    assert pitch.block("C", "d", [PUSH]).block_dice() == 1


def test_on_a_tie_both_have_the_assist_for_their_next_turn_only():
    pitch = Pitch2025("A b").kick_off(CHEERING, 3, 3).next_turn()
    assert (pitch.home.extra_assists, pitch.away.extra_assists) == (0, 1)
    assert pitch.next_turn().away.extra_assists == 0


@differs(gained=(0, 1))
def test_brilliant_coaching_on_a_tie(game, gained):
    pitch = game("A . b").kick_off(COACHING, 3, 3)
    assert (pitch.home.rerolls, pitch.away.rerolls) == (gained, gained)
    assert pitch.end_drive().home.rerolls == 0


@differs(gained=(0, 1))
def test_brilliant_coaching_for_an_ejected_coach(game, gained):
    pitch = game("A . b")
    pitch.home.coach_ejected, pitch.away.support = True, 5
    assert pitch.kick_off(COACHING, 4, 3).home.rerolls == gained


def test_the_drives_reroll_is_spent_first():
    pitch = Pitch2025("A . b", A="MA1", rerolls=1).kick_off(COACHING, 4, 3)
    assert pitch.move("A", S, S, dice=[1, 2]).end_drive().home.rerolls == 1


@differs(full=(False, True))
def test_a_charge_has_rerolls_and_a_kick(game, full, monkeypatch):
    seen = []

    def look(match):
        player = match.players[match.teams[AWAY].first]
        allowed = [action for action in Action if may_declare(match, player, action)]
        seen.append((set(allowed), has_reroll(match, AWAY), match.teams[AWAY].activations))

    monkeypatch.setattr("pitchlab.sim.referee.actions.sequence.plan_action", look)
    pitch = game("A . . b")
    pitch.away.rerolls = 1
    pitch.kick_off(CHARGE, 2)
    throws = {Action.THROW_TEAM_MATE, *[Action.KICK_TEAM_MATE] * full}
    assert seen == [({Action.MOVE, Action.BLITZ, *throws}, full, 5)]


@differs(after=(("stunned", 6, 8), ("standing", 5, 7)))
def test_an_eleven_is_the_referee_or_a_snack(game, after):
    pitch = game("A . b").kick_off(SNACK, 4, 3, 2)
    assert (pitch.status("b"), pitch["b"].ma, pitch["b"].av) == after
    assert (pitch["A"].ma, pitch.end_drive()["b"].ma) == (6, 6)


def test_a_snack_heeds_no_fans_and_on_a_one_sends_him_off_the_pitch():
    pitch = Pitch2025("A . b")
    pitch.home.support = 5
    pitch.kick_off(SNACK, 3, 3, 1, 1)
    assert (pitch.status("A"), pitch.status("b")) == ("reserve", "reserve")


@differs(needs=(4, 3))
def test_catching_the_kick(game, needs):
    pitch = game("A", at=(7, 9)).kick_off(2)
    assert pitch.step(Step.LAND_KICK, [6]).needed() == [needs]


@pytest.mark.parametrize(("at", "sides"), [((18, 8), 3), ((14, 8), 6), ((18, 2), 6)])
def test_kick_halves_the_deviation_from_behind_the_line_and_between_the_wide_zones(at, sides):
    pitch, dice = Pitch2025("b", at=at, b="Kick"), []
    pitch.match.receiving = HOME
    load(pitch.match, lambda roll, count, faces, cuts: dice.append(faces) or count)
    assert pitch.short_of([Step.LAND_KICK], Step.KICK, None) and dice[:2] == [8, sides]
