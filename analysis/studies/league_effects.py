"""Who gains from a league's house rules, and which of them reinforce each other?"""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from pitchlab.analysis.pricing.holm import FLAG_LEVEL, p_value, significant
from pitchlab.analysis.pricing.round_robin import Gain
from pitchlab.analysis.runs.results import cut_short, home_scores
from pitchlab.analysis.runs.runner import Runner
from pitchlab.analysis.studies.caveats import chains_cut, not_modelled
from pitchlab.analysis.studies.league_seasons import (
    SCORE,
    Differences,
    Gauge,
    Seasons,
    beyond,
    differences,
)
from pitchlab.analysis.studies.options import Row
from pitchlab.analysis.studies.plans import Plan
from pitchlab.sim.batch import Results
from pitchlab.sim.rulebook.model.rules.rule import Rule
from pitchlab.sim.rulebook.model.teams.leagues import League

EVEN = 0.5  # The score of a draw.
MAX_COUPLES = 45  # As many as ten rules make.
STANDINGS_SHARE = 1 / 3  # The most of the budget that goes on the two whole seasons.
REINFORCE, WEAKEN = "reinforce", "weaken"

Couple = tuple[Rule, Rule]


@dataclass(frozen=True)
class LeagueEffects:
    seasons: Seasons
    standings: pd.DataFrame  # A row for each team, from the one that gains most.
    tallies: pd.DataFrame  # What all the rules together do to a match.
    rules: pd.DataFrame  # A row for each rule alone and each gauge.
    couples: pd.DataFrame  # A row for each two rules and each gauge.
    untried: int  # Couples.
    notes: Sequence[str]
    matches: int


def _hosts_of(league: League, rule: Rule) -> set[int]:
    """The teams in whose home matches it can be in play."""
    is_anywhere = rule.kind != "stadium" or rule in league.standing.shared
    return {n for n, entrant in enumerate(league.entrants) if is_anywhere or rule in entrant.own}


def couples_of(league: League) -> list[Couple]:
    """Those that can meet in a match. The rules that are listed first are coupled first."""
    rules = league.rules
    couples = [(first, second) for n, second in enumerate(rules) for first in rules[:n]]
    return [(a, b) for a, b in couples if _hosts_of(league, a) & _hosts_of(league, b)]


def _named(seasons: Seasons, gauge: Gauge) -> Row:
    team = None if gauge.team is None else seasons.teams[gauge.team]
    return {"measure": gauge.measure, "team": team and team.id, "team_name": team and team.name}


def _figures(name: str, gain: Gain) -> Row:
    figures = {name: gain.size, f"{name}_low": gain.low, f"{name}_high": gain.high}
    return figures | {"matches": gain.pairs, "p_value": p_value(gain.size, gain.error)}


def _flagged(rows: Sequence[Row]) -> pd.DataFrame:
    """With Holm's correction over the whole table."""
    table = pd.DataFrame(rows)
    return table.assign(flagged=significant(list(table["p_value"]), FLAG_LEVEL)) if rows else table


def _standings(seasons: Seasons, under: list[Results], plain: list[Results]) -> pd.DataFrame:
    """The two scores lie half the gain either side of their mean, as luck is taken out of it."""
    found, rows = differences(under, plain), list[Row]()
    both = zip(under, plain, strict=True)
    leads = [(home_scores(after) + home_scores(before)) / 2 - EVEN for after, before in both]
    for number, team in enumerate(seasons.teams):
        gain = seasons.read(Gauge(SCORE, number), found)
        level = EVEN + seasons.schedule.mean_for(number, leads).size
        without, with_ = np.clip([level - gain.size / 2, level + gain.size / 2], 0, 1)
        rows.append(
            {"team": team.id, "name": team.name, "race": team.race}
            | {"score_without": without, "score_with": with_, "score_change": gain.size}
            | {"score_low": gain.low, "score_high": gain.high, "matches": gain.pairs}
            | {"p_value": p_value(gain.size, gain.error)}
        )
    return _flagged(rows).sort_values(
        "score_change", ascending=False, kind="stable", ignore_index=True
    )


def _changes(seasons: Seasons, found: Differences) -> Iterator[Row]:
    for gauge in seasons.gauges:
        yield _named(seasons, gauge) | _figures("change", seasons.read(gauge, found))


def _together(
    seasons: Seasons, couple: Couple, both: Differences, alone: Mapping[str, Differences]
) -> Iterator[Row]:
    first, second = couple
    names = {"first": first.id, "second": second.id}
    names |= {"first_name": first.title, "second_name": second.title}
    parts = {"first_alone": alone[first.id], "second_alone": alone[second.id], "together": both}
    surplus = beyond(both, alone[first.id], alone[second.id])
    for gauge in seasons.gauges:
        sizes = {name: seasons.read(gauge, found).size for name, found in parts.items()}
        figures = _figures("beyond", seasons.read(gauge, surplus))
        yield names | _named(seasons, gauge) | sizes | figures


def judged(couples: Sequence[Row]) -> pd.DataFrame:
    """Two rules reinforce each other where together they clearly do more than their sum."""
    if not couples:
        return pd.DataFrame()
    table = _flagged(couples)
    is_more = table["together"].abs() > (table["first_alone"] + table["second_alone"]).abs()
    return table.assign(
        finding=np.where(table["flagged"], np.where(is_more, REINFORCE, WEAKEN), "")
    )


def _sizes(plan: Plan, teams: int, others: int) -> tuple[float, float]:
    """Matches in each whole season, and in each of the others. A match counts for two teams."""
    budget = plan.budget or float("inf")
    whole = min(teams * plan.effort.most_pairs / 2, budget * STANDINGS_SHARE / 2)
    return whole, min(whole, (budget - 2 * whole) / max(others, 1))


def study_league(runner: Runner, seasons: Seasons, plan: Plan) -> LeagueEffects:
    """With all its rules and with none, and then with each alone and with each two."""
    rules, couples = seasons.league.rules, couples_of(seasons.league)
    tried = couples[:MAX_COUPLES]
    whole, part = _sizes(plan, len(seasons.teams), len(rules) + len(tried))
    fixtures = seasons.fixtures([rule.id for rule in rules])
    expected = round(2 * whole + part * (len(rules) + len(tried)))

    def under_only(*some: Rule) -> Differences:
        played = seasons.play(runner, seasons.fixtures([rule.id for rule in some]), part)
        return differences(played, plain)

    runner.count_afresh()
    runner.meter.expect(expected)
    with runner.meter.stage("Playing the league's season", expected):
        under, plain = (seasons.play(runner, f, whole) for f in (fixtures, seasons.fixtures([])))
        alone = {rule.id: under_only(rule) for rule in rules}
        joint = [row for two in tried for row in _together(seasons, two, under_only(*two), alone)]
    singles = [
        {"rule": rule.id, "name": rule.title} | row
        for rule in rules
        for row in _changes(seasons, alone[rule.id])
    ]
    tallies = [row for row in _changes(seasons, differences(under, plain)) if not row["team"]]
    notes = dict.fromkeys(itertools.chain.from_iterable(map(not_modelled, fixtures)))
    return LeagueEffects(
        seasons,
        standings=_standings(seasons, under, plain),
        tallies=pd.DataFrame(tallies),
        rules=_flagged(singles),
        couples=judged(joint),
        untried=len(couples) - len(tried),
        notes=[*notes, *chains_cut(cut_short(np.concatenate(under)))],
        matches=runner.used,
    )
