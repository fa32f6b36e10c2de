"""A cell is read, or listed as not read, or refused."""

import pytest

from tests.sim.rulebook.files.sheets.files import (
    SHEETS,
    listed_in,
    refusal,
    rules_in,
    team_in,
    workbook,
)

MUD = [["Item", "Price"], ["Mud", "70k"]]
ORCS = [["Position", "Qty"], ["Lineman", 11], ["Race", "Orc"], ["Re-rolls", 2]]


def prices_in(path):
    return [gold for _, gold, _ in listed_in(path)]


@pytest.mark.parametrize(
    "text",
    [
        "Item,What we charge,Rating\nAstrogranite,30k,7\nMud,20k,3",
        "Item,What we charge\nAstrogranite,30k\nMud,20k",
        "Thing,Fee (k)\nAstrogranite,30\nMud,20",
        "Item,Old price,New price,Rating\nAstrogranite,90k,30k,7\nMud,90k,20k,3",
        "Item,Price,Last season\nAstrogranite,30k,90k\nMud,20k,90k",
        "Prices in thousands\nItem,Price\nAstrogranite,30\nMud,20",
        "Item,Price,Rating\n,,-\nAstrogranite,30k\nMud,20k",
        "Item,Price\n,(k)\nAstrogranite,30\nMud,20",
        "Notes,Item,Price\nNote: cut this season,Astrogranite,30k\n* new,Mud,20k",
        "Notes,Item,Price\n# cut,Astrogranite,30k\nTotal,Mud,20k\nTotal,,50k",
        ",Item,Price\nSource: ours,Astrogranite,30k\n,Mud,20k\n# Ice,,90k",
    ],
)
def test_the_leagues_own_prices_are_found(write, text):
    assert prices_in(write(text, "p.csv")) == [30_000, 20_000]


def test_a_rating_under_a_longer_heading(write):
    file = write("Item,Price,Rating added\nMud,20k,9", "p.csv")
    assert listed_in(file) == [("surface/mud", 20_000, 9)]


@pytest.mark.parametrize(
    ("written", "gold"),
    [("1,500", 1_500_000), ("1 500", 1_500_000), ("1,5", 1_500), ("50,000", 50_000)],
)
def test_under_a_heading_of_thousands(write, written, gold):
    assert prices_in(write(f"Item;Price (k)\nMud;{written}", "p.csv")) == [gold]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("Item;Price (k)\nMud;1.500", "row 2, column B: in thousands, '1.500' is 1.5k or 1,500k"),
        ("Item;Price (k)\nMud;12,500", "'12,500' is 12.5k or 12,500k"),
        ("Item,Price (k)\nMud,1,500", "row 2, column B: a comma has split 1,500"),
        ("Item,Home,Away,Rating\nMud,30k,20k,3", "row 1, column C: the column 'Away' may hold"),
        ("Item,Rating,Notes\nMud,3,20k", "row 1, column C: the column 'Notes' may hold the price"),
        ("Item,Rating,Fee\nMud,3,20", "row 2, column C: '20' is less than 1k"),
        ("Item,Price\nMud,,20k", "row 2, column C: '20k' is not read, and this line has no price"),
        ("Ice,60k\nItem,Price\nMud,20k", "row 1, column A: 'Ice' has a price, but is in no list"),
        ("Item,Price\nMud,20k,,Wizard,90k", "row 2, column D: 'Wizard' has a price"),
        ("Item,Price,,D6,Weather\nMud,20k,,1-6,Nice", "row 1, column D: a second table"),
        ("D6,Weather\n1-6,Nice,,Item,Price", "row 2, column D: a second table"),
        ("D6,Weather,Edition\n1-5,Nice,bb2020\n6,Nice,bb2025", "row 3, column C: this says bb2025"),
    ],
)
def test_a_cell_that_could_change_a_rule(write, text, says):
    assert says in refusal(rules_in, write(text, "p.csv"))


@pytest.mark.parametrize(
    ("rows", "says"),
    [
        ([["Wizard", "90k"]], "'Wizard' has a price"),
        ([["1-5", "Nice"], [6, "Blizzard"]], "this looks like a dice table"),
    ],
)
def test_a_sheet_with_no_header_that_is_not_notes(write, rows, says):
    said = refusal(rules_in, write(workbook(A=MUD, B=rows), "p.xlsx"))
    assert f"sheet 'B', row 1, column A: {says}" in said


