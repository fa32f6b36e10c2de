"""Effects that happen, and the rolls and moments that lead to them."""

import pytest

from pitchlab.sim.board.record.counts import Tally
from tests.pitch import BREAKS, POW, SKULL, STUNNED, E, Pitch, S, W
from tests.sim.referee.effects.rules import general, stadium


def after(effect, diagram="A . b", dice=(), **described):
    """It happens as the home team's turn ends."""
    return Pitch(diagram, stadium(f"when: end-of-turn, {effect}"), **described).end_turn(dice)


@pytest.mark.parametrize(
    ("heading", "dice", "place"),
    [
        ("own-end-zone", [], (-2, 0)),
        ("opposing-end-zone", [], (2, 0)),
        ("kickers-end-zone", [], (2, 0)),
        ("receivers-end-zone", [], (-2, 0)),
        ("nearest-edge", [], (0, -2)),
        ("towards-ball", [], (0, 2)),
        ("away-from-ball", [], (0, -2)),
        ("downwind", [W], (-2, 0)),
    ],
)
def test_which_way_a_player_is_moved(heading, dice, place):
    pitch = after(f"move: owner, distance: 2, heading: {heading}", "A\n.\n.\n*", dice)
    assert pitch.where("A") == place


def test_a_loose_ball_is_moved_and_a_held_one_is_scattered():
    assert after("move-ball: 2, heading: opposing-end-zone", "* . .").shows(". . *")
    assert after("scatter-ball: 1", "A B", [E, 6], A="ball").carrier == "B"


def test_hurt_is_an_armour_roll_that_floors_him_only_if_it_breaks():
    assert after("hurt: visitors, armour: +1", dice=[7]).status("b") == "standing"
    assert after("hurt: visitors, armour: +1", dice=[8, STUNNED]).status("b") == "stunned"


def test_a_player_is_sent_off_stood_up_brought_on_or_given_the_ball():
    pitch = after("send-off: carrier", dice=[S], b="ball")
    assert (pitch.status("b"), pitch.where("*")) == ("sent-off", (2, 1))
    assert after("stand-up: everyone", A="stunned", b="prone").status("A") == "standing"
    assert after("give-ball: visitors", A="ball").carrier == "b"
    pitch = after("bring-on: {who: owner, is: in-reserve, random: 1}", dice=[1])
    assert pitch.home.on_pitch.bit_count() == 2


@pytest.mark.parametrize(
    ("place", "dice", "status"),
    [("knocked-out", [], "knocked-out"), ("dead", [], "casualty"), ("crowd", [8], "knocked-out")],
)
def test_where_a_player_is_removed_to(place, dice, status):
    assert after(f"remove: visitors, to: {place}", dice=dice).status("b") == status


def test_an_action_is_ended_with_no_turnover():
    pitch = Pitch("A", general("when: square-reached, if: {moved: 2}, end-action: player"))
    assert (pitch.move("A", E, E, E, dice=[]).where("A"), pitch.turnover) == ((2, 0), False)


def test_a_teams_stocks_change_and_never_fall_below_nothing():
    gifts = "{apothecaries: +1, for: owner}, {touchdowns: +1, for: visitors}"
    pitch = after(f"do: [{gifts}, {{bribes: -1, for: everyone}}]")
    assert (pitch.home.apothecaries, pitch.away.tally[Tally.TOUCHDOWNS], pitch.home.bribes) == (
        1,
        1,
        0,
    )


def test_a_reroll_for_the_drive_goes_with_it():
    pitch = after("rerolls: +1, for: owner, until: end-of-drive", rerolls=1)
    assert (pitch.home.rerolls, pitch.end_drive().home.rerolls) == (2, 1)


def test_the_clock_stays_within_the_half():
    assert after("clock: +8").home.turn == 8
    assert after("clock: -3").home.turn == 0


