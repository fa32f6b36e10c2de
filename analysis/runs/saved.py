"""The matches of one fixture on one stream of dice, and the files that keep them.

A run has a folder, named by all that affects its results. Each file holds the first so many matches
of one page of the run, and is named for both. A file is written whole and never changed, and one
that holds more replaces it. So a kill loses only what was not yet written, and processes that share
a folder need no lock: they can only write the same results.
"""

import hashlib
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from pitchlab.analysis.runs import parquet
from pitchlab.analysis.runs.files import cache_folder, write_atomically
from pitchlab.sim.batch import Results, blank_results
from pitchlab.sim.jit.decorators import source_hash
from pitchlab.sim.rulebook.fixtures.fixture import Fixture

PAGE = 10_000  # Matches. Saving never rewrites more than this.
FILE_NAME = re.compile(r"([0-9]+)\+([0-9]+)\.parquet")  # The first match, and how many.


def runs_folder() -> Path:
    return cache_folder() / "runs"


def key_of(packed: str, seed: int) -> str:
    """`packed` is a digest of the match as the engine gets it."""
    named = f"{parquet.FORMAT} {source_hash()} {seed} {packed}"
    return hashlib.sha256(named.encode()).hexdigest()[:32]


class Run:
    """It holds the matches from `start` on, which is the first of a page."""

    def __init__(self, fixture: Fixture, seed: int, key: str, start: int) -> None:
        self.fixture, self.seed = fixture, seed
        self.results = blank_results(0)
        self._key, self._folder, self._start = key, runs_folder() / key, start
        self._known: dict[int, int] = {}  # For each page's first match, how many are in memory.
        self._unsaved: set[int] = set()

    @property
    def is_saved(self) -> bool:
        return not self._unsaved

    def _rows(self, first: int, count: int) -> slice:
        return slice(first - self._start, first - self._start + count)

    def make_room(self, matches: int) -> None:
        if matches - self._start > len(self.results):
            kept, self.results = self.results, blank_results(matches - self._start)
            self.results[: len(kept)] = kept

    def missing(self, matches: int) -> list[range]:
        gaps = (
            range(page + self._known.get(page, 0), min(page + PAGE, matches))
            for page in range(self._start, matches, PAGE)
        )
        return [gap for gap in gaps if gap]

    def add(self, first: int, results: Results) -> None:
        """The results must follow straight on from those in memory, within one page."""
        page = first - first % PAGE
        self.results[self._rows(first, len(results))] = results
        self._known[page] = first - page + len(results)
        self._unsaved.add(page)

    def _files(self) -> Iterator[tuple[int, int, Path]]:
        with suppress(OSError):
            for path in self._folder.iterdir():
                if named := FILE_NAME.fullmatch(path.name):
                    yield int(named[1]), int(named[2]), path

    def _load_file(self, page: int, count: int, path: Path) -> None:
        header, table = parquet.read(path)
        if (header.key, header.first, header.matches) != (self._key, page, count):
            raise parquet.UnreadableError
        self.make_room(page + count)
        self.results[self._rows(page, count)] = parquet.results_in(table)
        self._known[page] = count

    def load(self, matches: int, warn: Callable[[str], None]) -> None:
        """Take in the files that hold any of the first so many matches."""
        wanted = (file for file in self._files() if self._start <= file[0] < matches)
        for page, count, path in sorted(wanted, reverse=True):
            if count <= self._known.get(page, 0):
                continue
            try:
                self._load_file(page, count, path)
            except FileNotFoundError:  # Another process has replaced it with a fuller one.
                if not path.is_symlink():
                    return self.load(matches, warn)
            except parquet.UnreadableError:
                warn(f"Warning: {path} is damaged, so its matches are played again.")
                with suppress(OSError):
                    path.unlink()
        return None

    def _header(self) -> parquet.Header:
        fixture = self.fixture
        return parquet.Header(
            key=self._key,
            engine=source_hash(),
            edition=fixture.home.edition,
            home=fixture.home.id,
            away=fixture.away.id,
            rules=tuple(rule.id for rule in fixture.in_play),
            seed=self.seed,
        )

    def save(self) -> None:
        for page in sorted(self._unsaved):
            count = self._known[page]
            content = parquet.encode(self._header(), page, self.results[self._rows(page, count)])
            write_atomically(self._folder / f"{page}+{count}.parquet", content)
            self._unsaved.remove(page)
            for other_page, other_count, path in list(self._files()):
                if other_page == page and other_count < count:
                    with suppress(OSError):
                        path.unlink()
