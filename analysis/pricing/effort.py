"""How much work goes into a price."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from pitchlab.analysis.pricing.gains import Z_95
from pitchlab.analysis.pricing.pairs import Comparison, all_with_forks
from pitchlab.sim.rulebook.basics.errors import InputError

METHODS = ("auto", "pairs")
MAX_PAIRS = 2_000_000  # Behind one price. All are in memory at once, and take some 3 GB.
MAX_FORKED = 4800  # Of a price's pairs. More would leave little error but the value's own.
LARGE_GAIN = 0.15  # Beyond this, the half-width asked of a price grows with it.
AMPLE_SIDE_PAIRS = 400
USUAL_VARIANCE = 0.03  # What a forked pair is taken to have, in planning a run.


@dataclass(frozen=True)
class Effort:
    """A price goes on to `half_width`, unless the user gave a number of matches or a precision."""

    most_pairs: int  # A limit, for a rule that is far noisier than most.
    side_pairs: int  # For each price of a side study.
    half_width: float = 0.0  # In score. With 0, a price has just the most pairs.
    heats: tuple[int, ...] = (24,)  # The pairs that a buyer has had by the end of each.
    open_pairs: int = 0  # A listed price whose verdict is still open may have this many.
    without_forks: int = 4  # A fixed number of pairs is so many times larger, with no forks.
    matches: int | None = None
    precision: int | None = None
    method: str = METHODS[0]

    @property
    def may_fork(self) -> bool:
        return self.method != "pairs"

    @property
    def usual_pairs(self) -> int:
        """About how many a price will take."""
        if not self.half_width:
            return self.most_pairs
        variance = USUAL_VARIANCE * (1 if self.may_fork else self.without_forks)
        wanted = variance * (Z_95 / self.half_width) ** 2
        return min(math.ceil(wanted), self.most_pairs)

    def size_factor(self, comparisons: Iterable[Comparison]) -> int:
        """What to multiply a fixed number of pairs by."""
        return 1 if self.may_fork and all_with_forks(comparisons) else self.without_forks

    def half_width_for(self, gain: float) -> float:
        return self.half_width * max(1.0, abs(gain) / LARGE_GAIN)

    def check_room(self, buyers: int) -> None:
        if self.matches is not None and self.matches * buyers > MAX_PAIRS:
            raise InputError(
                f"matches can be {MAX_PAIRS // buyers:,} at most here: a price rests on up to "
                f"{MAX_PAIRS:,} pairs, over all its buyers."
            )

    @property
    def has_ample_side(self) -> bool:
        """With fewer pairs, a choice between near equals would be a guess."""
        return self.side_pairs >= AMPLE_SIDE_PAIRS

    @property
    def is_the_users(self) -> bool:
        return self.matches is not None or self.precision is not None
