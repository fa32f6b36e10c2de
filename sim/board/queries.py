"""Plain questions about a match: who is where, and what he is and has."""

from pitchlab.sim.board.game import HOME, NOBODY, BallState, Skill, Stat, Status
from pitchlab.sim.board.pitch.area import contains
from pitchlab.sim.board.pitch.geometry import (
    HALF_LENGTH,
    LENGTH,
    NOWHERE,
    SQUARES,
    WIDTH,
    as_seen,
    column_of,
    distance,
    on_pitch,
    square_at,
)
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.vocabulary import Ban, Immunity
from pitchlab.sim.jit.bits import has_bit
from pitchlab.sim.jit.decorators import jitable, jitable_view


@jitable_view
def squad(match: Match, side: int) -> list[Player]:
    return match.players[match.teams[side].first : match.teams[side].end]


@jitable
def has_rule(match: Match, side: int, special_rule: int) -> bool:
    return has_bit(match.teams[side].special_rules, special_rule)


@jitable
def other(side: int) -> int:
    return 1 - side


@jitable
def facing_of(match: Match, player: Player) -> int:
    return match.teams[player.side].facing


@jitable
def is_standing(player: Player) -> bool:
    return player.status == Status.STANDING


@jitable
def has_zone(player: Player) -> bool:
    return is_standing(player) and not player.lacks_zone


@jitable
def can_handle(player: Player) -> bool:
    """Whether he could catch a ball."""
    return has_zone(player) and not has(player, Skill.NO_HANDS)


@jitable
def is_playing(player: Player) -> bool:
    """Whether he is on the pitch, upright or not."""
    return player.square != NOWHERE


@jitable
def place_of(match: Match, player: Player) -> int:
    """His square for a house rule: the one he left, if he has only just left the pitch."""
    return player.last_square if has_bit(match.departed, player.number) else player.square


@jitable
def is_awake(player: Player) -> bool:
    """Whether he is on the pitch and not stunned, so could act in his team's next turn."""
    return is_playing(player) and player.status != Status.STUNNED


@jitable
def is_beside(player: Player, neighbour: Player) -> bool:
    return distance(player.square, neighbour.square) == 1


@jitable
def is_carrier(match: Match, player: Player) -> bool:
    return match.ball.carrier == player.number


@jitable
def carrier_of(match: Match) -> Player:
    """The ball carrier. Call it only while somebody holds the ball."""
    return match.players[match.ball.carrier]


@jitable
def holds_ball(match: Match, side: int) -> bool:
    return match.ball.carrier != NOBODY and match.players[match.ball.carrier].side == side


@jitable
def carrier_or_first(match: Match, side: int) -> Player:
    """The team's carrier, or else one player to stand for it."""
    return carrier_of(match) if holds_ball(match, side) else match.players[match.teams[side].first]


@jitable
def ball_lies_on(match: Match, square: int) -> bool:
    return match.ball.state == BallState.LOOSE and match.ball.square == square


@jitable
def is_empty(match: Match, square: int) -> bool:
    """Whether the square has neither a player nor an obstacle."""
    return not contains(match.occupied, square)


@jitable
def is_manned(match: Match, square: int) -> bool:
    return match.occupant[square] != NOBODY


@jitable
def stands_on(match: Match, side: int, square: int) -> bool:
    """Whether a player of this side is standing on the square."""
    if not is_manned(match, square):
        return False
    player = match.players[match.occupant[square]]
    return player.side == side and is_standing(player)


@jitable
def marks_from(match: Match, side: int, square: int) -> bool:
    """Whether a player of this side has a tackle zone round the square."""
    return contains(match.teams[side].markers, square)


@jitable
def zones_on(match: Match, player: Player, square: int) -> int:
    """The opposing tackle zones that he would be in on this square."""
    return match.teams[other(player.side)].zones[square] + player.extra_zones


@jitable
def is_marked(match: Match, player: Player) -> bool:
    return zones_on(match, player, player.square) > 0


@jitable
def is_banned(player: Player, ban: int) -> bool:
    return has_bit(player.bans, ban)


@jitable
def is_immobilised(player: Player) -> bool:
    """Whether a rule keeps him where he is, so that no skill of his own can move him."""
    return is_banned(player, Ban.ACTION) or is_banned(player, Ban.MOVEMENT)


@jitable
def ignores(player: Player, immunity: int) -> bool:
    return has_bit(player.immunities, immunity)


@jitable
def zones_in_way(match: Match, player: Player, square: int) -> int:
    """The tackle zones that hinder his movement. He cannot ignore one that follows him."""
    if ignores(player, Immunity.TACKLE_ZONES):
        return player.extra_zones
    return zones_on(match, player, square)


@jitable
def must_dodge(match: Match, player: Player) -> bool:
    return zones_in_way(match, player, player.square) > 0


@jitable
def can_be_blocked(player: Player) -> bool:
    return is_standing(player) and not is_banned(player, Ban.BEING_BLOCKED)


@jitable
def can_be_fouled(player: Player) -> bool:
    is_down = is_playing(player) and not is_standing(player)
    return is_down and not is_banned(player, Ban.BEING_FOULED)


@jitable
def stat_of(player: Player, stat: int) -> int:
    if stat == Stat.MA:
        return player.ma
    if stat == Stat.ST:
        return player.st
    return player.ag if stat == Stat.AG else player.av


@jitable
def has(player: Player, skill: int) -> bool:
    return player.skills[skill] != 0


@jitable
def has_ready(player: Player, skill: int) -> bool:
    """Whether he can defend himself with a skill, which may need his tackle zone."""
    return has(player, skill) and not player.lacks_skills


@jitable
def bonus_for(player: Player, skill: int) -> int:
    """The number in the skill's brackets, or 1 if it has none. 0 if he lacks the skill."""
    return player.skills[skill]


@jitable
def line_of(match: Match, side: int) -> int:
    """The column of its line of scrimmage, in its own frame."""
    return HALF_LENGTH + match.teams[side].line_shift


@jitable
def is_behind_line(match: Match, side: int, square: int) -> bool:
    """Whether the square is in the team's half, as the line is drawn for this kick-off."""
    column = column_of(as_seen(match.teams[side].facing, square))
    return on_pitch(square) and column <= line_of(match, side)


@jitable
def is_fielded(match: Match, side: int, skill: int) -> bool:
    """Whether anybody in the squad has a skill."""
    return match.teams[side].skills[skill] > 0


@jitable
def is_vacant(match: Match, square: int) -> bool:
    """Whether the square is on the pitch, with neither a player nor the ball."""
    return on_pitch(square) and is_empty(match, square) and not ball_lies_on(match, square)


@jitable
def nearest_empty(match: Match, square: int) -> int:
    """The nearest empty square, or NOWHERE. Ties are broken in the home team's frame."""
    nearest, least = NOWHERE, SQUARES
    for seen in range(square_at(1, 1), square_at(LENGTH, WIDTH) + 1):
        each = as_seen(match.teams[HOME].facing, seen)
        if on_pitch(each) and is_empty(match, each) and distance(each, square) < least:
            nearest, least = each, distance(each, square)
    return nearest


@jitable
def is_drive_over(match: Match) -> bool:
    return match.touchdown or match.restarting
