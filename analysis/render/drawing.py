"""What charts share: their style, their frame and their marks."""

import io
import textwrap
from collections.abc import Callable, Collection, Iterable
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.text import Text
from matplotlib.textpath import text_to_path
from matplotlib.ticker import FuncFormatter
from matplotlib.transforms import offset_copy

from pitchlab.analysis.render.fonts import USUAL
from pitchlab.analysis.render.formatting import gold, width
from pitchlab.analysis.render.lettering import drawable, font_for, letters_in

WIDTH = 8.5  # Inches, as are the next six.
MARGIN, PADDING, LABEL_GAP = 0.1, 0.08, 0.06
TITLE_LINE, SMALL_LINE = 0.24, 0.17
BASELINE = 0.06  # Above the foot of its line.
TITLE_LETTERS, SMALL_LETTERS = 76, 120  # In a line.
LEGEND_LETTERS, HANDLE_LETTERS = 104, 8
POINTS_IN_INCH, NOTEBOOK_DPI = 72, 90
LONGEST_LABEL = 40
MEASURED_LABELS = 12  # The widest is among so many of the longest.
TALL_ROWS = 24
BLUE, ORANGE, GREY, GREEN = "#0b5fa5", "#d9730d", "#6b7280", "#1b8a6b"
PALE_GREEN, FAINT = "#e3f1ea", "#e5e7eb"
LISTED = "Listed price"
STYLE: Any = {
    "text.parse_math": False,  # A `$` in a rule's name is a dollar sign.
    "text.hinting": "no_hinting",  # It is drawn a third sooner, and is as wide as in the SVG.
    "font.size": 10,
    "font.sans-serif": [USUAL, "Verdana"],
    "figure.dpi": 130,
    "svg.fonttype": "none",  # Text stays text, which is far smaller than its outlines.
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.titlesize": 10,
    "grid.color": FAINT,
    "legend.frameon": False,
    "svg.hashsalt": "pitchlab",
}
_TITLE: Any = {"font": FontProperties(family=["sans-serif"], size=12, weight="bold")}
_SMALL: Any = {"font": FontProperties(family=["sans-serif"], size=9), "color": "#444c58"}

Drawing = Callable[[], Figure]


class Chart(Figure):
    """It shows itself in a notebook, though pyplot does not know of it."""

    def _repr_png_(self) -> bytes:
        image = io.BytesIO()
        self.savefig(image, format="png", dpi=NOTEBOOK_DPI)
        return image.getvalue()


def label(text: str, letters: int = LONGEST_LABEL) -> str:
    text = drawable(text)
    letters = letters_in(letters, text)
    return text if len(text) <= letters else text[: letters - 1].rstrip() + "…"


def first_of(most: int, count: int, things: str) -> str:
    """For the caption of a chart that has no room for all."""
    return f" These are the first {most} of {count} {things}." if count > most else ""


