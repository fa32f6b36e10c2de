"""Teams as other programs write them. Each must be the team that its YAML is."""

import json
import re
from dataclasses import replace

import pytest

import pitchlab
from pitchlab.analysis.cli.app import main
from pitchlab.analysis.studies.setting import open_setting
from pitchlab.sim.board.game import Skill
from pitchlab.sim.rulebook.files.teams import find_team
from tests.sim.rulebook.files.sheets.files import delimited, workbook

ORCS = """format: 1
edition: bb2020
race: orc
players:
  - {position: Blitzer, skills: [Guard, Mighty Blow]}
  - {position: Thrower, skills: [Leader, +AG]}
  - {position: Orc Lineman, count: 9}
rerolls: 3
apothecary: true
cheerleaders: 1
"""
PLAYERS = [
    ("Blitzer", ["Guard", "Mighty Blow"]),
    ("Thrower", ["Leader", "+AG"]),
    *[("Orc Lineman", [])] * 9,
]
HEAD = ["player_id", "number", "position", "rerolls", "cheerleaders", "apothecary", "roster.name"]
HEAD += ["team_name", "team_id", "skill_id", "name"]


def skill_rows(name, id_, players=PLAYERS):
    """A row for each skill of each player."""
    return [
        [f"{id_}{n}", n, position, 3, 1, "Yes", "Orc", name, id_, 7 if skill else -1, skill]
        for n, (position, skills) in enumerate(players, start=1)
        for skill in skills or [""]
    ]


LEAGUE = [HEAD, *skill_rows("Reds", 1), *skill_rows("Blues", 2, [("Blitzer", [])] * 11)]
AS_JSON = {
    "name": "Reds",
    "roster": {"name": "Orc"},
    "rerolls": 3,
    "apothecary": "Yes",
    "cheerleaders": 1,
    "players": [
        {"number": n, "position": position, "skills": skills, "injuries": ""}
        for n, (position, skills) in enumerate(PLAYERS, start=1)
    ],
}
AS_XML = (
    "<team><name>Reds</name><race>Orc</race><reRolls>3</reRolls><apothecaries>1</apothecaries>"
    "<cheerleaders>1</cheerleaders>{}</team>"
).format(
    "".join(
        f"<player nr='{n}'><position>{position}</position><skillList>"
        + "".join(f"<skill>{skill}</skill>" for skill in skills)
        + "</skillList></player>"
        for n, (position, skills) in enumerate(PLAYERS, start=1)
    )
)
AS_MARKDOWN = """My **Orc** roster for BB2020

| Position | Qty | Skills |
|:--|--:|---|
| **Blitzer** | 1 | Guard, *Mighty Blow* |
| Thrower | 1 | Leader, +AG |
| Orc Lineman | 9 | |

Re-rolls: 3

Apothecary: yes

Cheerleaders: 1
"""


def unnamed(name):
    return replace(find_team(name, "bb2020"), id="", name="")


@pytest.mark.parametrize(
    ("content", "name", "within"),
    [
        (delimited(LEAGUE), "l.csv", "#Reds"),
        (delimited(LEAGUE, ";"), "l.csv", "#reds"),
        (delimited([["Spring cup"], [], *LEAGUE], "\t"), "l.tsv", "#1"),
        (workbook(Teams=LEAGUE), "l.xlsx", "#Reds"),
        (delimited([HEAD, *skill_rows("Reds", 1)]), "one.csv", ""),
        (json.dumps(AS_JSON), "t.json", ""),
        (json.dumps([AS_JSON | {"name": "Blues", "rerolls": 0}, AS_JSON]), "t.json", "#Reds"),
        (AS_XML, "t.xml", ""),
        (AS_MARKDOWN, "t.md", ""),
    ],
    ids=["csv", "semicolons", "title", "xlsx", "one", "json", "json-list", "xml", "markdown"],
)
def test_each_format_gives_the_same_team(write, content, name, within):
    assert unnamed(f"{write(content, name)}{within}") == unnamed(write(ORCS, "orcs.yaml"))


def test_one_teams_problem_does_not_stop_the_rest(write):
    table = pitchlab.teams(write(delimited(LEAGUE), "bb2020.csv")).set_index("name")
    assert table["problem"].isna().to_dict() == {"Reds": True, "Blues": False}
    assert "row 19: a team may have at most 4 of Blitzer" in table["problem"]["Blues"]


def test_a_tournaments_purchases_are_rows_with_shirt_99(write):
    rows = [["number", "position", "skills", "cnt", "team_id", "roster.name"]]
    for team in (1, 2):
        rows += [[n, "Orc Lineman", "Block" * (n == 1), 1, team, "Orc"] for n in range(1, 12)]
        rows += [[99, "Rerolls", "", team, team, "Orc"], [99, "Bribes", "", 2, team, "Orc"]]
    team = find_team(f"{write(delimited(rows), 'cup.csv')}#2", "bb2025")
    assert (team.rerolls, [rule.id for rule in team.inducements]) == (2, ["inducement/bribe"] * 2)


def test_fumbbls_injuries_and_absences(write):
    players = [each.copy() for each in AS_JSON["players"]]
    players[0]["injuries"], players[2]["injuries"] = "n,-ma", "m"
    team = find_team(write(json.dumps(AS_JSON | {"players": players}), "t.json"), "bb2020")
    assert team.members[0].harms == ["niggling", "-MA"]
    assert (len(team.missing), team.members[-1].contract) == (1, "journeyman")


