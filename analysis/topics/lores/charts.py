"""Curves over the casting values. Lines differ in mark and dash, so that they read in grey."""

import itertools
import math
import textwrap
from collections import defaultdict

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from pitchlab.analysis.render import drawing
from pitchlab.analysis.render.drawing import BLUE, GREEN, GREY, ORANGE
from pitchlab.analysis.topics.lores.study import VALUES, LoreStudy

MAX_PANELS = 16
PANELS_IN_ROW = 4
TITLE_WIDTH = 24
_LINES = ("s--", "^-.", "v:", "D--", "P-.", "X:", "*--")
_COLOURS = (BLUE, ORANGE, GREEN)


def _together(names: list[str]) -> str:
    first, *rest = names
    return f"{first} and {len(rest)} alike" if len(rest) > 1 else " or ".join(names)


def curves(rows: pd.DataFrame, measure: str) -> list[tuple[str, pd.DataFrame]]:
    """Each distinct curve over the casting values, named for the items that share it."""
    alike = defaultdict(list)
    for _, curve in rows.dropna(subset="value").groupby("id", sort=False):
        alike[tuple(curve[measure].dropna())].append(curve)
    return [
        (_together([each["name"].iloc[0] for each in same]), same[0]) for same in alike.values()
    ]


def odds_curves(odds: pd.DataFrame) -> list[tuple[str, pd.DataFrame]]:
    """The plain caster's comes first."""
    return [("Plain caster", odds[odds["side"].isna()])] + [
        (f"{side.capitalize()} {name}", curve)
        for side in odds["side"].dropna().unique()
        for name, curve in curves(odds[odds["side"] == side], "probability")
    ]


def odds_chart(study: LoreStudy) -> Figure:
    (plain_name, plain), *lines = odds_curves(study.odds)
    caption = f"Exact odds.{drawing.first_of(len(_LINES), len(lines), 'items that change them')}"
    figure = drawing.titled_figure("Odds that one attempt casts the spell", 4.6, caption)
    axes = figure.subplots()
    axes.plot(plain["value"], plain["probability"], "o-", color="black", label=plain_name)
    for (name, curve), line, colour in zip(lines, _LINES, itertools.cycle(_COLOURS)):
        label = drawing.label(name)
        axes.plot(curve["value"], curve["probability"], line, color=colour, mfc="none", label=label)
    axes.set(xlabel="Casting value", ylabel="Odds", xticks=VALUES, ylim=(-0.03, 1.03))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="y")
    figure.legend(loc="outside lower center", ncols=2, handlelength=4)
    return figure


def worth_chart(study: LoreStudy) -> Figure:
    every = curves(study.worth, "worth")
    shown = every[:MAX_PANELS]
    rows = max(math.ceil(len(shown) / PANELS_IN_ROW), 1)
    figure = drawing.titled_figure(
        "What each lore item is worth",
        0.2 + 2.2 * rows,
        "Exact casts in a battle, as a ratio to those of a plain caster (dashed)."
        + drawing.first_of(MAX_PANELS, len(every), "items"),
    )
    panels = figure.subplots(rows, PANELS_IN_ROW, sharey=True, squeeze=False).ravel()
    for axes, (name, curve) in zip(panels, shown, strict=False):
        axes.axhline(1, color=GREY, linestyle="--", linewidth=1)
        axes.plot(curve["value"].astype(int), curve["worth"], "o-", color=BLUE, markersize=4)
        axes.set(title=textwrap.fill(drawing.label(name), TITLE_WIDTH), xticks=VALUES[:-2:2])
        axes.grid(axis="y")
    for axes in panels[: len(shown)][-PANELS_IN_ROW:]:
        axes.set_xlabel("Casting value")
    for axes in panels[len(shown) :]:
        axes.set_visible(False)
    return figure
