"""Tunnels and teleports: where they should lead, and whether the carrier should take one."""

from pitchlab.sim.board.allowances import moves_left, rushes_left
from pitchlab.sim.board.pitch.geometry import COMPASS, NOWHERE, distance, shifted, squares_to_go
from pitchlab.sim.board.pitch.terrain import is_bare, other_end
from pitchlab.sim.board.queries import (
    carrier_or_first,
    facing_of,
    is_carrier,
    is_empty,
    is_marked,
    is_vacant,
    zones_in_way,
    zones_on,
)
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.coach.ball.safety import holding_worth, look_out
from pitchlab.sim.coach.choices import WORTHLESS, is_available, offer, start_choice
from pitchlab.sim.coach.movement.routes import odds_to, steps_taken
from pitchlab.sim.coach.odds import dodge_chance, rush_chance
from pitchlab.sim.coach.worth import loose_ball_worth, planned_odds, touchdown_worth
from pitchlab.sim.jit.decorators import jitable

LANES = (-2, 0, 2)


@jitable
def _straight_odds(match: Match, carrier: Player, square: int, steps: int) -> float:
    """The odds of running straight on from a square, ignoring players in the way."""
    odds, facing = 1.0, facing_of(match, carrier)
    for step in range(steps):
        if zones_in_way(match, carrier, square + step * facing) > 0:
            odds *= dodge_chance(match, carrier, square + step * facing, NOWHERE)
    return odds


@jitable
def _onward_worth(match: Match, carrier: Player, square: int, moves: int) -> float:
    """A guess at the best that he could do from a square. Call `look_out` for him first."""
    facing, best = facing_of(match, carrier), holding_worth(match, carrier, square)
    to_go, failure = squares_to_go(facing, square), loose_ball_worth(match, carrier.side, square)
    if to_go <= moves + rushes_left(carrier):
        odds = _straight_odds(match, carrier, square, to_go)
        odds = planned_odds(match, carrier.side, odds * rush_chance(match, carrier, to_go - moves))
        best = max(best, failure + odds * (touchdown_worth(match, carrier.side) - failure))
    steps = min(moves, to_go - 1)
    odds = planned_odds(match, carrier.side, _straight_odds(match, carrier, square, steps))
    for lane in LANES:
        end = shifted(square, steps * facing, lane)
        if end != NOWHERE and abs(lane) <= steps and is_empty(match, end):
            best = max(best, failure + odds * (holding_worth(match, carrier, end) - failure))
    return best


@jitable
def offer_tunnel(match: Match, carrier: Player, end: int) -> None:
    """Offer a run through this end of the tunnel as a ball play, along the latest routes."""
    notes, odds = match.notes, odds_to(match.notes.routes, end)
    if odds == 0.0 or end == carrier.square or not is_empty(match, other_end(match, end)):
        return
    moves = max(0, moves_left(carrier) - steps_taken(notes.routes, end))
    onward = _onward_worth(match, carrier, other_end(match, end), moves)
    worth = notes.failure + planned_odds(match, carrier.side, odds) * (onward - notes.failure)
    if offer(match, notes.ball_play, worth, carrier, end):
        notes.ball_play.odds = odds


@jitable
def _best_arrival(
    match: Match, side: int, player: Player, origin: int, reach: int, moves: int
) -> int:
    """The vacant square that suits a side best for him, or NOWHERE."""
    if is_carrier(match, player):
        look_out(match, player)
    choice = start_choice(match.notes.helper, WORTHLESS)
    for columns in range(-reach, reach + 1):
        for rows in range(-reach, reach + 1):
            square = shifted(origin, columns, rows)
            if square != origin and is_vacant(match, square) and is_bare(match, square):
                if is_carrier(match, player):
                    worth = _onward_worth(match, player, square, moves)
                else:  # He wants to be free, and near the ball.
                    gap = distance(square, match.ball.square)
                    worth = -float(gap + zones_on(match, player, square))
                offer(match, choice, worth if player.side == side else -worth, player, square)
    return choice.square


@jitable
def _moves_to_come(match: Match, player: Player) -> int:
    return moves_left(player) if is_available(match, player) else 0


@jitable
def choose_teleport(match: Match, side: int, player: Player, reach: int) -> int:
    """The square to teleport him to, or his own if none is vacant."""
    moves = _moves_to_come(match, player)
    return _best_arrival(match, side, player, player.square, reach, moves) or player.square


@jitable
def choose_far_end(match: Match, side: int, near_end: int, length: int) -> int:
    """The best exit of a tunnel for the team's carrier. NOWHERE if no square is vacant."""
    player = carrier_or_first(match, side)
    moves = max(0, _moves_to_come(match, player) - distance(player.square, near_end))
    return _best_arrival(match, side, player, near_end, length, moves)


@jitable
def choose_near_end(match: Match, carrier: Player) -> int:
    """The freest and furthest square next to him. NOWHERE if he is hemmed in."""
    choice, facing = start_choice(match.notes.helper, WORTHLESS), facing_of(match, carrier)
    for direction in COMPASS:
        square = carrier.square + direction
        if is_vacant(match, square):
            hindrance = len(COMPASS) * zones_on(match, carrier, square) * is_marked(match, carrier)
            offer(match, choice, -float(hindrance + squares_to_go(facing, square)), carrier, square)
    return choice.square
