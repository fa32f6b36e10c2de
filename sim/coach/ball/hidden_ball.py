"""Looking for a hidden ball: closing on the places where it could be, and opening one."""

from pitchlab.sim.board.allowances import moves_left, rushes_left
from pitchlab.sim.board.game import NOBODY
from pitchlab.sim.board.pitch.area import next_in
from pitchlab.sim.board.pitch.geometry import LENGTH, NOWHERE, distance
from pitchlab.sim.board.pitch.terrain import terrain_at
from pitchlab.sim.board.queries import is_marked, is_standing, squad
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.notes import Choice
from pitchlab.sim.coach.choices import (
    WORTHLESS,
    declare_move,
    is_available,
    is_spare,
    offer,
    start_choice,
)
from pitchlab.sim.coach.movement.flood import free_reach
from pitchlab.sim.coach.movement.routes import find_routes, follow_route, odds_to
from pitchlab.sim.coach.odds import pick_up_chance
from pitchlab.sim.coach.positioning.moves import plan_move
from pitchlab.sim.jit.decorators import jitable

SAFE_GAP = 2


@jitable
def _next_hiding_place(match: Match, square: int) -> int:
    """The next square after this one where the ball could be hidden."""
    square = next_in(match.hazards, square)
    while square != NOWHERE and not terrain_at(match, square).hides_ball:
        square = next_in(match.hazards, square)
    return square


@jitable
def _gap_to_hiding_place(match: Match, square: int) -> int:
    gap, site = LENGTH, _next_hiding_place(match, NOWHERE)
    while site != NOWHERE:
        gap, site = min(gap, distance(square, site)), _next_hiding_place(match, site)
    return gap


@jitable
def choose_opener(match: Match) -> Choice:
    """The player who is surest to get to such a square, and then to pick the ball up."""
    choice = start_choice(match.notes.ball_play, 0.0)
    for player in squad(match, match.moving):
        reach = moves_left(player) + rushes_left(player)
        if not is_available(match, player) or _gap_to_hiding_place(match, player.square) > reach:
            continue
        routes, site = find_routes(match, player), _next_hiding_place(match, NOWHERE)
        while site != NOWHERE:
            if odds_to(routes, site) > 0.0:
                odds = odds_to(routes, site) * pick_up_chance(match, player, site)
                offer(match, choice, odds, player, site)
            site = _next_hiding_place(match, site)
    return choice


@jitable
def plan_guess(match: Match) -> bool:
    choice = choose_opener(match)
    if choice.player == NOBODY:
        return False
    player = match.players[choice.player]
    declare_move(match, player)
    follow_route(match, player, choice.square, find_routes(match, player).steps)
    match.plan.goes_on = True
    return True


@jitable
def _closes_in(match: Match, player: Player) -> bool:
    """Plan a move towards a hiding place, stopping clear of any blast. False if he stays."""
    reach = free_reach(match, player, moves_left(player))
    choice, square = start_choice(match.notes.choice, WORTHLESS), next_in(reach, NOWHERE)
    while square != NOWHERE:
        astray = abs(_gap_to_hiding_place(match, square) - SAFE_GAP)
        offer(match, choice, -float(astray), player, square)
        square = next_in(reach, square)
    plan_move(match, player, choice.square)
    return match.plan.length > 0 or not is_standing(player)


@jitable
def plan_closing_in(match: Match) -> bool:
    for player in squad(match, match.moving):
        if is_spare(match, player) and not is_marked(match, player) and _closes_in(match, player):
            return True
    return False
