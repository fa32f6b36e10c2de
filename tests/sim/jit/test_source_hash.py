import pytest

from pitchlab.sim.jit import decorators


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
