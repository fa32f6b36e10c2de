"""The injury page's tables, reworded for people. Every cell is text."""

import pandas as pd

from pitchlab.analysis.commands.price_tables import view_of
from pitchlab.analysis.render.formatting import change, exact_share


def fall_shares(table: pd.DataFrame) -> pd.DataFrame:
    """Of one injury table: a row for each modifier and armour, and a column for each outcome."""
    return table.assign(share=exact_share(table)).pivot_table(
        index=["modifier", "av"], columns="outcome", values="share", sort=False
    )


def fall_views(odds: pd.DataFrame) -> list[tuple[str, pd.DataFrame]]:
    """For each injury table: the odds of leaving the pitch, and in brackets of a casualty."""
    views = []
    for _, table in odds.groupby(["edition", "rule"], sort=False):
        rows: dict[str, dict[str, str]] = {}
        for row in fall_shares(table).reset_index().to_dict("records"):
            cells = rows.setdefault(row["av"], {"Armour": f"AV {row['av']}"})
            off = row["knocked-out"] + row["casualty"]
            cells[row["modifier"].capitalize()] = f"{off:.1%} ({row['casualty']:.1%})"
        views.append((str(table["table"].iloc[0]), pd.DataFrame(rows.values())))
    return views


def casualties_view(casualties: pd.DataFrame) -> pd.DataFrame:
    return view_of(
        casualties,
        lambda row: {
            "Rule": row["name"],
            "Kind": row["kind"],
            "Edition": row["edition"],
            "Casualties": change(row, "casualties"),
            "Pairs": f"{row['matches']:,}",
        },
    )
