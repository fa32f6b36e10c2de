"""Odds: bars for one question, lines if one flag varies, and heat maps if more do."""

import itertools
import math

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.axis import XAxis, YAxis
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from pitchlab.analysis.commands.charts import marks
from pitchlab.analysis.commands.charts.marks import MAX_ROWS, captioned, in_words, odds_text
from pitchlab.analysis.commands.odds.views import WITHOUT, Axis, axes_of, possible
from pitchlab.analysis.render import drawing, heat_maps
from pitchlab.analysis.render.drawing import BLUE, ORANGE
from pitchlab.analysis.runs.results import Numbers

MAX_LINES, MAX_PANELS = 6, 4
MAX_LABELLED = 14  # Points, or bars side by side, that have room for their figures.
SIDE_BY_SIDE = 5  # The most columns in panels that share a row.
# When there is no room for every outcome, those that end like this go, in this order.
_LEAST_TELLING = (
    *("armour-holds", "no-effect", "both-down", "attacker-down", "stunned", "wrestled", "push"),
    *("knocked-out", "caster-casualty", "caster-knocked-down"),
)


def _telling(odds: pd.DataFrame, most: int) -> tuple[list[str], str]:
    """The outcomes to draw, and a remark if any that adds something is left out."""
    outcomes = list(odds["outcome"].unique())
    implied = {"failure": "success", "success": "accurate"}
    outcomes = [name for name in outcomes if implied.get(name) not in outcomes]
    count, is_crowded = len(outcomes), len(outcomes) > most
    sizes = {name: list(odds.loc[odds["outcome"] == name, "probability"]) for name in outcomes}
    if is_crowded and "sent-off" in sizes and sizes["sent-off"] == sizes.get("turnover"):
        outcomes.remove("turnover")
    for ending in _LEAST_TELLING:
        kept = [name for name in outcomes if not str(name).endswith(ending)]
        outcomes = kept if len(outcomes) > most and kept else outcomes
    shown = outcomes[:most]
    return shown, f"These are {len(shown)} of {count} outcomes." * (len(shown) < count)


def _added(odds: pd.DataFrame) -> str:
    return drawing.label(odds.attrs.get("added") or "the rules")


def _in_percent(axis: XAxis | YAxis) -> None:
    axis.set_major_formatter(lambda share, _: f"{round(100 * share, 6):g}%")
    axis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))


def _bars(odds: pd.DataFrame) -> Figure:
    shown = odds[:MAX_ROWS]
    has_shares = "share_of_turns" in odds and odds["share_of_turns"].notna().any()
    names = {
        "probability": f"With {_added(odds)}" if "plain" in odds else "Odds of the roll",
        "plain": WITHOUT,
    }
    names |= {"share_of_turns": "Share of turns"} if has_shares else {}
    series = {text: shown[name].to_numpy(float) for name, text in names.items() if name in odds}
    remark = drawing.first_of(MAX_ROWS, len(odds), "outcomes")
    if "low" in odds and odds["low"].notna().any():
        widest = ((odds["high"] - odds["low"]) / 2).max()
        remark += f" Each is within {math.ceil(1e4 * widest) / 100} points, at 95%."
    figure = captioned(odds, "Odds", marks.rows_height(len(shown), len(series)), remark)
    axes = figure.subplots()
    colours = (BLUE, marks.PALE, ORANGE) if "plain" in odds else (BLUE, ORANGE)
    marks.bars(axes, list(map(in_words, shown["outcome"])), series, odds_text, colours)
    _in_percent(axes.xaxis)
    axes.set_xticks(
        [tick for tick in axes.get_xticks() if 0 <= tick <= min(1.0001, axes.get_xlim()[1])]
    )
    if len(series) > 1:
        drawing.legend_below(figure, axes)
    return figure


def _totals(odds: pd.DataFrame) -> Figure:
    figure = captioned(odds, "Dice", 4.8)
    totals = odds["outcome"].to_numpy()
    gap = np.diff(totals).min() if len(totals) > 1 else 1
    panels = figure.subplots(2, sharex=True)
    for axes, name, text in zip(
        panels, ("probability", "at_least"), ("Exactly", "At least"), strict=True
    ):
        drawn = axes.bar(totals, odds[name], 0.8 * gap if len(totals) <= 60 else gap, color=BLUE)
        if np.ptp(totals) / gap < MAX_LABELLED + 2:
            axes.bar_label(drawn, list(map(odds_text, odds[name])), padding=2, size=8.5)
            axes.set_xticks(totals)
        else:
            axes.xaxis.set_major_locator(MaxNLocator(MAX_LABELLED, integer=True))
        _in_percent(axes.yaxis)
        axes.set(ylabel=text, ylim=(0, 1.14 * odds[name].max()))
        axes.tick_params(labelbottom=True)
        axes.grid(axis="y")
    panels[-1].set_xlabel("Total")
    return figure


def _along(odds: pd.DataFrame, axis: Axis, outcome: str, column: str) -> Numbers:
    rows = odds[odds["outcome"] == outcome].set_index(axis.name)[column]
    return rows.reindex(list(axis.labels), fill_value=0.0).to_numpy(float)


def _write_points(axes: Axes, sizes: Numbers, others: Numbers, colour: str) -> None:
    """Each figure goes on the side that is away from the other line."""
    for place, (size, other) in enumerate(zip(sizes, others, strict=True)):
        lift = 7 if size >= other else -14
        style = {"textcoords": "offset points", "ha": "center", "size": 9, "color": colour}
        axes.annotate(odds_text(size), (place, size), (0, lift), **style)  # type: ignore[arg-type]


