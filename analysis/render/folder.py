"""Where output goes. pitchlab replaces only a file that it wrote, and that nobody has changed."""

import hashlib
import itertools
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from pitchlab.analysis.runs.files import write_atomically
from pitchlab.sim.rulebook.basics.errors import InputError
from pitchlab.sim.rulebook.basics.notices import notify

MANIFEST = ".pitchlab-files"
SET_ASIDE = "earlier"


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _content(path: Path) -> bytes:
    """A file's bytes, or none if it cannot be read."""
    with suppress(OSError):
        if path.is_file():
            return path.read_bytes()
    return b""


def _refuse_edited(paths: Iterable[Path]) -> None:
    if names := ", ".join(map(str, paths)):
        raise InputError(
            f"{names}: changed since pitchlab wrote it, and so left alone. "
            "Move or delete it, or choose another --out."
        )


def check_replaceable(path: Path) -> None:
    """Refuse a file that is there already."""
    if os.path.lexists(path):
        raise InputError(f"{path} is in the way, and is left alone. Choose another --out.")


def sealed(page: bytes) -> bytes:
    """A page that stands alone ends with its own digest, so that an edit shows."""
    return page + f"<!-- pitchlab {_digest(page)} -->\n".encode()


def check_sealed(path: Path) -> None:
    """Refuse a file that is there already, unless it is just as it was sealed."""
    content = _content(path)
    page, seal, _ = content.rpartition(b"<!-- pitchlab ")
    if not seal:
        check_replaceable(path)
    elif sealed(page) != content:
        _refuse_edited([path])


def write_or_explain(path: Path, content: bytes) -> None:
    try:
        write_atomically(path, content)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}.") from None


def _remove_or_explain(path: Path) -> None:
    """On Windows, a file that a spreadsheet has open cannot go."""
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path}: cannot be removed: {error.strerror}.") from None


def listed_files(folder: Path) -> dict[str, list[str]]:
    """Each file's name, with the digests that it may have. The lists of pitchlab 0.1 give none."""
    lines = _content(folder / MANIFEST).decode(errors="replace").splitlines()
    return {words[0]: words[1:] for words in map(str.split, lines) if words}


class ReportFolder:
    """A folder that keeps a list of its files. `names` is every file that a report can hold."""

    def __init__(self, path: Path, names: Iterable[str]) -> None:
        self.path, self._names = path, frozenset(names)

    def _ours(self) -> dict[str, list[str]]:
        return {
            name: digests
            for name, digests in listed_files(self.path).items()
            if name in self._names and os.path.isfile(self.path / name)  # noqa: PTH113
        }

    def check(self) -> None:
        """Refuse a folder that cannot be written, or in which anybody's work would be lost."""
        ours = self._ours()
        for name in sorted(self._names - set(ours)):
            check_replaceable(self.path / name)
        _refuse_edited(
            self.path / name
            for name, digests in ours.items()
            if digests and _digest(_content(self.path / name)) not in digests
        )
        for folder in {(self.path / name).parent for name in self._names}:
            nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
            if not nearest.is_dir() or not os.access(nearest, os.W_OK):
                raise InputError(f"{nearest} is not a folder that pitchlab can write in.")

    def _set_aside(self, names: Iterable[str]) -> None:
        """With no digests, an edit cannot be told from what pitchlab wrote."""
        numbered = (f"{SET_ASIDE}-{number}" for number in itertools.count(2))
        folders = (self.path / name for name in itertools.chain([SET_ASIDE], numbered))
        folder = next(path for path in folders if not os.path.lexists(path))
        for name in names:
            write_or_explain(folder / name, _content(self.path / name))
        notify(f"an older pitchlab wrote {self.path}. Its files and any edits are now in {folder}.")

    def _list(self, *versions: Mapping[str, bytes]) -> None:
        lines = [
            " ".join([name, *(_digest(files[name]) for files in versions if name in files)])
            for name in sorted(set().union(*versions))
        ]
        write_or_explain(self.path / MANIFEST, "\n".join(lines).encode())

    def write(self, files: Mapping[str, bytes]) -> None:
        """Replace the last report. The list first takes both, so an interrupted run can resume."""
        if strays := sorted(set(files) - self._names):
            raise ValueError(f"These are not among the folder's names, and so unchecked: {strays}")
        self.check()
        ours = self._ours()
        if unsure := [name for name, digests in ours.items() if not digests]:
            self._set_aside(unsure)
        self._list({name: _content(self.path / name) for name in ours}, files)
        for name, content in files.items():
            write_or_explain(self.path / name, content)
        for name in set(ours) - set(files):
            _remove_or_explain(self.path / name)
        self._list(files)
