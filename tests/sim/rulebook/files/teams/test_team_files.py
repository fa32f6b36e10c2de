import re

import pytest

import pitchlab
from pitchlab.analysis.studies.caveats import not_modelled
from pitchlab.sim.board.game import Skill
from pitchlab.sim.rulebook.files.teams import all_teams, find_team, standard_teams
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.game.editions import EDITIONS, load_edition
from pitchlab.sim.rulebook.game.rosters import load_rosters
from pitchlab.sim.rulebook.packing.match import pack
from tests.conftest import ROOT

TEAM = "format: 1\nrace: Orcs\nrerolls: 2\nplayers:\n  - {position: lineman, count: 9}\n  - %s\n"


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(("ending", "budget"), [("", 1_000_000), ("-1300", 1_300_000)])
def test_each_race_has_a_starting_team_and_a_developed_one(edition, ending, budget):
    left_over = [budget - team.value for team in all_teams(edition, ending=ending)]
    assert len(left_over) == {"classic": 26, "bb2020": 31, "bb2025": 32}[edition]
    assert set(left_over) <= {0, 5000}


def test_the_built_in_rosters_are_in_their_editions_notation():
    for edition in EDITIONS:
        for roster in load_rosters(edition).values():
            for position in roster.positions.values():
                position.check_notation(load_edition(edition))
    catcher = pack(Fixture(*[find_team("wood-elf", "bb2020")] * 2)).match.players[2].sheet
    assert (catcher.ma, catcher.st, catcher.ag, catcher.pa, catcher.av) == (8, 2, 4, 4, 7)


def test_the_field_is_six_unlike_races():
    races = [team.id for team in standard_teams("classic")]
    assert races == ["chaos", "dwarf", "human", "orc", "skaven", "wood-elf"]


def test_every_skill_is_played_or_else_flagged():
    engine = "".join(
        path.read_text("utf-8")
        for part in ("board", "coach", "referee")
        for path in (ROOT / "sim" / part).rglob("*.py")
    )
    unused = {skill for skill in Skill if not re.search(rf"Skill\.{skill.name}\b", engine)}
    editions = load_edition("bb2020"), load_edition("bb2025")
    assert unused == {s for each in editions for s in each.idle_skills}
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
        ("{position: Blitzer, count: 2, skills: Claw}", "line 6: Claw is a mutation"),
        ("{position: Blitzer, count: 2, skills: Stakes}", "line 6: Stakes cannot be learned"),
        (
            "{position: Blitzer, skills: [Guard, Pro, Fend, Dodge, Leap, Catch, Pass]}",
            "line 6: .*at most 6 skills",
        ),
        ("{position: Blitzer}", "line 4: .*from 11 to 16 players, not 10"),
    ],
)
def test_an_illegal_team_is_refused(write, hire, says):
    with pytest.raises(pitchlab.InputError, match=says):
        find_team(write(TEAM % hire), "classic")


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("race", ["goblin", "chaos", "halfling", "orc", "norse"])
def test_a_team_written_out_reads_back_the_same_and_is_never_overwritten(tmp_path, race, edition):
    path = tmp_path / "ours.yaml"
    pitchlab.teams(race, out=path, edition=edition)
    assert pitchlab.teams(path)["edition"].tolist() == [edition]
    ours, standard = find_team(path, edition), find_team(race, edition)
    assert (ours.members, ours.value, ours.race) == (standard.members, standard.value, race)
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


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("AG: 3+", "AG: 3", "line 8: in bb2020, AG is a target number"),
        ("AG: 3+", "AG: 7+", "line 8: AG must be from 1 to 6"),
        ("PA: 4+, ", "", "line 8: .*needs a PA"),
        ("Leap", "Loner (9+)", "line 8: Loner takes a roll"),
        ("Leap", "Leap (+1)", "line 8: Leap takes nothing"),
        ("Leap", "Animosity (Toads)", "line 8: unknown position 'Toads'"),
        ("edition: bb2020", "edition: classic", "line 8: in classic, AG is old-style"),
    ],
)
def test_a_new_race_is_written_in_its_editions_notation(write, old, new, says):
    text = NEW_RACE.replace("AG: 3, AV: 8", "AG: 3+, PA: 4+, AV: 9+")
    text = text.replace("race:", "edition: bb2020\nrace:")
    assert pitchlab.teams(write(text))["value"].tolist() == [660_000]
    with pytest.raises(pitchlab.InputError, match=says):
        pitchlab.teams(write(text.replace(old, new)))


def test_a_team_for_one_edition_is_refused_in_another(write):
    path = write(TEAM % "{position: Blitzer, count: 2}" + "edition: classic")
    with pytest.raises(pitchlab.InputError, match="line 7: this team is for classic"):
        pitchlab.play(path, "orc", edition="bb2020")


def test_chaos_has_one_big_guy_of_three(write):
    hires = "[{position: Chosen Blocker}, {position: Minotaur}, {position: Chaos Ogre}]"
    with pytest.raises(pitchlab.InputError, match="only one of Chaos Troll, Chaos Ogre, Minotaur"):
        pitchlab.teams(write(f"format: 1\nrace: chaos\nplayers: {hires}"), edition="bb2020")


def test_a_skaven_pays_more_for_a_mutation_and_fans_have_each_editions_limit(write):
    text = "format: 1\nrace: skaven\nfan-factor: 7\nplayers: [{position: %s, count: 11%s}]"
    path = write(text % ("Lineman", ", skills: Claw"))
    assert find_team(path, "classic").value == 11 * (50_000 + 30_000) + 70_000
    with pytest.raises(pitchlab.InputError, match=r"line 3: .*at most 7 fans"):
        find_team(write(text.replace("7", "8") % ("Skaven Clanrat Lineman", "")), "bb2020")
