"""Ctrl-C: a moment to save what was played, and then out, whatever is still running."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

INTERRUPTED = 130
SECONDS_TO_SAVE = 0.6


def _interrupt(*_: object) -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.write(sys.stderr.fileno(), b"\nStopped. The same command carries on from here.\n")
    # The interpreter waits for this timer, and so never for the compiler or a cluster.
    threading.Timer(SECONDS_TO_SAVE, os._exit, [INTERRUPTED]).start()
    raise KeyboardInterrupt


@contextmanager
def stopping_promptly() -> Iterator[None]:
    usual = signal.signal(signal.SIGINT, _interrupt)
    try:
        yield
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    finally:
        signal.signal(signal.SIGINT, usual)
