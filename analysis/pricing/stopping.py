"""How many pairs to play: a first lot, and then doubling."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pitchlab.analysis.pricing.estimates import Z_95, estimate
from pitchlab.analysis.pricing.gold_rate import STEPS, WITHIN, GoldRate, gold_rate
from pitchlab.analysis.pricing.pairs import Comparison, pairs_for_each, play_pairs
from pitchlab.analysis.pricing.prices import Interval, Price, tolerance, verdict
from pitchlab.analysis.runs.runner import Runner
from pitchlab.sim.rulebook.basics.errors import InputError
from pitchlab.sim.rulebook.model.teams.team import Team

FIRST_PAIRS = 1000
MAX_PAIRS = 2_000_000  # Behind one price. All are in memory at once, and take some 3 GB.
LEAST_BUYER_PILOT = 360
Z_EARLY = 3.0  # Looking at each doubling is safe only with an interval this wide.
SPARE = 1.1
MAX_GROWTH = 8
RATE_SHARE_OF_PRECISION = 0.7  # The most of a requested precision that the rate's error may take.


@dataclass(frozen=True)
class Effort:
    """A budget, unless the user gave a number of matches or a precision, which are always met."""

    most_pairs: int
    pilot_pairs: int
    open_pairs: int = 0  # A listed price whose verdict is still open may have this many instead.
    matches: int | None = None
    precision: int | None = None
    least_buyer_pilot: int = LEAST_BUYER_PILOT

    def budget(self, listed: int | None) -> int:
        return self.most_pairs if listed is None else max(self.most_pairs, self.open_pairs)

    def check_room(self, buyers: int) -> None:
        if self.matches is not None and self.matches * buyers > MAX_PAIRS:
            raise InputError(
                f"matches can be {MAX_PAIRS // buyers:,} at most here: a price rests on up to "
                f"{MAX_PAIRS:,} pairs, over all its buyers."
            )

    @property
    def has_ample_pilot(self) -> bool:
        """With fewer pairs, a choice between near equals would be a guess."""
        return self.pilot_pairs >= FIRST_PAIRS

    @property
    def is_the_users(self) -> bool:
        return self.matches is not None or self.precision is not None


@dataclass(frozen=True)
class Question:
    """What is to be priced: a comparison for each buyer. Several are pooled."""

    comparisons: Sequence[Comparison]
    listed: int | None
    share: float
    listed_in_match: int | None = None  # The listed rating, in gold.

    @property
    def by_rating_alone(self) -> bool:
        """What helps the visitors is bought for the rating that it takes off."""
        return (self.listed_in_match or 0) < 0

    @property
    def judged_figure(self) -> int | None:
        """The listed figure that the verdict is on."""
        return self.listed_in_match if self.by_rating_alone else self.listed

    def judged_worth(self, price: Price) -> Interval:
        return price.match_gold if self.by_rating_alone else price.gold


@dataclass(frozen=True)
class Pricer:
    runner: Runner
    races: list[Team]  # The teams that the rate was measured on.
    rate: GoldRate
    effort: Effort

    def price_on(self, question: Question, seed: int, pairs_each: int) -> Price:
        samples = play_pairs(self.runner, question.comparisons, seed, pairs_each)
        return Price(estimate(samples), self.rate, question.share)

    def price(self, question: Question, seed: int) -> Price:
        if self.effort.matches is not None:
            return self.price_on(question, seed, self.effort.matches)
        if self.effort.precision is not None:
            return self._to_precision(question, seed, self.effort.precision)
        return self._within_budget(question, seed)

    def _within_budget(self, question: Question, seed: int) -> Price:
        budget = self.effort.budget(question.judged_figure)
        pairs = min(FIRST_PAIRS, budget)
        while True:
            price = self.price_on(question, seed, _each(question, pairs))
            wanted = tolerance(question.judged_figure) / 2
            precise = question.judged_worth(price).half_width <= wanted
            if precise or pairs >= budget:
                return price
            wide = replace(price, z=Z_EARLY)
            if _is_clear(question, wide):
                return wide
            pairs = min(2 * pairs, budget)

    def _to_precision(self, question: Question, seed: int, precision: int) -> Price:
        pricer, pairs = self, FIRST_PAIRS
        while True:
            price = pricer.price_on(question, seed, _each(question, pairs))
            _, low, high = price.gold.in_whole_gold()
            if (high - low) / 2 <= precision:
                return price
            _check_reach(price, precision)
            from_rate = Z_95 * abs(price.gold.middle) * price.rate.relative_error
            is_rate_the_limit = from_rate > RATE_SHARE_OF_PRECISION * price.gold.half_width
            if is_rate_the_limit:
                pricer = pricer._with_finer_rate()
            else:
                wanted = math.ceil(pairs * _growth(price, from_rate, precision))
                more = min(wanted, MAX_PAIRS) - pairs
                self.runner.meter.expect(2 * more)
                pairs += more

    def _with_finer_rate(self) -> "Pricer":
        """The same pricer, with a gold rate that is measured on twice the matches."""
        halvings = math.floor(2 * math.log2(WITHIN / (Z_95 * self.rate.relative_error))) + 1
        return replace(self, rate=gold_rate(self.runner, self.races, WITHIN / 2 ** (halvings / 2)))


def _check_reach(price: Price, precision: int) -> None:
    """Refuse a precision that the most pairs would miss, for the price and for the rate alike."""
    found, rate = price.estimate, price.rate
    of_matches = Z_95 * price.share * found.lift_error / rate.rate
    of_rate = Z_95 * abs(price.gold.middle) * rate.relative_error
    finest = math.hypot(
        of_matches * math.sqrt(found.pairs / MAX_PAIRS),
        of_rate * math.sqrt(rate.pairs / len(STEPS) / MAX_PAIRS),
    )
    if finest > precision or found.pairs >= MAX_PAIRS:
        within_reach = math.ceil(SPARE * max(finest, precision) / 1000)
        raise InputError(
            f"that precision would take more than {MAX_PAIRS:,} pairs of matches, which is the "
            f"most for one price. Ask for {within_reach}k or more."
        )


def _growth(price: Price, from_rate: float, precision: int) -> float:
    """How many times more pairs a precision looks like taking. It decides no verdict."""
    room = max(precision**2 - from_rate**2, (1 - RATE_SHARE_OF_PRECISION**2) * precision**2)
    needed = (price.gold.half_width**2 - from_rate**2) / room
    return min(max(needed * SPARE, SPARE), MAX_GROWTH)


def _each(question: Question, pairs: int) -> int:
    return pairs_for_each(pairs, len(question.comparisons), len(question.comparisons[0].plain))


def _is_clear(question: Question, price: Price) -> bool:
    """Whether each listed figure is plainly wrong."""
    judged = [(question.judged_worth(price), question.judged_figure)]
    if question.listed_in_match is not None:
        judged.append((price.match_gold, question.listed_in_match))
    found = {verdict(span.low, span.high, listed, price.estimate.fired) for span, listed in judged}
    return found <= {"cheap", "dear"}
