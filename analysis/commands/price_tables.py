"""The table of prices, reworded for people, and the notes that go under it."""

import pandas as pd

from pitchlab.analysis.pricing.home_field import HOME_SHARE
from pitchlab.analysis.render.formatting import (
    Record,
    change,
    gold,
    gold_span,
    points,
    with_interval,
)
from pitchlab.analysis.render.tables import Cells, view_of
from pitchlab.analysis.runs.results import MEASURES
from pitchlab.analysis.studies.price_rows import ENTRY_FEE
from pitchlab.sim.rulebook.model.rules.rule import OWNERLESS

NEVER_FIRED = (
    "Never-fired: its moment never came, it had no legal target, or the coach saw no gain in it. "
    "`rules` reads it back, and names what the coach does not plan for."
)
SCORE_NOTE = "Score: points gained in a hundred. Fired: times that the rule took effect in a match."
PRICE_NOTES = (
    "Fair price: what the same gain costs in ordinary purchases, with its 95% interval.",
    "Verdict: cheap if the listed price is too low, and dear if it is too high.",
    SCORE_NOTE,
)
ROLLED_HOME_SHARE = f"{round(36 * HOME_SHARE)}/36"  # Of the ways that two dice can fall.
HOME_NOTE = (
    f"A stadium works only at home, so its price is {ROLLED_HOME_SHARE} of its worth there, unless "
    "a league sets another share of home matches."
)
UNMEASURED = ("never-fired", ENTRY_FEE)
_BASES = {"best-buyer": " (best buyer)"}


def helps_visitors(row: Record) -> bool:
    """Whether this row of prices is of a stadium extra that lowers its owner's rating."""
    return bool(pd.notna(row["listed_rating"]) and row["listed_rating"] < 0)


def change_cells(row: Record) -> Cells:
    """What a rule does to a match, for both teams together."""
    names = {measure: measure.capitalize() for measure in MEASURES} | {"draws": "Draws (points)"}
    return {name: change(row, measure) for measure, name in names.items()}


def price_cells(row: Record) -> Cells:
    """Weather or a pitch has no owner to pay, and a rule that never fired has no measured worth."""
    has_price = row["kind"] not in OWNERLESS and row["verdict"] not in UNMEASURED
    return {
        "Rule": row.get("name", row["rule"]),
        "Team": row["team"] + _BASES.get(row["basis"], ""),
        "Listed": gold(row["listed_gold"]),
        "Fair price": gold(row["gold"]) if has_price else "",
        "Interval": gold_span(row["gold_low"], row["gold_high"]) if has_price else "",
        "Verdict": row["verdict"],
        "Score": points(row["score_change"]),
        "Fired": f"{row['fired']:.2f}",
        "Pairs": f"{row['matches']:,}",
    }


def price_view(prices: pd.DataFrame) -> pd.DataFrame:
    return view_of(prices, price_cells)


def full_price_view(prices: pd.DataFrame) -> pd.DataFrame:
    """With the verdict on each listed rating, and each whole stadium against its parts."""
    rows = prices.to_dict("records")
    more = {"Rating": list(map(_rating_cell, rows)), "Beyond parts": list(map(parts_cell, rows))}
    return price_view(prices).assign(**{name: cells for name, cells in more.items() if any(cells)})


def _rating_cell(row: Record) -> str:
    if pd.isna(row["listed_rating"]) or row["verdict"] == ENTRY_FEE:
        return ""
    return f"{row['rating']:.1f} for {row['listed_rating']}: {row['rating_verdict']}"


def parts_cell(row: Record) -> str:
    return with_interval(row, "beyond_parts", gold)


def parts_findings(prices: pd.DataFrame) -> list[str]:
    """Where each whole stadium is clearly worth more or less than its parts."""
    if "beyond_parts" not in prices:
        return []
    lines = ["Beyond parts: the whole stadium's fair price, less its extras' bought one by one."]
    for rule, rows in prices.dropna(subset="beyond_parts").groupby("rule", sort=False):
        sides = {"more": rows["beyond_parts_low"] > 0, "less": rows["beyond_parts_high"] < 0}
        clear = [
            f"clearly worth {side} than its parts to {', '.join(rows.loc[is_so, 'team'])}"
            for side, is_so in sides.items()
            if is_so.any()
        ]
        finding = ", and ".join(clear) or "not clearly worth more or less than its parts"
        lines.append(f"{rule!s} is {finding}.")
    return lines


def price_footnotes(prices: pd.DataFrame) -> list[str]:
    lines = list(PRICE_NOTES)
    if "never-fired" in set(prices["verdict"]):
        lines.append(NEVER_FIRED)
    if "stadium" in set(prices["kind"]):
        lines.append(HOME_NOTE)
    if "best-buyer" in set(prices["basis"]):
        lines.append("The best buyer is measured afresh, so by chance another row may be higher.")
    for row in prices[prices["kind"].isin(OWNERLESS)].drop_duplicates("rule").to_dict("records"):
        changes = [f"{name.lower()} {cell}" for name, cell in change_cells(row).items()]
        lines.append(f"{row['rule']} has no owner, so no price. In a match: {', '.join(changes)}.")
    return lines + parts_findings(prices) + price_notes(prices)


def price_notes(prices: pd.DataFrame) -> list[str]:
    pairs = zip(prices["rule"], prices["notes"], strict=True)
    return list(dict.fromkeys(f"{rule}: {note}" for rule, notes in pairs for note in notes))
