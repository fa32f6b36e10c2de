"""FUMBBL's teams: the JSON of its API, and the XML that its game client gets."""

import json
from pathlib import Path
from typing import Annotated, TypeVar
from xml.etree import ElementTree

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from pitchlab.sim.rulebook.basics.documents import Document, as_text
from pitchlab.sim.rulebook.basics.errors import InputError
from pitchlab.sim.rulebook.files.exports.listed import ListedPlayer, ListedTeam
from pitchlab.sim.rulebook.model.teams.fitness import MISSES_MATCH, status_key

MAX_BYTES = 4 * 1024 * 1024
_FACTS = {
    "rerolls": "rerolls",
    "fanfactor": "fan-factor",
    "dedicatedfans": "fan-factor",
    "cheerleaders": "cheerleaders",
    "assistantcoaches": "assistant-coaches",
    "apothecary": "apothecary",
    "apothecaries": "apothecary",
    "race": "race",
}
Entry = TypeVar("Entry")
_GONE = ("dead", "retired", "fired")
_HEALED = "(MNG)"  # Such an injury leaves no mark, once the match is missed.


def _items(given: object) -> object:
    return [each for each in given.split(",") if each.strip()] if isinstance(given, str) else given


class _Loose(BaseModel):
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)


class _Player(_Loose):
    position: str
    number: str = "?"
    status: str = ""
    skills: list[str] = []
    injuries: Annotated[list[str], BeforeValidator(lambda given: _items(given or []))] = []


class _Roster(_Loose):
    name: str


class _Team(_Loose):
    id: str = ""
    name: str
    roster: _Roster
    players: Annotated[list[_Player], Field(max_length=100)]


def _facts(given: dict[str, object]) -> dict[str, str]:
    facts = {_FACTS[k.lower()]: str(v).strip() for k, v in given.items() if k.lower() in _FACTS}
    if facts.get("apothecary", "").isdecimal():
        facts["apothecary"] = "no" if int(facts["apothecary"]) == 0 else "yes"
    return facts


def _from_json(path: Path, entry: object, within: str) -> ListedTeam:
    if isinstance(entry, dict) and "positions" in entry:
        raise InputError(f"{path}: this is FUMBBL's roster of a race, and not a team.")
    team = _Place(f"{path}{within}").parse(_Team, entry)
    facts = _facts(team.model_extra or {}) | {"race": team.roster.name}
    listed = ListedTeam(f"{path}{within}", team.id, team.name, facts, takes_journeymen=True)
    for player in (each for each in team.players if each.status.lower() not in _GONE):
        flags = set(filter(None, [status_key(player.status)]))
        place = f"{listed.place}, player {player.number}"
        listed.players.append(
            ListedPlayer(place, player.position, "1", player.skills, player.injuries, flags)
        )
    return listed


class _Place(Document):
    """JSON has no lines to name."""

    def place(self, path: tuple[str | int, ...]) -> str:
        return f"{self.name}: this is not a team as FUMBBL writes one"


def _skill(element: ElementTree.Element) -> str:
    name, value = (element.text or "").strip(), element.get("value", "1")
    return (
        name if value == "1" or not value.isdecimal() or name == "Loner" else f"{name} (+{value})"
    )


def _player_in(team: ListedTeam, element: ElementTree.Element) -> ListedPlayer:
    """Without a `position`, his id names it, as in `orc.blackorc`."""
    position = element.findtext("position") or element.findtext("positionId", "").partition(".")[2]
    player = ListedPlayer(f"{team.place}, player {element.get('nr', '?')}", position.strip() or "?")
    player.skills = [_skill(each) for each in element.iter("skill")]
    player.flags = set(filter(None, [status_key(_status(element))]))
    for injury in element.iter("injury"):
        name = (injury.text or "").strip()
        player.injuries += [] if name.endswith(_HEALED) else [name]
        player.flags |= {MISSES_MATCH} if injury.get("recovering") == "true" else set()
    return player


def _status(player: ElementTree.Element) -> str:
    return (player.get("status") or player.findtext("status") or "").strip().lower()


def _from_xml(path: Path, element: ElementTree.Element, within: str) -> ListedTeam:
    facts = _facts({child.tag: child.text or "" for child in element})
    if element.findtext("rosterId", "").endswith(".lrb6"):
        facts["edition"] = "classic"
    name = element.findtext("name", "").strip() or path.stem
    team = ListedTeam(f"{path}{within}", element.get("id", ""), name, facts, takes_journeymen=True)
    players = (each for each in element.findall("player") if _status(each) not in _GONE)
    team.players = [_player_in(team, each) for each in players]
    return team


def read_fumbbl(path: Path, raw: bytes) -> list[ListedTeam]:
    """One team, or a list of them."""
    if len(raw) > MAX_BYTES:
        raise InputError(f"{path}: the file is larger than {MAX_BYTES >> 20} MB.")
    text = as_text(raw).strip()
    try:
        if not text.startswith("<"):
            entries = found if isinstance(found := json.loads(text), list) else [found]
            return [_from_json(path, *each) for each in _numbered(entries)]
        if "<!ENTITY" in text:
            raise InputError(f"{path}: this XML declares entities, which FUMBBL's never does.")
        teams = list(ElementTree.fromstring(text).iter("team"))
    except (json.JSONDecodeError, ElementTree.ParseError, RecursionError) as error:
        raise InputError(f"{path}: this is neither JSON nor XML: {error}.") from None
    return [_from_xml(path, *each) for each in _numbered(teams)]


def _numbered(entries: list[Entry]) -> list[tuple[Entry, str]]:
    """Each with what its place adds to the file's name."""
    return [(each, f", team {n}" * (len(entries) > 1)) for n, each in enumerate(entries, start=1)]
