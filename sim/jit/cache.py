"""Numba's cache on disk, made safe against damaged files and cleared of old versions.

Numba trusts its files: a bad index raises, and bad machine code ends the process. So each file
gets a seal, a digest of its content, at its end, where unpickling does not look.
"""

import hashlib
import sys
import uuid
from contextlib import suppress
from pathlib import Path
from typing import Any

_SEAL_BYTES = hashlib.sha256().digest_size


def _is_sound(path: Path) -> bool:
    content = path.read_bytes()
    return hashlib.sha256(content[:-_SEAL_BYTES]).digest() == content[-_SEAL_BYTES:]


def _seal(path: Path) -> None:
    content = path.read_bytes()
    draft = path.with_name(f"{path.name}.tmp.{uuid.uuid4().hex[:16]}")
    try:
        draft.write_bytes(content + hashlib.sha256(content).digest())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


class SealedCache:
    """Stands in for the cache of one entry point, whose files start with `name_version-`."""

    def __init__(self, stock: Any, name: str, version: str) -> None:  # noqa: ANN401
        self._stock = stock
        self._folder = Path(stock.cache_path)
        self._this_version = f"{name}_{version}-"
        self._any_version = f"{name}_{'[0-9a-f]' * len(version)}-"

    def __getattr__(self, name: str) -> object:
        return getattr(self._stock, name)

    def _files(self) -> list[Path]:
        return list(self._folder.glob(f"{self._this_version}*.nb[ic]"))

    def _is_whole(self) -> bool:
        return all(map(_is_sound, self._files()))

    def holds_code(self) -> bool:
        with suppress(Exception):  # Unpickling can raise anything.
            listed = self._stock._cache_file._load_index() if self._is_whole() else {}
            return bool(listed) and all((self._folder / name).exists() for name in listed.values())
        return False

    def load_overload(self, *arguments: object) -> object:
        """The saved code, or None to have it compiled."""
        try:
            return self._stock.load_overload(*arguments) if self._is_whole() else None
        except Exception:  # Such as for files that another version of NumPy pickled.
            with suppress(OSError):
                for path in self._files():
                    path.unlink(missing_ok=True)
            return None

    def save_overload(self, *arguments: object) -> None:
        self._clear_old_versions()
        try:
            for path in self._unsealed():
                path.unlink(missing_ok=True)
            self._stock.save_overload(*arguments)
            for path in self._unsealed():
                with suppress(FileNotFoundError):  # Another process is saving the same code.
                    _seal(path)
        except OSError as error:
            print(f"The compiled code could not be saved: {error.strerror}.", file=sys.stderr)

    def _unsealed(self) -> list[Path]:
        found = []
        for path in self._files():
            with suppress(FileNotFoundError):
                if not _is_sound(path):
                    found.append(path)
        return found

    def _clear_old_versions(self) -> None:
        for path in list(self._folder.glob(f"{self._any_version}*.nb[ic]*")):
            if not path.name.startswith(self._this_version):
                with suppress(OSError):
                    path.unlink()
