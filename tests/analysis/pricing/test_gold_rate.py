"""The gold rate among teams that cannot spend, and the file that keeps it."""

import json
import math

import pytest

import pitchlab
from pitchlab.analysis.pricing.gold import rate as rates
from pitchlab.analysis.pricing.gold.rate import GoldRate, gold_rate, measure_rate
from pitchlab.analysis.runs.runner import Runner
from pitchlab.analysis.studies.setting import open_setting
from pitchlab.analysis.topics.summary.page import rate_rows
from pitchlab.sim.rulebook.files.teams import standard_teams

RATE = GoldRate(rate=4e-6, error=1e-7, by_race={}, by_race_error={}, pairs=1, most_gold=240_000)
FULL = """format: 1
race: rich
players: [{position: Star, count: 16, skills: [Block, Guard, Mighty Blow, Tackle, Pro, Fend]}]
rerolls: %d
roster:
  reroll: 20k
  positions: {Star: {most: 16, cost: 50k, MA: 5, ST: 3, AG: 3, AV: 8, access: GS}}
"""


@pytest.fixture
def field(write):
    def teams(names, rerolls=8):
        write(FULL % rerolls, "full.yaml")
        league = write(f"format: 1\nteams: [{{team: full.yaml, name: Haves}}, {names}]", "l.yaml")
        return open_setting(None, league, "strong").field("classic")

    return teams


@pytest.mark.compiled
@pytest.mark.parametrize("rerolls", [8, 7])
def test_a_team_that_cannot_spend_is_left_out_and_named(field, monkeypatch, capsys, rerolls):
    monkeypatch.setattr(rates, "_measure_to", lambda runner, on, _: measure_rate(runner, on, 8))
    teams = field("human", rerolls)
    with Runner(1) as runner:
        rate = gold_rate(runner, teams)
    assert rate.by_race == {"human": rate.rate} and math.isfinite(rate.error)
    assert "Haves can buy little or nothing more" in capsys.readouterr().err
    assert list(rate_rows(rate, teams)["buyer"][1:]) == ["Human"]


def test_nothing_is_priced_where_no_team_can_buy(field):
    with Runner(1) as runner, pytest.raises(pitchlab.InputError, match="among them: Haves, Lots"):
        gold_rate(runner, field("{team: full.yaml, name: Lots}"))


@pytest.mark.parametrize("rate", [0.0, -4e-6])
def test_nothing_is_priced_at_a_rate_of_zero_or_less(monkeypatch, empty_cache, rate):
    monkeypatch.setattr(rates, "measure_rate", lambda *_: RATE.model_copy(update={"rate": rate}))
    with Runner(1) as runner, pytest.raises(pitchlab.InputError, match="next to no difference"):
        gold_rate(runner, standard_teams("classic"))


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ({"rate": 5e-6}, "damaged"),
        ({"rate": math.nan}, "damaged"),
        ({"most_gold": 240_001}, "damaged"),
        ({"checksum": ""}, "other-engine"),
    ],
)
def test_a_changed_rate_is_noticed_and_made_again(monkeypatch, empty_cache, capsys, change, status):
    measures = []
    monkeypatch.setattr(rates, "_measure_to", lambda *_: measures.append(1) or RATE)
    with Runner(1) as runner:
        gold_rate(runner, standard_teams("classic"))
        (path,) = empty_cache.folder.iterdir()
        path.write_text(json.dumps(json.loads(path.read_text()) | change))
        assert list(pitchlab.cache()["status"]) == [status]
        assert [gold_rate(runner, standard_teams("classic")) for _ in range(2)] == [RATE, RATE]
    assert (len(measures), list(pitchlab.cache()["status"])) == (2, ["saved"])
    assert ("damaged" in capsys.readouterr().err) == (status == "damaged")
