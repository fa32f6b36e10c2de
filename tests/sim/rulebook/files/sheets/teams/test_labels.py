"""However a sheet words its re-rolls, its apothecary and its players, they are read or refused."""

import pytest

from pitchlab.sim.board.game import Skill
from tests.sim.rulebook.files.sheets.files import refusal, team_in, workbook

PLAYERS = "Position,Qty,Skills\nBlitzer,4,\nBlack Orc Blocker,4,\nThrower,1,\nLineman,2,\n"
# Four Blitzers and four Black Orcs at 80k, a Thrower at 70k, and two Linemen at 50k.
PLAYERS_VALUE = 810_000
REROLL, APOTHECARY = 60_000, 50_000
ELEVEN = ["Blitzer"] * 2 + ["Black Orc Blocker"] * 2 + ["Thrower"] + ["Lineman"] * 6


def staff_of(write, text):
    team = team_in(write(text, "orcs.csv"))
    assert team.value == PLAYERS_VALUE + team.rerolls * REROLL + team.apothecary * APOTHECARY
    return team.rerolls, team.apothecary


def above(lines):
    return f"{lines}\n{PLAYERS}"


def below(lines):
    return f"{PLAYERS}{lines}\n"


def beside(lines):
    more = lines.split("\n")
    rows = PLAYERS.splitlines()
    return "\n".join(f"{row},,{each}" for row, each in zip(rows, more + [""] * 5, strict=False))


@pytest.mark.parametrize("place", [above, below, beside])
@pytest.mark.parametrize(
    ("lines", "rerolls", "apothecary"),
    [
        ("Re-rolls (60.000),3\nApothecary (50.000),yes", 3, True),
        ("Re-rolls,60k,3", 3, False),
        ("Number of re-rolls,3", 3, False),
        ("No. of rerolls,3\nApothecary?,N", 3, False),
        ("Race,Re-rolls,Apothecary\nOrc,3,yes", 3, True),
        ("Coach,Sponsor,RR,Apo\nGrub,Bloodweiser,3,0", 3, False),
        ("3 re-rolls", 3, False),
        ("Three team re-rolls\n1 apothecary", 3, True),
        ("Rerolls x3\nApothecary", 3, True),
        ("RR,3\nApo,x", 3, True),
        ("Re-rolls @ 60k,3\nApothecary @ 50k,1", 3, True),
        ("Re-rolls,3,60k,180k\nApothecary,0,50k,0", 3, False),
        ("Re-rolls,3,x,60000,=,180000\nApothecary,0,x,50000", 3, False),
        ("Re-rolls: 3 (60k each)\nApothecary:", 3, False),
        ("Re-rolls (0-8),3\nApothecary (y/n)", 3, False),
        ("Re-rolls (3)", 3, False),
        ("3,Re-rolls\n1,Apothecary", 3, True),
        ('"Da Boyz - 3 re-rolls, apothecary"', 3, True),
        ("Da Boyz (3 RR + Apo)", 3, True),
        ("Staff: 3 RR 1 apo", 3, True),
        ('"Race: Orc, Re-rolls: 3, Apothecary: no"', 3, False),
        ("2 re-rolls and no apothecary", 2, False),
        ("Item,Qty,Cost\nRe-rolls,3,60k\nApothecary,1,50k", 3, True),
        ("Re-roll cost,60k", 0, False),
        ("Re-rolls,\nApothecary,", 0, False),
        ("Team name,Apo", 0, False),
        ("Re-rolls,-\nApothecary,none", 0, False),
        ("Re-rolls,2\nNote: saving for an apothecary and 1 more re-roll", 2, False),
    ],
)
def test_staff(write, place, lines, rerolls, apothecary):
    assert staff_of(write, place(lines)) == (rerolls, apothecary)


@pytest.mark.parametrize(
    "title", ["League position,3", "Three Fans United", "The Apothecary's Nightmare", "Da Boyz 2"]
)
def test_a_title_that_buys_nothing(write, title):
    assert staff_of(write, above(title)) == (0, False)


def test_a_cost_with_no_count_beside_it_buys_nothing(write):
    text = "Position,Cost,Qty\nLineman,50k,11\nRe-rolls,60k,\nApothecary,50k,"
    assert team_in(write(text, "orcs.csv")).value == 11 * 50_000


