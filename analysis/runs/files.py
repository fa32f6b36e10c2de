"""Writing files whole or not at all, and the user's cache folder."""

import os
import re
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from platformdirs import user_cache_path

DRAFT_NAME = re.compile(r"\.[0-9a-f]{32}\.part")


def from_home(name: str) -> str:
    """`~/x` is in the home folder. `~x` is only a name."""
    return os.path.expanduser(name) if re.match(r"~($|[/\\])", name) else name  # noqa: PTH111


def cache_folder() -> Path:
    chosen = from_home(os.environ.get("PITCHLAB_CACHE", ""))
    return Path(chosen or user_cache_path("pitchlab", appauthor=False))


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """Yields a draft to write in, which takes the file's place if the block ends well."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        yield draft
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_atomically(path: Path, content: bytes) -> None:
    with drafting(path) as draft:
        draft.write_bytes(content)
