"""A chart or a data file that stands alone. It replaces only what pitchlab wrote, unchanged.

Such a file has no room for a seal, so the cache keeps the digest of each.
"""

import hashlib
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from pitchlab.analysis.runs.files import cache_folder, drafting, write_atomically
from pitchlab.sim.rulebook.basics.errors import InputError


def _receipt(path: Path) -> Path:
    return cache_folder() / "written" / hashlib.sha256(os.fsencode(path.resolve())).hexdigest()


def _digest(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()


def _may_replace(path: Path) -> bool:
    with suppress(OSError):
        is_empty = path.stat().st_size == 0
        return path.is_file() and (is_empty or _receipt(path).read_bytes() == _digest(path))
    return False


def check_file(path: Path, endings: Sequence[str]) -> str:
    """Refuse a path before any work is done for it. Returns its ending."""
    if (ending := path.suffix.lower().removeprefix(".")) not in endings:
        raise InputError(f"{path}: its name must end in one of .{', .'.join(endings)}.")
    if os.path.lexists(path) and not _may_replace(path):
        raise InputError(
            f"{path} is in the way. It is not as pitchlab wrote it, so it is left alone. "
            "Move or delete it, or choose another name."
        )
    folder = next(each for each in path.absolute().parents if os.path.lexists(each))
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise InputError(f"{folder} is not a folder that pitchlab can write in.")
    return ending


@contextmanager
def writing(path: Path) -> Iterator[Path]:
    """Yields a draft to write in, which becomes the file only if the block ends well."""
    try:
        with drafting(path) as draft:
            yield draft
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror or error}.") from None
    with suppress(OSError):
        write_atomically(_receipt(path), _digest(path))
