"""Very large runs. A cheap stand-in plays their matches."""

import sys
import tracemalloc

import numpy as np
import pytest

import pitchlab
from pitchlab.analysis.cli.app import main
from pitchlab.analysis.commands.common.command import whole_result
from pitchlab.analysis.commands.data.play import TALLIES, play_means
from pitchlab.analysis.pricing.gold.rate import GoldRate
from pitchlab.analysis.runs import pools, saved
from pitchlab.sim.batch import COLUMNS

USUAL = dict.fromkeys(("with_", "rules", "league", "edition", "scheduler"))
USUAL |= {"coach": "strong", "seed": 0, "jobs": 1}
RATE = GoldRate(rate=4e-6, error=1e-7, by_race={}, by_race_error={}, pairs=8640, most_gold=1)


def made_up(prepared, seed, numbers):
    salt = int(prepared.view(np.uint8).sum())
    shape = len(numbers), len(COLUMNS)
    return np.random.default_rng([salt, numbers.start]).integers(3, size=shape)


@pytest.fixture(autouse=True)
def _stand_in(monkeypatch, empty_cache, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("pitchlab.sim.batch.play_batch", made_up)
    monkeypatch.setattr("pitchlab.sim.batch.warm_up", lambda: None)
    monkeypatch.setattr("pitchlab.sim.batch.needs_compiling", lambda: False)
    monkeypatch.setattr(saved, "PAGE", 500)
    monkeypatch.setattr(pools.Threads, "chunk", 500)


def test_the_summary_has_the_means_of_the_rows():
    rows = pitchlab.play("orc", "elf", matches=3000)
    summary = whole_result(play_means, "orc", "elf", matches=3000, **USUAL)
    shown = summary.view(summary.table).set_index("Mean of 3,000")
    margin = rows["home_touchdowns"] - rows["away_touchdowns"]
    assert list(shown.loc["Wins"]) == [f"{(margin > 0).mean():.1%}", f"{(margin < 0).mean():.1%}"]
    assert shown.loc["Draws"].iloc[0] == f"{(margin == 0).mean():.1%}"
    for name in TALLIES:
        means = rows[[f"home_{name}", f"away_{name}"]].mean()
        assert list(map(float, shown.loc[name.capitalize()])) == pytest.approx(
            list(means), abs=0.0051
        )


@pytest.mark.parametrize("can_save", [True, False])
def test_a_summary_of_more_matches_takes_no_more_memory(empty_cache, can_save):
    def peak(matches):
        tracemalloc.start()
        play_means("orc", "elf", matches=matches, **USUAL | {"seed": matches})  # None is saved.
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    if not can_save:
        empty_cache.folder.touch()
    play_means("orc", "elf", matches=1, **USUAL)
    assert peak(30_000) < 1.5 * peak(5000)


@pytest.mark.parametrize(
    ("words", "says"),
    [
        ("play orc orc --matches 100000000 --format csv", "at most 5,000,000"),
        ("play orc orc --matches 100000001", "to 100,000,000"),
        ("price mud --team orc --matches 100000000", "to 2,000,000"),
        ("price mud --against orc --matches 1000000", "333,333 at most"),
        ("compare mud astrogranite --against orc --matches 1000000", "333,333 at most"),
        ("sweep mud --against orc --matches 1000000", "333,333 at most"),
        ("odds weather --matches 100000000", "to 1,000,000"),
        ("odds injury --av 8 --samples 100000000000", "to 10,000,000,000"),
    ],
)
def test_what_cannot_fit_is_refused_before_any_match(monkeypatch, capsys, words, says):
    monkeypatch.setattr(sys, "argv", ["pitchlab", *words.split()])
    monkeypatch.setattr(
        "pitchlab.sim.batch.play_batch", lambda *_: pytest.fail("A match was played.")
    )
    with pytest.raises(SystemExit) as stop:
        main()
    assert (stop.value.code, says in capsys.readouterr().err) == (2, True)


def test_a_precision_that_is_out_of_reach_is_refused_after_a_few_pairs(monkeypatch):
    slight = RATE.model_copy(update={"rate": RATE.rate / 10, "error": RATE.error / 10})
    monkeypatch.setattr("pitchlab.analysis.studies.prices.gold_rate", lambda *_: slight)
    with pytest.raises(pitchlab.InputError, match=r"2,000,000 pairs.*Ask for \d+k or more"):
        pitchlab.price("mud", team="orc", against="elf", precision="1k", method="pairs")
    assert pitchlab.cache()["matches"].sum() < 2500
