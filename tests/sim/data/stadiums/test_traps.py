import pytest

from pitchlab.sim.board.game import HOME, Casualty
from pitchlab.sim.board.news import News
from pitchlab.sim.board.record.counts import Tally
from pitchlab.sim.board.vocabulary import When
from pitchlab.sim.referee.match.steps import Step
from tests.pitch import BREAKS, HOLDS, KNOCKED_OUT, POW, PUSH, STUNNED, E, N, Pitch, Pitch2020, S, W

NAMES = {
    "pit": "Pit",
    "spiked-pit": "Spiked Pit",
    "snap": "Snap Trap",
    "trampoline": "Trampoline",
    "trap-door": "Trap Door",
    "mine": "Mine",
    "quicksand": "Quicksand",
}
# With these in the way, a push from the left of `b` has only one square to go to.
FUNNEL = ". . c\nA b .\n. . d"


def trapped(trap, diagram, *rules, on=(1, 0), board=Pitch, **options):
    return board(diagram, f"trap/{trap}", *rules, **options).lay(NAMES[trap], on)


def hidden(diagram="A . ."):
    return Pitch(diagram, "pit-traps").lay("Hidden Trap", (1, 0))


def try_to_escape(pitch, dice):
    return pitch.announce(When.START_OF_TURN, dice)


@pytest.mark.parametrize(
    ("dice", "name"),
    [
        ([1], ""),
        ([3], ""),
        ([4, HOLDS], "Pit"),
        ([5, HOLDS], "Pit"),
        ([6, 1, HOLDS], "Snap Trap"),
        ([6, 2, 1, HOLDS], "Spiked Pit"),
        ([6, 3, S, 2, HOLDS], "Trampoline"),
        ([6, 4], "Trap Door"),
        ([6, 5, HOLDS], ""),
        ([6, 6], "Quicksand"),
    ],
)
def test_a_hidden_trap_is_rolled_for_when_it_is_sprung(dice, name):
    assert hidden().move("A", E, dice=dice).ground(1, 0) == name


def test_a_false_alarm_does_not_stop_him_and_is_gone():
    assert hidden().move("A", E, E, W, dice=[2]).shows(". A .")


def test_a_fall_into_a_pit_is_an_armour_roll_and_a_turnover(board):
    pitch = trapped("pit", "A . .", board=board).move("A", E, E, dice=[BREAKS, STUNNED])
    assert (pitch.where("A"), pitch.status("A"), pitch.turnover) == ((1, 0), "stunned", True)


def test_an_opponent_can_be_pushed_into_a_pit():
    pitch = trapped("pit", FUNNEL, on=(2, 1)).block("A", "b", [PUSH, HOLDS])
    assert (pitch.where("b"), pitch.status("b"), pitch.turnover) == ((2, 1), "prone", False)


@pytest.mark.parametrize("trap", ["pit", "spiked-pit", "mine"])
def test_one_who_is_falling_anyway_takes_one_armour_roll(trap):
    pitch = trapped(trap, "b A .", on=(2, 0)).move("A", E, dice=[1, HOLDS])
    assert len(pitch.heard(News.ARMOUR)) == 1


@pytest.mark.parametrize("trap", ["pit", "spiked-pit", "quicksand"])
@pytest.mark.parametrize(("diagram", "needs"), [(". A .", 4), ("B A .", 3), (". A b", 5)])
def test_climbing_out_is_an_agility_roll_that_tackle_zones_help_or_hinder(trap, diagram, needs):
    pitch = try_to_escape(trapped(trap, diagram, rerolls=1), [needs - 1])
    assert (pitch.where("A"), pitch.turnover) == ((1, 0), False)
    column, row = try_to_escape(pitch, [needs]).where("A")
    assert max(abs(column - 1), abs(row)) == 1


def test_he_climbs_out_as_he_was_and_may_then_act():
    pitch = try_to_escape(trapped("pit", ". A", A="prone"), [6])
    assert (pitch.status("A"), pitch.ground(1, 0)) == ("prone", "Pit")
    assert pitch.move("A", dice=[]).status("A") == "standing"


def test_he_does_not_try_while_stunned_or_in_the_opponents_turn():
    assert try_to_escape(trapped("pit", ". A", A="stunned"), []).shows(". A")
    assert try_to_escape(trapped("pit", ". b"), []).shows(". b")


