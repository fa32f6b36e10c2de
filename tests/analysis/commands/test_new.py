"""Starters, copies, and the values that a rule has."""

from pathlib import Path

import pytest

import pitchlab
from pitchlab.analysis.commands.new import file_name
from pitchlab.analysis.studies.setting import open_setting
from pitchlab.sim import batch
from pitchlab.sim.rulebook.files.rule_loader import built_in
from pitchlab.sim.rulebook.files.rules import open_catalogue
from pitchlab.sim.rulebook.files.teams import find_team
from pitchlab.sim.rulebook.fixtures.arranging import arrange
from pitchlab.sim.rulebook.model.teams.casters import each_choice
from pitchlab.sim.rulebook.variants.drafts import draft_of
from tests.analysis.commands.conftest import DART, FEW

STARTERS = {"spell": "spell", "stadium": "stadium", "pitch": "pitch", "table": "general"}
STARTERS |= {"caster": "caster", "inducement": "inducement", "star": "inducement"}
HOSTILE = "=<b>[b]$x$|* #: ../"


def _last_rule(path):
    return open_catalogue([path]).own_rules[-1]


def _values(table):
    return dict(zip(table["name"], table["value"], strict=True))


def _packed(catalogue, rule, edition):
    teams = [find_team(race, edition) for race in ("human", "orc")]
    return batch.prepare(arrange(catalogue, *teams, [rule])).tobytes()


@pytest.mark.parametrize(("starter", "kind"), STARTERS.items())
def test_a_starter_loads_as_written_and_with_every_suggestion(starter, kind, write):
    path = Path(pitchlab.new(starter).attrs["file"])
    assert (path.name, _last_rule(path).kind) == (f"my-{starter}.yaml", kind)
    text = path.read_text(encoding="utf-8")
    suggestions = text.count("# - ")
    fuller = _last_rule(write(text.replace("# - ", "- ")))
    assert len(fuller.own_effects) == len(_last_rule(path).own_effects) + suggestions > suggestions


@pytest.mark.compiled
@pytest.mark.parametrize("starter", STARTERS)
def test_a_starter_takes_effect(starter):
    file = pitchlab.new(starter).attrs["file"]
    assert pitchlab.play("human", "orc", with_=file, matches=12)["fired"].sum() > 0


def test_every_built_in_rule_is_written_out_as_it_was_read(write):
    rules = [
        each for rule in built_in().rules for each in (rule, *built_in().alternatives_of(rule))
    ]
    for number, rule in enumerate(rules):
        path = write(draft_of(built_in(), rule).as_file(["A comment."]), f"{number}.yaml")
        spared = {"id": rule.id, "extends": rule.extends, "alternatives": rule.alternatives}
        assert vars(_last_rule(path)) | spared == vars(rule), rule.id


@pytest.mark.parametrize(
    ("name", "edition"),
    [
        ("warp-bolt", "classic"),
        ("lightning-bolt@one-wide", "classic"),
        ("rookie", "classic"),
        ("wizard", "bb2020"),
        ("pit-traps", "classic"),
        ("chaos-temple", "bb2020"),
    ],
)
def test_a_copy_is_packed_for_the_engine_as_its_original_is(name, edition):
    catalogue = open_catalogue([pitchlab.new(name, edition=edition).attrs["file"]])
    (copy,), original = catalogue.own_rules, built_in().find(name)
    assert copy.id.startswith("my-")
    assert _packed(catalogue, copy, edition) == _packed(built_in(), original, edition)


def test_a_rule_lists_its_values_with_choices_that_are_sound(write):
    table = pitchlab.new(write(DART), out="copy.yaml").set_index("name")
    assert table["value"].to_dict() == {
        "cast": "3+",
        "range": "5",
        "success.armour": "+1",
        "ma.by": "-2",
        "ma.until": "end-of-drive",
        "dodge.by": "-1",
        "dodge.until": "end-of-drive",
        "failure.armour": "+1",
    }
    assert table.loc["cast", "choices"] == ["2+", "3+", "4+", "5+", "6+"]
    assert table.loc["dodge.by", "choices"] == ["-3", "-2", "-1"]
    # A D3 or a D4 cannot total the 6 that the starter's roll needs.
    assert pitchlab.new("stadium").set_index("name").loc["roll", "choices"] == ["D6", "D8", "2D6"]


def test_set_changes_the_named_values_and_no_other(write):
    changes = {"Cast": 5, "within": "7", "armour.failure": 2, "duration": "next turn"}
    pitchlab.new(write(DART), out="copy.yaml", set=changes)
    by_hand = DART.replace("3+", "5+").replace("within: 5", "within: 7")
    by_hand = by_hand.replace("caster, armour: +1", "caster, armour: +2")
    by_hand = by_hand.replace("end-of-drive", "end-of-next-turn")
    assert _last_rule("copy.yaml") == _last_rule(write(by_hand, "by-hand.yaml"))


