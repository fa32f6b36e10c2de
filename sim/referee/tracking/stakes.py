"""What hangs on a roll, as a change in a team's expected score.

These only weight the luck terms. Poor ones would leave more noise in a price, but not bias it.
The shapes are guesses, and the weights are a least-squares fit to the scores of simulated matches.
"""

import math
from typing import NamedTuple

from pitchlab.sim.board.allowances import share_of_match_left, turns_left
from pitchlab.sim.board.game import AWAY, HALVES, HOME, TURNS_IN_HALF, BallState
from pitchlab.sim.board.pitch.geometry import squares_to_go
from pitchlab.sim.board.queries import carrier_of, facing_of, holds_ball, other
from pitchlab.sim.board.record.counts import Tally
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.coach.choices import is_available
from pitchlab.sim.coach.worth import TURNS_TO_REPLY, TYPICAL_COST
from pitchlab.sim.jit.bits import count_bits
from pitchlab.sim.jit.decorators import jitable

# The rest of the match, in touchdowns.
TURNS_OF_THIS_DRIVE = 3
LATER_DRIVES = 0.6  # The share of this half's other turns that they get.
RECEIVING_LEAD = 0.35
LEAD_FOR_PLAYER = 0.012  # For each turn.
LEAST_VARIANCE = 0.025
VARIANCE_IN_TURN = 0.11
REPLY = 0.3

# The chance that a carrier scores.
SUREST = 0.92
LOST_IN_SQUARE = 0.018
SQUARES_IN_TURN = 4.0
DOUBT_IN_SQUARES = 3.0

BODY_SHARE = 0.4  # Of a player's worth, what does not go by his price.
KEPT_IF_IDLE = 0.7
LOOSE_SHARE = 0.3


class Swing(NamedTuple):
    """A ball play's stake: shares of three chances of a touchdown."""

    onward: float  # Of his team's chance where the play would end.
    kept: float  # Of his team's chance where the ball is now, which is taken off.
    given: float  # Of the opponents' chance from where the ball is now.


RUN = Swing(0.76, 0.28, 0.45)
FETCH = Swing(0.56, 0.27, 0.12)
GRAB = Swing(0.71, 0.48, 0.20)
DELIVERY = Swing(0.75, 0.45, 0.26)
SACK = Swing(0.36, 0.0, 0.30)
APPROACH = Swing(0.47, 0.21, 0.25)


@jitable
def _s_curve(edge: float) -> float:
    """Shaped like a normal distribution, but the same to the last bit on both engines."""
    return 0.5 + 0.5 * edge / math.sqrt(1.0 + edge * edge)


@jitable
def _expected_score(lead: float, spread: float) -> float:
    return (_s_curve((lead - 0.5) / spread) + _s_curve((lead + 0.5) / spread)) / 2


@jitable
def note_touchdown_stakes(match: Match) -> None:
    """A touchdown matters most late in a close match."""
    home, away, left = match.teams[HOME], match.teams[AWAY], turns_left(match, match.moving)
    lead = float(home.tally[Tally.TOUCHDOWNS] - away.tally[Tally.TOUCHDOWNS])
    later = LATER_DRIVES * max(0, left - TURNS_OF_THIS_DRIVE)
    if match.half < HALVES:
        lead += RECEIVING_LEAD if match.first_receiver == AWAY else -RECEIVING_LEAD
        later += TURNS_IN_HALF
    lead += LEAD_FOR_PLAYER * later * (count_bits(home.on_pitch) - count_bits(away.on_pitch))
    spread = math.sqrt(LEAST_VARIANCE + VARIANCE_IN_TURN * later)
    stands = 1.0 - REPLY * min(max(left - 1, 0), TURNS_TO_REPLY) / TURNS_TO_REPLY
    now = _expected_score(lead, spread)
    home.touchdown_stake = stands * (_expected_score(lead + 1, spread) - now)
    away.touchdown_stake = stands * (now - _expected_score(lead - 1, spread))


@jitable
def closeness(match: Match) -> float:
    return (match.teams[HOME].touchdown_stake + match.teams[AWAY].touchdown_stake) / 2


@jitable
def _holding_stake(match: Match, side: int, square: int) -> float:
    """The stake of having the ball on this square when the turn ends."""
    team, turns = match.teams[side], turns_left(match, side)
    to_go = squares_to_go(team.facing, square)
    if to_go == 0 or turns <= 0:
        return team.touchdown_stake if to_go == 0 else 0.0
    in_time = _s_curve((SQUARES_IN_TURN * (turns + 1) - to_go) / DOUBT_IN_SQUARES)
    return team.touchdown_stake * (SUREST - LOST_IN_SQUARE * to_go) * in_time


@jitable
def ball_stake(match: Match, side: int, swing: Swing, end: int) -> float:
    square = match.ball.square
    stake = swing.onward * _holding_stake(match, side, end)
    stake -= swing.kept * _holding_stake(match, side, square)
    return stake + swing.given * _holding_stake(match, other(side), square)


@jitable
def straight_on(match: Match, player: Player, steps: int) -> int:
    facing = facing_of(match, player)
    return player.square + facing * min(max(0, steps), squares_to_go(facing, player.square))


@jitable
def unplayed_stake(match: Match) -> float:
    """The stake of the play with the ball that a turnover now would forfeit."""
    side, square = match.moving, match.ball.square
    if holds_ball(match, side) and is_available(match, carrier_of(match)):
        end = straight_on(match, carrier_of(match), carrier_of(match).ma)
        return _holding_stake(match, side, end) - KEPT_IF_IDLE * _holding_stake(match, side, square)
    if match.ball.state != BallState.LOOSE or match.notes.available == 0:
        return 0.0
    return LOOSE_SHARE * (_holding_stake(match, HOME, square) + _holding_stake(match, AWAY, square))


@jitable
def body_stake(match: Match, player: Player) -> float:
    """The stake of having him for the rest of the match."""
    worth = BODY_SHARE + (1.0 - BODY_SHARE) * player.sheet.cost / TYPICAL_COST
    return closeness(match) * share_of_match_left(match, player.side) * worth


@jitable
def drive_stake(match: Match, player: Player) -> float:
    """The stake of having him on his feet in this drive."""
    return closeness(match) * min(turns_left(match, player.side), TURNS_TO_REPLY) / TURNS_TO_REPLY
