"""Who gains from each stadium extra, what does it do to a match, and how much do rulings matter?"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import pandas as pd

from pitchlab.analysis.pricing.estimates import estimate, mean_change, tally_differences
from pitchlab.analysis.pricing.holm import FLAG_LEVEL, p_value, significant
from pitchlab.analysis.pricing.pairs import Sample, play_pairs
from pitchlab.analysis.pricing.prices import Price
from pitchlab.analysis.pricing.stopping import Effort
from pitchlab.analysis.pricing.surplus import surplus
from pitchlab.analysis.runs.results import MEASURES
from pitchlab.analysis.runs.runner import stream
from pitchlab.analysis.studies.buyers import compare
from pitchlab.analysis.studies.options import Row
from pitchlab.analysis.studies.price_list import price_list
from pitchlab.analysis.studies.price_rows import change_columns
from pitchlab.analysis.studies.requests import PriceRequest, is_entry_fee
from pitchlab.analysis.studies.side_prices import Scales
from pitchlab.sim.rulebook.files.rule_loader import INSTEAD
from pitchlab.sim.rulebook.model.rules.stadiums import GOLD_FOR_RATING


@dataclass(frozen=True)
class StadiumPrices:
    headlines: pd.DataFrame
    price_list: pd.DataFrame
    races: pd.DataFrame  # Each item for each buyer.
    changes: pd.DataFrame  # In a match, over all buyers.
    alternatives: pd.DataFrame


def _named(request: PriceRequest) -> Row:
    return {"rule": request.rule.id, "name": request.rule.title}


def _every_buyer(scales: Scales, request: PriceRequest) -> list[Sample]:
    """Matches that the price has played already. No buyer's are picked or redone for their size."""
    seed = stream(scales.seed, "pilot" if request.by_best_buyer else "price")
    pairs = request.buyer_pilot(scales.pricer.effort)
    return play_pairs(scales.pricer.runner, list(request.comparisons.values()), seed, pairs)


def _by_race(scales: Scales, request: PriceRequest, samples: Sequence[Sample]) -> Iterator[Row]:
    for (team, comparison), sample in zip(request.comparisons.items(), samples, strict=True):
        found = estimate([sample])
        price = Price(found, scales.pricer.rate, request.share)
        yield _named(request) | {
            "team": team,
            "race": comparison.plain[0].home.name,
            "score_change": found.score_change,
            "score_low": price.score.low,
            "score_high": price.score.high,
            "match_gold": price.match_gold.in_whole_gold()[0],
            "matches": found.pairs,
            "p_value": p_value(found.score_change, found.score_error),
        }


def _flagged(cells: list[Row]) -> pd.DataFrame:
    table = pd.DataFrame(cells)
    return table.assign(flagged=significant(list(table["p_value"]), FLAG_LEVEL)) if cells else table


def _changes(request: PriceRequest, samples: Sequence[Sample]) -> Row:
    changes = change_columns({m: mean_change(tally_differences(samples, m)) for m in MEASURES})
    return _named(request) | changes | {"matches": sum(len(sample.plain) for sample in samples)}


def _by_ruling(scales: Scales, request: PriceRequest, team: str) -> Iterator[Row]:
    """For the headline's buyers. Each ruling has its own baseline, which it may change too."""
    races = scales.pricer.races
    buyers = [race for race in races if race.id == team] or races
    usual = [request.comparisons[buyer.id] for buyer in buyers]
    for variant in scales.catalogue.alternatives_of(request.rule):
        changed = [compare(scales.catalogue, variant, buyer, races) for buyer in buyers]
        found = surplus(scales.samples(changed), [scales.samples(usual)])
        price = Price(found, scales.pricer.rate, request.share)
        gold, low, high = price.gold.in_whole_gold()
        yield _named(request) | {
            "rule": variant.id,
            "ruling": variant.rulings[0].removeprefix(INSTEAD),
            "team": team,
            "gold": gold,
            "gold_low": low,
            "gold_high": high,
            "rating": price.match_gold.in_whole_gold()[0] / GOLD_FOR_RATING,
            "matches": found.pairs,
        }


def most_stadium_matches(requests: Sequence[PriceRequest], effort: Effort) -> int:
    """Beyond those that the prices may have played."""
    pooled = [each for each in requests if not each.by_best_buyer and not is_entry_fee(each.rule)]
    lacking = sum(
        len(each.comparisons) * max(0, each.buyer_pilot(effort) - each.most_pairs_each(effort))
        for each in pooled
    )
    rulings = sum(len(each.rule.alternatives) for each in requests)
    return 2 * (lacking + effort.pilot_pairs * rulings)


def study_stadiums(
    scales: Mapping[str, Scales], requests: Sequence[PriceRequest], headlines: pd.DataFrame
) -> StadiumPrices:
    """For these stadium rules, whose prices are in the headlines. `scales` is by edition."""
    items = [each for each in requests if not is_entry_fee(each.rule)]
    buyers = dict(zip(headlines["rule"], headlines["team"], strict=True))
    pricer = scales[requests[0].edition].pricer
    size = most_stadium_matches(requests, pricer.effort)
    cells, changes, rulings = list[Row](), list[Row](), list[Row]()
    with pricer.runner.meter.stage("Weighing the stadiums in other ways", size):
        for request in items:
            own = scales[request.edition]
            samples = _every_buyer(own, request)
            cells += _by_race(own, request, samples)
            changes.append(_changes(request, samples))
            rulings += _by_ruling(own, request, buyers[request.rule.id])
    entries = price_list([each.rule for each in requests], headlines)
    return StadiumPrices(
        headlines=headlines.set_index("rule").loc[entries["rule"]].reset_index(),
        price_list=entries,
        races=_flagged(cells),
        changes=pd.DataFrame(changes),
        alternatives=pd.DataFrame(rulings),
    )
