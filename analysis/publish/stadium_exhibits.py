"""The charts and tables of the page on stadiums."""

from dataclasses import replace

import pandas as pd

from pitchlab.analysis.commands.price_tables import GAIN_NOTE, gains_view
from pitchlab.analysis.render.downloads import (
    HALF_WIDTHS,
    INTERVALS,
    Chart,
    Exhibit,
    Origin,
    Table,
    exhibit_files,
    exhibit_names,
    pairs_in,
)
from pitchlab.analysis.topics.shared.results import Balance
from pitchlab.analysis.topics.stadiums import page
from pitchlab.analysis.topics.stadiums.charts import races_chart, verdicts_chart
from pitchlab.analysis.topics.stadiums.study import StadiumPrices

_RACES = Table[StadiumPrices](
    "stadium-races",
    "Who gains from each item at home",
    lambda stadiums: stadiums.races,
    lambda stadiums: gains_view(stadiums.races),
    (GAIN_NOTE,),
)
_VERDICTS = Table[StadiumPrices](
    "stadiums",
    "What a stadium should cost",
    lambda stadiums: stadiums.headlines,
    page.verdicts_view,
    (f"Gold and Rating are as listed: dear if too high, and cheap if too low. {INTERVALS}",),
)
_EXHIBITS: list[Exhibit[StadiumPrices]] = [
    _VERDICTS,
    _RACES,
    Chart("stadium-races", _RACES, lambda stadiums: races_chart(stadiums.races)),
    Table(
        "price-list",
        "A price list for stadiums",
        lambda stadiums: stadiums.price_list,
        lambda stadiums: page.list_view(stadiums.price_list),
        page.LIST_NOTES,
        lambda stadiums: pairs_in(stadiums.headlines),
    ),
    Table(
        "stadium-abuse",
        "What binds both teams, and still favours one",
        page.abuses,
        page.abuse_view,
        (f"Gains is in points of score at home. {INTERVALS}",),
    ),
    Table(
        "stadium-changes",
        "What each item does to a match",
        lambda stadiums: stadiums.changes,
        page.changes_view,
        (f"For both teams together. {HALF_WIDTHS}",),
    ),
    Table(
        "stadium-alternatives",
        "How far each alternative ruling moves an item's price",
        lambda stadiums: stadiums.alternatives,
        page.alternatives_view,
        (INTERVALS,),
    ),
]


def _verdicts_chart(yardsticks: pd.DataFrame) -> Chart[StadiumPrices]:
    return Chart(
        "stadiums",
        replace(_VERDICTS, rows=page.items),
        lambda stadiums: verdicts_chart(page.items(stadiums), yardsticks),
    )


STADIUM_FILE_NAMES = exhibit_names([*_EXHIBITS, _verdicts_chart(pd.DataFrame())])


def stadium_files(balance: Balance, origin: Origin) -> dict[str, bytes]:
    exhibits = [*_EXHIBITS, _verdicts_chart(balance.yardsticks)]
    return exhibit_files(exhibits, balance.stadiums, origin)
