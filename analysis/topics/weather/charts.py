"""The chart of the weather tables."""

import math

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from pitchlab.analysis.render.drawing import first_of, label, legend_below, name_rows, titled_figure
from pitchlab.analysis.render.formatting import exact_share

MAX_TABLES = 12  # The page has the figures of all.
PANEL_LETTERS = 24


def _weather_panel(axes: Axes, table: pd.DataFrame) -> None:
    places = np.arange(len(table))
    axes.barh(places, exact_share(table), color="#a9cbe8", label="Odds of the roll")
    if "share_of_turns" in table and table["share_of_turns"].notna().any():
        share, name = table["share_of_turns"], "Share of turns"
        whiskers = [share - table["share_low"], table["share_high"] - share]
        axes.errorbar(share, places, xerr=whiskers, fmt="o", c="k", ms=4, capsize=2, label=name)
    name_rows(axes, [label(name, PANEL_LETTERS) for name in table["weather"]])
    title = label(table["table"].iloc[0], PANEL_LETTERS)
    axes.set(xlim=(0, 1), xticks=(0, 0.5, 1), title=title)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="x")


def weather_chart(weather: pd.DataFrame) -> Figure:
    tables = [table for _, table in weather.groupby("rule", sort=False)][:MAX_TABLES]
    columns = min(len(tables), 2)
    rows = math.ceil(len(tables) / columns)
    height = 0.5 + rows * (0.8 + 0.22 * max(map(len, tables)))
    caption = "The odds of each table's roll are exact."
    caption += " The share of turns has its 95% interval." * ("share_of_turns" in weather)
    caption += first_of(MAX_TABLES, weather["rule"].nunique(), "tables")
    figure = titled_figure("The weather", height, caption)
    panels = figure.subplots(rows, columns, squeeze=False).ravel()
    for axes, table in zip(panels, tables, strict=False):
        _weather_panel(axes, table)
    for axes in panels[len(tables) :]:
        axes.set_visible(False)
    legend_below(figure, panels[0])
    return figure
