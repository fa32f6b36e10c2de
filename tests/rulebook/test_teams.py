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


def test_each_of_the_races_has_a_team_that_costs_a_million():
    assert [team.value for team in all_teams("classic")] == [1_000_000] * 22


def test_the_field_is_six_unlike_races():
    races = [team.id for team in standard_teams("classic")]
    assert races == ["chaos", "dwarf", "human", "orc", "skaven", "wood-elf"]


def test_every_skill_is_played_or_else_flagged():
    engine = "".join(
        path.read_text()
        for part in ("board", "referee")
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
