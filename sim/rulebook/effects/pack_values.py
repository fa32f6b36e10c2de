"""The forms in which the engine holds sets and amounts."""

from collections.abc import Iterable

from pitchlab.sim.board.record.packed import Dice
from pitchlab.sim.rulebook.basics.amounts import Rolled


def mask_of(positions: Iterable[int]) -> int:
    return sum(1 << position for position in set(positions))


def pack_amount(dice: Dice, amount: Rolled | int) -> int:
    """Fill in the dice, and return the part that is not rolled."""
    if isinstance(amount, int):
        return amount
    dice.count, dice.sides = amount.dice
    return amount.offset
