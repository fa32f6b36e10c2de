"""The exact odds of a career, against the source's table and a career played out with dice."""

import random
from collections import Counter
from fractions import Fraction

import numpy as np
import pytest
from scipy.stats import binomtest

from checks.measuring import holm
from pitchlab.analysis.topics.casters.careers import (
    DOUBLES_CHOICES,
    SpellTable,
    Start,
    study_careers,
)
from pitchlab.sim.rulebook.files.rule_loader import built_in

CAREER = built_in().find("rookie").career
TABLE = CAREER.open_spells.by_total
WANTED = sorted(CAREER.spells)
START = Start(1, ("spell/lightning-bolt",), {name: name for name in WANTED})


@pytest.mark.parametrize(
    ("result", "odds"),
    [
        ("any", "1/216"),
        ("spell/lightning-bolt", "25/216"),
        ("spell/zap", "1/8"),
        ("spell/time-bubble", "1/72"),
        ("level", "1/216"),
    ],
)
def test_the_open_spell_table(result, odds):
    assert SpellTable(CAREER, WANTED).odds[result] == pytest.approx(float(Fraction(odds)))


def test_the_table_has_the_fourteen_open_spells():
    open_spells = {rule.id for rule in built_in().rules if rule.kind == "spell" and not rule.race}
    assert (set(CAREER.spells), len(open_spells)) == (open_spells, 14)


def test_a_known_spell_is_rolled_again():
    gains = SpellTable(CAREER, WANTED).once(frozenset(["spell/lightning-bolt"]))
    assert gains["spell/zap", 0] == pytest.approx(27 / (216 - 25))
    assert gains[None, 1] == pytest.approx(1 / (216 - 25))
    assert gains[WANTED[0], 0] == pytest.approx((25 + 1) / (216 - 25))  # Fireball, or any.


def test_rolls_come_at_the_thresholds():
    rolls = study_careers(CAREER, START, np.array([2]), 0.0).rolls
    first = rolls[rolls["probability"] > 0.5].groupby("points")["matches"].min()
    assert first.to_dict() == {6: 3, 16: 8, 31: 16, 51: 26, 76: 38}


def roll_spell(dice, passed_over):
    while (result := TABLE[sum(dice.choices(range(1, 7), k=3))]) in passed_over:
        pass
    return result


def play_career(dice, on_doubles, matches):
    points = sum(dice.choice([0, 0, 2, 3]) + 5 * (dice.random() < 0.1) for _ in range(matches))
    known, level = {"spell/lightning-bolt"}, 1
    for _ in range(sum(points >= needed for needed in (6, 16, 31, 51, 76, 126, 176))):
        first, second = dice.choices(range(1, 7), k=2)
        offered = []
        if first == second and on_doubles == "spells":
            offered = [roll_spell(dice, {*known, "level"})]
            offered.append(roll_spell(dice, {*known, "level", *offered}))
        elif first != second and first + second <= 9:
            offered = [roll_spell(dice, known)]
        level += offered == ["level"] or (first == second and on_doubles == "level")
        unknown = [name for name in WANTED if name not in known]
        known.update([name for name in unknown if name in offered or "any" in offered][:1])
    return [*known, level]


def test_careers_agree_with_ones_played_out_with_dice():
    careers, dice, repeats = (
        study_careers(CAREER, START, np.array([0, 0, 2, 3]), 0.1),
        random.Random(0),
        6000,
    )
    p_values = []
    for choice in DOUBLES_CHOICES:
        seen = Counter(fact for _ in range(repeats) for fact in play_career(dice, choice, 20))
        for table, key in ((careers.spells, "spell"), (careers.levels, "level")):
            rows = table.query("matches == 20 and on_doubles == @choice")
            odds = zip(rows[key], rows["probability"].clip(0, 1), strict=True)
            p_values += [binomtest(seen[fact], repeats, p).pvalue for fact, p in odds]
    assert len(p_values) > 45
    assert not any(holm(p_values))