@pytest.mark.parametrize(
    ("heading", "number", "shown", "gold"),
    [
        *(
            ("Price", 5000, each, 5000)
            for each in ('0 "kr"', "0\\ \\k\\r", '#,##0 "gp"', '0 "K\u010d"')
        ),
        *(("Price", 50, each, 50_000) for each in ('0"k"', "0\\k", '0.0 "k gp"', '0",000"')),
        ("Price", 50, '[Blue]General"K"_);-0', 50_000),
        ("Price", 5000, '0,"k"', 5000),
        ("Price (k)", 5000, "0,", 5000),
    ],
)
def test_a_number_format(write, heading, number, shown, gold):
    def show(book):
        book.active["B2"].number_format = shown

    saved = workbook(show, P=[["Item", heading], ["Mud", number]])
    assert prices_in(write(saved, "p.xlsx")) == [gold]


def merging(*ranges):
    return lambda book: [book.active.merge_cells(each) for each in ranges]


def test_a_price_and_a_rating_merged_over_two_lines(write):
    rows = [["Item", "Price", "Rating"], ["Mud", "70k", 9], ["Astrogranite"]]
    listed = listed_in(write(workbook(merging("B2:B3", "C2:C3"), P=rows), "p.xlsx"))
    assert listed == [("surface/mud", 70_000, 9), ("surface/astrogranite", 70_000, 9)]


def test_a_line_and_a_header_that_are_two_rows_high(write):
    rows = [["Item", "Price", "Notes"], [], ["Mud", "70k", "Wet"], ["", "", "Very"]]
    saved = workbook(merging("A1:A2", "B1:B2", "A3:A4", "B3:B4"), P=rows)
    assert prices_in(write(saved, "p.xlsx")) == [70_000]


def test_a_result_merged_over_its_totals(write):
    rows = [["D6", "Weather"], ["1 to 3", "Nice"], ["4 to 5"], [6, "Blizzard"]]
    (table,) = rules_in(write(workbook(merging("B2:B3"), W=rows), "w.xlsx"))[0].effects
    assert list(table.results.values()) == ["nice", "nice", "blizzard"]


@pytest.mark.parametrize(
    ("name", "read"), [("orcs", team_in), ("frogs", team_in), ("weather", rules_in)]
)
def test_a_sheet_that_was_read_whole_has_no_note(capsys, name, read):
    read(SHEETS / f"{name}.csv")
    assert capsys.readouterr().err == ""


def test_a_teams_note(write, capsys):
    text = (
        "Summer league\nName,Position,Qty,Cost,Injuries\nGrub,Lineman,11,550k,Niggling\n"
        "Race,Orc\nTreasury,20k,Cheerleaders,2\nTotal,,11,550k"
    )
    file = write(text, "t.csv")
    team_in(file), team_in(file)
    assert capsys.readouterr().err == (
        f"Note: {file}: Not read: column A 'Name', column D 'Cost', A1 'Summer league', "
        "A5:B5 'Treasury', A6:D6 'Total'.\n"
    )


def test_a_workbooks_note(write, capsys):
    def hide(book):
        book["Old"].sheet_state = "hidden"
        book["Prices"].row_dimensions[2].hidden = True

    prices = [["Item", "Price", "Notes"], ["Mud", "70k", "Wet"]]
    file = write(workbook(hide, Prices=prices, Old=MUD, Orcs=ORCS, Help=[["Hello"]]), "p.xlsx")
    assert prices_in(file) == [70_000]
    assert capsys.readouterr().err == (
        f"Note: {file}: Not read: column C 'Notes', hidden sheet 'Old', sheet 'Orcs', "
        "sheet 'Help'. Hidden rows are read too: 2.\n"
    )


def test_a_dice_tables_note(write, capsys):
    rules_in(write("D6,Weather,Effect\n1-6,Nice: and +1 to pass,Sunny", "w.csv"))
    said = capsys.readouterr().err
    assert "Not read: column C 'Effect'. Only a result's name is read" in said
