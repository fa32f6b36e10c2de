"""The spell report's tables, reworded for people. Every cell is text."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from pitchlab.analysis.commands.price_tables import records, stacked, view_of
from pitchlab.analysis.render.formatting import Record, gold, share, thousands, worth
from pitchlab.analysis.topics.casters.careers import Careers
from pitchlab.analysis.topics.casters.study import CasterPrices
from pitchlab.analysis.topics.shared.inducements import WIZARD, YARDSTICKS
from pitchlab.analysis.topics.spells.study import SpellPrices

MILESTONES = (5, 10, 20, 40)  # Matches.
_ON_DOUBLES = {"skill": "a skill", "level": "a level", "spells": "two rolls"}


def _worth(row: Record) -> str:
    return worth(row) if row["fired"] else "never cast"


def _is_cast(row: Record) -> bool:
    return row["rule"] == WIZARD or row["rule"] not in YARDSTICKS


def ranking_view(spells: SpellPrices) -> pd.DataFrame:
    return view_of(
        spells.ranking,
        lambda row: {
            "Spell": row["name"],
            "Team": row["team"],
            "In a match": _worth(row),
            "Casts": f"{row['fired']:.2f}" if _is_cast(row) else "",
            "For a cast": worth(row, "cast_") if _is_cast(row) else "",
            "Standing": row["standing"]
            if row["kind"] == "spell"
            else f"listed at {gold(row['listed_gold'])}",
        },
    )


def learned_view(spells: SpellPrices) -> pd.DataFrame:
    rows = spells.learned.sort_values("gold", ascending=False, kind="stable")
    return view_of(
        rows, lambda r: {"Spell": r["name"], "Adds": _worth(r), "Casts": f"{r['fired']:.2f}"}
    )


def rivals_view(spells: SpellPrices) -> pd.DataFrame:
    return view_of(
        spells.rivals,
        lambda r: {"Spell": r["name"], "Opponents": r["opponents"], "Worth": _worth(r)},
    )


def _coach_changes(coaches: pd.DataFrame) -> pd.DataFrame:
    """The two coaches' matches are not paired, so their errors add."""
    spreads = [
        (coaches[f"{side}gold_high"] - coaches[f"{side}gold_low"]) / 2 for side in ("", "usual_")
    ]
    return coaches.assign(
        change=coaches["gold"] - coaches["usual_gold"], spread=np.hypot(spreads[0], spreads[1])
    )


def coaches_view(spells: SpellPrices) -> pd.DataFrame:
    return view_of(
        _coach_changes(spells.coaches).sort_values("usual_gold", ascending=False, kind="stable"),
        lambda row: {
            "Rule": row["name"],
            "In this report": worth(row, "usual_"),
            f"{spells.other_coach.capitalize()} coach": _worth(row),
            "Change": f"{thousands(row['change'])} ± {thousands(row['spread'])}",
        },
    )


def coaches_finding(spells: SpellPrices) -> str:
    rows = _coach_changes(spells.coaches)
    usual, other = thousands(rows["usual_gold"].mean()), thousands(rows["gold"].mean())
    clear = int((rows["change"].abs() > rows["spread"]).sum())
    return (
        f"These rules average {usual} in this report, and {other} with the {spells.other_coach} "
        f"coach on both sides. For {clear} of {len(rows)} the change is beyond its 95% interval."
    )


def alternatives_view(spells: SpellPrices) -> pd.DataFrame:
    return view_of(
        spells.alternatives,
        lambda row: {
            "Rule": row["name"],
            "Ruling": row["ruling"],
            "Id": row["rule"],
            "Change in price": _worth(row),
        },
    )


def fees_view(caster: CasterPrices) -> pd.DataFrame:
    rows: dict[str, dict[str, str]] = {}
    for row in caster.fees.to_dict("records"):
        cells = rows.setdefault(
            row["race"], {"Team": row["race"], "Racial spell": row["racial_spell"]}
        )
        cells[f"With {row['choice']}" if row["choice"] else "Fair fee"] = (
            f"{_worth(row)}: {row['verdict']}"
        )
    return pd.DataFrame(rows.values())


