"""Playing the chunks on a `dask.distributed` cluster. Only the caller reads and saves results."""

import logging
import re
import time
import zlib
from collections.abc import Callable, Iterable
from concurrent.futures import CancelledError, Future
from contextlib import suppress

import numpy as np
from distributed import Client, KilledWorker, get_worker

from pitchlab.analysis.runs.pools import Result, in_background, is_done_soon
from pitchlab.sim import batch
from pitchlab.sim.batch import Prepared, Results
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.jit import decorators
from pitchlab.sim.jit.records import dtype_of
from pitchlab.sim.rulebook.basics.errors import InputError, quoted

CONNECT_SECONDS = 4
ANSWER_SECONDS = 6  # For a connection, however it goes wrong.
SECONDS_WITH_NO_WORKER = 60
SECONDS_BETWEEN_CHECKS = 2
SECONDS_BEFORE_NOTICE = 10
_ADDRESS = re.compile(r"((tcp|tls|wss?|ucxx?)://)?([\w.-]+|\[[\w:%.]+\]):[0-9]{1,5}/?")
_CARRY_ON = "The matches played so far are saved, and the same command carries on from them."
_SAME_VERSION = "Install the same version of pitchlab on the scheduler and on every worker."


def _refusal(worker: object, theirs: str, ours: str) -> InputError:
    message = f"the worker {worker} has engine {theirs}, and this is engine {ours}."
    return InputError(f"{message} {_SAME_VERSION}")


def engine_version() -> str:
    return decorators.source_hash()


def play_chunk(engine: str, packed: bytes, seed: int, numbers: range) -> Results:
    """Runs on a worker. Its engine is checked each time, since workers can join at any moment."""
    if engine != engine_version():
        worker = get_worker()
        raise _refusal(f"{quoted(worker.name)} at {worker.address}", engine_version(), engine)
    prepared = np.frombuffer(bytearray(zlib.decompress(packed)), dtype=dtype_of(Match))
    return batch.play_batch(prepared, seed, numbers)


class _Client(Client):  # type: ignore[misc]
    def __del__(self) -> None:
        """One that never connected would wait for the scheduler again, and print a traceback."""


class Cluster:
    chunk = 200  # Large enough to hide the trip.

    def __init__(self, address: str, say: Callable[[str], None]) -> None:
        self._address, self._say = address, say
        self._workers: dict[str, int] = {}  # The threads of each, by its address.
        self._has_played = False
        self._client = self._connect()
        self._executor = self._client.get_executor(pure=False)
        self._checked_at = self._had_workers_at = time.monotonic()
        try:
            self._check_workers()
        except BaseException:
            self.close()
            raise
        if not self._workers:
            say(f"Waiting for a worker to join {address}.")

    def _connect(self) -> Client:
        def connect() -> Client:
            return _Client(self._address, timeout=CONNECT_SECONDS, set_as_default=False)

        if not _ADDRESS.fullmatch(self._address):
            raise InputError(f"{quoted(self._address)} is not an address like tcp://HOST:8786.")
        for name in ("distributed", "distributed.client", "tornado.application", "asyncio"):
            logging.getLogger(name).setLevel(logging.CRITICAL)  # Their faults are reworded.
        try:
            return in_background(connect).result(ANSWER_SECONDS)
        except Exception as error:
            advice = "Start one with `dask scheduler`, and give its address like tcp://HOST:8786."
            message = f"no Dask scheduler answers at {quoted(self._address)}. {advice}"
            raise InputError(message) from error

    def _lost(self) -> InputError:
        return InputError(f"the Dask scheduler at {self._address} has gone. {_CARRY_ON}")

    def _check_workers(self) -> None:
        """Count the workers, and refuse any newcomer with another engine."""
        if self._client.status != "running":
            raise self._lost()
        workers = self._client.scheduler_info(n_workers=-1).get("workers", {})
        newcomers = [address for address in workers if address not in self._workers]
        answers = {}
        with suppress(OSError, KeyError):  # One who has just died needs no check.
            answers = self._client.run(engine_version, workers=newcomers, on_error="return")
        for address, answer in answers.items():
            if answer != engine_version() and not isinstance(answer, OSError):
                theirs = answer if isinstance(answer, str) else "none that can be loaded"
                name = f"{quoted(workers[address]['name'])} at {address}"
                raise _refusal(name, theirs, engine_version())
        self._workers = {address: worker["nthreads"] for address, worker in workers.items()}
        self._checked_at = time.monotonic()
        self._had_workers_at = self._checked_at if workers else self._had_workers_at
        if self._checked_at - self._had_workers_at > SECONDS_WITH_NO_WORKER:
            advice = f"Start one with `dask worker {self._address}`."
            raise InputError(f"the Dask scheduler has no workers. {advice} {_CARRY_ON}")

    @property
    def threads(self) -> int:
        return max(1, sum(self._workers.values()))

    def submit(self, play: Callable[..., Result], *arguments: object) -> Future[Result]:
        if self._client.status != "running":
            raise self._lost()
        chunk: Future[Result] = self._executor.submit(play, *arguments)
        return chunk

    def start(self, prepared: Prepared, seed: int, numbers: range) -> Future[Results]:
        packed = zlib.compress(prepared.tobytes(), level=1)
        return self.submit(play_chunk, engine_version(), packed, seed, numbers)

    def _await(self, chunk: Future[Result]) -> None:
        started = time.monotonic()
        while True:
            if time.monotonic() - self._checked_at > SECONDS_BETWEEN_CHECKS:
                self._check_workers()
            if is_done_soon(chunk):
                return
            is_slow = time.monotonic() - started > SECONDS_BEFORE_NOTICE
            if is_slow and self._workers and not self._has_played:
                self._say("A new worker compiles the match engine first, for a minute or two.")
                self._has_played = True

    def finish(self, chunk: Future[Result]) -> Result:
        self._await(chunk)
        self._has_played = True
        try:
            return chunk.result()
        except (CancelledError, OSError):
            raise self._lost() from None
        except KilledWorker:
            raise InputError(f"the cluster's workers keep dying. {_CARRY_ON}") from None
        except (InputError, batch.BrokenMatchError):
            raise
        except Exception as error:
            message = f"the cluster could not play: {quoted(error)}. {_SAME_VERSION}"
            raise InputError(message) from error

    def expect_python(self) -> None:
        """Give each worker one thread, for such work."""

    def compile_apart(self, chores: Iterable[object] = ()) -> None:
        """Its workers are other processes already."""

    def close(self) -> None:
        with suppress(OSError, TimeoutError):
            self._client.close(timeout=1)
