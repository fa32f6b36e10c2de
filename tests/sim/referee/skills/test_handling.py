"""Skills with the ball, and at the kick-off. Each value is from the edition's text or its FAQ."""

import pytest

from pitchlab.sim.board.game import AWAY, HOME, Action, BallState, Skill, Status
from pitchlab.sim.board.news import News
from pitchlab.sim.board.pitch.placing import place
from pitchlab.sim.board.rolls.ball import has_kicker
from pitchlab.sim.coach.ball.carrying import choose_ball_play
from pitchlab.sim.referee.effects.lasting import refold
from pitchlab.sim.referee.match.leaders import grant_leader_reroll, look_for_leader
from tests.pitch import HOLDS, POW, E, N, Pitch, Pitch2020, Pitch2025, S
from tests.sim.referee.editions import by_edition, every_edition, later

GET_THE_REF = 2
SLIPPERY = "kind: general, effects: [{modify: pick-up, by: -1}]"
FAR = "A " + ". " * 15 + "B"


@by_edition(needs=(4, 4, 3))
def test_big_hand_ignores_markers_and_rain_and_in_bb2025_all_else(game, needs):
    pitch = game("A * . b\n. . c .", "pouring-rain", SLIPPERY, A="BigHand")
    assert pitch.move("A", E, dice=[6]).needed() == [needs]


# Classic: only a 1 fumbles. Later it is a long bomb at -3, where a 4 is modified to 1.
@by_edition(result=("inaccurate", "wildly-inaccurate", "fumbled"))
def test_a_hail_mary_pass_on_a_four(game, result):
    pitch = game(FAR, at=(3, 8), A="ball HailMaryPass")
    flight = {"inaccurate": [N, N, N, N], "wildly-inaccurate": [N, 2, N], "fumbled": [N]}[result]
    pitch.throw("A", "B", dice=[4, *flight])
    landing = {"inaccurate": (16, -4), "wildly-inaccurate": (0, -3), "fumbled": (0, -1)}[result]
    assert pitch.where("*") == landing


@every_edition
def test_a_hail_mary_pass_is_never_accurate_nor_intercepted(game):
    pitch = game(FAR.replace(". . . . . B", "c . . . . B"), at=(3, 8), A="ball HailMaryPass PA1")
    assert pitch.throw("A", "B", dice=[6, N, N, N, N]).where("*") == (16, -4)


@every_edition
def test_there_is_no_hail_mary_pass_in_a_blizzard(game):
    pitch = game(FAR, "weather/blizzard", at=(3, 8), A="ball HailMaryPass")
    assert pitch.throw("A", "B", dice=[]).carrier == "A"


@later
@pytest.mark.parametrize(("gap", "needs"), [(4, 5), (7, 5)], ids=["short", "long"])
def test_cannoneer_adds_one_to_long_passes(game, gap, needs):
    pitch = game("A " + ". " * gap + "B", A="ball Cannoneer").throw("A", "B", dice=[6, 6])
    assert pitch.heard(News.THROW)[0].value == needs


@every_edition
def test_diving_catch_adds_one_to_an_accurate_pass(game):
    assert game("A . B", A="ball", B="DivingCatch").throw("A", "B", dice=[6, 2]).carrier == "B"


@pytest.mark.parametrize(("game", "again"), [(Pitch2020, [6]), (Pitch2025, [S])])
def test_monstrous_mouth_rerolls_a_catch_only_in_bb2020(game, again):
    pitch = game("A B", A="ball", B="MonstrousMouth").hand_off("A", "B", [1, *again])
    assert (pitch.carrier == "B") == (game is Pitch2020)


@pytest.mark.parametrize(("game", "bounce"), [(Pitch2020, [E]), (Pitch2025, [])])
def test_safe_pair_of_hands_is_not_for_falling_over_in_bb2020(game, bounce):
    pitch = game("b A . .", A="ball SafePairOfHands").move("A", E, dice=[1, HOLDS, *bounce])
    assert (pitch.match.ball.state, len(pitch.heard(News.SKILL))) == (
        BallState.LOOSE,
        1 - len(bounce),
    )


@later
def test_safe_pair_of_hands_works_when_he_is_knocked_down(game):
    pitch = game("A b . .", b="ball SafePairOfHands").block("A", "b", [POW, HOLDS])
    assert pitch.match.ball.state == BallState.LOOSE


@pytest.mark.parametrize(
    ("board", "delivery", "goes_on"),
    [
        ("A . B", Action.PASS, True),
        ("A . . . . B", Action.PASS, False),
        ("A B", Action.HAND_OFF, False),
    ],
)
def test_running_pass_is_only_for_a_quick_pass(board, delivery, goes_on):
    pitch = Pitch2020(board, A="ball RunningPass")
    dice = [6, 6] if delivery == Action.PASS else [6]
    with pytest.MonkeyPatch.context() as patch:
        halted = []
        patch.setattr(
            "pitchlab.sim.referee.actions.sequence.go_on", lambda _, p: halted.append(p.halted)
        )
        pitch.act("A", delivery, delivery, "B", dice=dice)
    assert halted == [not goes_on]


@later
def test_fumblerooski_leaves_the_ball_behind_with_no_bounce_or_turnover(game):
    pitch = game("A . . .", A="ball Fumblerooski").act(
        "A", Action.MOVE, Action.LEAVE_BALL, path=[E], dice=[]
    )
    assert (pitch.where("*"), pitch.carrier, pitch.turnover) == ((1, 0), None, False)
    assert pitch.where("A") != (1, 0)


@later
def test_the_coach_leaves_the_ball_for_a_runner_when_it_cannot_hand_off(game):
    pitch = game("A . B", at=(17, 8), A="ball MA3 Fumblerooski PA7", B="MA9 AG4 SureHands")
    pitch.home.turn, pitch.home.declared = 8, 1 << Action.HAND_OFF
    assert choose_ball_play(pitch.match, pitch["A"]).purpose == Action.LEAVE_BALL


def test_pass_block_moves_him_up_to_three_squares_to_hinder_a_pass():
    pitch = Pitch("A . . B\n. . . .\n. . . .\nc . . .", A="ball", c="PassBlock NoHands")
    pitch.throw("A", "B", dice=[6, 6])
    assert pitch.where("c")[1] <= 1


@pytest.mark.parametrize(("column", "moves"), [(11, True), (13, False)])
def test_kick_off_return_is_not_for_the_line_of_scrimmage(column, moves):
    pitch = Pitch("A", at=(column, 8), A="KickOffReturn").kick_off(GET_THE_REF)
    assert pitch.where("A")[0] == (-3 if moves else 0)


@by_edition(rerolls=(1, 1, 0))
def test_before_bb2025_a_leader_who_comes_on_later_in_the_half_brings_his_reroll(game, rerolls):
    pitch = game("A B", B="Leader knocked-out")
    grant_leader_reroll(pitch.match, HOME)
    look_for_leader(pitch.match, HOME)
    assert pitch.home.rerolls == 0
    place(pitch.match, pitch["B"], pitch.square(1, 0), Status.STANDING)
    look_for_leader(pitch.match, HOME)
    assert pitch.home.rerolls == rerolls


@every_edition
@pytest.mark.parametrize("number", range(11))
def test_the_coach_sets_a_kicker_up_where_he_can_kick(game, number):
    pitch = game("A")
    pitch.match.players[pitch.away.first + number].sheet.skills[Skill.KICK] = 1
    pitch.match.receiving = HOME
    refold(pitch.match)
    assert has_kicker(pitch.set_up().match, AWAY)