def test_a_league_takes_all_the_teams_of_a_file(write):
    rows = [HEAD, *(row for n in range(3) for row in skill_rows(f"Team {n}", n + 1))]
    write(delimited(rows), "all.csv")
    league = write("format: 1\nedition: bb2020\nteams: [all.csv, human]", "league.yaml")
    names = [team.name for team in open_setting(None, league, "strong").field("bb2020")]
    assert names == ["Team 0", "Team 1", "Team 2", "Human"]


@pytest.mark.parametrize(
    ("content", "name", "within", "says"),
    [
        (delimited(LEAGUE), "l.csv", "", "has 2 teams. Name one"),
        (delimited(LEAGUE), "l.csv", "#Rads", "Did you mean 'Reds'"),
        ('{"name": "Reds"', "t.json", "", "neither JSON nor XML"),
        ('{"name": "Orc", "positions": []}', "t.json", "", "roster of a race"),
        ('{"name": "Reds"}', "t.json", "", "not a team as FUMBBL writes one"),
        ("<teams/>", "t.xml", "", "no team in this file"),
        ('<!DOCTYPE t [<!ENTITY a "b">]><team/>', "t.xml", "", "declares entities"),
    ],
    ids=range(7),
)
def test_what_cannot_be_read_is_named(write, content, name, within, says):
    with pytest.raises(pitchlab.InputError, match=says):
        find_team(f"{write(content, name)}{within}", "bb2020")


def test_only_the_team_with_a_problem_is_called_unplayable(write, capsys, monkeypatch):
    monkeypatch.setattr(
        "sys.argv", ["pitchlab", "teams", str(write(delimited(LEAGUE), "bb2020.csv"))]
    )
    with pytest.raises(SystemExit):
        main()
    assert re.findall(r"(\w+) cannot be played", capsys.readouterr().out) == ["Blues"]


def exported(write, race, *players):
    """One team of a tournament's export. A player is his shirt and his position."""
    rows = [["number", "position", "team_id", "roster.name", "skill_id", "name"]]
    rows += [[shirt, position, 1, race, -1, ""] for shirt, position in players]
    return find_team(write(delimited(rows), "cup.csv"), "bb2020")


def test_a_player_may_wear_99(write):
    team = exported(write, "Orc", *enumerate(["Orc Lineman"] * 11, start=1), (99, "Blitzer"))
    assert (len(team.members), team.inducements) == (12, ())


@pytest.mark.parametrize("race", ["Chaos Dwarf", "Chaos Dwarf Eurobowl 2022"])
@pytest.mark.parametrize(("blockers", "has_tackle"), [(4, False), (6, True)])
def test_a_team_from_before_its_roster_was_revised(write, race, blockers, has_tackle):
    players = ["Chaos Dwarf Blocker"] * blockers + ["Hobgoblin Lineman"] * 7
    team = exported(write, race, *enumerate(players, start=1))
    assert (Skill.TACKLE in team.skills_of(team.members[0])) == has_tackle


POST = (
    "Humans, BB2020\n\n| # | Name | Position | {head} |\n|-|-|-|-|\n{rows}\n\nRace: Human\n\n{end}"
)


def post(write, end="", head="Skills", last="| 12 | Bob | Lineman | |"):
    rows = "\n".join([*(f"| {n} | Al{'a' * n} | Lineman | |" for n in range(1, 12)), last])
    return find_team(write(POST.format(head=head, rows=rows, end=end), "post.md"), "bb2020")


@pytest.mark.parametrize(
    ("parts", "bought"),
    [
        ({"end": "Star: Griff Oberwald"}, ["griff-oberwald"]),
        ({"end": "- 1 Bribe\n- Griff Oberwald (280k)"}, ["bribe", "griff-oberwald"]),
        ({"end": "Bribes: 2\nWizard: 1\nKegs: 0"}, ["bribe", "bribe", "wizard"]),
        ({"last": "| 12 | Griff Oberwald | Star Player | |"}, ["griff-oberwald"]),
        ({"end": "Star player: Gretchen Wächter 'The Blood Bowl Widow'"}, ["gretchen-wachter"]),
    ],
)
def test_purchases_as_people_list_them(write, parts, bought):
    assert [rule.id.split("/")[1] for rule in post(write, **parts).inducements] == bought


def test_columns_of_ticks_and_counts_for_injuries(write):
    assert (
        post(write, head="NI", last="| 12 | Bob | Ogre | 2 |").members[-1].harms == ["niggling"] * 2
    )
    assert len(post(write, head="Miss next game", last="| 12 | Bob | Ogre | x |").missing) == 1


@pytest.mark.parametrize(
    ("head", "last", "says"),
    [
        ("Skills", "| 12 | ~~Bob~~ | ~~Ogre~~ | |", "would play"),
        ("Skills", "| 12 | Bob (dead) | Ogre | |", "would play"),
        ("Skills", "| 12 | Bob (MNG) | Ogre | |", "headed Injuries"),
        ("Notes", "| 12 | Bob | Ogre | -1 ST |", "headed Injuries"),
    ],
)
def test_a_players_state_is_not_dropped(write, head, last, says):
    with pytest.raises(pitchlab.InputError, match=says):
        post(write, head=head, last=last)