def test_the_weather_is_rolled_afresh_and_its_start_is_a_moment():
    rule = stadium(
        "when: end-of-turn, change-weather: rolled",
        "when: weather-starts, if: {weather: pouring-rain}, bribes: +1, for: owner",
    )
    pitch = Pitch("A", rule).end_turn([3]).end_turn([11])
    assert (pitch.weather, pitch.home.bribes) == ("pouring-rain", 1)


@pytest.mark.parametrize(
    ("ties", "dice", "bribes"),
    [
        ("neither", [2, 4], (0, 1)),
        ("neither", [3, 4], (0, 0)),
        ("both-win", [3, 4], (1, 1)),
        ("both-lose", [4, 4], (1, 0)),
    ],
)
def test_a_roll_off_adds_each_teams_own_number(ties, dice, bribes):
    effect = f"roll-off: D6, adding: rerolls, ties: {ties}, winner: [bribes: +1]"
    pitch = after(effect, dice=dice, rerolls=1)
    assert (pitch.home.bribes, pitch.away.bribes) == bribes


def test_a_roll_for_each_team_can_touch_the_other():
    effect = "roll: D6, for-team: everyone, needs: 4+, success: [stun: other-team]"
    pitch = after(effect, dice=[4, 3])
    assert (pitch.status("A"), pitch.status("b")) == ("standing", "stunned")


def test_a_roll_can_add_the_counter():
    rule = stadium(
        "when: end-of-turn, counter: +1",
        "when: end-of-turn, roll: D6, adding: counter, needs: 7+, success: [stun: owner]",
    )
    assert Pitch("A", rule).end_turn([5]).end_turn([5]).status("A") == "stunned"


@pytest.mark.parametrize(("dice", "status"), [([2, 6], "standing"), ([3, 1], "stunned")])
def test_a_roll_on_a_d66(dice, status):
    effect = "roll: D66, results: {11-26: [], 31-66: [stun: visitors]}"
    assert after(effect, dice=dice).status("b") == status


def test_a_coach_chooses_what_suits_him():
    assert after("choose: [stun: owner, stun: visitors]").status("b") == "stunned"
    pitch = after("for-team: visitors, choose: [stun: that-team, stun: other-team]")
    assert (pitch.status("A"), pitch.status("b")) == ("stunned", "standing")


def test_a_blocks_result_is_cancelled():
    rule = general("when: block-rolled, if: {result: skull}, cancel: result")
    assert not Pitch("A b", rule).block("A", "b", [SKULL]).turnover


def test_an_injury_is_cancelled():
    rule = general("when: injury-rolled, if: {result: ko}, cancel: result")
    assert Pitch("A b", rule).block("A", "b", [POW, BREAKS, 8]).status("b") == "prone"


def test_a_touchdown_is_a_moment_for_the_scorer():
    rule = general("when: touchdown, miss-next-drive: player")
    pitch = Pitch("A", rule, at=(25, 8), A="ball").move("A", E, dice=[])
    assert pitch["A"].misses_drive


def test_before_the_set_up_a_player_can_be_kept_out():
    rule = general(
        "when: before-set-up, miss-next-drive: {who: everyone, is: in-reserve, with: Block}"
    )
    assert Pitch("A", rule, A="Block").set_up().status("A") == "reserve"


@pytest.mark.parametrize(("heading", "column"), [("towards-caster", 1), ("away-from-caster", 5)])
def test_a_spell_moves_its_target_by_where_the_caster_stands(heading, column):
    effect = f"move: target, distance: 2, heading: {heading}"
    spell = f"kind: spell, cast: 2+, target: opponent, success: [{{{effect}}}]"
    assert Pitch("A . . b", spell).cast("b", dice=[6]).where("b") == (column, 0)


def test_a_player_who_was_sent_off_can_be_named():
    pitch = after("do: [send-off: visitors, heal: {who: everyone, is: sent-off}]")
    assert pitch.status("b") == "reserve"