def test_staff_in_columns(write):
    text = PLAYERS.replace("Skills", "Re-rolls (60k),Has apothecary").replace(",\n", ",3,Yes\n")
    assert staff_of(write, text) == (3, True)


def test_staff_on_a_sheet_of_their_own(write):
    players = [line.split(",") for line in PLAYERS.splitlines()]
    staff = [["Race", "Orc"], ["Re-rolls", 3], ["Apothecary", "yes"]]
    assert team_in(write(workbook(A=players, B=staff), "t.xlsx")).value == 1_040_000


@pytest.mark.parametrize("footer", ["Orc roster", "Da Boyz (Orcs) - season 4"])
def test_the_race_in_a_footer(write, footer):
    assert team_in(write(f"Position,Qty\nLineman,9\nBlitzer,2\n{footer}", "t.csv")).race == "orc"


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        ("Re-rolls,180k", "row 1, column B: '180k' is only a price"),
        ("Apothecary,50k", "row 1, column B: '50k' is only a price"),
        ("Re-rolls,2,3", "row 1, column C: this could mean 2 or 3"),
        ("Re-rolls,yes", "row 1, column B: 'yes' is not a number of re-rolls"),
        ("Re-rolls,lots", "row 1, column B: 'lots' is not a number"),
        ("Re-rolls,3\nApothecary,", "row 2, column A: this may be an apothecary, or a field left"),
        ("Re-roll,1\nRe-roll,1", "row 2, column A: list the re-rolls once"),
        ("Re-rolls,Apothecary\n60k,50k\n3,1", "row 1, column A: 'Re-rolls' was not understood"),
        ("Re-rolls,3\nTroll,1", "row 2, column A: these players are outside the list"),
        ("Relances,3", "row 1, column A: 'Relances' was not understood"),
        ("Doctor,yes", "row 1, column A: 'Doctor' was not understood"),
        ("Re-rolls this season,3", "row 1, column A: 'Re-rolls this season' was not"),
        ("We start with just 3 re-rolls", "row 1, column A: 'We start with just 3"),
        ("Relances x3", "row 1, column A: 'Relances x3' was not"),
        ("Our spellcaster,Thrower", "row 1, column A: 'Our spellcaster' was not"),
    ],
)
def test_staff_that_cannot_be_read_is_refused(write, lines, says):
    assert says in refusal(team_in, write(above(lines), "orcs.csv"))


@pytest.mark.parametrize(
    "heading",
    [
        *("Additional skills", "Extra skills", "Learned Skills", "New skill(s)", "Skill1"),
        *("1st skill", "Skills gained", "Skills & Traits", "Advancements", "Primary skills"),
    ],
)
def test_skills(write, heading):
    text = below("Re-rolls,3").replace("Skills", heading).replace("Blitzer,4,", "Blitzer,4,Guard")
    team = team_in(write(text.replace("Blocker,4,", "Blocker,4,Block"), "orcs.csv"))
    assert [m.learned for m in team.members[:8]] == [(Skill.GUARD,)] * 4 + [(Skill.BLOCK,)] * 4
    assert team.value == 1_150_000


@pytest.mark.parametrize(
    "cell", ["Guard and Mighty Blow", "+Guard +Mighty Blow", "Guard/Mighty Blow"]
)
def test_two_skills_in_a_cell(write, cell):
    team = team_in(write(PLAYERS.replace("Blitzer,4,", f"Blitzer,4,{cell}"), "orcs.csv"))
    assert team.members[0].learned == (Skill.GUARD, Skill.MIGHTY_BLOW)


def test_skills_under_an_unknown_heading(write):
    text = PLAYERS.replace("Skills", "Tricks")
    said = refusal(team_in, write(text.replace("Blitzer,4,", "Blitzer,4,Guard"), "orcs.csv"))
    assert "row 2, column C: 'Guard' is a skill, but the column 'Tricks' is not read" in said
    born_with = write(text.replace("Blitzer,4,", "Blitzer,4,Block"), "orcs.csv")
    assert team_in(born_with).value == PLAYERS_VALUE


def test_a_skill_that_is_ticked(write):
    said = refusal(team_in, write("Position,Qty,Guard\nBlitzer,4,x\nLineman,7,", "orcs.csv"))
    assert "row 2, column C: 'Guard' is a skill" in said


