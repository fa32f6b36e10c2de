"""How much of something an effect gives: a number, or dice such as D3+1."""

import re
from typing import Annotated, NamedTuple

from pydantic import PlainValidator

from pitchlab.sim.rulebook.basics.errors import MistakeError
from pitchlab.sim.rulebook.basics.values import MODIFIER, DiceCode, read_dice


class Rolled(NamedTuple):
    """Dice plus a number. Dice that are taken away are held as added dice with the same odds."""

    dice: DiceCode
    offset: int
    written: str

    def __str__(self) -> str:
        return self.written

    @property
    def totals(self) -> list[int]:
        return [total + self.offset for total in self.dice.totals]


def _read_rolled(text: object) -> Rolled:
    plain = re.sub("[\u2013\u2212]", "-", str(text)).strip()
    found = re.fullmatch(r"([-+]?)(.*?)(?:\s*([-+])\s*(\d))?", plain, re.DOTALL)
    assert found
    dice, offset = read_dice(found[2]), int(found[3] + found[4]) if found[3] else 0
    written = f"{found[1].strip('+')}{dice}{f'{offset:+}' if offset else ''}"
    turned = dice.totals[0] + dice.totals[-1] if found[1] == "-" else 0
    return Rolled(dice, offset - turned, written)


def _read_amount(text: object) -> Rolled | int:
    written = str(text).strip().removeprefix("+")
    if written.isdecimal() and len(written) <= 2:
        return int(written)
    rolled = _read_rolled(written)
    if rolled.totals[0] < 0:
        raise MistakeError(f"{rolled} can come to less than 0, and this cannot be.")
    return rolled


def _read_change(text: object) -> Rolled | int:
    is_dice = isinstance(text, str) and "d" in text.lower()
    return _read_rolled(text) if is_dice else MODIFIER.validate_python(text)


Amount = Annotated[Rolled | int, PlainValidator(_read_amount)]
SignedAmount = Annotated[Rolled | int, PlainValidator(_read_change)]
