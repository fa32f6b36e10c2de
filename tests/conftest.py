import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"


@pytest.fixture(scope="session", autouse=True)
def _own_cache(request):
    """The gold rate is saved beside pytest's cache, and never in the user's."""
    os.environ["PITCHLAB_CACHE"] = str(request.config.cache.mkdir("pitchlab"))


@pytest.fixture
def write(tmp_path):
    def write_file(content, name="rules.yaml"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write_file
