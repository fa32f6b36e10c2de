"""The coach's weights and formations, from their data files."""

import math
from collections.abc import Sequence
from functools import cache
from statistics import fmean
from typing import Annotated, NamedTuple

from pydantic import Field

from pitchlab.sim.board.game import Skill
from pitchlab.sim.board.record.match import Sheet
from pitchlab.sim.board.record.playbook import Duty, Formation, Playbook, Stance, Weights
from pitchlab.sim.board.rolls.movement import USUAL_STRENGTH
from pitchlab.sim.board.rolls.targets import BIG_STRENGTH, NEGATRAITS
from pitchlab.sim.jit.records import fields_of
from pitchlab.sim.rulebook.basics.documents import DATA, read_yaml
from pitchlab.sim.rulebook.basics.errors import InputError, unknown
from pitchlab.sim.rulebook.basics.values import FileModel, normalise, one_of, words_of

COACHES = ("strong", "casual", "expert")
DEFAULT_COACH = COACHES[0]
STRONG_FILE = DATA / "coach" / "strong.yaml"

# The weights that must stay between 0 and 1.
SHARES = (
    *("sure_score", "in_range", "out_of_reach", "cage_pace", "late_pace", "reply", "recovery"),
    *("regains", "screened", "cage_shelter", "marked_corner", "marked_carrier", "safe_risk"),
    *("safe_approach", "gang_help"),
)
# The weights that only turn a plan on or off.
SWITCHES = ("blitz_on", "cancels_assists", "reads_hunters", "rushed_blitz")

USUAL_MOBILITY, MOBILITY_SPREAD = 12.3, 2.5
USUAL_ARMOUR, ARMOUR_SPREAD = 7.8, 0.8
FEW_SLIGHT, SLIGHT_SPREAD = 0.4, 0.25  # As shares of the squad.
FEW_BIG, FEW_TEMPERED, COUNT_SPREAD = 2, 1, 2
MAX_STYLE = 1.5
FACTOR_DIGITS = 4  # Machines differ in the last bits of an exponential.
_TEMPERS = (*NEGATRAITS, Skill.BLOOD_LUST)


class Style(NamedTuple):
    """What a team's players are like. Each is 0 for an ordinary team, and at most 1.5 from that."""

    mobility: float
    slightness: float  # By the share of them who are weaker than most players.
    armour: float
    bulk: float  # In a slight team, by how many are Big Guys in strength, beyond the usual two.
    temper: float  # By how many of the others must roll before they act.


ByStance = Annotated[tuple[float, ...], Field(min_length=len(Stance), max_length=len(Stance))]
_Places = tuple[tuple[int, int, Annotated[Duty, one_of("duty", words_of(Duty))]], ...]


class Tuning(FileModel):
    weights: dict[str, float | ByStance]
    leans_with: tuple[str, ...] = ()  # The parts of a Style, and editions.
    leanings: dict[str, tuple[float, ...]] = Field(default_factory=dict)  # A slope for each.


class _Formations(FileModel):
    offence: _Places
    defence: _Places
    one_turn: _Places


@cache
def read_tuning(level: str) -> Tuning:
    document = read_yaml(DATA / "coach" / "casual.yaml" if level == "casual" else STRONG_FILE)
    tuning, known = document.parse(Tuning, document.data), set(fields_of(Weights))
    for name in sorted((set(tuning.weights) ^ known) | (set(tuning.leanings) - known)):
        raise document.error(f"the weight `{name}` is missing or unknown.", ["weights", name])
    return tuning


@cache
def _read_formations() -> _Formations:
    document = read_yaml(DATA / "coach" / "formations.yaml")
    return document.parse(_Formations, document.data)


def find_coach(name: str) -> str:
    if normalise(name) not in COACHES:
        raise InputError(unknown("coach", name, COACHES))
    return normalise(name)


def _in_half_steps(measure: float) -> float:
    return min(max(round(2 * measure) / 2, -MAX_STYLE), MAX_STYLE)


def style_of(sheets: Sequence[Sheet]) -> Style:
    """It goes in half steps, so that buying one player seldom changes how the others play."""
    mobility = fmean(sheet.ma + 2 * sheet.ag + sheet.skills[Skill.DODGE] for sheet in sheets)
    slight = fmean(sheet.st < USUAL_STRENGTH for sheet in sheets)
    small = [sheet for sheet in sheets if sheet.st < BIG_STRENGTH]
    tempered = sum(any(sheet.skills[trait] for trait in _TEMPERS) for sheet in small)
    slightness = _in_half_steps(max(0.0, slight - FEW_SLIGHT) / SLIGHT_SPREAD)
    big = len(sheets) - len(small) if slightness else 0
    return Style(
        _in_half_steps((mobility - USUAL_MOBILITY) / MOBILITY_SPREAD),
        slightness,
        _in_half_steps((fmean(sheet.av for sheet in sheets) - USUAL_ARMOUR) / ARMOUR_SPREAD),
        _in_half_steps(max(0, big - FEW_BIG) / COUNT_SPREAD),
        _in_half_steps(max(0, tempered - FEW_TEMPERED) / COUNT_SPREAD),
    )


def circumstances(leans_with: Sequence[str], edition: str, style: Style) -> list[float]:
    """What each slope is multiplied by: that part of the style, or 1 in that edition.

    What suits ordinary teams is no guide for a slight or a tempered one, so there it fades out.
    """
    ordinary = max(0.0, 1.0 - style.slightness - style.temper)
    faded = style._replace(mobility=style.mobility * ordinary, armour=style.armour * ordinary)
    return [(faded._asdict() | {edition: ordinary}).get(name, 0.0) for name in leans_with]


def scaled(name: str, value: float, factor: float) -> float:
    """A weight times a factor. For a share it is the odds that are multiplied."""
    return value * factor / (1.0 + value * (factor - 1.0) if name in SHARES else 1.0)


@cache
def _stances(level: str, edition: str, style: Style) -> list[dict[str, float]]:
    tuning, stances = read_tuning(level), list[dict[str, float]]({} for _ in Stance)
    amounts = circumstances(tuning.leans_with, edition, style)
    for name, value in tuning.weights.items():
        slopes = zip(tuning.leanings.get(name, ()), amounts, strict=False)
        factor = round(math.exp(math.fsum(slope * by for slope, by in slopes)), FACTOR_DIGITS)
        for stance, weights in enumerate(stances):
            weights[name] = scaled(
                name, value[stance] if isinstance(value, tuple) else value, factor
            )
    return stances


def _pack_formation(formation: Formation, places: _Places) -> None:
    for place, given in zip(formation.places, places, strict=True):
        place.depth, place.lane, place.duty = given


def pack_playbook(playbook: Playbook, level: str, edition: str, style: Style) -> None:
    for weights, values in zip(playbook.stances, _stances(level, edition, style), strict=False):
        for name, value in values.items():
            setattr(weights, name, value)
    formations = _read_formations()
    _pack_formation(playbook.offence, formations.offence)
    _pack_formation(playbook.defence, formations.defence)
    _pack_formation(playbook.one_turn, formations.one_turn)
