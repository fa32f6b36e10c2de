"""The spell report's charts."""

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, PercentFormatter

from pitchlab.analysis.render.drawing import (
    BLUE,
    GREEN,
    GREY,
    ORANGE,
    gold_intervals,
    gold_rows,
    label,
    legend_below,
    listed_prices,
    row_axes,
    titled_figure,
    yardsticks_below,
)
from pitchlab.analysis.topics.casters.careers import Careers
from pitchlab.analysis.topics.casters.study import CasterPrices
from pitchlab.analysis.topics.spells.study import IN_LINE, SpellPrices

_MARKS = (("o", BLUE), ("^", "k"), ("v", GREY))
_LINES = ("-", "--", ":", "-.")


def ranking_chart(spells: SpellPrices) -> Figure:
    rows = spells.ranking
    figure = titled_figure(
        "What each spell is worth in a match",
        1.2 + 0.24 * len(rows),
        "Gold, with 95% intervals. A spell is set against the same caster with no spell, and an "
        "inducement against nothing.",
    )
    axes = figure.subplots()
    if spells.median > 0:
        least, most = (share * spells.median for share in IN_LINE)
        axes.axvspan(least, most, color="#eceef1", zorder=0, label="Half to twice the median")
    is_spell = rows["kind"] == "spell"
    gold_intervals(axes, rows[is_spell], "Spell")
    if not is_spell.all():
        gold_intervals(axes, rows[~is_spell], "Inducement", "s", GREEN)
    listed_prices(axes, rows)
    gold_rows(axes, list(rows["name"]), "Gold")
    legend_below(figure, axes)
    return figure


def fees_chart(caster: CasterPrices, yardsticks: pd.DataFrame) -> Figure:
    fees = caster.fees
    races = list(fees.groupby("race")["gold"].mean().sort_values(ascending=False).index)
    figure = titled_figure(
        "The fair fee for each team's caster",
        1.2 + 0.34 * (len(races) + len(yardsticks)),
        "Gold, with 95% intervals, over the same team with no caster. The shaded rows are official "
        "inducements.",
    )
    axes, choices = figure.subplots(), list(fees.groupby("choice", sort=False))
    for place, ((choice, rows), (mark, colour)) in enumerate(zip(choices, _MARKS, strict=False)):
        name = label(f"With {choice!s}" if choice else "Fair fee")
        in_order = rows.set_index("race").loc[races].reset_index()
        gold_intervals(axes, in_order, name, mark, colour, 0.3 * (place - (len(choices) - 1) / 2))
    if caster.rule.price is not None:
        axes.vlines(caster.rule.price, -0.5, len(races) - 0.5, ORANGE, "dashed", label="Listed fee")
    races += yardsticks_below(axes, yardsticks, len(races))
    gold_rows(axes, races, "Gold")
    legend_below(figure, axes)
    return figure


def casting_chart(odds: pd.DataFrame) -> Figure:
    """Bars for an unmarked caster, and marks for one in tackle zones."""
    by_zones = odds[odds["by"] == "zones"]
    free = by_zones[by_zones["zones"] == 0]
    sampled = "" if odds["exact"].all() else ", except where * marks simulated ones"
    figure = titled_figure(
        "One cast on a lone target: the backfire and the gain",
        1.2 + 0.24 * len(free),
        f"Exact odds{sampled}. The bars are for a caster in no tackle zone.",
    )
    axes, places = figure.subplots(), range(len(free))
    axes.barh(
        places,
        -free["backfires"],
        color="#f6c986",
        hatch="///",
        edgecolor=ORANGE,
        linewidth=0,
        label="Backfires",
    )
    axes.barh(places, free["works"], color="#7fb2dd", label="Works")
    for zones, mark in ((1, "o"), (2, "x")):
        marked, name = (
            by_zones[by_zones["zones"] == zones],
            f"In {zones} tackle zone{'s' * (zones > 1)}",
        )
        backfires = -marked["backfires"].where(marked["backfires"] > 0)
        axes.plot(
            [*backfires, *marked["works"]], [*places, *places], mark, color="k", ms=4, label=name
        )
    names = free["spell"].where(free["exact"], "* " + free["spell"])
    row_axes(axes, list(names), "← Odds that it backfires      Odds that it works →")
    axes.set_xlim(-1.02, 1.02)
    axes.xaxis.set_major_formatter(FuncFormatter(lambda share, _: f"{abs(share):.0%}"))
    legend_below(figure, axes)
    return figure


def careers_chart(careers: Careers) -> Figure:
    figure = titled_figure(
        "When a caster's Star Player Rolls come",
        3.6,
        "Exact odds for what he earns in the simulated matches. They leave out the error in that.",
    )
    axes = figure.subplots()
    for (roll, rows), line in zip(careers.rolls.groupby("roll"), _LINES, strict=False):
        name = f"Roll {roll}: {rows['points'].iloc[0]} points"
        axes.plot(rows["matches"], rows["probability"], line, color=BLUE, label=name)
    axes.set(xlabel="Matches played", ylabel="Odds that he has had it", ylim=(0, 1.02))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid()
    legend_below(figure, axes)
    return figure
