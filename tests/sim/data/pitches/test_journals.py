"""The seven pitches of the Spike! Journals. Each value is from that text."""

import pytest

import pitchlab
from pitchlab.sim.board.game import Action, Roll
from pitchlab.sim.board.news import News
from tests.pitch import BREAKS, HOLDS, KNOCKED_OUT, POW, PUSH, STUNNED, E, Pitch2020


def modifiers(pitch, *rolls):
    return [pitch["A"].modifiers[roll] for roll in rolls]


@pytest.mark.parametrize(
    ("rule", "rolls", "before", "after"),
    [
        ("nightmare", (Roll.DODGE, Roll.RUSH, Roll.LEAP), [0, 0, 0], [-1, -1, -1]),
        ("mystical-forest", (Roll.RUSH,), [-1], [0]),
        ("volcanic-lair", (Roll.RECOVERY, Roll.RUSH), [-1, 0], [0, -1]),
    ],
)
def test_the_rolls_before_and_after_half_time(rule, rolls, before, after):
    pitch = Pitch2020("A", rule)
    assert modifiers(pitch, *rolls) == before
    assert modifiers(pitch.half_time(), *rolls) == after


@pytest.mark.parametrize(("distance", "ratio"), [("short", 1), ("long", 1 / 2)])
def test_at_dusk_only_a_long_pass_is_harder(distance, ratio):
    table = pitchlab.odds("pass", pa=3, range=distance, with_="nightmare").set_index("outcome")
    assert table["probability"]["success"] == pytest.approx(ratio * table["plain"]["success"])


@pytest.mark.parametrize(("fury", "dice"), [(4, 1), (5, 2)])
def test_khorne_adds_a_strength_on_a_five(fury, dice):
    pitch = Pitch2020("A b .", "altar-of-khorne").block("A", "b", [fury, *[PUSH] * dice])
    assert pitch.heard(News.BLOCK)[0].value == dice


@pytest.mark.parametrize(("dice", "status"), [([2], "standing"), ([1, HOLDS], "prone")])
def test_after_three_casualties_a_push_floors_on_a_one(dice, status):
    pitch = Pitch2020("A b .", "altar-of-khorne").half_time(casualties=(2, 1)).whistle([])
    assert pitch.block("A", "b", [PUSH, *dice]).status("b") == status


def test_on_the_lake_a_third_rush_is_allowed_and_all_but_the_first_are_harder():
    table = pitchlab.odds("rush", times=3, with_="frozen-lake").set_index("outcome")
    assert table["exact"]["success"] == "10/27"  # 5/6, and 2/3 twice.


@pytest.mark.parametrize(("prone", "modifier"), [("BCDE", 0), ("BCDEF", -1)])
def test_five_prone_players_break_the_ice(prone, modifier):
    pitch = Pitch2020("A B C D E F", "frozen-lake", **dict.fromkeys(prone, "prone")).whistle([])
    assert modifiers(pitch, Roll.DODGE, Roll.LEAP, Roll.LANDING) == [modifier] * 3


@pytest.mark.parametrize(("dice", "squares"), [([1], 1), ([2, 2], 2)])
def test_a_creature_by_the_trapdoor_ends_his_move_on_a_one(dice, squares):
    pitch = Pitch2020("A . .", "overgrown-jungle", at=(4, 4))
    pitch.act("A", Action.MOVE, Action.MOVE, path=[E, E], dice=dice)
    assert (pitch.where("A"), pitch.turnover) == ((squares, 0), False)


@pytest.mark.parametrize(("die", "modifier"), [(4, 0), (5, -1)])
def test_the_downpour_starts_on_a_five(die, modifier):
    pitch = Pitch2020("A", "overgrown-jungle").whistle([die])
    assert modifiers(pitch, Roll.PICK_UP) == [modifier]


@pytest.mark.parametrize(("row", "needs"), [(8, 10), (3, 8)])
def test_the_carpet_is_softer_than_the_stone(row, needs):
    pitch = Pitch2020("A b .", "vampire-castle", at=(10, row)).block("A", "b", [POW, HOLDS])
    assert pitch.armour_needed() == [needs]  # It is 9 elsewhere.


@pytest.mark.parametrize(("dice", "status"), [([3], "standing"), ([2, BREAKS, STUNNED], "stunned")])
def test_the_burning_carpet_takes_an_agility_test(dice, status):
    pitch = Pitch2020("A .", "vampire-castle", at=(10, 8)).half_time(touchdowns=(1, 0))
    pitch.home.rerolls = 0
    assert (pitch.move("A", dice=dice).status("A"), pitch.turnover) == (status, False)


@pytest.mark.parametrize(
    ("skills", "die", "status"),
    [("", 5, "knocked-out"), ("", 6, "reserve"), ("Stunty", 5, "reserve")],
)
def test_the_glow_heals_on_a_six(skills, die, status):
    pitch = Pitch2020("A b .", "mystical-forest", b=skills).half_time()
    assert pitch.block("A", "b", [POW, BREAKS, KNOCKED_OUT, die]).status("b") == status


@pytest.mark.parametrize(("die", "status"), [(1, "reserve"), (2, "standing")])
def test_a_portal_takes_him_on_a_one(die, status):
    assert (
        Pitch2020("A .", "mystical-forest", at=(6, 2)).move("A", E, dice=[die]).status("A")
        == status
    )
