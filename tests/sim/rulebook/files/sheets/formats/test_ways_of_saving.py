"""However a sheet was saved, it gives what the clean file does, or a message with the cause."""

import csv
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pitchlab.sim.rulebook.basics.errors import InputError
from tests.conftest import EXAMPLES, ROOT
from tests.sim.rulebook.files.sheets.files import (
    SHEETS,
    delimited,
    edited,
    listed_in,
    refusal,
    rows_of,
    rules_in,
    team_in,
    workbook,
)


def meaning_of(path):
    if path.stem in ("prices", "weather"):
        return rules_in(path)
    team = team_in(path)
    stats = [position.model_dump() for position in team.roster.positions.values()]
    return team.race, stats, len(team.members), team.value, list(map(team.skills_of, team.members))


def titled(rows):
    return [["Ligue d'\u00e9t\u00e9, saison 12; \u2013 2026"], [], *rows]


def merge_title(book):
    book.active.merge_cells("A1:C1")


def each_cell(change, rows):
    return [[change(cell) for cell in row] for row in rows]


WAYS = {
    "semicolons.csv": lambda rows: delimited(rows, ";"),
    "tabs.tsv": lambda rows: delimited(rows, "\t"),
    "bars.csv": lambda rows: delimited(rows, "|"),
    "declared.csv": lambda rows: b"sep=~\r\n" + delimited(rows, "~"),
    "mac.csv": lambda rows: delimited(rows, end="\r"),
    "quoted.CSV": lambda rows: delimited(rows, quoting=csv.QUOTE_ALL),
    "marked.csv": lambda rows: delimited(rows, encoding="utf-8-sig"),
    "windows.csv": lambda rows: delimited(titled(rows), ";", encoding="cp1252"),
    "unicode.txt": lambda rows: delimited(titled(rows), "\t", encoding="utf-16"),
    "upper.csv": lambda rows: delimited(each_cell(str.upper, rows)),
    "lower.csv": lambda rows: delimited(each_cell(str.lower, rows)),
    "spaced.csv": lambda rows: delimited(each_cell(" {}\u00a0".format, rows)),
    "dashes.csv": lambda rows: delimited(each_cell(lambda x: x.replace("-", "\u2013"), rows)),
    "points.csv": lambda rows: delimited(each_cell(lambda x: x + ".0" * x.isdecimal(), rows)),
    "gaps.csv": lambda rows: delimited(each for row in rows for each in ([], ["", ""], row)),
    "inset.csv": lambda rows: delimited(["", *row, ""] for row in titled(rows)),
    "noted.csv": lambda rows: delimited([*rows, ["Total", "9"], ["* Agreed in May"]]),
    "units.csv": lambda rows: delimited([rows[0], ["-", "(gp)"], *rows[1:]]),
    "plain.xlsx": lambda rows: workbook(Sheet1=rows),
    "merged.xlsx": lambda rows: workbook(merge_title, Sheet1=titled(rows)),
    "later.xlsx": lambda rows: workbook(Notes=[["Read me", "first"]], Empty=[], Sheet3=rows),
    "misnamed.csv": lambda rows: workbook(Sheet1=rows),
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("sheet", ["prices", "weather", "orcs", "frogs"])
def test_it_means_what_the_clean_file_does(write, sheet, way):
    saved = write(WAYS[way](rows_of(f"{sheet}.csv")), f"{sheet}.{way.partition('.')[2]}")
    assert meaning_of(saved) == meaning_of(SHEETS / f"{sheet}.csv")


MUD = [["Item", "Price"], ["Mud", "=7*10000"]]
FORMULA = "<f>7*10000</f><v />"


def test_a_formula_gives_the_result_that_was_saved_with_it(write):
    saved = edited(workbook(Prices=MUD), FORMULA, "<f>7*10000</f><v>70000.00000000001</v>")
    assert listed_in(write(saved, "p.xlsx")) == [("surface/mud", 70_000, 3)]


@pytest.mark.parametrize("result", ["<v />", "<v>0</v>"])
def test_a_formula_that_was_never_worked_out_is_not_read_as_nothing(write, result):
    saved = write(edited(workbook(Prices=MUD), "<v />", result), "p.xlsx")
    said = refusal(rules_in, saved)
    assert said.startswith(", sheet 'Prices', row 2, column B: the file holds this formula, but")


def test_such_a_formula_does_no_harm_where_it_is_not_read(write):
    rows = [["Item", "Price", "Twice"], ["Mud", "70k", "=B2*2"], ["Total", "=SUM(B2:B2)"]]
    assert listed_in(write(workbook(Prices=rows), "p.xlsx")) == [("surface/mud", 70_000, 3)]


def test_a_number_shown_in_thousands(write):
    def show(book):
        book.active["B2"].number_format, book.active["B3"].number_format = '0"k"', '#,##0,"k"'

    saved = write(workbook(show, P=[["Item", "Price"], ["Mud", 70], ["Ice", 90_000]]), "p.xlsx")
    assert [gold for _, gold, _ in listed_in(saved)] == [70_000, 90_000]


def test_one_workbook_holds_prices_tables_and_a_team(write):
    def hide(book):
        book["Old"].sheet_state = "hidden"

    sheets = {name: rows_of(f"{name}.csv") for name in ("orcs", "prices", "weather")}
    injury = [["D6", "Injury"], ["1-5", "Stunned"], ["6", "Casualty"]]
    saved = write(workbook(hide, **sheets, Knocks=injury, Old=MUD), "league.xlsx")
    assert [rule.id for rule in rules_in(saved)][-3:] == [
        *("inducement/wizard", "table/weather", "table/knocks")
    ]
    assert len(team_in(saved).members) == 12


def test_a_misspelt_header_does_not_make_a_sheet_one_of_notes(write):
    saved = workbook(A=rows_of("weather.csv"), B=[["Item", "Pryce"], ["Mud", "50k"]])
    said = refusal(rules_in, write(saved, "p.xlsx"))
    assert "sheet 'B', row 1, column B: unknown heading 'Pryce'. Did you mean 'Price'?" in said


@pytest.mark.parametrize(
    ("name", "content", "says"),
    [
        ("p.ods", b"PK\x03\x04", "does not read .ods files. Save it as .xlsx or CSV"),
        ("p.xls", b"\xd0\xcf\x11\xe0", "does not read .xls files"),
        ("p.xlsx", b"\xd0\xcf\x11\xe0", "an .xls file, or has a password"),
        ("p.xlsx", b"PK\x03\x04 and no more", "or it is damaged"),
        ("p.csv", b"", "the file is empty"),
        ("p.csv", b",,\n,,\n", "the file is empty"),
        ("p.csv", "Item,Price".encode("utf-16-le"), "not plain text"),
        ("p.csv", b"Item,Price\n", "row 1: there is nothing under this header"),
        ("p.csv", b"Mud,50k\nIce,60k\n", "row 1: no header was found. This row has 'Mud | 50k'"),
        ("p.csv", b'Item,Price,Note\nMud,50k,"wet\nIce,60k,\n', "row 2: a cell here starts with"),
        ("p.csv", b"Item,Price\nMud,50k\nRoll,Weather\n1-6,Nice", "row 3, column A: a second"),
        ("p.csv", b"Position,Qty\nLineman,11", "this is a team, and not a price list"),
    ],
)
def test_a_file_that_cannot_be_used(write, name, content, says):
    assert says in refusal(rules_in, write(content, name))


def test_yaml_that_notepad_saved_as_txt_is_still_yaml(write):
    assert len(rules_in(write((EXAMPLES / "league.yaml").read_text("utf-8"), "rules.txt"))) == 3


def test_a_yaml_value_has_a_longest_length_too(write):
    said = refusal(team_in, write(f"format: 1\nplayers: [skills: {'( ' * 2001}]"))
    assert said == ", line 2: this value has over 4,000 characters."


PRICES = [["Item", "Price"], ["Mud", "70k"]]

MENU = '<extLst><ext uri="menu"><m:f xmlns:m="menu">A1:A9</m:f></ext></extLst>'  # Not a cell.


def far_away(reference):
    return lambda book: book.active.__setitem__(reference, "x")


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (lambda: b"Item,Price\n" + b" " * 2**20, "larger than 1 MB"),
        (lambda: delimited([*PRICES, *[[]] * 9998, ["x"]]), "row 10001: a sheet may have at most"),
        (lambda: delimited([*PRICES, [""] * 64 + ["x"]]), "at most 64 columns, to BL"),
        (lambda: delimited([*PRICES, ["x" * 1001]]), "more than 1,000 characters"),
        (lambda: delimited([*PRICES, *[["Ice"]] * 200]), "row 202, column A: a price list has at"),
        (lambda: b"PK\x03\x04" + bytes(2**22), "larger than 4 MB"),
        (lambda: edited(workbook(P=PRICES), "<sheetData>", " " * 2**22), "unpacks to over 4 MB"),
        (lambda: workbook(far_away("A1048576"), P=PRICES), "row 1048576: a sheet may have"),
        (lambda: workbook(far_away("BM3"), P=PRICES), "at most 64 columns"),
        (lambda: workbook(**{f"S{n}": PRICES for n in range(21)}), "over 20 sheets"),
        (
            lambda: edited(workbook(P=PRICES), "<worksheet", '<!DOCTYPE a [<!ENTITY b "c">]><w'),
            "declares an XML document type",
        ),
    ],
)
def test_past_a_limit(write, content, says):
    assert says in refusal(rules_in, write(content(), "p.csv"))


