"""How many pairs to play: a first lot, and then as many as the last look suggests."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pitchlab.analysis.pricing.effort import MAX_FORKED, MAX_PAIRS, Effort
from pitchlab.analysis.pricing.estimates import estimate
from pitchlab.analysis.pricing.gains import Z_95
from pitchlab.analysis.pricing.gaps import Term, sum_of
from pitchlab.analysis.pricing.gold.rate import STEPS, WITHIN, GoldRate, gold_rate
from pitchlab.analysis.pricing.pairs import Comparison, Sample, pairs_for_each, play_pairs
from pitchlab.analysis.pricing.prices import Interval, Price, price_of
from pitchlab.analysis.pricing.verdicts import breaks_play, tolerance, verdict
from pitchlab.analysis.runs.runner import Runner
from pitchlab.sim.rulebook.basics.errors import InputError
from pitchlab.sim.rulebook.model.teams.team import Team

FIRST_PAIRS = 144
Z_CLEAR = 3.0  # A verdict is open until it would hold with an interval this wide.
SPARE = 1.1
LEAST_GROWTH, MAX_GROWTH = 1.2, 8
RATE_SHARE_OF_PRECISION = 0.7  # The most of a requested precision that the rate's error may take.
LEAST_FOR_PAIRS = 0.05  # Of what is known, the least that whole matches are taken to have told.
TRUSTED_PAIRS = 1000  # With fewer, it is too soon to say that a precision is out of reach.


@dataclass(frozen=True)
class Question:
    """What is to be priced: a comparison for each buyer. Several are pooled."""

    comparisons: Sequence[Comparison]
    listed: int | None
    share: float
    listed_in_match: int | None = None  # The listed rating, in gold.
    elsewhere: Sequence[Comparison] = ()  # For a bundle: what of it works in the other matches.

    @property
    def by_rating_alone(self) -> bool:
        """What helps the visitors is bought for the rating that it takes off."""
        return (self.listed_in_match or 0) < 0

    def pairs_each(self, pairs: int) -> int:
        """Each buyer's share of so many, in whole rounds of the field."""
        return pairs_for_each(pairs, len(self.comparisons), len(self.comparisons[0].plain))