def test_in_a_pit_he_cannot_move_block_mark_or_be_pushed():
    assert trapped("pit", ". A .").move("A", E, dice=[]).shows(". A .")
    assert trapped("pit", ". A b").block("A", "b", []).shows(". A b")
    assert trapped("pit", ". b A .").move("A", E, dice=[]).shows(". b . A")
    assert trapped("pit", "A b .").block("A", "b", [PUSH]).shows("A b .")


def test_a_leap_clears_a_pit_and_a_failed_one_falls_into_it(board):
    assert trapped("pit", "A . .", board=board, A="Leap").move("A", (E, E), dice=[6]).shows(". . A")
    for die in (1, 2):
        pitch = trapped("pit", "A . .", board=board, A="Leap").move("A", (E, E), dice=[die, HOLDS])
        assert (pitch.where("A"), pitch.status("A")) == ((1, 0), "prone")


@pytest.mark.parametrize(("dice", "status"), [([3, 8], "prone"), ([4, 8, STUNNED], "stunned")])
def test_spikes_add_to_the_armour_roll_on_a_four(dice, status):
    assert trapped("spiked-pit", "A .").move("A", E, dice=dice).status("A") == status


def test_a_snap_trap_holds_him_on_his_feet_if_his_armour_holds(board):
    pitch = trapped("snap", "A . .", board=board).move("A", E, E, dice=[8])
    assert (pitch.where("A"), pitch.status("A"), pitch.turnover) == ((1, 0), "standing", False)
    assert pitch.has("A", "stand firm")


@pytest.mark.parametrize(("injury", "status"), [(STUNNED, "stunned"), (KNOCKED_OUT, "knocked-out")])
def test_a_snap_trap_that_breaks_his_armour_injures_him(injury, status):
    pitch = trapped("snap", "A .").move("A", E, dice=[9, injury])
    assert (pitch.status("A"), pitch.turnover) == (status, True)


def test_he_escapes_a_snap_trap_by_rolling_under_his_strength():
    assert try_to_escape(trapped("snap", ". A"), [3]).shows(". A")
    pitch = try_to_escape(trapped("snap", ". A"), [2])
    assert pitch.where("A") != (1, 0)
    assert not pitch.has("A", "stand firm")


def test_one_who_is_knocked_into_a_snap_trap_takes_its_rolls_too():
    pitch = trapped("snap", FUNNEL, on=(2, 1)).block("A", "b", [POW, HOLDS, BREAKS, STUNNED])
    assert (pitch.where("b"), pitch.status("b")) == ((2, 1), "stunned")


def test_one_who_is_floored_where_he_stands_in_a_snap_trap_takes_only_the_hit():
    assert trapped("snap", "A b").block("A", "b", [POW, HOLDS]).shows("A b")


def test_nobody_gets_up_in_a_snap_trap():
    assert trapped("snap", ". A", A="prone").move("A", dice=[]).status("A") == "prone"
    pitch = trapped("snap", ". a b", board=Pitch2020, a="prone", b="PickMeUp")
    assert pitch.step(Step.END_TURN, []).status("a") == "prone"


def test_a_trampoline_throws_him_and_he_falls_and_drops_the_ball(board):
    pitch = trapped("trampoline", "A . . . . .", board=board, A="ball")
    assert pitch.move("A", E, dice=[E, 3, HOLDS, E]).shows(". . . . A *")
    assert (pitch.status("A"), pitch.turnover, pitch.ground(1, 0)) == ("prone", True, "Trampoline")


@pytest.mark.parametrize(("was", "status"), [("", "prone"), ("prone", "stunned")])
def test_whoever_he_lands_on_is_pushed_back_and_knocked_down_or_injured(board, was, status):
    pitch = trapped("trampoline", "A . . b .", board=board, b=was)
    pitch.move("A", E, dice=[E, 2, HOLDS, HOLDS])
    assert (pitch.where("A"), pitch.where("b")[0]) == ((3, 0), 4)
    assert (pitch.status("A"), pitch.status("b")) == ("prone", status)


def test_he_bounces_on_from_one_who_stands_firm(board):
    pitch = trapped("trampoline", "A . . b .", board=board, b="StandFirm")
    assert pitch.move("A", E, dice=[E, 2, HOLDS, E, HOLDS]).shows(". . . b A")


