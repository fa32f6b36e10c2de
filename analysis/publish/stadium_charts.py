"""The stadium report's charts."""

import pandas as pd
from matplotlib.figure import Figure

from pitchlab.analysis.render.drawing import (
    gold_intervals,
    gold_rows,
    intervals,
    legend_below,
    listed_marks,
    listed_prices,
    rule_rows,
    titled_figure,
    yardsticks_below,
)
from pitchlab.analysis.render.heat_maps import gains_map
from pitchlab.analysis.studies.price_list import helps_visitors
from pitchlab.sim.rulebook.model.rules.stadiums import GOLD_FOR_RATING


def verdicts_chart(headlines: pd.DataFrame, yardsticks: pd.DataFrame) -> Figure:
    rows = headlines.reset_index(drop=True)
    figure = titled_figure(
        "Fair against listed, in gold and in rating",
        1.2 + 0.24 * (len(rows) + len(yardsticks)),
        "With 95% intervals. A point of rating is 10k in a home match. What helps the visitors is "
        "judged by its rating alone. The shaded rows are official inducements.",
    )
    in_gold, in_rating = figure.subplots(1, 2, sharey=True)
    bought = rows.loc[[not helps_visitors(row) for row in rows.to_dict("records")]]
    if len(bought):
        gold_intervals(in_gold, bought, "Fair")
        listed_prices(in_gold, bought)
    names = [*rows["name"], *yardsticks_below(in_gold, yardsticks, len(rows))]
    gold_rows(in_gold, names, "Gold, allowing for away matches")
    intervals(in_rating, rows[["rating", "rating_low", "rating_high"]], "Fair price")
    listed_marks(in_rating, rows["listed_rating"])
    yardsticks_below(in_rating, yardsticks, len(rows), GOLD_FOR_RATING)
    rule_rows(in_rating, len(names), "Points of rating")
    legend_below(figure, in_rating)
    return figure


def races_chart(cells: pd.DataFrame) -> Figure:
    items, races = cells.drop_duplicates("rule")["name"], cells.drop_duplicates("team")["race"]
    gains, flags = (
        cells[name].to_numpy().reshape(len(items), len(races))
        for name in ("score_change", "flagged")
    )
    return gains_map("Who gains from each item at home", items, races, gains, flags)
