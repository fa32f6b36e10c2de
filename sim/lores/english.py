"""Lores and items, read back in English."""

from pitchlab.sim.lores.book import Book, Entry
from pitchlab.sim.lores.vocabulary import Item, Lore, Reroll, Spell

_REROLLS = {Reroll.ONE_DIE: "one die", Reroll.BOTH_DICE: "both dice"}


def _spell(spell: Spell) -> str:
    initiate = " It is the Initiate spell." if spell.initiate else ""
    summons = " It summons a unit." if spell.summons else ""
    return f"{spell.name} is cast on {spell.value} or more.{initiate}{summons}"


def _roll(book: Book, item: Item) -> list[str]:
    rolls = "upkeep rolls" if item.upkeep_only else "casting rolls"
    if item.if_casting:
        rolls += f" for spells of the {book.lores[item.if_casting].title}"
    if item.if_chosen:
        rolls += f", if it chose the {book.lores[item.if_chosen].title}"
    lines = [f"The unit has {item.bonus:+} on {rolls}."] if item.bonus else []
    if item.reroll:
        lines.append(f"The unit may re-roll {_REROLLS[item.reroll]} of {rolls}.")
    return lines


def _knowledge(book: Book, item: Item) -> list[str]:
    lines = []
    if item.knows:
        others = f", and up to {item.knows - 1} more of its spells" if item.knows > 1 else ""
        lines.append(f"The unit knows the Initiate spell of the lore that it chose{others}.")
    if item.knows_initiate_of:
        lore = book.lores[item.knows_initiate_of].title
        lines.append(f"The unit also knows the Initiate spell of the {lore}.")
    return lines


def _abilities(book: Book, item: Item) -> list[str]:
    lines = []
    if item.second_attempt is not None:
        lines.append(f"The unit has a second attempt in each phase, at {item.second_attempt:+}.")
    if item.chant:
        several = "Several add up." if item.stacks else "Several count as one."
        lines.append(f"In place of casting, the unit gives its friends {item.chant:+}. {several}")
    if item.dispels:
        lines.append("The unit stops an enemy's spell by beating its total with a casting roll.")
    if item.upkeep:
        lines.append(
            f"In each later turn, a summoned unit costs its caster an attempt, and leaves unless "
            f"that totals {item.upkeep} or more."
        )
    if item.choice:
        options = " or ".join(option.title for option in book.options(item))
        lines.append(f"For the whole battle, the unit takes {options}.")
    return lines


def describe(book: Book, entry: Entry) -> list[str]:
    if isinstance(entry, Lore):
        return [_spell(spell) for spell in entry.spells] or ["No spell of this lore is given."]
    return [*_knowledge(book, entry), *_roll(book, entry), *_abilities(book, entry)]
