from collections import Counter
from dataclasses import replace

import pytest

import pitchlab
from pitchlab.sim.board.game import IMPOSSIBLE, Skill
from pitchlab.sim.rulebook.files.teams import standard_team
from tests.sim.rulebook.files.sheets.files import (
    SHEETS,
    delimited,
    refusal,
    rows_of,
    team_in,
    workbook,
)

ORCS = """
format: 1
race: orc
players:
  - {position: Blitzer, count: 3}
  - {position: Blitzer, skills: [Guard, Mighty Blow]}
  - {position: Black Orc Blocker, count: 4}
  - {position: Thrower, skills: [Block]}
  - {position: Lineman, count: 3}
rerolls: 3
apothecary: true
"""
NEWTS = (
    "race,position,max_qty,cost_k,ma,st,ag,pa,av,skills,primary,secondary,reroll_k,apothecary\n"
    "Newts,Crest,2,150,5,5,4,,10,Loner (4+); Mighty Blow (+1),S,GM,70,False\n"
    "Newts,Eft,16,50,6,3,3,4,8,,G,AS,70,False\n"
    "Newts,Darter,4,90,8,2,2,4,8,Dodge,GA,S,70,False\n"
)


def hired(team):
    return Counter(member.position for member in team.members)


def test_a_list_is_the_team_that_its_yaml_is(write):
    assert team_in(SHEETS / "orcs.csv") == team_in(write(ORCS, "orcs.yaml"))


def test_a_coachs_own_sheet_with_a_row_for_each_player(write):
    players = [
        *[["Orc Blitzer", 6, 3, 3, 9, "Block", "", "80,000"]] * 3,
        ["Orc Blitzer", 6, 3, 3, 9, "Block, Guard", "Mighty Blow", "120,000"],
        *[["Black Orc", 4, 4, 2, 9, "-", "", "80,000"]] * 4,
        ["Thrower", 5, 3, 3, 8, "Sure Hands\nPass", "Block", "90,000"],
        *[["Lineman", 5, 3, 3, 9, "", "", "50,000"]] * 3,
        *[["", "", "", "", "", "", "", "0"]] * 4,
    ]
    rows = [
        ["Team name:", "Da Boyz", "", "Coach: Grub"],
        ["No.", "Name", "Position", "MA", "ST", "AG", "AV", "Skills", "Skill 2", "Value"],
        *([number, "", *player] for number, player in enumerate(players, start=1)),
        ["Re-rolls", 3, "", "Apothecary", "Y", "Cheerleaders", 2],
        ["Treasury", "20,000"],
    ]
    team = team_in(write(workbook(Sheet1=rows), "sheet.xlsx"))
    assert team == replace(
        team_in(write(ORCS, "orcs.yaml")), id="Da Boyz", name="Da Boyz", cheerleaders=2
    )


@pytest.mark.parametrize(
    ("name", "title", "race"),
    [
        ("our-orcs.csv", "", "orc"),
        ("t.csv", "Human roster", "human"),
        ("t.csv", "Race: Orcs", "orc"),
    ],
)
def test_the_race(write, name, title, race):
    assert team_in(write(f"{title}\nPosition,Qty\nLinemen,9\nBlitzers,2", name)).race == race


def test_a_caster_and_fans(write):
    more = [["Caster", "Thrower"], ["Spells", "fireball; zap"], ["Dedicated fans", "2"]]
    team = team_in(write(delimited([*rows_of("orcs.csv"), *more]), "t.csv"))
    assert team.members[team.caster.member].position == "Thrower"
    assert [spell.id for spell in team.caster.spells] == ["spell/fireball", "spell/zap"]
    assert team.fan_factor == 2


def test_a_new_race_with_its_team():
    team = team_in(SHEETS / "frogs.csv")
    assert hired(team) == {"Hopper": 7, "Catcher": 2, "Blitzer": 2}
    assert team.value == 7 * 60_000 + 2 * 80_000 + 2 * 110_000 + 3 * 50_000
    assert team.roster.positions["Catcher"].has(Skill.VERY_LONG_LEGS)


def test_a_roster_alone_gets_the_dearest_eleven_that_a_million_buys(write):
    team = team_in(write(NEWTS, "t.csv"))
    # Eleven Efts and three re-rolls leave 240k. A Crest adds 100k, and a Darter 40k.
    assert hired(team) == {"Crest": 2, "Darter": 1, "Eft": 8}
    assert (team.edition, team.value, team.roster.lineman) == ("bb2020", 1_000_000, "Eft")
    crest = team.roster.positions["Crest"]
    assert (str(crest.ag), crest.pa, str(crest.av), crest.access) == ("4+", IMPOSSIBLE, "10+", "Sm")
    assert not team.roster.apothecary
    assert team_in(write(NEWTS, "t.csv"), "bb2025").edition == "bb2025"


