"""A report's tables of every price and rule, reworded for people. Every cell is text."""

import pandas as pd

from pitchlab.analysis.commands.price_tables import parts_cell, price_cells, price_view, view_of
from pitchlab.analysis.render.formatting import Record, gold, points

_BEYOND = "Beyond parts"


def headline_view(priced: pd.DataFrame) -> pd.DataFrame:
    """The price comes before the team, to be in view on a phone. Several editions are named."""
    view = price_view(priced)
    view.insert(list(view).index("Verdict"), "Team", view.pop("Team"))
    return view.assign(Edition=list(priced["edition"])) if priced["edition"].nunique() > 1 else view


def _team_cells(row: Record) -> dict[str, str]:
    cells = price_cells(row)
    counts = {name: cells.pop(name) for name in ("Fired", "Pairs")}
    span = f"{points(row['score_low'])} to {points(row['score_high'])}"
    return cells | {"Score interval": span} | counts | {_BEYOND: parts_cell(row)}


def every_team_view(prices: pd.DataFrame, rules: pd.DataFrame) -> pd.DataFrame:
    view = view_of(prices.join(rules.set_index("id")["name"], on="rule"), _team_cells)
    return view if any(view[_BEYOND]) else view.drop(columns=_BEYOND)


def team_views(prices: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """By rule: its price for each team."""
    view = view_of(prices, _team_cells).drop(columns="Listed")
    return {
        str(rule): rows.drop(columns=["Rule", *[_BEYOND] * (not any(rows[_BEYOND]))])
        for rule, rows in view.groupby(prices["rule"].to_numpy(), sort=False)
    }


def english_view(rules: pd.DataFrame) -> pd.DataFrame:
    return view_of(
        rules,
        lambda rule: {
            "Rule": rule["name"],
            "Kind": rule["kind"],
            "Listed": gold(rule["listed_gold"]),
            "Reads": " ".join(rule["english"]),
        },
    )
