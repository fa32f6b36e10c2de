"""The chart of the report's first page. Its marks differ in shape, so that it reads in grey."""

import pandas as pd
from matplotlib.figure import Figure

from pitchlab.analysis.render.drawing import (
    gold_intervals,
    gold_rows,
    legend_below,
    listed_prices,
    titled_figure,
    yardsticks_below,
)
from pitchlab.analysis.studies.price_rows import ENTRY_FEE


def prices_chart(priced: pd.DataFrame, yardsticks: pd.DataFrame) -> Figure:
    is_below = priced["rule"].isin(yardsticks.loc[yardsticks["is_headline"], "rule"])
    rows = priced[(priced["verdict"] != ENTRY_FEE) & ~is_below].reset_index(drop=True)
    figure = titled_figure(
        "Fair price against listed price",
        1.2 + 0.24 * (len(rows) + len(yardsticks)),
        "Gold, with 95% intervals. A rule is too dear if its listed price is well to the right of "
        "its interval, and too cheap if well to the left. The shaded rows are official "
        "inducements.",
    )
    axes = figure.subplots()
    gold_intervals(axes, rows, "Fair price")
    listed_prices(axes, rows)
    gold_rows(axes, [*rows["name"], *yardsticks_below(axes, yardsticks, len(rows))], "Gold")
    legend_below(figure, axes)
    return figure
