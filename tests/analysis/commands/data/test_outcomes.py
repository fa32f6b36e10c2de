import pandas as pd
import pytest
from scipy.stats import binomtest

import pitchlab
from pitchlab import InputError
from pitchlab.analysis.commands.data import outcomes
from pitchlab.analysis.pricing.holm import significant

SAMPLES = 200_000


def agree(counts_and_odds):
    tests = [binomtest(int(count), SAMPLES, odds).pvalue for count, odds in counts_and_odds]
    return not any(significant(tests, 0.01))


def test_each_fall_follows_from_its_dice():
    rows = pitchlab.outcomes("injury", av=8, armour=1, injury=1, samples=SAMPLES)
    assert list(rows) == ["outcome", "armour_roll", "injury_roll"]
    assert rows.memory_usage(index=False).sum() < 6 * SAMPLES
    holds = rows["armour_roll"] + 1 <= 8
    assert (rows["injury_roll"].isna() == holds).all()
    assert (rows.loc[holds, "outcome"] == "armour-holds").all()
    hurt = rows[~holds]
    by_table = pd.cut(
        hurt["injury_roll"] + 1, [0, 7, 9, 13], labels=["stunned", "knocked-out", "casualty"]
    )
    assert list(hurt["outcome"]) == list(by_table)
    totals = rows["armour_roll"].value_counts()
    assert agree((totals[total], (6 - abs(total - 7)) / 36) for total in range(2, 13))


@pytest.mark.parametrize("spell", ["fireball", "zap"])
def test_casts_agree_with_the_exact_odds(spell):
    rows = pitchlab.outcomes("spell", spell, zones=1, samples=SAMPLES)
    odds = pitchlab.odds("spell", spell, zones=1).set_index("outcome")["probability"]
    found = {"cast": rows["cast"].sum(), "caster-turnover": rows["turnover"].sum()}
    for who in ("target", "caster"):
        found |= {f"{who}-{fate}": count for fate, count in rows[who].value_counts().items()}
    assert agree((found[name], odds[name]) for name in odds.index if name in found)
    assert (
        rows.loc[rows["cast"], "casting_roll"].min() > rows.loc[~rows["cast"], "casting_roll"].max()
    )


def test_weather_by_its_table_and_with_no_roll():
    rows = pitchlab.outcomes("weather", samples=5000)
    assert set(rows.loc[rows["weather_roll"] == 11, "outcome"]) == {"pouring-rain"}
    assert set(rows.loc[rows["outcome"] == "nice", "weather_roll"]) == set(range(4, 11))
    assert set(pitchlab.outcomes("weather", with_="blizzard", samples=9)["outcome"]) == {"blizzard"}


@pytest.mark.parametrize(("name", "read"), [("a.parquet", pd.read_parquet), ("a.CSV", pd.read_csv)])
def test_a_grid_streams_to_a_file_in_parts(name, read, tmp_path, monkeypatch):
    asked = {"av": "7,10", "samples": 250, "seed": 3}
    rows = pitchlab.outcomes("injury", **asked)
    monkeypatch.setattr(outcomes, "ROWS_IN_PART", 100)
    tally = pitchlab.outcomes("injury", **asked, out=tmp_path / name)
    pd.testing.assert_frame_equal(read(tmp_path / name).astype(rows.dtypes), rows)
    assert list(rows["av"]) == [7] * 250 + [10] * 250
    assert list(tally["count"]) == list(rows.groupby(["av", "outcome"], observed=True).size())
    assert not pitchlab.outcomes("injury", **asked | {"seed": 4}).equals(rows)


def test_a_file_is_replaced_only_if_it_is_as_pitchlab_wrote_it(tmp_path):
    file = tmp_path / "rows.csv"
    for samples in (5, 7):
        pitchlab.outcomes("weather", samples=samples, out=file)
    assert len(pd.read_csv(file)) == 7
    file.write_text(edited := file.read_text() + "my note\n")
    with pytest.raises(InputError, match="is in the way"):
        pitchlab.outcomes("weather", out=file)
    assert file.read_text() == edited
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.parametrize(
    ("names", "flags", "cause"),
    [
        (["dodge"], {}, "unknown kind of outcomes"),
        (["weather"], {"out": "rows.xlsx"}, r"\.parquet, \.csv"),
        (["weather"], {"samples": 10**9}, "With --out"),
        (["weather"], {"samples": 0}, "samples must be"),
    ],
)
def test_bad_input(names, flags, cause):
    with pytest.raises(InputError, match=cause):
        pitchlab.outcomes(*names, **flags)
