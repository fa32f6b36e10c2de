"""How do these two teams fare against each other?"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from pitchlab.analysis.commands.common.command import command
from pitchlab.analysis.commands.data.matches import Watch, fixture_for, order_for, set_match_caption
from pitchlab.analysis.commands.data.players import player_rows, players_view, tally_players
from pitchlab.analysis.commands.data.rows import (
    check_out,
    rows_or_tally,
    tally_by,
    tally_of,
    where_rows_are,
    written,
)
from pitchlab.analysis.render.result import Result
from pitchlab.analysis.runs.runner import Order
from pitchlab.analysis.studies.options import Names
from pitchlab.analysis.studies.setting import open_setting
from pitchlab.sim.batch import COLUMNS, Results
from pitchlab.sim.rulebook.basics.errors import InputError, unknown
from pitchlab.sim.rulebook.basics.values import normalise
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.game.playbook import DEFAULT_COACH

MAX_ROWS = 5_000_000  # They take half a gigabyte.
MAX_BY_PLAYER = 200_000  # Matches, likewise.
TALLIES = ("touchdowns", "casualties", "blocks", "completions", "fouls")
PLAY_COLUMNS = [*(f"{side}_{tally}" for tally in TALLIES for side in ("home", "away")), "fired"]
SCORELINE = PLAY_COLUMNS[:2]
_BY = ("match", "player")
_SHOWN = [COLUMNS.index(name) for name in PLAY_COLUMNS]


def _parts(batches: Iterable[Results]) -> Iterator[pd.DataFrame]:
    first = 0
    for results in batches:
        part = pd.DataFrame(results[:, _SHOWN].astype(np.int64), columns=PLAY_COLUMNS)
        part.insert(0, "match", np.arange(first, first + len(part)))
        first += len(part)
        yield part


def _gathered(parts: Iterable[pd.DataFrame], matches: int) -> pd.DataFrame:
    """In half the memory that joining them would take."""
    rows = np.empty((matches, 1 + len(PLAY_COLUMNS)), dtype=np.int64)
    for part in parts:
        rows[part["match"]] = part.to_numpy()
    return pd.DataFrame(rows, columns=["match", *PLAY_COLUMNS], copy=False)


def tally_scorelines(rows: pd.DataFrame) -> pd.DataFrame:
    """The `count` of each scoreline, and the sums of the other columns over those matches."""
    return tally_by(rows, SCORELINE, [name for name in PLAY_COLUMNS[2:] if name in rows])


def _means_view(fixture: Fixture, rows: pd.DataFrame) -> pd.DataFrame:
    tally = tally_scorelines(rows)
    shares, matches = tally["count"] / tally["count"].sum(), tally["count"].sum()
    lead = tally["home_touchdowns"] - tally["away_touchdowns"]
    wins, draws, losses = (
        f"{shares[is_so].sum():.1%}" for is_so in (lead > 0, lead == 0, lead < 0)
    )
    means = {name: tally[name].sum() / matches for name in PLAY_COLUMNS}
    means |= {name: (tally[name] * shares).sum() for name in SCORELINE}
    lines = [("Wins", wins, losses), ("Draws", draws, draws)]
    for name in TALLIES:
        home, away = (f"{means[f'{side}_{name}']:.2f}" for side in ("home", "away"))
        lines.append((name.capitalize(), home, away))
    lines.append(("Rules fired", f"{means['fired']:.2f}", ""))
    teams = f"{fixture.home.name} (home)", f"{fixture.away.name} (away)"
    return pd.DataFrame(lines, columns=[f"Mean of {matches:,}", *teams])


def _by_player(order: Order, out: str | Path | None, seed: int, jobs: int | None) -> Result:
    watch = Watch(order)
    parts = (player_rows(order.fixture, journals) for journals in watch.journals(jobs))
    table = rows_or_tally(parts, out, tally_players)
    notes, count = set_match_caption(table, watch, seed), tally_players(table)["count"].sum()
    return Result(table, players_view, notes, remarks=[where_rows_are(out, count)])


def _summed_up(watch: Watch, parts: Iterable[pd.DataFrame], seed: int) -> Result:
    table = tally_of(parts, tally_scorelines)
    notes = set_match_caption(table, watch, seed)
    return Result(table, partial(_means_view, watch.order.fixture), notes)


@command
def play(
    home: str | Path,
    away: str | Path,
    *,
    with_: Names = None,
    matches: int = 100,
    by: str = "match",
    out: str | Path | None = None,
    rules: Names = None,
    league: str | Path | None = None,
    edition: str | None = None,
    coach: str = DEFAULT_COACH,
    seed: int = 0,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> Result:
    """Play matches, up to five million, and return a row for each, or `by` "player" for each in it.

    A team is a race or a file. `with_` names the rules in play, which the home team owns, and
    `rules` names files whose rules can then be given by id. In a `league`, its standing rules hold
    too, and its teams go by their names. With `out`, a Parquet or CSV file, the rows are streamed
    there, and their totals for each scoreline or player are returned.
    """
    if normalise(by) not in _BY:
        raise InputError(unknown("by", by, _BY))
    check_out(out)
    fixture = fixture_for(open_setting(rules, league, coach), home, away, with_, edition)
    if normalise(by) == "player":
        if scheduler is not None:
            raise InputError("play by player runs on this machine, and takes no scheduler.")
        order = order_for(fixture, matches, seed, None if out else MAX_BY_PLAYER)
        return _by_player(order, out, seed, jobs)
    watch = Watch(order_for(fixture, matches, seed, None if out else MAX_ROWS))
    parts = _parts(watch.results(jobs, scheduler))
    if out:
        result = _summed_up(watch, written(parts, out), seed)
        result.table.attrs["file"] = str(out)
        return replace(result, remarks=[where_rows_are(out, matches)])
    table = _gathered(parts, watch.order.matches)
    return Result(table, lambda rows: rows, set_match_caption(table, watch, seed))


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
    """Only the totals for each scoreline, so that there may be any number of matches."""
    fixture = fixture_for(open_setting(rules, league, coach), home, away, with_, edition)
    watch = Watch(order_for(fixture, matches, seed))
    return _summed_up(watch, _parts(watch.results(jobs, scheduler)), seed)