def test_a_throw_that_only_crashes_floors_him_and_bounces_on(board):
    throw = "{when: action-declared, throw: player, distance: D6, crashes: true}"
    rule = f"kind: general, effects: [{throw}]"
    assert board("A . b .", rule).move("A", dice=[E, 2, E, HOLDS, HOLDS]).shows(". . b A")


def test_a_trampoline_can_throw_him_into_the_crowd():
    pitch = trapped("trampoline", "A .", at=(10, 2)).move("A", E, dice=[N, 2, KNOCKED_OUT])
    assert (pitch.status("A"), pitch.turnover) == ("knocked-out", True)


def test_an_opponent_who_is_thrown_is_no_turnover():
    pitch = trapped("trampoline", FUNNEL, on=(2, 1)).block("A", "b", [POW, E, 3, HOLDS])
    assert (pitch.where("b"), pitch.status("b"), pitch.turnover) == ((5, 1), "prone", False)


def test_a_trap_door_takes_him_unhurt_until_the_next_drive(board):
    pitch = trapped("trap-door", "A . .", board=board).move("A", E, E, dice=[])
    assert (pitch.status("A"), pitch.turnover, pitch.match.restarting) == ("reserve", False, False)


def test_one_who_trips_through_a_trap_door_is_a_turnover():
    pitch = trapped("trap-door", "A .", A="MA0").move("A", E, dice=[1])
    assert (pitch.status("A"), pitch.turnover) == ("reserve", True)


def test_a_carrier_who_drops_through_brings_a_new_kick_off():
    pitch = trapped("trap-door", "A .", A="ball").move("A", E, dice=[])
    assert (pitch.match.restarting, pitch.match.receiving) == (True, HOME)


@pytest.mark.parametrize(
    ("trap", "dice"), [("trap-door", []), ("trampoline", [S, 2, HOLDS]), ("pit", [HOLDS])]
)
def test_a_ball_is_not_left_out_of_reach_on_a_trap(trap, dice):
    assert trapped(trap, "A * .").move("A", E, dice=[*dice, E]).where("*") == (2, 0)


def test_a_mine_floors_him_and_those_beside_him_on_a_four_and_goes_off_once(board):
    pitch = trapped("mine", "A . b c\n. . d .", board=board).move("A", E, dice=[4, HOLDS, 3, HOLDS])
    assert [pitch.status(x) for x in "Abcd"] == ["prone", "prone", "standing", "standing"]
    assert (pitch.turnover, pitch.ground(1, 0)) == (True, "")


def test_a_mine_under_an_opponent_is_a_turnover_if_it_floors_a_team_mate():
    pitch = trapped("mine", ". . C\nA b .\n. . D", on=(2, 1), b="ST5 Fend")
    assert pitch.block("A", "b", [PUSH, 4, HOLDS, 1, HOLDS]).turnover


def test_quicksand_stops_him_on_his_feet():
    pitch = trapped("quicksand", "A . .").move("A", E, E, dice=[])
    assert (pitch.where("A"), pitch.status("A"), pitch.turnover) == ((1, 0), "standing", False)


def struggle(pitch, *tries):
    for dice in tries:
        try_to_escape(pitch.next_turn(2), dice)
    return pitch.step(Step.END_TURN, [])


def test_he_dies_if_he_fails_his_third_try():
    def sunk():
        return trapped("quicksand", "A .", A="Regeneration").move("A", E, dice=[])

    assert struggle(sunk(), [1], [1]).status("A") == "standing"
    assert struggle(sunk(), [1], [1], [4]).status("A") == "standing"
    pitch = struggle(sunk(), [1], [1], [3])
    assert (pitch.status("A"), pitch["A"].casualty) == ("casualty", Casualty.DEAD)


def test_he_is_pulled_out_when_the_drive_ends():
    pitch = trapped("quicksand", "A .").move("A", E, dice=[])
    assert struggle(pitch, [1], [1]).end_drive().status("A") == "reserve"


def test_a_blitzer_who_runs_into_quicksand_does_not_block():
    pitch = trapped("quicksand", "A . b").blitz("A", "b", E, dice=[])
    assert pitch.home.tally[Tally.BLOCKS] == 0


def test_a_magnetic_ball_draws_no_block_from_quicksand():
    pitch = trapped("quicksand", "A . b", "magnetic", A="ball", b="AV9").move("A", E, dice=[])
    assert pitch.home.tally[Tally.BLOCKS] == 0
