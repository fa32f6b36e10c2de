"""The chart that ranks the spells."""

from matplotlib.figure import Figure

from pitchlab.analysis.commands.charts.prices import with_unjudged_marked
from pitchlab.analysis.render import drawing
from pitchlab.analysis.render.drawing import GREEN
from pitchlab.analysis.topics.shared.inducements import IN_LINE
from pitchlab.analysis.topics.spells.study import SpellPrices


def ranking_chart(spells: SpellPrices) -> Figure:
    rows = with_unjudged_marked(spells.ranking)
    figure = drawing.titled_figure(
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
    drawing.gold_intervals(axes, rows[is_spell & (rows["fired"] > 0)], "Spell")
    if not is_spell.all():
        drawing.gold_intervals(axes, rows[~is_spell], "Inducement", "s", GREEN)
    drawing.listed_prices(axes, rows)
    names = rows["name"].where(rows["fired"] > 0, rows["name"] + " (never cast)")
    drawing.gold_rows(axes, list(names), "Gold")
    drawing.legend_below(figure, axes)
    return figure