def _lines(text: str, letters: int, font: FontProperties) -> list[str]:
    """Wrap text at so many letters, or at fewer if those are too wide for the chart."""
    text = drawable(text)
    lines, full = textwrap.wrap(text, letters), font_for(text, font)
    widths = [text_to_path.get_text_width_height_descent(line, full, False)[0] for line in lines]
    fits = max(widths, default=0) <= POINTS_IN_INCH * (WIDTH - 2 * MARGIN)
    return lines if fits else _lines(text, letters * 9 // 10, font)


def titled_figure(title: str, height: float, caption: str = "") -> Figure:
    """The caption gives the units, and says what the intervals are or that the odds are exact."""
    lines = [(line, TITLE_LINE, _TITLE) for line in _lines(title, TITLE_LETTERS, _TITLE["font"])]
    lines += [(line, SMALL_LINE, _SMALL) for line in _lines(caption, SMALL_LETTERS, _SMALL["font"])]
    head = MARGIN + sum(inches for _, inches, _ in lines)
    figure = Chart(figsize=(WIDTH, height + head))
    figure.set_layout_engine("constrained", rect=(0, 0, 1, height / (height + head)))
    down = MARGIN
    for line, inches, style in lines:
        down += inches
        from_top = offset_copy(figure.transFigure, figure, MARGIN, BASELINE - down)
        figure.text(0, 1, line, transform=from_top, **style)
    return figure


def lay_out(figure: Figure, source: str) -> None:
    """Add the source line at the foot, and fix where everything goes, once for every format."""
    lines, height = _lines(source, SMALL_LETTERS, _SMALL["font"]), figure.get_figheight()
    foot = MARGIN + SMALL_LINE * len(lines)
    figure.set_figheight(height + foot)
    for place, line in enumerate(reversed(lines)):
        up = MARGIN + SMALL_LINE * place
        figure.text(MARGIN, up, line, transform=figure.dpi_scale_trans, **_SMALL)
    for text in figure.findobj(Text):
        text.set_fontproperties(font_for(text.get_text(), text.get_fontproperties()))
    engine = figure.get_layout_engine()
    assert isinstance(engine, ConstrainedLayoutEngine), "A chart starts from titled_figure."
    body = (0, foot / (height + foot), 1, engine.get()["rect"][-1] * height / (height + foot))
    engine.set(rect=body, w_pad=PADDING, h_pad=PADDING)
    engine.execute(figure)
    figure.set_layout_engine(None)
    for legend in figure.legends:  # Only now, since the engine makes no room for an anchored one.
        legend.set_bbox_to_anchor(body)


def legend_below(figure: Figure, axes: Axes) -> None:
    handles, labels = axes.get_legend_handles_labels()
    fit = LEGEND_LETTERS // (max(map(width, labels), default=0) + HANDLE_LETTERS)
    is_one_row = sum(width(text) + HANDLE_LETTERS for text in labels) <= LEGEND_LETTERS
    columns = len(labels) if is_one_row else fit
    figure.legend(handles, labels, loc="outside lower center", ncols=max(columns, 1))


def intervals(
    axes: Axes,
    figures: pd.DataFrame,
    name: str = "",
    mark: str = "o",
    colour: str = BLUE,
    shift: float = 0.0,
) -> None:
    """The columns of `figures` are a middle and two ends, and its index gives the chart's rows."""
    middle, low, high = figures.to_numpy(float).T
    whiskers = np.clip([middle - low, high - middle], 0, None)
    places = figures.index.to_numpy() + shift
    axes.errorbar(middle, places, xerr=whiskers, fmt=mark, color=colour, capsize=2, label=name)


def gold_intervals(
    axes: Axes,
    rows: pd.DataFrame,
    name: str,
    mark: str = "o",
    colour: str = BLUE,
    shift: float = 0.0,
) -> None:
    intervals(axes, rows[["gold", "gold_low", "gold_high"]], name, mark, colour, shift)


def listed_marks(axes: Axes, listed: "pd.Series[Any]", name: str = LISTED) -> None:
    """Hollow, so that a fair price shows through one that is right."""
    style: Any = {"color": ORANGE, "mfc": "none", "mew": 1.8, "ms": 7}
    axes.plot(listed.astype(float), listed.index.to_numpy(), "D", label=name, **style)


def listed_prices(axes: Axes, rows: pd.DataFrame, name: str = LISTED) -> None:
    if rows["listed_gold"].notna().any():
        listed_marks(axes, rows["listed_gold"], name)


def yardstick_band(axes: Axes, first: int, end: int) -> None:
    axes.axhspan(first - 0.5, end - 0.5, color=PALE_GREEN, zorder=0)


def yardsticks_below(axes: Axes, yardsticks: pd.DataFrame, rows: int, unit: int = 1) -> list[str]:
    """Draw the yardsticks under so many rows, in units of so much gold, and return their names."""
    golds = yardsticks[["gold", "gold_low", "gold_high", "listed_gold"]].astype(float) / unit
    golds.index += rows
    yardstick_band(axes, rows, rows + len(golds))
    gold_intervals(axes, golds, "Official yardstick", "s", GREEN)
    is_named = LISTED in axes.get_legend_handles_labels()[1]
    listed_prices(axes, golds, "_" * is_named + LISTED)
    return list(yardsticks["name"])


def name_rows(axes: Axes, names: Iterable[str]) -> None:
    """From the top down. Plain texts are drawn in a fraction of the time that ticks take."""
    labels = list(map(label, names))
    beside = offset_copy(axes.get_yaxis_transform(), axes.figure.figure, -LABEL_GAP)
    longest = sorted(labels, key=width)[-MEASURED_LABELS:]
    for place, text in enumerate(labels):
        style: Any = {"ha": "right", "va": "center_baseline", "in_layout": text in longest}
        axes.text(0, place, text, transform=beside, **style)
    axes.set(yticks=[], ylim=(max(len(labels), 1) - 0.5, -0.5))


def rule_rows(axes: Axes, rows: int, unit: str) -> None:
    """A line along each row and one at zero. A tall chart has its scale at the top as well."""
    across = axes.get_yaxis_transform()
    axes.hlines(range(rows), 0, 1, transform=across, color=FAINT, linewidth=0.8, zorder=0.5)
    axes.axvline(0, color=GREY, linewidth=0.8)
    axes.grid(axis="x")
    axes.set_xlabel(unit)
    axes.tick_params(axis="x", labeltop=rows > TALL_ROWS)


def row_axes(axes: Axes, names: Collection[str], unit: str) -> None:
    rule_rows(axes, len(names), unit)
    name_rows(axes, names)


def scale_in_gold(axes: Axes) -> None:
    axes.xaxis.set_major_formatter(FuncFormatter(lambda amount, _: gold(amount)))


def gold_rows(axes: Axes, names: Collection[str], unit: str) -> None:
    row_axes(axes, names, unit)
    scale_in_gold(axes)
