"""A sweep's table, as people read it."""

import pandas as pd

from pitchlab.analysis.commands.common.versions import changes_view, has_owner, version_notes
from pitchlab.analysis.commands.price_tables import full_price_view
from pitchlab.analysis.render.formatting import Record, gold, gold_span

FRESH_DICE = (
    "On fresh dice: the nearest variants, measured again with the next seed. Quote this figure, "
    "since a variant can look nearest by luck."
)


def variant_names(sweep: pd.DataFrame) -> list[str]:
    pairs = zip(sweep["variant"], sweep["is_original"], strict=True)
    return [name + " (now)" * is_original for name, is_original in pairs]


def _confirmation(row: Record) -> str:
    if pd.isna(row["confirmed_gold"]):
        return ""
    interval = gold_span(row["confirmed_low"], row["confirmed_high"])
    standing = row["confirmed_verdict"] + ", chosen" * row["chosen"]
    return f"{gold(row['confirmed_gold'])} ({interval}): {standing}"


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
