"""The report's page on a league, with its charts and tables."""

from collections.abc import Sequence

from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter

from pitchlab.analysis.render.downloads import (
    INTERVALS,
    Chart,
    Exhibit,
    Origin,
    Table,
    exhibit_files,
    exhibit_names,
)
from pitchlab.analysis.render.drawing import (
    BLUE,
    GREY,
    intervals,
    legend_below,
    row_axes,
    titled_figure,
)
from pitchlab.analysis.render.formatting import POINTS
from pitchlab.analysis.render.heat_maps import gains_map
from pitchlab.analysis.render.templating import template
from pitchlab.analysis.topics.league import page
from pitchlab.analysis.topics.league.seasons import SCORE
from pitchlab.analysis.topics.league.study import LeagueEffects
from pitchlab.analysis.topics.shared.scope import LEAGUE

PAGE = "league.html"
_MARKS = ((True, "A clear change", "o", BLUE), (False, "Perhaps chance", "x", GREY))


def standings_chart(effects: LeagueEffects) -> Figure:
    rows = effects.standings
    caption = "The change in each team's mean score, with its 95% interval."
    title = f"{effects.seasons.league.name}: who gains from the house rules"
    figure = titled_figure(title, 1.1 + 0.3 * len(rows), caption)
    axes = figure.subplots()
    for is_clear, name, mark, colour in _MARKS:
        some = rows.loc[rows["flagged"] == is_clear, ["score_change", "score_low", "score_high"]]
        if len(some):
            intervals(axes, some, name, mark, colour)
    row_axes(axes, list(rows["name"]), "Points of score, with a win as 100 and a draw as 50")
    axes.xaxis.set_major_formatter(
        FuncFormatter(lambda score, _: f"{round(POINTS * score, 3) + 0.0:g}")
    )
    legend_below(figure, axes)
    return figure


def rules_chart(effects: LeagueEffects) -> Figure:
    cells, teams = effects.rules[effects.rules["measure"] == SCORE], effects.seasons.teams
    gains, flags = (
        cells[name].to_numpy().reshape(-1, len(teams)) for name in ("change", "flagged")
    )
    names = [rule.title for rule in effects.seasons.league.rules]
    title = "What each of the league's rules does alone"
    return gains_map(title, names, [team.name for team in teams], gains, flags)


_STANDINGS = Table[LeagueEffects](
    "league",
    "Each team's score, without the house rules and with them",
    lambda effects: effects.standings,
    lambda effects: page.standings_view(effects.standings),
    (page.SCORE_NOTE,),
)
_RULES = Table[LeagueEffects](
    "league-rules",
    "What each of the league's rules does alone",
    lambda effects: effects.rules,
    page.rules_view,
    (f"Touchdowns and casualties are the change in a match, for both teams. {INTERVALS}",),
)
_EXHIBITS: list[Exhibit[LeagueEffects]] = [
    *(_STANDINGS, Chart(_STANDINGS.name, _STANDINGS, standings_chart)),
    *(_RULES, Chart(_RULES.name, _RULES, rules_chart)),
    Table(
        "league-together",
        "Which of the league's rules reinforce each other",
        lambda effects: effects.couples,
        page.couples_view,
        (f"{INTERVALS} A row with no finding may be chance.",),
    ),
]
LEAGUE_FILE_NAMES = (PAGE, *exhibit_names(_EXHIBITS))


def render_league(
    effects: LeagueEffects, command: str, pages: Sequence[str], *, is_index: bool = False
) -> dict[str, bytes]:
    """`pages` are those that the report links to."""
    seasons = effects.seasons
    context = {"effects": effects, "views": league_views, "command": command, "pages": pages}
    page = template(PAGE).render(context, topic=LEAGUE, league=seasons.league).encode()
    files = {PAGE: page, "index.html": page} if is_index else {PAGE: page}
    origin = Origin([seasons.edition.id], seasons.seed, seasons.league.name)
    return files | exhibit_files(_EXHIBITS, effects, origin)
