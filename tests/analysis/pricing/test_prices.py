import pytest

import pitchlab
from pitchlab.analysis.pricing.gold_rate import gold_rate, score_for_100k
from pitchlab.analysis.runs.runner import Runner
from pitchlab.sim.rulebook.files.teams import standard_teams
from tests.conftest import EXAMPLES

pytestmark = pytest.mark.compiled
LEAGUE = EXAMPLES / "league.yaml"
Z_99_OVER_Z_95 = 2.576 / 1.96


def test_the_gold_rate_is_measured_to_five_percent_and_saved():
    with Runner() as runner:
        rate = gold_rate(runner, standard_teams("classic"))
    assert 1.96 * rate.relative_error <= 0.05
    assert 0.06 <= score_for_100k(rate.rate) <= 0.19  # As in real games.
    assert min(rate.by_race.values()) > 0
    with Runner() as runner:
        assert (gold_rate(runner, standard_teams("classic")), runner.played) == (rate, 0)


def test_the_placebo_is_worth_exactly_nothing():
    table = pitchlab.price(EXAMPLES / "placebo.yaml", matches=48)
    assert table[["score_change", "gold", "match_gold"]].abs().to_numpy().max() == 0
    assert (table["gold_low"] < 0).all()
    assert (table["gold_high"] > 0).all()


def test_a_redrawn_roll_covers_zero():
    pooled = pitchlab.price(EXAMPLES / "redraw.yaml", matches=1200).iloc[0]
    half_width = pooled["score_high"] - pooled["score_change"]
    assert (pooled["team"], pooled["fired"] > 10) == ("all", True)
    assert 0.005 < half_width <= 0.015
    assert abs(pooled["score_change"]) <= half_width * Z_99_OVER_Z_95


def test_home_studs_is_worth_something_to_wood_elves():
    (row,) = pitchlab.price("home-studs", rules=LEAGUE, team="Wood Elves").to_dict("records")
    assert (row["team"], row["listed_gold"], row["gold_low"] > 0) == ("wood-elf", 40_000, True)
    assert row["gold"] == pytest.approx(row["match_gold"] * 15 / 36, abs=1000)
    assert row["rating"] == row["match_gold"] / 10_000


def test_a_rule_for_both_teams_leads_with_its_best_buyer():
    table = pitchlab.price("astrogranite", matches=240)
    assert table["basis"].tolist() == ["best-buyer"] + ["team"] * 5
    assert (table["team"].nunique(), set(table["matches"])) == (6, {240})
    assert (table["casualties_change"] > 0).all()


def test_a_racial_spell_is_priced_for_its_race():
    table = pitchlab.price("warp-bolt", against="human", matches=50)
    assert table[["team", "verdict", "matches"]].to_numpy().tolist() == [["chaos", "unlisted", 50]]


def test_a_precision_is_reached():
    row = pitchlab.price("mud", team="dwarf", precision="15k").iloc[0]
    assert row["gold_high"] - row["gold_low"] <= 30_000


def test_jobs_do_not_change_a_price(tmp_path, monkeypatch):
    def price(jobs):
        monkeypatch.setattr(
            "pitchlab.analysis.runs.saved.runs_folder", lambda: tmp_path / str(jobs)
        )
        return pitchlab.price("frost-dart", rules=LEAGUE, team="skaven", matches=120, jobs=jobs)

    assert price(1).equals(price(2))
