"""The chart of the report's first page. Its marks differ in shape, so that it reads in grey."""

import pandas as pd
from matplotlib.figure import Figure

from pitchlab.analysis.commands.price_tables import is_rated
from pitchlab.analysis.pricing.verdicts import BREAKS_PLAY, ENTRY_FEE
from pitchlab.analysis.render import drawing
from pitchlab.analysis.render.formatting import Record
from pitchlab.analysis.render.tables import records
from pitchlab.sim.rulebook.model.rules.stadiums import GOLD_FOR_RATING


def _as_judged(row: Record) -> Record:
    """A rated stadium's figures are those of a home match."""
    if not is_rated(row):
        return row
    names = ("rating", "rating_low", "rating_high", "listed_rating")
    return {
        **row,
        **{name.replace("rating", "gold"): GOLD_FOR_RATING * row[name] for name in names},
    }


def prices_chart(priced: pd.DataFrame, yardsticks: pd.DataFrame) -> Figure:
    is_below = priced["rule"].isin(yardsticks.loc[yardsticks["is_headline"], "rule"])
    shown = priced[~priced["verdict"].isin([ENTRY_FEE, BREAKS_PLAY]) & ~is_below]
    rows = pd.DataFrame([dict(_as_judged(row)) for row in records(shown)], columns=shown.columns)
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
