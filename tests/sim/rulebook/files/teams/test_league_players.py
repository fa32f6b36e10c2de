"""Players as a league leaves them, and what a team hires. Costs are from each edition's tables."""

import pytest

import pitchlab
from pitchlab.sim.board.game import HOME, Skill
from pitchlab.sim.board.queries import squad
from pitchlab.sim.rulebook.files.rules import open_catalogue
from pitchlab.sim.rulebook.files.teams import find_team
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.packing.match import pack

HUMANS = """format: 1
edition: {edition}
race: human
players:
  - {{position: Blitzer, {blitzer}}}
  - {{position: Lineman, count: 10}}
{more}
"""
PLAIN_VALUE = {"classic": 590_000, "bb2020": 585_000, "bb2025": 585_000}


@pytest.fixture
def humans(write):
    def team(blitzer="", more="", edition="bb2020", catalogue=None):
        file = write(HUMANS.format(edition=edition, blitzer=blitzer, more=more), "humans.yaml")
        return find_team(file, edition, catalogue=catalogue)

    return team


def sheets(team):
    return [player.sheet for player in squad(pack(Fixture(team, team)).match, HOME)]


@pytest.mark.parametrize(
    ("edition", "gain", "cost"),
    [("classic", "+ST", 50_000), ("classic", "+AG", 40_000), ("bb2020", "+ST", 80_000)],
)
def test_a_gain_adds_its_price_to_the_teams_value(humans, edition, gain, cost):
    assert humans(f"skills: {gain}", edition=edition).value == PLAIN_VALUE[edition] + cost


def test_gains_and_injuries_change_the_player_who_takes_the_field(humans):
    team = humans("skills: [+ST, +AG, Guard], injuries: [-MA, niggling, Smashed Knee (-MA)]")
    blitzer = sheets(team)[0]
    assert (blitzer.ma, blitzer.st, blitzer.ag, blitzer.niggles) == (5, 4, 4, 1)  # AG 2+ is 4.


def test_an_injury_takes_nothing_off_his_value(humans):
    assert humans("injuries: -ST").value == PLAIN_VALUE["bb2020"]


@pytest.mark.parametrize("absence", ["misses-match: true", "injuries: MNG"])
def test_a_journeyman_stands_in_for_one_who_misses_the_match(humans, absence):
    team = humans(absence)
    assert [member.position for member in team.members] == ["Human Lineman"] * 11
    assert [Skill.LONER in team.skills_of(member) for member in team.members].count(True) == 1
    assert team.value == 11 * 50_000


def test_a_mercenary_is_a_loner_at_30k_more(humans):
    team = humans("mercenary: true")
    assert Skill.LONER in team.skills_of(team.members[0])
    assert team.value == PLAIN_VALUE["bb2020"] + 30_000


@pytest.mark.parametrize(
    ("blitzer", "says"),
    [
        ("injuries: sore", "line 5: .*'sore' is no injury"),
        ("skills: [+MA, +MA, +MA]", "line 5: MA can be improved at most 2 times"),
        ("journeyman: true, mercenary: true", "line 5: .*not both"),
    ],
)
def test_an_impossible_player_is_refused(humans, blitzer, says):
    with pytest.raises(pitchlab.InputError, match=says):
        humans(blitzer)


def test_staff_cost_10k_each(humans):
    team = humans(more="cheerleaders: 2\nassistant-coaches: 1")
    assert team.value == PLAIN_VALUE["bb2020"] + 30_000


@pytest.mark.parametrize("written", ["[2 bribes, chef]", "[Bribe x2, Halfling Master Chef]"])
def test_inducements_by_their_names_and_numbers(humans, written):
    ids = [rule.id for rule in humans(more=f"inducements: {written}").inducements]
    assert ids == ["inducement/bribe", "inducement/bribe", "inducement/chef"]


@pytest.mark.parametrize("side", [0, 1])
def test_a_star_plays_for_either_team(humans, side):
    teams = [humans(), humans()]
    teams[side] = humans(more="inducements: Morg 'n' Thorg")
    match = pack(Fixture(*teams)).match
    strengths = [max(player.sheet.st for player in squad(match, each)) for each in (0, 1)]
    assert (strengths[side], strengths[1 - side]) == (6, 3)


@pytest.mark.parametrize(
    ("written", "edition", "says"),
    [
        ("Josef Bugman", "bb2025", "could be inducement/bugman or star/josef-bugman"),
        ("2 Griff Oberwald", "bb2020", "only one Griff"),
        ("9 bribes", "bb2020", "at most 8"),
        ("Grif Oberwold", "bb2020", "Did you mean"),
    ],
)
def test_an_unclear_or_impossible_purchase_is_refused(humans, written, edition, says):
    with pytest.raises(pitchlab.InputError, match=f"line 7: .*{says}"):
        humans(more=f"inducements: {written}", edition=edition)


OWN_STAR = """format: 2
rules:
  - id: grub
    kind: star
    price: 200k
    hire: {name: Grub, MA: 4, ST: 5, AG: 2, AV: 9, skills: [Block, Loner]}
"""


def test_a_star_of_ones_own(humans, write):
    catalogue = open_catalogue([write(OWN_STAR)])
    team = humans(more="inducements: grub", edition="classic", catalogue=catalogue)
    players = list(squad(pack(Fixture(team, humans(edition="classic"))).match, HOME))
    (grub,) = (player for player in players if player.sheet.st == 5)
    assert (len(players), grub.sheet.ma, grub.sheet.av) == (12, 4, 9)


def test_a_list_of_skill_costs_changes_what_a_team_is_worth(humans, write):
    catalogue = open_catalogue([write("Skill,Price\nGuard,45k\nTackle,10k", "skills.csv")])
    team = humans("skills: [Guard, Tackle, Frenzy]", catalogue=catalogue)
    assert team.value == PLAIN_VALUE["bb2020"] + 45_000 + 10_000 + 20_000


@pytest.mark.parametrize("ending", ["yaml", "csv", "xlsx"])
def test_all_of_it_survives_being_written_out(humans, tmp_path, ending):
    more = "cheerleaders: 2\ninducements: [2 bribes, Griff Oberwald]"
    team = humans("skills: [+ST, Guard], injuries: [-MA, niggling], misses-match: true", more)
    pitchlab.teams(tmp_path / "humans.yaml", out=tmp_path / f"again.{ending}")
    again = find_team(tmp_path / f"again.{ending}", "bb2020")
    for fact in ("members", "missing", "inducements", "cheerleaders", "value"):
        assert getattr(again, fact) == getattr(team, fact)
