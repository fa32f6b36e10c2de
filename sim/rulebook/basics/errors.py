"""Errors that a user can mend."""

import difflib
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from pitchlab.sim.rulebook.basics.meanings import MEANINGS

MAX_WORDS_LISTED = 18
LONGEST_QUOTE = 60


class InputError(ValueError):
    """A file, a name or an option that cannot be used. It says where, and why."""


class MistakeError(ValueError):
    """A fault found inside a document, `path` keys below the value being checked."""

    def __init__(self, message: str, *path: str | int) -> None:
        super().__init__(message)
        self.path = path


@contextmanager
def errors_below(*path: str | int) -> Iterator[None]:
    """A mistake that is found in this block lies below `path`."""
    try:
        yield
    except MistakeError as error:
        raise MistakeError(str(error), *path, *error.path) from None


def quoted(text: object) -> str:
    shown = str(text)
    return repr(shown if len(shown) <= LONGEST_QUOTE else shown[:LONGEST_QUOTE] + "...")


def unknown(what: str, word: object, known: Iterable[str]) -> str:
    """Say that a word is unknown, and which valid word is nearest in meaning or in spelling."""
    words = {candidate.lower(): candidate for candidate in known}
    wanted = str(word).lower()[:LONGEST_QUOTE]
    meant = MEANINGS.get(re.sub(r"[\s_]+", "-", wanted.strip()), [])
    close = [each for name in meant for each in words if each.rpartition("/")[2] == name]
    close = close or difflib.get_close_matches(wanted, words, n=1, cutoff=0.6)
    close = close or [known for known in words if wanted in re.split(r"[-/ ]", known)]
    message = f"unknown {what} {quoted(word)}."
    choices = f" Use one of: {', '.join(words.values())}." if len(words) <= MAX_WORDS_LISTED else ""
    if close:
        return f"{message} Did you mean {words[close[0]]!r}?{choices}"
    if meant and not choices:
        return f"{message} The vocabulary has {meant[0]!r} for that, though not in this place."
    nearest = [] if choices else difflib.get_close_matches(wanted, words, n=1, cutoff=0.5)
    return message + choices + "".join(f" The nearest is {words[each]!r}." for each in nearest)