def _lines(odds: pd.DataFrame, axis: Axis) -> Figure:
    outcomes, remark = _telling(odds, MAX_LINES)
    has_plain = "plain" in odds
    dashes = f"A dashed line is without {_added(odds)}." * (has_plain and len(outcomes) > 1)
    figure = captioned(odds, "Odds", 4.2, remark, dashes)
    axes, is_lone = figure.subplots(), len(outcomes) == 1
    for rank, outcome in enumerate(outcomes):
        sizes = _along(odds, axis, outcome, "probability")
        plain = _along(odds, axis, outcome, "plain") if has_plain else sizes
        marks.line(
            axes,
            rank,
            sizes,
            label=f"With {_added(odds)}" if is_lone else drawing.label(in_words(outcome)),
        )
        if has_plain:
            style = {"label": WITHOUT, "color": drawing.GREY} if is_lone else {}
            marks.line(axes, rank, plain, linestyle="--", mfc="none", zorder=1.9, **style)
        if is_lone and len(sizes) <= MAX_LABELLED:
            _write_points(axes, sizes, plain, BLUE)
            _write_points(axes, np.where(plain == sizes, np.nan, plain), sizes, drawing.GREY)
    labels = list(axis.labels.values())
    step = math.ceil(len(labels) / (MAX_LABELLED + 6))
    axes.set_xticks(range(0, len(labels), step), labels[::step])
    top = 1.06 * axes.get_ylim()[1]
    axes.set(xlabel=axis.heading, xlim=(-0.4, len(labels) - 0.6), ylim=(-0.03 * top, top))
    axes.set_ylabel(in_words(outcomes[0]) if is_lone else "Odds")
    _in_percent(axes.yaxis)
    axes.grid(axis="y")
    if has_plain or not is_lone:
        drawing.legend_below(figure, axes)
    return figure


def _heat_maps(odds: pd.DataFrame, axes: list[Axis]) -> Figure:
    """The last flag runs across, unless it has too many values. The others run down."""
    across = axes[-1] if len(axes[-1].labels) <= 8 else min(axes, key=lambda a: len(a.labels))
    down = [axis for axis in axes if axis is not across]
    keys = list(itertools.product(*(axis.labels for axis in down)))
    outcomes, remark = _telling(odds, MAX_PANELS)
    remark += drawing.first_of(MAX_ROWS, len(keys), "rows")
    keys, has_plain = keys[:MAX_ROWS], "plain" in odds
    names = [
        ", ".join(axis.named(axis.labels[v]) for axis, v in zip(down, key, strict=True))
        for key in keys
    ]
    fits = len(across.labels) <= SIDE_BY_SIDE - 2 * has_plain and len(down) == 1
    columns = 2 if fits and len(outcomes) % 2 == 0 else 1
    rows = len(outcomes) // columns
    brackets = f"In brackets: without {_added(odds)}." * has_plain
    figure = captioned(odds, "Odds", rows * (0.85 + 0.3 * len(keys)), remark, brackets)
    cells = pd.MultiIndex.from_tuples([(*key, value) for key in keys for value in across.labels])
    for panel, outcome in zip(
        figure.subplots(rows, columns, squeeze=False).flat, outcomes, strict=True
    ):
        own = odds[odds["outcome"] == outcome].set_index([axis.name for axis in (*down, across)])
        own = own.filter(["probability", "plain"]).reindex(cells)
        texts = own["probability"].map(odds_text, na_action="ignore")
        if has_plain:
            texts += " (" + own["plain"].map(odds_text, na_action="ignore") + ")"
        sizes = own["probability"].to_numpy(float).reshape(len(keys), -1)
        heat_maps.figures_map(
            panel, names, list(across.labels.values()), sizes, list(texts.fillna(""))
        )
        panel.set_xlabel(across.heading)
        panel.set_title(drawing.label(in_words(outcome)), loc="left", weight="bold")
    return figure


def odds_chart(odds: pd.DataFrame) -> Figure:
    if "at_least" in odds:
        return _totals(odds)
    odds = odds.sort_index(kind="stable") if axes_of(odds) else odds
    shown = possible(odds) if len(possible(odds)) else odds
    axes = [axis for axis in axes_of(shown) if len(axis.labels) > 1]
    fixed = [
        f"{a.heading} {a.labels[shown[a.name].iloc[0]]}." for a in axes_of(shown) if a not in axes
    ]
    shown.attrs = odds.attrs | {
        "conditions": " ".join([odds.attrs.get("conditions", ""), *fixed]).strip()
    }
    if not axes:
        return _bars(shown)
    return _lines(shown, axes[0]) if len(axes) == 1 else _heat_maps(shown, axes)


def worth_chart(worth: pd.DataFrame) -> Figure:
    """Each item of the lore system, at each casting value."""
    grid = worth.pivot_table("worth", "name", "value", sort=False)[:MAX_ROWS]
    remark = "Casts in a battle, as a ratio to a plain caster's. These are exact."
    remark += drawing.first_of(MAX_ROWS, worth["name"].nunique(), "items")
    figure = captioned(worth, "What each item is worth", 0.7 + 0.26 * len(grid), remark)
    axes, sizes = figure.subplots(), grid.to_numpy(float)
    texts = ["" if np.isnan(size) else f"{size:.2f}" for size in sizes.flat]
    heat_maps.figures_map(axes, list(grid.index), [f"{v:g}" for v in grid.columns], sizes, texts)
    axes.set_xlabel("Casting value")
    return figure
