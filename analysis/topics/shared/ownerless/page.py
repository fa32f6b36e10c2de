"""The tables of the rules that have no owner, reworded for people. Every cell is text."""

import pandas as pd

from pitchlab.analysis.commands.price_tables import change_cells, gains_view, view_of
from pitchlab.analysis.render.formatting import POINTS, Record, exact_share, gain, share
from pitchlab.analysis.topics.shared.ownerless.study import ConditionEffects


def _spread(row: Record) -> str:
    size, low, high = (POINTS * row[name] for name in ("spread", "spread_low", "spread_high"))
    return f"{size:.1f} ({low:.1f} to {high:.1f})"


def _share_and_span(row: Record, *names: str) -> str:
    size, low, high = (row[name] for name in names)
    return f"{size:.1%} ({POINTS * low:.1f} to {POINTS * high:.1f})"


def _flagged(effects: ConditionEffects, rule: str, sign: int) -> str:
    cells = effects.races[effects.races["rule"] == rule]
    races = cells.loc[cells["flagged"] & (sign * cells["score_change"] > 0), "race"]
    return ", ".join(races) or "none clearly"


def ranking_view(effects: ConditionEffects) -> pd.DataFrame:
    view = view_of(
        effects.summary,
        lambda row: {
            "Rule": row["name"],
            "Edition": row["edition"],
            "Tilt": _spread(row),
            "Favours": _flagged(effects, row["rule"], 1),
            "Hurts": _flagged(effects, row["rule"], -1),
        },
    )
    return view if view["Edition"].nunique() > 1 else view.drop(columns="Edition")


def ranking_finding(effects: ConditionEffects) -> str:
    rows = effects.summary
    tilted = rows[rows["is_lopsided"]]
    if tilted.empty:
        most = POINTS * rows["spread_high"].max()
        return (
            f"{'None of these is' if len(rows) > 1 else 'It is not'} clearly lopsided. These "
            f"matches could miss a typical gain or loss of up to {most:.1f} points of score."
        )
    worst = tilted.iloc[-1]
    which = (
        f"{len(tilted)} of these {len(rows)} {'are' if len(tilted) > 1 else 'is'} clearly "
        f"lopsided{', and most of all ' if len(tilted) > 1 else ': '}{worst['name']}"
    )
    return (
        f"{which if len(rows) > 1 else 'It is clearly lopsided'}. There a typical team gains or "
        f"loses {POINTS * worst['spread']:.1f} points of score."
    )


def _favour(cell: Record) -> str:
    if cell["score_low"] <= 0 <= cell["score_high"]:
        return "unclear"
    return ("" if cell["flagged"] else "perhaps ") + (
        "yes" if cell["score_low"] > 0 else "hurts it"
    )


def own_races(effects: ConditionEffects) -> pd.DataFrame:
    own = effects.races[effects.races["is_own"]]
    return own.sort_values("score_change", ascending=False, kind="stable")


def own_races_view(effects: ConditionEffects) -> pd.DataFrame:
    return view_of(
        own_races(effects),
        lambda cell: {
            "Rule": cell["name"],
            "Named for": cell["race"],
            "Gain": gain(cell),
            "Favours it": _favour(cell),
        },
    )


def races_view(effects: ConditionEffects, rule: str) -> pd.DataFrame:
    return gains_view(effects.races[effects.races["rule"] == rule]).drop(columns="Rule")


def changes_view(effects: ConditionEffects) -> pd.DataFrame:
    return view_of(effects.summary, lambda row: {"Rule": row["name"]} | change_cells(row))


def flipping(effects: ConditionEffects) -> pd.DataFrame:
    """The summary of the rules that have two sides."""
    return effects.summary[effects.summary["rule"].isin(effects.first_flips.get("rule", []))]


def first_flips_view(effects: ConditionEffects) -> pd.DataFrame:
    rows: dict[str, dict[str, str]] = {}
    for row in effects.first_flips.to_dict("records"):
        rows.setdefault(row["rule"], {"Rule": row["name"]})[str(row["turn"])] = share(row["share"])
    return pd.DataFrame(rows.values())


def flips_view(effects: ConditionEffects) -> pd.DataFrame:
    return view_of(
        flipping(effects),
        lambda row: {
            "Rule": row["name"],
            "Second side": row["second_side"],
            "Matches with a flip": _share_and_span(row, "flipped", "flipped_low", "flipped_high"),
            "Flips": f"{row['flips']:.2f}",
            "First at turn": f"{row['first_flip']:.0f}" if row["first_flip"] else "",
            "Turns on it": f"{row['second_side_turns']:.0%}",
        },
    )


def alternatives_view(effects: ConditionEffects) -> pd.DataFrame:
    def flips(row: Record) -> str:
        if pd.isna(row["flipped"]) or pd.isna(row["usually_flipped"]):
            return ""
        return f"{row['flipped']:.0%} (was {row['usually_flipped']:.0%})"

    return view_of(
        effects.alternatives,
        lambda row: {"Id": row["rule"], "Flips in": flips(row)} | change_cells(row),
    )


def weather_views(weather: pd.DataFrame) -> list[tuple[str, pd.DataFrame]]:
    """For each table, under its name."""

    def cells(row: Record) -> dict[str, str]:
        roll = {"Weather": row["weather"], "Odds of the roll": f"{row['odds']:.1%}"}
        if "share_of_turns" not in row:
            return roll
        return roll | {
            "Share of turns": _share_and_span(row, "share_of_turns", "share_low", "share_high")
        }

    tables = weather.assign(odds=exact_share(weather)).groupby("rule", sort=False)
    return [(str(table["table"].iloc[0]), view_of(table, cells)) for _, table in tables]
