"""The forms in which the engine holds sets and amounts."""

from pitchlab.sim.board.record.packed import Dice
from pitchlab.sim.rulebook.basics.amounts import Rolled


def pack_amount(dice: Dice, amount: Rolled | int) -> int:
    """Fill in the dice, and return the part that is not rolled."""
    if isinstance(amount, int):
        return amount
    dice.count, dice.sides = amount.dice
    return amount.offset
