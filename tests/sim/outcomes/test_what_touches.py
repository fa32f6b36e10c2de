"""A rule or a flag changes the odds, or else is named."""

from fractions import Fraction

import pytest

import pitchlab
from tests.sim.outcomes.asking import HEAD


def harms(**options):
    return [Fraction(each) for each in pitchlab.odds("injury", av=8, **options)["exact"]]


def test_mighty_blow_goes_on_the_armour_or_else_on_the_injury(capsys):
    # An 8 (5 ways) needs it to break the armour. 9 or more (10 ways) leaves it for the injury.
    casualty = Fraction(5, 36) * Fraction(6, 36) + Fraction(10, 36) * Fraction(10, 36)
    holds, _, _, casualties = harms(with_="skill/mighty-blow")
    assert (holds, casualties) == (Fraction(21, 36), casualty)
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("effect", "ways_to_hold"),
    [
        ("{change: AV, by: -1}", 21),
        ("{change: AV, to: 10}", 33),
        ("{grant: Claw, for: owner}", 21),
        ("{modify: armour, by: +2, if: {cause: block}}", 15),
        ("{when: start-of-half, modify: armour, by: -1, until: end-of-half}", 30),
        ("{when: start-of-drive, change: AV, by: 1, for: {who: visitors, random: 1}, until: "
         "end-of-drive}", 30),
    ],
)  # fmt: skip
def test_a_rule_that_acts_before_the_block_counts(write, effect, ways_to_hold):
    assert harms(with_=write(HEAD % effect))[0] == Fraction(ways_to_hold, 36)


def test_the_two_bonuses_outlast_the_start_of_the_match():
    assert harms(with_="skill/block", armour=1, injury=1) == harms(armour=1, injury=1)


def test_a_harm_before_the_kick_is_not_the_falls(write):
    assert harms(with_=write(HEAD % "{when: start-of-drive, injure: visitors}")) == harms()


def test_only_the_rule_that_cannot_touch_them_is_named(capsys):
    assert harms(with_=["astrogranite", "magnetic"])[0] == Fraction(21, 36)
    (note,) = capsys.readouterr().err.splitlines()
    assert "magnetic' does not change these odds" in note


@pytest.mark.parametrize(
    ("arguments", "options", "note"),
    [
        (["spell", "warp-bolt"], {"ag": 4, "zones": 1}, "this --ag gives the same odds"),
        (["weather"], {"with_": "mud", "matches": 0}, "'surface/mud' does not change these odds"),
        (["injury"], {"av": 8, "seed": 3}, "--seed plays no part"),
        (["injury"], {"av": 8, "with_": ["astrogranite", "magic-items"]}, "deck plays no part"),
    ],
)
def test_an_idle_flag_is_named(capsys, arguments, options, note):
    pitchlab.odds(*arguments, **options)
    (given,) = capsys.readouterr().err.splitlines()
    assert note in given


def test_a_file_whose_rules_are_not_in_play_is_named(write, capsys):
    file = write(HEAD % "{modify: armour, by: +1}")
    assert harms(rules=file, with_="ours")[0] == Fraction(21, 36)
    assert capsys.readouterr().err == ""
    assert harms(rules=file)[0] == Fraction(26, 36)
    assert "nothing in 'rules.yaml' plays a part here ('ours')" in capsys.readouterr().err


def test_effects_that_never_end_are_sampled_only_briefly(write, capsys):
    endless = "{when: going-down, roll: D6, results: {1-6: [knock-down: player]}}"
    pitchlab.odds("injury", av=8, with_=write(HEAD % endless), samples=1000)
    assert "so there are only" in capsys.readouterr().err


def test_a_fall_that_a_rule_prevents_is_accounted_for(write, capsys):
    saved = "{when: going-down, roll: D6, needs: 4+, success: [cancel: fall]}"
    assert sum(harms(with_=write(HEAD % saved))) == Fraction(1, 2)
    assert "50.0% of the time, these rules save him" in capsys.readouterr().err
