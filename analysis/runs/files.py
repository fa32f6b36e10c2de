"""Writing files whole or not at all, and the user's cache folder."""

import os
import re
import uuid
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

DRAFT_NAME = re.compile(r"\.[0-9a-f]{32}\.part")


def cache_folder() -> Path:
    return Path(os.environ.get("PITCHLAB_CACHE") or user_cache_path("pitchlab", appauthor=False))


def write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
