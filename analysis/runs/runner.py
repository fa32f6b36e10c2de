"""Plays matches in chunks, and never the same match twice."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from typing import NamedTuple, Self

from pitchlab.analysis.runs import saved
from pitchlab.analysis.runs.files import cache_folder
from pitchlab.analysis.runs.packer import Packer
from pitchlab.analysis.runs.pools import Pool, Threads
from pitchlab.analysis.runs.progress import Meter
from pitchlab.analysis.runs.saved import Run, key_of
from pitchlab.sim.batch import Results
from pitchlab.sim.rulebook.basics.errors import InputError
from pitchlab.sim.rulebook.fixtures.fixture import Fixture

CHUNKS_QUEUED = 4  # For each thread, so that none waits while results are saved.
MATCHES_IN_MEMORY = 50_000  # Of the latest runs, so that a shared baseline is not read again.
PAGES_IN_PART = 5
SECONDS_BETWEEN_SAVES = 2.0


_Name = tuple[str, int]  # Of a run: its key, and its first match.


class Order(NamedTuple):
    """The first so many matches of a fixture, on one stream of dice."""

    fixture: Fixture
    seed: int
    matches: int


class _Chunk(NamedTuple):
    run: Run
    numbers: range
    future: Future[Results]
    is_last: bool


def _open_pool(jobs: int | None, scheduler: str | None, meter: Meter) -> Pool:
    if scheduler is None:
        return Threads(jobs, meter.say)
    try:
        from pitchlab.analysis.runs.cluster import Cluster
    except ImportError:
        advice = 'In the folder of pitchlab, run: pip install ".[dask]"'
        raise InputError(f"a scheduler needs Dask, which is not installed. {advice}") from None
    return Cluster(scheduler, meter.say)


class Runner:
    """Use it in a `with` block. Results do not depend on who plays them, or on what was saved.

    An audit checks the engine's invariants, so it neither reads nor writes saved matches.
    """

    def __init__(
        self, jobs: int | None = None, scheduler: str | None = None, *, audited: bool = False
    ) -> None:
        self.meter = Meter()
        self.played = 0
        self.pool = _open_pool(jobs, scheduler, self.meter)
        self._audited, self._can_save = audited, not audited
        self._packer = Packer(audited=audited)
        self._used: dict[_Name, int] = {}  # How many matches of each run were asked for.
        self._in_memory: dict[_Name, Run] = {}  # The latest comes last.

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.pool.close()
        self.meter.close()

    def compile_apart(self, coming: Iterable[Fixture]) -> None:
        """Fixtures that are to be played are packed for as long as a compile takes."""
        self.pool.compile_apart(map(self._packer.digest, coming))

    def count_afresh(self) -> None:
        self._used.clear()

    @property
    def used(self) -> int:
        """How many different matches have been asked for, whether they were played or read."""
        return sum(self._used.values())

    def _open(self, name: _Name, order: Order) -> Run:
        run = self._in_memory.pop(name, None) or Run(order.fixture, order.seed, *name)
        self._in_memory[name] = run
        run.make_room(order.matches)
        if run.missing(order.matches) and not self._audited:
            run.load(order.matches, self.meter.say)
        asked, unplayed = order.matches - name[1], sum(map(len, run.missing(order.matches)))
        self.meter.skip(max(0, asked - self._used.get(name, 0) - unplayed))
        self._used[name] = max(asked, self._used.get(name, 0))
        return run

    def _forget_oldest(self) -> None:
        """Drop the oldest runs from memory, if they are saved and so can be read again."""
        spare = [name for name, run in self._in_memory.items() if run.is_saved]
        held = sum(len(self._in_memory[name].results) for name in spare)
        for name in spare:
            if held <= MATCHES_IN_MEMORY:
                break
            held -= len(self._in_memory.pop(name).results)

    def keep(self, save: Callable[[], None]) -> None:
        """Save some results. If that fails, say so once, and save no more."""
        try:
            if self._can_save:
                save()
        except OSError as error:
            self._can_save = False
            self.meter.say(
                f"Warning: matches cannot be saved in {cache_folder()}: {error.strerror}. "
                "The results are not affected. PITCHLAB_CACHE names another folder."
            )

    def _start(self, run: Run, matches: int) -> Iterator[_Chunk]:
        if not (gaps := run.missing(matches)):
            return
        prepared = self._packer.prepared(run.fixture)
        for gap in gaps:
            for first in range(0, len(gap), self.pool.chunk):
                numbers = gap[first : first + self.pool.chunk]
                future = self.pool.start(prepared, run.seed, numbers)
                yield _Chunk(run, numbers, future, numbers.stop == gaps[-1].stop)

    def _in_order(self, chunks: Iterable[_Chunk]) -> Iterator[_Chunk]:
        """Only a few are started ahead, so that a long run takes no more memory for them."""
        started: deque[_Chunk] = deque()
        for chunk in chunks:
            started.append(chunk)
            if len(started) >= CHUNKS_QUEUED * self.pool.threads:
                yield started.popleft()
        yield from started

    def _fill(self, chunks: Iterable[_Chunk]) -> None:
        run = None
        clock = saved_at = 0.0
        try:
            for run, numbers, future, is_last in self._in_order(chunks):
                before = clock or time.perf_counter()
                run.add(numbers.start, self.pool.finish(future))
                clock = time.perf_counter()
                self.played += len(numbers)
                self.meter.advance(len(numbers), clock - before)
                if is_last or clock - saved_at > SECONDS_BETWEEN_SAVES:
                    self.keep(run.save)
                    saved_at = clock
        finally:
            if run is not None:
                self.keep(run.save)

    def _play_from(self, start: int, orders: Sequence[Order]) -> list[Results]:
        """Each fixture is packed while those before it are being played."""
        names: dict[Order, _Name] = {}

        def chunks() -> Iterator[_Chunk]:
            opened = set()
            for order in sorted(orders, key=lambda order: -order.matches):
                name = names[order] = key_of(self._packer.digest(order.fixture), order.seed), start
                if name not in opened:
                    opened.add(name)
                    yield from self._start(self._open(name, order), order.matches)

        self._fill(chunks())
        results = [self._in_memory[names[each]].results[: each.matches - start] for each in orders]
        self._forget_oldest()
        return results

    def play(self, orders: Sequence[Order]) -> list[Results]:
        return self._play_from(0, orders)

    def play_in_parts(self, order: Order) -> Iterator[Results]:
        """For a long run, of which the caller keeps only a little."""
        size = PAGES_IN_PART * saved.PAGE
        for start in range(0, order.matches, size):
            part = order._replace(matches=min(start + size, order.matches))
            yield from self._play_from(start, [part])
            if order.matches > size:
                self._in_memory.clear()  # Even if they could not be saved.
