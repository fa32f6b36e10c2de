import datetime
from fractions import Fraction

import pytest

import pitchlab
from pitchlab.analysis.commands.data.matches import fixture_for
from pitchlab.analysis.studies.setting import open_setting
from pitchlab.sim.rulebook.basics.values import by_total
from tests.sim.rulebook.files.sheets.files import SHEETS, refusal, rules_in, workbook


def table_in(write, text, name="ours.csv"):
    (table,) = rules_in(write(text, name))[0].effects
    return table


def test_the_odds_of_a_weather_table():
    odds = pitchlab.odds("weather", with_=SHEETS / "weather.csv", samples=1)
    ways = [36 * Fraction(each) for each in odds.exact]
    assert ways == [1, 2, 3 + 4 + 5 + 6 + 5, 4 + 3, 2 + 1]


def test_the_odds_of_an_injury_table(write):
    rows = "2-8,Stunned,\n9,KO'd,\n10+,Casualty!,Roll a D16\n"
    odds = pitchlab.odds("injury", av=7, with_=write(f"2D6,Result,Notes\n{rows}", "i.csv"))
    breaks = 15 / 36
    expected = [1 - breaks, breaks * 26 / 36, breaks * 4 / 36, breaks * 6 / 36]
    assert list(odds.probability) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("heading", "first", "second", "dice", "totals"),
    [
        ("Roll", "1-3", "4-6", "D6", 6),
        ("Roll", "2 to 6", "7 to 12", "2D6", 11),
        ("Dice", "2-8", "9-16", "2D8", 15),
        ("Roll", "1-8", "9-16", "D16", 16),
        ("Roll", "11-36", "41-66", "D66", 36),
        ("d66", "11-40", "41-66", None, None),
        ("Roll (2d8)", "8 or less", "9+", "2D8", 15),
        ("2D6 result", "2-10", '"11, 12"', "2D6", 11),
        ("D6", "'1-3", '"=""4-6"""', "D6", 6),
    ],
)
def test_dice(write, heading, first, second, dice, totals):
    text = f"{heading},Weather\n{first},Nice\n{second},Blizzard\n"
    if dice is None:
        assert "D66 cannot total 40" in refusal(rules_in, write(text, "t.csv"))
    else:
        table = table_in(write, text)
        assert str(table.dice) == dice
        assert len(set(by_total(table.results)) & set(table.dice.totals)) == totals


@pytest.mark.parametrize(
    ("title", "heading", "result", "table", "word"),
    [
        ("", "Result", "Perfect Conditions", "weather", "nice"),
        ("", "Result", "Blitz!: a free turn", "kick-off", "blitz"),
        ("BB2020 kick-offs", "Event", "Blitz", "kick-off", "limited-blitz"),
        ("Blood Bowl 2025", "Event", "Cheering Fans", "kick-off", "extra-assist"),
        ("", "Result", "K.O.", "injury", "knocked-out"),
        ("", "Result", "Dead", "casualty", "dead"),
        ("", "Injury", "Dead", "injury", "dead"),
        ("Our injury table", "Result", "Dead", "injury", "dead"),
        ("Weather,D6", "Outcome", "Nice", "weather", "nice"),
    ],
)
def test_which_table_it_is(write, title, heading, result, table, word):
    found = table_in(write, f"{title}\nRoll,{heading}\n1-6,{result}\n")
    assert (found.table, found.results) == (table, {"1-6": word})


def test_a_weather_from_an_earlier_file(write):
    fog = write("format: 1\nrules: [{id: fog, kind: weather, effects: [forbid: long-bomb]}]")
    table = write("D6,Weather\n1-2,Fog\n3-6,Nice\n", "t.csv")
    odds = pitchlab.odds("weather", with_=table, rules=fog, samples=1)
    assert list(odds.exact) == ["1/3", "2/3"]


