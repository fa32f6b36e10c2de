import re

import pytest

import pitchlab
from pitchlab.sim.rulebook.basics.values import read_gold
from pitchlab.sim.rulebook.files.rule_loader import built_in, read_built_in
from pitchlab.sim.rulebook.files.rules import open_catalogue, read_rules, select_rules
from pitchlab.sim.rulebook.files.teams import standard_team
from pitchlab.sim.rulebook.fixtures.arranging import arrange
from tests.conftest import EXAMPLES, ROOT

LEAGUE = (EXAMPLES / "league.yaml").read_text("utf-8").replace("Gravel", "Gravé")


def test_the_built_in_rules_pass_the_checks_that_a_users_must(capsys):
    assert read_built_in(checks=True).rules == built_in().rules
    assert capsys.readouterr().err == ""


def test_the_example_reads_back_in_english():
    table = pitchlab.rules(EXAMPLES / "league.yaml").set_index("id")
    assert table["listed_gold"].tolist()[:2] == [60_000, 40_000]
    assert table.loc["home-studs", "english"] == [
        "+1 to dodge rolls, for each of the owner's players."
    ]
    assert table.loc["frost-dart", "english"] == [
        "Cast on 3+, at -1 for each tackle zone on the caster, on an opponent within 5 squares.",
        "If it works, the target is knocked down; then the target has -2 MA "
        "until the end of the drive.",
        "If it fails, the caster is knocked down.",
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["rules.yaml", "rules.yaml.txt"])
def test_a_file_saved_by_notepad(write, encoding, name):
    saved = write(LEAGUE.replace("\n", "\r\n").encode(encoding), name)
    table = pitchlab.rules(str(saved))
    assert table["name"].tolist() == ["Gravé", "Home Studs", "Frost Dart"]
    assert table.equals(pitchlab.rules(write(LEAGUE, "clean.yaml")))


def test_spelling_and_case_do_not_matter(write):
    def english(effects):
        text = f"format: 1\nrules: [{{id: a, kind: stadium, effects: [{effects}]}}]"
        return pitchlab.rules(write(text))["english"][0]

    assert english("{Modify: [GFI, Armor], BY: 1}") == english("{modify: [rush, armour], by: +1}")


@pytest.mark.parametrize("text", ["50k", "50K", "50,000", "50.000 gp", "50 000", "50000", "50.0k"])
def test_ways_to_write_gold(text):
    assert read_gold(text) == 50_000


@pytest.mark.parametrize("name", ["007", "No", "null", "2026-12-25", "1e3"])
def test_a_name_stays_text(write, name):
    path = write(f"format: 1\nrules:\n  - id: a\n    kind: stadium\n    name: {name}\n")
    assert pitchlab.rules(path)["name"][0] == name


def test_a_rule_can_extend_another_and_change_one_value(write):
    path = write("format: 1\nrules: [{id: far-bolt, extends: warp-bolt, target: {within: 9}}]")
    (far,), near = read_rules(open_catalogue(), path), built_in().find("warp-bolt")
    assert (far.title, far.target.within, far.target.who) == ("far-bolt", 9, "opponent")
    assert (far.cast, far.success, far.failure) == (near.cast, near.success, near.failure)


def test_an_id_may_drop_its_prefix_unless_that_is_ambiguous(write):
    assert pitchlab.rules("mud")["id"][0] == "surface/mud"
    path = write("format: 1\nrules: [{id: ours/mud, kind: stadium}]")
    with pytest.raises(pitchlab.InputError, match="surface/mud or ours/mud"):
        pitchlab.rules("mud", rules=path)
    assert len(pitchlab.rules().query("kind != 'lore'")) == len(built_in().rules)


