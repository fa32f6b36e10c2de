"""What these charts share: their captions, bars, lines and grids."""

import itertools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from pitchlab.analysis.render import drawing
from pitchlab.analysis.render.drawing import BLUE, GREEN, ORANGE
from pitchlab.analysis.runs.results import Numbers

MAX_ROWS, MAX_NOTES = 60, 3
_ONLY_PRINTED = ("The coach does not plan", "The share of turns")
FRAME, ROW = 0.75, 0.3  # Inches: for an axis, and for each row.
LEGEND = 0.35
PALE = "#b6bcc6"
# They differ in mark as well as in colour, so that they read in grey.
LINES = tuple(zip("os^DvP", (BLUE, ORANGE, GREEN, "#8e44ad", "#b3261e", "black"), strict=True))
_BARS = 0.8  # Of a row.


def in_words(word: object) -> str:
    """`target-knocked-out` is `Target knocked out`. The rest of a user's own word stays."""
    text = str(word).replace("-", " ").replace("_", " ").replace("pick up", "pick-up")
    return text[:1].upper() + text[1:]


def odds_text(probability: float) -> str:
    """To a tenth of a percent. Only what is sure, or cannot happen, is 100% or 0%."""
    if 0 < probability < 0.0005 or 0.9995 <= probability < 1:
        return "<0.1%" if probability < 0.5 else ">99.9%"
    return f"{probability:.1%}".replace(".0%", "%")


def captioned(table: pd.DataFrame, title: str, height: float, *remarks: str) -> Figure:
    """With the table's own title, conditions and notes, if it still has them."""
    notes = [note for note in table.attrs.get("notes", ()) if not note.startswith(_ONLY_PRINTED)]
    more = [f"The table has {len(notes) - MAX_NOTES} more notes."] * (len(notes) > MAX_NOTES)
    parts = [table.attrs.get("conditions"), *map(str.strip, remarks), *notes[:MAX_NOTES], *more]
    caption = " ".join(filter(None, parts))
    return drawing.titled_figure(table.attrs.get("title", title), height, caption)


def rows_height(rows: int, series: int = 1) -> float:
    return FRAME + LEGEND * (series > 1) + ROW * (0.4 + 0.6 * series) * max(rows, 2)


def bars(
    axes: Axes,
    names: Sequence[str],
    series: dict[str, Numbers],
    text: Callable[[float], str],
    colours: Sequence[str] = (BLUE, PALE, ORANGE),
) -> None:
    """Across the page, each with its figure at its end."""
    height, places = _BARS / len(series), np.arange(len(names))
    for (rank, (name, sizes)), colour in zip(enumerate(series.items()), itertools.cycle(colours)):
        shift = (rank + 0.5) * height - _BARS / 2
        drawn = axes.barh(places + shift, np.nan_to_num(sizes), height, color=colour, label=name)
        labels = ["" if np.isnan(size) else text(size) for size in sizes]
        axes.bar_label(drawn, labels, padding=3, size=9)
    drawing.name_rows(axes, names)
    axes.margins(x=0.1)
    axes.grid(axis="x")


def line(axes: Axes, rank: int, sizes: Any, **style: Any) -> None:  # noqa: ANN401
    mark, colour = LINES[rank]
    size = 9 - rank * 0.8  # So that a line that lies under a later one still shows.
    usual: dict[str, Any] = {"marker": mark, "color": colour, "ms": size}
    axes.plot(range(len(sizes)), sizes, **usual | style)
