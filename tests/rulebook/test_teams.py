import re

import pytest

import pitchlab
from analysis.studies.caveats import not_modelled
from sim.board.words import Skill
from sim.rulebook.editions import load_edition
from sim.rulebook.fixtures import Fixture
from sim.rulebook.teams import all_teams, find_team, standard_teams
from tests.conftest import ROOT

TEAM = "format: 1\nrace: Orcs\nrerolls: 2\nplayers:\n  - {position: lineman, count: 9}\n  - %s\n"


def test_each_of_the_races_has_a_starting_team_and_a_developed_one():
    assert [team.value for team in all_teams("classic")] == [1_000_000] * 22
    assert [team.value for team in all_teams("classic", ending="-1300")] == [1_300_000] * 22


def test_the_field_is_six_unlike_races():
    races = [team.id for team in standard_teams("classic")]
    assert races == ["chaos", "dwarf", "human", "orc", "skaven", "wood-elf"]


def test_every_skill_is_played_or_else_flagged():
    engine = "".join(
        path.read_text()
        for part in ("board", "coach", "referee")
        for path in (ROOT / "sim" / part).glob("*.py")
    )
    unused = {skill for skill in Skill if not re.search(rf"Skill\.{skill.name}\b", engine)}
    assert unused == set(load_edition("classic").idle_skills)
    nurgle = find_team("nurgle", "classic")
    assert "Not modelled: Decay, which acts only between matches." in not_modelled(
        Fixture(nurgle, nurgle)
    )


@pytest.mark.parametrize("name", ["wood-elf", "Wood Elves", "WOOD_ELF", "woodelf"])
def test_ways_to_name_a_race(name):
    assert find_team(name, "classic").id == "wood-elf"


def test_a_team_file_is_priced_from_its_roster(write):
    team = find_team(
        write(TEAM % "{position: Blitzer, count: 2, skills: [Guard, Dodge]}"), "classic"
    )
    assert team.skills_of(team.members[-1]) == (Skill.BLOCK, Skill.GUARD, Skill.DODGE)
    assert team.value == 9 * 50_000 + 2 * (80_000 + 20_000 + 30_000) + 2 * 60_000


@pytest.mark.parametrize(
    ("hire", "says"),
    [
        ("{position: Blitzer, count: 5}", "line 6: .*at most 4"),
        ("{position: Blitser, count: 2}", "line 6: .*Did you mean 'Blitzer'"),
        ("{position: Blitzer, count: 2, skills: Gaurd}", "line 6: .*Did you mean 'Guard'"),
        ("{position: Blitzer, count: 2, skills: Block}", "line 6: .*has Block already"),
        ("{position: Blitzer, count: 2, skills: Chainsaw}", "line 6: .*cannot be learned"),
        ("{position: Blitzer}", "line 4: .*from 11 to 16 players, not 10"),
    ],
)
def test_an_illegal_team_is_refused(write, hire, says):
    with pytest.raises(pitchlab.InputError, match=says):
        find_team(write(TEAM % hire), "classic")


@pytest.mark.parametrize("race", ["goblin", "nurgle", "human"])
def test_a_team_written_out_reads_back_the_same_and_is_never_overwritten(tmp_path, race):
    path = tmp_path / "ours.yaml"
    pitchlab.teams(race, out=path)
    ours, standard = find_team(path, "classic"), find_team(race, "classic")
    assert (ours.members, ours.value, ours.race) == (standard.members, 1_000_000, race)
    assert ours.roster.positions == standard.roster.positions
    with pytest.raises(pitchlab.InputError, match="left alone"):
        pitchlab.teams(race, out=path)


NEW_RACE = """format: 1
race: Frogs
players: [{position: Hopper, count: 11}]
roster:
  reroll: 50k
  positions:
    Hopper: {most: 16, cost: 60k, MA: 6, ST: 3, AG: 3, AV: 8, access: G, skills: [Leap]}
"""


def test_a_file_can_bring_a_new_race(write):
    assert pitchlab.teams(write(NEW_RACE))["value"].tolist() == [660_000]
    with pytest.raises(pitchlab.InputError, match="line 7: `ma`"):
        pitchlab.teams(write(NEW_RACE.replace("MA: 6", "MA: 60")))
    with pytest.raises(pitchlab.InputError, match=r"line 7: .*Did you mean 'Leap'"):
        pitchlab.teams(write(NEW_RACE.replace("Leap", "Lep")))
