"""Pricing a request: for its buyers pooled, or for the best of them."""

from collections.abc import Sequence
from dataclasses import replace

import pandas as pd

from pitchlab.analysis.pricing.gold_rate import gold_rate
from pitchlab.analysis.pricing.stopping import MAX_PAIRS, Effort, Pricer
from pitchlab.analysis.runs.runner import Runner, stream
from pitchlab.analysis.studies.options import Row, whole_number
from pitchlab.analysis.studies.price_rows import BuyerPrice, price_frame, price_row
from pitchlab.analysis.studies.requests import PriceRequest
from pitchlab.sim.rulebook.basics.errors import InputError, MistakeError
from pitchlab.sim.rulebook.basics.values import read_gold
from pitchlab.sim.rulebook.model.teams.team import Team

DEFAULT_EFFORT = Effort(most_pairs=16_000, pilot_pairs=1200, open_pairs=32_000)


def _pooled(pricer: Pricer, request: PriceRequest, seed: int) -> list[BuyerPrice]:
    teams, seed = request.pooled_teams, stream(seed, "price")
    question, token = request.question(*teams), request.token_pairs(pricer.effort)
    pooled = pricer.price_on(question, seed, token) if token else pricer.price(question, seed)
    if len(teams) == 1:
        return [BuyerPrice(teams, "team", pooled, seed)]
    found = [BuyerPrice(teams, "pooled", pooled, seed)]
    for team in request.comparisons:
        question, pairs = request.question(team), pooled.estimate.pairs // len(teams)
        is_bound = pricer.effort.is_the_users
        price = pricer.price(question, seed) if is_bound else pricer.price_on(question, seed, pairs)
        found.append(BuyerPrice([team], "team", price, seed))
    return found


def _by_best_buyer(pricer: Pricer, request: PriceRequest, seed: int) -> list[BuyerPrice]:
    """The largest of several noisy figures is too large, so the winner is measured afresh."""
    pilot, fresh, effort = stream(seed, "pilot"), stream(seed, "price"), pricer.effort
    prices = {
        team: pricer.price(request.question(team), pilot)
        if effort.is_the_users
        else pricer.price_on(request.question(team), pilot, request.buyer_pilot(effort))
        for team in request.comparisons
    }
    best = max(prices, key=lambda team: prices[team].estimate.lift)
    others = [BuyerPrice([team], "team", prices[team], pilot) for team in prices if team != best]
    headline = BuyerPrice([best], "best-buyer", pricer.price(request.question(best), fresh), fresh)
    return [headline, *others]


def best_buyer(pricer: Pricer, requests: Sequence[PriceRequest], seed: int) -> str:
    """The team that gains most from these rules together, on dice that no price uses."""

    def lift(request: PriceRequest, team: str) -> float:
        pairs = request.buyer_pilot(pricer.effort)
        return pricer.price_on(request.question(team), stream(seed, "pilot"), pairs).estimate.lift

    return max(requests[0].comparisons, key=lambda team: sum(lift(e, team) for e in requests))


def rows_of(pricer: Pricer, request: PriceRequest, seed: int) -> list[Row]:
    """The rule's headline, and then a row for each buyer. The meter must be expecting them."""
    label = f"Pricing {request.rule.title}"
    with pricer.runner.meter.stage(label, request.most_matches(pricer.effort)):
        found = (_by_best_buyer if request.by_best_buyer else _pooled)(pricer, request, seed)
        return [price_row(pricer.runner, request, priced) for priced in found]


def price_table(pricer: Pricer, requests: Sequence[PriceRequest], seed: int) -> pd.DataFrame:
    return price_frame([row for each in requests for row in rows_of(pricer, each, seed)])


def start_pricer(
    runner: Runner, races: list[Team], effort: Effort, requests: Sequence[PriceRequest]
) -> Pricer:
    effort.check_room(max(len(request.comparisons) for request in requests))
    runner.meter.expect(sum(request.most_matches(effort) for request in requests))
    return Pricer(runner, races, gold_rate(runner, races), effort)


def effort_asked(matches: int | None, precision: str | int | None) -> Effort:
    if matches is not None and precision is not None:
        raise InputError("give either a number of matches or a precision, not both.")
    if matches is not None:
        matches = whole_number("matches", matches, 1, MAX_PAIRS)
        pilot = min(DEFAULT_EFFORT.pilot_pairs, matches)
        return replace(DEFAULT_EFFORT, matches=matches, pilot_pairs=pilot)
    if precision is None:
        return DEFAULT_EFFORT
    try:
        gold = read_gold(precision)
    except MistakeError as error:
        raise InputError(f"precision: {error}") from None
    if gold == 0:
        raise InputError("precision must be 1k or more.")
    return replace(DEFAULT_EFFORT, precision=gold)
