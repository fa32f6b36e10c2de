"""Team files, in YAML or as spreadsheets, and the standard team of each race."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

from pitchlab.sim.board.game import MAX_ON_PITCH, Skill
from pitchlab.sim.rulebook.basics.documents import DATA, Document, looks_like_file, read_yaml
from pitchlab.sim.rulebook.basics.errors import InputError, MistakeError, unknown
from pitchlab.sim.rulebook.basics.values import FileModel, Name, OneOrMore, normalise
from pitchlab.sim.rulebook.files.rule_loader import built_in
from pitchlab.sim.rulebook.files.sheets.opening import is_sheet
from pitchlab.sim.rulebook.files.sheets.teams.reading import read_team_sheets, sheet_edition
from pitchlab.sim.rulebook.game.editions import DEFAULT_EDITION, Edition, EditionId, load_edition
from pitchlab.sim.rulebook.game.playbook import DEFAULT_COACH, find_coach
from pitchlab.sim.rulebook.game.rosters import (
    MAX_PLAYERS,
    Position,
    Roster,
    find_race,
    load_rosters,
)
from pitchlab.sim.rulebook.game.skills import Talent, TalentField, skill_name
from pitchlab.sim.rulebook.model.catalogue import Catalogue
from pitchlab.sim.rulebook.model.rules.rule import MAX_LEVEL
from pitchlab.sim.rulebook.model.teams.casters import MAX_KNOWN, Caster, appoint, starting_spells
from pitchlab.sim.rulebook.model.teams.team import Member, Team

MAX_REROLLS = 8
DEVELOPED = "-1300"  # After a race, this names its developed team.
MAX_LEARNED = 6
_CLASHES = (
    (Skill.FRENZY, Skill.GRAB),
    (Skill.FRENZY, Skill.HIT_AND_RUN),
    (Skill.LEAP, Skill.POGO_STICK),
    *((Skill.BALL_AND_CHAIN, s) for s in (Skill.FRENZY, Skill.LEAP, Skill.DIVING_TACKLE)),
)


class _Hire(FileModel):
    position: Name
    count: Annotated[int, Field(ge=1, le=MAX_PLAYERS)] = 1
    skills: Annotated[tuple[TalentField, ...], OneOrMore] = ()


class _CasterEntry(FileModel):
    position: Name | None = None
    level: Annotated[int, Field(ge=1, le=MAX_LEVEL)] | None = None
    spells: Annotated[tuple[Name, ...], Field(max_length=MAX_KNOWN), OneOrMore] | None = None


class _TeamFile(FileModel):
    format: int
    name: Name | None = None
    edition: EditionId | None = None
    race: Name
    players: tuple[_Hire, ...]
    rerolls: Annotated[int, Field(ge=0, le=MAX_REROLLS)] = 0
    apothecary: bool = False
    fan_factor: Annotated[int, Field(ge=0)] = 0
    caster: _CasterEntry | None = None
    roster: Roster | None = None


def _learned(hire: _Hire, name: str, position: Position, edition: Edition) -> tuple[Skill, ...]:
    skills = tuple(talent.skill for talent in hire.skills)
    if len(skills) > MAX_LEARNED:
        raise MistakeError(f"a player can learn at most {MAX_LEARNED} skills.")
    for talent in hire.skills:
        is_taught = any(talent.skill in group for group in edition.skill_groups.values())
        if not is_taught or talent.level != Talent(talent.skill).level:
            raise MistakeError(f"{talent} cannot be learned in {edition.id}.")
        if talent.skill in edition.skill_groups["M"] and not position.can_mutate:
            raise MistakeError(f"{talent} is a mutation, and a {name} cannot have one.")
        if position.has(talent.skill) or skills.count(talent.skill) > 1:
            raise MistakeError(f"this {name} has {talent} already.")
    for first, second in _CLASHES:
        if all(skill in skills or position.has(skill) for skill in (first, second)):
            raise MistakeError(f"nobody has both {skill_name(first)} and {skill_name(second)}.")
    return skills


def _with_hire(
    members: list[Member], hire: _Hire, roster: Roster, edition: Edition
) -> list[Member]:
    name = roster.find_position(hire.position)
    if name is None:
        raise MistakeError(unknown("position", hire.position, roster.positions))
    position = roster.positions[name]
    members = members + [Member(name, _learned(hire, name, position, edition))] * hire.count
    if sum(member.position == name for member in members) > position.most:
        raise MistakeError(f"a team may have at most {position.most} of {name}.")
    big_guys = [each for each, kind in roster.positions.items() if kind.big_guy]
    if sum(member.position in big_guys for member in members) > 1:
        raise MistakeError(f"a team may have only one of {', '.join(big_guys)}.")
    return members


def _hire(
    document: Document, hires: tuple[_Hire, ...], roster: Roster, edition: Edition
) -> tuple[Member, ...]:
    members: list[Member] = []
    for index, hire in enumerate(hires):
        with document.errors_at(("players", index)):
            members = _with_hire(members, hire, roster, edition)
    if not MAX_ON_PITCH <= len(members) <= MAX_PLAYERS:
        limits = f"from {MAX_ON_PITCH} to {MAX_PLAYERS} players"
        raise document.error(f"a team has {limits}, not {len(members)}.", ["players"])
    return tuple(members)


def _race_of(document: Document, given: _TeamFile, edition: str) -> tuple[str, Roster]:
    """A file that brings its own roster may name any race."""
    race = find_race(given.race, edition)
    if given.roster is not None:
        for name, position in given.roster.positions.items():
            with document.errors_at(("roster", "positions", name)):
                position.check_notation(load_edition(edition))
        return race or normalise(given.race), given.roster.model_copy(update={"name": given.race})
    if race is None:
        message = unknown("race", given.race, load_rosters(edition))
        raise document.error(f"{message} A new race needs a `roster`.", ["race"])
    return race, load_rosters(edition)[race]


def _caster_of(document: Document, entry: _CasterEntry, team: Team, catalogue: Catalogue) -> Caster:
    """The caster is the first player of his position, with a rookie's spells if none is listed."""
    member: int | None = team.usual_caster
    if entry.position is not None:
        member = team.first_of(team.roster.find_position(entry.position) or "")
    if member is None:
        fielded = dict.fromkeys(each.position for each in team.members)
        message = unknown("position in this team", entry.position, fielded)
        raise document.error(message, ["caster", "position"])
    rule = catalogue.find(load_edition(team.edition).caster)
    spells = starting_spells(catalogue, rule, team.race, ())
    if entry.spells is not None:
        names = enumerate(entry.spells)
        spells = [
            catalogue.refer(document, name, "spell", ("caster", "spells", n)) for n, name in names
        ]
    return appoint(catalogue, member, rule, spells, entry.level)