@pytest.mark.parametrize(
    "date",
    [
        *("04-Oct", "10-Apr", "Oct-04", "Apr-10", "4 Oct 2026", "04. Okt", "Apr 10, 2026"),
        *("10/4/2026", "04.10.2026", "2026-04-10", "2026-04-10 00:00:00", "4/10", "46122"),
        datetime.datetime(2026, 4, 10),
    ],
    ids=str,
)
def test_a_range_that_became_a_date(write, date):
    rows = [["2D6", "Weather"], ["2 to 3", "Blizzard"], [date, "Nice"], ["11+", "Very Sunny"]]
    said = refusal(rules_in, write(workbook(W=rows), "t.xlsx"))
    assert said.startswith(", sheet 'W', row 3, column A: ")
    assert "is a date. A spreadsheet turns a range such as 4-10 into one. Format the" in said


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("2D6,Weather\n2-6,Nice\n8-12,Nice", "row 2, column A: no row has the total 7"),
        ("Roll,Weather\n2-6,Nice\n7-11,Nice", "row 3, column A: no row has the total 12"),
        ("2D6,Weather\n2-7,Nice\n7-12,Nice", "row 3, column A: the total 7 is in row 2 too"),
        ("D6,Weather\n1-6,Nice\n1-6,Nice", "row 3, column A: the total 1 is in row 2 too"),
        ("2D6,Weather\n1-12,Nice", "row 2, column A: 2D6 cannot total 1"),
        ("2D6,Weather\n2-3,Nice\n04-Oct,Nice", "row 3, column A: '04-Oct' is a date"),
        ("D6,Weather\n6-1,Nice", "row 2, column A: '6-1' is not a total"),
        ("Roll,Weather\n2-9,Nice\n10+,Nice", "row 1, column A: the last row is open"),
        ("9D9,Weather\n9+,Nice", "row 1, column A: 9D9 can total more than 40"),
        ("D6,Weather\n1-5,Nice\n6,", "row 3, column B: this row has nothing under 'Weather'"),
        ("D6,Weather\n1-5,Nice\n6,Blizard", "row 3, column B: unknown rule 'Blizard'. Did you"),
        ("D6,Result\n1-5,Riot\n6,Blits", "row 3, column B: unknown result of the kick-off table"),
    ],
)
def test_a_bad_table(write, text, says):
    assert says in refusal(rules_in, write(text, "t.csv"))


def test_a_tables_file_never_takes_the_id_of_a_built_in_rule(write):
    assert rules_in(write("D6,Weather\n1-6,Nice", "mud@home.csv"))[0].id == "table/mud-home"


@pytest.mark.parametrize(
    ("edition", "cheering_fans", "blitz"),
    [
        ("classic", "cheering-fans", "blitz"),
        ("bb2020", "prayer-to-nuffle", "limited-blitz"),
        ("bb2025", "extra-assist", "limited-blitz"),
    ],
)
def test_a_kick_off_table_has_the_events_of_the_edition_in_play(
    write, edition, cheering_fans, blitz
):
    sheet = write("D6,Kick-off\n1 to 3,Cheering Fans\n4 to 6,Blitz\n", "ours.csv")
    played = fixture_for(open_setting(None, None, "strong"), "orc", "orc", sheet, edition)
    assert [played.table("kick-off")[total] for total in (1, 6)] == [cheering_fans, blitz]


@pytest.mark.parametrize("heads", ["From,To", "Min,Max", "2D6 from,2D6 to", "Roll,To"])
def test_the_totals_may_stand_in_two_columns(write, heads):
    two = table_in(write, f"{heads},Weather\n2,,Blizzard\n3,10,Nice\n11,12,Very Sunny")
    assert two == table_in(write, "2D6,Weather\n2,Blizzard\n3-10,Nice\n11-12,Very Sunny")


@pytest.mark.parametrize("heads", ["First die,Second die", "1st D6,2nd D6", "Die 1,Die 2"])
def test_a_d66_may_have_a_column_for_each_die(write, heads):
    two = table_in(write, f"{heads},Weather\n1,1-2,Blizzard\n1,3-6,Nice\n2-6,1-6,Very Sunny")
    one = table_in(write, "D66,Weather\n11-12,Blizzard\n13-16,Nice\n21-66,Very Sunny")
    rows = [{t: by_total(each.results)[t] for t in each.dice.totals} for each in (one, two)]
    assert (two.dice, rows[1]) == (one.dice, rows[0])


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("From,To,Weather\n7,2,Nice\n8,12,Blizzard", "row 2, column B: this row cannot run from 7"),
        ("Die 1,Die 2,Weather\n1-6,7,Nice", "row 2, column B: write a die from 1 to 6"),
    ],
)
def test_a_slip_in_two_columns_is_named(write, text, says):
    assert says in refusal(rules_in, write(text, "t.csv"))


STREAKER = """format: 2
rules:
  - {id: streaker, kind: event, effects: [{stun: {who: everyone, random: 1}}]}
"""


def test_a_result_may_be_an_event_of_ones_own(write):
    sheet = write("D6,Kick-off\n1-5,High Kick\n6,Streaker", "ours.csv")
    table = rules_in(write(STREAKER), sheet)[-1]
    assert [(event.id, event.effects[0].word) for event in table.events] == [("streaker", "stun")]


def test_an_event_is_not_played_without_a_table(write):
    with pytest.raises(pitchlab.InputError, match="played by a kick-off table that names it"):
        pitchlab.play("orc", "elf", with_=write(STREAKER))
