"""What is a rule worth, in gold?"""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import pandas as pd

from pitchlab.analysis.pricing.estimates import estimate
from pitchlab.analysis.pricing.gold_rate import gold_rate
from pitchlab.analysis.pricing.pairs import Comparison, play_pairs
from pitchlab.analysis.pricing.stopping import MAX_PAIRS, Effort, Pricer
from pitchlab.analysis.runs.runner import Runner, stream
from pitchlab.analysis.studies.arguments import public
from pitchlab.analysis.studies.options import (
    Names,
    Row,
    checked_seed,
    editions_asked,
    listed,
    open_runner,
    whole_number,
)
from pitchlab.analysis.studies.price_rows import Finding, price_frame, price_row
from pitchlab.analysis.studies.requests import OTHER_PATIENCES, PriceRequest
from pitchlab.analysis.studies.setting import open_setting
from pitchlab.sim.rulebook.basics.errors import InputError, MistakeError
from pitchlab.sim.rulebook.basics.values import read_gold
from pitchlab.sim.rulebook.files.rules import select_playable
from pitchlab.sim.rulebook.game.playbook import DEFAULT_COACH
from pitchlab.sim.rulebook.model.teams.team import Team

DEFAULT_EFFORT = Effort(most_pairs=16_000, pilot_pairs=1200, open_pairs=32_000)


def with_best_patience(pricer: Pricer, request: PriceRequest, seed: int) -> PriceRequest:
    """Try other thresholds for casting, on dice that the price will not use.

    One is taken only if it beats the usual by more than its standard error.
    """
    each = max(1, pricer.effort.pilot_pairs // len(request.comparisons))

    def lead(patience: float) -> float:
        usual = request.comparisons.values()
        trials = [Comparison(one.with_patience(patience).bought, one.bought) for one in usual]
        found = estimate(play_pairs(pricer.runner, trials, stream(seed, "pilot"), each))
        return found.score_change - found.score_error

    leads = {1.0: 0.0} | {patience: lead(patience) for patience in OTHER_PATIENCES}
    best = max(leads, key=leads.__getitem__)
    comparisons = {team: each.with_patience(best) for team, each in request.comparisons.items()}
    return replace(request, comparisons=comparisons)


def _pooled(pricer: Pricer, request: PriceRequest, seed: int) -> list[Finding]:
    teams, seed = request.pooled_teams, stream(seed, "price")
    question, token = request.question(*teams), request.token_pairs(pricer.effort)
    pooled = pricer.price_on(question, seed, token) if token else pricer.price(question, seed)
    if len(teams) == 1:
        return [Finding(teams, "team", pooled, seed)]
    findings = [Finding(teams, "pooled", pooled, seed)]
    for team in request.comparisons:
        question, pairs = request.question(team), pooled.estimate.pairs // len(teams)
        is_bound = pricer.effort.is_the_users
        price = pricer.price(question, seed) if is_bound else pricer.price_on(question, seed, pairs)
        findings.append(Finding([team], "team", price, seed))
    return findings


def _by_best_buyer(pricer: Pricer, request: PriceRequest, seed: int) -> list[Finding]:
    """The largest of several noisy figures is too large, so the winner is measured afresh."""
    pilot, fresh, effort = stream(seed, "pilot"), stream(seed, "price"), pricer.effort
    prices = {
        team: pricer.price(request.question(team), pilot)
        if effort.is_the_users
        else pricer.price_on(request.question(team), pilot, request.buyer_pilot(effort))
        for team in request.comparisons
    }
    best = max(prices, key=lambda team: prices[team].estimate.lift)
    others = [Finding([team], "team", prices[team], pilot) for team in prices if team != best]
    headline = Finding([best], "best-buyer", pricer.price(request.question(best), fresh), fresh)
    return [headline, *others]


def best_buyer(pricer: Pricer, requests: Sequence[PriceRequest], seed: int) -> str:
    """Of these rules together, chosen on dice that no price uses."""

    def lift(request: PriceRequest, team: str) -> float:
        pairs = request.buyer_pilot(pricer.effort)
        return pricer.price_on(request.question(team), stream(seed, "pilot"), pairs).estimate.lift

    return max(requests[0].comparisons, key=lambda team: sum(lift(e, team) for e in requests))


def rows_of(pricer: Pricer, request: PriceRequest, seed: int) -> list[Row]:
    """The first is the rule's headline. The meter must expect its `most_matches`."""
    label = f"Pricing {request.rule.title}"
    with pricer.runner.meter.stage(label, request.most_matches(pricer.effort)):
        tries = request.tries_thresholds(pricer.effort)
        tuned = with_best_patience(pricer, request, seed) if tries else request
        findings = (_by_best_buyer if tuned.by_best_buyer else _pooled)(pricer, tuned, seed)
        return [price_row(pricer.runner, tuned, finding) for finding in findings]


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


@public
def price(
    *names: Names,
    team: str | Path | None = None,
    against: str | Path | None = None,
    matches: int | None = None,
    precision: str | int | None = None,
    rules: Names = None,
    league: str | Path | None = None,
    edition: str | Iterable[str] | None = None,
    coach: str = DEFAULT_COACH,
    seed: int = 0,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> pd.DataFrame:
    """Price rules, given by id or as files, and return a row for each rule and team.

    With no `team`, six races are the buyers, and each rule's first row is its headline: pooled, or
    the best buyer's. `matches` is the number of pairs for each buyer, and `precision` the widest
    half-width in gold, such as "10k". A whole stadium's rows also have `beyond_parts`: its
    worth less that of its parts. With several editions, each rule has those rows for each.
    In a `league`, its teams are the buyers, and its own rules are priced if no other is named.
    """
    setting = open_setting(rules, league, coach)
    chosen = select_playable(setting.catalogue, listed(names)) or setting.catalogue.own_playable
    chosen = chosen or (setting.league.rules if setting.league else [])
    if not chosen:
        raise InputError("name a rule to price, by its id or its file.")
    effort, seed = effort_asked(matches, precision), checked_seed(seed)
    requests: dict[str, list[PriceRequest]] = {}
    editions = editions_asked(edition)
    for rule, asked in itertools.product(chosen, editions):
        played_in = setting.edition_for(asked, [rule], [team, against])
        requests.setdefault(played_in, []).append(setting.request(rule, played_in, team, against))
    setting.catalogue.name_unused_files()
    with open_runner(jobs, scheduler) as runner:
        tables = [
            price_table(start_pricer(runner, setting.field(name), effort, each), each, seed)
            for name, each in requests.items()
        ]
    table = pd.concat(tables, ignore_index=True)
    if setting.league:
        table.attrs["home_share"] = setting.league.home_share
    if len(editions) == 1:
        return table
    places = {rule.id: place for place, rule in enumerate(chosen)}
    return table.sort_values(
        "rule", key=lambda ids: ids.map(places), kind="stable", ignore_index=True
    )