@pytest.mark.parametrize(
    ("effect", "name", "choices"),
    [
        ("{when: touchdown, teleport-ball: D6+1}", "teleport-ball", "D3+1 D4+1 D6+1 D8+1 2D6+1"),
        (
            "{when: ball-caught, roll: D6, test: AG+1, failure: [stun: player]}",
            "test",
            "AG-1 AG AG+1 AG+2 AG+3",
        ),
        (
            "{when: ball-caught, remove: player, to: crowd, if: {turn: 3+}}",
            "turn",
            "1+ 2+ 3+ 4+ 5+",
        ),
        (
            "{when: ball-caught, remove: player, to: casualty}",
            "to",
            "reserves knocked-out casualty dead",
        ),
        ("{modify: rush, by: \u20132}", "by", "-4 -3 -2 -1"),
    ],
)
def test_dice_stats_and_ordered_words_have_ladders(write, effect, name, choices):
    path = write(f"format: 1\nrules:\n- id: x\n  kind: stadium\n  effects:\n  - {effect}\n")
    assert pitchlab.new(path).set_index("name").loc[name, "choices"] == choices.split()


def test_what_an_alias_repeats_is_one_value():
    """Zap's toad is written once, for the target and for the caster."""
    assert _values(pitchlab.new("zap", set={"ma": 2}))["ma"] == "2"
    shapes = [
        each.become for each in _last_rule("my-zap.yaml").all_effects if hasattr(each, "become")
    ]
    assert [shape.ma for shape in shapes] == [2] * 5


def test_a_copy_brings_the_users_other_rules_that_it_needs(write):
    path = write(
        """format: 1
rules:
  - {id: smog, kind: weather, effects: [{modify: pass, by: -2}]}
  - {id: unused, kind: weather, effects: [{modify: catch, by: -2}]}
  - {id: fumes, kind: spell, cast: 4+, success: [change-weather: smog]}
  - {id: easy-fumes, extends: fumes, cast: 2+}
"""
    )
    pitchlab.new("easy-fumes", rules=path)
    smog, spell = open_catalogue(["easy-fumes.yaml"]).own_rules
    assert (smog.id, spell.cast, spell.success[0].change_weather) == ("smog", 2, "smog")


def test_a_name_stays_text_and_its_file_stays_in_the_folder(write, tmp_path):
    path = write(DART.replace("id: dart", "id: '../../x'").replace("Dart", f"'{HOSTILE}'"))
    assert pitchlab.new(path).attrs["file"] == "x.yaml"
    copy = _last_rule(tmp_path / "x.yaml")
    assert (copy.id, copy.name) == ("../../x", HOSTILE)


def test_nothing_is_overwritten(write):
    mine = write("mine", "my-spell.yaml")
    for out in (None, mine, mine.parent):
        with pytest.raises(pitchlab.InputError, match="is in the way"):
            pitchlab.new("spell", out=out)
    assert mine.read_text("utf-8") == "mine"


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("spel", {}, "Did you mean 'spell'"),
        ("fierball", {}, "Did you mean 'fireball'.*The starters are: .*spell"),
        ("spell", {"out": "spell.xlsx"}, r"End it with \.yaml"),
        ("spell", {"set": {"rnage": 3}}, r"Did you mean 'range'\? This rule has: cast \(now 3\+\)"),
        ("spell", {"set": {"cast": 7}}, r"cast=7\+: `cast` must be from 2\+ to 6\+"),
        ("spell", {"set": {"range": 3, "within": 4}}, "are the same value"),
        ("pitch", {"set": {"by": 2}}, r"any of: armour.by \(now \+1\), ma.by \(now -1\)"),
        ("domed", {"set": {"by": 2}}, "has no number"),
    ],
)
def test_bad_input_writes_nothing(name, options, message, tmp_path):
    with pytest.raises(pitchlab.InputError, match=message):
        pitchlab.new(name, **options)
    assert not list(tmp_path.iterdir())


def test_the_league_starter_is_served_as_it_is_and_has_teams():
    table = pitchlab.new("league")
    assert (table.attrs["file"], len(table)) == ("my-league.yaml", 0)
    assert len(open_setting(None, "my-league.yaml", "strong").field("bb2020")) > 1


def test_a_file_is_not_named_after_a_device_of_windows():
    assert file_name("spell/Con") == "con-rule.yaml"


def test_the_starter_of_a_roster_is_a_team():
    (team,) = pitchlab.teams(pitchlab.new("roster").attrs["file"]).to_dict("records")
    assert (team["race"], team["edition"], team["problem"]) == ("newts", "bb2020", None)


def test_a_caster_knows_his_own_spells_beside_his_choice():
    catalogue = open_catalogue([pitchlab.new("caster").attrs["file"]])
    teams = [find_team(race, "classic") for race in ("human", "orc")]
    versions = each_choice(catalogue.own_rules[-1])
    casters = {rule.id: arrange(catalogue, *teams, [rule]).home.caster for rule in versions}
    assert {id_: {spell.id for spell in each.spells} for id_, each in casters.items()} == {
        "my-caster": {"spell/zap", "spell/fireball"},
        "my-caster@guidance": {"spell/zap", "spell/guidance"},
    }


@pytest.mark.compiled
def test_each_choice_of_a_caster_is_priced():
    table = pitchlab.price(pitchlab.new("caster").attrs["file"], **FEW)
    assert table["rule"].tolist() == ["my-caster", "my-caster@guidance"]
    assert "Of his choice of spells, he takes fireball." in table["notes"][0]
