"""What is kept of a match as a whole: its drives, its weather and the flips of its pitch."""

from pitchlab.sim.board.game import TURNS_IN_HALF
from pitchlab.sim.board.record.counts import Log
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.jit.decorators import jitable


@jitable
def _is_flipped(match: Match) -> bool:
    return match.states & match.rules.reverse_side != 0


@jitable
def log_drive(match: Match) -> None:
    """Count a drive. The side of the pitch that is up for the first is not counted as a flip."""
    match.log[Log.DRIVES] += 1
    if match.log[Log.DRIVES] == 1:
        match.was_flipped = _is_flipped(match)


@jitable
def log_turn(match: Match) -> None:
    match.weather_turns[match.weather] += 1
    match.log[Log.FLIPPED_TURNS] += int(_is_flipped(match))
    if _is_flipped(match) == match.was_flipped:
        return
    match.was_flipped = not match.was_flipped
    match.log[Log.FLIPS] += 1
    if match.log[Log.FLIPS] == 1:
        turn = match.teams[match.moving].turn
        match.log[Log.FIRST_FLIP] = (match.half - 1) * TURNS_IN_HALF + turn
