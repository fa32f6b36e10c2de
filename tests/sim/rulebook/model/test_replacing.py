"""What a user's rule takes the place of, and what it leaves alone."""

import pytest

import pitchlab
from pitchlab.analysis.commands.data.matches import fixture_for
from pitchlab.analysis.studies.buyers import compare
from pitchlab.analysis.studies.setting import open_setting
from pitchlab.sim.rulebook.packing.match import pack

HEAD = "format: 2\nrules:\n  - "
RAIN = HEAD + "{id: %s, kind: weather, effects: [{modify: dodge, by: -2}]}\n"
WITCHES = """format: 1
name: Witches
race: dark-elf
players: [{position: Lineman, count: 11}]
caster: {level: 3, spells: [fireball, zap]}
"""


def fixture(with_=(), rules=None, league=None, home="orc", edition=None):
    return fixture_for(open_setting(rules, league, "strong"), home, "orc", with_, edition)


def on_an_11(played):
    return next(each for each in played.weathers if each.id == played.table("weather")[11])


@pytest.mark.parametrize("edition", ["classic", "bb2025"])
@pytest.mark.parametrize("name", ["pouring-rain", "weather/pouring-rain"])
def test_our_rain_falls_wherever_the_built_in_one_would(write, name, edition):
    played = fixture(rules=write(RAIN % name), edition=edition)
    assert on_an_11(played).effects[0].by == -2
    assert pack(played).match.rules.weather.changed == 0  # So it counts as no rule firing.


def test_it_falls_in_both_matches_of_a_pair_unless_it_is_on_trial(write):
    setting = open_setting(write(RAIN % "pouring-rain"), None, "strong")
    field = setting.field("classic")
    for name, in_baseline in (("mud", -2), ("pouring-rain", -1)):
        pair = compare(setting.catalogue, setting.catalogue.find(name), field[0], field)
        assert on_an_11(pair.bought[0]).effects[0].by == -2
        assert on_an_11(pair.plain[0]).effects[0].by == in_baseline


def test_our_nice_weather_is_the_calm_one(write):
    played = fixture(rules=write(RAIN % "nice"))
    assert played.weathers[pack(played).match.rules.calm_weather].effects[0].by == -2


@pytest.mark.parametrize("name", ["lightning-bolt", "spell/lightning-bolt"])
def test_a_rule_replaces_only_one_of_its_own_kind(write, name):
    file = write(HEAD + f"{{id: {name}, kind: stadium, effects: [{{modify: pass, by: -1}}]}}\n")
    played = fixture(["rookie", "lightning-bolt"], file, home="chaos")
    assert [rule.kind for rule in played.rules] == ["stadium"]
    assert played.home.caster.spells[0].id == "spell/lightning-bolt"


def test_a_spell_called_blizzard_leaves_the_weather_alone(write):
    file = write(HEAD + "{id: blizzard, kind: spell, cast: 5+, success: [stun: caster]}\n")
    found = pitchlab.rules("weather/blizzard", "spell/blizzard", "blizzard", rules=file)
    assert found[["id", "kind"]].to_numpy().tolist() == [
        ["weather/blizzard", "weather"],
        ["blizzard", "spell"],
    ]


def test_only_a_team_with_no_caster_gets_the_leagues(write):
    write(WITCHES, "witches.yaml")
    write(HEAD + "{id: adept, extends: rookie, level: 2}\n", "adept.yaml")
    teams = "[witches.yaml, orc, {team: human, with: adept.yaml}]"
    league = write(f"format: 1\nteams: {teams}\nrules: [rookie]\n", "league.yaml")
    casters = [team.caster for team in open_setting(None, league, "strong").field("classic")]
    assert [caster.level for caster in casters] == [3, 1, 2]
    assert [spell.id for spell in casters[0].spells] == ["spell/fireball", "spell/zap"]


def test_a_caster_who_is_asked_for_says_whose_place_he_takes(write, capsys):
    assert fixture("rookie", home=write(WITCHES)).home.caster.level == 1
    assert "takes the place of the caster of 'Witches'" in capsys.readouterr().err
