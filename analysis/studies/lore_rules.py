"""The lore system's part of the catalogue."""

import os
from pathlib import Path
from typing import Any

from pitchlab.analysis.studies.options import Names, listed
from pitchlab.sim.lores.book import Book, Entry
from pitchlab.sim.lores.english import describe
from pitchlab.sim.lores.vocabulary import Item
from pitchlab.sim.rulebook.basics.lore_files import holds_lores
from pitchlab.sim.rulebook.files.rules import read_document


def is_lore_file(name: str | Path) -> bool:
    return os.path.isfile(name) and holds_lores(read_document(Path(name)))  # noqa: PTH113


def split_files(files: Names) -> tuple[list[str | Path], list[str | Path]]:
    """The files of rules for matches, and then the files of the lore system."""
    lore_files = [file for file in listed(files) if is_lore_file(file)]
    return [file for file in listed(files) if file not in lore_files], lore_files


def lore_row(book: Book, entry: Entry) -> dict[str, Any]:
    """In the columns of `rules`. The lore system has no edition and no prices."""
    return {
        "id": entry.id,
        "name": entry.title,
        "kind": "lore",
        **dict.fromkeys(("edition", "listed_gold", "listed_rating", "cast")),
        "not_modelled": list(entry.not_modelled) if isinstance(entry, Item) else [],
        "english": describe(book, entry),
        "rulings": list(entry.rulings) if isinstance(entry, Item) else [],
        "coach_ignores": [],
        "upgrade": [],
    }
