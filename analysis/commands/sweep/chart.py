"""A sweep's chart: a line for each variant. Its marks differ in shape, so that it reads in grey."""

import textwrap

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from pitchlab.analysis.commands.price_tables import as_judged
from pitchlab.analysis.commands.sweep.conclusions import fair_span
from pitchlab.analysis.commands.sweep.study import CONFIRMED, Sweep
from pitchlab.analysis.commands.sweep.table import variant_names
from pitchlab.analysis.pricing.verdicts import BREAKS_PLAY, NEVER_FIRED, NOT_JUDGED
from pitchlab.analysis.render import drawing
from pitchlab.analysis.render.drawing import BLUE, GREEN, GREY, ORANGE
from pitchlab.analysis.render.formatting import POINTS, gold
from pitchlab.analysis.render.lettering import drawable

FRAME, LINE = 1.3, 0.2  # Inches: for the axis and the legend, and for a line of a variant's name.
APART = 0.16  # Of a variant's two marks, from its line.
BAND_OPACITY = 0.14
TICKS_IN_PANEL = 3
_UNDRAWN = {NEVER_FIRED: ", never fired", BREAKS_PLAY: ", breaks play"}
_REMARKS = _UNDRAWN | {NOT_JUDGED: ", not judged"}
_PANELS = {
    "touchdowns": ("Touchdowns", 1),
    "casualties": ("Casualties", 1),
    "completions": ("Completions", 1),
    "draws": ("Draws (points)", POINTS),
}


def _names(table: pd.DataFrame) -> list[str]:
    """The variants' names. They wrap, since one that was cut short could pass for another."""
    idle = [_REMARKS.get(verdict, "") for verdict in table["verdict"]]
    names = map(str.__add__, map(drawable, variant_names(table)), idle)
    return [textwrap.fill(name, drawing.LONGEST_LABEL, break_on_hyphens=False) for name in names]


def _figure(title: str, names: list[str], caption: str) -> Figure:
    lines = 1 + max(len(name.splitlines()) for name in names) / 2
    return drawing.titled_figure(title, FRAME + LINE * lines * max(len(names), 3), caption)


def _target_marks(axes: Axes, table: pd.DataFrame, target: int) -> None:
    fresh = table.dropna(subset="confirmed_gold")
    golds = {column: fresh[CONFIRMED[column]] for column in ("gold", "gold_low", "gold_high")}
    rows = pd.DataFrame(golds).astype(float)
    drawing.gold_intervals(axes, rows, "On fresh dice", "s", ORANGE, APART)
    axes.axvline(target, color=GREEN, linestyle="--", label=f"Target, {gold(target)}")
    axes.axvspan(*fair_span(target), color=GREEN, alpha=BAND_OPACITY, lw=0, label="Counts as fair")


def _prices_chart(sweep: Sweep, title: str) -> Figure:
    target, names = sweep.plan.target, _names(sweep.table)
    is_rated = sweep.table["listed_rating"].notna().all()
    is_by_rating = sweep.plan.is_by_rating or (is_rated and target is None)
    table = as_judged(sweep.table) if is_by_rating else sweep.table
    unit = "Worth in a home match, at 10k for a point of rating" if is_by_rating else "Gold"
    figure = _figure(title, names, "Fair price, with its 95% interval, on shared dice.")
    axes, fired = figure.subplots(), table[~table["verdict"].isin(_UNDRAWN)]
    drawing.gold_intervals(axes, fired, "Fair price", shift=-APART * (target is not None))
    if target is not None:
        _target_marks(axes, table, target)
    else:
        drawing.listed_prices(axes, table)
    drawing.gold_rows(axes, [""] * len(names), unit)
    axes.set_yticks(range(len(names)), names)  # As ticks, the names keep their line breaks.
    drawing.legend_below(figure, axes)
    return figure


def _changes_chart(sweep: Sweep, title: str) -> Figure:
    table, names = sweep.table, _names(sweep.table)
    caption = "Change in a match, for both teams together, with its 95% interval, on shared dice."
    figure = _figure(title, names, caption)
    panels = figure.subplots(1, len(_PANELS), sharey=True)
    for axes, (measure, (heading, unit)) in zip(panels, _PANELS.items(), strict=True):
        sizes, spread = table[f"{measure}_change"] * unit, table[f"{measure}_half_width"] * unit
        axes.errorbar(sizes, table.index, xerr=spread, fmt="o", color=BLUE, capsize=2)
        axes.axvline(0, color=GREY, linewidth=0.8)
        axes.xaxis.set_major_locator(MaxNLocator(TICKS_IN_PANEL))
        axes.set_xlabel(heading)
        axes.grid()
    panels[0].set_yticks(range(len(names)), names)
    panels[0].set_ylim(len(names) - 0.5, -0.5)
    return figure


def sweep_chart(sweep: Sweep, title: str) -> Figure:
    return (_prices_chart if sweep.plan.has_owner else _changes_chart)(sweep, title)
