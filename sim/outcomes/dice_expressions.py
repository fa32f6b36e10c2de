"""Dice as people write them, such as `2D6+1`, `D66` or `3D6 keep 2`."""

import re
from fractions import Fraction

import icepool

from pitchlab.sim.board.game import D6
from pitchlab.sim.rulebook.basics.errors import InputError, quoted

MAX_DICE = 40
MAX_SIDES = 100
MAX_TOTALS = 1000
MAX_KEPT_FROM = 12  # Dice, of which some are kept or dropped,
MAX_KEPT_SIDES = 20  # and their sides.
MAX_LETTERS = 200
_D66 = 66
_ADVICE = 'Write dice like 2D6+1, D66, D6x10 or "3D6 keep 2".'
_TERM = re.compile(
    r"""\s* (?P<sign>[-+])? \s*
    (?: (?P<count>\d{1,6})? \s* d \s* (?P<sides>\d{1,6})
        (?: \s* (?P<verb>keep|drop|k) \s* (?:the\s+)? (?P<end>highest|best|lowest|worst|h|l)?
            \s* (?P<some>\d{1,6})? )?
      | (?P<number>\d{1,9}) )
    (?: \s* [x*\u00d7] \s* (?P<times>\d{1,9}) )? \s*""",
    re.VERBOSE,
)


def _kept(die: icepool.Die, count: int, term: re.Match[str]) -> icepool.Die:
    """Unless it says otherwise, the highest are kept and the lowest dropped."""
    some, drops = int(term["some"] or 1), term["verb"] == "drop"
    names_lowest = term["end"][0] in "lw" if term["end"] else drops
    kept = count - some if drops else some
    if not 1 <= kept <= count:
        raise InputError(f"{quoted(term[0].strip())} must keep from 1 to {count} of its dice.")
    if count > MAX_KEPT_FROM or len(die) > MAX_KEPT_SIDES:
        raise InputError(
            f"keep and drop take at most {MAX_KEPT_FROM} dice, of at most {MAX_KEPT_SIDES} sides."
        )
    pool = die.pool(count)
    return (pool.lowest(kept) if names_lowest != drops else pool.highest(kept)).sum()


def _count(term: re.Match[str]) -> int:
    return int(term["count"] or 1) if term["sides"] else 0


def _dice_of(term: re.Match[str]) -> icepool.Die:
    count, sides = _count(term), int(term["sides"])
    if count < 1 or not 2 <= sides <= MAX_SIDES:
        raise InputError(
            f"{quoted(term[0].strip())} needs at least one die, of 2 to {MAX_SIDES} sides."
        )
    die = 10 * icepool.d(D6) + icepool.d(D6) if sides == _D66 else icepool.d(sides)
    _check_totals(count * (len(die) - 1) + 1)
    return _kept(die, count, term) if term["verb"] else count @ die


def _check_totals(totals: int) -> None:
    if totals > MAX_TOTALS:
        raise InputError(f"these dice have more than {MAX_TOTALS:,} totals, which is the limit.")


def _terms(expression: str) -> list[re.Match[str]]:
    text = expression.lower().replace("\u2212", "-").replace("\u2013", "-")
    if len(text) > MAX_LETTERS:
        raise InputError(f"dice must be written in at most {MAX_LETTERS} letters.")
    terms: list[re.Match[str]] = []
    while (place := terms[-1].end() if terms else 0) < len(text) or not terms:
        term = _TERM.match(text, place)
        if term is None or (terms and not term["sign"]):
            where = f", from {quoted(expression[place:])} on" if place else ""
            raise InputError(f"{quoted(expression)} cannot be read as dice{where}. {_ADVICE}")
        terms.append(term)
    return terms


def total_odds(expression: str) -> dict[int, Fraction]:
    """The probability of each total that can come up, from the lowest."""
    terms = _terms(expression)
    if not 0 < sum(map(_count, terms)) <= MAX_DICE:
        raise InputError(f"{quoted(expression)} must have from 1 to {MAX_DICE} dice. {_ADVICE}")
    total = icepool.Die([0])
    for term in terms:
        part = _dice_of(term) if term["sides"] else icepool.Die([int(term["number"])])
        total += part * int(term["times"] or 1) * (-1 if term["sign"] == "-" else 1)
        _check_totals(len(total))
    return {number: Fraction(ways, total.denominator()) for number, ways in total.items() if ways}
