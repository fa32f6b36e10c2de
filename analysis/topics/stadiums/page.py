"""The page on stadiums."""

import pandas as pd

from pitchlab.analysis.commands.price_tables import (
    UNMEASURED,
    change_cells,
    helps_visitors,
    parts_findings,
)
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
from pitchlab.analysis.studies.price_rows import ENTRY_FEE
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
    "Gold allows for the matches that are not at home. Rating counts only at home.",
)
_VERDICTS = {"dear": "too dear", "cheap": "too cheap", "fair": "fair", "unclear": "unclear"}

DOWNLOADS = Downloads[StadiumPrices]()


def _buyer(stadiums: StadiumPrices, team: str) -> str:
    races = stadiums.races
    return str(dict(zip(races["team"], races["race"], strict=True)).get(team, team))


@DOWNLOADS.by_row(
    "stadiums",
    "What a stadium should cost",
    lambda s: s.headlines,
    f"Gold and Rating are as listed: dear if too high, and cheap if too low. {INTERVALS}",
)
def _verdicts(stadiums: StadiumPrices, row: Record) -> Cells:
    is_measured, by_rating = row["verdict"] not in UNMEASURED, helps_visitors(row)
    return {
        "Item": row["name"],
        "Gold": gold(row["listed_gold"]),
        "Fair gold": worth(row) if is_measured and not by_rating else "",
        "On gold": "" if by_rating else row["verdict"],
        "Rating": signed(row["listed_rating"]),
        "Fair rating": with_interval(row, "rating", tenths) if is_measured else "",
        "On rating": "" if row["verdict"] == ENTRY_FEE else row["rating_verdict"],
        "Team": _buyer(stadiums, row["team"]) if is_measured else "",
    }


def _tally(what: str, verdicts: list[str]) -> str:
    counts = [f"{verdicts.count(v)} {words}" for v, words in _VERDICTS.items() if v in verdicts]
    return f"The listed {what}: {', '.join(counts)}." if counts else ""


def verdicts_finding(stadiums: StadiumPrices) -> str:
    rows = stadiums.headlines.to_dict("records")
    on_gold = _tally("gold", [row["verdict"] for row in rows if not helps_visitors(row)])
    return f"{on_gold} {_tally('ratings', [row['rating_verdict'] for row in rows])}".strip()


def list_view(price_list: pd.DataFrame) -> pd.DataFrame:
    def cells(row: Record) -> Cells:
        was = " / ".join(filter(None, [gold(row["listed_gold"]), signed(row["listed_rating"])]))
        terms = {"Gold": gold(row["gold"]), "Rating": signed(row["rating"])}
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


def _abuses(stadiums: StadiumPrices) -> pd.DataFrame:
    """What binds both teams and still clearly favours its best buyer, on fresh dice."""
    rows = stadiums.headlines
    rows = rows[(rows["basis"] == "best-buyer") & (rows["score_low"] > 0)]
    return rows.sort_values("score_change", ascending=False, kind="stable")


@DOWNLOADS.by_row(
    "stadium-abuse",
    "What binds both teams, and still favours one",
    _abuses,
    f"Gains is in points of score at home. {INTERVALS}",
)
def _abuse(stadiums: StadiumPrices, row: Record) -> Cells:
    verdicts = {"gold": row["verdict"], "rating": row["rating_verdict"]}
    return {
        "Item": row["name"],
        "Best buyer": _buyer(stadiums, row["team"]),
        "Gains": gain(row),
        "Bargain": " and ".join(on for on, found in verdicts.items() if found == "cheap") or "no",
        "Suffers": ", ".join(tables.clearly_moved(stadiums.races, row["rule"], -1)),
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
    return names | {"Change in gold": worth(row), "In rating": tenths(row["rating"])}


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
