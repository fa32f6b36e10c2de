import re
import shutil

import pytest

from pitchlab.analysis.runs import saved
from pitchlab.sim.jit import decorators

SIM = decorators._SIM


@pytest.fixture
def hash_with(tmp_path, monkeypatch):
    def after_writing(name, content):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
        return decorators.source_hash.__wrapped__()

    monkeypatch.setattr(decorators, "_SIM", tmp_path)
    return after_writing


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("referee/ball.py", True),
        ("referee/steps/deep/ball.py", True),
        ("referee/.ipynb_checkpoints/ball-checkpoint.py", False),
        ("rulebook/values.py", False),
    ],
)
def test_the_hash_follows_the_engines_sources_at_any_depth(hash_with, name, counts):
    assert (hash_with("batch.py", b"a = 1\n") != hash_with(name, b"b = 2\n")) == counts


def test_line_ends_do_not_count(hash_with):
    assert hash_with("batch.py", b"a = 1\n") == hash_with("batch.py", b"a = 1\r\n")


def compiled_modules():
    """The files under `sim` that mark a function for compiling, with the decorators they use."""
    marks = re.compile(r"^@(jitable|compiled_as|entry_point|intrinsic)", re.MULTILINE)
    found = {path: set(marks.findall(path.read_text("utf-8"))) for path in SIM.rglob("*.py")}
    return {path.relative_to(SIM).as_posix(): used for path, used in found.items() if used}


def test_every_module_that_the_engine_compiles_is_hashed():
    """The kernels are no part of the engine. Numba itself watches an entry point's own file."""
    modules = compiled_modules()
    unhashed = modules.keys() - set(decorators._compiled_sources())
    assert "referee/match/dispatch.py" in modules
    assert unhashed == {"outcomes/kernels.py"}
    assert "entry_point" in modules["outcomes/kernels.py"]


def test_an_edit_to_any_compiled_file_retires_saved_matches(tmp_path, monkeypatch):
    names = decorators._compiled_sources()
    for name in names:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(SIM / name, tmp_path / name)
    monkeypatch.setattr(decorators, "_SIM", tmp_path)
    monkeypatch.setattr(saved, "source_hash", decorators.source_hash.__wrapped__)
    keys = {saved.key_of("a packed match", seed=0)}
    for name in names:
        with (tmp_path / name).open("a") as file:
            file.write("EDITED = True\n")
        keys.add(saved.key_of("a packed match", seed=0))
    assert len(keys) == len(names) + 1
