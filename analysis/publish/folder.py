"""A report's folder. pitchlab keeps a list of what it wrote there, and touches nothing else."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from analysis.runs.files import write_atomically
from sim.rulebook.errors import InputError

MANIFEST = ".pitchlab-files"


class ReportFolder:
    """`names` is every file that any report can hold, as a relative path."""

    def __init__(self, path: Path, names: Iterable[str]) -> None:
        self.path, self._names = path, frozenset(names)

    def _ours(self) -> set[str]:
        try:
            listed = (self.path / MANIFEST).read_text(encoding="utf-8", errors="replace")
        except OSError:
            return set()
        return set(listed.splitlines()) & self._names

    def check(self) -> None:
        """Refuse a folder that cannot be written, or in which another file would be replaced."""
        for name in sorted(self._names - self._ours()):
            if os.path.lexists(self.path / name):
                raise InputError(
                    f"{self.path / name} was not written by pitchlab, so it is left alone. "
                    "Choose another folder with --out."
                )
        for folder in {(self.path / name).parent for name in self._names}:
            nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
            if not nearest.is_dir() or not os.access(nearest, os.W_OK):
                raise InputError(f"{nearest} is not a folder that pitchlab can write in.")

    def _list(self, names: Iterable[str]) -> None:
        write_atomically(self.path / MANIFEST, "\n".join(sorted(names)).encode())

    def write(self, files: Mapping[str, bytes]) -> None:
        """Replace the last report. The list comes first, so that an interrupted run can resume."""
        self.check()
        stale = self._ours() - set(files)
        try:
            self._list(stale | set(files))
            for name, content in files.items():
                write_atomically(self.path / name, content)
            for name in stale:
                (self.path / name).unlink(missing_ok=True)
            self._list(files)
        except OSError as error:
            raise InputError(
                f"{self.path}: the report cannot be written: {error.strerror}."
            ) from None