def test_counts_under_an_unknown_heading(write):
    text = "Position,Anzahl\n" + "Lineman,1\n" * 10 + "Blitzer,4"
    assert "row 1, column B: the column 'Anzahl'" in refusal(team_in, write(text, "orcs.csv"))


def assert_first_has_two_skills(team):
    assert [member.position for member in team.members] == ELEVEN
    assert [m.learned for m in team.members] == [(Skill.GUARD, Skill.MIGHTY_BLOW)] + [()] * 10


def numbered(heading, second):
    rest = ([number, name, ""] for number, name in enumerate(ELEVEN[1:], start=2))
    return [[heading, "Position", "Skill"], [1, "Blitzer", "Guard"], second, *rest]


def as_csv(rows):
    return "\n".join(",".join(map(str, row)) for row in rows)


@pytest.mark.parametrize("heading", ["Number", "No.", "#", "Nr", "Shirt", "Player #"])
@pytest.mark.parametrize("start", [[1, "Blitzer"], [1, ""], ["", ""]], ids=str)
def test_a_row_for_each_skill(write, heading, start):
    rows = numbered(heading, [*start, "Mighty Blow"])
    assert_first_has_two_skills(team_in(write(as_csv(rows), "orcs.csv")))


def test_a_row_for_each_skill_by_name(write):
    rows = numbered("Name", [1, "Blitzer", "Mighty Blow"])
    rows[1:] = [[f"Grub {row[0]}", *row[1:]] for row in rows[1:]]
    assert_first_has_two_skills(team_in(write(as_csv(rows), "orcs.csv")))


def test_a_player_merged_over_his_skills(write):
    def merge(book):
        for cells in ("A2:A3", "B2:B4", "B8:B13"):
            book.active.merge_cells(cells)

    saved = workbook(merge, Orcs=numbered("No", ["", "", "Mighty Blow"]))
    assert_first_has_two_skills(team_in(write(saved, "t.xlsx")))


def test_a_heading_merged_over_two_columns_of_skills(write):
    rows = [["Position", "Skills"], ["Blitzer", "Guard", "Mighty Blow"], *([n] for n in ELEVEN[1:])]
    saved = workbook(lambda book: book.active.merge_cells("B1:C1"), Orcs=rows)
    assert_first_has_two_skills(team_in(write(saved, "t.xlsx")))


def test_positions_that_are_carried_down(write):
    rows = numbered("No", ["", "", "Mighty Blow"])
    for row in (3, 5, 8, 9, 10, 11, 12):
        rows[row][1] = ""
    assert_first_has_two_skills(team_in(write(as_csv(rows), "orcs.csv")))


def test_counts_under_a_heading_that_could_be_shirts(write):
    assert team_in(write(PLAYERS.replace("Qty", "No."), "orcs.csv")).value == PLAYERS_VALUE


def test_players_whose_names_are_like_labels_or_skills(write):
    names = ["Apo", "Claw", "Total", "Season", *(f"Grub {n}" for n in range(7))]
    rows = [["Name", "Position"], *zip(names, ELEVEN, strict=True)]
    team = team_in(write(as_csv(rows), "orcs.csv"))
    assert ([member.position for member in team.members], team.apothecary) == (ELEVEN, False)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("Position,Skills\nLineman,Block\n,Guard", "row 3, column B: this could be another player"),
        (as_csv(numbered("No", [7, "Lineman", ""])), "row 9, column A: '7' is in row 3 too"),
        (as_csv(numbered("No", ["", "Blitzer", "Tackle"])), "row 3, column B: this could be"),
        (as_csv(numbered("Trikot", [1, "Blitzer", "Tackle"])), "row 1, column A: the column"),
        (
            "Shirt,Name,Position\n1,A,Lineman\n2,B,Lineman\n3,C",
            "row 4, column C: this row has nothing",
        ),
        (below("Note: 3 re-rolls"), "row 6, column A: 'Note: 3 re-rolls' was not understood"),
    ],
)
def test_rows_that_could_be_read_two_ways(write, text, says):
    assert says in refusal(team_in, write(text, "orcs.csv"))


def test_a_rosters_reroll_costs_a_third_of_what_three_do(write):
    text = "Position,Qty,Cost,MA,ST,AG,AV\nEft,11,50k,6,3,3,8\nRace,Newts\nRe-rolls,3,210k"
    assert team_in(write(text, "t.csv")).value == 11 * 50_000 + 210_000
