"""Who gains from a league's rules, and which reinforce each other."""

import math

import numpy as np
import pandas as pd
import pytest

import pitchlab
from pitchlab.analysis.pricing.effort import Effort
from pitchlab.analysis.pricing.gains import unforked
from pitchlab.analysis.pricing.seasons.schedule import draw_schedule
from pitchlab.analysis.studies.plans import QUALITIES, Plan
from pitchlab.analysis.studies.setting import open_setting
from pitchlab.analysis.topics.league.study import couples_of
from tests.browser import check_pages

HOSTILE = "=<script>alert(1)</script> $a$ | [b] ../"
RULES = """
format: 1
rules:
  - {id: thin, kind: general, effects: [{modify: armour, by: +2}]}
  - {id: frail, kind: general, effects: [{modify: injury, by: +3}]}
  - {id: glare, kind: stadium, effects: [{grant: No Hands, for: visitors}]}
"""
LEAGUE = f"""
format: 1
name: '{HOSTILE}'
rule-files: rules.yaml
teams: [dwarf, {{team: dwarf, name: '{HOSTILE}', with: glare}}]
rules: [thin, frail]
home-share: 50%
"""


def test_a_teams_mean_weighs_its_home_away_and_neutral_matches():
    schedule = draw_schedule(2, at_home=0.2)
    home_gains = [unforked(np.full(size, gain)) for size, gain in ((4, 0.5), (8, 0.1), (4, -0.3))]
    expected = 0.2 * 0.5 - 0.2 * 0.1 + 0.6 * -0.3
    assert schedule.mean_for(0, home_gains).size == pytest.approx(expected)
    assert schedule.mean_for(1, home_gains).size == pytest.approx(-expected)


def test_an_even_schedule_has_the_usual_error():
    values = np.random.default_rng(0).normal(size=(3, 40))
    found = draw_schedule(3, at_home=0).mean(list(map(unforked, values)))
    assert found.error == pytest.approx(math.sqrt(120 * values.var() + 4) / 120)


def test_two_teams_stadiums_never_meet(write):
    text = "format: 1\nteams: [{team: orc, with: mud}, {team: elf, with: glue}]\nrules: rookie"
    couples = couples_of(open_setting(None, write(text), "strong").league)
    assert [(first.kind, second.title) for first, second in couples] == [
        *(("caster", "Mud"), ("caster", "Glue"))
    ]


def test_its_report_needs_its_file(tmp_path):
    with pytest.raises(pitchlab.InputError, match="--league"):
        pitchlab.report("league", out=tmp_path)


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("league")
    (folder / "rules.yaml").write_text(RULES), (folder / "league.yaml").write_text(LEAGUE)
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(QUALITIES, "quick", Plan(Effort(240, 24), 4, 4))
        return pitchlab.report(league=folder / "league.yaml", out=folder / "out"), folder / "out"


@pytest.mark.compiled
def test_of_two_like_teams_the_one_with_a_stadium_gains_what_the_other_loses(report):
    gainer, loser = report[0].to_dict("records")
    assert gainer["team"] == HOSTILE and gainer["flagged"]
    assert gainer["score_change"] == pytest.approx(-loser["score_change"])
    assert gainer["score_with"] - gainer["score_without"] == pytest.approx(gainer["score_change"])
    assert gainer["score_without"] + loser["score_without"] == pytest.approx(1)


@pytest.mark.compiled
def test_thin_armour_and_frail_bodies_reinforce_each_other_since_their_odds_multiply(report):
    couples = pd.read_csv(report[1] / "tables" / "league-together.csv")
    row = couples.query("first == 'thin' and second == 'frail' and measure == 'casualties'").iloc[0]
    assert row["finding"] == "reinforce"
    summed = row["first_alone"] + row["second_alone"] + row["beyond"]
    assert summed == pytest.approx(row["together"])


@pytest.mark.compiled
def test_its_page_opens_with_names_as_text(report):
    assert "&lt;script&gt;alert(1)" in (report[1] / "index.html").read_text(encoding="utf-8")
    check_pages(report[1])
