"""The chart of each spell's odds."""

from typing import Any

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter

from pitchlab.analysis.render.drawing import ORANGE, legend_below, row_axes, titled_figure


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
    hatched: Any = {"color": "#f6c986", "hatch": "///", "edgecolor": ORANGE, "linewidth": 0}
    axes.barh(places, -free["backfires"], label="Backfires", **hatched)
    axes.barh(places, free["works"], color="#7fb2dd", label="Works")
    for zones, mark in ((1, "o"), (2, "x")):
        marked = by_zones[by_zones["zones"] == zones]
        name = f"In {zones} tackle zone{'s' * (zones > 1)}"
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
