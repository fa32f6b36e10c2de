"""What a unit does for its side in a battle, in successful casts."""

from collections.abc import Sequence
from fractions import Fraction

from pitchlab.sim.lores.book import Book
from pitchlab.sim.lores.casting import Casting, casting_for
from pitchlab.sim.lores.choices import settle
from pitchlab.sim.lores.exact import battle, phase_casts
from pitchlab.sim.lores.vocabulary import Item, Spell


def bare_spell(value: int) -> Spell:
    return Spell.model_validate({"name": "spell", "value": value})


def at_value(
    book: Book, value: int, items: Sequence[Item] = (), enemy: Sequence[Item] = ()
) -> Casting:
    """One spell, of whichever lore suits the equipment."""
    return settle(book, None, bare_spell(value), items, enemy).casting


def plain_casts(book: Book, value: int) -> Fraction:
    return battle(at_value(book, value)).casts


def chanted_casts(book: Book, value: int, chanters: Sequence[Item], friends: int) -> Fraction:
    """What each of these Chanters adds to the casts of so many plain friends."""
    gain = battle(at_value(book, value, chanters)).casts - plain_casts(book, value)
    return gain * friends / len(chanters)


def _option_casts(book: Book, value: int, item: Item) -> Fraction:
    stopped = plain_casts(book, value) - battle(at_value(book, value, enemy=[item])).casts
    if item.chant:
        return stopped + chanted_casts(book, value, [item], friends=1)
    return stopped + battle(at_value(book, value, [item])).casts


def item_casts(book: Book, value: int, item: Item) -> Fraction:
    """The unit's own casts, those that it gives one friend, and those that it denies one enemy."""
    return max(_option_casts(book, value, option) for option in book.options(item))


def lore_casts(book: Book, lore: str, items: Sequence[Item]) -> Fraction:
    """With every spell that the caster knows. No summoned unit is kept up."""
    return book.turns * phase_casts(casting_for(book, lore, None, items, ()))


def taught_casts(book: Book, lore: str, item: Item) -> Fraction | None:
    """Those of a caster who has this item, or nothing if its spell is not given."""
    options = [
        option
        for option in book.options(item)
        if not option.knows_initiate_of or book.lores[option.knows_initiate_of].spells
    ]
    return max((lore_casts(book, lore, [option]) for option in options), default=None)
