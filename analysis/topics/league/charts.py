"""The charts of the page on a league."""

from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter

from pitchlab.analysis.render import drawing
from pitchlab.analysis.render.drawing import BLUE, GREY
from pitchlab.analysis.render.formatting import POINTS
from pitchlab.analysis.render.heat_maps import gains_map
from pitchlab.analysis.topics.league.seasons import SCORE
from pitchlab.analysis.topics.league.study import LeagueEffects

_MARKS = ((True, "A clear change", "o", BLUE), (False, "Perhaps chance", "x", GREY))


def standings_chart(effects: LeagueEffects) -> Figure:
    rows = effects.standings
    caption = "The change in each team's mean score, with its 95% interval."
    title = f"{effects.seasons.league.name}: who gains from the house rules"
    figure = drawing.titled_figure(title, 1.1 + 0.3 * len(rows), caption)
    axes = figure.subplots()
    for is_clear, name, mark, colour in _MARKS:
        some = rows.loc[rows["flagged"] == is_clear, ["score_change", "score_low", "score_high"]]
        if len(some):
            drawing.intervals(axes, some, name, mark, colour)
    drawing.row_axes(
        axes, list(rows["name"]), "Points of score, with a win as 100 and a draw as 50"
    )
    axes.xaxis.set_major_formatter(
        FuncFormatter(lambda score, _: f"{round(POINTS * score, 3) + 0.0:g}")
    )
    drawing.legend_below(figure, axes)
    return figure


def rules_chart(effects: LeagueEffects) -> Figure:
    cells, teams = effects.rules[effects.rules["measure"] == SCORE], effects.seasons.teams
    gains, flags = (
        cells[name].to_numpy().reshape(-1, len(teams)) for name in ("change", "flagged")
    )
    names = [rule.title for rule in effects.seasons.league.rules]
    title = "What each of the league's rules does alone"
    return gains_map(title, names, [team.name for team in teams], gains, flags)
