"""A team that is written as a sheet loads again as the same team."""

import csv
from dataclasses import replace

import openpyxl
import pytest

import pitchlab
from pitchlab.analysis.commands.teams.sheets import team_sheet
from pitchlab.sim.rulebook.basics.errors import InputError
from pitchlab.sim.rulebook.files.rule_loader import built_in
from pitchlab.sim.rulebook.files.teams import DEVELOPED, all_teams, find_team
from pitchlab.sim.rulebook.game.editions import EDITIONS
from tests.sim.rulebook.files.sheets.files import team_in

NEWTS = """
format: 1
name: "=1+1"
edition: bb2020
race: Newts
players:
  - {position: "0-4", count: 2, skills: [Block]}
  - {position: Eft, count: 8}
  - {position: "0-4"}
  - {position: "=Crest", skills: [Claws]}
rerolls: 2
fan-factor: 3
caster: {position: "0-4", level: 2, spells: [fireball, zap]}
roster:
  reroll: 15k
  apothecary: false
  special-rules: [bribery-and-corruption]
  positions:
    Eft: {most: 12, cost: 50k, MA: 6, ST: 3, AG: 3+, PA: 4+, AV: 8+, access: G}
    "0-4": {most: 16, cost: 60k, MA: 7, ST: 2, AG: 2+, PA: 4+, AV: 8+, access: "", skills: [Dodge]}
    "=Crest": {most: 1, cost: 140k, MA: 5, ST: 5, AG: 5+, PA: none, AV: 10+, access: Sm,
      big-guy: true, keywords: [Big Guy], skills: [Loner (4+), Mighty Blow (+2)]}
    Caster: {most: 2, cost: 70k, MA: 6, ST: 3, AG: 3+, PA: 3+, AV: 8+, access: GP}
"""
ENDINGS = ["csv", "tsv", "xlsx"]


def assert_loads_again(team, path, capsys):
    assert replace(team_in(path), id=team.id) == team
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_built_in_team(tmp_path, capsys, edition):
    for team in all_teams(edition) + all_teams(edition, ending=DEVELOPED):
        path = tmp_path / "t.csv"
        path.write_bytes(team_sheet(team, path, built_in()))
        assert_loads_again(team, path, capsys)


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_built_in_roster_at_another_price(tmp_path, edition):
    for usual in all_teams(edition, ending=DEVELOPED):
        team = replace(usual, roster=usual.roster.model_copy(update={"reroll": 5000}))
        path = tmp_path / "t.csv"
        path.write_bytes(team_sheet(team, path, built_in()))
        again = team_in(path)
        assert (again.members, again.value) == (team.members, team.value)
        assert again.roster.positions == {  # A sheet has no column for a position's other names.
            name: each.model_copy(update={"also": ()})
            for name, each in team.roster.positions.items()
        }


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_race_by_its_name(tmp_path, capsys, ending):
    pitchlab.teams("orc-1300", out=tmp_path / f"t.{ending}")
    assert_loads_again(find_team("orc-1300", "classic"), tmp_path / f"t.{ending}", capsys)


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("spells", ["fireball, zap", ""])
def test_a_roster_of_its_own_with_a_caster(write, tmp_path, capsys, ending, spells):
    file = write(NEWTS.replace("fireball, zap", spells))
    pitchlab.teams(file, out=tmp_path / f"t.{ending}")
    assert_loads_again(team_in(file), tmp_path / f"t.{ending}", capsys)
    assert team_in(tmp_path / f"t.{ending}").roster.lineman == "Eft"


def test_names_stay_text(write, tmp_path):
    for ending in ("csv", "xlsx"):
        pitchlab.teams(write(NEWTS), out=tmp_path / f"t.{ending}")
    rows = csv.reader((tmp_path / "t.csv").read_text("utf-8-sig").splitlines())
    assert {"'0-4", "'=Crest", "Team name: =1+1"} <= {row[0] for row in rows}
    column = openpyxl.load_workbook(tmp_path / "t.xlsx").active["A"]
    assert {cell.data_type for cell in column} == {"s"}
    assert {"0-4", "=Crest"} <= {cell.value for cell in column}


@pytest.mark.parametrize("name", ["t.ods", "t.xls", "t.xlsm", "t.json", "t.pdf"])
def test_an_ending_that_cannot_be_written(tmp_path, name):
    with pytest.raises(InputError, match=r"cannot write a team as .*\.yaml, \.csv"):
        pitchlab.teams("orc", out=tmp_path / name)
    assert not (tmp_path / name).exists()


def test_a_name_that_no_sheet_can_hold(write, tmp_path):
    with pytest.raises(InputError, match=r"Write it to a \.yaml file"):
        pitchlab.teams(write(NEWTS.replace("Eft", "Total")), out=tmp_path / "t.csv")
