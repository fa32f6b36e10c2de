"""BB2025's rosters, and what they put on the pitch."""

import pytest

import pitchlab
from pitchlab.sim.board.game import HOME, NOBODY, Skill
from pitchlab.sim.rulebook.files.rules import open_catalogue
from pitchlab.sim.rulebook.files.teams import find_team
from pitchlab.sim.rulebook.fixtures.arranging import arrange
from pitchlab.sim.rulebook.game.rosters import load_rosters
from pitchlab.sim.rulebook.packing.match import pack
from tests.pitch import Pitch2025


def packed(home, away, edition="bb2025"):
    teams = find_team(home, edition), find_team(away, edition)
    return pack(arrange(open_catalogue(), *teams, ())).match


@pytest.mark.parametrize("race", ["dwarf", "goblin", "human", "vampire"])
def test_a_team_that_is_written_out_keeps_its_keywords_and_special_rules(race, tmp_path):
    pitchlab.teams(f"{race}-1300", out=tmp_path / "team.yaml", edition="bb2025")
    read, team = find_team(tmp_path / "team.yaml", "bb2025"), find_team(f"{race}-1300", "bb2025")
    assert (read.members, read.value, read.captain) == (team.members, team.value, team.captain)
    assert read.roster.positions == team.roster.positions
    assert read.roster.special_rules == team.roster.special_rules


@pytest.mark.parametrize(("edition", "captains"), [("bb2020", 0), ("bb2025", 1)])
def test_a_human_team_has_a_captain_with_pro(edition, captains):
    match = packed("human", "skaven", edition)
    pros = [player.number for player in match.players if player.sheet.skills[Skill.PRO]]
    assert pros == [match.teams[HOME].captain] * captains


def test_the_linemen_of_plain_odds_have_no_captain():
    pitch = Pitch2025("A")
    assert (pitch.home.captain, pitch.has("A", "Pro")) == (NOBODY, False)


def test_a_slayer_hates_the_trolls():
    match = packed("dwarf-1300", "goblin")
    slayer = next(player for player in match.players if player.sheet.skills[Skill.HATRED])
    trolls = [p.number for p in match.players if p.sheet.skills[Skill.ALWAYS_HUNGRY]]
    assert slayer.sheet.hates == sum(1 << number for number in trolls) > 0


def test_the_cells_that_the_errata_or_the_team_pages_settle():
    rosters = load_rosters("bb2025")
    assert rosters["orc"].positions["Goblin Lineman"].pa == 4
    assert set(rosters["goblin"].positions["Fanatic"].access) == {"D", "S"}
