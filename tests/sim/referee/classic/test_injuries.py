import pytest

from pitchlab.sim.board.game import AWAY, HOME
from pitchlab.sim.board.record.counts import Tally
from pitchlab.sim.referee.match.steps import Step
from pitchlab.sim.referee.match.turns import ORDINARY_TURN, open_turn
from tests.pitch import BADLY_HURT, BREAKS, CASUALTY, DEAD, HOLDS, KNOCKED_OUT, POW, SKULL, E, Pitch


def floor(dice, attacker="", defender="", apothecaries=0):
    pitch = Pitch("A b .", A=attacker, b=defender)
    pitch.away.apothecaries = apothecaries
    pitch.coach(AWAY, apothecary=0.0)
    return pitch.block("A", "b", [POW, *dice])


@pytest.mark.parametrize(
    ("dice", "status"),
    [
        ([8], "prone"),
        ([9, 7], "stunned"),
        ([9, 8], "knocked-out"),
        ([9, 9], "knocked-out"),
        ([9, 10, DEAD], "casualty"),
    ],
)
def test_armour_must_be_beaten_and_then_the_table_decides(dice, status):
    pitch = floor(dice)
    assert pitch.status("b") == status
    assert pitch.home.tally[Tally.CASUALTIES] == (status == "casualty")


def test_thick_skull_treats_a_modified_eight_as_stunned():
    assert floor([BREAKS, 8], defender="ThickSkull").status("b") == "stunned"
    assert floor([BREAKS, 9], defender="ThickSkull").status("b") == "knocked-out"
    assert floor([BREAKS, 8], "MightyBlow", "ThickSkull").status("b") == "knocked-out"


def test_mighty_blow_goes_on_one_roll_only():
    assert floor([8, 7], "MightyBlow").status("b") == "stunned"
    assert floor([9, 7], "MightyBlow").status("b") == "knocked-out"


def test_mighty_blow_works_for_a_defender():
    assert Pitch("A b", b="MightyBlow").block("A", "b", [SKULL, 8, 2]).status("A") == "stunned"


@pytest.mark.parametrize(
    ("dice", "status"),
    [
        ([KNOCKED_OUT], "stunned"),
        ([CASUALTY, DEAD, BADLY_HURT], "reserve"),
        ([CASUALTY, BADLY_HURT, DEAD], "reserve"),
        ([CASUALTY, DEAD, 4], "casualty"),
    ],
)
def test_the_apothecary(dice, status):
    pitch = floor([BREAKS, *dice], apothecaries=1)
    assert (pitch.status("b"), pitch.away.apothecaries) == (status, 0)


def test_armour_is_never_rerolled():
    pitch = Pitch("A b .", rerolls=1).block("A", "b", [POW, HOLDS])
    assert pitch.home.rerolls == 1


def test_the_stunned_turn_over_at_the_end_of_their_next_turn():
    pitch = Pitch("A . . B c", A="stunned")
    pitch["A"].turns_face_up = True
    pitch.block("B", "c", [SKULL, BREAKS, 2]).step(Step.END_TURN, [])
    assert (pitch.status("A"), pitch.status("B")) == ("prone", "stunned")
    open_turn(pitch.match, HOME, ORDINARY_TURN)
    pitch.match.turnover = True
    assert pitch.run([]).status("B") == "prone"


@pytest.mark.parametrize(
    ("diagram", "needed"), [("A b", 9), ("A b C", 8), ("A b C d", 9), ("d A b", 10), ("d A b C", 9)]
)
def test_assists_modify_a_foul_and_guard_does_not(diagram, needed):
    def pitch():
        return Pitch(diagram, b="prone", C="Guard")

    assert pitch().foul("A", "b", [needed - 7, 6]).status("b") == "prone"
    assert pitch().foul("A", "b", [needed - 6, 6, 1, 2]).status("b") == "stunned"


@pytest.mark.parametrize("dice", [[1, 1], [6, 5, 2, 2]])
def test_a_double_on_either_roll_sends_the_fouler_off(dice):
    pitch = Pitch("A b", b="prone").foul("A", "b", dice)
    assert (pitch.status("A"), pitch.turnover) == ("sent-off", True)


@pytest.mark.parametrize(("die", "status"), [(1, "sent-off"), (2, "standing")])
def test_a_bribe_works_on_two(die, status):
    pitch = Pitch("A b", b="prone")
    pitch.home.bribes = 1
    assert pitch.foul("A", "b", [1, 1, die]).status("A") == status
    assert (pitch.home.bribes, pitch.turnover) == (0, die == 1)


def test_a_standing_player_cannot_be_fouled():
    assert Pitch("A b").foul("A", "b", []).home.tally[Tally.FOULS] == 0


def test_a_floored_carrier_drops_the_ball():
    pitch = Pitch(
        """
        . . c .
        A b . .
        . . d .
        """,
        b="ball",
    ).block("A", "b", [POW, HOLDS, E])
    assert (pitch.carrier, pitch.where("*")) == (None, (3, 1))
