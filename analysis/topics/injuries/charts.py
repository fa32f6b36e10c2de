"""The injury charts. The bands differ in shade as well as hue, so that they read in grey."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure

from pitchlab.analysis.render import drawing
from pitchlab.analysis.render.drawing import BLUE
from pitchlab.analysis.render.formatting import POINTS, exact_share
from pitchlab.analysis.runs.results import Numbers

MAX_TABLES = 3  # Side by side. The page has the figures of all.
TITLE_LETTERS = 24
BAR = 0.84  # Of a row.
LEAST_LABELLED = 0.045
_SHADES = (("#e5e7eb", "k"), ("#f0b865", "k"), ("#d9730d", "k"), ("#7a1f12", "w"))  # With the ink.


def fall_shares(table: pd.DataFrame) -> pd.DataFrame:
    """Of one injury table: a row for each modifier and armour, and a column for each outcome."""
    return table.assign(share=exact_share(table)).pivot_table(
        index=["modifier", "av"], columns="outcome", values="share", sort=False
    )


def _band(axes: Axes, places: Numbers, left: Numbers, right: Numbers, **style: Any) -> None:  # noqa: ANN401
    """One outcome's part of every bar, as one artist: a patch for each is slow to draw."""
    top, bottom = places - BAR / 2, places + BAR / 2
    corners = np.array([(left, top), (right, top), (right, bottom), (left, bottom)])
    axes.add_collection(PolyCollection(list(corners.transpose(2, 0, 1)), ec="white", **style))


def _stacked_bars(axes: Axes, falls: pd.DataFrame) -> None:
    """Under each modifier, a bar for each armour value, with a band for each outcome."""
    shares = fall_shares(falls)
    names, places = list[str](), list[int]()
    for modifier, bars in shares.groupby("modifier", sort=False):
        heading: Any = {"ha": "center", "va": "center", "in_layout": False}
        axes.text(0.5, len(names) + 0.1, str(modifier).capitalize(), **heading)
        places += range(len(names) + 1, len(names) + 1 + len(bars))
        names += ["", *(f"AV {av}" for av in bars.index.get_level_values("av"))]
    left, rows = np.zeros(len(shares)), np.array(places, float)
    for outcome, (colour, ink) in zip(shares.columns, _SHADES, strict=True):
        widths, name = shares[outcome].to_numpy(), str(outcome).replace("-", " ").capitalize()
        _band(axes, rows, left, left + widths, facecolor=colour, label=name)
        style: Any = {"ha": "center", "va": "center", "size": 8, "c": ink, "in_layout": False}
        middles = left + widths / 2
        for bar in np.flatnonzero(widths > LEAST_LABELLED):
            axes.text(middles[bar], rows[bar], f"{POINTS * widths[bar]:.0f}", **style)
        left = left + widths
    drawing.name_rows(axes, names)
    axes.set_xlim(0, 1)
    axes.set_axis_off()


def falls_chart(odds: pd.DataFrame) -> Figure:
    """A column for each injury table."""
    every = [table for _, table in odds.groupby(["edition", "rule"], sort=False)]
    tables = every[:MAX_TABLES]
    rows = odds["modifier"].nunique() * (1 + tables[0]["av"].nunique())
    figure = drawing.titled_figure(
        "What becomes of a player who is knocked down",
        0.9 + 0.21 * rows,
        "Exact odds, in times of a hundred, with no skills and no apothecary. The outcomes run "
        f"from left to right as in the key.{drawing.first_of(MAX_TABLES, len(every), 'tables')}",
    )
    panels = figure.subplots(1, len(tables), squeeze=False)[0]
    for axes, table in zip(panels, tables, strict=True):
        _stacked_bars(axes, table)
        axes.set_title(drawing.label(table["table"].iloc[0], TITLE_LETTERS), weight="bold")
    drawing.legend_below(figure, panels[0])
    return figure


def casualties_chart(rows: pd.DataFrame) -> Figure:
    figure = drawing.titled_figure(
        "What each rule adds to a match's casualties",
        0.9 + 0.24 * len(rows),
        "The change for both teams together, with 95% intervals.",
    )
    axes, places = figure.subplots(), range(len(rows))
    change, half_width = rows["casualties_change"], rows["casualties_half_width"]
    axes.errorbar(change, places, xerr=half_width, fmt="o", color=BLUE, capsize=2)
    drawing.row_axes(axes, list(rows["name"]), "Casualties in a match")
    return figure
