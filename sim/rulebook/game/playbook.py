"""The coach's weights and formations, from their data file."""

import math
from collections.abc import Sequence
from functools import cache
from statistics import fmean
from typing import Annotated

from pydantic import Field

from pitchlab.sim.board.game import Skill
from pitchlab.sim.board.record.match import Sheet
from pitchlab.sim.board.record.playbook import Duty, Formation, Playbook, Stance, Weights
from pitchlab.sim.jit.records import fields_of
from pitchlab.sim.rulebook.basics.documents import DATA, read_yaml
from pitchlab.sim.rulebook.basics.errors import InputError, unknown
from pitchlab.sim.rulebook.basics.values import FileModel, normalise, one_of, words_of

COACHES = ("strong", "casual", "expert")
DEFAULT_COACH = COACHES[0]
USUAL_MOBILITY = 12.3
MOBILITY_SPREAD = 2.5
MAX_STYLE = 1.5
FACTOR_DIGITS = 4  # Machines differ in the last bits of an exponential.

ByStance = Annotated[tuple[float, ...], Field(min_length=len(Stance), max_length=len(Stance))]
_Places = tuple[tuple[int, int, Annotated[Duty, one_of("duty", words_of(Duty))]], ...]


class _CoachFile(FileModel):
    casual: dict[str, float]
    strong: dict[str, float | ByStance]  # Where they differ.
    editions: dict[str, dict[str, float | ByStance]]  # Where the strong coach differs in one.
    style: dict[str, float]
    offence: _Places
    defence: _Places


@cache
def _read_coach() -> _CoachFile:
    document = read_yaml(DATA / "coach.yaml")
    coach = document.parse(_CoachFile, document.data)
    known = set(fields_of(Weights))
    changed = set(coach.strong).union(coach.style, *coach.editions.values())
    for name in sorted((set(coach.casual) ^ known) | (changed - known)):
        raise document.error(f"the weight `{name}` is missing or unknown.", ["casual", name])
    return coach


def find_coach(name: str) -> str:
    if normalise(name) not in COACHES:
        raise InputError(unknown("coach", name, COACHES))
    return normalise(name)


def weights_for(level: str, edition: str | None = None) -> dict[str, float | ByStance]:
    coach = _read_coach()
    strong = coach.strong | coach.editions.get(edition or "", {})
    return coach.casual | ({} if level == "casual" else strong)


def _pack_formation(formation: Formation, places: _Places) -> None:
    for place, given in zip(formation.places, places, strict=True):
        place.depth, place.lane, place.duty = given


def style_slopes(level: str) -> dict[str, float]:
    return {} if level == "casual" else _read_coach().style


def style_of(sheets: Sequence[Sheet]) -> float:
    """From about -1 for a slow and clumsy team to +1 for a quick and nimble one.

    It goes in half steps, so that buying one player seldom changes how the others play.
    """
    mobility = fmean(sheet.ma + 2 * sheet.ag + sheet.skills[Skill.DODGE] for sheet in sheets)
    style = (mobility - USUAL_MOBILITY) / MOBILITY_SPREAD
    return min(max(round(2 * style) / 2, -MAX_STYLE), MAX_STYLE)


def pack_playbook(playbook: Playbook, level: str, edition: str, style: float) -> None:
    coach, slopes = _read_coach(), style_slopes(level)
    for name, value in weights_for(level, edition).items():
        factor = round(math.exp(slopes.get(name, 0.0) * style), FACTOR_DIGITS)
        for stance, weights in enumerate(playbook.stances[: len(Stance)]):
            setattr(weights, name, factor * (value[stance] if isinstance(value, tuple) else value))
    _pack_formation(playbook.offence, coach.offence)
    _pack_formation(playbook.defence, coach.defence)
