"""Cells that would give another team or price if they were passed over."""

import pytest

from tests.sim.rulebook.files.sheets.files import refusal, rules_in, team_in

ORCS = "Position,Qty,Skills\nLineman,11\nRace,Orc\n"


def eleven(header, first, after=""):
    """Linemen under `No,Position` and more headings, under which the first has something."""
    others = "".join(f"{shirt},Lineman\n" for shirt in range(2, 12))
    return f"Race,Orc\nNo,Position,{header}\n1,Lineman,{first}\n{others}{after}"


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (ORCS + "Re-rolls,X,X,X", "row 4, column B: 'X' is not a number of re-rolls"),
        (ORCS + "Re-rolls,\u2713\u2713\u2713", "is not a number of re-rolls"),
        (ORCS + "Re-rolls,3-4", "row 4, column B: this could mean 3 or 4"),
        (ORCS + "Re-rolls (3/8)", "row 4, column A: 'Re-rolls (3/8)' is not a number"),
        (ORCS + "# Re-rolls,3", "row 4, column A: '# Re-rolls' was not understood"),
        ("Race,Orc\nRelances 3\nPosition,Qty\nLineman,11", "row 2, column A: 'Relances 3' was not"),
        ("Race,Orc\nPosition,Qty\nLineman,11,,Relances 3", "row 3, column D: 'Relances 3' was not"),
        (
            "Race,Orc\nCost,No,Position\n50k,1,Blitzer\n"
            + "".join(f"50k,{shirt},Lineman\n" for shirt in range(2, 12))
            + "50k,12,Blitzer\nRelances,3",
            "row 15, column A: 'Relances' was not understood",
        ),
        (
            "Race,Orc\nNotes,Position,Qty\nNote: new,Lineman,11,,Doctor,yes",
            "row 3, column E: 'Doctor' was not understood",
        ),
        ("Position,Qty\nLineman,11\nRelances,3", "row 3, column A: no race in classic has the"),
        (eleven("Notes", "Guard"), "row 3, column C: 'Guard' is a skill"),
        (eleven("Skills / Notes", "Guard; slow"), "row 3, column C: 'Guard' is a skill"),
        (eleven("Last skill", "Guard"), "row 3, column C: 'Guard' is a skill"),
        (eleven("Name", "Grub (Guard)"), "row 3, column C: 'Guard' is a skill"),
        (eleven("Status", "", "12,Troll,Dead"), "row 14, column C: 'Dead' is not read"),
        (eleven("Skills", "", "Retired players\n12,Troll"), "row 14, column A: 'Retired players'"),
    ],
)
def test_a_team_is_refused(write, text, says):
    assert says in refusal(team_in, write(text.encode(), "t.csv"))


@pytest.mark.parametrize(
    "text",
    [
        "Da Boyz 2\n" + ORCS,
        ORCS + "Re-rolls,,x,60k",
        eleven("Notes", "Guard next"),
        eleven("Skills,Notes", ",Guard"),
        eleven("Wanted", "Guard"),
        eleven("Name", "Dead"),
        eleven("Name", "Grub (captain)"),
    ],
)
def test_what_only_looks_like_more(write, text):
    team = team_in(write(text, "t.csv"))
    assert ([member.learned for member in team.members], team.rerolls) == ([()] * 11, 0)


def test_a_count_after_its_limit(write):
    team = team_in(write(ORCS + "Re-rolls,0-8,3,60k\nApothecary,0-1,1,50k", "t.csv"))
    assert (team.rerolls, team.apothecary) == (3, True)


def test_a_team_among_too_many_cells(write):
    text = ORCS + (",,," + ",".join(["stray"] * 60) + "\n") * 200
    assert "at most 10,000 cells" in refusal(team_in, write(text, "t.csv"))


def test_a_new_price_beside_the_price(write):
    said = refusal(rules_in, write("Item,Price,New price\nMud,50k,30k", "p.csv"))
    assert "row 1, column C: the price could be under 'Price', or under this" in said


@pytest.mark.parametrize(
    ("head", "edition"), [("Rules", "bb2020"), ("Version", "bb2020"), ("Source", "classic")]
)
def test_a_column_of_editions(write, head, edition):
    (mud,) = rules_in(write(f"Item,Price,{head}\nMud,50k,BB2020", "p.csv"))
    assert mud.edition == edition