@pytest.mark.parametrize(
    "content",
    [
        lambda: delimited([PRICES[0], *[[]] * 998, PRICES[1], *[[""] * 99] * 2000]),
        lambda: edited(workbook(P=PRICES), 'ref="A1:B2"', 'ref="A1:XFD1048576"'),
        lambda: edited(workbook(P=PRICES), 'ref="A1:B2"', 'ref="A1"'),
        lambda: edited(workbook(P=PRICES), "</sheetData>", f'<row r="5000"/></sheetData>{MENU}'),
        lambda: workbook(lambda b: setattr(b.active["XFD99999"], "number_format", "0"), P=PRICES),
    ],
)
def test_only_cells_that_hold_something_count_towards_a_limit(write, content):
    assert listed_in(write(content(), "p.csv")) == [("surface/mud", 70_000, 3)]


SCRAPS = [
    "",
    "-",
    "0",
    "99",
    "1-2",
    "0-4",
    "D6",
    "x" * 90,
    "?",
    "\u00b2",
    "Race",
    "Max",
    "(",
    "a@b",
]


@pytest.mark.parametrize("sheet", ["prices", "weather", "orcs", "frogs"])
@given(data=st.data())
def test_a_damaged_sheet_makes_sense_or_is_refused(tmp_path_factory, sheet, data):
    rows = rows_of(f"{sheet}.csv")
    for _ in range(data.draw(st.integers(1, 3))):
        row = data.draw(st.sampled_from(rows))
        row[data.draw(st.integers(0, len(row) - 1))] = data.draw(st.sampled_from(SCRAPS))
    path = tmp_path_factory.mktemp("damaged") / f"{sheet}.csv"
    path.write_bytes(delimited(rows))
    try:
        assert meaning_of(path)
    except InputError as error:
        assert str(error).startswith(f"{path}, row ")


def test_only_a_workbook_brings_in_openpyxl():
    files = [str(EXAMPLES / "league.yaml"), str(SHEETS / "prices.csv")]
    script = f"import sys, pitchlab; pitchlab.rules({files}); print('openpyxl' in sys.modules)"
    said = subprocess.run([sys.executable, "-c", script], capture_output=True, cwd=ROOT, text=True)
    assert said.stdout == "False\n"
