"""What plays the chunks of matches: a pool of threads, unless there is a cluster."""

import gc
import os
import signal
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, Protocol, TypeVar

from loky import ProcessPoolExecutor

from pitchlab.analysis.runs import OBJECTS_BETWEEN_COLLECTIONS
from pitchlab.analysis.runs.compiling import compiler_process
from pitchlab.sim import batch
from pitchlab.sim.batch import Prepared, Results

Result = TypeVar("Result")

COMPILING = "Compiling the match engine. This takes a few minutes, and only once."
IDLE_SECONDS = 30  # After so long, a worker process ends by itself.
POLL_SECONDS = 0.1  # A wait is broken up, since on Windows nothing else lets Ctrl-C in.


class Pool(Protocol):
    chunk: int  # How many matches are handed over at a time.

    @property
    def threads(self) -> int:
        """How many chunks it can play at once."""

    def start(self, prepared: Prepared, seed: int, numbers: range) -> Future[Results]: ...

    def expect_python(self) -> None:
        """Much of what is submitted from now on is Python, which threads cannot run at once."""

    def submit(self, play: Callable[..., Result], *arguments: object) -> Future[Result]:
        """For a function that plays on the engine."""

    def finish(self, chunk: Future[Result]) -> Result: ...

    def compile_apart(self, chores: Iterable[object] = ()) -> None:
        """Wait for any compile, in another process. Meanwhile, go through `chores`."""

    def close(self) -> None: ...


def in_background(work: Callable[[], Result]) -> Future[Result]:
    """For work that cannot be interrupted, and that nobody need wait for on the way out."""
    future: Future[Result] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:  # Whoever waits for the result would wait for ever.
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


def is_done_soon(future: Future[Any]) -> bool:
    return bool(wait([future], POLL_SECONDS).done) or future.cancelled()


def result_of(future: Future[Result]) -> Result:
    while not is_done_soon(future):
        pass
    return future.result()


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Its parent ends it.
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)


class Threads:
    chunk = 50  # Small enough that Ctrl-C is prompt.

    def __init__(self, jobs: int | None, say: Callable[[str], None]) -> None:
        self.threads = jobs or os.cpu_count() or 1
        self._executor, self._say, self._is_warm = ThreadPoolExecutor(self.threads), say, False
        self._processes: ProcessPoolExecutor | None = None

    def compile_apart(self, chores: Iterable[object] = ()) -> None:
        if self.threads > 1 and batch.needs_compiling() and batch.can_be_saved():
            self._say(COMPILING)
            with compiler_process() as compiler:
                for _ in chores:
                    if compiler.poll() is not None:
                        break
                result_of(in_background(compiler.wait))

    def expect_python(self) -> None:
        if self._processes is None and self.threads > 1 and batch.can_be_saved():
            self._processes = ProcessPoolExecutor(
                self.threads, timeout=IDLE_SECONDS, initializer=_start_worker
            )

    def _warm_up(self) -> None:
        if not self._is_warm:
            if batch.needs_compiling():
                self._say(COMPILING)
            result_of(in_background(batch.warm_up))
            self._is_warm = True

    def submit(self, play: Callable[..., Result], *arguments: object) -> Future[Result]:
        self._warm_up()
        return (self._processes or self._executor).submit(play, *arguments)

    def start(self, prepared: Prepared, seed: int, numbers: range) -> Future[Results]:
        self._warm_up()
        return self._executor.submit(batch.play_batch, prepared, seed, numbers)

    def finish(self, chunk: Future[Result]) -> Result:
        return result_of(chunk)

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)
        if self._processes:
            self._processes.shutdown(kill_workers=True)
