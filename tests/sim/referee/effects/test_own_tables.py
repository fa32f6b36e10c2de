"""Users' own weather, kick-off, injury and casualty tables, on any dice."""

from fractions import Fraction

import pytest

import pitchlab
from pitchlab.sim.board.game import Casualty
from pitchlab.sim.referee.match.steps import Step
from tests.pitch import BREAKS, POW, PUSH, Pitch
from tests.sim.referee.effects.rules import general

# The dice, three rows, and the odds of each row, counted by hand.
DICE = {
    "D6": (("1", "2-4", "5-6"), ("1/6", "1/2", "1/3")),
    "2D6": (("2-4", "5-10", "11-12"), ("1/6", "3/4", "1/12")),
    "2D8": (("2-3", "4-13", "14-16"), ("3/64", "55/64", "3/32")),
    "D16": (("1-5", "6-15", "16"), ("5/16", "5/8", "1/16")),
    "D66": (("11-22", "23-56", "61-66"), ("2/9", "11/18", "1/6")),
}
RESULTS = {
    "weather": ("very-sunny", "nice", "pouring-rain"),
    "kick-off": ("get-the-ref", "nothing", "time-out"),
    "injury": ("stunned", "knocked-out", "dead"),
    "casualty": ("badly-hurt", "seriously-injured", "dead"),
}


def table(name, dice, rows=None):
    results = zip(rows or DICE[dice][0], RESULTS[name], strict=True)
    return f"table: {name}, dice: {dice}, results: {{{', '.join(map(': '.join, results))}}}"


def rule_file(write, effect):
    return write(f"format: 2\nrules: [{{id: own, {general(effect)}}}]")


@pytest.mark.parametrize("dice", DICE)
def test_a_weather_table(dice, write):
    odds = pitchlab.odds("weather", with_=rule_file(write, table("weather", dice)))
    found = odds.set_index("outcome")["exact"]
    assert tuple(found[list(RESULTS["weather"])]) == DICE[dice][1]


@pytest.mark.parametrize("dice", DICE)
def test_a_kick_off_table(dice, monkeypatch):
    def kicked(pitch):
        return pitch.short_of([Step.LAND_KICK], Step.KICK, None)

    monkeypatch.setattr("pitchlab.sim.referee.kick_off.kicking._deviate", lambda _: None)
    pitch = Pitch("A", general(table("kick-off", dice)))
    assert str(pitch.odds(lambda p: kicked(p).home.bribes == 1)) == DICE[dice][1][0]
    assert str(pitch.odds(lambda p: kicked(p).home.turn == 2)) == DICE[dice][1][2]


@pytest.mark.parametrize("dice", DICE)
def test_an_injury_table(dice, write):
    odds = pitchlab.odds("injury", av=8, with_=rule_file(write, table("injury", dice)))
    found = odds.set_index("outcome")["exact"][["stunned", "knocked-out", "casualty"]]
    assert [*map(Fraction, found)] == [Fraction(10, 36) * Fraction(p) for p in DICE[dice][1]]


@pytest.mark.parametrize(
    ("dice", "casualty"), [("D6", "1/2"), ("2D8", "5/32"), ("D16", "1/8"), ("D66", "7/36")]
)
def test_one_on_the_injury_roll_moves_it_a_place_and_never_off_the_table(dice, casualty, write):
    odds = pitchlab.odds("injury", av=8, injury=1, with_=rule_file(write, table("injury", dice)))
    found = Fraction(odds.set_index("outcome")["exact"]["casualty"])
    assert found == Fraction(10, 36) * Fraction(casualty)


@pytest.mark.parametrize(
    ("dice", "throws", "status"),
    [
        ("D6", [1], "standing"),
        ("2D8", [7, 7], "sent-off"),
        ("2D8", [8, 7], "standing"),
        ("D66", [3, 3], "sent-off"),
        ("D66", [3, 4], "standing"),
    ],
)
def test_a_foul_uses_it_and_only_two_dice_can_show_a_double(dice, throws, status):
    pitch = Pitch("A b", general(table("injury", dice)), b="prone").foul("A", "b", [6, 5, *throws])
    assert pitch.status("A") == status


def test_the_crowd_uses_it_and_a_row_can_name_the_casualty():
    pitch = Pitch("b\nA", general(table("injury", "D16")), at=(9, 1)).block("A", "b", [PUSH, 16])
    assert (pitch.status("b"), pitch["b"].casualty) == ("casualty", Casualty.DEAD)


def test_a_casualty_table():
    pitch = Pitch("A b", general(table("casualty", "D66")))
    pitch.block("A", "b", [POW, BREAKS, 10, 2, 3])
    assert pitch["b"].casualty == Casualty.SERIOUSLY_INJURED


@pytest.mark.parametrize(("total", "status"), [(3, "prone"), (4, "stunned"), (8, "knocked-out")])
def test_with_no_dice_only_the_rows_given_change(total, status):
    pitch = Pitch("A b", general("table: injury, results: {2-3: unhurt}"))
    assert pitch.block("A", "b", [POW, BREAKS, total]).status("b") == status


@pytest.mark.parametrize("name", ["weather", "kick-off", "injury"])
@pytest.mark.parametrize(
    ("dice", "rows", "says"),
    [
        ("D6", ("1", "2-3", "5-6"), "no row has the total 4"),
        ("2D6", ("2-4", "4-10", "11-12"), "the total 4 is in two rows"),
        ("2D8", ("2-3", "4-13", "14-15"), "no row has the total 16"),
        ("2D8", ("1-3", "4-13", "14-16"), "2D8 cannot total 1"),
        ("D16", ("1-5", "6-15", "16-17"), "D16 cannot total 17"),
        ("D66", ("11-16", "22-56", "61-66"), "no row has the total 21"),
        ("D66", ("11-22", "22-56", "61-66"), "the total 22 is in two rows"),
        ("D66", ("11-17", "21-56", "61-66"), "D66 cannot total 17"),
    ],
)
def test_gaps_overlaps_and_impossible_totals_are_refused(name, dice, rows, says, write):
    with pytest.raises(pitchlab.InputError, match=says):
        pitchlab.rules(rule_file(write, table(name, dice, rows)))


@pytest.mark.parametrize(
    ("effect", "says"),
    [
        ("table: injury, results: {13: dead}", "2D6 cannot total 13"),
        ("table: injury, results: {2: stuned}", "Did you mean 'stunned'"),
        ("table: kick-off, results: {2: riott}", "Did you mean 'riot'"),
        ("table: weather, results: {2: blizard}", "blizzard"),
    ],
)
def test_a_row_that_cannot_be_played_is_refused(effect, says, write):
    with pytest.raises(pitchlab.InputError, match=says):
        pitchlab.rules(rule_file(write, effect))
