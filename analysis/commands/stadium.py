"""What is a stadium listed at, line by line, and what does it do to its owner's rating?"""

from pathlib import Path

import pandas as pd

from pitchlab.analysis.commands.common.command import command
from pitchlab.analysis.render.formatting import gold, plain, signed
from pitchlab.analysis.render.result import Result
from pitchlab.analysis.studies.options import Names, Row, edition_for, listed
from pitchlab.sim.rulebook.basics.errors import InputError, quoted
from pitchlab.sim.rulebook.basics.notices import notify
from pitchlab.sim.rulebook.files.rules import open_catalogue, select_rules
from pitchlab.sim.rulebook.files.teams import find_team
from pitchlab.sim.rulebook.model.rules import stadiums
from pitchlab.sim.rulebook.model.rules.rule import Rule
from pitchlab.sim.rulebook.model.teams.team import Team

TOTAL = "total"
_COLUMNS = ["stadium", "id", "name", "level", "gold", "rating", "team_rating"]


def _team_rating(team: Team, added: int) -> str:
    """Its rating away and its rating at home, like "100/117"."""
    away = team.value // stadiums.GOLD_FOR_RATING
    return f"{away}/{away + added}"


def _rows(rule: Rule, team: Team | None) -> list[Row]:
    reroll = team.roster.reroll if team else None
    gold, rating = stadiums.listed_cost(rule, reroll)
    total: Row = {"id": TOTAL, "name": f"Total for {rule.title}", "gold": gold, "rating": rating}
    if team and (gold, rating) != (None, None):
        total["team_rating"] = _team_rating(team, rating or 0)
    lines = [*(line._asdict() for line in stadiums.bill(rule, reroll)), total]
    return [{"stadium": rule.id} | line for line in lines]


def _notes(rules: list[Rule], team: Team | None) -> list[str]:
    notes = ["Team rating: the team's value over 10k, and then that at home."] if team else []
    for piece in (piece for rule in rules for piece in stadiums.component_rules(rule)):
        if piece.priced_as and team is None:
            notes.append(
                f"{piece.title} costs what its buyer's re-roll does. Name him with --team."
            )
        elif not piece.priced_as and piece.price is None:
            notes.append(f"{piece.title} has no listed price, so there is no total.")
    return list(dict.fromkeys(notes))


def _view(table: pd.DataFrame) -> pd.DataFrame:
    view = pd.DataFrame(
        {
            "Item": table["name"],
            "Gold": table["gold"].astype(object).map(gold),
            "Rating": table["rating"].astype(object).map(signed),
        }
    )
    if table["team_rating"].notna().any():
        view["Team rating"] = table["team_rating"].map(plain)
    return view


@command
def stadium(
    *names: Names, team: str | Path | None = None, rules: Names = None, edition: str | None = None
) -> Result:
    """Check stadiums, given by id or as files, and return each one's bill, with a total.

    With a `team`, the total has both of the team's ratings, like "100/117".
    """
    catalogue = open_catalogue(listed(rules))
    named = select_rules(catalogue, listed(names), "stadium") or catalogue.own_rules
    chosen = [rule for rule in named if rule.kind == "stadium"]
    if not chosen:
        found = f"{named[0].id} is a {named[0].kind} rule: " if named else ""
        raise InputError(f"{found}name a stadium or an extra, by its id or its file.")
    for name in (name for name in listed(names) if not catalogue.is_file(name)):
        if (rule := catalogue.find(str(name), "stadium")) not in chosen:
            notify(f"{quoted(rule.id)} is a {rule.kind} rule, so it is on no stadium's bill.")
    catalogue.use(chosen)
    edition = edition_for(edition, chosen, team)
    owner = find_team(team, edition, catalogue=catalogue) if team else None
    catalogue.name_unused_files()
    table = pd.DataFrame([row for rule in chosen for row in _rows(rule, owner)], columns=_COLUMNS)
    table = table.astype(dict.fromkeys(("level", "gold", "rating"), "Int64"))
    table.attrs["notes"] = notes = _notes(chosen, owner)
    return Result(table, _view, notes)
