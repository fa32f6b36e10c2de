"""Compiling the engine on another core. It holds the interpreter, so a thread would not do."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from pitchlab.analysis.runs import OBJECTS_BETWEEN_COLLECTIONS

_COMPILE = (
    f"import gc; gc.set_threshold({OBJECTS_BETWEEN_COLLECTIONS}); "
    "from pitchlab.sim.batch import warm_up; warm_up()"
)


@contextmanager
def compiler_process() -> Iterator[subprocess.Popen[bytes]]:
    """It saves the engine on disk. If it fails, the first match compiles, and shows any error."""
    quiet, settings = subprocess.DEVNULL, os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen(
        [sys.executable, "-P", "-c", _COMPILE],
        stdin=quiet,
        stdout=quiet,
        stderr=quiet,
        env=settings,
    ) as compiler:
        try:
            yield compiler
        finally:
            compiler.kill()
