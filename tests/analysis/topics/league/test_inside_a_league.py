"""Other studies, run inside a league."""

import pytest

import pitchlab
from pitchlab.analysis.pricing.gold.rate import GoldRate, gold_rate
from pitchlab.analysis.runs.runner import Runner
from pitchlab.analysis.studies.caveats import not_modelled
from pitchlab.analysis.studies.setting import open_setting
from pitchlab.sim.rulebook.files.rule_loader import built_in
from pitchlab.sim.rulebook.packing.match import pack

RATE = GoldRate(rate=4e-6, error=1e-7, by_race={}, by_race_error={}, pairs=1, most_gold=240_000)
LEAGUE = """
format: 1
edition: bb2020
teams: [human, {team: dwarf, name: Ironbeards, with: iron}, skaven]
rules: [astrogranite, climate-cold]
home-share: 25%
"""


@pytest.fixture
def league(write):
    return write(LEAGUE, "league.yaml")


def versions(league, rule, team="human"):
    setting = open_setting(None, league, "strong")
    request = setting.request(setting.catalogue.find(rule), "bb2020", team)
    (comparison,) = request.comparisons.values()
    return comparison.bought, comparison.plain


def ids(fixture):
    return {rule.id.partition("/")[2] for rule in fixture.in_play}


def test_a_rule_is_tried_on_top_of_the_standing_ones_against_the_other_teams(league):
    bought, plain = versions(league, "trap/pit", "ironbeards")
    assert [fixture.away.id for fixture in bought] == ["human", "skaven"]
    assert ids(plain[0]) == {"astrogranite", "climate-cold", "iron"}
    assert ids(bought[0]) == ids(plain[0]) | {"pit"}
    assert bought[0].watched == {"trap/pit"}


def test_a_standing_rule_is_tried_against_the_league_without_it(league):
    bought, plain = versions(league, "astrogranite")
    assert (ids(bought[0]), ids(plain[0])) == ({"astrogranite", "climate-cold"}, {"climate-cold"})


def test_a_standing_rule_of_the_same_sort_gives_way_and_a_note_says_so(league):
    bought, plain = versions(league, "mud")
    assert (ids(bought[0]), ids(plain[0])) == ({"mud", "climate-cold"}, {"climate-cold"})
    assert "The league's Astrogranite does not go" in not_modelled(bought[0])[0]


def test_a_standing_rule_that_could_not_be_played_with_it_gives_way(write):
    league = write("format: 1\nteams: [human, orc]\nrules: [weather/blizzard, mud]")
    bought, plain = versions(league, "very-sunny")
    assert (ids(bought[0]), ids(plain[0])) == ({"very-sunny", "mud"}, {"mud"})


def test_the_buyer_casts_his_own_version_of_a_spell_that_his_rival_knows(write):
    harder = write("format: 1\nrules: [{id: spell/zap, extends: zap, cast: 6+}]")
    setting = open_setting(
        harder, write("format: 1\nteams: [human, orc]\nrules: zap", "l.yaml"), "strong"
    )
    request = setting.request(setting.catalogue.find("zap"), "classic", "human")
    match = pack(request.comparisons["human"].bought[0]).match
    needs = [match.rules.spells[team.spells.bit_length() - 1].needs for team in match.teams]
    assert needs == [6, built_in().find("zap").cast]


def test_a_race_that_the_league_lacks_is_a_guest_under_its_shared_rules(league):
    _, plain = versions(league, "trap/pit", "orc")
    assert len(plain) == 3 and ids(plain[0]) == {"astrogranite", "climate-cold"}


def test_the_odds_are_under_its_rules_and_in_its_edition(league):
    inside = pitchlab.odds("injury", av="9+", league=league)
    by_hand = pitchlab.odds("injury", av="9+", with_="astrogranite", edition="bb2020")
    assert inside.equals(by_hand.drop(columns="plain"))
    assert not inside.equals(pitchlab.odds("injury", av="9+", edition="bb2020"))


@pytest.mark.compiled
def test_its_matches_are_those_of_the_same_rules_given_by_hand(league):
    inside = pitchlab.play("Ironbeards", "skaven", league=league, matches=8)
    rules = ["astrogranite", "climate-cold", "iron"]
    by_hand = pitchlab.play("dwarf", "skaven", with_=rules, edition="bb2020", matches=8)
    assert inside.drop(columns="fired").equals(by_hand.drop(columns="fired"))


@pytest.mark.compiled
def test_a_stadium_is_priced_at_the_leagues_share_of_home_matches(league, monkeypatch):
    monkeypatch.setattr("pitchlab.analysis.studies.prices.gold_rate", lambda *_: RATE)
    prices = pitchlab.price(league=league, team="human", matches=48)
    assert list(prices["rule"]) == ["surface/astrogranite", "stadium/climate-cold", "ball/iron"]
    assert prices["match_gold"].abs().max() > 20_000
    assert list(prices["gold"]) == pytest.approx(list(prices["match_gold"] / 4), abs=1000)


@pytest.mark.compiled
def test_nothing_is_priced_where_gold_buys_nothing(write, monkeypatch):
    monkeypatch.setattr("pitchlab.analysis.pricing.gold.rate.FIRST_PAIRS", 120)
    write("format: 1\nrules: [{id: still, kind: general, effects: [grant: No Hands]}]")
    league = write("format: 1\nteams: [human, orc]\nrules: rules.yaml", "league.yaml")
    with Runner() as runner, pytest.raises(pitchlab.InputError, match="next to no difference"):
        gold_rate(runner, open_setting(None, league, "strong").field("classic"))
