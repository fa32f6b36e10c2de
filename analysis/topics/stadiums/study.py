"""Who gains from each stadium extra, what does it do to a match, and how much do rulings matter?"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import pandas as pd

from pitchlab.analysis.pricing.estimates import estimate, estimate_difference
from pitchlab.analysis.pricing.holm import p_value
from pitchlab.analysis.pricing.pairs import Sample, play_pairs
from pitchlab.analysis.pricing.prices import Price
from pitchlab.analysis.runs.runner import Runner, stream
from pitchlab.analysis.studies.buyers import compare
from pitchlab.analysis.studies.options import Row
from pitchlab.analysis.studies.plans import Plan
from pitchlab.analysis.studies.price_rows import ENTRY_FEE, gold_columns
from pitchlab.analysis.studies.requests import PriceRequest, is_entry_fee
from pitchlab.analysis.topics.shared.columns import match_changes, named
from pitchlab.analysis.topics.shared.evidence import flag
from pitchlab.analysis.topics.shared.results import Report
from pitchlab.analysis.topics.shared.scope import Scope
from pitchlab.analysis.topics.shared.side_prices import SidePricer
from pitchlab.analysis.topics.shared.topic import Study
from pitchlab.analysis.topics.stadiums.price_list import price_list
from pitchlab.sim.rulebook.files.rule_loader import INSTEAD
from pitchlab.sim.rulebook.model.rules.stadiums import GOLD_FOR_RATING


@dataclass(frozen=True)
class StadiumPrices:
    headlines: pd.DataFrame
    price_list: pd.DataFrame
    races: pd.DataFrame  # Each item for each buyer.
    changes: pd.DataFrame  # In a match, over all buyers.
    alternatives: pd.DataFrame
    yardsticks: pd.DataFrame

    @property
    def items(self) -> pd.DataFrame:
        """The headlines, but for the bases, which are only the cost of entry."""
        return self.headlines[self.headlines["verdict"] != ENTRY_FEE]


def _every_buyer(side: SidePricer, request: PriceRequest) -> list[Sample]:
    """Each buyer's matches, which the price has played already. None was picked for its result."""
    seed = stream(side.seed, "pilot" if request.by_best_buyer else "price")
    pairs = request.buyer_pilot(side.pricer.effort)
    return play_pairs(side.pricer.runner, list(request.comparisons.values()), seed, pairs)


def _by_race(side: SidePricer, request: PriceRequest, samples: Sequence[Sample]) -> Iterator[Row]:
    for (team, comparison), sample in zip(request.comparisons.items(), samples, strict=True):
        found = estimate([sample])
        price = Price(found, side.pricer.rate, request.share)
        yield named(request.rule) | {
            "team": team,
            "race": comparison.plain[0].home.name,
            "score_change": found.score_change,
            "score_low": price.score.low,
            "score_high": price.score.high,
            "match_gold": price.match_gold.in_whole_gold()[0],
            "matches": found.pairs,
            "p_value": p_value(found.score_change, found.score_error),
        }


def _changes(request: PriceRequest, samples: Sequence[Sample]) -> Row:
    pairs = sum(len(sample.plain) for sample in samples)
    return named(request.rule) | match_changes(samples) | {"matches": pairs}


def _by_ruling(side: SidePricer, request: PriceRequest, team: str) -> Iterator[Row]:
    """For the headline's buyers. Each ruling has its own baseline, which it may change too."""
    races = side.pricer.races
    buyers = [race for race in races if race.id == team] or races
    usual = [request.comparisons[buyer.id] for buyer in buyers]
    for variant in side.catalogue.alternatives_of(request.rule):
        changed = [compare(side.catalogue, variant, buyer, races) for buyer in buyers]
        found = estimate_difference(side.samples(changed), [side.samples(usual)])
        price = Price(found, side.pricer.rate, request.share)
        ruling = {"rule": variant.id, "ruling": variant.rulings[0].removeprefix(INSTEAD)}
        rating = price.match_gold.in_whole_gold()[0] / GOLD_FOR_RATING
        figures = gold_columns(price) | {"rating": rating, "matches": found.pairs}
        yield named(request.rule) | ruling | {"team": team} | figures


def _most_matches(requests: Sequence[PriceRequest], plan: Plan) -> int:
    """The matches that are needed beyond those of the prices themselves."""
    effort = plan.effort
    pooled = [each for each in requests if not each.by_best_buyer and not is_entry_fee(each.rule)]
    lacking = sum(
        len(each.comparisons) * max(0, each.buyer_pilot(effort) - each.most_pairs_each(effort))
        for each in pooled
    )
    rulings = sum(len(each.rule.alternatives) for each in requests)
    return 2 * (lacking + effort.pilot_pairs * rulings)


def _study_stadiums(runner: Runner, report: Report) -> StadiumPrices:
    requests, headlines = report.scope.requests_of("stadium"), report.priced
    items = [each for each in requests if not is_entry_fee(each.rule)]
    buyers = dict(zip(headlines["rule"], headlines["team"], strict=True))
    size = _most_matches(requests, report.plan)
    cells, changes, rulings = list[Row](), list[Row](), list[Row]()
    with runner.meter.stage("Weighing the stadiums in other ways", size):
        for request in items:
            own = report.pricers[request.edition]
            samples = _every_buyer(own, request)
            cells += _by_race(own, request, samples)
            changes.append(_changes(request, samples))
            rulings += _by_ruling(own, request, buyers[request.rule.id])
    entries = price_list([each.rule for each in requests], headlines)
    return StadiumPrices(
        headlines=headlines.set_index("rule").loc[entries["rule"]].reset_index(),
        price_list=entries,
        races=flag(cells),
        changes=pd.DataFrame(changes),
        alternatives=pd.DataFrame(rulings),
        yardsticks=report.yardsticks,
    )


def plan_study(scope: Scope) -> Study[StadiumPrices] | None:
    requests = scope.requests_of("stadium")
    return Study(_study_stadiums, partial(_most_matches, requests)) if requests else None
