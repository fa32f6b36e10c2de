"""The charts and tables of the rules that have no owner, of the weather roll and of injuries."""

import pandas as pd

from pitchlab.analysis.commands.price_tables import GAIN_NOTE, gains_view, stacked
from pitchlab.analysis.render.downloads import (
    EXACT,
    HALF_WIDTHS,
    INTERVALS,
    Chart,
    Exhibit,
    Origin,
    Table,
    counted,
    exact,
    exhibit_files,
    exhibit_names,
)
from pitchlab.analysis.topics.injuries import page
from pitchlab.analysis.topics.injuries.charts import casualties_chart, falls_chart
from pitchlab.analysis.topics.shared.ownerless import page
from pitchlab.analysis.topics.shared.ownerless.charts import (
    flips_chart,
    races_chart,
    ranking_chart,
    weather_chart,
)
from pitchlab.analysis.topics.shared.ownerless.rules import PAGES
from pitchlab.analysis.topics.shared.ownerless.study import ConditionEffects
from pitchlab.analysis.topics.shared.results import Balance

_CHANGES = f"For both teams together. {HALF_WIDTHS}"
_CHANGE_COLUMNS = "^(rule|name|edition|matches|.*_change|.*_half_width)$"


def _of_page(page: str) -> list[Exhibit[ConditionEffects]]:
    ranking = Table[ConditionEffects](
        f"{page}-ranking",
        "From the fairest to the most lopsided",
        lambda effects: effects.summary,
        page.ranking_view,
        (f"Tilt is how far a typical team's score moves, in points of a hundred. {INTERVALS}",),
    )
    races = Table[ConditionEffects](
        f"{page}-races",
        "Who gains, and who suffers",
        lambda effects: effects.races,
        lambda effects: gains_view(effects.races),
        (GAIN_NOTE,),
    )
    flips = Table[ConditionEffects](
        f"{page}-flips",
        "The turn that follows the first flip, as a share of the matches",
        lambda effects: effects.first_flips,
        page.first_flips_view,
        basis=lambda effects: counted(effects.summary["matches"], "simulated matches a rule"),
    )
    return [
        *(ranking, Chart(ranking.name, ranking, ranking_chart)),
        *(races, Chart(races.name, races, races_chart)),
        *(flips, Chart(flips.name, flips, flips_chart)),
        *_tables_of_page(page),
    ]


def _tables_of_page(page: str) -> list[Table[ConditionEffects]]:
    return [
        Table(
            f"{page}-own-races",
            "Does it favour the race that it is named for?",
            page.own_races,
            page.own_races_view,
            (f"Gain is in points of score. {INTERVALS}",),
        ),
        Table(
            f"{page}-flipping",
            "How often it flips",
            page.flipping,
            page.flips_view,
            (INTERVALS,),
        ),
        Table(
            f"{page}-changes",
            "What each rule does to a match",
            lambda effects: effects.summary.filter(regex=_CHANGE_COLUMNS),
            page.changes_view,
            (_CHANGES,),
        ),
        Table(
            f"{page}-rulings",
            "What each alternative ruling does to a match, beside the usual one",
            lambda effects: effects.alternatives,
            page.alternatives_view,
            (_CHANGES,),
        ),
    ]


def _of_falls(name: str, *, is_own: bool) -> list[Exhibit[Balance]]:
    """On the editions' injury tables, or on those of rules."""

    def rows(balance: Balance) -> pd.DataFrame:
        return balance.injury[(balance.injury["rule"] != "") == is_own]

    table = Table[Balance](
        name,
        "The odds that a knock-down takes a player off the pitch",
        rows,
        lambda balance: stacked("Table", page.fall_views(rows(balance))),
        ("By a knock-out or a casualty. Brackets hold the odds of a casualty alone.",),
        exact,
        is_general=True,
    )
    return [table, Chart(name, table, lambda balance: falls_chart(rows(balance)))]


def _weather_basis(balance: Balance) -> str:
    if "matches" not in balance.weather:
        return EXACT
    return f"{EXACT}, and {counted(balance.weather['matches'], 'simulated matches a table')}"


_WEATHER = Table[Balance](
    "weather",
    "The weather roll, and the turns in each weather",
    lambda balance: balance.weather,
    lambda balance: stacked("Table", page.weather_views(balance.weather)),
    (INTERVALS,),
    _weather_basis,
)
_CASUALTIES = Table[Balance](
    "casualties",
    "What each rule adds to a match's casualties",
    lambda balance: balance.casualties,
    lambda balance: page.casualties_view(balance.casualties),
    (_CHANGES,),
)
_OF_DICE: list[Exhibit[Balance]] = [
    *(_WEATHER, Chart("weather", _WEATHER, lambda balance: weather_chart(balance.weather))),
    *_of_falls("injury", is_own=False),
    *_of_falls("injury-own", is_own=True),
    _CASUALTIES,
    Chart("casualties", _CASUALTIES, lambda balance: casualties_chart(balance.casualties)),
]
CONDITION_FILE_NAMES = exhibit_names(
    [*_OF_DICE, *(each for page in PAGES.values() for each in _of_page(page))]
)


def condition_files(balance: Balance, origin: Origin) -> dict[str, bytes]:
    files = exhibit_files(_OF_DICE, balance, origin)
    for page, effects in balance.conditions.items():
        files |= exhibit_files(_of_page(page), effects, origin)
    return files
