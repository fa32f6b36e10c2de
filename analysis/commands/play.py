"""How do these two teams fare against each other?"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from pitchlab.analysis.commands.common.command import command
from pitchlab.analysis.render.result import Result
from pitchlab.analysis.runs.results import column, cut_short, home_scores
from pitchlab.analysis.runs.runner import Order, stream
from pitchlab.analysis.studies import options
from pitchlab.analysis.studies.caveats import chains_cut, not_modelled
from pitchlab.analysis.studies.options import Names
from pitchlab.analysis.studies.setting import Setting, open_setting
from pitchlab.sim.batch import COLUMNS, Results
from pitchlab.sim.rulebook.basics.errors import InputError, quoted
from pitchlab.sim.rulebook.basics.notices import notify
from pitchlab.sim.rulebook.files.rules import select_playable
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.fixtures.league_fixtures import hosted, name_replaced_caster
from pitchlab.sim.rulebook.game.playbook import DEFAULT_COACH

MAX_ROWS = 5_000_000  # They take half a gigabyte.
TALLIES = ("touchdowns", "casualties", "blocks", "completions", "fouls")
PLAY_COLUMNS = [*(f"{side}_{tally}" for tally in TALLIES for side in ("home", "away")), "fired"]
_SCORES = {"home_wins": 1, "draws": 0.5, "away_wins": 0}
_SHOWN = [COLUMNS.index(name) for name in PLAY_COLUMNS]


def fixture_for(
    setting: Setting, home: str | Path, away: str | Path, with_: Names, edition: str | None
) -> Fixture:
    chosen = select_playable(setting.catalogue, options.listed(with_))
    edition = setting.edition_for(edition, chosen, [home, away])
    hosts, visitors = (setting.team(team, edition) for team in (home, away))
    fixture = hosted(setting.catalogue, hosts, visitors, chosen)
    name_replaced_caster(setting.catalogue, hosts, chosen)
    setting.catalogue.name_unused_files()
    return fixture


def _order(fixture: Fixture, matches: int, seed: int) -> Order:
    matches = options.whole_number("matches", matches, 1, options.MAX_MATCHES)
    return Order(fixture, stream(options.checked_seed(seed), "play"), matches)


def _play(
    order: Order, jobs: int | None, scheduler: str | None, keep: Callable[[int, Results], None]
) -> list[str]:
    """Give each batch of results to `keep`, with its first match's number. Return the notes."""
    first, cut, has_fired, fixture = 0, 0.0, False, order.fixture
    with options.open_runner(jobs, scheduler) as runner:
        runner.meter.expect(order.matches)
        for results in runner.play_in_parts(order):
            keep(first, results)
            first += len(results)
            cut += cut_short(results) * len(results) / order.matches
            has_fired = has_fired or bool(column(results, "fired").any())
    if fixture.watched and not has_fired:
        asked = [quoted(rule.id) for rule in fixture.in_play if rule.id in fixture.watched]
        notify(f"{' and '.join(asked)} never took effect in these matches.")
    return not_modelled(fixture) + chains_cut(cut)


@command
def play(
    home: str | Path,
    away: str | Path,
    *,
    with_: Names = None,
    matches: int = 100,
    rules: Names = None,
    league: str | Path | None = None,
    edition: str | None = None,
    coach: str = DEFAULT_COACH,
    seed: int = 0,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Result:
    """Play matches, up to five million, and return a row for each.

    A team is a race or a file. `with_` names the rules in play, which the home team owns, and
    `rules` names files whose rules can then be given by id. In a `league`, its standing rules hold
    too, and its teams go by their names.
    """
    fixture = fixture_for(open_setting(rules, league, coach), home, away, with_, edition)
    if matches > MAX_ROWS:
        raise InputError(
            f"matches must be at most {MAX_ROWS:,} for a row each, not {matches:,}. The summary "
            f"of `pitchlab play --format table` takes up to {options.MAX_MATCHES:,}."
        )
    order = _order(fixture, matches, seed)
    shown = np.empty((matches, len(PLAY_COLUMNS)), dtype=np.int64)

    def keep(first: int, results: Results) -> None:
        shown[first : first + len(results)] = results[:, _SHOWN]

    notes = _play(order, jobs, scheduler, keep)
    table = pd.DataFrame(shown, columns=PLAY_COLUMNS, copy=False)
    table.insert(0, "match", np.arange(matches))
    table.attrs["notes"] = notes
    return Result(table, lambda rows: rows, notes)


def _means_view(fixture: Fixture, table: pd.DataFrame) -> pd.DataFrame:
    (means,) = table.to_dict("records")
    rows = [("Wins", f"{means['home_wins']:.1%}", f"{means['away_wins']:.1%}")]
    rows.append(("Draws", f"{means['draws']:.1%}", f"{means['draws']:.1%}"))
    for tally in TALLIES:
        home, away = (f"{means[f'{side}_{tally}']:.2f}" for side in ("home", "away"))
        rows.append((tally.capitalize(), home, away))
    rows.append(("Rules fired", f"{means['fired']:.2f}", ""))
    teams = f"{fixture.home.name} (home)", f"{fixture.away.name} (away)"
    return pd.DataFrame(rows, columns=[f"Mean of {means['matches']:,}", *teams])


@command
def play_means(
    home: str | Path,
    away: str | Path,
    *,
    with_: Names,
    matches: int,
    rules: Names,
    league: str | Path | None,
    edition: str | None,
    coach: str,
    seed: int,
    jobs: int | None,
    scheduler: str | None,
) -> Result:
    """One row, with the means of the columns of `play` and the share of each result."""
    fixture = fixture_for(open_setting(rules, league, coach), home, away, with_, edition)
    totals = np.zeros(len(PLAY_COLUMNS) + len(_SCORES), dtype=np.int64)

    def keep(_: int, results: Results) -> None:
        scores = home_scores(results)
        counts = [np.count_nonzero(scores == score) for score in _SCORES.values()]
        totals[:] += [*results[:, _SHOWN].sum(axis=0, dtype=np.int64), *counts]

    notes = _play(_order(fixture, matches, seed), jobs, scheduler, keep)
    table = pd.DataFrame([totals / matches], columns=[*PLAY_COLUMNS, *_SCORES])
    return Result(table.assign(matches=matches), partial(_means_view, fixture), notes)
