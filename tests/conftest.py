import itertools
import os
from pathlib import Path
from unittest import mock

import pytest
from hypothesis import settings

from pitchlab.analysis.pricing.gold import rate as gold_rate
from pitchlab.sim.rulebook.basics.notices import forget_notices

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
ROUGH_PAIRS = 48


@pytest.fixture(scope="session", autouse=True)
def _own_cache(request):
    """Matches and gold rates are saved beside pytest's cache, and never in the user's."""
    os.environ["PITCHLAB_CACHE"] = str(request.config.cache.mkdir("pitchlab"))


@pytest.fixture(autouse=True)
def _no_notice_given_yet():
    forget_notices()


@pytest.fixture(autouse=True)
def _engine_only_if_marked(request, monkeypatch):
    """Any other test finds it uncompiled, and fails if it asks for a match.

    The two halves of the suite run side by side, so one missing mark would cost a second compile.
    """

    def refuse(*_):
        raise AssertionError("this test plays on the compiled engine, so mark it `compiled`")

    if not request.node.get_closest_marker("compiled"):
        monkeypatch.setattr("pitchlab.sim.batch._play", refuse)
        monkeypatch.setattr("pitchlab.sim.batch.is_compiled", lambda _: False)


@pytest.fixture(scope="session", autouse=True)
def _rough_rates_in_later_editions():
    """A gold rate takes some 20,000 matches, so only classic's are measured in full."""
    in_full = gold_rate._measure_to

    def measure(runner, field, within):
        if field[0].edition == "classic":
            return in_full(runner, field, within)
        return gold_rate.measure_rate(runner, field, ROUGH_PAIRS)

    with mock.patch.object(gold_rate, "_measure_to", measure):
        yield


@pytest.fixture
def write(tmp_path):
    def write_file(content, name="rules.yaml"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write_file


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    """No match is saved yet. Calling it moves to another folder, where none is either."""
    folders = (tmp_path / f"cache-{number}" for number in itertools.count())

    def move():
        monkeypatch.setenv("PITCHLAB_CACHE", str(folder := next(folders)))
        return folder

    move.folder = move()
    return move
