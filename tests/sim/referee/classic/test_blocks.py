import pytest

from pitchlab.sim.board.news import News
from pitchlab.sim.board.record.counts import Tally
from tests.pitch import BOTH_DOWN, HOLDS, POW, PUSH, SKULL, STUMBLE, STUNNED, E, N, Pitch


def dice_rolled(pitch, blitz=False):
    (pitch.blitz if blitz else pitch.block)("A", "b")
    return pitch.heard(News.BLOCK)[0].value


@pytest.mark.parametrize(
    ("attacker", "defender", "dice"),
    [(3, 3, 1), (4, 3, 2), (4, 2, 2), (5, 2, 3), (2, 4, -2), (2, 5, -3)],
)
def test_strength_sets_the_dice(attacker, defender, dice):
    assert dice_rolled(Pitch("A b", A=f"ST{attacker}", b=f"ST{defender}")) == dice


@pytest.mark.parametrize(
    ("diagram", "described", "dice"),
    [
        ("A b C", {}, 2),
        ("A b C", {"C": "prone"}, 1),
        ("A b C d", {}, 1),
        ("A b C d", {"d": "prone"}, 2),
        ("A b C d", {"C": "Guard"}, 2),
        ("d A b", {}, -2),
        ("C d A b", {}, 1),
        ("C d A b", {"d": "Guard"}, -2),
    ],
)
def test_assists(diagram, described, dice):
    assert dice_rolled(Pitch(diagram, **described)) == dice


def test_horns_work_only_in_a_blitz():
    assert dice_rolled(Pitch("A b", A="Horns")) == 1
    assert dice_rolled(Pitch("A b", A="Horns"), blitz=True) == 2


@pytest.mark.parametrize(("die", "dice"), [(2, -2), (3, 1)])
def test_dauntless_must_beat_the_strength(die, dice):
    pitch = Pitch("A b", A="Dauntless", b="ST5").block("A", "b", [die, *[PUSH] * abs(dice)])
    assert pitch.heard(News.BLOCK)[0].value == dice


@pytest.mark.parametrize(
    ("face", "attacker", "defender", "fallen"),
    [
        (SKULL, "Block", "", "A"),
        (BOTH_DOWN, "", "", "Ab"),
        (BOTH_DOWN, "Block", "", "b"),
        (BOTH_DOWN, "", "Block", "A"),
        (BOTH_DOWN, "Block", "Block", ""),
        (PUSH, "", "", ""),
        (STUMBLE, "", "", "b"),
        (STUMBLE, "", "Dodge", ""),
        (STUMBLE, "Tackle", "Dodge", "b"),
        (POW, "", "Block Dodge", "b"),
    ],
)
def test_who_falls(face, attacker, defender, fallen):
    pitch = Pitch("A b .", A=attacker, b=defender).block("A", "b", [face, *[HOLDS] * len(fallen)])
    assert "".join(p for p in "Ab" if pitch.status(p) == "prone") == fallen
    assert pitch.turnover == ("A" in fallen)
    assert pitch.where("b")[0] == (1 if face in (SKULL, BOTH_DOWN) else 2)


def test_dauntless_can_take_a_team_reroll():
    pitch = Pitch("A b", A="Dauntless", b="ST5", rerolls=1).block("A", "b", [2, 3, PUSH])
    assert pitch.heard(News.BLOCK)[0].value == 1


def test_the_stronger_side_picks_the_die():
    assert Pitch("A b .", A="ST4").block("A", "b", [SKULL, POW, HOLDS]).status("b") == "prone"
    assert Pitch("A b .", b="ST4").block("A", "b", [SKULL, POW, HOLDS]).status("A") == "prone"


def test_a_push_must_take_the_empty_square():
    pitch = Pitch(
        """
        . . c
        A b d
        . . .
        """
    )
    assert pitch.block("A", "b", [PUSH]).where("b") == (2, 2)


