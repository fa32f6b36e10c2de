"""The studies' tables, reworded for people. Every cell is text."""

from collections.abc import Callable, Sequence

import pandas as pd

from pitchlab.analysis.publish.fields import ROLLED_HOME_SHARE
from pitchlab.analysis.render.formatting import (
    Record,
    change,
    gain,
    gold,
    gold_span,
    points,
)
from pitchlab.analysis.runs.results import MEASURES
from pitchlab.analysis.studies.price_rows import BEYOND_PARTS, ENTRY_FEE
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
HOME_NOTE = (
    f"A stadium works only at home, so its price is {ROLLED_HOME_SHARE} of its worth there, unless "
    "a league sets another share of home matches."
)
GAIN_NOTE = (
    "Gain is in points of score in a hundred, with its 95% interval. One that is not marked as "
    "clear may be chance."
)
UNMEASURED = ("never-fired", ENTRY_FEE)
_BASES = {"best-buyer": " (best buyer)"}


def records(table: pd.DataFrame) -> list[Record]:
    """Its rows, as `to_dict` gives them, but in a tenth of the time for a wide table."""
    names = list(table.columns)
    return [
        {name: None if cell is pd.NA else cell for name, cell in zip(names, row, strict=True)}
        for row in table.to_numpy(object)
    ]


def view_of(table: pd.DataFrame, cells: Callable[[Record], dict[str, str]]) -> pd.DataFrame:
    return pd.DataFrame([cells(row) for row in records(table)], dtype=object)


def stacked(heading: str, views: Sequence[tuple[str, pd.DataFrame]]) -> pd.DataFrame:
    """Several views as one. A first column has the name of each."""
    rows = [{heading: name, **row} for name, view in views for row in records(view)]
    return pd.DataFrame(rows).fillna("")


def view_by(
    table: pd.DataFrame, column: str, heading: str, view: Callable[[pd.DataFrame], pd.DataFrame]
) -> pd.DataFrame:
    """The rows that share a value in this column are viewed together, and then all are stacked."""
    return stacked(heading, [(str(k), view(rows)) for k, rows in table.groupby(column, sort=False)])


def gains_view(cells: pd.DataFrame) -> pd.DataFrame:
    """What each rule gives to each team."""
    return view_of(
        cells,
        lambda cell: {
            "Rule": cell["name"],
            "Team": cell["race"],
            "Gain": gain(cell),
            "Clear": ("gain" if cell["score_change"] > 0 else "loss") if cell["flagged"] else "",
            "Pairs": f"{cell['matches']:,}",
        },
    )


def change_cells(row: Record) -> dict[str, str]:
    """What a rule does to a match, for both teams together."""
    names = {measure: measure.capitalize() for measure in MEASURES} | {"draws": "Draws (points)"}
    return {name: change(row, measure) for measure, name in names.items()}


def price_cells(row: Record) -> dict[str, str]:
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
    middle, low, high = (row.get(name) for name in BEYOND_PARTS)
    return "" if pd.isna(middle) else f"{gold(middle)} ({gold_span(low, high)})"  # type: ignore[arg-type]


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


def report_view(prices: pd.DataFrame) -> pd.DataFrame:
    """Each rule's headline. If none has a price, what each does to a match."""
    headlines = prices.drop_duplicates("rule")
    priced = headlines[~headlines["kind"].isin(OWNERLESS)]
    if len(priced):
        return full_price_view(priced)
    return view_of(headlines, lambda row: {"Rule": row["rule"]} | change_cells(row))


def price_notes(prices: pd.DataFrame) -> list[str]:
    pairs = zip(prices["rule"], prices["notes"], strict=True)
    return list(dict.fromkeys(f"{rule}: {note}" for rule, notes in pairs for note in notes))
