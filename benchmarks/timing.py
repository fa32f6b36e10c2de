"""Timing a function or a command."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

COMMAND = [sys.executable, "-c", "from pitchlab.analysis.cli.app import main; main()"]


def best_seconds(work: Callable[[], object], repeats: int = 1) -> float:
    """The best of some repeats."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


@contextmanager
def empty_cache() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, PITCHLAB_CACHE=folder):
        yield Path(folder)


class Cost(NamedTuple):
    seconds: float
    processor_seconds: float
    megabytes: float


def cost_of(*arguments: str, **variables: str) -> Cost:
    """Of a command, in a process of its own."""
    start, quiet = time.perf_counter(), subprocess.DEVNULL
    process = subprocess.Popen(
        [*COMMAND, *arguments], stdout=quiet, stderr=quiet, env=os.environ | variables
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise subprocess.CalledProcessError(status, arguments)
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes)
