"""The charts of a caster's fees and career."""

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from pitchlab.analysis.render import drawing
from pitchlab.analysis.render.drawing import BLUE, GREY, ORANGE
from pitchlab.analysis.topics.casters.careers import Careers
from pitchlab.analysis.topics.casters.study import CasterPrices

_MARKS = (("o", BLUE), ("^", "k"), ("v", GREY))
_LINES = ("-", "--", ":", "-.")


def fees_chart(caster: CasterPrices) -> Figure:
    fees, yardsticks = caster.fees, caster.yardsticks
    races = list(fees.groupby("race")["gold"].mean().sort_values(ascending=False).index)
    figure = drawing.titled_figure(
        "The fair fee for each team's caster",
        1.2 + 0.34 * (len(races) + len(yardsticks)),
        "Gold, with 95% intervals, over the same team with no caster. The shaded rows are official "
        "inducements.",
    )
    axes, choices = figure.subplots(), list(fees.groupby("choice", sort=False))
    for place, ((choice, rows), (mark, colour)) in enumerate(zip(choices, _MARKS, strict=False)):
        name = drawing.label(f"With {choice!s}" if choice else "Fair fee")
        in_order = rows.set_index("race").loc[races].reset_index()
        drawing.gold_intervals(
            axes, in_order, name, mark, colour, 0.3 * (place - (len(choices) - 1) / 2)
        )
    if caster.rule.price is not None:
        axes.vlines(caster.rule.price, -0.5, len(races) - 0.5, ORANGE, "dashed", label="Listed fee")
    races += drawing.yardsticks_below(axes, yardsticks, len(races))
    drawing.gold_rows(axes, races, "Gold")
    drawing.legend_below(figure, axes)
    return figure


def careers_chart(careers: Careers) -> Figure:
    figure = drawing.titled_figure(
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
    drawing.legend_below(figure, axes)
    return figure
