"""Plays matches for their journals, which are too large to save."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import closing
from time import perf_counter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pitchlab.analysis.runs.pools import Threads, result_of
from pitchlab.analysis.runs.progress import Meter
from pitchlab.analysis.runs.runner import Order
from pitchlab.sim import batch
from pitchlab.sim.batch import Entries, Results

CHUNKS_IN_PART = 10


class Journals(NamedTuple):
    """Of some matches in a row."""

    numbers: range
    results: Results
    entries: Entries
    matches: NDArray[np.int32]  # Each entry's.


def _joined(first: int, chunks: list[tuple[Results, Entries]]) -> Journals:
    results, entries = (np.concatenate(each) for each in zip(*chunks, strict=True))
    starts = first + Threads.chunk * np.arange(len(chunks), dtype=np.int32)
    matches = np.repeat(starts, [len(some) for _, some in chunks]) + entries[:, -1]
    return Journals(range(first, first + len(results)), results, entries, matches)


def play_journals(order: Order, jobs: int | None) -> Iterator[Journals]:
    """The next part is played while the caller works on this one."""
    prepared, numbers, size = batch.prepare(order.fixture), range(order.matches), Threads.chunk
    with closing(Meter()) as meter, closing(Threads(jobs, meter.say)) as pool:
        meter.expect(order.matches)
        starts, ahead = iter(numbers[::size]), max(CHUNKS_IN_PART, 2 * pool.threads)
        queue: deque[Future[tuple[Results, Entries]]] = deque()
        clock = 0.0
        for first in numbers[:: size * CHUNKS_IN_PART]:
            while len(queue) < CHUNKS_IN_PART + ahead and (start := next(starts, None)) is not None:
                chunk = numbers[start : start + size]
                queue.append(pool.submit(batch.play_for_entries, prepared, order.seed, chunk))
            before = clock or perf_counter()
            chunks = [result_of(queue.popleft()) for _ in range(min(CHUNKS_IN_PART, len(queue)))]
            part, clock = _joined(first, chunks), perf_counter()
            meter.advance(len(part.numbers), clock - before)
            yield part
