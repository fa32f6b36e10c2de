"""An estimate in gold, with its interval."""

import math
from dataclasses import dataclass

from pitchlab.analysis.pricing.estimates import Estimate
from pitchlab.analysis.pricing.gains import Z_95
from pitchlab.analysis.pricing.gold.rate import GoldRate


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
    worth: float  # In gold, in such a match.
    errors: tuple[float, float, float]  # Of that: from its own matches, the rate and the bend.
    overall: "Price | None" = None  # For a bundle of which some works in the other matches too.

    @property
    def score(self) -> Interval:
        return Interval(self.estimate.score_change, Z_95 * self.estimate.score_error)

    @property
    def match_gold(self) -> Interval:
        return Interval(self.worth, Z_95 * math.hypot(*self.errors))

    @property
    def gold(self) -> Interval:
        return self.overall.gold if self.overall else self.match_gold.scaled(self.share)

    @property
    def gold_errors(self) -> list[float]:
        return self.overall.gold_errors if self.overall else [self.share * e for e in self.errors]


def price_of(found: Estimate, rate: GoldRate, share: float) -> Price:
    """The errors go through the curve by its slope at the price."""
    worth = rate.curve.gold(found.lift)
    errors = found.lift_error / rate.curve.slope(worth), *rate.doubts(worth)
    return Price(found, rate, share, worth, errors)
