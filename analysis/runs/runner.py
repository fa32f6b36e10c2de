"""Plays matches in chunks on a pool of threads, and never the same match twice."""

import hashlib
import os
import time
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple, Self

import numpy as np

from analysis.runs.progress import Meter
from sim import batch
from sim.batch import COLUMNS, Results
from sim.rulebook.fixtures import Fixture

CHUNK = 50  # Matches. Small enough that Ctrl-C is prompt.
_NONE_PLAYED: Results = np.zeros((0, len(COLUMNS)), dtype=np.int64)


class Order(NamedTuple):
    """The first so many matches of a fixture, on one stream of dice."""

    fixture: Fixture
    seed: int
    matches: int


def stream(seed: int, *purpose: object) -> int:
    """A seed of its own for each purpose, so that no two share dice by accident."""
    digest = hashlib.blake2b(repr((seed, *purpose)).encode(), digest_size=7).digest()
    return int.from_bytes(digest)


class Runner:
    """Use it in a `with` block. Results do not depend on the number of jobs."""

    def __init__(self, jobs: int | None = None, *, audited: bool = False) -> None:
        self.meter = Meter()
        self.played = 0
        self._pool = ThreadPoolExecutor(jobs or os.cpu_count())
        self._audited, self._is_warm = audited, False
        self._results: dict[tuple[str, int], Results] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.shutdown(cancel_futures=True)
        self.meter.close()

    def _warm_up(self) -> None:
        if not self._is_warm and batch.needs_compiling():
            self.meter.say("Compiling the match engine. This takes a minute or so, and only once.")
        batch.warm_up()
        self._is_warm = True

    def _submit(self, order: Order, first: int) -> list[Future[Results]]:
        prepared = batch.prepare(order.fixture, audited=self._audited)
        chunks = (
            range(start, min(start + CHUNK, order.matches))
            for start in range(first, order.matches, CHUNK)
        )
        return [
            self._pool.submit(batch.play_batch, prepared, order.seed, chunk) for chunk in chunks
        ]

    def play(self, orders: Sequence[Order]) -> list[Results]:
        self._warm_up()
        keys = [(repr(order.fixture), order.seed) for order in orders]
        largest = dict(sorted(zip(keys, orders, strict=True), key=lambda pair: pair[1].matches))
        clock = time.perf_counter()
        pending = {
            key: self._submit(order, done)
            for key, order in largest.items()
            if (done := len(self._results.setdefault(key, _NONE_PLAYED))) < order.matches
        }
        for key, futures in pending.items():
            chunks = [self._results[key]]
            for future in futures:
                chunks.append(future.result())
                self.played += len(chunks[-1])
                before, clock = clock, time.perf_counter()
                self.meter.advance(len(chunks[-1]), clock - before)
            self._results[key] = np.concatenate(chunks)
        return [
            self._results[key][: order.matches] for key, order in zip(keys, orders, strict=True)
        ]
