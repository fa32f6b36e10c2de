"""Telling the user of input that was accepted, and plays no part in the answer."""

import sys

_given: set[str] = set()


def notify(message: str) -> None:
    """Say it on standard error, once in a command, however often its file is read."""
    if message not in _given:
        _given.add(message)
        print(f"Note: {message}", file=sys.stderr)


def forget_notices() -> None:
    """A new command starts."""
    _given.clear()
