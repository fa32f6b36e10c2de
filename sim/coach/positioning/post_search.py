"""Finding the best post within reach, with a look at as few squares as will do."""

from pitchlab.sim.board.allowances import moves_left
from pitchlab.sim.board.game import NOBODY
from pitchlab.sim.board.pitch.area import Area
from pitchlab.sim.board.pitch.geometry import LENGTH, WIDTH, column_of, square_at
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.notes import Choice
from pitchlab.sim.coach.choices import STEP_COST, WORTHLESS, offer, start_choice
from pitchlab.sim.coach.movement.routes import odds_to
from pitchlab.sim.coach.positioning.lanes import lane_limit
from pitchlab.sim.coach.positioning.posts import (
    close_quarters_worth,
    column_worth,
    note_close_quarters,
    open_ground_worth,
    row_worth,
)
from pitchlab.sim.jit.bits import lowest_bit
from pitchlab.sim.jit.decorators import jitable

NO_RISK = -WORTHLESS


@jitable
def _note_columns(match: Match, player: Player) -> float:
    """Note each column's worth to him, and return the most that any could be with lanes."""
    here, steps, most = column_of(player.square), moves_left(player) + player.rushes, WORTHLESS
    for column in range(max(1, here - steps), min(LENGTH, here + steps) + 1):
        match.notes.ground.columns[column] = column_worth(match, player, column)
        most = max(most, match.notes.ground.columns[column] + lane_limit(match, column))
    return most


@jitable
def _offer_post(match: Match, player: Player, square: int, worth: float, fall: float) -> None:
    """Add the open ground to `worth` and offer the square, unless the ball is to end there."""
    notes = match.notes
    if worth + lane_limit(match, column_of(square)) + STEP_COST < notes.choice.worth:
        return
    if square == notes.anchor and notes.attacking and square != player.square:
        return
    worth += open_ground_worth(match, player, square)
    if fall != NO_RISK:
        worth -= (1.0 - odds_to(notes.routes, square)) * max(0.0, worth - fall)
    offer(match, notes.choice, worth, player, square)


@jitable
def best_post(match: Match, player: Player, reach: Area, fall: float) -> Choice:
    """By `post_worth`. Close quarters come first, since a good post there rules out whole rows.

    Unless `fall` is NO_RISK, it is what a fall on the latest route to a square would leave.
    """
    ground, choice = match.notes.ground, start_choice(match.notes.choice, WORTHLESS)
    close, most = note_close_quarters(match, player.side), _note_columns(match, player)
    for row in range(1, WIDTH + 1):
        ground.rows[row] = row_worth(match, player, row) if reach.rows[row] else WORTHLESS
        bits = reach.rows[row] & close.rows[row]
        while bits:
            square, worth = square_at(lowest_bit(bits), row), ground.columns[lowest_bit(bits)]
            worth += ground.rows[row] + close_quarters_worth(match, player, square, NOBODY)
            _offer_post(match, player, square, worth, fall)
            bits &= bits - 1
    for row in range(1, WIDTH + 1):
        bits = reach.rows[row] & ~close.rows[row]
        while bits and ground.rows[row] + most + STEP_COST >= choice.worth:
            worth = ground.columns[lowest_bit(bits)] + ground.rows[row]
            _offer_post(match, player, square_at(lowest_bit(bits), row), worth, fall)
            bits &= bits - 1
    return choice
