"""The charts of the pitches, the weathers and the other rules that have no owner."""

import math

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from pitchlab.analysis.render.drawing import (
    ORANGE,
    first_of,
    intervals,
    label,
    legend_below,
    name_rows,
    row_axes,
    titled_figure,
)
from pitchlab.analysis.render.formatting import POINTS, exact_share, margin
from pitchlab.analysis.render.heat_maps import gains_map, shares_map
from pitchlab.analysis.topics.shared.ownerless.study import TURNS, ConditionEffects

MAX_TABLES = 12  # The page has the figures of all.
PANEL_LETTERS = 24


def ranking_chart(effects: ConditionEffects) -> Figure:
    rows = effects.summary
    figure = titled_figure(
        "How lopsided each rule is, from the fairest",
        1.3 + 0.24 * len(rows),
        "Tilt in points of score in a hundred, with 95% intervals.",
    )
    axes, places = figure.subplots(), range(len(rows))
    intervals(axes, POINTS * rows[["spread", "spread_low", "spread_high"]], "Tilt, less the noise")
    name = "What the dice alone would show"
    axes.plot(POINTS * rows["noise"], places, "x", color=ORANGE, mew=1.5, label=name)
    row_axes(axes, list(rows["name"]), "A typical team's gain or loss, in points")
    legend_below(figure, axes)
    return figure


def races_chart(effects: ConditionEffects) -> Figure:
    """The field's races, and then the first race that each rule is named for."""
    cells, rules = effects.races, effects.summary["rule"]
    field = cells[cells["in_field"]]
    own = cells[cells["is_own"]].drop_duplicates("rule").assign(team="", race="Its own race")
    shown = pd.concat([field, own])
    races = shown.drop_duplicates("team")
    gains, flags = (
        shown.set_index(["rule", "team"])[name].unstack().loc[rules, races["team"]].to_numpy(float)
        for name in ("score_change", "flagged")
    )
    title = "Who gains under each rule, and who suffers"
    return gains_map(title, effects.summary["name"], races["race"], gains, flags == 1)


def flips_chart(effects: ConditionEffects) -> Figure:
    names = effects.first_flips.drop_duplicates("rule")["name"]
    shares = effects.first_flips["share"].to_numpy().reshape(len(names), len(TURNS))
    within = margin(effects.summary["matches"].min())
    caption = (
        "Matches in a hundred, by the first turn played after the first flip. The second half "
        f"starts at turn 9. The 95% interval of each is within {within} either way."
    )
    return shares_map(
        "When each pitch first flips to its second side", caption, names, map(str, TURNS), shares
    )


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
