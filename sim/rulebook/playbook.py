"""The coach's weights and formations, from their data file."""

from functools import cache
from typing import Annotated

from pydantic import Field

from sim.board.notes import Duty, Formation, Playbook, Stance, Weights
from sim.machine.records import fields_of
from sim.rulebook.documents import DATA, read_document
from sim.rulebook.errors import InputError, unknown
from sim.rulebook.values import Shape, normal, one_of, words_of

COACHES = ("strong", "casual")
DEFAULT_COACH = COACHES[0]

ByStance = Annotated[tuple[float, ...], Field(min_length=len(Stance), max_length=len(Stance))]
_Places = tuple[tuple[int, int, Annotated[Duty, one_of("duty", words_of(Duty))]], ...]


class _CoachFile(Shape):
    casual: dict[str, float]
    strong: dict[str, float | ByStance]  # Where they differ.
    offence: _Places
    defence: _Places


@cache
def _read_coach() -> _CoachFile:
    document = read_document(DATA / "coach.yaml")
    coach = document.parse(_CoachFile, document.data)
    known = set(fields_of(Weights))
    for name in sorted((set(coach.casual) ^ known) | (set(coach.strong) - known)):
        raise document.error(f"the weight `{name}` is missing or unknown.", ["casual", name])
    return coach


def find_coach(name: str) -> str:
    if normal(name) not in COACHES:
        raise InputError(unknown("coach", name, COACHES))
    return normal(name)


def weights_for(level: str) -> dict[str, float | ByStance]:
    coach = _read_coach()
    return coach.casual | (coach.strong if level == "strong" else {})


def _pack_formation(formation: Formation, places: _Places) -> None:
    for place, given in zip(formation.places, places, strict=True):
        place.depth, place.lane, place.duty = given


def pack_playbook(playbook: Playbook, level: str, patience: float) -> None:
    coach = _read_coach()
    for stance, weights in enumerate(playbook.stances):
        for name, value in weights_for(level).items():
            setattr(weights, name, value[stance] if isinstance(value, tuple) else value)
        weights.cast_threshold *= patience
    _pack_formation(playbook.offence, coach.offence)
    _pack_formation(playbook.defence, coach.defence)
