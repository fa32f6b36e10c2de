"""The manual's tables of verbs, made from the docstrings of their classes."""

import re
import sys
from collections.abc import Iterator

from pitchlab.sim.rulebook.effects import verbs
from pitchlab.sim.rulebook.effects.base import CLASSES, Verb

_TABLE = re.compile(r"(<!-- verbs: (\w+) -->\n).*?(\n<!-- end of verbs -->)", re.DOTALL)


def _rows(verb: type[Verb]) -> Iterator[str]:
    headings = [f"`{verb.word}`"] if verb.headings is None else verb.headings
    paragraphs = verb.__doc__.split("\n\n") if verb.__doc__ else []
    for heading, paragraph in zip(headings, paragraphs, strict=True):
        does, example = " ".join(paragraph.split()).split(". Example: ")
        yield f"| {heading} | {does} | {example} |\n"


def _table(marked: re.Match[str]) -> str:
    family = sys.modules[f"{verbs.__name__}.{marked[2]}"]
    own = [verb for each in CLASSES.values() for verb in each if verb.__module__ == family.__name__]
    own.sort(key=lambda verb: list(vars(family)).index(verb.__name__))
    rows = "".join(row for verb in own for row in _rows(verb))
    return f"{marked[1]}\n| Verb | Does | Example |\n|---|---|---|\n{rows}{marked[3]}"


def with_verb_tables(page: str) -> str:
    """With a table of a family's verbs, in their module's order, between each pair of markers."""
    return _TABLE.sub(_table, page)
