"""Writing files whole or not at all, and the user's cache folder."""

import os
import re
import uuid
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

DRAFT_NAME = re.compile(r"\.[0-9a-f]{32}\.part")


def from_home(name: str) -> str:
    """`~/x` is in the home folder. `~x` is only a name."""
    return os.path.expanduser(name) if re.match(r"~($|[/\\])", name) else name  # noqa: PTH111


def cache_folder() -> Path:
    chosen = from_home(os.environ.get("PITCHLAB_CACHE", ""))
    return Path(chosen or user_cache_path("pitchlab", appauthor=False))


def write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
