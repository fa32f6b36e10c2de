"""Every roll and happening of some matches, one to a row."""

from pathlib import Path

import numpy as np
import pandas as pd

from pitchlab.analysis.commands.common.command import command
from pitchlab.analysis.commands.data.matches import (
    Watch,
    fixture_for,
    order_for,
    set_match_caption,
)
from pitchlab.analysis.commands.data.rows import (
    categories,
    check_out,
    rows_or_tally,
    tally_by,
    unless_zero,
    where_rows_are,
)
from pitchlab.analysis.commands.odds.flags import pieces_of
from pitchlab.analysis.render.result import Result
from pitchlab.analysis.runs.journals import Journals
from pitchlab.analysis.studies.options import Names, listed
from pitchlab.analysis.studies.setting import open_setting
from pitchlab.sim.board.game import NOBODY, Roll
from pitchlab.sim.board.pitch.geometry import LENGTH, ROW_SHIFT, STRIDE
from pitchlab.sim.board.record.journal import Cell, Happening
from pitchlab.sim.replay import entries
from pitchlab.sim.replay.entries import KINDS, MISSING
from pitchlab.sim.rulebook.basics.errors import InputError, unknown
from pitchlab.sim.rulebook.basics.values import normalise
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.game.playbook import DEFAULT_COACH

MAX_IN_MEMORY = 20_000  # Matches. Their rows take about 300 MB, and twice that to gather.
SIDES = ["home", "away"]
_OF_NO_TEAM = (Roll.WEATHER, Roll.HOUSE_RULE, Happening.EFFECT)  # Unless they are a player's.
_PLACE = ["to_go", "y"]


class _Reader:
    """Turns a fixture's journals into rows."""

    def __init__(self, fixture: Fixture, kinds: list[str]) -> None:
        self._kinds, self._results = entries.kinds(), entries.results(fixture)
        self._rules, (self._shirts, self._positions) = (
            entries.rules(fixture),
            entries.players(fixture),
        )
        self._is_wanted = np.isin(KINDS, kinds)[self._kinds.codes] if kinds else None

    def __call__(self, journals: Journals) -> pd.DataFrame:
        rows, matches = journals.entries, journals.matches
        if self._is_wanted is not None:
            wanted = self._is_wanted[rows[:, Cell.KIND]]
            rows, matches = rows[wanted], matches[wanted]
        cells = np.ascontiguousarray(rows.T)
        kind, player = self._kinds.codes[cells[Cell.KIND]], cells[Cell.PLAYER]
        has_no_team = (player == NOBODY) & np.isin(cells[Cell.KIND], _OF_NO_TEAM)
        x, y = cells[Cell.SQUARE] % STRIDE, cells[Cell.SQUARE] >> ROW_SHIFT
        to_go = np.where(cells[Cell.FACING] > 0, LENGTH - x, x - 1).astype(np.int8)
        result = self._results.codes[kind, cells[Cell.RESULT]]
        columns = {
            "match": matches,
            "half": cells[Cell.HALF].astype(np.int8),
            "turn": cells[Cell.TURN].astype(np.int8),
            "team": categories(SIDES, np.where(has_no_team, MISSING, cells[Cell.SIDE])),
            "player": categories(self._shirts.words, self._shirts.codes[player]),
            "position": categories(self._positions.words, self._positions.codes[player]),
            "kind": categories(self._kinds.words, kind),
            "needs": unless_zero(cells[Cell.NEEDS]),
            "natural": unless_zero(cells[Cell.NATURAL]),
            "result": categories(self._results.words, result),
            "x": unless_zero(x),
            "y": unless_zero(y),
            "rule": categories(self._rules.words, self._rules.codes[cells[Cell.EFFECT]]),
            "to_go": pd.arrays.IntegerArray(to_go, x == 0),
            "has_ball": cells[Cell.HAS_BALL] != 0,
            "other": categories(self._shirts.words, self._shirts.codes[cells[Cell.OTHER]]),
            "dice": unless_zero(cells[Cell.DICE]),
        }
        return pd.DataFrame(columns, copy=False)


def tally_events(rows: pd.DataFrame) -> pd.DataFrame:
    return tally_by(rows, ["kind", "team"])


def _view(rows: pd.DataFrame) -> pd.DataFrame:
    tally, matches = tally_events(rows), rows.attrs["matches"]
    lines = []
    for kind, some in tally.groupby("kind", observed=True):
        counts = [some.loc[some["team"] == side, "count"].sum() for side in SIDES]
        means = (f"{count / matches:.2f}" for count in (*counts, some["count"].sum()))
        lines.append([kind, *means, f"{some['count'].sum():,}"])
    return pd.DataFrame(lines, columns=["In a match", "Home", "Away", "In all", "Rows"])


def _kinds_asked(kind: Names) -> list[str]:
    kinds = [normalise(each) for each in pieces_of(list(map(str, listed(kind))))]
    if strays := [each for each in kinds if each not in KINDS]:
        raise InputError(unknown("kind", strays[0], KINDS))
    return list(dict.fromkeys(kinds))


@command
def events(
    home: str | Path,
    away: str | Path,
    *,
    with_: Names = None,
    matches: int = 100,
    kind: Names = None,
    out: str | Path | None = None,
    rules: Names = None,
    league: str | Path | None = None,
    edition: str | None = None,
    coach: str = DEFAULT_COACH,
    seed: int = 0,
    jobs: int | None = None,
) -> Result:
    """Play the matches that `play` plays, and return a row for each roll and happening in them.

    `kind` keeps only some, such as "dodge" or "touchdown". With `out`, a Parquet or CSV file, the
    rows are streamed there, and a `count` of each kind for each team is returned.
    """
    kinds = _kinds_asked(kind)
    check_out(out)
    fixture = fixture_for(open_setting(rules, league, coach), home, away, with_, edition)
    watch = Watch(order_for(fixture, matches, seed, None if out else MAX_IN_MEMORY))
    keys = ["kind", "team", *(_PLACE if len(kinds) == 1 else [])]
    parts = map(_Reader(fixture, kinds), watch.journals(jobs))
    table = rows_or_tally(parts, out, lambda rows: tally_by(rows, keys))
    notes = set_match_caption(table, watch, seed)
    count = table["count"].sum() if out else len(table)
    return Result(table, _view, notes, remarks=[where_rows_are(out, count)])
