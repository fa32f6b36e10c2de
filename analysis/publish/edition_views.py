"""Prices in several editions, side by side. Every cell is text."""

import pandas as pd

from pitchlab.analysis.commands.price_tables import SCORE_NOTE, UNMEASURED, price_footnotes, view_of
from pitchlab.analysis.render.formatting import Record, gain, gold, gold_span, thousands, worth
from pitchlab.analysis.studies.conversion import Conversion
from pitchlab.analysis.studies.price_list import helps_visitors
from pitchlab.sim.rulebook.model.rules.rule import OWNERLESS

SIDE_BY_SIDE = (
    "Each edition has its own teams, listed prices and gold rate.",
    "Where a rule has no owner, a cell is the change in score.",
)


def spans_editions(prices: pd.DataFrame) -> bool:
    return bool((prices.groupby("rule")["edition"].nunique() > 1).any())


def _price(row: Record) -> str:
    if row["kind"] in OWNERLESS:
        return gain(row)
    if row["verdict"] in UNMEASURED:
        return str(row["verdict"])
    return worth(row)


def _verdict(row: Record) -> str:
    words = ["best buyer"] if row["basis"] == "best-buyer" else []
    if row["verdict"] not in (*UNMEASURED, "unlisted"):
        rating = f"rating {row['listed_rating']}"
        listed = rating if helps_visitors(row) else gold(row["listed_gold"])
        words.insert(0, f"{row['verdict']} at {listed}")
    return ", ".join(words)


def side_by_side(prices: pd.DataFrame) -> pd.DataFrame:
    """A row for each rule and team."""
    rows: dict[tuple[str, str], dict[str, str]] = {}
    for row in prices.to_dict("records"):
        cells = rows.setdefault(
            (row["rule"], row["team"]), {"Rule": row["rule"], "Team": row["team"]}
        )
        cells |= {row["edition"]: _price(row), f"{row['edition']} verdict": _verdict(row)}
    view = pd.DataFrame(rows.values()).fillna("")
    return view.loc[:, (view != "").any()]


def footnotes(prices: pd.DataFrame) -> list[str]:
    """One that does not hold in every edition names those in which it does."""
    editions: dict[str, list[str]] = {}
    for edition, rows in prices.groupby("edition", sort=False):
        for line in price_footnotes(rows):
            editions.setdefault(line, []).append(str(edition))
    everywhere = prices["edition"].nunique()
    lines = [
        line if len(names) == everywhere else f"In {' and '.join(names)}: {line}"
        for line, names in editions.items()
        if line != SCORE_NOTE
    ]
    return [*SIDE_BY_SIDE[: 1 + prices["kind"].isin(OWNERLESS).any()], *lines]


def in_order(conversion: Conversion) -> list[str]:
    """The rules' ids, from that whose price moves most."""
    return list(dict.fromkeys([*conversion.moves["rule"], *conversion.names]))


def _move(move: Record) -> str:
    size = f"{'+' * (move['change'] > 0)}{gold(move['change'])}"
    return f"{size} ({gold_span(move['change_low'], move['change_high'])})"


def moves_view(conversion: Conversion) -> pd.DataFrame:
    """Each rule's largest move, of the clear ones if it has any."""
    return view_of(
        conversion.moves.drop_duplicates("rule"),
        lambda move: {
            "Rule": move["name"],
            "Largest move": f"{move['from']} to {move['to']}",
            "Change": _move(move),
            "Clear": ("rises" if move["change"] > 0 else "falls") if move["flagged"] else "",
        },
    )


def prices_view(conversion: Conversion) -> pd.DataFrame:
    rows = {rule: {"Rule": conversion.names[rule]} for rule in in_order(conversion)}
    for row in conversion.prices.to_dict("records"):
        rows[row["rule"]] |= {"Team": row["team"], row["edition"]: _price(row)}
    return pd.DataFrame(rows.values()).fillna("")


def finding(conversion: Conversion) -> str:
    moves, rules = conversion.moves, len(conversion.names)
    clear = moves[moves["flagged"]]
    if clear.empty:
        usual = thousands((moves["change_high"] - moves["change_low"]).median() / 2)
        return (
            f"None of these {rules} prices clearly moves between editions. A typical move is "
            f"measured to {usual} either way, and a clear one must be well beyond that."
        )
    count, most = clear["rule"].nunique(), clear.to_dict("records")[0]
    return (
        f"{count} of these {rules} prices clearly move{'s' * (count == 1)} between editions. Most "
        f"of all, {most['name']} moves {_move(most)} from {most['from']} to {most['to']}."
    )
