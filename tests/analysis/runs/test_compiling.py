import itertools

import pytest

from pitchlab.analysis.runs import compiling
from pitchlab.analysis.runs.pools import Threads


@pytest.fixture
def saved(tmp_path, monkeypatch):
    """What a stand-in for the compiler writes, once it has found pitchlab."""
    file = tmp_path / "engine"
    monkeypatch.setattr(compiling, "_COMPILE", f"import pitchlab; open({str(file)!r}, 'w').close()")
    monkeypatch.setattr("pitchlab.sim.batch.can_be_saved", lambda: True)
    return file


def test_another_process_compiles_if_there_is_a_second_core(saved):
    said = []
    Threads(1, said.append).compile_apart()
    assert (saved.exists(), said) == (False, [])
    Threads(2, said.append).compile_apart()
    assert saved.exists()
    assert "Compiling" in said[0]


def test_it_is_not_compiled_apart_if_it_could_not_be_saved(saved, monkeypatch):
    monkeypatch.setattr("pitchlab.sim.batch.can_be_saved", lambda: False)
    Threads(2, print).compile_apart()
    assert not saved.exists()


def test_chores_are_done_only_while_it_compiles(saved):
    chores = itertools.count()
    Threads(1, print).compile_apart(chores)
    assert next(chores) == 0
    Threads(2, print).compile_apart(chores)
    assert saved.exists()
    assert next(chores) > 1


def test_an_interrupt_ends_the_compiler(monkeypatch):
    monkeypatch.setattr(compiling, "_COMPILE", "import time; time.sleep(600)")
    with pytest.raises(KeyboardInterrupt), compiling.compiler_process() as compiler:
        raise KeyboardInterrupt
    assert compiler.poll() is not None
