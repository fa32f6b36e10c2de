"""A sweep's table, as people read it."""

import pandas as pd

from pitchlab.analysis.commands.common.versions import changes_view, has_owner, version_notes
from pitchlab.analysis.commands.price_tables import full_price_view
from pitchlab.analysis.render.formatting import Record, gold, gold_span, tenths
from pitchlab.sim.rulebook.model.rules.stadiums import GOLD_FOR_RATING

FRESH_DICE = (
    "On fresh dice: the nearest variants, measured again with the next seed. Quote this figure, "
    "since a variant can look nearest by luck."
)


def variant_names(sweep: pd.DataFrame) -> list[str]:
    pairs = zip(sweep["variant"], sweep["is_original"], strict=True)
    return [name + " (now)" * is_original for name, is_original in pairs]


def confirmed_worth(row: Record, buyer: str = "") -> str:
    middle, low, high = (row[f"confirmed_{name}"] for name in ("gold", "low", "high"))
    if not row.get("by_rating"):
        return f"{gold(middle)}{buyer} ({gold_span(low, high)})"
    middle, low, high = (tenths(each / GOLD_FOR_RATING) for each in (middle, low, high))
    return f"a rating of {middle}{buyer} ({low} to {high})"


def _confirmation(row: Record) -> str:
    if pd.isna(row["confirmed_gold"]):
        return ""
    return f"{confirmed_worth(row)}: {row['confirmed_verdict']}{', chosen' * row['chosen']}"


def sweep_view(sweep: pd.DataFrame) -> pd.DataFrame:
    view = full_price_view(sweep).drop(columns="Rule") if has_owner(sweep) else changes_view(sweep)
    view.insert(0, "Variant", variant_names(sweep))
    confirmations = list(map(_confirmation, sweep.to_dict("records")))
    if any(confirmations):
        view.insert(list(view).index("Verdict") + 1, "On fresh dice", confirmations)
    return view


def sweep_notes(sweep: pd.DataFrame) -> list[str]:
    notes = [FRESH_DICE] if sweep["confirmed_gold"].notna().any() else []
    return [*notes, *version_notes(sweep)]
