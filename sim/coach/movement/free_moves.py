"""Small moves that a skill gives for nothing: On the Ball, Hit and Run, and a ball put down."""

from pitchlab.sim.board.game import NOBODY, Skill
from pitchlab.sim.board.pitch.area import next_in
from pitchlab.sim.board.pitch.geometry import COMPASS, NOWHERE, distance, under_ruler
from pitchlab.sim.board.pitch.terrain import is_bare
from pitchlab.sim.board.queries import (
    has,
    has_zone,
    is_behind_line,
    is_marked,
    is_vacant,
    squad,
    zones_on,
)
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.notes import Choice
from pitchlab.sim.coach.choices import STEP_COST, WORTHLESS, offer, start_choice
from pitchlab.sim.coach.movement.flood import free_reach
from pitchlab.sim.coach.positioning.posts import post_worth
from pitchlab.sim.jit.decorators import jitable

ON_THE_BALL_SQUARES = 3
MARKING_MERIT = 2.0  # Of marking the thrower or the receiver, against 1 for being under the ruler.


@jitable
def choose_pass_cover(match: Match, player: Player, thrower: Player, receiver: Player) -> int:
    """Where he most hinders a pass, without a dodge. It may be where he stands."""
    choice = start_choice(match.notes.helper, WORTHLESS)
    reach = free_reach(match, player, 0 if player.rooted else ON_THE_BALL_SQUARES)
    square = next_in(reach, NOWHERE)
    while square != NOWHERE:
        merit = 1.0 if under_ruler(thrower.square, receiver.square, square) else 0.0
        merit += MARKING_MERIT if distance(square, thrower.square) == 1 else 0.0
        merit += MARKING_MERIT if distance(square, receiver.square) == 1 else 0.0
        offer(match, choice, merit - STEP_COST * distance(square, player.square), player, square)
        square = next_in(reach, square)
    return choice.square


@jitable
def choose_kick_return(match: Match) -> Choice:
    """The open player with On the Ball who can get nearest to the kick, and where."""
    choice = start_choice(match.notes.helper, WORTHLESS)
    for player in squad(match, match.receiving):
        if not (has_zone(player) and has(player, Skill.ON_THE_BALL)) or is_marked(match, player):
            continue
        reach = free_reach(match, player, ON_THE_BALL_SQUARES)
        square = next_in(reach, NOWHERE)
        while square != NOWHERE:
            if is_behind_line(match, player.side, square):
                offer(match, choice, -float(distance(square, match.ball.square)), player, square)
            square = next_in(reach, square)
    return choice


@jitable
def choose_retreat(match: Match, player: Player) -> int:
    """The best unmarked square for Hit and Run to take him to, or NOWHERE."""
    choice = start_choice(match.notes.helper, WORTHLESS)
    if not is_marked(match, player):
        return NOWHERE
    for direction in COMPASS:
        square = player.square + direction
        if is_vacant(match, square) and zones_on(match, player, square) == 0:
            offer(match, choice, post_worth(match, player, square, NOBODY), player, square)
    return choice.square


@jitable
def choose_ball_square(match: Match, player: Player) -> int:
    """Where Safe Pair of Hands puts the ball: among team-mates. NOWHERE if hemmed in."""
    choice = start_choice(match.notes.helper, WORTHLESS)
    for direction in COMPASS:
        square = player.square + direction
        if is_bare(match, square):
            guards = match.teams[player.side].zones[square] - zones_on(match, player, square)
            offer(match, choice, float(guards), player, square)
    return choice.square
