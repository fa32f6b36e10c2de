"""How much of each study a report can afford."""

import math
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto

from pitchlab.analysis.pricing.pairs import BALANCED_BLOCK
from pitchlab.analysis.pricing.stopping import LEAST_BUYER_PILOT, Effort

RUNG = 144  # Pairs: one balanced block for each of six buyers against each of six opponents.
KERNEL_SAMPLES = 1_000_000  # Simulated rolls, which a table gives beside the exact odds.
AMPLE_PAIRS = 7 * RUNG  # No side study may push a headline below this.


class Extra(Enum):
    """The side studies, in the order in which a tight budget takes them on."""

    FEES = auto()
    LEARNED = auto()
    TABLE_WEATHERS = auto()
    CHECKS = auto()
    POSITIONS = auto()
    INDUCEMENTS = auto()
    COACHES = auto()


@dataclass(frozen=True)
class Plan:
    effort: Effort
    pairing_pairs: int  # For each pairing of races, under a rule that is nobody's.
    realism_matches: int  # For each pairing of races.
    extras: frozenset[Extra] = frozenset(Extra)
    every_race: bool = False  # Under a rule that is nobody's.
    casts: int | None = None  # If set, odds that are slow to work out come from so many samples.
    budget: int | None = None  # Matches. Packing, exact odds and charts take as long as 80,000 do.
    edition_pairs: int = RUNG  # For each rule in each edition, where those are compared.
    is_rough: bool = False  # It finds only gross mispricing.

    @property
    def inducement_pairs(self) -> int:
        return max(self.effort.pilot_pairs, min(self.effort.most_pairs, AMPLE_PAIRS))

    def lacks(self, extra: str) -> bool:
        return Extra[extra] not in self.extras


# Of the larger budgets, about a fifth goes on each race's caster.
QUALITIES = {
    "quick": Plan(
        Effort(3000, 720, open_pairs=8000),
        480,
        48,
        budget=100_000,
        edition_pairs=3000,
        is_rough=True,
    ),
    "standard": Plan(
        Effort(32_000, 8400, open_pairs=96_000), 1200, 560, budget=2_500_000, edition_pairs=2000
    ),
    "full": Plan(
        Effort(256_000, 72_000, open_pairs=512_000),
        2400,
        4800,
        every_race=True,
        budget=18_000_000,
        edition_pairs=8000,
    ),
}


def _in_blocks(matches: float) -> int:
    return BALANCED_BLOCK * math.ceil(matches / BALANCED_BLOCK)


def _cut_to(plan: Plan, pairs: int) -> Plan:
    """A headline has at most so many pairs, and the rest shrinks in step."""
    share, pilot = pairs / plan.effort.most_pairs, min(plan.effort.pilot_pairs, pairs // 2)
    return replace(
        plan,
        effort=Effort(pairs, pilot, least_buyer_pilot=min(LEAST_BUYER_PILOT, pairs // 5)),
        pairing_pairs=min(plan.pairing_pairs, _in_blocks(pairs / 8)),
        realism_matches=_in_blocks(plan.realism_matches * share),
        casts=pairs if plan.is_rough else plan.casts,
        edition_pairs=min(plan.edition_pairs, pairs),
    )


def within_budget(plan: Plan, most_matches: Callable[[Plan], int]) -> Plan:
    """Side studies are taken on while the headlines stay ample. Those then get what is left."""
    budget = plan.budget
    if budget is None or most_matches(plan) <= budget:
        return plan
    lean = replace(plan, extras=frozenset())
    for extra in Extra:
        richer = replace(lean, extras=lean.extras | {extra})
        if most_matches(_cut_to(richer, AMPLE_PAIRS)) <= budget:
            lean = richer
    ladder = [_cut_to(lean, pairs) for pairs in range(RUNG, plan.effort.most_pairs + RUNG, RUNG)]
    ladder.append(lean)
    return ladder[max(bisect_right(ladder, budget, key=most_matches) - 1, 0)]
