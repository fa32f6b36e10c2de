"""The tables of `rate`, and how people are shown them."""

from collections.abc import Sequence

import pandas as pd

from pitchlab.analysis.commands.teams.wording import players_of, problems_in
from pitchlab.analysis.pricing.verdicts import verdict
from pitchlab.analysis.render.formatting import Record, gold, gold_span, plain
from pitchlab.analysis.render.result import Result
from pitchlab.analysis.render.tables import Cells, view_of
from pitchlab.analysis.render.wording import series
from pitchlab.analysis.studies.caveats import left_out_of
from pitchlab.analysis.studies.options import Row
from pitchlab.analysis.studies.ratings.handicaps import Search
from pitchlab.analysis.studies.ratings.positions import PositionPrice, plain_lineman
from pitchlab.analysis.studies.ratings.scores import Score
from pitchlab.sim.rulebook.files.teams import Unplayable
from pitchlab.sim.rulebook.model.teams.team import Team

MAX_NAMED = 6  # Of a field's teams.
_HANDICAPS = ("handicap", "handicap_low", "handicap_high")
_COLUMNS = (
    *("team", "race", "value", "score", "score_low", "score_high", *_HANDICAPS),
    *("matches", "edition", "players", "rerolls", "apothecary", "notes", "problem"),
)
_TEAM_NOTES = (
    "Score: 1 for a win and a half for a draw, with its 95% interval.",
    "Handicap: the gold that makes the score 0.50, when it is spent on a random mix of skills, "
    "players and re-rolls. Below zero, the team should give up that much of them.",
)


def team_row(score: Score, search: Search) -> Row:
    team, found = search.team, search.handicap
    notes = [f"Not modelled: {gap}" for gap in left_out_of(team)]
    if found is None:
        notes.append("What it can buy or give up makes no clear difference, so it has no handicap.")
    elif not search.is_in_reach:
        notes.append("Its handicap is beyond what was tried, and may be more than it can spend.")
    facts = ("race", "value", "edition", "rerolls", "apothecary")
    row = {"team": team.id, "score": score.mean, "matches": score.matches, "notes": notes}
    row["score_low"] = max(0.0, score.mean - score.half_width)
    row["score_high"] = min(1.0, score.mean + score.half_width)
    row |= dict(zip(_HANDICAPS, found.in_whole_gold(), strict=True)) if found else {}
    return row | {fact: getattr(team, fact) for fact in facts} | {"players": players_of(team)}


def tier_table(rows: Sequence[Row], unplayable: Sequence[Unplayable], edition: str) -> pd.DataFrame:
    """The strongest team comes first, and those that cannot be played last."""
    blank = {"edition": edition, "players": [], "notes": []}
    others = [{"team": t.name, "race": t.race, "problem": t.problem} | blank for t in unplayable]
    table = pd.DataFrame([*({"problem": None} | row for row in rows), *others], columns=_COLUMNS)
    gappy = [
        name for name in ("value", "matches", "rerolls", *_HANDICAPS) if table[name].isna().any()
    ]
    table = table.astype(dict.fromkeys(gappy, "Int64") | {"score": "float64"})
    return table.sort_values("score", ascending=False, kind="stable", ignore_index=True)


def _team_cells(row: Record) -> Cells:
    has_score, has_handicap = pd.notna(row["score"]), pd.notna(row["handicap"])
    return {
        "Team": row["team"],
        "Race": plain(row["race"]),
        "Value": gold(row["value"]),
        "Score": f"{row['score']:.2f}" if has_score else "",
        "Range": f"{row['score_low']:.2f} to {row['score_high']:.2f}" if has_score else "",
        "Handicap": gold(row["handicap"]),
        "Interval": gold_span(row["handicap_low"], row["handicap_high"]) if has_handicap else "",
    }


def position_row(team: Team, price: PositionPrice) -> Row:
    listed = team.roster.positions[price.position].cost
    middle, low, high = price.gold.in_whole_gold()
    row: Row = {"position": price.position, "listed_gold": listed, "gold": middle}
    row |= {"gold_low": low, "gold_high": high, "verdict": verdict(low, high, listed, fired=1)}
    return row | {
        "hired": price.hired,
        "matches": price.pairs,
        "race": team.race,
        "edition": team.edition,
    }


def _position_cells(row: Record) -> Cells:
    return {
        "Position": row["position"],
        "Hired": str(row["hired"]),
        "Listed": gold(row["listed_gold"]),
        "Fair price": gold(row["gold"]),
        "Interval": gold_span(row["gold_low"], row["gold_high"]),
        "Verdict": row["verdict"],
    }


def _build_note(team: Team) -> str:
    staff = [
        f"{team.rerolls} re-roll{'s' * (team.rerolls != 1)}",
        *["an apothecary"] * team.apothecary,
    ]
    staff += [f"fan factor {team.fan_factor}"] * bool(team.fan_factor)
    return f"The best build found for {team.name}: {series([*players_of(team), *staff])}."


def result_of(
    table: pd.DataFrame, built: Sequence[Team], field: Sequence[Team], seed: int
) -> Result:
    rivals = (
        series(team.name for team in field) if len(field) <= MAX_NAMED else f"{len(field)} teams"
    )
    table.attrs = {"seed": seed, "conditions": f"Against {rivals}."}
    notes = [table.attrs["conditions"], *map(_build_note, built)]
    if "position" in table:
        race, lineman = plain_lineman(built[0].edition)
        table.attrs["title"] = f"What {built[0].roster.name} positions should cost"
        notes.append(
            f"Fair price: {gold(lineman.cost)} for a {race} lineman, and what the position adds "
            "to one in this build, with its 95% interval."
        )
        notes.append("Verdict: cheap if the listed price is too low, and dear if it is too high.")
        notes += [f"Not modelled: {gap}" for gap in left_out_of(built[0])]
        return Result(table, lambda rows: view_of(rows, _position_cells), notes)
    rows = table.to_dict("records")
    notes += [*_TEAM_NOTES, *(f"{row['team']}: {note}" for row in rows for note in row["notes"])]
    notes += problems_in(table, "team")
    return Result(table, lambda rows: view_of(rows, _team_cells), notes)
