"""A tier table, and the prices of a roster's positions."""

import pandas as pd
from matplotlib.figure import Figure

from pitchlab.analysis.commands.charts import marks
from pitchlab.analysis.commands.charts.prices import prices_chart, team_title
from pitchlab.analysis.render import drawing
from pitchlab.analysis.render.drawing import LONGEST_LABEL, label

NAME_LENGTH = LONGEST_LABEL - len(" (0.50)")


def tiers_chart(table: pd.DataFrame) -> Figure:
    rated = table.dropna(subset="handicap")
    rows = rated[: marks.MAX_ROWS].reset_index(drop=True)
    caption = "The gold that makes each team even, with its 95% interval."
    remark = drawing.first_of(marks.MAX_ROWS, len(rated), "teams")
    figure = marks.captioned(table, "Handicaps", marks.rows_height(len(rows)), caption, remark)
    axes = figure.subplots()
    as_gold = rows.rename(columns=lambda name: name.replace("handicap", "gold"))
    drawing.gold_intervals(axes, as_gold, "Handicap")
    pairs = zip(rows["team"], rows["score"], strict=True)
    names = [f"{label(team_title(team), NAME_LENGTH)} ({score:.2f})" for team, score in pairs]
    drawing.gold_rows(axes, names, "Gold to spend, or to give up. The score is in brackets")
    return figure


def positions_chart(table: pd.DataFrame) -> Figure:
    return prices_chart(table.assign(name=table["position"]))
