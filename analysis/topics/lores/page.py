"""The lore study's tables, reworded for people. Every cell is text."""

from collections import defaultdict
from typing import Any

import pandas as pd

from pitchlab.analysis.render.formatting import share
from pitchlab.analysis.topics.lores.study import LoreStudy

USUAL_VALUE = 7
USUAL_VALUES = (5, USUAL_VALUE, 9, 11)
NO_FIGURE = "-"
WORTH_NOTE = "Worth: casts in a battle, as a ratio to a plain caster, by casting value or by lore."


def _figure(number: Any) -> str:  # noqa: ANN401
    return NO_FIGURE if pd.isna(number) else f"{number:.2f}"


def _together(names: list[str]) -> str:
    first, *rest = names
    return f"{first} and {len(rest)} alike" if len(rest) > 1 else " or ".join(names)


def curves(rows: pd.DataFrame, measure: str) -> list[tuple[str, pd.DataFrame]]:
    """Each distinct curve over the casting values, named for the items that share it."""
    alike = defaultdict(list)
    for _, curve in rows.dropna(subset="value").groupby("id", sort=False):
        alike[tuple(curve[measure].dropna())].append(curve)
    return [
        (_together([each["name"].iloc[0] for each in same]), same[0]) for same in alike.values()
    ]


def _across(rows: pd.DataFrame, measure: str) -> dict[str, str]:
    """A cell for each casting value or lore."""
    return {
        f"{row['value']}+" if pd.notna(row["value"]) else row["lore"].title(): _figure(row[measure])
        for row in rows.to_dict("records")
    }


def item_view(rows: pd.DataFrame, measure: str) -> pd.DataFrame:
    items = (item for _, item in rows.groupby("id", sort=False))
    cells = [{"Item": item["name"].iloc[0]} | _across(item, measure) for item in items]
    return pd.DataFrame(cells).fillna("")


def summary_view(worth: pd.DataFrame) -> pd.DataFrame:
    """Every item, at a few casting values or in each lore."""
    return item_view(worth[worth["value"].isna() | worth["value"].isin(USUAL_VALUES)], "worth")


def odds_curves(odds: pd.DataFrame) -> list[tuple[str, pd.DataFrame]]:
    """The plain caster's comes first."""
    return [("Plain caster", odds[odds["side"].isna()])] + [
        (f"{side.capitalize()} {name}", curve)
        for side in odds["side"].dropna().unique()
        for name, curve in curves(odds[odds["side"] == side], "probability")
    ]


def odds_view(study: LoreStudy) -> pd.DataFrame:
    return pd.DataFrame(
        {"Caster": name}
        | {f"{row['value']}+": share(row["probability"]) for row in curve.to_dict("records")}
        for name, curve in odds_curves(study.odds)
    )


def casts_view(study: LoreStudy) -> pd.DataFrame:
    shared = curves(study.worth, "casts")
    rows = [{"Item": "Plain caster"} | _across(curve, "plain_casts") for _, curve in shared[:1]]
    rows += [{"Item": name} | _across(curve, "casts") for name, curve in shared]
    return pd.DataFrame(rows)


def chanter_view(chanters: pd.DataFrame) -> pd.DataFrame:
    """The worth of each Chanter, and after the arrow its worth if several stack."""
    rows = []
    usual = chanters[chanters["value"].isin(USUAL_VALUES)]
    for _, case in usual.groupby(["id", "chanters", "friends"], sort=False):
        first = case.iloc[0]
        apart, stacked = (_across(case[case["stacks"] == way], "worth") for way in (False, True))
        cells = {
            value: f"{cell} → {stacked[value]}" if first["chanters"] > 1 else cell
            for value, cell in apart.items()
        }
        names = {"Chanting": f"{first['chanters']} \u00d7 {first['name']}"}
        rows.append(names | {"Friends": str(first["friends"])} | cells)
    return pd.DataFrame(rows)


def stacking_finding(chanters: pd.DataFrame) -> str:
    pair = chanters.query(f"chanters == 2 and friends == 1 and value == {USUAL_VALUE}")
    apart, stacked = pair["worth"].iloc[:2]
    return (
        f"With two of them beside one friend, at a casting value of {USUAL_VALUE}, stacking moves "
        f"the worth of each {pair['name'].iloc[0]} from {apart:.2f} to {stacked:.2f}."
    )


def headlines(study: LoreStudy) -> list[tuple[str, str]]:
    """Each distinct worth at the usual casting value, from the highest."""
    usual = [
        (name, curve.loc[curve["value"] == USUAL_VALUE, "worth"].item())
        for name, curve in curves(study.worth, "worth")
    ]
    return [(name, _figure(worth)) for name, worth in sorted(usual, key=lambda pair: -pair[1])]


def families(items: pd.DataFrame) -> list[list[dict[Any, Any]]]:
    """Items that share their rulings are shown together."""
    grouped = defaultdict(list)
    for item in items.to_dict("records"):
        shared = (*item["rulings"], *item["not_modelled"])
        grouped[shared or item["id"]].append(item)
    return list(grouped.values())
