"""Who gains from a league's house rules, and which of them reinforce each other?"""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import pandas as pd

from pitchlab.analysis.pricing.estimates import EVEN, goalless_shares
from pitchlab.analysis.pricing.gains import unforked
from pitchlab.analysis.pricing.pairs import Sample
from pitchlab.analysis.runs.results import cut_short, home_scores
from pitchlab.analysis.runs.runner import Runner
from pitchlab.analysis.studies.caveats import chains_cut, goalless_note, not_modelled
from pitchlab.analysis.studies.options import Row
from pitchlab.analysis.studies.plans import Plan
from pitchlab.analysis.topics.league.seasons import (
    SCORE,
    Changes,
    Metric,
    Seasons,
    beyond,
    changes_in,
)
from pitchlab.analysis.topics.shared.columns import gain_columns, named
from pitchlab.analysis.topics.shared.evidence import flag
from pitchlab.analysis.topics.shared.results import Report
from pitchlab.analysis.topics.shared.scope import Scope
from pitchlab.analysis.topics.shared.topic import Study
from pitchlab.sim.rulebook.basics.errors import InputError
from pitchlab.sim.rulebook.model.rules.rule import Rule
from pitchlab.sim.rulebook.model.teams.leagues import League

MAX_COUPLES = 45  # As many as ten rules make.
STANDINGS_SHARE = 1 / 3  # The most of the budget that goes on the two whole seasons.
REINFORCE, WEAKEN = "reinforce", "weaken"

Couple = tuple[Rule, Rule]


@dataclass(frozen=True)
class LeagueEffects:
    seasons: Seasons
    standings: pd.DataFrame  # A row for each team, from the one that gains most.
    tallies: pd.DataFrame  # What all the rules together do to a match.
    rules: pd.DataFrame  # A row for each rule alone and each metric.
    couples: pd.DataFrame  # A row for each two rules and each metric.
    untried: int  # The couples that there was no room to play.
    notes: Sequence[str]
    matches: int


def _hosts_of(league: League, rule: Rule) -> set[int]:
    """The teams in whose home matches a rule can be in play."""
    is_anywhere = rule.kind != "stadium" or rule in league.league_rules.shared
    return {n for n, entrant in enumerate(league.entrants) if is_anywhere or rule in entrant.own}


def couples_of(league: League) -> list[Couple]:
    """Each two rules that can meet in a match, starting with those that are listed first."""
    rules = league.rules
    couples = [(first, second) for n, second in enumerate(rules) for first in rules[:n]]
    return [(a, b) for a, b in couples if _hosts_of(league, a) & _hosts_of(league, b)]


def _measured(seasons: Seasons, metric: Metric) -> Row:
    team = None if metric.team is None else seasons.teams[metric.team]
    return {"measure": metric.measure, "team": team and team.id, "team_name": team and team.name}


def _standings(seasons: Seasons, samples: Sequence[Sample], found: Changes) -> pd.DataFrame:
    """The two scores lie half the gain either side of their mean, as luck is taken out of it."""
    rows, gains = list[Row](), seasons.read(found)
    leads = [unforked((home_scores(s.bought) + home_scores(s.plain)) / 2 - EVEN) for s in samples]
    for number, team in enumerate(seasons.teams):
        gain = gains[Metric(SCORE, number)]
        level = EVEN + seasons.schedule.mean_for(number, leads).size
        without, with_ = np.clip([level - gain.size / 2, level + gain.size / 2], 0, 1)
        names = {"team": team.id, "name": team.name, "race": team.race}
        rows.append(names | {"score_without": without, "score_with": with_} | gain_columns(gain))
    return flag(rows).sort_values("score_change", ascending=False, kind="stable", ignore_index=True)


def _changes(seasons: Seasons, found: Changes) -> Iterator[Row]:
    for metric, gain in seasons.read(found).items():
        yield _measured(seasons, metric) | gain_columns(gain, "change", "change")


def _together(
    seasons: Seasons, couple: Couple, both: Changes, alone: Mapping[str, Changes]
) -> Iterator[Row]:
    first, second = couple
    names = {"first": first.id, "second": second.id}
    names |= {"first_name": first.title, "second_name": second.title}
    parts = {"first_alone": alone[first.id], "second_alone": alone[second.id], "together": both}
    gains = {name: seasons.read(found) for name, found in parts.items()}
    for metric, surplus in seasons.read(beyond(both, alone[first.id], alone[second.id])).items():
        sizes = {name: own[metric].size for name, own in gains.items()}
        figures = gain_columns(surplus, "beyond", "beyond")
        yield names | _measured(seasons, metric) | sizes | figures


def judged(couples: Sequence[Row]) -> pd.DataFrame:
    """Two rules reinforce each other where together they clearly do more than their sum."""
    if not couples:
        return pd.DataFrame()
    table = flag(couples)
    is_more = table["together"].abs() > (table["first_alone"] + table["second_alone"]).abs()
    return table.assign(
        finding=np.where(table["flagged"], np.where(is_more, REINFORCE, WEAKEN), "")
    )


def _sizes(plan: Plan, teams: int, others: int) -> tuple[float, float]:
    """Matches in each whole season, and in each of the others. A match counts for two teams."""
    budget = plan.budget or float("inf")
    whole = min(teams * plan.effort.usual_pairs / 2, budget * STANDINGS_SHARE / 2)
    return whole, min(whole, (budget - 2 * whole) / max(others, 1))


def _study_league(seasons: Seasons, runner: Runner, report: Report) -> LeagueEffects:
    """Play the season with all its rules and with none, and then with each one and each two."""
    rules, couples = seasons.league.rules, couples_of(seasons.league)
    tried = couples[:MAX_COUPLES]
    whole, part = _sizes(report.scope.plan, len(seasons.teams), len(rules) + len(tried))
    fixtures = seasons.fixtures([rule.id for rule in rules])
    expected = round(2 * whole + part * (len(rules) + len(tried)))

    def under_only(*some: Rule) -> Changes:
        played = seasons.play(runner, seasons.fixtures([rule.id for rule in some]), part)
        return changes_in(played)

    runner.count_afresh()
    runner.meter.expect(expected)
    with runner.meter.stage("Playing the league's season", expected):
        samples = seasons.play(runner, fixtures, whole)
        alone = {rule.id: under_only(rule) for rule in rules}
        joint = [row for two in tried for row in _together(seasons, two, under_only(*two), alone)]
    singles = [named(rule) | row for rule in rules for row in _changes(seasons, alone[rule.id])]
    overall, under = changes_in(samples), np.vstack([sample.bought for sample in samples])
    tallies = [row for row in _changes(seasons, overall) if not row["team"]]
    notes = dict.fromkeys(itertools.chain.from_iterable(map(not_modelled, fixtures)))
    return LeagueEffects(
        seasons,
        standings=_standings(seasons, samples, overall),
        tallies=pd.DataFrame(tallies),
        rules=flag(singles),
        couples=judged(joint),
        untried=len(couples) - len(tried),
        notes=[*notes, *chains_cut(cut_short(under)), *goalless_note(goalless_shares(samples))],
        matches=runner.used,
    )


def plan_study(scope: Scope) -> Study[LeagueEffects] | None:
    setting, league = scope.setting, scope.setting.league
    if "league" not in scope.topics and not (league and scope.names_nothing):
        return None
    if league is None:
        raise InputError("a report on a league needs its file, with --league.")
    seasons = Seasons(league, setting.field(setting.edition_for(scope.edition, [])), scope.seed)
    return Study(partial(_study_league, seasons), has_own_budget=True)
