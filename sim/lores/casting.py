"""A caster's magic phase in numbers: what each roll needs and gains, given everyone's items."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pitchlab.sim.lores.book import Book
from pitchlab.sim.lores.vocabulary import Item, Reroll, Spell
from pitchlab.sim.rulebook.basics.values import normalise

CAST, DISPELLED, FAILED = "cast", "dispelled", "failed"
SECOND_CAST, CAST_TWICE = "second-cast", "cast-twice"

Known = tuple[str | None, Spell]  # A spell, after the id of its lore.


@dataclass(frozen=True)
class Roll:
    """Two dice and a bonus. At most one of the re-rolls is used."""

    bonus: int = 0
    rerolls: frozenset[Reroll] = frozenset()


@dataclass(frozen=True)
class Aim:
    """A total to reach, and the enemy's roll to dispel it, if there is one."""

    outcome: str
    value: int
    roll: Roll
    dispel: Roll | None = None


@dataclass(frozen=True)
class Casting:
    spells: tuple[Aim, ...]
    second_attempt: int | None
    upkeep: Aim | None
    turns: int

    @property
    def stays(self) -> dict[str, int]:
        """The outcomes for a summoned unit, and the later turns that each asks of it."""
        return {f"stays-{turns}": turns for turns in range(1, self.turns) if self.upkeep}

    @property
    def outcomes(self) -> list[str]:
        spells = [spell.outcome for spell in self.spells if len(self.spells) > 1]
        second = [] if self.second_attempt is None else [SECOND_CAST, CAST_TWICE]
        return [CAST, DISPELLED, FAILED, *spells, *second, *self.stays]


def _chant(items: Sequence[Item]) -> int:
    strongest = max((item.chant for item in items if item.chant and not item.stacks), default=0)
    return strongest + sum(item.chant for item in items if item.stacks)


def _roll(items: Sequence[Item], chosen: str | None, cast: str | None, upkeep: bool) -> Roll:
    """For a unit that chose one lore, and casts a spell of that or another."""
    helping = {
        item
        for item in items
        if item.if_chosen in (None, chosen)
        and item.if_casting in (None, cast)
        and (upkeep or not item.upkeep_only)
    }
    rerolls = frozenset(item.reroll for item in helping if item.reroll)
    return Roll(sum(item.bonus for item in helping) + _chant(items), rerolls)


def _aim(known: Known, chosen: str | None, items: Sequence[Item], enemy: Sequence[Item]) -> Aim:
    lore, spell = known
    dispel = _roll(enemy, lore, lore, upkeep=False) if any(i.dispels for i in enemy) else None
    roll = _roll(items, chosen, lore, upkeep=False)
    return Aim(f"{lore}/{normalise(spell.name)}", spell.value, roll, dispel)


def _upkeep_needs(book: Book, spells: Iterable[Known], items: Sequence[Item]) -> int | None:
    """An item that is only about upkeep says that the spell summons."""
    summons = any(spell.summons for _, spell in spells) or any(i.upkeep_only for i in items)
    usual = book.usual_upkeep if summons else None
    return min((item.upkeep for item in items if item.upkeep), default=usual)


def known_spells(book: Book, lore: str, items: Sequence[Item]) -> list[Known]:
    """With nothing that says otherwise, a caster knows the Initiate spell."""
    count = max((item.knows for item in items if item.knows), default=1)
    known: list[Known] = [(lore, spell) for spell in book.lores[lore].as_learnt[:count]]
    for other in filter(None, (item.knows_initiate_of for item in items)):
        known += [(other, spell) for spell in book.lores[other].spells if spell.initiate]
    return list(dict.fromkeys(known))


def casting_for(
    book: Book, lore: str | None, spell: Spell | None, items: Sequence[Item], enemy: Sequence[Item]
) -> Casting:
    """A caster who chose `lore` tries that one spell of it, or with none, any that he knows."""
    spells = [(lore, spell)] if spell else known_spells(book, str(lore), items)
    needs = _upkeep_needs(book, spells, items)
    penalties = [item.second_attempt for item in items if item.second_attempt is not None]
    return Casting(
        spells=tuple(_aim(known, lore, items, enemy) for known in spells),
        second_attempt=max(penalties, default=None),
        upkeep=Aim(CAST, needs, _roll(items, lore, None, upkeep=True)) if needs else None,
        turns=book.turns,
    )
