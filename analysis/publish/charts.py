"""The report's charts. Marks differ in shape or shade as well as hue, so that they read in grey."""

import io
import textwrap
import warnings
from collections.abc import Callable
from fractions import Fraction
from typing import Any

import matplotlib as mpl
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, PercentFormatter

from analysis.publish.figures import gold
from analysis.studies.balance import Balance
from analysis.studies.odds import LONE_TARGET
from sim.board.words import Stat
from sim.rulebook.editions import load_edition

WIDTH = 8.5
MOST_SPELLS_CHARTED = 12
BLUE, ORANGE, GREY, GREEN = "#0b5fa5", "#d9730d", "#6b7280", "#1b8a6b"
_SHADES = ("#e5e7eb", "#f6c986", "#d9730d", "#7a1f12")
_STYLE: Any = {
    "text.parse_math": False,  # A `$` in a rule's name is a dollar sign.
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.titlesize": 10,
    "grid.color": "#e5e7eb",
    "legend.frameon": False,
    "svg.hashsalt": "pitchlab",
}


def _label(text: str) -> str:
    return textwrap.shorten(text, 40, placeholder="...") if " " in text else text[:40]


def _figure(title: str, height: float) -> Figure:
    figure = Figure(figsize=(WIDTH, height), layout="constrained")
    figure.suptitle(title, x=0.01, ha="left", fontweight="bold", fontsize=12)
    return figure


def _legend_below(figure: Figure, axes: Axes) -> None:
    handles, labels = axes.get_legend_handles_labels()
    figure.legend(handles, labels, loc="outside lower center", ncols=min(len(labels), 5))


def _exact(table: pd.DataFrame) -> "pd.Series[float]":
    """The exact probability, where there is one."""
    pairs = zip(table["exact"], table["probability"], strict=True)
    values = [sampled if pd.isna(exact) else float(Fraction(exact)) for exact, sampled in pairs]
    return pd.Series(values, index=table.index)


def prices_chart(balance: Balance) -> Figure:
    rows = balance.priced
    figure = _figure("Fair price against listed price", 1.4 + 0.34 * len(rows))
    axes, places = figure.subplots(), np.arange(len(rows))
    spread = [rows["gold"] - rows["gold_low"], rows["gold_high"] - rows["gold"]]
    axes.errorbar(
        rows["gold"],
        places,
        xerr=spread,
        fmt="o",
        color=BLUE,
        capsize=3,
        label="Fair price, 95% interval",
    )
    listed = rows["listed_gold"].astype(float)
    axes.plot(
        listed, places, "D", color=ORANGE, markerfacecolor="white", mew=2, label="Listed price"
    )
    axes.axvline(0, color=GREY, linewidth=0.8)
    axes.set_yticks(places, [_label(name) for name in rows["name"]])
    axes.set_ylim(max(len(rows), 1) - 0.5, -0.5)
    axes.xaxis.set_major_formatter(FuncFormatter(lambda amount, _: gold(amount)))
    axes.set_xlabel("Gold")
    axes.grid()
    _legend_below(figure, axes)
    return figure


def casting_chart(balance: Balance) -> Figure:
    spells = list(balance.casting.groupby("id", sort=False))[:MOST_SPELLS_CHARTED]
    columns = min(len(spells), 4)
    rows = -(-len(spells) // columns)
    edition = load_edition(balance.teams[0].edition)
    ag, av = edition.written(Stat.AG, LONE_TARGET.ag), edition.written(Stat.AV, LONE_TARGET.av)
    target = f"AG {ag}, AV {av}"
    figure = _figure(f"Odds of one cast on a lone target ({target})", 1.2 + 2.2 * rows)
    panels = figure.subplots(rows, columns, sharey=True, squeeze=False).ravel()
    lines = {
        "cast": ("Cast", "o-", BLUE),
        "target-knocked-down": ("Target knocked down", "s--", GREEN),
        "caster-turnover": ("Turnover", "^:", ORANGE),
    }
    for axes, (_, odds) in zip(panels, spells, strict=False):
        for outcome, (label, style, colour) in lines.items():
            line = odds[odds["outcome"] == outcome]
            axes.plot(line["zones"], line["probability"], style, color=colour, label=label)
        axes.set(
            title=_label(odds["spell"].iloc[0]), xlabel="Tackle zones on caster", ylim=(-0.03, 1)
        )
        axes.set_xticks(odds["zones"].unique())
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.grid(axis="y")
    for axes in panels[len(spells) :]:
        axes.set_visible(False)
    _legend_below(figure, panels[0])
    return figure


def _stacked_bars(axes: Axes, shares: pd.DataFrame, colours: list[str]) -> None:
    """A bar for each row, and a band for each column."""
    left, places = np.zeros(len(shares)), np.arange(len(shares))
    for outcome, colour in zip(shares.columns, colours, strict=True):
        widths = shares[outcome].to_numpy()
        label = _label(str(outcome).replace("-", " ").capitalize())
        bars = axes.barh(places, widths, left=left, color=colour, edgecolor="white", label=label)
        is_dark = np.mean(mpl.colors.to_rgb(colour)) < 0.45
        labels = [f"{width:.0%}" if width > 0.045 else "" for width in widths]
        axes.bar_label(bars, labels, label_type="center", fontsize=8, color="w" if is_dark else "k")
        left += widths
    axes.set_yticks(places, [_label(str(name)) for name in shares.index])
    axes.set(xlim=(0, 1), ylim=(len(shares) - 0.5, -0.5))
    axes.xaxis.set_major_formatter(PercentFormatter(1))


def injury_chart(balance: Balance) -> Figure:
    figure = _figure("What becomes of a player who is knocked down", 4.8)
    panels = figure.subplots(2, 2, sharex=True, sharey=True).ravel()
    odds = balance.injury.assign(share=_exact(balance.injury))
    for axes, (modifier, table) in zip(panels, odds.groupby("modifier", sort=False), strict=True):
        shares = table.pivot_table(index="av", columns="outcome", values="share", sort=False)
        _stacked_bars(axes, shares.rename(index=lambda av: f"AV {av}"), list(_SHADES))
        axes.set_title(str(modifier).capitalize())
    _legend_below(figure, panels[0])
    return figure


def weather_chart(balance: Balance) -> Figure:
    odds = balance.weather.assign(share=_exact(balance.weather))
    shares = odds.pivot_table(
        index="table", columns="outcome", values="share", sort=False, fill_value=0
    )
    figure = _figure("Odds of a weather roll", 1.4 + 0.45 * len(shares))
    axes = figure.subplots()
    palette = ["#7a1f12", "#f6c986", "#e5e7eb", "#7fb2dd", BLUE]
    _stacked_bars(axes, shares, palette + [GREEN] * (len(shares.columns) - len(palette)))
    _legend_below(figure, axes)
    return figure


CHARTS: dict[str, Callable[[Balance], Figure]] = {
    "prices": prices_chart,
    "casting": casting_chart,
    "injury": injury_chart,
    "weather": weather_chart,
}


def render_chart(name: str, balance: Balance) -> bytes:
    """As SVG."""
    image = io.BytesIO()
    with mpl.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from font")
        CHARTS[name](balance).savefig(image, format="svg", metadata={"Date": None})
    return image.getvalue()
