"""The stadium report's tables, reworded for people. Every cell is text."""

from typing import Any

import pandas as pd

from pitchlab.analysis.commands.price_tables import UNMEASURED, change_cells, view_of
from pitchlab.analysis.render.formatting import Record, gain, gold, signed, worth
from pitchlab.analysis.studies.price_rows import ENTRY_FEE
from pitchlab.analysis.topics.stadiums.price_list import (
    GOLD_STEP,
    LEAST_GOLD,
    LEAST_RATING,
    helps_visitors,
)
from pitchlab.analysis.topics.stadiums.study import StadiumPrices

LIST_NOTES = (
    f"Gold is rounded to {gold(GOLD_STEP)} and rating to a whole point. No extra is listed below "
    f"{gold(LEAST_GOLD)} and {signed(LEAST_RATING)}, unless it helps the visitors.",
    "What binds both teams is priced for the team that it suits best.",
    "Gold allows for the matches that are not at home. Rating counts only at home.",
)
_VERDICTS = {"dear": "too dear", "cheap": "too cheap", "fair": "fair", "unclear": "unclear"}


def items(stadiums: StadiumPrices) -> pd.DataFrame:
    """The headlines, but for the bases, which are only the cost of entry."""
    return stadiums.headlines[stadiums.headlines["verdict"] != ENTRY_FEE]


def _buyer(stadiums: StadiumPrices, team: str) -> str:
    races = stadiums.races
    return str(dict(zip(races["team"], races["race"], strict=True)).get(team, team))


def _tenths(rating: float) -> str:
    return f"{round(rating, 1) + 0.0:.1f}"


def _rating(row: Record) -> str:
    middle, low, high = (_tenths(row[name]) for name in ("rating", "rating_low", "rating_high"))
    return f"{middle} ({low} to {high})"


def _verdict_cells(stadiums: StadiumPrices, row: Record) -> dict[str, str]:
    is_measured, by_rating = row["verdict"] not in UNMEASURED, helps_visitors(row)
    return {
        "Item": row["name"],
        "Gold": gold(row["listed_gold"]),
        "Fair gold": worth(row) if is_measured and not by_rating else "",
        "On gold": "" if by_rating else row["verdict"],
        "Rating": signed(row["listed_rating"]),
        "Fair rating": _rating(row) if is_measured else "",
        "On rating": "" if row["verdict"] == ENTRY_FEE else row["rating_verdict"],
        "Team": _buyer(stadiums, row["team"]) if is_measured else "",
    }


def verdicts_view(stadiums: StadiumPrices) -> pd.DataFrame:
    return view_of(stadiums.headlines, lambda row: _verdict_cells(stadiums, row))


def _tally(what: str, verdicts: list[str]) -> str:
    counts = [f"{verdicts.count(v)} {words}" for v, words in _VERDICTS.items() if v in verdicts]
    return f"The listed {what}: {', '.join(counts)}." if counts else ""


def verdicts_finding(stadiums: StadiumPrices) -> str:
    rows = stadiums.headlines.to_dict("records")
    on_gold = _tally("gold", [row["verdict"] for row in rows if not helps_visitors(row)])
    return f"{on_gold} {_tally('ratings', [row['rating_verdict'] for row in rows])}".strip()


def _terms(amount: Any, rating: Any) -> str:  # noqa: ANN401
    return " / ".join(filter(None, [gold(amount), signed(rating)]))


def list_view(price_list: pd.DataFrame) -> pd.DataFrame:
    return view_of(
        price_list,
        lambda row: {
            "Item": row["name"],
            "Gold": gold(row["gold"]),
            "Rating": signed(row["rating"]),
            "Was": _terms(row["listed_gold"], row["listed_rating"]),
            "Note": row["note"],
        },
    )


def _losers(stadiums: StadiumPrices, rule: str) -> str:
    cells = stadiums.races[stadiums.races["rule"] == rule]
    return ", ".join(cells.loc[cells["flagged"] & (cells["score_change"] < 0), "race"])


def _bargain(row: Record) -> str:
    verdicts = {"gold": row["verdict"], "rating": row["rating_verdict"]}
    return " and ".join(name for name, found in verdicts.items() if found == "cheap") or "no"


def abuses(stadiums: StadiumPrices) -> pd.DataFrame:
    """What binds both teams and still clearly favours its best buyer, on fresh dice."""
    rows = stadiums.headlines
    rows = rows[(rows["basis"] == "best-buyer") & (rows["score_low"] > 0)]
    return rows.sort_values("score_change", ascending=False, kind="stable")


def abuse_view(stadiums: StadiumPrices) -> pd.DataFrame:
    return view_of(
        abuses(stadiums),
        lambda row: {
            "Item": row["name"],
            "Best buyer": _buyer(stadiums, row["team"]),
            "Gains": gain(row),
            "Bargain": _bargain(row),
            "Suffers": _losers(stadiums, row["rule"]),
        },
    )


def changes_view(stadiums: StadiumPrices) -> pd.DataFrame:
    return view_of(stadiums.changes, lambda row: {"Item": row["name"]} | change_cells(row))


def alternatives_view(stadiums: StadiumPrices) -> pd.DataFrame:
    return view_of(
        stadiums.alternatives,
        lambda row: {
            "Id": row["rule"],
            "Ruling": row["ruling"],
            "Team": _buyer(stadiums, row["team"]),
            "Change in gold": worth(row),
            "In rating": _tenths(row["rating"]),
        },
    )


def caveats(stadiums: StadiumPrices, rules: pd.DataFrame, column: str) -> list[str]:
    """One of the lists in the table of rules, for every item."""
    rows = rules.set_index("id").loc[stadiums.headlines["rule"]].to_dict("records")
    return [f"{row['name']}: {text}" for row in rows for text in row[column]]
