"""The lores and items that can be named: the built-in ones, and those of the user's files."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pitchlab.sim.lores.vocabulary import Item, Lore, LoreFile, Spell, item_key, lore_key
from pitchlab.sim.rulebook.basics.documents import DATA, Document, KeyPath
from pitchlab.sim.rulebook.basics.errors import InputError, quoted, unknown
from pitchlab.sim.rulebook.basics.lore_files import LORE_ITEMS
from pitchlab.sim.rulebook.basics.values import normalise
from pitchlab.sim.rulebook.files.rules import read_document

EXAMPLE_LORES = DATA / "lores" / "example.yaml"
_NEEDS_FILE = " One of your own needs its file, with --rules."

Entry = Lore | Item


class Book:
    """A user's lore or item replaces the built-in one whose id it has."""

    def __init__(self, files: Iterable[str | Path] = ()) -> None:
        self.lores: dict[str, Lore] = {}
        self.items: dict[str, Item] = {}
        self.turns = 0
        self._written: dict[str, dict[str, Any]] = {}
        self._files: dict[Path, list[Entry]] = {}
        self._taken: set[tuple[str, str]] = set()
        self.read(LORE_ITEMS)
        self._taken.clear()
        for file in files:
            self.read(Path(file))

    @property
    def taught(self) -> list[Lore]:
        """The lores that have spells."""
        return [lore for lore in self.lores.values() if lore.spells]

    @property
    def usual_upkeep(self) -> int | None:
        return next((item.upkeep for item in self.items.values() if item.upkeep), None)

    def look_up(self, name: str) -> Entry | None:
        return self._item(name) or self._lore(name)

    def _item(self, name: str) -> Item | None:
        titled = (item for item in self.items.values() if normalise(item.title) == normalise(name))
        return self.items.get(item_key(name)) or next(titled, None)

    def _lore(self, name: str) -> Lore | None:
        titled = (lore for lore in self.lores.values() if normalise(lore.title) == normalise(name))
        return self.lores.get(lore_key(name)) or next(titled, None)

    def item(self, name: str) -> Item:
        if item := self._item(name):
            return item
        raise InputError(unknown("item of the lore system", item_key(name), self.items))

    def options(self, item: Item) -> list[Item]:
        """What it can be in a battle: itself, unless it is a choice."""
        return [self.item(name) for name in item.choice] or [item]

    def lore_or_spell(self, name: str) -> tuple[Lore, Spell | None]:
        """A spell may be written `lore/spell`, and must be if two lores have its name."""
        if lore := self._lore(name):
            return lore, None
        spells = {
            f"{lore.id}/{normalise(spell.name)}": (lore, spell)
            for lore in self.taught
            for spell in lore.spells
        }
        found = [key for key in spells if f"/{key}".endswith(f"/{normalise(name)}")]
        if len(found) > 1:
            raise InputError(f"{quoted(name)} could be {' or '.join(found)}.")
        if not found:
            known = [*self.lores, *(normalise(spell.name) for _, spell in spells.values())]
            advice = "" if spells else _NEEDS_FILE
            raise InputError(unknown("lore or spell", name, known) + advice)
        return spells[found[0]]

    def read(self, path: Path) -> list[Entry]:
        """Add a file's lores and items."""
        if path.resolve() not in self._files:
            self._files[path.resolve()] = self._add_file(read_document(path))
        return self._files[path.resolve()]

    def _add_file(self, document: Document) -> list[Entry]:
        if isinstance(document.data, dict) and "rules" in map(normalise, document.data):
            message = "`rules` are for matches. Lores and items go in a file of their own."
            raise document.error(message, ["rules"])
        document.check_format()
        file = document.parse(LoreFile, document.data)
        self.turns = file.turns or self.turns
        for index, lore in enumerate(file.lores):
            self._claim(document, lore.id, ("lores", index))
            self.lores[lore.id] = lore
        places = [("items", index) for index in range(len(file.items))]
        items = [self._add_item(document, *each) for each in zip(file.items, places, strict=True)]
        for item, place in zip(items, places, strict=True):
            self._check_lores(document, item, place)
            self._check_choice(document, item, place)
        return [*file.lores, *items]

    def _claim(self, document: Document, key: str, path: tuple[str, int]) -> None:
        if (path[0], key) in self._taken:
            raise document.error(f"two {path[0]} have the id {quoted(key)}.", path)
        self._taken.add((path[0], key))

    def _add_item(self, document: Document, written: dict[str, Any], path: tuple[str, int]) -> Item:
        written = {normalise(key): value for key, value in written.items()}
        if isinstance(written.get("extends"), str):
            parent = item_key(self._refer(document, written["extends"], (*path, "extends")).id)
            own = ("id",) if parent == item_key(written.get("id")) else ("id", "name")
            written = {k: v for k, v in self._written[parent].items() if k not in own} | written
        item = document.parse(Item, written, path)
        key = item_key(item.id)
        self._claim(document, key, path)
        if key in self.items:
            item = item.model_copy(update={"id": self.items[key].id})
        self.items[key], self._written[key] = item, written
        return item

    def _refer(self, document: Document, name: str, path: KeyPath) -> Item:
        try:
            return self.item(name)
        except InputError as error:
            raise document.error(str(error), path) from None

    def _check_lores(self, document: Document, item: Item, path: KeyPath) -> None:
        for key in ("if_chosen", "if_casting", "knows_initiate_of"):
            if (lore := getattr(item, key)) is not None and lore not in self.lores:
                raise document.error(unknown("lore", lore, self.lores), (*path, key))

    def _check_choice(self, document: Document, item: Item, path: KeyPath) -> None:
        place = (*path, "choice")
        options = [self._refer(document, name, place) for name in item.choice]
        offered = {item_key(name) for other in self.items.values() for name in other.choice}
        if options and (item_key(item.id) in offered or any(each.choice for each in options)):
            raise document.error("a choice cannot be one of the options of a choice.", place)
