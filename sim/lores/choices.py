"""What each side settles before the battle: the caster's lore, and each item's option."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pitchlab.sim.lores.book import Book
from pitchlab.sim.lores.casting import Casting, casting_for
from pitchlab.sim.lores.exact import phase_casts
from pitchlab.sim.lores.vocabulary import Item, Spell
from pitchlab.sim.rulebook.basics.errors import InputError

MAX_ITEMS_ON_SIDE = 12
MAX_WAYS_TO_CHOOSE = 16


@dataclass(frozen=True)
class Duel:
    """A caster and his enemy, with every choice made."""

    book: Book
    lore: str | None
    spell: Spell | None
    items: tuple[Item, ...]
    enemy: tuple[Item, ...]

    @property
    def casting(self) -> Casting:
        return casting_for(self.book, self.lore, self.spell, self.items, self.enemy)


def _kits(book: Book, items: Sequence[Item]) -> list[tuple[Item, ...]]:
    if len(items) > MAX_ITEMS_ON_SIDE:
        raise InputError(f"a side has at most {MAX_ITEMS_ON_SIDE} items.")
    options = [book.options(item) for item in items]
    if math.prod(map(len, options)) > MAX_WAYS_TO_CHOOSE:
        raise InputError(f"a side's choices can be made in at most {MAX_WAYS_TO_CHOOSE} ways.")
    return list(itertools.product(*options))


def _lores_of(items: Sequence[Item]) -> list[str | None]:
    return [lore for item in items for lore in (item.if_chosen, item.if_casting) if lore]


def _casts(duel: Duel) -> float:
    return float(phase_casts(duel.casting))


def settle(
    book: Book, lore: str | None, spell: Spell | None, items: Sequence[Item], enemy: Sequence[Item]
) -> Duel:
    """The caster chooses for the most casts, and his enemy for the fewest.

    With no lore given, it is that of the caster's equipment, or else that of the enemy's.
    """

    def best_reply(foe: tuple[Item, ...]) -> Duel:
        duels = [
            Duel(book, chosen, spell, kit, foe)
            for kit in _kits(book, items)
            for chosen in ([lore] if lore else _lores_of(kit) or _lores_of(foe)[:1] or [None])
        ]
        return max(duels, key=_casts)

    return min(map(best_reply, _kits(book, enemy)), key=_casts)


def idle_items(duel: Duel, side: str) -> list[int]:
    """The places of those of its `items`, or of its `enemy`, that change no roll."""
    casting, idle = duel.casting, list[int]()
    items: tuple[Item, ...] = getattr(duel, side)
    for place in reversed(range(len(items))):
        rest = tuple(item for at, item in enumerate(items) if at not in (place, *idle))
        without = replace(duel, items=rest) if side == "items" else replace(duel, enemy=rest)
        if without.casting == casting:
            idle.append(place)
    return sorted(idle)
