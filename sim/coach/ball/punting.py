"""Whether a punter with Kick re-rolls his dice."""

from pitchlab.sim.board.game import D3, D6
from pitchlab.sim.board.pitch.geometry import on_pitch
from pitchlab.sim.board.record.match import Player
from pitchlab.sim.jit.decorators import jitable


@jitable
def _room(kicker: Player, direction: int) -> int:
    """How far a punt can go this way, and stay on the pitch."""
    squares = 0
    while squares < D6 and on_pitch(kicker.square + (squares + 1) * direction):
        squares += 1
    return squares


@jitable
def wants_other_way(kicker: Player, direction: int) -> bool:
    return _room(kicker, direction) < D6


@jitable
def wants_other_length(kicker: Player, direction: int, squares: int) -> bool:
    """Whether the punt would go out, or is short when no length could go out."""
    room = _room(kicker, direction)
    return squares > room or (squares <= D3 and room == D6)
