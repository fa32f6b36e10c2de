"""Telling the lore system's files and ids from those of a match, which cannot use them."""

import difflib
from functools import cache

from pitchlab.sim.rulebook.basics.documents import DATA, Document, read_yaml
from pitchlab.sim.rulebook.basics.errors import InputError, quoted
from pitchlab.sim.rulebook.basics.values import normalise

LORE_ITEMS = DATA / "lores" / "items.yaml"
LORE_PREFIX = "lore/"
_LORE_KEYS = ("lores", "items", "turns")
_ELSEWHERE = "the lore system, which has no matches and no gold. Use `pitchlab odds lore`."


def holds_lores(document: Document) -> bool:
    """Whether this is a lore file. A misspelt key counts, so that its own reader corrects it."""
    keys = [normalise(key) for key in document.data] if isinstance(document.data, dict) else []
    meant = [difflib.get_close_matches(key, ("rules", *_LORE_KEYS), n=1) for key in keys]
    return ["rules"] not in meant and any(meant)


@cache
def lore_ids() -> list[str]:
    """The ids of the built-in items, without their prefix."""
    items = read_yaml(LORE_ITEMS).data["items"]
    return [item["id"].removeprefix(LORE_PREFIX) for item in items]


def refuse_lore_id(name: str) -> None:
    if normalise(name).removeprefix(LORE_PREFIX) in lore_ids():
        raise InputError(f"{quoted(name)} belongs to {_ELSEWHERE}")


def refuse_lore_file(document: Document) -> None:
    if holds_lores(document):
        raise document.error(f"this file belongs to {_ELSEWHERE}")
