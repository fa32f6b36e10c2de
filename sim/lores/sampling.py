"""Magic phases played with dice, many at once. It shares no arithmetic with the exact odds."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from pitchlab.sim.board.game import D6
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

Numbers = NDArray[np.int64]
Flags = NDArray[np.bool_]

PHASES_AT_ONCE = 250_000
_DICE = 4  # Two, and two for a re-roll.
_DIGITS = 12  # Chances that agree this far are equal.
_NO_SPELL = -1
_FACES = np.arange(1, D6 + 1)
_PAIRS = np.add.outer(_FACES, _FACES).ravel()
_TOTALS = range(2 * D6 + 1)
_EVERY_THROW = np.indices((D6,) * _DICE).reshape(_DICE, -1) + 1


def _throw(random: np.random.Generator, phases: int) -> Numbers:
    return random.integers(1, D6 + 1, size=(_DICE, phases))


def _reached(roll: Roll, needs: int | Numbers, dice: Numbers) -> Flags:
    """A roll that falls short takes the better of its re-rolls."""
    needs, higher = needs - roll.bonus, dice[:2].max(axis=0)
    one_die = np.clip(D6 + 1 + higher - needs, 0, D6) * D6
    both_dice = len(_PAIRS) - np.searchsorted(np.sort(_PAIRS), needs)
    total = dice[0] + dice[1]
    again = dice[2] + dice[3] if Reroll.BOTH_DICE in roll.rerolls else total
    if Reroll.ONE_DIE in roll.rerolls:
        is_better = (one_die >= both_dice) | (Reroll.BOTH_DICE not in roll.rerolls)
        again = np.where(is_better, higher + dice[2], again)
    return np.asarray((total >= needs) | (again >= needs))


def _hope(spell: Aim, dice: int) -> float:
    """The chance of casting it, once the dice show this."""
    total = dice + spell.roll.bonus
    if total < spell.value:
        return -1
    return 1 - _reached(spell.dispel, total + 1, _EVERY_THROW).mean() if spell.dispel else 1


def _plan(
    spells: Sequence[Aim], way: Reroll | None, modifier: int
) -> tuple[Numbers, NDArray[np.float64]]:
    """The spell to cast on each total, and its chance. `way` is any re-roll that was used."""
    picks, hopes = np.full(len(_TOTALS), _NO_SPELL), np.zeros(len(_TOTALS))
    for total in _TOTALS:
        best = (0.0, 0)
        for index, spell in enumerate(spells):
            rank = (_hope(spell, total + modifier), spell.value)
            if rank > best and (way is None or way in spell.roll.rerolls):
                best, picks[total], hopes[total] = rank, index, rank[0]
    return picks, hopes


def _attempt(
    spells: Sequence[Aim], modifier: int, random: np.random.Generator, phases: int
) -> tuple[Numbers, Flags]:
    """The spell that each phase's dice reached, and whether it was cast in the end."""
    plans = [_plan(spells, way, modifier) for way in (None, Reroll.ONE_DIE, Reroll.BOTH_DICE)]
    picks, (stand, one_die, both_dice) = zip(*plans, strict=True)
    dice = _throw(random, phases)
    higher = dice[:2].max(axis=0)
    totals = np.stack([dice[0] + dice[1], higher + dice[2], dice[2] + dice[3]])
    by_higher = np.array([one_die[kept + _FACES].mean() for kept in range(D6 + 1)])
    hopes = [stand[totals[0]], by_higher[higher], np.full(phases, both_dice[_PAIRS].mean())]
    way = np.round(hopes, _DIGITS).argmax(axis=0)
    total = totals[way, np.arange(phases)]
    picked = np.stack(picks)[way, total]
    cast = picked != _NO_SPELL
    for index, spell in enumerate(spells):
        if spell.dispel:
            to_beat = total[picked == index] + modifier + spell.roll.bonus
            answers = _throw(random, len(to_beat))
            cast[picked == index] = ~_reached(spell.dispel, to_beat + 1, answers)
    return picked, cast


def _play(casting: Casting, random: np.random.Generator, phases: int) -> dict[str, Flags]:
    picked, cast = _attempt(casting.spells, 0, random, phases)
    seen = {CAST: cast, FAILED: picked == _NO_SPELL, DISPELLED: ~cast & (picked != _NO_SPELL)}
    seen |= {spell.outcome: cast & (picked == index) for index, spell in enumerate(casting.spells)}
    if casting.second_attempt is not None:
        _, second = _attempt(casting.spells, casting.second_attempt, random, phases)
        seen |= {SECOND_CAST: second, CAST_TWICE: cast & second}
    if upkeep := casting.upkeep:
        present = np.ones(phases, dtype=bool)
        for outcome in casting.stays:
            present = present & _reached(upkeep.roll, upkeep.value, _throw(random, phases))
            seen[outcome] = present
    return seen


def sampled_counts(casting: Casting, samples: int, seed: int) -> dict[str, int]:
    random, counts = np.random.default_rng(seed), Counter[str]()
    for done in range(0, samples, PHASES_AT_ONCE):
        seen = _play(casting, random, min(PHASES_AT_ONCE, samples - done))
        counts.update({outcome: int(flags.sum()) for outcome, flags in seen.items()})
    return {outcome: counts[outcome] for outcome in casting.outcomes}
