"""What `make train` has measured once for every price: the forks' error, and gold's bend."""

from functools import cache

from pydantic import BaseModel

from pitchlab.sim.rulebook.basics.documents import DATA

CALIBRATION_FILE = DATA / "calibration.json"


class ForkError(BaseModel, frozen=True):
    """The forks' standard error from the value's own, in two parts that add in squares."""

    of_size: float  # As a share of the mean gain,
    of_spread: float  # and of its standard deviation between matches.
    of_rough_size: float  # In place of the first, for what the value judges only roughly.


class Bend(BaseModel, frozen=True):
    """What g gold buys goes as log(1 + size·g)."""

    size: float = 0.0
    error: float = 0.0


class Calibration(BaseModel, frozen=True):
    fork_error: ForkError
    bend: Bend


@cache
def calibration() -> Calibration:
    return Calibration.model_validate_json(CALIBRATION_FILE.read_bytes())
