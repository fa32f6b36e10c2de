"""A player's injuries and his status, as people and their tools write them."""

import re

from pitchlab.sim.rulebook.basics.errors import MistakeError, quoted
from pitchlab.sim.rulebook.model.teams.members import CONTRACTS, NIGGLING

MISSES_MATCH = "misses-match"
_LOSS = re.compile(r"-\s*1?\s*(MA|ST|AG|PA|AV)|(MA|ST|AG|PA|AV)\s*-\s*1?", re.IGNORECASE)
_NIGGLE = re.compile(r"ni?|niggl(e|ing)( injury)?", re.IGNORECASE)
_ABSENCE = re.compile(r"m|mng|miss(es|ing)?([ -](the )?(next[ -])?(game|match))?", re.IGNORECASE)


def read_injury(text: object) -> str:
    """A stat, NIGGLING or MISSES_MATCH. In `Smashed Knee (-MA)`, the brackets say which."""
    said = re.sub(r".*\((.+)\)", r"\1", str(text).strip())
    if found := _LOSS.fullmatch(said):
        return (found[1] or found[2]).upper()
    if _NIGGLE.fullmatch(said) or _ABSENCE.fullmatch(said):
        return NIGGLING if _NIGGLE.fullmatch(said) else MISSES_MATCH
    raise MistakeError(f"{quoted(text)} is no injury. Write it like -MA, niggling or MNG.")


def is_injury(text: str) -> bool:
    return any(each.fullmatch(text) for each in (_LOSS, _NIGGLE, _ABSENCE))


def status_key(text: str) -> str | None:
    """The key of a player that a status such as `Journeyman` or `MNG` sets."""
    if _ABSENCE.fullmatch(text):
        return MISSES_MATCH
    return next((each for each in CONTRACTS if each == text.lower()), None)