def test_a_changed_roster_of_a_known_race_fields_its_standard_team(write):
    text = (
        "Qty,Title,Cost,MA,ST,AG,AV,Skills\n0-16,Lineman,50k,6,3,3,8,\n0-4,Catcher,60k,8,3,3,7,"
        "Catch; Dodge\n0-2,Thrower,70k,6,3,3,8,Pass\n0-4,Blitzer,90k,7,3,3,8,Block\n"
    )
    team, usual = team_in(write(text, "humans.csv")), standard_team("human", "classic")
    assert (team.race, team.members, team.rerolls) == ("human", usual.members, usual.rerolls)
    assert team.roster.positions["Catcher"].st == 3


def test_a_roster_on_one_sheet_and_its_team_on_another(write):
    roster = [line.split(",") for line in NEWTS.splitlines()]
    players = [["Position", "Qty", "Skills"], ["Eft", 10, ""], ["Darter", 1, "Dodge, Block"]]
    team = team_in(write(workbook(Team=players, Race=roster), "t.xlsx"))
    assert hired(team) == {"Eft": 10, "Darter": 1}
    assert team.members[-1].learned == (Skill.BLOCK,)


LIST = "Race,Orc\nPosition,Qty,Skills\nLineman,11,\n"


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (f"{LIST}Blitser,1,", "row 4, column A: unknown Orc position 'Blitser'. Did you mean"),
        (f"{LIST}Blitzer,1,Gaurd", "row 4, column C: unknown skill 'Gaurd'. Did you mean 'Guard'"),
        (f"{LIST}Blitzer,1,Guard,Tackle", "row 4, column D: 'Tackle' is beyond the last heading"),
        (f"{LIST}Blitzer,5,", "row 4: a team may have at most 4 of Blitzer"),
        (f"{LIST}Blitzer,,", "row 4, column B: this row has nothing under 'Qty'"),
        (f"{LIST}Blitzer,0-4,", "row 4, column B: '0-4' is not how many the team has"),
        (f"{LIST}Blitzer,02-Jan,", "row 4, column B: '02-Jan' is a date"),
        (f"{LIST}Apothecary,maybe", "row 4, column B: 'maybe' is neither yes nor no"),
        (f"{LIST}Re-rolls,9", "row 4, column B: `rerolls`: the value should be less than"),
        (f"Rerols,3\n{LIST}", "row 1, column A: unknown label 'Rerols'. Did you mean 'Rerolls'?"),
        (LIST.replace("Orc", "Ork"), "row 1, column B: unknown race 'Ork'. Did you mean 'orc'?"),
        (LIST.replace("Skills", "Skils"), "row 2, column C: unknown heading 'Skils'"),
        (LIST.replace("11", "10"), "row 3: a team has from 11 to 16 players, not 10"),
        (LIST.replace("Race,Orc", "Orc Slayers"), "row 2: the race could be "),
        ("Race,Orc\nPosition,Qty,MA\nLineman,11,6", "row 3, column C: this is '6', and in classic"),
        (NEWTS.replace("Newts,Eft", "Toads,Eft"), "row 3, column A: this says 'Toads', and row 2"),
        (NEWTS.replace("Darter", "Eft"), "row 4, column B: 'Eft' is in row 3 too"),
        (NEWTS.replace(",6,3,3", ",six,3,3"), "row 3, column E: `ma` must be a whole number"),
        (NEWTS.replace("reroll_k", "other"), "row 1: a new race needs a re-roll's cost"),
        (NEWTS.replace("cost_k", "other"), "row 1: a race's roster needs a column for Cost"),
        ("Item,Price\nMud,50k", "row 1: this is a price list, and not a team"),
    ],
)
def test_a_bad_team(write, text, says):
    assert says in refusal(team_in, write(text, "t.csv"))


def test_a_sheet_that_names_its_edition_is_refused_in_another(write):
    file = write(f"Edition,LRB 6\n{LIST}", "t.csv")
    assert "row 1, column B: this team is for classic" in refusal(team_in, file, "bb2020")


def test_two_teams_in_one_workbook(write):
    file = write(workbook(A=rows_of("orcs.csv"), B=rows_of("orcs.csv")), "t.xlsx")
    assert "sheet 'B', row 1: the sheet 'A' has a team too" in refusal(team_in, file)


def test_a_sheet_can_be_written_out_as_a_team_file(tmp_path):
    before = pitchlab.teams(SHEETS / "frogs.csv", out=tmp_path / "frogs.yaml")
    assert pitchlab.teams(tmp_path / "frogs.yaml").equals(before)


def test_a_league_of_sheets_plays_as_its_teams_do(write):
    teams = [str(SHEETS / name) for name in ("orcs.csv", "frogs.csv")]
    league = write(f"format: 1\nteams: {teams}\nrules: {[str(SHEETS / 'weather.csv')]}")
    told = pitchlab.replay("orcs", "frogs", league=league, match=0)
    assert any("Hopper" in line for line in told.text)
