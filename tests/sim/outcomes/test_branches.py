"""Exact odds try one total for each band of a roll: no fewer bands than matter, and no more."""

from fractions import Fraction

import pytest

import pitchlab
from pitchlab.sim.outcomes import exact
from pitchlab.sim.outcomes.scenes.falls import fall_scene
from pitchlab.sim.outcomes.scenes.staging import Profile, plain_fixture
from pitchlab.sim.rulebook.files.rules import open_catalogue

HEAD = "format: 2\nrules:\n  - {id: ours, kind: stadium, effects: [%s]}\n"
CAST = ("spell", "lightning-bolt")  # On a 2+. If it fails, the caster is knocked down.


def odds_of(*arguments, **options):
    table = pitchlab.odds(*arguments, **options)
    return dict(zip(table["outcome"], map(Fraction, table["exact"]), strict=True))


@pytest.mark.parametrize(
    ("effect", "outcome", "odds"),
    [
        (
            "{when: roll-made, if: {roll: casting, natural: 6}, knock-down: player}",
            "caster-knocked-down",
            Fraction(2, 6),
        ),
        ("{when: spell-cast, cancel: spell}", "cast", 0),
        (
            "{when: spell-cast, roll: D6, needs: 4+, failure: [cancel: spell]}",
            "cast",
            Fraction(3, 6) * Fraction(5, 6),
        ),
        ("{overrule: casting, as: failure, natural: 6}", "cast", Fraction(4, 6)),
        ("{reroll: casting}", "cast", Fraction(35, 36)),
    ],
)
def test_a_rule_on_the_casting_roll(write, effect, outcome, odds):
    assert odds_of(*CAST, with_=write(HEAD % effect))[outcome] == odds


@pytest.mark.parametrize(
    ("effect", "asked", "options"),
    [
        ("{when: roll-made, if: {roll: rush, natural: 5}, knock-down: player}", ["rush"], {}),
        ("{when: roll-made, if: {roll: dodge, total: 6+}, knock-down: player}", ["dodge"], {}),
        ("{when: roll-made, if: {roll: armour, natural: 4}, injure: player}", ["injury"], {}),
        ("{when: injury-rolled, if: {natural: 4}, count-as: casualty}", ["injury"], {}),
        ("{when: injury-rolled, if: {result: stunned}, count-as: knocked-out}", ["injury"], {}),
        (
            "{when: start-of-drive, each: injury-rolled, for: everyone, until: end-of-drive, "
            "effects: [{do: [{if: {natural: 4}, count-as: casualty}]}]}",
            ["injury"],
            {},
        ),
        (
            "{when: weather-roll, change-weather: rolled, adjust: 1, until: end-of-match}",
            ["weather"],
            {"matches": 0},
        ),
    ],
)
def test_the_odds_are_those_of_trying_every_total(write, monkeypatch, effect, asked, options):
    file, bands = write(HEAD % effect), exact._bands
    banded = odds_of(*asked, with_=file, **options)
    assert banded != odds_of(*asked, **options)
    monkeypatch.setattr(exact, "_bands", lambda count, sides, _cuts: bands(count, sides, -1))
    assert banded == odds_of(*asked, with_=file, **options)


def test_a_throw_of_a_set_distance_rolls_no_dice_for_it(write):
    throw = "{when: start-of-drive, throw: owner, distance: 2}"
    assert odds_of("rush", with_=write(HEAD % throw))["success"] == Fraction(5, 6)


@pytest.mark.parametrize(
    "effect",
    [
        "{when: roll-made, if: {roll: foul, result: success}, rerolls: +1}",
        "{when: injury-rolled, if: {result: casualty}, rerolls: +1}",
        "{when: touchdown, heal: {who: everyone, is: knocked-out}}",
    ],
)
def test_a_rule_that_reads_no_total_adds_no_branch(write, effect):
    catalogue = open_catalogue([write(HEAD % effect)])
    scene = fall_scene(plain_fixture(catalogue, "classic", catalogue.own_rules), Profile(), 0, 0)
    assert len(list(exact.branches(scene.start, scene.trial))) == len(scene.outcomes)
