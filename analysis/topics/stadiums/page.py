"""The page on stadiums."""

from collections import Counter

import pandas as pd

from pitchlab.analysis.commands.price_tables import (
    change_cells,
    helps_visitors,
    leading_verdict,
    parts_findings,
)
from pitchlab.analysis.pricing.verdicts import BREAKS_PLAY, NOT_JUDGED, UNLISTED, UNPRICED
from pitchlab.analysis.render.downloads import INTERVALS, Downloads, pairs_in
from pitchlab.analysis.render.formatting import (
    Record,
    gain,
    gold,
    signed,
    tenths,
    with_interval,
    worth,
)
from pitchlab.analysis.render.tables import Cells, view_of
from pitchlab.analysis.topics.shared import tables
from pitchlab.analysis.topics.shared.results import Report
from pitchlab.analysis.topics.shared.topic import Page, Topic
from pitchlab.analysis.topics.stadiums.charts import races_chart, verdicts_chart
from pitchlab.analysis.topics.stadiums.findings import stadium_findings
from pitchlab.analysis.topics.stadiums.price_list import GOLD_STEP, LEAST_GOLD, LEAST_RATING
from pitchlab.analysis.topics.stadiums.study import StadiumPrices, plan_study

LIST_NOTES = (
    f"Gold is rounded to {gold(GOLD_STEP)} and rating to a whole point. No extra is listed below "
    f"{gold(LEAST_GOLD)} and {signed(LEAST_RATING)}, unless it helps the visitors.",
    "What binds both teams is priced for the team that it suits best.",
    "Rating counts only at home. Gold allows for the matches that are not at home.",
)
_VERDICTS = {"dear": "too dear", "cheap": "too cheap", "fair": "fair", "unclear": "unclear"}
_VERDICTS |= {NOT_JUDGED: "not judged", BREAKS_PLAY: "leaving most matches goalless"}
_BARGAIN = {"cheap": "yes", "unclear": "unclear", NOT_JUDGED: "not judged", UNLISTED: ""}

DOWNLOADS = Downloads[StadiumPrices]()


def _buyer(stadiums: StadiumPrices, team: str) -> str:
    races = stadiums.races
    return str(dict(zip(races["team"], races["race"], strict=True)).get(team, team))


@DOWNLOADS.by_row(
    "stadiums",
    "What a stadium should cost",
    lambda s: s.headlines,
    "Rating and Gold are as listed. The verdict is on the rating, if there is one: dear if it is "
    f"too high, and cheap if too low. {INTERVALS}",
)
def _verdicts(stadiums: StadiumPrices, row: Record) -> Cells:
    is_measured, by_rating = row["verdict"] not in UNPRICED, helps_visitors(row)
    return {
        "Item": row["name"],
        "Rating": signed(row["listed_rating"]),
        "Fair rating": with_interval(row, "rating", tenths) if is_measured else "",
        "Verdict": leading_verdict(row),
        "Gold": gold(row["listed_gold"]),
        "Fair gold": worth(row) if is_measured and not by_rating else "",
        "Team": _buyer(stadiums, row["team"]) if is_measured else "",
    }


def verdicts_finding(stadiums: StadiumPrices) -> str:
    found = Counter(map(leading_verdict, stadiums.headlines.to_dict("records")))
    counts = [f"{found[name]} {words}" for name, words in _VERDICTS.items() if name in found]
    return f"The listed extras: {', '.join(counts)}." if counts else ""


def list_view(price_list: pd.DataFrame) -> pd.DataFrame:
    def cells(row: Record) -> Cells:
        was = " / ".join(filter(None, [signed(row["listed_rating"]), gold(row["listed_gold"])]))
        terms = {"Rating": signed(row["rating"]), "Gold": gold(row["gold"])}
        return {"Item": row["name"], **terms, "Was": was, "Note": row["note"]}

    return view_of(price_list, cells)


@DOWNLOADS.table(
    "price-list",
    "A price list for stadiums",
    lambda s: s.price_list,
    *LIST_NOTES,
    basis=lambda s: pairs_in(s.headlines),
)
def _price_list(stadiums: StadiumPrices) -> pd.DataFrame:
    return list_view(stadiums.price_list)


@DOWNLOADS.by_row(
    "stadium-abuse",
    "What binds both teams, and still favours one",
    lambda s: s.abuses,
    f"A gain is in points of score at home. {INTERVALS}",
)
def _abuse(stadiums: StadiumPrices, row: Record) -> Cells:
    return {
        "Item": row["name"],
        "Best buyer": _buyer(stadiums, row["team"]),
        "Gains": gain(row),
        "Bargain": _BARGAIN.get(leading_verdict(row), "no"),
        "Worst off": _buyer(stadiums, row["worst_team"]),
        "Its gain": gain(row, "worst_"),
    }


@DOWNLOADS.by_row(
    "stadium-changes", "What each item does to a match", lambda s: s.changes, tables.CHANGES_NOTE
)
def _change(_: object, row: Record) -> Cells:
    return {"Item": row["name"]} | change_cells(row)


@DOWNLOADS.by_row(
    "stadium-alternatives",
    "How far each alternative ruling moves an item's price",
    lambda s: s.alternatives,
    INTERVALS,
)
def _rulings(stadiums: StadiumPrices, row: Record) -> Cells:
    names = {"Id": row["rule"], "Ruling": row["ruling"], "Team": _buyer(stadiums, row["team"])}
    return names | {"Change in rating": tenths(row["rating"]), "In gold": worth(row)}


def caveats(stadiums: StadiumPrices, rules: pd.DataFrame, column: str) -> list[str]:
    """One of the lists in the table of rules, for every item."""
    rows = rules.set_index("id").loc[stadiums.headlines["rule"]].to_dict("records")
    return [f"{row['name']}: {text}" for row in rows for text in row[column]]


_GAINS = "Who gains from each item at home"
tables.declare_gains(DOWNLOADS, "stadium-races", _GAINS, lambda stadiums: stadiums.races)
DOWNLOADS.chart("stadium-races", lambda stadiums: races_chart(stadiums.races))
DOWNLOADS.chart("stadiums", verdicts_chart, rows=lambda stadiums: stadiums.items)


def fill_page(report: Report, stadiums: StadiumPrices) -> Page:
    context = {"team_views": tables.team_views, "beyond_parts": parts_findings(report.prices)}
    found = stadium_findings(stadiums.headlines, stadiums.races)
    return Page(report.scope.editions_of("stadium"), found, context)


TOPIC = Topic(plan_study, fill_page, DOWNLOADS, ["stadium"])
