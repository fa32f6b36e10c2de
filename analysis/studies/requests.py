"""A rule that is to be priced: its buyers, what it is listed at, and the matches that it takes."""

import math
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from statistics import fmean

from pitchlab.analysis.pricing.home_field import home_share
from pitchlab.analysis.pricing.pairs import Comparison, whole_rounds
from pitchlab.analysis.pricing.stopping import Effort, Question
from pitchlab.analysis.runs.packer import outline
from pitchlab.analysis.studies.buyers import binds_both_teams, compare, compare_parts
from pitchlab.sim.rulebook.files.edition_rules import as_played_in
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.game.editions import load_edition
from pitchlab.sim.rulebook.model.catalogue import Catalogue
from pitchlab.sim.rulebook.model.rules import stadiums
from pitchlab.sim.rulebook.model.rules.rule import OWNERLESS, Rule
from pitchlab.sim.rulebook.model.rules.stadiums import GOLD_FOR_RATING, Stadium
from pitchlab.sim.rulebook.model.teams.team import Team

MEAN_REROLL_DIGITS = -3  # To the nearest 1k.


def is_entry_fee(rule: Rule) -> bool:
    """Whether it is a stadium's base, with nothing built on it."""
    return all(piece.is_base for piece in stadiums.component_rules(rule))


def _less(figure: int | None, base: int | None) -> int | None:
    return None if figure is None else figure - (base or 0)


@dataclass(frozen=True)
class PriceRequest:
    """A rule, and the comparison for each of its buyers."""

    rule: Rule
    comparisons: dict[str, Comparison]
    parts: dict[str, list[Comparison]]  # For each buyer, each part of a whole stadium alone.

    @property
    def _first(self) -> Fixture:
        return next(iter(self.comparisons.values())).plain[0]

    @property
    def by_best_buyer(self) -> bool:
        return len(self.comparisons) > 1 and binds_both_teams(self.rule)

    @property
    def share(self) -> float:
        return home_share(self._first.home) if self.rule.kind == "stadium" else 1.0

    @property
    def opponents(self) -> int:
        return len(next(iter(self.comparisons.values())).plain)

    @property
    def edition(self) -> str:
        return self._first.home.edition

    @property
    def pooled_teams(self) -> list[str]:
        """The buyers of the headline: not a race that plays only because a pitch has its name."""
        teams = list(self.comparisons)
        rivals = {fixture.away.id for each in self.comparisons.values() for fixture in each.plain}
        field = rivals if self._first.home.league_rules else load_edition(self.edition).field
        in_field = [team for team in teams if team in field]
        return in_field if in_field and self.rule.kind in OWNERLESS else teams

    def buyer_pilot(self, effort: Effort) -> int:
        """Pairs for each buyer. A share of the worth in a match has that share of its error."""
        scaled = max(effort.least_buyer_pilot, math.ceil(effort.pilot_pairs * self.share**2))
        return whole_rounds(min(scaled, effort.pilot_pairs), self.opponents)

    def token_pairs(self, effort: Effort) -> int | None:
        """The pairs for each buyer of a rule that gets no verdict: one round of the field."""
        is_token = is_entry_fee(self.rule) and not effort.is_the_users
        return whole_rounds(1, self.opponents) if is_token else None

    def listed(self, *teams: str) -> tuple[int | None, int | None]:
        """Its gold and its rating, at the mean price of these buyers' re-rolls."""
        reroll = fmean(self.comparisons[team].plain[0].home.roster.reroll for team in teams)
        return stadiums.listed_cost(self.rule, int(round(reroll, MEAN_REROLL_DIGITS)))

    def question(self, *teams: str) -> Question:
        """A whole stadium is judged without its base."""
        gold, rating = self.listed(*teams)
        if isinstance(self.rule, Stadium):
            base = self.rule.foundation
            gold, rating = _less(gold, base.price), _less(rating, base.rating)
        in_match = None if rating is None else rating * GOLD_FOR_RATING
        return Question([self.comparisons[team] for team in teams], gold, self.share, in_match)

    def most_pairs_each(self, effort: Effort) -> int:
        """The most pairs for each buyer whose matches make the headline."""
        budget = effort.budget(self.question(*self.comparisons).judged_figure)
        each = budget if self.by_best_buyer else math.ceil(budget / len(self.comparisons))
        return effort.matches or self.token_pairs(effort) or whole_rounds(each, self.opponents)

    def most_pairs(self, effort: Effort) -> int:
        each, buyers = self.most_pairs_each(effort), len(self.comparisons)
        return each + buyers * self.buyer_pilot(effort) if self.by_best_buyer else buyers * each

    def most_matches(self, effort: Effort) -> int:
        """For the progress meter."""
        versions = 2 + max(map(len, self.parts.values()))
        return versions * self.most_pairs(effort)


def most_shared_matches(requests: Sequence[PriceRequest], effort: Effort) -> int:
    """The most matches for all of these, with each baseline that they share counted once."""
    baselines = Counter[Hashable]()
    for request in requests:
        on_dice = {"price": request.most_pairs_each(effort)}
        on_dice["pilot"] = request.buyer_pilot(effort) if request.by_best_buyer else 0
        for comparison in request.comparisons.values():
            for dice, pairs in on_dice.items():
                run = outline(comparison.plain[0]), dice
                baselines[run] = max(baselines[run], pairs)
    unshared = sum(each.most_pairs(effort) for each in requests)
    whole = sum(each.most_matches(effort) for each in requests)
    return whole - unshared + min(unshared, baselines.total())


def request_price(
    catalogue: Catalogue, rule: Rule, buyers: Sequence[Team], field: Sequence[Team]
) -> PriceRequest:
    """The rule is as the buyers' edition words and prices it."""
    rule = as_played_in(buyers[0].edition, rule)
    return PriceRequest(
        rule,
        {buyer.id: compare(catalogue, rule, buyer, field) for buyer in buyers},
        {buyer.id: compare_parts(catalogue, rule, buyer, field) for buyer in buyers},
    )
