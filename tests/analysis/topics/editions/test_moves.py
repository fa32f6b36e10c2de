import pytest

from pitchlab.analysis.pricing.estimates import Estimate
from pitchlab.analysis.pricing.gold.rate import GoldRate
from pitchlab.analysis.pricing.prices import price_of
from pitchlab.analysis.topics.editions.study import moves_between
from pitchlab.sim.rulebook.files.rule_loader import built_in
from pitchlab.sim.rulebook.files.rules import select_rules

RATE = GoldRate(rate=1.0, error=0.0, by_race={}, by_race_error={}, pairs=1, most_gold=240_000)


def price(gold, error, fired=1.0):
    return price_of(Estimate(1000, 0.0, 1.0, 0.0, gold, error, fired, {}, 0.0, (0, 0)), RATE, 1.0)


def test_a_move_is_flagged_only_after_holms_correction():
    keg, bribe, wizard = select_rules(built_in(), ["keg", "bribe", "wizard"])
    moves = moves_between(
        [  # Errors of 3 and 4 make one of 5. Of three tests at 5%, the second needs z over 2.24.
            (keg, {"old": price(0, 30_000), "new": price(105_000, 40_000)}),
            (bribe, {"old": price(20_000, 3000), "new": price(5000, 4000)}),
            (wizard, {"old": price(0, 3000), "idle": price(0, 1, fired=0), "new": price(1, 4000)}),
        ]
    )
    assert moves[["name", "change", "flagged"]].to_numpy().tolist() == [
        ["Bribe", -15_000, True],
        ["Keg", 105_000, False],
        ["Wizard", 0, False],
    ]
    assert list(moves.loc[1, ["change_low", "change_high"]]) == pytest.approx([7000, 203_000])
