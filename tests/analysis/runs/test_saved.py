"""Saved runs. A cheap stand-in for the engine lets these count the matches that are played."""

import errno
import hashlib
import json
import struct

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import pitchlab
from pitchlab.analysis.runs import saved
from pitchlab.analysis.runs.runner import Order, Runner
from pitchlab.sim.batch import COLUMNS
from tests.pitch import fixture_with

STUDS = "kind: stadium, effects: [{modify: dodge, by: %d}]"


def made_up(prepared, seed, numbers):
    salt = hashlib.sha256(prepared.tobytes()).digest()[0] + seed
    return (np.add.outer(np.array(numbers) * 100, np.arange(len(COLUMNS))) + salt).astype(np.int32)


@pytest.fixture(autouse=True)
def _stand_in(monkeypatch, empty_cache):
    monkeypatch.setattr("pitchlab.sim.batch.play_batch", made_up)
    monkeypatch.setattr("pitchlab.sim.batch.warm_up", lambda: None)
    monkeypatch.setattr("pitchlab.sim.batch.needs_compiling", lambda: False)
    monkeypatch.setattr(saved, "PAGE", 200)


def run(matches, *fixtures, seed=1):
    """The results, and how many matches had to be played for them."""
    with Runner() as runner:
        results = runner.play([Order(each, seed, matches) for each in fixtures or [fixture_with()]])
    return np.concatenate(results).tolist(), runner.played


def files():
    return sorted(saved.runs_folder().glob("*/*"))


def test_a_repeated_or_extended_run_plays_only_the_missing_matches(empty_cache):
    first, played = run(130)
    assert (played, run(130), run(70)) == (130, (first, 0), (first[:70], 0))
    longer, played = run(450)
    assert played == 320
    assert [file.name for file in files()] == ["0+200.parquet", "200+200.parquet", "400+50.parquet"]
    empty_cache()
    assert run(450) == (longer, 450)


def test_an_edit_to_one_rule_replays_only_that_rule():
    run(50, fixture_with(), fixture_with("mud"), fixture_with(STUDS % 1))
    assert run(50, fixture_with(), fixture_with("mud"), fixture_with(STUDS % 2))[1] == 50
    assert run(50, fixture_with(f"name: Cleats, price: 90k, {STUDS % 2}"))[1] == 0


def test_all_that_affects_a_match_is_in_its_key(monkeypatch):
    def played(home="orc", **options):
        before = len(files())
        pitchlab.play(home, "orc", matches=4, **options)
        return len(files()) > before

    assert [played(), played(), played(jobs=1)] == [True, False, False]
    assert all([played(seed=1), played(coach="casual"), played(edition="bb2020")])
    assert all([played("orc-1300"), played(with_="mud")])
    monkeypatch.setattr(saved, "source_hash", lambda: "another engine")
    assert played()


def change_a_result(path):
    table = pq.read_table(path)
    pq.write_table(table.set_column(1, COLUMNS[0], pa.array([7] * len(table), pa.int32())), path)


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(path.read_bytes()[:-20]),
        lambda path: path.write_bytes(b"PAR1" + bytes(2000) + path.read_bytes()[2004:]),
        lambda path: path.write_bytes(path.with_name("0+200.parquet").read_bytes()),
        lambda path: pq.write_table(pa.table({"other": [1]}), path),
        change_a_result,
    ],
)
def test_a_damaged_file_is_replayed_with_a_warning(damage, capsys):
    whole, _ = run(450)
    damage(files()[1])
    assert run(450) == (whole, 200)
    assert "200+200.parquet is damaged" in capsys.readouterr().err
    assert (run(450), capsys.readouterr().err) == ((whole, 0), "")


def test_an_interrupted_run_keeps_what_it_played(monkeypatch):
    def interrupted(prepared, seed, numbers):
        if numbers.start >= 300:
            raise KeyboardInterrupt
        return made_up(prepared, seed, numbers)

    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):
        patched.setattr("pitchlab.sim.batch.play_batch", interrupted)
        run(450)
    assert run(450)[1] == 150


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_gets_one_warning_and_damages_nothing(code, monkeypatch, capsys):
    def write_half(path, content):
        with path.open("wb") as file:
            file.write(content[:100])
        raise OSError(code, "No room")

    run(100)
    before = {file: file.read_bytes() for file in files()}
    monkeypatch.setattr("pathlib.Path.write_bytes", write_half)
    with Runner() as runner:
        for _ in range(2):
            (results,) = runner.play([Order(fixture_with(), 1, 450)])
    assert (len(results), runner.played) == (450, 350)
    assert capsys.readouterr().err.count("cannot be saved") == 1
    assert {file: file.read_bytes() for file in files()} == before


def test_the_cache_is_shown_and_only_its_own_files_are_cleared(empty_cache):
    run(250, fixture_with(), fixture_with("mud"))
    mine = [empty_cache.folder / "notes.txt", files()[0].with_name("notes.txt")]
    for path in mine:
        path.write_text("kept")
    shown = pitchlab.cache()[["rules", "status", "files", "matches"]].to_numpy().tolist()
    assert shown == [["", "saved", 2, 250], ["surface/mud", "saved", 2, 250]]
    assert pitchlab.cache(clear=True)["matches"].sum() == 500
    assert (len(pitchlab.cache()), [path.read_text("utf-8") for path in mine]) == (0, ["kept"] * 2)


@pytest.mark.parametrize(("format_", "status"), [(1, "other-engine"), (2, "newer-format")])
def test_a_file_in_the_documented_format_opens_whatever_engine_wrote_it(format_, status):
    header = {"format": format_, "key": "0" * 32, "engine": "old", "edition": "classic"}
    header |= {"home": "orc", "away": "elf", "rules": ["a"], "seed": 5, "first": 0, "matches": 2}
    header["checksum"] = hashlib.sha256(struct.pack("<4i", 1, 3, 2, 4)).hexdigest()
    columns = {"match": [0, 1], "home_touchdowns": [1, 2], "away_touchdowns": [3, 4]}
    path = saved.runs_folder() / header["key"] / "0+2.parquet"
    path.parent.mkdir(parents=True)
    pq.write_table(pa.table(columns, metadata={"pitchlab": json.dumps(header)}), path)
    assert pitchlab.cache()["status"].tolist() == [status]
