"""Telling the user of input that was accepted, and plays no part in the answer."""

import sys

_given: set[str] = set()


def notify(message: str) -> None:
    """Print a note on standard error, only once in a command."""
    if message not in _given:
        _given.add(message)
        print(f"Note: {message}", file=sys.stderr)


def forget_notices() -> None:
    """Start a new command, in which any note may be printed again."""
    _given.clear()
