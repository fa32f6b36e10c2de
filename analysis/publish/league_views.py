"""What a league's house rules do, reworded for people."""

import pandas as pd

from pitchlab.analysis.render.formatting import POINTS, Record, gain, points
from pitchlab.analysis.studies.league_effects import REINFORCE, LeagueEffects
from pitchlab.analysis.studies.league_seasons import SCORE
from pitchlab.sim.rulebook.model.rules.stadiums import pieces_of
from pitchlab.sim.rulebook.model.teams.leagues import League
from pitchlab.sim.rulebook.model.teams.team import Team

SCORE_NOTE = (
    "A score is in points of a hundred, with a win as 100 and a draw as 50. Brackets hold the 95% "
    "interval. A change that is not marked as clear may be chance."
)


def _clear(row: Record) -> str:
    return "clear" if row["flagged"] else ""


def _figure(row: Record, column: str) -> str:
    """A score is in points, and a tally in so many a match."""
    size = row[column]
    return points(size) if row["measure"] == SCORE else f"{round(size, 2) + 0.0:+.2f}"


def _with_interval(row: Record, column: str) -> str:
    middle, low, high = (_figure(row, column + end) for end in ("", "_low", "_high"))
    return f"{middle} ({low} to {high})"


def _gauge(row: Record) -> str:
    return f"Score of {row['team_name']}" if row["measure"] == SCORE else row["measure"].title()


def standings_view(standings: pd.DataFrame) -> pd.DataFrame:
    cells = [
        (
            row["name"],
            *(f"{POINTS * row[name]:.1f}" for name in ("score_without", "score_with")),
            gain(row),
            _clear(row),
        )
        for row in standings.to_dict("records")
    ]
    return pd.DataFrame(cells, columns=["Team", "Without", "With the rules", "Change", "Finding"])


def _list(names: "pd.Series[str]") -> str:
    return ", ".join(names)


def rules_view(effects: LeagueEffects) -> pd.DataFrame:
    """A row for each rule."""
    cells = []
    for _, rows in effects.rules.groupby("rule", sort=False):
        is_score = rows["measure"] == SCORE
        clear, tallies = rows[is_score & rows["flagged"]], rows[~is_score].to_dict("records")
        sides = (clear.loc[sign * clear["change"] > 0, "team_name"] for sign in (1, -1))
        figures = [_with_interval(row, "change") for row in tallies]
        cells.append((rows["name"].iloc[0], *map(_list, sides), *figures))
    tallied = list(effects.tallies["measure"].str.title())
    return pd.DataFrame(cells, columns=["Rule", "Clearly helps", "Clearly hurts", *tallied])


def couples_view(effects: LeagueEffects) -> pd.DataFrame:
    """Every clear finding, and for any other two rules the measure that comes nearest to one."""
    ranked = effects.couples.sort_values("p_value", kind="stable")
    shown = ranked[ranked["flagged"] | ~ranked.duplicated(["first", "second"])]
    cells = [
        (
            *(f"{row['first_name']}, with {row['second_name']}", _gauge(row)),
            *(_figure(row, name) for name in ("first_alone", "second_alone", "together")),
            *(_with_interval(row, "beyond"), row["finding"]),
        )
        for row in shown.to_dict("records")
    ]
    alone = ["First alone", "Second alone", "Together", "Beyond their sum"]
    return pd.DataFrame(cells, columns=["Rules", "Measure", *alone, "Finding"])


def teams_view(league: League, teams: list[Team]) -> pd.DataFrame:
    cells = [
        (team.name, team.roster.name, f"{team.value // 1000:,}k", ", ".join(r.title for r in e.own))
        for team, e in zip(teams, league.entrants, strict=True)
    ]
    return pd.DataFrame(cells, columns=["Team", "Race", "Value", "Its own rules"])


def rulings(league: League) -> list[str]:
    pieces = {piece.id: piece for rule in league.rules for piece in pieces_of(rule)}
    return [f"{piece.title}: {ruling}" for piece in pieces.values() for ruling in piece.rulings]


def standings_finding(standings: pd.DataFrame) -> str:
    clear = standings[standings["flagged"]].to_dict("records")
    parts = [
        f"The biggest {who} is {row['name']}, at {gain(row)} points of score."
        for who, sign, row in zip(
            ("winner", "loser"), (1, -1), clear[:1] + clear[-1:], strict=False
        )
        if sign * row["score_change"] > 0
    ]
    return " ".join(parts) or "No team clearly gains or loses from the house rules."


def tallies_finding(effects: LeagueEffects) -> str:
    rows = effects.tallies.to_dict("records")
    changes = " and ".join(f"{row['measure']} by {_with_interval(row, 'change')}" for row in rows)
    return f"In a match, for both teams together, the rules change {changes}."


def couples_finding(effects: LeagueEffects) -> str:
    if effects.couples.empty:
        return "No two of the league's rules can meet in a match."
    clear = effects.couples[effects.couples["flagged"]].sort_values("p_value", kind="stable")
    lines = [
        f"{row['first_name']} and {row['second_name']} "
        f"{'reinforce' if row['finding'] == REINFORCE else 'weaken'} each other."
        for row in clear.drop_duplicates(["first", "second"]).to_dict("records")
    ]
    return " ".join(lines) or "No two rules clearly do more together, or less, than their sum."
