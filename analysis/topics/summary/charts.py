"""The chart of the report's first page. Its marks differ in shape, so that it reads in grey."""

import pandas as pd
from matplotlib.figure import Figure

from pitchlab.analysis.commands.charts.prices import with_unjudged_marked
from pitchlab.analysis.commands.price_tables import as_judged
from pitchlab.analysis.pricing.verdicts import BREAKS_PLAY, ENTRY_FEE
from pitchlab.analysis.render import drawing


def prices_chart(priced: pd.DataFrame, yardsticks: pd.DataFrame) -> Figure:
    is_below = priced["rule"].isin(yardsticks.loc[yardsticks["is_headline"], "rule"])
    shown = priced[~priced["verdict"].isin([ENTRY_FEE, BREAKS_PLAY]) & ~is_below]
    rows = with_unjudged_marked(as_judged(shown)).reset_index(drop=True)
    figure = drawing.titled_figure(
        "Fair price against listed price",
        1.2 + 0.24 * (len(rows) + len(yardsticks)),
        "Gold, with 95% intervals. A rule is too dear if its listed price is well to the right of "
        "its interval, and too cheap if well to the left. A stadium is shown by its rating, at 10k "
        "a point. The shaded rows are official inducements.",
    )
    axes = figure.subplots()
    drawing.gold_intervals(axes, rows, "Fair price")
    drawing.listed_prices(axes, rows)
    names = [*rows["name"], *drawing.yardsticks_below(axes, yardsticks, len(rows))]
    drawing.gold_rows(axes, names, "Gold")
    drawing.legend_below(figure, axes)
    return figure
