"""Exact odds of a magic phase, and of a battle."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

import icepool

from pitchlab.sim.lores.casting import (
    CAST,
    CAST_TWICE,
    DISPELLED,
    FAILED,
    SECOND_CAST,
    Aim,
    Casting,
    Roll,
)
from pitchlab.sim.lores.vocabulary import Reroll

_REMEMBERED = 4096


class Battle(NamedTuple):
    """Means over a battle."""

    casts: Fraction  # An upkeep roll that passes is one.
    summoned_turns: Fraction  # Those that end with a summoned unit on the table.


def _success(results: icepool.Die) -> Fraction:
    return Fraction(1 - results.probability(FAILED) - results.probability(DISPELLED))


def _reaches(roll: Roll, total: int) -> Fraction:
    return _success(_attempt((Aim(CAST, total, roll),), 0))


def _dispel_odds(spell: Aim, dice: int) -> Fraction:
    return _reaches(spell.dispel, dice + spell.roll.bonus + 1) if spell.dispel else Fraction(0)


@lru_cache(_REMEMBERED)
def _result(spells: tuple[Aim, ...], dice: int) -> icepool.Die:
    """Of the spells in reach, the safest from a dispel is cast, and then the hardest."""
    in_reach = [spell for spell in spells if dice + spell.roll.bonus >= spell.value]
    if not in_reach:
        return icepool.Die([FAILED])
    spell = min(in_reach, key=lambda spell: (_dispel_odds(spell, dice), -spell.value))
    stopped, ways = _dispel_odds(spell, dice).as_integer_ratio()
    return icepool.Die({DISPELLED: stopped, spell.outcome: ways - stopped})


@lru_cache(_REMEMBERED)
def _rerolled(spells: tuple[Aim, ...], way: Reroll, kept: int) -> icepool.Die:
    """Only a spell that allows this re-roll can follow it."""
    allowed = tuple(spell for spell in spells if way in spell.roll.rerolls)
    dice = icepool.d6 if way == Reroll.ONE_DIE else 2 @ icepool.d6
    return dice.map(lambda total: _result(allowed, kept + total))


@lru_cache(_REMEMBERED)
def _attempt(spells: tuple[Aim, ...], modifier: int) -> icepool.Die:
    """Its outcomes are `failed`, `dispelled`, and that of each spell."""

    def best(first: int, second: int) -> icepool.Die:
        stand = _result(spells, first + second + modifier)
        one = _rerolled(spells, Reroll.ONE_DIE, max(first, second) + modifier)
        return max(stand, one, _rerolled(spells, Reroll.BOTH_DICE, modifier), key=_success)

    return icepool.map(best, icepool.d6, icepool.d6).simplify()


def _chances(casting: Casting) -> tuple[Fraction, Fraction, Fraction]:
    """Of the first attempt, the second and upkeep. A roll that is never made has none."""
    penalty, upkeep = casting.second_attempt, casting.upkeep
    return (
        _success(_attempt(casting.spells, 0)),
        Fraction(0) if penalty is None else _success(_attempt(casting.spells, penalty)),
        _reaches(upkeep.roll, upkeep.value) if upkeep else Fraction(0),
    )


def exact_odds(casting: Casting) -> dict[str, Fraction]:
    first, second, upkeep = _chances(casting)
    odds = {CAST: first, SECOND_CAST: second, CAST_TWICE: first * second}
    odds |= {outcome: upkeep**turns for outcome, turns in casting.stays.items()}
    results = _attempt(casting.spells, 0)
    return {name: odds.get(name, results.probability(name)) for name in casting.outcomes}


def phase_casts(casting: Casting) -> Fraction:
    """The mean in a phase that has no upkeep to pay."""
    first, second, _ = _chances(casting)
    return first + second


def battle(casting: Casting) -> Battle:
    """If there is upkeep, every cast summons. While the unit stays, it takes the first attempt."""
    first, second, upkeep = _chances(casting)
    casts = summoned_turns = present = Fraction(0)
    for _ in range(casting.turns):
        after_first = present * upkeep + (1 - present) * first
        casts += after_first + second
        present = after_first + (1 - after_first) * second if casting.upkeep else present
        summoned_turns += present
    return Battle(casts, summoned_turns)
