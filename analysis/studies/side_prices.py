"""The further comparisons of a report, each on a fixed number of pairs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pitchlab.analysis.pricing.estimates import estimate
from pitchlab.analysis.pricing.pairs import Comparison, Sample, play_pairs, whole_rounds
from pitchlab.analysis.pricing.prices import Price, verdict
from pitchlab.analysis.pricing.stopping import Pricer
from pitchlab.analysis.runs.runner import stream
from pitchlab.analysis.studies.options import Row
from pitchlab.sim.rulebook.fixtures.arranging import with_magic
from pitchlab.sim.rulebook.fixtures.league_fixtures import rivals_of, usual
from pitchlab.sim.rulebook.model.catalogue import Catalogue
from pitchlab.sim.rulebook.model.rules.rule import Rule
from pitchlab.sim.rulebook.model.teams.team import Team


@dataclass(frozen=True)
class Scales:
    """Weighs one version of a team against another."""

    pricer: Pricer
    catalogue: Catalogue
    seed: int

    size: int | None = None  # In place of a pilot's pairs.

    @property
    def pairs(self) -> int:
        return self.size or self.pricer.effort.pilot_pairs

    def equipped(self, team: Team, *rules: Rule) -> Team:
        return with_magic(self.catalogue, team, rules)

    def between(self, bought: Team, plain: Team, field: Sequence[Team] = ()) -> Comparison:
        """`fired` counts the spells that only the first has, or else all of his."""
        spells = {spell.id for spell in bought.caster.spells} if bought.caster else set()
        known = {spell.id for spell in plain.caster.spells} if plain.caster else set()
        watched, rivals = (
            frozenset(spells - known or spells),
            rivals_of(plain, field or self.pricer.races),
        )
        return Comparison(
            tuple(replace(usual(bought, rival), watched=watched) for rival in rivals),
            tuple(usual(plain, rival) for rival in rivals),
        )

    def samples(self, comparisons: Sequence[Comparison], dice: str = "price") -> list[Sample]:
        each = whole_rounds(math.ceil(self.pairs / len(comparisons)), len(comparisons[0].plain))
        return play_pairs(self.pricer.runner, comparisons, stream(self.seed, dice), each)

    def weigh(
        self, comparisons: Sequence[Comparison], listed: int | None = None, dice: str = "price"
    ) -> Row:
        """Pooled, as the columns that every such table has."""
        price = Price(estimate(self.samples(comparisons, dice)), self.pricer.rate, 1.0)
        gold, low, high = price.gold.in_whole_gold()
        return {
            "gold": gold,
            "gold_low": low,
            "gold_high": high,
            "verdict": verdict(low, high, listed, price.estimate.fired),
            "fired": price.estimate.fired,
            "matches": price.estimate.pairs,
        }
