"""Every built-in rule can be played in every edition, and is read back in its terms."""

import re

import pytest

import pitchlab
from pitchlab.analysis.studies.buyers import default_buyers
from pitchlab.analysis.topics.realism.inducements import notes
from pitchlab.analysis.topics.shared.inducements import official
from pitchlab.sim.rulebook.files.rule_loader import built_in
from pitchlab.sim.rulebook.files.teams import standard_teams
from pitchlab.sim.rulebook.fixtures.arranging import arrange
from pitchlab.sim.rulebook.game.editions import EDITIONS
from pitchlab.sim.rulebook.packing.match import pack

RULE = "format: 1\nrules: [{{id: mine, kind: general, effects: [{}]}}]"
ROLL = "{{when: picking-up, roll: D6, {}, success: [stun: player]}}"


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_built_in_rule_packs_and_is_described(edition):
    catalogue, field = built_in(), standard_teams(edition)
    for usual in catalogue.rules:
        for rule in (usual, *catalogue.alternatives_of(usual)) if usual.kind != "deck" else ():
            pack(arrange(catalogue, default_buyers(rule, field)[-1], field[0], [rule]))
    table = pitchlab.rules(edition=edition).query("kind != 'lore'")
    assert (len(table), set(table["edition"])) == (len(catalogue.rules), {edition})
    assert table["english"].map(len).all()
    text = " ".join(table["english"].sum())
    assert bool(re.search(r"\bA[GV] \d+(?![\d+])", text)) == (edition == "classic")


# Old-style AG 3 is 3+, and AG 4 is 2+. AV 8 is 9+. The Agility table asks 4+ of a 3.
@pytest.mark.parametrize(
    ("effect", "classic", "bb2025"),
    [
        (
            ROLL.format("over: AG"),
            "more than his AG",
            "less his AG's target number (4+ for AG 3+)",
        ),
        (ROLL.format("over: AV-4"), "his AV-4", "his AV's target number less 4 (5+ for AV 9+)"),
        (ROLL.format("under: AG+1"), "less than his AG+1", "(3 or less for AG 3+)"),
        (ROLL.format("under: AV-3"), "less than his AV-3", "less 5 (4 or less for AV 9+)"),
        (ROLL.format("over: ST"), "more than his ST", "more than his ST"),
        (ROLL.format("test: AG"), "on the Agility table", "an Agility test at -1"),
        (ROLL.format("test: ST+1"), "on the Agility table", "at least 6 less his ST"),
        ("{change: AG, by: +1, maximum: 4}", "+1 AG", "AG improved by 1, to no better than 2+"),
        ("{change: AV, by: -2, minimum: 5}", "-2 AV", "AV worsened by 2, to no worse than 6+"),
        ("{change: AV, to: 7}", "AV 7", "AV 8+"),
        ("{change: MA, by: -1}", "-1 MA", "-1 MA"),
        (
            "{grant: Pro, for: {who: everyone, at-least: {AG: 4}}}",
            "4 or more",
            "2+ or better",
        ),
        ("{suppress: [Claws, Pogo]}", "Claw and Pogo Stick", "Claws and Pogo."),
        ("{grant: Sidestep}", "Side Step", "Sidestep"),
        ("{grant: Blood Lust (3+)}", "Blood Lust (3+)", "Bloodlust (3+)"),
    ],
)
def test_a_rule_is_read_back_in_the_editions_terms(write, effect, classic, bb2025):
    path = write(RULE.format(effect))
    assert bb2025 in pitchlab.rules(path, edition="bb2025")["english"][0][0]
    assert classic in pitchlab.rules(path)["english"][0][0]


def test_an_edition_has_its_own_wording_and_price():
    wizard, mage = pitchlab.rules("wizard", "weather-mage", edition="bb2025").to_dict("records")
    assert "(MA 5, ST 1, AG 2+, no PA, AV 5+, Dodge, Leap, No Ball," in wizard["english"][-1]
    assert "No Hands" in pitchlab.rules("wizard", edition="bb2020")["english"][0][-1]
    assert (mage["listed_gold"], pitchlab.rules("weather-mage")["listed_gold"][0]) == (
        25_000,
        30_000,
    )


def test_bb2025_gives_the_odds_of_a_fall_and_of_a_cast():
    fall = pitchlab.odds("injury", av="9+", edition="bb2025").set_index("outcome")["exact"]
    assert (fall["armour-holds"], fall["casualty"]) == ("13/18", "5/108")  # 10/36, and then 6/36.
    cast = pitchlab.odds("spell", "guidance", ag="2+", edition="bb2025").set_index("outcome")
    assert cast["exact"]["cast"] == "5/6"


def test_every_official_inducement_has_a_note_for_being_off_either_way():
    studied = {rule.id for rule in official()}
    assert {rule: set(each) for rule, each in notes().items()} == {
        rule: {"low", "high"} for rule in studied
    }
