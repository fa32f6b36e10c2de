import math
from random import Random

import pytest

import pitchlab
from pitchlab.analysis.studies.ratings import best_build, positions
from pitchlab.analysis.studies.ratings.builds import Shop
from pitchlab.analysis.studies.ratings.handicaps import Search, Trial
from pitchlab.sim.rulebook.files.team_files.players import check_places
from pitchlab.sim.rulebook.files.teams import all_teams, find_team

GIANTS = """format: 1
race: Giants
roster:
  reroll: 60k
  positions:
    Runt: {most: 16, cost: 50k, MA: 4, ST: 2, AG: 2, AV: 7, access: G}
    Giant: {most: 4, cost: 50k, MA: 6, ST: 5, AG: 3, AV: 9, access: G, skills: [Block]}
"""


@pytest.fixture
def short_search(monkeypatch):
    monkeypatch.setattr(best_build, "SURVEYS", ((24, 16),))
    monkeypatch.setattr(best_build, "FINALISTS", 3)
    monkeypatch.setattr(best_build, "HEATS", (96,))
    monkeypatch.setattr(positions, "FIRST_PAIRS", 200)
    monkeypatch.setattr(positions, "MOST_PAIRS", 200)


def test_the_handicap_is_where_the_line_through_the_trials_is_even():
    trials = [Trial(gold, (gold - 120_000) / 250_000, 0.02) for gold in (0, 150_000, 100_000)]
    found = Search(find_team("orc", "classic"), 100, trials).handicap
    assert math.isclose(found.middle, 120_000)
    assert found.half_width < 20_000


def test_there_is_none_where_gold_makes_no_difference():
    trials = [Trial(gold, -1.0, 0.05) for gold in (0, 150_000, 300_000)]
    assert Search(find_team("orc", "classic"), 100, trials).handicap is None


@pytest.mark.parametrize("edition", ["classic", "bb2025"])
def test_every_build_that_is_tried_is_legal(edition):
    for standard in all_teams(edition):
        shop = Shop(standard, 1_100_000)
        build = shop.random_build(Random(1))
        for each in [build, *list(shop.neighbours(build))[::7]]:
            team = shop.team_of(each)
            check_places(team.members, team.roster)
            assert 11 <= len(team.members) <= 16
            assert team.value <= 1_100_000


@pytest.mark.parametrize(
    ("names", "flags", "says"),
    [
        ([], {}, "name a team"),
        (["orc"], {"by": "player"}, "unknown `by`"),
        (["orc", "elf"], {"by": "position"}, "name one roster"),
        (["orc"], {"budget": "300k"}, "300k does not buy eleven Orc players"),
        (["orc"], {"by": "position", "matches": 10}, "is for a team's score"),
    ],
)
def test_bad_input(names, flags, says):
    with pytest.raises(pitchlab.InputError, match=says):
        pitchlab.rate(*names, **flags)


@pytest.mark.compiled
def test_the_weak_get_gold_and_the_strong_give_it_up():
    table = pitchlab.rate("halfling", "orc-1300", against="human", matches=300)
    strong, weak = table.to_dict("records")
    assert (strong["team"], weak["team"]) == ("orc-1300", "halfling")
    assert strong["score_low"] > 0.5 > weak["score_high"]
    assert strong["handicap_high"] < 0 < weak["handicap_low"]
    assert pitchlab.chart(table).axes


@pytest.mark.compiled
def test_a_bargain_is_hired_and_called_cheap(write, short_search, tmp_path):
    flags = {"by": "position", "against": "human", "out": tmp_path / "best.yaml"}
    table = pitchlab.rate(write(GIANTS, "giants.yaml"), **flags)
    assert table["verdict"].tolist() == ["dear", "cheap"]
    best = find_team(tmp_path / "best.yaml", "classic")
    assert [member.position for member in best.members].count("Giant") == 4
    assert pitchlab.chart(table).axes


@pytest.mark.compiled
def test_a_skill_is_priced_for_the_position_that_is_named():
    few = {"team": "orc", "against": "human", "matches": 8}
    table = pitchlab.price("skill/frenzy", position="thrower", **few)
    assert table["position"].tolist() == ["Thrower"]


def test_a_position_that_has_the_skill_is_refused():
    with pytest.raises(pitchlab.InputError, match="no 'blitzer' could take Block"):
        pitchlab.price("skill/block", position="blitzer", team="orc")
