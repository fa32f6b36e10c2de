"""The charts of the page on stadiums."""

import pandas as pd
from matplotlib.figure import Figure

from pitchlab.analysis.commands.charts.prices import with_unjudged_marked
from pitchlab.analysis.commands.price_tables import helps_visitors
from pitchlab.analysis.render import drawing
from pitchlab.analysis.render.heat_maps import gains_map
from pitchlab.analysis.topics.stadiums.study import StadiumPrices
from pitchlab.sim.rulebook.model.rules.stadiums import GOLD_FOR_RATING


def verdicts_chart(stadiums: StadiumPrices) -> Figure:
    rows, yardsticks = stadiums.items.reset_index(drop=True), stadiums.yardsticks
    is_bought = [not helps_visitors(row) for row in rows.to_dict("records")]
    rows = with_unjudged_marked(rows)
    figure = drawing.titled_figure(
        "Fair against listed, in rating and in gold",
        1.2 + 0.24 * (len(rows) + len(yardsticks)),
        "With 95% intervals. A point of rating is 10k in a home match. What helps the visitors is "
        "judged by its rating alone. The shaded rows are official inducements.",
    )
    in_rating, in_gold = figure.subplots(1, 2, sharey=True)
    drawing.intervals(in_rating, rows[["rating", "rating_low", "rating_high"]], "Fair price")
    drawing.listed_marks(in_rating, rows["listed_rating"])
    below = drawing.yardsticks_below(in_rating, yardsticks, len(rows), GOLD_FOR_RATING)
    drawing.row_axes(in_rating, [*rows["name"], *below], "Points of rating")
    bought = rows.loc[is_bought]
    if len(bought):
        drawing.gold_intervals(in_gold, bought, "Fair")
        drawing.listed_prices(in_gold, bought)
    drawing.yardsticks_below(in_gold, yardsticks, len(rows))
    drawing.rule_rows(in_gold, len(rows) + len(below), "Gold, allowing for away matches")
    drawing.scale_in_gold(in_gold)
    drawing.legend_below(figure, in_rating)
    return figure


def races_chart(cells: pd.DataFrame) -> Figure:
    """What helps one side is bought by the usual field alone, so its other cells are blank."""
    items, races = cells.drop_duplicates("rule"), cells.drop_duplicates("team")
    grids = cells.pivot_table(["score_change", "flagged"], "rule", "team")
    gains, flags = (
        grids[name].loc[items["rule"], races["team"]].to_numpy()
        for name in ("score_change", "flagged")
    )
    return gains_map(
        "Who gains from each item at home", items["name"], races["race"], gains, flags == 1
    )
