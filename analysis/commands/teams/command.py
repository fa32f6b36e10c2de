"""Lists teams, and writes one out as a file to edit."""

from functools import partial
from pathlib import Path

import pandas as pd

from pitchlab.analysis.commands.common.command import command
from pitchlab.analysis.commands.teams.wording import inducements_of, players_of, problems_in
from pitchlab.analysis.commands.teams.writing import write_team
from pitchlab.analysis.render.formatting import gold, plain
from pitchlab.analysis.render.result import Result
from pitchlab.analysis.studies.caveats import left_out_of
from pitchlab.analysis.studies.options import Names, Row, edition_for, listed
from pitchlab.sim.rulebook.basics.errors import InputError
from pitchlab.sim.rulebook.files.rules import open_catalogue
from pitchlab.sim.rulebook.files.teams import DEVELOPED, Unplayable, find_team, try_teams
from pitchlab.sim.rulebook.game.rosters import find_race, load_rosters
from pitchlab.sim.rulebook.model.teams.team import Team

_FACTS = (
    "id",
    "name",
    "edition",
    "value",
    "rerolls",
    "apothecary",
    "fan_factor",
    "race",
    "cheerleaders",
    "assistant_coaches",
)
_COUNTS = ("value", "rerolls", "fan_factor", "cheerleaders", "assistant_coaches")
_LISTS = ("players", "inducements", "not_modelled")


def _row(team: Team | Unplayable, edition: str) -> Row:
    if isinstance(team, Unplayable):
        race = team.race and (find_race(team.race, edition) or team.race)
        said = {"id": team.name, "name": team.name, "edition": edition, "race": race}
        return (
            dict.fromkeys(_FACTS) | said | {name: [] for name in _LISTS} | {"problem": team.problem}
        )
    lists = players_of(team), inducements_of(team), left_out_of(team)
    facts = {fact: getattr(team, fact) for fact in _FACTS}
    return facts | dict(zip(_LISTS, lists, strict=True)) | {"problem": None}


def _table(rows: list[Row]) -> pd.DataFrame:
    table = pd.DataFrame(rows).astype({"problem": object})
    if table["problem"].notna().any():
        table = table.astype(dict.fromkeys(_COUNTS, "Int64") | {"apothecary": "boolean"})
    return table[[*_FACTS[:7], "players", *_FACTS[7:], *_LISTS[1:], "problem"]]


def _view(teams: pd.DataFrame) -> pd.DataFrame:
    def counts(name: str) -> "pd.Series[str]":
        return teams[name].astype(object).map(plain)

    view = pd.DataFrame({"Team": teams["id"], "Race": teams["race"].map(plain)})
    view["Value"], view["Re-rolls"] = teams["value"].astype(object).map(gold), counts("rerolls")
    view["Apothecary"] = (
        teams["apothecary"].astype(object).map({True: "yes", False: "no"}).fillna("")
    )
    view["Fans"] = counts("fan_factor")
    extras = {"Cheerleaders": "cheerleaders", "Coaches": "assistant_coaches"}
    view = view.assign(**{head: counts(name) for head, name in extras.items() if teams[name].any()})
    if teams["inducements"].any():
        view["Inducements"] = teams["inducements"].map(plain)
    view["Players"] = teams["players"].map(plain)
    is_by_race = (teams["id"].str.removesuffix(DEVELOPED) == teams["race"]).all()
    return view.drop(columns="Race") if is_by_race else view


def _notes(teams: pd.DataFrame) -> list[str]:
    gaps = dict.fromkeys(gap for each in teams["not_modelled"] for gap in each)
    return [*(f"Not modelled: {gap}" for gap in gaps), *problems_in(teams, "id")]


@command
def teams(
    *names: str | Path,
    out: str | Path | None = None,
    rules: Names = None,
    edition: str | None = None,
) -> Result:
    """List the teams, or check those that these races and files name.

    A file of many teams has a row for each, with the `problem` of any that cannot be played.
    With `out`, write the one team named to that new file: YAML, CSV, TSV or XLSX, by its ending.
    `rules` names files that hold a caster's spells, your own inducements, or a list of skill costs.
    """
    catalogue = open_catalogue(listed(rules))
    usual = edition_for(edition, [])
    every = (f"{race}{ending}" for ending in ("", DEVELOPED) for race in load_rosters(usual))
    found: list[tuple[Team | Unplayable, str]] = []
    for name in names or every:
        own = edition_for(edition, [], name)
        find = partial(find_team, edition=own, catalogue=catalogue)
        found += [(team, own) for team in try_teams(name, find)]
    if out is not None:
        if len(found) != 1 or not isinstance(team := found[0][0], Team):
            raise InputError("name one team to write out.")
        write_team(team, Path(out), catalogue)
    table = _table([_row(*each) for each in found])
    return Result(table, _view, _notes(table) if names else [])
