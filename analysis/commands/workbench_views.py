"""The tables of `new`, `sweep` and `compare`, reworded for people."""

import pandas as pd

from pitchlab.analysis.commands.price_tables import (
    change_cells,
    full_price_view,
    price_footnotes,
    price_notes,
    price_view,
    view_of,
)
from pitchlab.analysis.render.command_line import command
from pitchlab.analysis.render.formatting import Record, gold, gold_span, points
from pitchlab.sim.rulebook.model.rules.rule import OWNERLESS

NO_OWNER = (
    "Nobody owns it, so it has no price. Each figure is the change in a match, for both teams "
    "together, with its 95% half-width. `price` shows which races gain."
)
FRESH_DICE = (
    "On fresh dice: the nearest variants, measured again with the next seed. Quote this figure, "
    "since a variant can look nearest by luck."
)
PAIRED = "A and B played the same dice, so the interval of B - A is on their paired differences."
SHARED_BUYER = "The buyer is the one whom A and B suit best together, chosen on other dice."


def values_view(values: pd.DataFrame) -> pd.DataFrame:
    choices = [f"[{', '.join(each)}]" for each in values["choices"]]
    return pd.DataFrame({"Value": values["name"], "Now": values["value"], "Could be": choices})


def next_steps(values: pd.DataFrame) -> list[str]:
    """What to run on the file that `new` has written."""
    file, kind = values.attrs["file"], values.attrs["kind"]
    steps = {command("rules", file): "check it, and read it back in English"}
    if values.attrs["id"] is None:
        steps = {command("report", "--league", file): "see what its house rules do to its teams"}
    elif kind in OWNERLESS:
        steps[command("price", file)] = "see what it does to each race, and to a match"
    elif kind != "deck":
        steps[command("price", file)] = "find what it is worth"
    if len(values) and kind != "deck":
        steps[command("sweep", file)] = "try other values"
    width = max(map(len, steps))
    lines = [f"  {typed:{width}}  # {purpose}" for typed, purpose in steps.items()]
    return [f"Wrote {file}. Edit it in any text editor, and then:", *lines]


def _has_owner(table: pd.DataFrame) -> bool:
    return table["kind"].iloc[0] not in OWNERLESS


def _changes_view(table: pd.DataFrame) -> pd.DataFrame:
    def cells(row: Record) -> dict[str, str]:
        return change_cells(row) | {"Fired": f"{row['fired']:.2f}", "Pairs": f"{row['matches']:,}"}

    return view_of(table, cells)


def _notes(table: pd.DataFrame) -> list[str]:
    return price_footnotes(table) if _has_owner(table) else [NO_OWNER, *price_notes(table)]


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
    view = (
        full_price_view(sweep).drop(columns="Rule") if _has_owner(sweep) else _changes_view(sweep)
    )
    view.insert(0, "Variant", variant_names(sweep))
    confirmations = list(map(_confirmation, sweep.to_dict("records")))
    if any(confirmations):
        view.insert(list(view).index("Verdict") + 1, "On fresh dice", confirmations)
    return view


def sweep_notes(sweep: pd.DataFrame) -> list[str]:
    notes = [FRESH_DICE] if sweep["confirmed_gold"].notna().any() else []
    return [*notes, *_notes(sweep)]


def comparison_view(comparison: pd.DataFrame) -> pd.DataFrame:
    if _has_owner(comparison):
        view = price_view(comparison).drop(columns="Rule")
        spans = zip(comparison["score_low"], comparison["score_high"], strict=True)
        view.insert(6, "Score interval", [f"{points(a)} to {points(b)}" for a, b in spans])
    else:
        view = _changes_view(comparison)
    view.insert(0, "Rule", [*comparison["rule"].iloc[:-1], ""])
    view.insert(0, "Version", comparison["version"])
    return view


def _on_the_gap(gap: Record) -> list[str]:
    interval = gold_span(gap["gold_low"], gap["gold_high"])
    sentences = {
        "same": "A and B came to the same results.",
        "stronger": f"B is worth more than A. The difference is {gold(gap['gold'])} ({interval}).",
        "weaker": f"B is worth less than A. The difference is {gold(gap['gold'])} ({interval}).",
        "unclear": f"Neither is clearly worth more. The difference lies within {interval}.",
    }
    return [sentences[gap["verdict"]]] if gap["verdict"] in sentences else []


def comparison_notes(comparison: pd.DataFrame) -> list[str]:
    versions = comparison.iloc[:-1].assign(rule=comparison["version"], basis="team")
    buyer = [SHARED_BUYER] if "best-buyer" in set(comparison["basis"]) else []
    return [*_on_the_gap(comparison.iloc[-1].to_dict()), PAIRED, *buyer, *_notes(versions)]
