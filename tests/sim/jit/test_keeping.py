import errno
import pickle
from pathlib import Path

import numba
import pytest

from pitchlab.sim.jit import cache, decorators


def double(number):
    return 2 * number


def double_again(number):
    return 4 * number


def start(function=double):
    """The entry point as a new process would find it."""
    return decorators.entry_point(type(function)(function.__code__, function.__globals__))


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))
    return lambda ending="*": sorted(tmp_path.rglob(f"*.{ending}"))


def is_loaded(entry):
    return decorators.is_compiled(entry) and entry(21) == 42 and not entry.stats.cache_misses


def with_a_bit_flipped(content, place):
    return content[:place] + bytes([content[place] ^ 1]) + content[place + 1 :]


DAMAGE = {
    "empty": lambda _: b"",
    "cut short": lambda content: content[: len(content) // 2],
    "garbage": lambda content: bytes(reversed(content)),
    "one bit": lambda content: with_a_bit_flipped(content, len(content) // 4),
}


def test_code_is_compiled_once_and_then_loaded():
    entry = start()
    assert not decorators.is_compiled(entry)
    assert entry(21) == 42
    assert decorators.is_compiled(entry)
    assert is_loaded(start())


@pytest.mark.parametrize("ending", ["nbi", "nbc"])
@pytest.mark.parametrize("damage", [*DAMAGE, "gone"])
def test_a_damaged_file_is_noticed_and_made_again(files, ending, damage, capsys):
    start()(21)
    (path,) = files(ending)
    if damage == "gone":
        path.unlink()
    else:
        path.write_bytes(DAMAGE[damage](path.read_bytes()))
    entry = start()
    assert not decorators.is_compiled(entry)
    assert entry(21) == 42
    assert entry.stats.cache_misses
    assert is_loaded(start())
    assert capsys.readouterr().err == ""


def test_a_whole_index_that_cannot_be_unpickled_here_is_made_again(files):
    start()(21)
    (index,) = files("nbi")
    index.write_bytes(pickle.dumps(numba.__version__) + b"cno_such_module\nname\n.")
    cache._seal(index)
    entry = start()
    assert not decorators.is_compiled(entry)
    assert entry(21) == 42
    assert is_loaded(start())


def test_a_second_signature_is_kept_beside_the_first():
    start()(21)
    start()(0.5)
    assert is_loaded(entry := start())
    assert entry(0.5) == 1
    assert not entry.stats.cache_misses


def test_saving_clears_the_old_versions_of_that_entry_point_alone(files, monkeypatch):
    start(double_again)(1)
    others = files()
    start()(21)
    monkeypatch.setattr(decorators, "source_hash", lambda: "0123456789abcdef")
    entry = start()
    assert not decorators.is_compiled(entry)
    assert len(files()) == 4
    entry(21)
    assert [path for path in files() if "0123456789abcdef" not in path.name] == others
    assert is_loaded(start())


def test_a_full_disk_costs_only_the_saving(monkeypatch, capsys):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", refuse)
    assert start()(21) == 42
    assert "could not be saved: No space left on device." in capsys.readouterr().err


def test_a_numba_whose_cache_is_out_of_reach_still_runs(monkeypatch):
    monkeypatch.delattr("numba.core.dispatcher.Dispatcher.enable_caching")
    entry = start()
    assert not decorators.is_compiled(entry)
    assert entry(21) == 42
