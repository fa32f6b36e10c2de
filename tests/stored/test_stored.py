"""What users stored with a release opens whole, and means the same. A folder is a release."""

import json
import shutil
from pathlib import Path

import pytest

import pitchlab
from pitchlab.analysis.runs import parquet
from tests.stored.meaning import meaning

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/meaning.json"))


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_its_files_mean_what_they_did(release):
    assert meaning(release) == json.loads((release / "meaning.json").read_text("utf-8"))


def test_a_saved_run_opens_whole(empty_cache):
    shutil.copytree(RELEASES[0] / "runs", empty_cache.folder / "runs")
    shown = pitchlab.cache()[["rules", "status", "matches"]].to_numpy().tolist()
    assert shown == [["surface/mud", "other-engine", 4]]
    _, table = parquet.read(next(empty_cache.folder.rglob("*.parquet")))
    assert table["home_blocks"].to_pylist() == [55, 39, 67, 62]  # As that release's `play` gave.
