"""The tables that several topics show: each team's gain from a rule, and its price."""

from typing import Any

import pandas as pd

from pitchlab.analysis.commands.price_tables import BEYOND, parts_cell, price_cells, without_blank
from pitchlab.analysis.render.downloads import HALF_WIDTHS, Downloads, TableOf
from pitchlab.analysis.render.formatting import Record, gain, points, worth
from pitchlab.analysis.render.tables import Cells, view_of

GAIN_NOTE = (
    "Gain is in points of score in a hundred, with its 95% interval. One that is not marked as "
    "clear may be chance."
)
CHANGES_NOTE = f"For both teams together. {HALF_WIDTHS}"


def declare_gains(downloads: Downloads[Any], name: str, title: str, rows: TableOf[Any]) -> None:
    """A table of what each rule gives to each team."""

    @downloads.by_row(name, title, rows, GAIN_NOTE)
    def cells(_: object, row: Record) -> Cells:
        clear = ("gain" if row["score_change"] > 0 else "loss") if row["flagged"] else ""
        names = {"Rule": row["name"], "Team": row["race"]}
        return names | {"Gain": gain(row), "Clear": clear, "Pairs": f"{row['matches']:,}"}


def clearly_moved(gains: pd.DataFrame, rule: str, sign: int) -> "pd.Series[str]":
    """The races whose score this rule clearly raises (a sign of 1) or lowers (-1)."""
    is_clear = (gains["rule"] == rule) & gains["flagged"] & (sign * gains["score_change"] > 0)
    return gains.loc[is_clear, "race"]


def team_cells(row: Record) -> Cells:
    cells = price_cells(row)
    counts = {name: cells.pop(name) for name in ("Fired", "Pairs")}
    span = f"{points(row['score_low'])} to {points(row['score_high'])}"
    return cells | {"Score interval": span} | counts | {BEYOND: parts_cell(row)}


def team_views(prices: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """By rule: its price for each team."""
    view = view_of(prices, team_cells).drop(columns="Listed")
    return {
        str(rule): without_blank(rows.drop(columns="Rule"), "Rating", BEYOND)
        for rule, rows in view.groupby(prices["rule"].to_numpy(), sort=False)
    }


def worth_if_cast(row: Record) -> str:
    return worth(row) if row["fired"] else "never cast"
