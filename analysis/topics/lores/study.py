"""What is each item of the lore system worth, over the casting values?"""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

import pandas as pd

from pitchlab.analysis.studies.catalogue import rule_table
from pitchlab.analysis.studies.lore_rules import lore_row
from pitchlab.analysis.studies.options import Row
from pitchlab.analysis.topics.shared.scope import Scope
from pitchlab.analysis.topics.shared.topic import ExactStudy
from pitchlab.sim.lores import worth
from pitchlab.sim.lores.book import EXAMPLE_LORES, Book
from pitchlab.sim.lores.casting import CAST
from pitchlab.sim.lores.exact import battle, exact_odds
from pitchlab.sim.lores.vocabulary import Item

VALUES = range(3, 15)
CHANTERS = (1, 2, 3)
FRIENDS = (1, 2, 3)


@dataclass(frozen=True)
class LoreStudy:
    turns: int
    on_example: bool  # The user gave no spells, so the lores are ours.
    items: pd.DataFrame
    lores: pd.DataFrame
    odds: pd.DataFrame
    worth: pd.DataFrame  # A row has either a casting value or a lore.
    chanters: pd.DataFrame
    summons: pd.DataFrame


def _worth(casts: Fraction | None, plain: Fraction) -> dict[str, float]:
    """There is no ratio to a caster who never casts."""
    number = math.nan if casts is None else float(casts)
    ratio = float(casts / plain) if plain and casts is not None else math.nan
    return {"casts": number, "plain_casts": float(plain), "worth": ratio}


def _named(item: Item) -> Row:
    return {"id": item.id, "name": item.title}


def _odds_rows(case: Row, chances: Sequence[Fraction]) -> list[Row]:
    return [
        case | {"value": value, "probability": float(chance), "exact": str(chance)}
        for value, chance in zip(VALUES, chances, strict=True)
    ]


def _chances(book: Book, items: Sequence[Item], enemy: Sequence[Item]) -> list[Fraction]:
    return [exact_odds(worth.at_value(book, value, items, enemy))[CAST] for value in VALUES]


def _odds(book: Book) -> pd.DataFrame:
    """Of a first attempt: a plain caster's, and with or against each item that changes it."""
    plain = _chances(book, [], [])
    rows = _odds_rows({"id": None, "name": "Plain caster", "side": None}, plain)
    for item in (item for item in book.items.values() if not item.choice):
        helped, hindered = _chances(book, [item], []), _chances(book, [], [item])
        for side, chances in (("beside" if item.chant else "with", helped), ("against", hindered)):
            rows += _odds_rows(_named(item) | {"side": side}, chances) if chances != plain else []
    return pd.DataFrame(rows)


def _by_value(book: Book) -> list[Row]:
    return [
        _named(item)
        | {"value": value, "lore": None}
        | _worth(worth.item_casts(book, value, item), worth.plain_casts(book, value))
        for item in book.items.values()
        if not all(option.only_teaches for option in book.options(item))
        for value in VALUES
    ]


def _by_lore(book: Book) -> list[Row]:
    return [
        _named(item)
        | {"value": None, "lore": lore.id}
        | _worth(worth.taught_casts(book, lore.id, item), worth.lore_casts(book, lore.id, []))
        for item in book.items.values()
        if any(option.teaches for option in book.options(item))
        for lore in book.taught
    ]


def _chanters(book: Book) -> pd.DataFrame:
    """The worth of each of several, under either ruling."""
    rows = []
    chanting = [item for item in book.items.values() if item.chant]
    for item, *case in itertools.product(chanting, CHANTERS, FRIENDS, (False, True), VALUES):
        chanters, friends, stacks, value = case
        choir = [item.model_copy(update={"stacks": stacks})] * chanters
        casts = worth.chanted_casts(book, value, choir, friends)
        setting = dict(zip(("chanters", "friends", "stacks", "value"), case, strict=True))
        rows.append(_named(item) | setting | _worth(casts, worth.plain_casts(book, value)))
    return pd.DataFrame(rows)


def _summons(book: Book) -> pd.DataFrame:
    rows = []
    for item, value in itertools.product(book.items.values(), VALUES):
        casting = worth.at_value(book, value, [item])
        if casting.upkeep:
            turns = float(battle(casting).summoned_turns)
            rows.append(_named(item) | {"value": value, "summoned_turns": turns})
    return pd.DataFrame(rows)


def study_lores(files: Sequence[str | Path]) -> LoreStudy:
    book = Book(files)
    if on_example := not book.taught:
        book.lores |= {lore.id: lore for lore in Book([EXAMPLE_LORES]).taught}
    return LoreStudy(
        turns=book.turns,
        on_example=on_example,
        items=rule_table([], [lore_row(book, item) for item in book.items.values()]),
        lores=rule_table([], [lore_row(book, lore) for lore in book.taught]),
        odds=_odds(book),
        worth=pd.DataFrame(_by_value(book) + _by_lore(book)).astype({"value": "Int64"}),
        chanters=_chanters(book),
        summons=_summons(book),
    )


def plan_study(scope: Scope) -> ExactStudy[LoreStudy] | None:
    """It is worked out at once, so that a fault in a lore file is found before any match."""
    comes_unasked = scope.is_on_everything or (scope.lore_files and not scope.topics)
    if "lores" not in scope.topics and not comes_unasked:
        return None
    lores = study_lores(scope.lore_files)
    return ExactStudy(lambda _: lores)
