"""Exact odds try one total for each band of a roll: no fewer bands than matter, and no more."""

from fractions import Fraction

import pytest

from pitchlab.sim.outcomes import exact
from pitchlab.sim.outcomes.scenes.falls import fall_scene
from pitchlab.sim.outcomes.scenes.staging import Profile, plain_fixture
from pitchlab.sim.rulebook.files.rules import open_catalogue
from tests.sim.outcomes.asking import HEAD, odds_of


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
