"""Gold has falling returns, so a gain is turned into gold through a curve."""

import math
from dataclasses import dataclass

USUAL_GOLD = 100_000


@dataclass(frozen=True)
class Curve:
    """What gold buys, in log-odds of score. It is straight beyond `most_gold`, and odd about 0."""

    rate: float  # For each gold piece, over the first USUAL_GOLD.
    bend: float
    most_gold: float

    def _bent(self, gold: float) -> float:
        return math.log1p(self.bend * gold) / self.bend if self.bend else gold

    def slope(self, gold: float) -> float:
        """What one more gold piece would buy."""
        first = self.rate * USUAL_GOLD / self._bent(USUAL_GOLD)
        return first / (1 + self.bend * min(abs(gold), self.most_gold))

    def lift(self, gold: float) -> float:
        within = min(abs(gold), self.most_gold)
        lift = self.slope(0) * self._bent(within) + self.slope(gold) * (abs(gold) - within)
        return math.copysign(lift, gold)

    def gold(self, lift: float) -> float:
        within = min(abs(lift), self.lift(self.most_gold))
        straight = within / self.slope(0)
        gold = math.expm1(self.bend * straight) / self.bend if self.bend else straight
        return math.copysign(gold + (abs(lift) - within) / self.slope(gold), lift)
