import pytest

import pitchlab
from sim.board.words import Skill
from sim.rulebook.teams import find_team, standard_teams

TEAM = "format: 1\nrace: Orcs\nrerolls: 2\nplayers:\n  - {position: lineman, count: 9}\n  - %s\n"


def test_six_teams_each_cost_a_million():
    teams = standard_teams("classic")
    assert {team.id: team.value for team in teams} == dict.fromkeys(
        ["chaos", "dwarf", "human", "orc", "skaven", "wood-elf"], 1_000_000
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
        ("{position: Blitzer}", "line 4: .*from 11 to 16 players, not 10"),
    ],
)
def test_an_illegal_team_is_refused(write, hire, says):
    with pytest.raises(pitchlab.InputError, match=says):
        find_team(write(TEAM % hire), "classic")
