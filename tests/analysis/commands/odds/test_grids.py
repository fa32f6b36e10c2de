import itertools
from collections import Counter
from fractions import Fraction

import pandas as pd
import pytest

import pitchlab
from pitchlab import InputError
from pitchlab.analysis.commands.common.command import whole_result

D6 = range(1, 7)


@pytest.mark.parametrize(
    ("names", "fixed", "varied"),
    [
        (["dodge"], {"with_": "pouring-rain"}, {"ag": [2, 4], "zones": [0, 1, 2]}),
        (["pass"], {"edition": "bb2025"}, {"pa": [2, 5], "range": ["quick", "long-bomb"]}),
        (["block"], {"reroll": True}, {"dice": [-2, 1], "av": [7]}),
        (["foul"], {"with_": "astrogranite"}, {"assists": [-1, 2]}),
        (["injury"], {}, {"av": [7, 9], "armour": [-1, 1]}),
        (["spell", "warp-bolt"], {}, {"caster_av": [6, 8], "zones": [0, 3]}),
        (["lore"], {"with_": "aetherstave"}, {"value": [5, 9]}),
    ],
)
def test_a_grid_equals_its_cells(names, fixed, varied):
    grid = pitchlab.odds(*names, **fixed, **varied)
    assert list(grid)[: len(varied) + 1] == [*varied, "outcome"]
    assert grid.groupby(list(varied)).ngroups == len(list(itertools.product(*varied.values())))
    for values, rows in grid.groupby(list(varied)):
        alone = pitchlab.odds(*names, **fixed, **dict(zip(varied, values, strict=True)))
        pd.testing.assert_frame_equal(rows.drop(columns=list(varied)).reset_index(drop=True), alone)


@pytest.mark.parametrize(
    "written",
    [
        "8-10",
        "8,9,10",
        "8+-10+",
        "8..10",
        " 8 to 10",
        "8\u201310",
        "8; 9-10,",
        range(8, 11),
        ["8+", "9-10", 9],
    ],
)
def test_the_ways_to_write_a_range(written):
    table = pitchlab.odds("injury", av=written, edition="bb2020", outcome="casualty")
    assert list(table["av"]) == [8, 9, 10]
    assert list(table["probability"]) == pytest.approx([ways / 216 for ways in (15, 10, 6)])


def test_a_range_of_block_dice_skips_those_that_do_not_exist():
    assert list(pitchlab.odds("block", dice="-3-2", outcome="push")["dice"]) == [-3, -2, 1, 2]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ({"av": "7-99"}, "from 1 to 10"),
        ({"av": "seven"}, "not 'seven'"),
        ({"av": []}, "lists nothing"),
        ({"av": True}, "av must be"),
        ({"av": "1-10", "armour": "-12-12", "injury": "0-5"}, "1,500 cells"),
    ],
)
def test_a_bad_range(flags, cause):
    with pytest.raises(InputError, match=cause):
        pitchlab.odds("injury", **flags)


def test_plain_has_the_odds_without_the_rules():
    table = pitchlab.odds("rush", with_="weather/blizzard").set_index("outcome")
    assert list(table.loc["success", ["probability", "plain"]]) == pytest.approx([4 / 6, 5 / 6])
    assert "plain" not in pitchlab.odds("rush")
    weather = pitchlab.odds("weather", with_="weather/blizzard", matches=0).set_index("outcome")
    assert list(weather.loc["blizzard", ["probability", "plain"]]) == pytest.approx([1, 1 / 36])
    assert (
        "nice (83.33%)"
        in pitchlab.odds("weather", with_="waterlogged", matches=0).attrs["notes"][0]
    )


def test_people_are_told_the_conditions_and_spared_what_cannot_happen():
    result = whole_result(pitchlab.odds, "block", dice=-2, skill="block", av="7,9")
    view = result.view(result.table)
    assert "wrestled" in set(result.table["outcome"])
    assert "wrestled" not in view.to_string()
    for condition in ("2 dice against", "with Block", "no team re-roll", "Weather: Nice"):
        assert condition in result.notes[0]
    assert "Classic" in result.notes[-1]


@pytest.mark.parametrize(
    ("written", "dice", "total"),
    [
        ("2D6+1", 2, lambda d: sum(d) + 1),
        ("d66", 2, lambda d: 10 * d[0] + d[1]),
        ("3D6 keep 2", 3, lambda d: sum(sorted(d)[1:])),
        ("3d6 Keep Lowest 2 - 1", 3, lambda d: sum(sorted(d)[:2]) - 1),
        ("4d6 drop lowest", 4, lambda d: sum(sorted(d)[1:])),
        ("3d6 drop highest 2", 3, min),
        ("2d6kh1", 2, max),
        ("D6 - D3", 2, lambda d: d[0] - (d[1] + 1) // 2),
        ("D6x10 + 5", 1, lambda d: 10 * d[0] + 5),
    ],
)
def test_dice_against_counting(written, dice, total):
    counts = Counter(map(total, itertools.product(D6, repeat=dice)))
    table = pitchlab.odds("dice", written)
    assert list(table["outcome"]) == sorted(counts)
    for row in table.itertuples():
        assert Fraction(row.exact) == Fraction(counts[row.outcome], 6**dice)
        above = sum(ways for each, ways in counts.items() if each >= row.outcome)
        assert row.at_least == pytest.approx(above / 6**dice)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("2D6 and 1", "from 'and 1' on"),
        ("seven", "cannot be read"),
        ("7", "from 1 to 40 dice"),
        ("999D6", "from 1 to 40 dice"),
        ("D1000", "2 to 100 sides"),
        ("40D100", "more than 1,000 totals"),
        ("2D6 keep 3", "must keep from 1 to 2"),
        ("30D20 keep 15", "at most 12 dice"),
    ],
)
def test_bad_dice(written, cause):
    with pytest.raises(InputError, match=cause):
        pitchlab.odds("dice", written)