def test_a_diagonal_push_fans_round_the_corner():
    pitch = Pitch(
        """
        A . .
        . b .
        . c d
        """
    )
    assert pitch.block("A", "b", [PUSH]).where("b") == (2, 1)


def test_a_chain_push_moves_a_second_player_and_floors_only_the_first():
    pitch = Pitch(
        """
        . . c .
        A b d .
        . . e .
        """,
        d="prone",
    ).block("A", "b", [POW, HOLDS])
    assert pitch.where("b")[0] == 2
    assert sum(pitch.where(p) == (2, row) for row, p in enumerate("cde")) == 2
    assert [pitch.status(p) for p in "bcde"] == ["prone", "standing", "prone", "standing"]


def test_the_crowd_injures_with_no_armour_roll_and_the_stunned_go_to_the_reserves():
    pitch = Pitch("b\nA", at=(10, 1), A="MightyBlow").block("A", "b", [POW, 7])
    assert pitch.status("b") == "reserve"


def test_an_empty_square_comes_before_the_crowd_and_the_crowd_before_a_chain():
    along_the_line = "A b c\n. . {}"
    assert Pitch(along_the_line.format("."), at=(10, 1)).block("A", "b", [PUSH]).where("b") == (
        2,
        1,
    )
    pitch = Pitch(along_the_line.format("d"), at=(10, 1)).block("A", "b", [PUSH, STUNNED])
    assert pitch.status("b") == "reserve"


def test_a_carrier_in_the_crowd_has_the_ball_thrown_in():
    straight_in, squares = 2, 5
    pitch = Pitch("b\nA", at=(10, 1), b="ball")
    pitch.block("A", "b", [PUSH, STUNNED, straight_in, squares, E])
    assert pitch.where("*") == (1, 5)


def test_a_player_pushed_onto_the_ball_bounces_it():
    pitch = Pitch(
        """
        . . c .
        A b * .
        . . d .
        """
    ).block("A", "b", [PUSH, E])
    assert (pitch.where("b"), pitch.where("*")) == ((2, 1), (3, 1))


def test_a_carrier_pushed_into_the_end_zone_scores_and_loses_a_turn():
    pitch = Pitch(". b A", at=(1, 8), b="ball").block("A", "b", [PUSH])
    assert (pitch.away.tally[Tally.TOUCHDOWNS], pitch.away.turn) == (1, 1)


def test_a_carrier_floored_in_the_end_zone_does_not_score():
    pitch = Pitch(". b A", at=(1, 8), b="ball").block("A", "b", [POW, HOLDS, N])
    assert pitch.away.tally[Tally.TOUCHDOWNS] == 0


def test_the_ball_bounces_only_when_both_are_down():
    pitch = Pitch("b A .", b="ball").block("A", "b", [BOTH_DOWN, HOLDS, HOLDS, E, E])
    assert pitch.shows("b A *")


def test_frenzy_follows_up_and_blocks_once_more():
    pitch = Pitch("A b . .", A="Frenzy").block("A", "b", [PUSH, PUSH])
    assert len(pitch.heard(News.FOLLOWS_UP)) == 2
    assert pitch.home.tally[Tally.BLOCKS] == 2


def test_a_blitz_pays_a_square_for_each_block():
    pitch = Pitch("A . b . .", A="MA1 Frenzy").blitz("A", "b", E, dice=[2, PUSH, 2, PUSH])
    assert pitch.home.tally[Tally.RUSHES] == 2


def test_frenzy_with_no_move_left_throws_no_second_block():
    pitch = Pitch("A . . b . .", A="MA1 Frenzy").blitz("A", "b", E, E, dice=[2, 2, PUSH])
    assert pitch.home.tally[Tally.BLOCKS] == 1


def test_a_blitzer_who_trips_throws_no_block():
    pitch = Pitch("A . b", A="MA1").blitz("A", "b", E, dice=[1, HOLDS])
    assert (pitch.status("A"), pitch.home.tally[Tally.BLOCKS]) == ("prone", 0)