def _read_team_file(path: Path, edition: str) -> tuple[Document, _TeamFile]:
    document = read_team_sheets(path, edition) if is_sheet(path) else read_yaml(path)
    document.check_format()
    return document, document.parse(_TeamFile, document.data)


def own_edition(name: str | Path) -> str | None:
    """The edition that a team's file names. None for a race, or for a file that names none."""
    is_race = isinstance(name, str) and find_race(name, DEFAULT_EDITION)
    if is_race or not looks_like_file(name):
        return None
    if is_sheet(Path(name)):
        return sheet_edition(Path(name))
    return _read_team_file(Path(name), DEFAULT_EDITION)[1].edition


def read_team(path: Path, edition: str, catalogue: Catalogue | None = None) -> Team:
    document, given = _read_team_file(path, edition)
    if given.edition not in (None, edition):
        message = f"this team is for {given.edition}, and the matches are {edition}."
        raise document.error(message, ["edition"])
    race, roster = _race_of(document, given, edition)
    members = _hire(document, given.players, roster, load_edition(edition))
    if given.apothecary and not roster.apothecary:
        raise document.error(f"{roster.name} teams cannot hire an apothecary.", ["apothecary"])
    if given.fan_factor > (most := load_edition(edition).most_fans):
        raise document.error(f"in {edition}, a team can buy at most {most} fans.", ["fan-factor"])
    name = given.name or path.stem
    staff = given.rerolls, given.apothecary, given.fan_factor
    team = Team(name, name, edition, race, roster, members, *staff)
    if given.caster is None:
        return team
    return replace(team, caster=_caster_of(document, given.caster, team, catalogue or built_in()))


@cache
def standard_team(race: str, edition: str, ending: str = "") -> Team:
    team = read_team(DATA / "teams" / edition / f"{race}{ending}.yaml", edition)
    return replace(team, id=race + ending, name=team.roster.name)


def standard_teams(edition: str, coach: str = DEFAULT_COACH) -> list[Team]:
    """The teams that prices are measured against."""
    return [find_team(race, edition, coach) for race in load_edition(edition).field]


def all_teams(edition: str, coach: str = DEFAULT_COACH, ending: str = "") -> list[Team]:
    return [find_team(race + ending, edition, coach) for race in load_rosters(edition)]


def find_team(
    name: str | Path, edition: str, coach: str = DEFAULT_COACH, catalogue: Catalogue | None = None
) -> Team:
    """A race's standard team, or the team in a file, whose spells are in the catalogue."""
    ending = DEVELOPED if normalise(name).endswith(DEVELOPED) else ""
    race = (
        find_race(normalise(name).removesuffix(ending), edition) if isinstance(name, str) else None
    )
    if race is None and not looks_like_file(name):
        rosters = load_rosters(edition)
        others = [normalise(spelling) for roster in rosters.values() for spelling in roster.also]
        raise InputError(unknown("team", name, [*rosters, *others]))
    team = (
        standard_team(race, edition, ending) if race else read_team(Path(name), edition, catalogue)
    )
    return replace(team, coach=find_coach(coach))