def test_the_catalogue_has_the_sources_price_list():
    table = pitchlab.rules().set_index("id")
    listed = table[["listed_gold", "listed_rating"]].dropna(how="all").fillna(0)
    assert {rule: tuple(row) for rule, row in listed.iterrows()} == {
        "caster/rookie": (100_000, 0),
        "inducement/wizard": (150_000, 0),
        "inducement/extra-reroll": (100_000, 0),
        "inducement/keg": (50_000, 0),
        "inducement/bribe": (100_000, 0),
        "inducement/weather-mage": (30_000, 0),
        "inducement/wandering-apothecary": (100_000, 0),
        "inducement/team-apothecary": (50_000, 0),
        "inducement/prayer": (10_000, 0),
        "inducement/chef": (300_000, 0),
        "inducement/cheerleader": (20_000, 0),
        "inducement/assistant-coach": (20_000, 0),
        "inducement/mascot": (25_000, 0),
        "inducement/biased-referee": (120_000, 0),
        "inducement/riotous-rookies": (100_000, 0),
        "inducement/mortuary-assistant": (100_000, 0),
        "inducement/plague-doctor": (100_000, 0),
        "inducement/bugman": (100_000, 0),
        **{f"skill/{s}": (20_000, 0) for s in ("block", "dodge", "guard", "mighty-blow", "tackle")},
        "stadium/basic": (50_000, 0),
        "stadium/climate-hot": (50_000, 3),
        "stadium/climate-cold": (50_000, 3),
        "stadium/domed": (80_000, 5),
        "stadium/home-fans": (10_000, 1),
        "stadium/pit-traps": (30_000, 2),
        "stadium/dungeonbowl": (250_000, 20),
        "stadium/trees": (40_000, 4),
        "stadium/walled-sidelines": (70_000, 5),
        "stadium/low-ceiling": (100_000, 10),
        "stadium/visitor-magic-card": (70_000, -5),
        "stadium/visitor-dirty-card": (50_000, -5),
        "stadium/visitor-random-card": (80_000, -5),
        "ball/magnetic": (100_000, 10),
        "ball/explosive": (50_000, 5),
        "ball/enchanted": (120_000, 15),
        "ball/floating": (60_000, 5),
        "ball/iron": (80_000, 10),
        "ball/spiked": (80_000, 7),
        "ball/squig": (70_000, 5),
        "surface/broken-glass": (150_000, 10),
        "surface/slick-oil": (150_000, 10),
        "surface/rubber": (60_000, 5),
        "surface/astrogranite": (100_000, 7),
        "surface/mud": (50_000, 3),
        "surface/soft-grass": (80_000, 5),
        "surface/ice": (120_000, 10),
        "surface/glue": (150_000, 10),
    }


def test_what_the_coach_cannot_plan_for_is_named():
    ignored = pitchlab.rules().set_index("id")["coach_ignores"].map(len)
    assert ignored[ignored > 0].to_dict() == {
        "inducement/biased-referee": 1,
        "pitch/subterranean": 2,
        "pitch/dark-elf-corsair": 1,
        "pitch/waterlogged": 1,
        "pitch/rural-idyll": 1,
        "pitch/mega-maul": 1,
        "pitch/fungal-bog": 2,
        "pitch/altar-of-khorne": 2,
        "pitch/overgrown-jungle": 1,
        "pitch/vampire-castle": 2,
        "pitch/mystical-forest": 2,
        "ball/magnetic": 2,
        "ball/enchanted": 5,
        "ball/spiked": 3,
        "ball/squig": 1,
        "surface/slick-oil": 2,
        "surface/ice": 2,
        "surface/glue": 1,
        "surface/rubber": 1,
        "inducement/prayer": 4,
    }


def test_no_rule_or_race_is_named_in_the_engine():
    # These are named after words of the core game.
    core = ("weather/nice", "skill/", "inducement/bribe", "inducement/prayer", "inducement/extra-")
    names = [r.id.rpartition("/")[2] for r in built_in().rules if not r.id.startswith(core)]
    names += ["toad", "frog", "oni", "imp", "medusa"]
    names += ["chaos", "dwarf", "orc", "skaven", "elf", "human"]
    pattern = re.compile(
        rf"\b({'|'.join(name.replace('-', '.') for name in names)})\b", re.IGNORECASE
    )
    sources = [
        path
        for part in ("board", "coach", "referee")
        for path in (ROOT / "sim" / part).rglob("*.py")
    ]
    texts = {path: path.read_text("utf-8").replace("Iron Hard Skin", "") for path in sources}
    assert len(sources) > 30
    assert [path.name for path in sources if pattern.search(texts[path])] == []


@pytest.mark.parametrize("id_", ["warp-bolt", "spell/warp-bolt"])
def test_a_rule_with_a_built_in_id_replaces_it_for_a_caster_too(write, id_):
    catalogue = open_catalogue(
        [write(f"format: 1\nrules: [{{id: {id_}, extends: warp-bolt, cast: 6+}}]")]
    )
    chaos = standard_team("chaos", "classic")
    fixture = arrange(catalogue, chaos, chaos, select_rules(catalogue, ["rookie", "warp-bolt"]))
    assert sorted(rule.cast for rule in fixture.spells) == [2, 6]


def test_the_functions_take_lists_and_refuse_unknown_options():
    assert pitchlab.rules(["mud", "rookie"], "domed")["kind"].tolist() == [
        "stadium",
        "caster",
        "stadium",
    ]
    with pytest.raises(pitchlab.InputError, match=r"odds injury.*'zones'"):
        pitchlab.odds("injury", av=8, zones=1)
