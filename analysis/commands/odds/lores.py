"""The odds of a casting roll in the lore system, with notes on what was taken for granted."""

from collections.abc import Sequence
from pathlib import Path

from pitchlab.analysis.commands.odds.question import Answer, Question
from pitchlab.analysis.runs.runner import stream
from pitchlab.analysis.studies.odds import tabulate
from pitchlab.analysis.studies.options import Names, listed, whole_number
from pitchlab.sim.lores.book import Book
from pitchlab.sim.lores.choices import Duel, idle_items, settle
from pitchlab.sim.lores.exact import exact_odds
from pitchlab.sim.lores.sampling import sampled_counts
from pitchlab.sim.lores.vocabulary import LEAST_VALUE, MAX_VALUE, Item, Spell
from pitchlab.sim.lores.worth import bare_spell
from pitchlab.sim.rulebook.basics.documents import looks_like_file
from pitchlab.sim.rulebook.basics.errors import InputError, quoted

MAX_DIGITS = 9


def _id(book: Book, name: str | Path) -> str:
    if looks_like_file(name) and not book.look_up(str(name)):
        raise InputError(f"{name}: give a lore file with --rules, and then name what is in it.")
    return str(name)


def _read_target(written: int | str) -> int | str:
    """`7` or `7+` as a number. Anything else is left for the error to quote."""
    text = str(written).strip().removesuffix("+")
    return int(text) if text.isdecimal() and len(text) <= MAX_DIGITS else written


def _subject(
    book: Book, name: str | Path | None, value: int | str | None
) -> tuple[str | None, Spell | None]:
    """The caster's lore, and the one spell that he tries, where each is given."""
    lore, spell = (None, None) if name is None else book.lore_or_spell(_id(book, name))
    if value is not None:
        if spell:
            raise InputError(f"{quoted(spell.name)} has its own casting value. Leave out --value.")
        spell = bare_spell(whole_number("value", _read_target(value), LEAST_VALUE, MAX_VALUE))
    if not lore and not spell:
        raise InputError("give a casting value with --value, or name a spell or lore of your file.")
    if lore and not spell and not lore.spells:
        raise InputError(f"the {lore.title} has no spells. Give them with --rules, or a --value.")
    return lore.id if lore else None, spell


def _why_idle(duel: Duel, item: Item, is_repeat: bool) -> str:
    if is_repeat:
        return " a second time"
    if item.teaches and duel.spell:
        return ", with only one spell in question"
    if item.knows_initiate_of and not duel.book.lores[item.knows_initiate_of].spells:
        return f", with no spells given for the {duel.book.lores[item.knows_initiate_of].title}"
    return " here"


def _side_notes(duel: Duel, side: str, whose: str, named: Sequence[Item]) -> list[str]:
    taken: tuple[Item, ...] = getattr(duel, side)
    pairs = zip(named, taken, strict=True)
    notes = [f"{whose} {item.title} takes {option.title}." for item, option in pairs if item.choice]
    for place in idle_items(duel, side):
        why = _why_idle(duel, taken[place], taken[place] in taken[:place])
        notes.append(f"{whose} {taken[place].title} adds nothing{why}.")
    return list(dict.fromkeys(notes))


def lore_odds(
    asked: Question,
    name: str | Path | None = None,
    /,
    *,
    value: int | str | None = None,
    with_: Names = None,
    against: Names = None,
) -> Answer:
    if asked.edition is not None:
        raise InputError("the lore system is a game of its own, and has no edition.")
    book = Book(listed(asked.rules))
    lore, spell = _subject(book, name, value)
    items, enemy = (
        [book.item(_id(book, each)) for each in listed(side)] for side in (with_, against)
    )
    duel = settle(book, lore, spell, items, enemy)
    notes = []
    if duel.lore and not lore:
        notes.append(f"The spell is taken to be of the {book.lores[duel.lore].title}.")
    if name is not None and name != lore and lore and any(item.if_chosen for item in items):
        notes.append(f"The caster is taken to have chosen the {book.lores[lore].title}.")
    notes += _side_notes(duel, "items", "The caster's", items)
    notes += _side_notes(duel, "enemy", "The enemy's", enemy)
    if duel.casting.upkeep:
        notes.append("stays-N: a unit, once summoned, is still there after N later turns.")
    casting, samples, dice = duel.casting, asked.samples or 0, stream(asked.seed, "odds")
    counts = sampled_counts(casting, samples, dice) if samples else {}
    return Answer(tabulate(casting.outcomes, exact_odds(casting), counts, samples), notes)
