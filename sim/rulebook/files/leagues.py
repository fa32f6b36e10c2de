"""League files."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, Field, PlainValidator

from pitchlab.sim.rulebook.basics.documents import Document, KeyPath, looks_like_file
from pitchlab.sim.rulebook.basics.errors import InputError, MistakeError, quoted
from pitchlab.sim.rulebook.basics.values import FileModel, Name, OneOrMore, Text, normalise
from pitchlab.sim.rulebook.files.rules import read_document, read_rules, select_playable
from pitchlab.sim.rulebook.files.teams.finding import own_edition
from pitchlab.sim.rulebook.game.editions import DEFAULT_EDITION, EditionId
from pitchlab.sim.rulebook.model.catalogue import Catalogue
from pitchlab.sim.rulebook.model.rules.rule import OWNERLESS, Rule
from pitchlab.sim.rulebook.model.teams.leagues import Entrant, League, LeagueRules

MAX_TEAMS = 24
MAX_NAMED = 40  # Rules or files in one list.
_SHARE = re.compile(r"(\d{1,3}(?:\.\d{1,6})?|\.\d{1,6}|\d{1,3}/[1-9]\d{0,2})(%?)")


def read_share(text: object) -> float:
    """`50%`, `0.5` and `1/2` are all the same."""
    found = _SHARE.fullmatch(str(text).replace(" ", "").replace(",", "."))
    share = Fraction(found[1]) / (100 if found[2] else 1) if found else 0
    if not 0 < share <= 1:
        raise MistakeError(
            f"{quoted(text)} is not a share of the matches. Write it like 50% or 1/2."
        )
    return float(share)


def _named(entry: object) -> object:
    if isinstance(entry, dict):
        raise MistakeError("give a rule's id or its file here. Its text goes in a rule file.")
    return entry


_Names = Annotated[
    tuple[Annotated[Text, BeforeValidator(_named)], ...], Field(max_length=MAX_NAMED), OneOrMore
]


class _Entry(FileModel):
    team: Text
    name: Name | None = None
    with_: _Names = ()


_Entries = tuple[
    Annotated[_Entry, BeforeValidator(lambda e: e if isinstance(e, dict) else {"team": e})], ...
]


class _LeagueFile(FileModel):
    format: int
    name: Name | None = None
    edition: EditionId | None = None
    teams: _Entries
    rule_files: _Names = ()
    rules: _Names = ()
    home_share: Annotated[float, PlainValidator(read_share)] | None = None


@contextmanager
def named_at(document: Document, path: KeyPath) -> Iterator[None]:
    """Add the league file's line to an error in a name, or in a file that the line names."""
    try:
        yield
    except InputError as error:
        raise document.error(
            str(error).replace("with --rules", "under `rule-files`"), path
        ) from None


def _beside(file: Path, name: str) -> str | Path:
    """A file is looked for from the league file's folder, wherever the command is run."""
    path = file.parent / os.path.expanduser(name.replace("\\", "/"))  # noqa: PTH111
    return path if looks_like_file(str(path)) else name


def _rules(
    document: Document, catalogue: Catalogue, names: Sequence[str], path: KeyPath
) -> tuple[Rule, ...]:
    rules: dict[str, Rule] = {}
    for index, name in enumerate(names):
        with named_at(document, (*path, index)):
            for rule in select_playable(catalogue, [_beside(Path(document.name), name)]):
                _check_kind(rule, is_one_teams=path[0] == "teams")
                rules[rule.id] = rule
    return tuple(rules.values())


def _check_kind(rule: Rule, *, is_one_teams: bool) -> None:
    if rule.kind == "inducement":
        raise InputError(
            f"{rule.id} is an inducement, which only one team in a match can hold. Price it "
            "inside the league instead. A skill or an apothecary goes in the team's file."
        )
    if is_one_teams and rule.kind in OWNERLESS:
        raise InputError(f"{rule.id} is no team's own, so it goes under the league's `rules`.")


def _parse(document: Document) -> _LeagueFile:
    if isinstance(document.data, dict) and "teams" not in map(normalise, document.data):
        advice = "`pitchlab new league` writes one. A file of rules is given with --rules"
        raise document.error(f"this is no league file, since it has no `teams`. {advice}.")
    document.check_format()
    given = document.parse(_LeagueFile, document.data)
    if not 2 <= len(given.teams) <= MAX_TEAMS:
        message = f"a league has from 2 to {MAX_TEAMS} teams, not {len(given.teams)}."
        raise document.error(message, ["teams"])
    return given


def _own_edition(document: Document, entrants: Sequence[Entrant], shared: Sequence[Rule]) -> str:
    """The edition of a team's file, or else of the league's first rule."""
    for index, entrant in enumerate(entrants):
        with named_at(document, ("teams", index)):
            if edition := own_edition(entrant.team):
                return edition
    return shared[0].edition if shared else DEFAULT_EDITION


def read_league(path: Path, catalogue: Catalogue, usual_share: float) -> League:
    """Read a league, and add the rules of its files to the catalogue."""
    document = read_document(path)
    given = _parse(document)
    for index, name in enumerate(given.rule_files):
        with named_at(document, ("rule-files", index)):
            read_rules(catalogue, Path(_beside(path, name)))
    shared = _rules(document, catalogue, given.rules, ("rules",))
    entrants = [
        Entrant(
            _beside(path, entry.team),
            entry.name,
            _rules(document, catalogue, entry.with_, ("teams", index, "with")),
        )
        for index, entry in enumerate(given.teams)
    ]
    edition = given.edition or _own_edition(document, entrants, shared)
    league_rules = LeagueRules(catalogue, given.home_share or usual_share, shared)
    return League(given.name or path.stem, edition, entrants, league_rules, document)
