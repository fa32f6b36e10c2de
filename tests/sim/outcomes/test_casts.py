"""The odds of a cast, under house rules."""

from fractions import Fraction

import pytest

from tests.sim.outcomes.asking import HEAD, odds_of

CAST = ("spell", "lightning-bolt")  # On a 2+. If it fails, the caster is knocked down.
IDLE = "{when: spell-cast, rerolls: +1, for: visitors}"  # The other team has a caster too, for it.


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
    ("effect", "targets_ways", "casters_ways"),
    [
        (IDLE, 26, 21),  # Of 36, for AV 8 and AV 7 to hold.
        ("{change: AV, by: -1, for: everyone}", 21, 15),
        ("{when: start-of-half, change: AV, by: +1, for: everyone, until: end-of-half}", 30, 26),
        (
            "{when: start-of-drive, change: AV, by: +1, for: {who: visitors, random: 1}, "
            "until: end-of-drive}",
            30,
            21,
        ),
    ],
)
def test_their_armour_is_as_stated_and_then_as_a_rule_changes_it(
    write, effect, targets_ways, casters_ways
):
    spell = write(
        "format: 2\nrules:\n  - {id: blow, kind: spell, cast: 4+, target: opponent,\n"
        "     success: [knock-down: target], failure: [knock-down: caster]}\n",
        "blow.yaml",
    )
    odds = odds_of("spell", spell, zones=1, with_=write(HEAD % effect))
    assert odds["target-armour-holds"] == Fraction(2, 6) * Fraction(targets_ways, 36)
    assert odds["caster-armour-holds"] == Fraction(4, 6) * Fraction(casters_ways, 36)


def test_a_spell_for_a_team_mate_is_not_aimed_at_their_caster(write):
    assert odds_of("spell", "artificer", with_=write(HEAD % IDLE)) == odds_of("spell", "artificer")


def test_a_reroll_does_nothing_to_the_caster_himself(write):
    assert odds_of(*CAST, with_=write(HEAD % "{reroll: casting}"))["caster-affected"] == 0
