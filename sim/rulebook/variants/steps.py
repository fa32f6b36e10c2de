"""The steps through which a written value can move: numbers, dice and words that have an order."""

import re
from dataclasses import dataclass

from pitchlab.sim.board.game import D6, Range
from pitchlab.sim.board.record.packed import MAX_TOTAL
from pitchlab.sim.board.vocabulary import Until
from pitchlab.sim.rulebook.basics.values import normalise

REACH = 2  # How many steps either side of the present value are suggested.
SQUARES_FOR_STRIDE = 5  # One square more or less hardly shows at long range.
_MAY_BE_NOUGHT = ("armour", "injury")  # At 0 any other modifier or count would do nothing.
_TARGETS = ("cast", "needs")
_STAT_KEYS = ("over", "under", "test")
_DICE = ("D2", "D3", "D4", "D6", "D8", "2D6", "3D6")
_DURATIONS = (
    Until.END_OF_ACTION,
    Until.END_OF_TURN,
    Until.END_OF_NEXT_TURN,
    Until.NEXT_ACTIVATION,
    Until.END_OF_NEXT_ACTIVATION,
    Until.END_OF_TURN_AFTER_NEXT,
    Until.END_OF_DRIVE,
    Until.END_OF_HALF,
    Until.END_OF_MATCH,
)
_WORDS = {
    "until": tuple(until.word for until in _DURATIONS),
    "to": ("reserves", "knocked-out", "casualty", "dead"),
    "range": tuple(band.word for band in Range if band < Range.TOO_FAR),
    "armour": ("0", "+1", "+2", "+3", "broken"),
}
# These fall between the other durations, and are on a ladder only where a rule has one already.
_HALF_STEPS = tuple(until.word for until in _DURATIONS if "act" in until.word)
_NUMBER = re.compile(r"(\d+\s*-\s*)?([-+]?\d{1,3})(\s*\+| or \w+)?")
_STAT = re.compile(r"([A-Za-z]{2})\s*([-+]\s*\d)?")
_ROLLED = re.compile(r"([-+]?)1?(\d?D\d+)(\s*[-+]\s*\d)?")


def tidied(value: object) -> str:
    """On one line, and with a plain minus sign."""
    return re.sub("[\u2011\u2013\u2212]", "-", " ".join(str(value).split()))


@dataclass(frozen=True)
class Scale:
    steps: tuple[str, ...]  # From the least to the most, spelled as the present value is.
    suggested: tuple[str, ...]  # Those that are worth trying unasked, with the present value.

    def spelled(self, typed: str) -> str:
        """`4` is `4+` among rolls to make. What is no step is left for the rule to judge."""
        forms = {normalise(form) for form in (typed, f"{typed}+", f"+{typed}", f"end-of-{typed}")}
        return next((step for step in self.steps if normalise(step) in forms), typed)

    def between(self, first: str, last: str) -> tuple[str, ...]:
        """The steps from one value to another, or none unless both are steps."""
        ends = [self.spelled(first), self.spelled(last)]
        if not set(ends) <= set(self.steps):
            return ()
        low, high = sorted(map(self.steps.index, ends))
        return self.steps[low : high + 1]


def _nearby(key: str, present: int) -> list[int]:
    if key in _TARGETS and present <= D6:
        return sorted({*range(2, D6 + 1), present})
    stride = 1 + present // SQUARES_FOR_STRIDE if key == "within" else 1
    near = [present + stride * step for step in range(-REACH, REACH + 1)]
    return near if key in _MAY_BE_NOUGHT or not present else [n for n in near if n * present > 0]


def _numbers(key: str, found: re.Match[str]) -> Scale:
    before, present, after = found[1] or "", int(found[2]), found[3] or "+" * (key in _TARGETS)
    is_signed = found[2][0] in "+-" or key in _MAY_BE_NOUGHT

    def spell(number: int) -> str:
        return f"{before}{'+' * (is_signed and number > 0)}{number}{after.replace(' +', '+')}"

    most = max(MAX_TOTAL, abs(present) + REACH)
    return Scale(
        tuple(map(spell, range(-most, most + 1))), tuple(map(spell, _nearby(key, present)))
    )


def _stat_steps(found: re.Match[str]) -> Scale:
    """The steps of a stat with a modifier, such as `AG+1`."""
    stat, present = found[1].upper(), int((found[2] or "0").replace(" ", ""))

    def about(reach: int) -> tuple[str, ...]:
        offsets = range(present - reach, present + reach + 1)
        return tuple(f"{stat}{offset:+}" if offset else stat for offset in offsets)

    return Scale(about(D6), about(REACH))


def _dice(found: re.Match[str]) -> Scale:
    """The steps of some dice, which keep their sign and any number that is added."""
    codes = sorted({*_DICE, found[2]}, key=_mean_of)
    steps = tuple(f"{found[1]}{code}{(found[3] or '').replace(' ', '')}" for code in codes)
    place = codes.index(found[2])
    return Scale(steps, steps[max(0, place - REACH) : place + REACH + 1])


def _mean_of(code: str) -> tuple[float, str]:
    number, sides = code.split("D")
    return int(number or 1) * (int(sides) + 1) / 2, code


def scale_of(key: str, present: str) -> Scale | None:
    """The steps of a value, or None if it has no order."""
    if found := _NUMBER.fullmatch(present):
        return _numbers(key, found)
    if found := _ROLLED.fullmatch(present.upper()):
        return _dice(found)
    if key in _STAT_KEYS and (found := _STAT.fullmatch(present)):
        return _stat_steps(found)
    if normalise(present) in (words := _WORDS.get(key, ())):
        suggested = [
            word for word in words if word not in _HALF_STEPS or word == normalise(present)
        ]
        return Scale(words, tuple(suggested))
    return None
