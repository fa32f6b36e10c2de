"""The coach's weights and formations, from their data file."""

from functools import cache
from typing import Annotated

from sim.board.notes import Duty, Formation, Playbook, Weights
from sim.machine.records import fields_of
from sim.rulebook.documents import DATA, read_document
from sim.rulebook.values import Shape, one_of, words_of

_Places = tuple[tuple[int, int, Annotated[Duty, one_of("duty", words_of(Duty))]], ...]


class _CoachFile(Shape):
    weights: dict[str, float]
    offence: _Places
    defence: _Places


@cache
def _read_coach() -> _CoachFile:
    document = read_document(DATA / "coach.yaml")
    coach = document.parse(_CoachFile, document.data)
    for name in sorted(set(coach.weights) ^ set(fields_of(Weights))):
        raise document.error(f"the weight `{name}` is missing or unknown.", ["weights", name])
    return coach


def _pack_formation(formation: Formation, places: _Places) -> None:
    for place, given in zip(formation.places, places, strict=True):
        place.depth, place.lane, place.duty = given


def pack_playbook(playbook: Playbook, patience: float) -> None:
    coach = _read_coach()
    vars(playbook.weights).update(coach.weights)
    playbook.weights.cast_threshold *= patience
    _pack_formation(playbook.offence, coach.offence)
    _pack_formation(playbook.defence, coach.defence)
