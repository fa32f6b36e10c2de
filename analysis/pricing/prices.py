"""An estimate in gold, with its interval and its verdict."""

import math
from dataclasses import dataclass

from pitchlab.analysis.pricing.estimates import Z_95, Estimate
from pitchlab.analysis.pricing.gold_rate import GoldRate

LEAST_TOLERANCE = 10_000
TOLERANCE_SHARE = 0.2


def tolerance(listed: float | None) -> float:
    return max(LEAST_TOLERANCE, TOLERANCE_SHARE * abs(listed or 0))


def verdict(low: float, high: float, listed: float | None, fired: float) -> str:
    """`cheap` means that the listed price is too low for what the rule is worth."""
    if fired == 0:
        return "never-fired"
    if listed is None:
        return "unlisted"
    least, most = listed - tolerance(listed), listed + tolerance(listed)
    if low > most:
        return "cheap"
    if high < least:
        return "dear"
    return "fair" if least <= low and high <= most else "unclear"


def rounding_step(half_width: float) -> int:
    """The power of ten that an interval supports: at most a fifth of its half-width, up to 1k."""
    return int(10 ** min(3, max(0, math.floor(math.log10(max(half_width, 1) / 5)))))


@dataclass(frozen=True)
class Interval:
    middle: float
    half_width: float

    @property
    def low(self) -> float:
        return self.middle - self.half_width

    @property
    def high(self) -> float:
        return self.middle + self.half_width

    def scaled(self, factor: float) -> "Interval":
        return Interval(self.middle * factor, self.half_width * factor)

    def in_whole_gold(self) -> tuple[int, int, int]:
        """The middle and the two ends, rounded alike."""
        step = rounding_step(self.half_width)
        middle, low, high = (
            round(gold / step) * step for gold in (self.middle, self.low, self.high)
        )
        return middle, low, high


@dataclass(frozen=True)
class Price:
    estimate: Estimate
    rate: GoldRate
    share: float  # Of a team's matches in which the rule applies.
    z: float = Z_95

    @property
    def score(self) -> Interval:
        return Interval(self.estimate.score_change, self.z * self.estimate.score_error)

    @property
    def match_gold(self) -> Interval:
        """The rate's own error joins the matches' by the delta method."""
        gold = self.estimate.lift / self.rate.rate
        error = math.hypot(
            self.estimate.lift_error / self.rate.rate, gold * self.rate.relative_error
        )
        return Interval(gold, self.z * error)

    @property
    def gold(self) -> Interval:
        return self.match_gold.scaled(self.share)
