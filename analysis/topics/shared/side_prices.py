"""The further comparisons of a report, each on a fixed number of pairs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pitchlab.analysis.pricing.estimates import estimate
from pitchlab.analysis.pricing.pairs import Comparison, Sample, pairs_for_each, play_pairs
from pitchlab.analysis.pricing.prices import Price, verdict
from pitchlab.analysis.pricing.stopping import Pricer
from pitchlab.analysis.runs.runner import stream
from pitchlab.analysis.studies.options import Row
from pitchlab.analysis.studies.price_rows import gold_columns
from pitchlab.sim.rulebook.fixtures.arranging import with_magic
from pitchlab.sim.rulebook.fixtures.league_fixtures import rivals_of, usual
from pitchlab.sim.rulebook.model.catalogue import Catalogue
from pitchlab.sim.rulebook.model.rules.rule import Rule
from pitchlab.sim.rulebook.model.teams.team import Team


@dataclass(frozen=True)
class SidePricer:
    """Prices one version of a team against another."""

    pricer: Pricer
    catalogue: Catalogue
    seed: int
    size: int | None = None  # The pairs for each price. By default, as many as a pilot has.

    @property
    def pairs(self) -> int:
        return self.size or self.pricer.effort.pilot_pairs

    def equipped(self, team: Team, *rules: Rule) -> Team:
        return with_magic(self.catalogue, team, rules)

    def between(self, bought: Team, plain: Team, field: Sequence[Team] = ()) -> Comparison:
        """Only casts of the spells that `bought` adds count as fired. If it adds none, all do."""
        spells = {spell.id for spell in bought.caster.spells} if bought.caster else set()
        known = {spell.id for spell in plain.caster.spells} if plain.caster else set()
        watched = frozenset(spells - known or spells)
        rivals = rivals_of(plain, field or self.pricer.races)
        return Comparison(
            tuple(replace(usual(bought, rival), watched=watched) for rival in rivals),
            tuple(usual(plain, rival) for rival in rivals),
        )

    def samples(self, comparisons: Sequence[Comparison], dice: str = "price") -> list[Sample]:
        each = pairs_for_each(self.pairs, len(comparisons), len(comparisons[0].plain))
        return play_pairs(self.pricer.runner, comparisons, stream(self.seed, dice), each)

    def price(
        self, comparisons: Sequence[Comparison], listed: int | None = None, dice: str = "price"
    ) -> Row:
        """The price over all these comparisons, with its verdict, as the columns of a table."""
        found = estimate(self.samples(comparisons, dice))
        price = Price(found, self.pricer.rate, 1.0)
        judged = verdict(*price.gold.in_whole_gold()[1:], listed, found.fired)
        counts = {"fired": found.fired, "matches": found.pairs}
        return gold_columns(price) | {"verdict": judged} | counts
