"""Matches: their scorelines, their players, and what happens where on the pitch."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from pitchlab.analysis.commands.charts import marks
from pitchlab.analysis.commands.charts.marks import MAX_ROWS, captioned, in_words, odds_text
from pitchlab.analysis.commands.data.events import SIDES, tally_events
from pitchlab.analysis.commands.data.play import SCORELINE, tally_scorelines
from pitchlab.analysis.commands.data.players import tally_players
from pitchlab.analysis.commands.data.rows import tally_by
from pitchlab.analysis.render import drawing, heat_maps
from pitchlab.analysis.render.drawing import BLUE, GREY, ORANGE
from pitchlab.sim.board.pitch.geometry import HALF_LENGTH, LENGTH, WIDE_ZONE_ROWS, WIDTH

MAX_TOUCHDOWNS = 7  # More are counted with these.
_PANELS = ("touchdowns", "casualties", "blocks", "casualties_suffered")


def _team(table: pd.DataFrame, side: str) -> str:
    name = table.attrs.get("teams", {}).get(side)
    return f"{drawing.label(name, 30)} ({side})" if name else side.capitalize()


def scorelines_chart(table: pd.DataFrame) -> Figure:
    tally = tally_scorelines(table)
    shares, scores = tally["count"] / tally["count"].sum(), tally[SCORELINE].to_numpy()
    lead, scores = scores[:, 0] - scores[:, 1], scores.clip(max=MAX_TOUCHDOWNS)
    grid = np.zeros(scores.max(axis=0) + 1)
    np.add.at(grid, tuple(scores.T), shares)
    wins, draws, losses = (
        odds_text(shares[is_so].sum()) for is_so in (lead > 0, lead == 0, lead < 0)
    )
    remark = f"The share of each scoreline. Home wins {wins}, draws {draws}, away wins {losses}."
    figure = captioned(table, "Scorelines", 1.0 + 0.4 * len(grid), remark)
    axes = figure.subplots()
    rows, columns = (
        [f"{n}{'+' * (n == MAX_TOUCHDOWNS)}" for n in range(size)] for size in grid.shape
    )
    texts = [odds_text(share) if share else "" for share in grid.flat]
    heat_maps.figures_map(axes, rows, columns, grid, texts)
    axes.set_xlabel(f"Touchdowns of {_team(table, 'away')}")
    axes.set_title(f"Down the side: touchdowns of {_team(table, 'home')}", loc="left")
    return figure


def players_chart(table: pd.DataFrame) -> Figure:
    tally = tally_players(table)[:MAX_ROWS]
    names = [name for name in _PANELS if name in tally]
    remark = "Each player's mean in a match. The home team is blue."
    figure = captioned(table, "Players", 0.8 + 0.22 * len(tally), remark)
    colours = np.where(tally["team"] == "home", BLUE, ORANGE)
    panels = figure.subplots(1, len(names), sharey=True, squeeze=False)[0]
    for axes, name in zip(panels, names, strict=True):
        axes.barh(range(len(tally)), tally[name] / tally["count"], color=colours)
        axes.xaxis.set_major_locator(MaxNLocator(3))
        axes.set_title(in_words(name))
        axes.set_xlim(left=0)
        axes.grid(axis="x")
    players = zip(tally["player"], tally["position"], strict=True)
    drawing.name_rows(panels[0], [drawing.label(" ".join(each), 26) for each in players])
    return figure


def _kinds_chart(table: pd.DataFrame) -> Figure:
    tally, matches = tally_events(table), table.attrs.get("matches")
    counts = tally.pivot_table("count", "kind", "team", "sum", observed=True)
    counts = counts.reindex(columns=SIDES).fillna(0) / (matches or 1)
    counts = counts.loc[counts.sum(axis=1).sort_values(ascending=False, kind="stable").index]
    remark = "What belongs to neither team is left out." * bool(tally["team"].isna().any())
    figure = captioned(table, "What happens", 1.2 + 0.34 * max(len(counts), 2), remark)
    axes = figure.subplots()
    series = {_team(table, side): counts[side].to_numpy() for side in SIDES}
    text = ("{:,.2f}" if matches else "{:,.0f}").format
    marks.bars(axes, list(map(in_words, counts.index)), series, text, (BLUE, ORANGE))
    axes.set_xlabel("In a match" if matches else "Rows")
    drawing.legend_below(figure, axes)
    return figure


def _pitch_chart(table: pd.DataFrame) -> Figure:
    """Both teams are turned to attack the same end."""
    tally = tally_by(table, ["to_go", "y"]).dropna()
    grid = np.zeros((WIDTH, LENGTH))
    grid[tally["y"].to_numpy(int) - 1, LENGTH - 1 - tally["to_go"].to_numpy(int)] = tally["count"]
    kind = in_words(table["kind"].iloc[0])
    remark = f"{kind}: where each of {grid.sum():,.0f} happened. The player attacks to the right."
    figure = captioned(table, kind, 4.7, remark)
    axes = figure.subplots()
    edges = np.arange(LENGTH + 1) + 0.5, np.arange(WIDTH + 1) + 0.5
    mesh = axes.pcolormesh(*edges, grid, cmap="Blues", vmin=0)
    style = {"colors": GREY, "linewidths": 0.9}
    axes.vlines([1.5, HALF_LENGTH + 0.5, LENGTH - 0.5], 0.5, WIDTH + 0.5, **style)  # type: ignore[arg-type]
    wide = [WIDE_ZONE_ROWS + 0.5, WIDTH - WIDE_ZONE_ROWS + 0.5]
    axes.hlines(wide, 1.5, LENGTH - 0.5, linestyles="dashed", **style)  # type: ignore[arg-type]
    axes.set_xticks([1, HALF_LENGTH + 0.5, LENGTH], ["Own end zone", "Halfway", "Their end zone"])
    axes.set(yticks=[], ylim=(WIDTH + 0.5, 0.5))
    axes.spines[:].set_visible(True)
    figure.colorbar(mesh, label="Times on a square", ticks=MaxNLocator(5, integer=True))
    return figure


def events_chart(table: pd.DataFrame) -> Figure:
    """One kind of event is drawn on the pitch."""
    has_place = "to_go" in table and "y" in table and table["to_go"].notna().any()
    return (_pitch_chart if has_place and table["kind"].nunique() == 1 else _kinds_chart)(table)