def fees_finding(caster: CasterPrices) -> str:
    fees = caster.fees
    counts = [f"{count} {verdict}" for verdict, count in fees["verdict"].value_counts().items()]
    listed = "" if caster.rule.price is None else f", against a listed {gold(caster.rule.price)}"
    return (
        f"The median caster is worth {thousands(fees['gold'].median())}{listed}. "
        f"Of {len(fees)} fees, by team and spell: {', '.join(counts)}."
    )


def positions_view(caster: CasterPrices) -> pd.DataFrame:
    rows = []
    for race, table in caster.positions.groupby("race", sort=False):
        best, *others = table.to_dict("records")
        rest = ", ".join(f"{row['position']} {gold(row['gold'])}" for row in others)
        rows.append(
            {"Team": race, "Position": best["position"], "Fair fee": _worth(best), "Others": rest}
        )
    return pd.DataFrame(rows)


def levels_view(caster: CasterPrices) -> pd.DataFrame:
    return view_of(
        caster.levels,
        lambda row: {
            "Level": f"{row['level']}, over {row['level'] - 1}",
            "Adds": _worth(row),
            "Casts": f"{row['fired']:.2f}",
        },
    )


def _by_milestone(table: pd.DataFrame, names: "pd.Series[str]", heading: str) -> pd.DataFrame:
    shown = table.assign(name=names)[table["matches"].isin(MILESTONES)]
    wide = shown.pivot_table(index="name", columns="matches", values="probability", sort=False)
    view = wide.map(share).rename(columns="After {} matches".format)
    return view.reset_index(names=heading)


def rolls_view(careers: Careers) -> pd.DataFrame:
    rolls = careers.rolls
    return _by_milestone(rolls, rolls["points"].map("At {} points".format), "Star Player Roll")


def career_levels_view(careers: Careers) -> pd.DataFrame:
    levels = careers.levels[careers.levels["level"] <= careers.levels["level"].min() + 2]
    names = (
        "On doubles "
        + levels["on_doubles"].map(_ON_DOUBLES)
        + ": level "
        + levels["level"].map(str)
    )
    return _by_milestone(levels, names, "Choice")


def career_spells_view(careers: Careers, on_doubles: str) -> pd.DataFrame:
    spells = careers.spells[careers.spells["on_doubles"] == on_doubles]
    return _by_milestone(spells, spells["spell"], "Spell")


def by_spell(odds: pd.DataFrame, view: Callable[[pd.DataFrame], pd.DataFrame]) -> pd.DataFrame:
    """Every spell's card in one table."""
    spells = (rows for _, rows in odds.groupby("id", sort=False))
    return stacked("Spell", [(rows["spell"].iloc[0], view(rows)) for rows in spells])


def zones_view(odds: pd.DataFrame) -> pd.DataFrame:
    """For one spell."""
    return view_of(
        odds[odds["by"] == "zones"],
        lambda row: {
            "Tackle zones": str(row["zones"]),
            "Cast": share(row["cast"]),
            "Works": share(row["works"]),
            "Backfires": share(row["backfires"]),
            "Turnover": share(row["caster_turnover"]),
            "Caster hurt": share(row["caster_knocked_out"] + row["caster_casualty"]),
        },
    )


def targets_view(odds: pd.DataFrame) -> pd.DataFrame:
    """For one spell. It is empty for one that hurts nobody."""
    rows: dict[str, dict[str, str]] = {}
    for row in records(odds[odds["by"] == "target"]):
        cells = rows.setdefault(
            row["ag"], {"Target": f"AG {row['ag']}", "Down": share(row["harms"])}
        )
        removed = row["target_knocked_out"] + row["target_casualty"]
        cells[f"Off, AV {row['av']}"] = share(removed)
    return pd.DataFrame(rows.values())
