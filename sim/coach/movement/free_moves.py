"""Small moves that a skill gives, such as On the Ball, Hit and Run and Trickster."""

from pitchlab.sim.board.allowances import moves_left
from pitchlab.sim.board.game import NOBODY, Skill
from pitchlab.sim.board.pitch.area import next_in
from pitchlab.sim.board.pitch.geometry import (
    COMPASS,
    NOWHERE,
    as_seen,
    column_of,
    distance,
    in_wide_zone,
    under_ruler,
)
from pitchlab.sim.board.pitch.terrain import is_bare
from pitchlab.sim.board.queries import (
    ball_lies_on,
    facing_of,
    has,
    has_zone,
    is_behind_line,
    is_marked,
    is_vacant,
    line_of,
    must_dodge,
    squad,
    zones_on,
)
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.notes import Choice
from pitchlab.sim.board.rolls.contact import assists_against, goes_into_crowd
from pitchlab.sim.coach.choices import STEP_COST, WORTHLESS, offer, start_choice
from pitchlab.sim.coach.movement.flood import free_reach
from pitchlab.sim.coach.positioning.posts import post_worth
from pitchlab.sim.jit.decorators import jitable

ON_THE_BALL_SQUARES = 3
SURFING_FEAR = 3.0  # Of a push into the crowd, in assists.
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
def _returns_kicks(match: Match, player: Player) -> bool:
    """Kick-Off Return is not for one on the line of scrimmage."""
    if has(player, Skill.ON_THE_BALL) or not has(player, Skill.KICK_OFF_RETURN):
        return has(player, Skill.ON_THE_BALL)
    column = column_of(as_seen(facing_of(match, player), player.square))
    return column < line_of(match, player.side) or in_wide_zone(player.square)


@jitable
def choose_kick_return(match: Match) -> Choice:
    """Of the open players who may move, the one who can get nearest to the kick, and where."""
    choice = start_choice(match.notes.helper, WORTHLESS)
    for player in squad(match, match.receiving):
        if not (has_zone(player) and _returns_kicks(match, player)) or is_marked(match, player):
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


@jitable
def choose_step_from_ball(match: Match, player: Player) -> int:
    """Where Fumblerooski takes him with no dice, clear of the ball. NOWHERE if he cannot go."""
    if moves_left(player) == 0 or must_dodge(match, player):
        return NOWHERE
    choice = start_choice(match.notes.helper, WORTHLESS)
    for direction in COMPASS:
        square = player.square + direction
        if is_bare(match, square):
            offer(match, choice, post_worth(match, player, square, NOBODY), player, square)
    return choice.square


@jitable
def choose_trick(match: Match, trickster: Player, attacker: Player) -> int:
    """The square beside the attacker with the fewest assists against him. It may be his own."""
    choice = start_choice(match.notes.helper, WORTHLESS)
    for direction in COMPASS:
        square = attacker.square + direction
        if square != trickster.square and not is_bare(match, square):
            continue
        merit = -float(assists_against(match, attacker, trickster, square))
        merit -= SURFING_FEAR if goes_into_crowd(match, attacker.square, square) else 0.0
        merit -= STEP_COST * distance(square, trickster.square)
        if not ball_lies_on(match, square):
            offer(match, choice, merit, trickster, square)
    return choice.square