@dataclass(frozen=True)
class Pricer:
    runner: Runner
    races: list[Team]  # The teams that the rate was measured on.
    rate: GoldRate
    effort: Effort

    def samples(self, comparisons: Sequence[Comparison], seed: int, each: int) -> list[Sample]:
        """Where the user says how far to go, each buyer's row is a price in its own right."""
        sharing = 1 if self.effort.is_the_users else len(comparisons)
        forks = pairs_for_each(MAX_FORKED, sharing, len(comparisons[0].plain))
        return play_pairs(self.runner, comparisons, seed, each, forks * self.effort.may_fork)

    def terms(self, question: Question, seed: int, pairs_each: int) -> list[Term]:
        cases = [(question.comparisons, question.share), (question.elsewhere, 1 - question.share)]
        return [Term(self.samples(each, seed, pairs_each), share) for each, share in cases if each]

    def price_from(self, terms: Sequence[Term]) -> Price:
        """The score and the counts are those of the first, which for a bundle is at home."""
        first = price_of(estimate(terms[0].samples), self.rate, terms[0].share)
        return first if len(terms) == 1 else replace(first, overall=sum_of(terms, self.rate))

    def price_on(self, question: Question, seed: int, pairs_each: int) -> Price:
        return self.price_from(self.terms(question, seed, pairs_each))

    def price_each(self, question: Question, seed: int, pairs: int) -> list[Price]:
        """For each of its buyers, from the matches that would be pooled."""
        terms = self.terms(question, seed, pairs)
        return [
            self.price_from([term._replace(samples=[term.samples[buyer]]) for term in terms])
            for buyer in range(len(question.comparisons))
        ]

    def price(self, question: Question, seed: int) -> Price:
        if self.effort.matches is not None:
            return self.price_on(question, seed, self.effort.matches)
        if self.effort.precision is not None:
            return self._to_precision(question, seed, self.effort.precision)
        return self._to_quality(question, seed)

    def _to_quality(self, question: Question, seed: int) -> Price:
        """No verdict ends it before its half-width is reached. An open one may keep it going."""
        effort = self.effort
        if not effort.half_width:
            return self.price_on(question, seed, question.pairs_each(effort.most_pairs))
        pairs = min(FIRST_PAIRS, effort.most_pairs)
        while True:
            price = self.price_on(question, seed, question.pairs_each(pairs))
            pairs, wanted = price.estimate.pairs, effort.half_width_for(price.score.middle)
            if breaks_play(price.estimate.goalless):
                return price
            if pairs < effort.most_pairs and price.score.half_width > wanted:
                excess, most = price.score.half_width / wanted, effort.most_pairs
            else:
                excess, most = _excess_if_open(question, price), effort.open_pairs
            if excess <= 1 or pairs >= most:
                return price
            pairs = min(_grown(pairs, excess**2), most)

    def _to_precision(self, question: Question, seed: int, precision: int) -> Price:
        pricer, pairs = self, FIRST_PAIRS
        while True:
            price = pricer.price_on(question, seed, question.pairs_each(pairs))
            _, low, high = price.gold.in_whole_gold()
            if (high - low) / 2 <= precision:
                return price
            pairs = price.estimate.pairs
            own, of_rate, of_bend = (Z_95 * abs(error) for error in price.gold_errors)
            if pairs >= TRUSTED_PAIRS:
                _check_reach(price, precision)
                if of_rate > RATE_SHARE_OF_PRECISION * math.hypot(own, of_rate):
                    pricer = pricer._with_finer_rate()
                    continue
            room = precision**2 - of_bend**2
            room = max(room - of_rate**2, (1 - RATE_SHARE_OF_PRECISION**2) * room, 1.0)
            wanted = min(_grown(pairs, own**2 / room), MAX_PAIRS)
            self.runner.meter.expect(2 * (wanted - pairs))
            pairs = wanted

    def _with_finer_rate(self) -> "Pricer":
        """The same pricer, with a gold rate that is measured on twice the matches."""
        halvings = math.floor(2 * math.log2(WITHIN / (Z_95 * self.rate.relative_error))) + 1
        return replace(self, rate=gold_rate(self.runner, self.races, WITHIN / 2 ** (halvings / 2)))


@dataclass(frozen=True)
class GapPricer(Pricer):
    """It prices what a question gains over the first one, so it stops by that gap's interval."""

    first: Question

    def price_on(self, question: Question, seed: int, pairs_each: int) -> Price:
        less = [term._replace(sign=-1) for term in self.terms(self.first, seed, pairs_each)]
        return sum_of([*self.terms(question, seed, pairs_each), *less], self.rate)


def _grown(pairs: int, times: float) -> int:
    return math.ceil(pairs * min(max(times * SPARE, LEAST_GROWTH), MAX_GROWTH))


def _check_reach(price: Price, precision: int) -> None:
    """Refuse a precision that the most pairs would miss, for the price and for the rate alike."""
    found, (own, of_rate, of_bend) = price.estimate, price.gold_errors
    finest = Z_95 * math.hypot(
        own * math.sqrt(found.pairs / MAX_PAIRS / max(1 - found.fork_weight, LEAST_FOR_PAIRS)),
        of_rate * math.sqrt(price.rate.pairs / len(STEPS) / MAX_PAIRS),
        of_bend,
    )
    if finest > precision or found.pairs >= MAX_PAIRS:
        within_reach = math.ceil(SPARE * max(finest, precision) / 1000)
        raise InputError(
            f"that precision would take more than {MAX_PAIRS:,} pairs of matches, which is the "
            f"most for one price. Ask for {within_reach}k or more."
        )


def _excess_if_open(question: Question, price: Price) -> float:
    """How many times too wide it is to settle an open verdict, on the rating if there is one."""
    is_rated = question.listed_in_match is not None
    worth = price.match_gold if is_rated else price.gold
    listed = question.listed_in_match if is_rated else question.listed
    wide = Interval(worth.middle, worth.half_width * Z_CLEAR / Z_95)
    is_open = verdict(wide.low, wide.high, listed, price.estimate.fired) == "unclear"
    return 2 * worth.half_width / tolerance(listed) if is_open else 0.0
