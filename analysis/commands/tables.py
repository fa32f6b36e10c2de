"""The tables of the commands that price nothing, reworded for people."""

import pandas as pd

from pitchlab.analysis.commands.play import TALLIES
from pitchlab.analysis.render.formatting import (
    gold,
    percent,
    plain,
    signed,
)
from pitchlab.sim.replay.commentary import KEY


def play_summary(table: pd.DataFrame) -> pd.DataFrame:
    (means,) = table.to_dict("records")
    rows = [("Wins", f"{means['home_wins']:.1%}", f"{means['away_wins']:.1%}")]
    rows.append(("Draws", f"{means['draws']:.1%}", f"{means['draws']:.1%}"))
    for tally in TALLIES:
        home, away = (f"{means[f'{side}_{tally}']:.2f}" for side in ("home", "away"))
        rows.append((tally.capitalize(), home, away))
    rows.append(("Rules fired", f"{means['fired']:.2f}", ""))
    names, heading = table.attrs["teams"], f"Mean of {means['matches']:,}"
    return pd.DataFrame(rows, columns=[heading, f"{names[0]} (home)", f"{names[1]} (away)"])


def odds_view(odds: pd.DataFrame) -> pd.DataFrame:
    view = pd.DataFrame(
        {
            "Outcome": odds["outcome"],
            "Probability": odds["probability"].map(percent),
            "Exact": odds["exact"].map(plain),
        }
    )
    if odds["low"].notna().any():
        spans = zip(odds["low"], odds["high"], strict=True)
        view["95% interval"] = ["" if pd.isna(a) else f"{a:.2%} to {b:.2%}" for a, b in spans]
    if "share_of_turns" in odds and odds["share_of_turns"].notna().any():
        shares = odds[["share_of_turns", "share_low", "share_high"]].to_numpy()
        view["Share of turns"] = [f"{a:.1%} ({low:.1%} to {high:.1%})" for a, low, high in shares]
    return view


def rules_view(rules: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "Id": rules["id"],
            "Name": rules["name"],
            "Kind": rules["kind"],
            "Listed": rules["listed_gold"].astype(object).map(gold),
            "Rating": rules["listed_rating"].astype(object).map(plain),
            "Cast": rules["cast"].map(plain),
            "Not modelled": rules["not_modelled"].map(lambda clauses: str(len(clauses) or "")),
        }
    )


def bill_view(bill: pd.DataFrame) -> pd.DataFrame:
    view = pd.DataFrame(
        {
            "Item": bill["name"],
            "Gold": bill["gold"].astype(object).map(gold),
            "Rating": bill["rating"].astype(object).map(signed),
        }
    )
    if bill["team_rating"].notna().any():
        view["Team rating"] = bill["team_rating"].map(plain)
    return view


def teams_view(teams: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "Team": teams["id"],
            "Value": teams["value"].map(gold),
            "Re-rolls": teams["rerolls"].map(plain),
            "Apothecary": teams["apothecary"].map({True: "yes", False: "no"}),
            "Fans": teams["fan_factor"].map(plain),
            "Players": teams["players"].map(plain),
        }
    )


def _megabytes(size: int) -> str:
    return f"{size / 1e6:,.1f} MB"


def cache_view(saved: pd.DataFrame) -> pd.DataFrame:
    is_plain = (saved["rules"] == "") & (saved["matches"] > 0)
    names = saved["rules"].mask(is_plain, "(no house rule)")
    return pd.DataFrame(
        {
            "Saved": names.mask(saved["kind"] == "gold-rate", "(gold rates)"),
            "Edition": saved["edition"],
            "Status": saved["status"],
            "Files": saved["files"].map("{:,}".format),
            "Matches": saved["matches"].map("{:,}".format),
            "Size": saved["bytes"].map(_megabytes),
        }
    )


def cache_notes(saved: pd.DataFrame, cleared: bool) -> list[str]:
    folder = saved.attrs["folder"]
    if saved.empty:
        return [f"Nothing is saved in {folder}."]
    total = f"{saved['matches'].sum():,} matches ({_megabytes(saved['bytes'].sum())})"
    if cleared:
        return [f"Deleted {total} from {folder}."]
    return [f"{total} are in {folder}. `pitchlab cache --clear` deletes them."]


def read_back(rules: pd.DataFrame) -> list[str]:
    """Each rule in English, as lines."""
    labels = {
        "english": "",
        "rulings": "Ruling: ",
        "not_modelled": "Not modelled: ",
        "coach_ignores": "The coach does not plan for this: ",
        "upgrade": "To move it to format 2: ",
    }
    lines = []
    for rule in rules.to_dict("records"):
        facts = [rule["id"], rule["kind"], plain(rule["edition"]), gold(rule["listed_gold"])]
        facts += [] if pd.isna(rule["listed_rating"]) else [f"rating {rule['listed_rating']}"]
        lines.append(f"{rule['name']} ({', '.join(filter(None, facts))})")
        lines += [f"  {label}{text}" for key, label in labels.items() for text in rule[key]]
        lines.append("")
    return lines[:-1]


def replay_lines(replay: pd.DataFrame) -> list[str]:
    lines = list(KEY)
    for row in replay.to_dict("records"):
        if row["kind"] in ("half", "drive", "turn", "result"):
            lines += ["", row["text"], *row["board"].splitlines()]
        else:
            lines.append(("  " if row["kind"] == "action" else "      ") + row["text"])
    return lines
