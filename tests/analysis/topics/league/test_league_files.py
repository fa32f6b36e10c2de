"""Reading a league's file."""

import pytest

from pitchlab.analysis.studies.setting import open_setting
from pitchlab.sim.rulebook.basics.errors import InputError

STUDS = "format: 1\nrules: [{id: studs, kind: stadium, effects: [{modify: dodge, by: +1}]}]"
OURS = """
format: 1
name: Our Orcs
edition: bb2020
race: orc
players: [{position: Orc Lineman, count: 11}]
"""


@pytest.fixture
def league(write):
    return lambda text: open_setting(None, write(f"format: 1\n{text}", "l.yaml"), "strong")


@pytest.mark.parametrize(
    ("written", "share"),
    [("50%", 0.5), ("1/3", 1 / 3), ("0.25", 0.25), ("'0,25'", 0.25), ("12.5 %", 0.125), ("1", 1)],
)
def test_a_share_is_read_as_people_write_it(league, written, share):
    assert league(f"teams: [orc, elf]\nhome-share: {written}").league.home_share == share


def test_without_a_share_the_roll_off_decides(league):
    assert league("teams: [orc, elf]").league.home_share == 15 / 36


def test_files_are_found_beside_it_and_a_team_file_sets_the_edition(league, write):
    write(STUDS, "studs.yaml"), write(OURS, "ours.yaml")
    setting = league("teams: [ours.yaml, {team: orc, with: studs.yaml}]\nrules: mud")
    assert setting.edition_for(None, []) == "bb2020"
    ours, orcs = setting.field("bb2020")
    assert [rule.id for rule in ours.league_rules.at_home] == ["surface/mud"]
    assert [rule.id for rule in orcs.league_rules.at_home] == ["surface/mud", "studs"]
    assert (ours.name, ours.tag, orcs.tag) == ("Our Orcs", "orc", "orc-2")
    assert setting.catalogue.find("studs") and not setting.catalogue.own_rules


def test_a_racial_spell_goes_only_to_its_race(league):
    skaven, orcs = league("teams: [skaven, orc]\nrules: [warpfire]").field("classic")
    assert [spell.title for spell in skaven.caster.spells] == ["Warpfire"]
    assert orcs.caster is None


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("teams: [orc]", "line 2: a league has from 2 to 64 teams, not 1"),
        ("teams:\n- orc\n- orcc", "line 4: unknown team 'orcc'. Did you mean 'orc'"),
        ("teams:\n- orc\n- orc", "line 4: the name 'Orc.*' is taken"),
        ("teams:\n- orc\n- {team: elf, name: All}", "line 4: the name 'All' is taken"),
        ("teams:\n- orc\n- gone.yaml", "line 4: .*gone.yaml: cannot be read"),
        ("teams: [orc, elf]\nrules:\n- mud\n- mudd", "line 5: unknown rule 'mudd'.*rule-files"),
        ("teams: [orc, elf]\nrules: [{id: x}]", "line 3: give a rule's id or its file"),
        ("teams: [orc, elf]\nrules: [bribe]", "line 3: inducement/bribe is an inducement"),
        ("teams: [orc, {team: elf, with: frozen}]", "line 2: pitch/frozen is no team's own"),
        ("teams: [orc, elf]\nrules: [weather/blizzard, very-sunny]", "different weathers"),
        ("teams: [orc, elf]\nhome-share: 50", "line 3: '50' is not a share"),
        ("teams: [orc, elf]\nhome-share: 0", "line 3: '0' is not a share"),
        ("teams: [orc, elf]\nhome-shar: 1", "line 3: unknown key 'home-shar'"),
        ("rules: [{id: x}]", "this is no league file"),
    ],
)
def test_a_mistake_is_named_with_its_line(league, text, message):
    with pytest.raises(InputError, match=message):
        league(text).field("classic")


def test_a_league_file_that_is_given_as_rules_is_named_as_one(write):
    with pytest.raises(InputError, match="line 2: this is a league file"):
        open_setting(write("format: 1\nteams: [orc, elf]"), None, "strong")
