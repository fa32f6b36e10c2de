"""The report's page on the lore system, with its charts and tables."""

from collections.abc import Callable, Sequence

import pandas as pd

from pitchlab.analysis.render.downloads import (
    Chart,
    Exhibit,
    Origin,
    Table,
    exact,
    exhibit_files,
    exhibit_names,
)
from pitchlab.analysis.render.templating import template
from pitchlab.analysis.topics.lores import page
from pitchlab.analysis.topics.lores.charts import odds_chart, worth_chart
from pitchlab.analysis.topics.lores.page import WORTH_NOTE, item_view
from pitchlab.analysis.topics.lores.study import LoreStudy

PAGE = "lores.html"
_ORIGIN = Origin(setting="the 2D6 lore system")

Rows = Callable[[LoreStudy], pd.DataFrame]


def _table(name: str, title: str, rows: Rows, view: Rows, *notes: str) -> Table[LoreStudy]:
    return Table(f"lore-{name}", title, rows, view, notes, exact)


_WORTH = _table(
    "worth",
    "What each item is worth, by casting value",
    lambda study: study.worth,
    lambda study: item_view(study.worth.dropna(subset="value"), "worth"),
    WORTH_NOTE,
)
_ODDS = _table(
    "odds",
    "The odds that one attempt casts the spell, by casting value",
    lambda study: study.odds,
    page.odds_view,
)
_EXHIBITS: list[Exhibit[LoreStudy]] = [
    *(_WORTH, Chart(_WORTH.name, _WORTH, worth_chart)),
    *(_ODDS, Chart(_ODDS.name, _ODDS, odds_chart)),
    _table(
        "casts",
        "Casts in a battle, by casting value",
        lambda study: study.worth.dropna(subset="value"),
        page.casts_view,
    ),
    _table(
        "spells",
        "What knowing more spells is worth, by lore",
        lambda study: study.worth.dropna(subset="lore"),
        lambda study: item_view(study.worth.dropna(subset="lore"), "worth"),
        WORTH_NOTE,
    ),
    _table(
        "chanters",
        "What each unit that chants is worth, by casting value",
        lambda study: study.chanters,
        lambda study: page.chanter_view(study.chanters),
        "Before the arrow several count as one, and after it they stack.",
    ),
    _table(
        "summons",
        "Turns that end with a summoned unit on the table, by casting value",
        lambda study: study.summons,
        lambda study: item_view(study.summons, "summoned_turns"),
    ),
]
LORE_FILE_NAMES = (PAGE, *exhibit_names(_EXHIBITS))


def render_lores(study: LoreStudy, command: str, pages: Sequence[str] = ()) -> dict[str, bytes]:
    """`pages` are those that the report links to. With none, this page is the whole report."""
    context = {"study": study, "views": lore_views, "command": command, "pages": pages}
    page = template(PAGE).render(context, topic="lores").encode()
    files = {PAGE: page} if pages else {PAGE: page, "index.html": page}
    return files | exhibit_files(_EXHIBITS, study, _ORIGIN)
