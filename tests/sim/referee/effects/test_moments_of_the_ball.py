"""The ball's landing, going out and changing hands, a sending-off, and the words for them."""

import pytest

from pitchlab.sim.board.game import AWAY, BallState
from pitchlab.sim.referee.match.steps import Step
from pitchlab.sim.referee.match.turns import ORDINARY_TURN, open_turn
from pitchlab.sim.rulebook.basics.errors import InputError
from tests.pitch import BADLY_HURT, BREAKS, CASUALTY, HOLDS, POW, E, N, Pitch, S
from tests.sim.referee.effects.rules import general

SMASH = general("when: ball-lands, roll: D6, needs: 2+, failure: [scatter-ball: 1]")
FEND = "grant: Fend, until: end-of-drive"
UNFAIR = general("forbid: unseen-foul")


@pytest.mark.parametrize(
    ("dice", "after"), [([1, E, 2], ". A * . ."), ([1, E, 1, E, E, 2], ". A . . *")]
)
def test_a_ball_that_comes_to_rest_is_a_moment(dice, after):
    assert Pitch("A * . . .", SMASH).move("A", E, dice=dice).shows(after)


def test_a_ball_that_goes_out_can_be_handed_to_somebody():
    rule = general("when: ball-out, give-ball: {who: inactive-team, random: 1}")
    assert Pitch("A * . b", rule, at=(10, 1)).move("A", E, dice=[1, N]).carrier == "b"


def test_it_is_still_thrown_in_if_no_effect_brings_it_back():
    rule = general("when: ball-out, rerolls: +1, for: everyone")
    pitch = Pitch("A *", rule, at=(10, 1)).move("A", E, dice=[1, N, 2, 4, S])
    assert (pitch.ball, pitch.away.rerolls) == ((11, 6), 1)


def test_a_pick_up_and_a_catch_both_gain_the_ball():
    rule = general(f"when: ball-gained, {FEND}")
    assert Pitch("A *", rule).move("A", E, dice=[6]).has("A", "Fend")
    pitch = Pitch("A B", rule, A="ball").hand_off("A", "B", [6])
    assert (pitch.has("A", "Fend"), pitch.has("B", "Fend")) == (False, True)


@pytest.mark.parametrize("moment", ["touchback", "ball-gained"])
def test_a_touchback_is_a_moment(moment):
    pitch = Pitch("A", general(f"when: {moment}, {FEND}"))
    pitch.match.ball.state, pitch.match.ball.square = BallState.IN_THE_AIR, pitch.square(10, 0)
    assert pitch.step(Step.LAND_KICK, []).has("A", "Fend")


@pytest.mark.parametrize(("during", "needed"), [("kick-off", [3]), ("play", [4])])
def test_a_modifier_can_hold_only_outside_the_kick_off(during, needed):
    rule = general(f"modify: pick-up, by: -1, if: {{during: {during}}}")
    assert Pitch("A *", rule).move("A", E, dice=[6]).needed() == needed


def test_one_who_is_sent_off_can_go_among_the_knocked_out():
    rule = general("when: sent-off, heal: player, to: knocked-out")
    pitch = Pitch("A b", UNFAIR, rule, b="prone").foul("A", "b", [1, 2])
    assert (pitch.status("A"), pitch.turnover) == ("knocked-out", True)


def test_a_secret_weapon_is_sent_off_from_an_empty_pitch():
    rule = general("when: sent-off, do: [heal: player, bring-on: player]")
    pitch = Pitch("A b", rule, A="SecretWeapon")
    pitch["A"].took_part = True
    assert pitch.end_drive().status("A") == "reserve"


@pytest.mark.parametrize(("die", "status"), [(3, "sent-off"), (4, "standing")])
def test_a_bribe_can_be_modified(die, status):
    pitch = Pitch("A b", UNFAIR, general("modify: bribe, by: -2"), b="prone")
    pitch.home.bribes = 1
    assert pitch.foul("A", "b", [1, 2, die]).status("A") == status


@pytest.mark.parametrize(("die", "status"), [(2, "casualty"), (3, "reserve")])
def test_regeneration_can_be_modified(die, status):
    pitch = Pitch("A b .", general("modify: regeneration, by: +1"), b="Regeneration")
    assert pitch.block("A", "b", [POW, BREAKS, CASUALTY, BADLY_HURT, die]).status("b") == status


@pytest.mark.parametrize(("die", "after"), [(2, "A ."), (3, ". A")])
def test_a_temper_can_be_modified(die, after):
    pitch = Pitch("A .", general("modify: temper, by: -1"), A="BoneHead")
    assert pitch.move("A", E, dice=[die]).shows(after)


def test_two_players_swap_squares_and_the_ball_goes_with_its_carrier():
    rule = general("when: end-of-turn, for-team: everyone, do: [swap: that-team]")
    pitch = Pitch("A . B . c", rule, A="ball", B="prone").end_turn()
    assert pitch.shows("B . A . c")
    assert (pitch.ball, pitch.status("B")) == ((12, 6), "prone")


def test_one_player_swaps_with_the_player_concerned():
    rule = general("when: action-ended, swap: {who: opponent, within: 2}")
    assert Pitch("A . b . c", rule).move("A", dice=[]).shows("b . A . c")


@pytest.mark.parametrize(("steps", "status"), [(1, "standing"), (2, "stunned")])
def test_a_square_can_have_a_radius(steps, status):
    rule = general("when: square-entered, if: {square: [[14, 8]], within: 2}, stun: player")
    assert Pitch("A . .", rule).move("A", *[E] * steps, dice=[]).status("A") == status


def test_a_radius_needs_a_square():
    with pytest.raises(InputError, match="`within` goes with `square`"):
        Pitch("A", general("when: square-entered, if: {within: 2}, stun: player"))


@pytest.mark.parametrize(
    ("column", "dice", "status"), [(7, [HOLDS, E], "prone"), (8, [], "standing")]
)
def test_one_who_could_have_walked_in_has_stalled(column, dice, status, monkeypatch):
    monkeypatch.setattr("pitchlab.sim.referee.actions.sequence.plan_action", lambda _: False)
    rule = "kind: general, effects: [{when: stalled, knock-down: player}]"
    pitch = Pitch("b", rule, at=(column, 8), b="ball")
    open_turn(pitch.match, AWAY, ORDINARY_TURN)
    assert pitch.run(dice).status("b") == status
