"""Team-mates who are needed near: a minder for a stupid player, a thrower for a small one."""

from pitchlab.sim.board.allowances import turns_left
from pitchlab.sim.board.effects.selection import only
from pitchlab.sim.board.game import Skill
from pitchlab.sim.board.pitch.area import Area, include
from pitchlab.sim.board.pitch.geometry import distance, squares_to_go
from pitchlab.sim.board.queries import (
    facing_of,
    has,
    has_zone,
    is_beside,
    is_carrier,
    is_playing,
    squad,
)
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.rolls.ball import can_throw_mate
from pitchlab.sim.coach.ball.throwing import throwing_action
from pitchlab.sim.coach.choices import weights_of
from pitchlab.sim.jit.bits import lowest_bit
from pitchlab.sim.jit.decorators import jitable


@jitable
def _needs_throwing(match: Match, player: Player) -> bool:
    """Whether he is a carrier whom only a throw could get to the line in the next turn."""
    if not is_carrier(match, player) or turns_left(match, player.side) != 1:
        return False
    is_far = squares_to_go(facing_of(match, player), player.square) > player.ma + player.rushes
    return is_far and has(player, Skill.RIGHT_STUFF)


@jitable
def needy_players(match: Match, side: int) -> int:
    needy = 0
    for player in squad(match, side):
        if is_playing(player) and (
            has(player, Skill.REALLY_STUPID) or _needs_throwing(match, player)
        ):
            needy |= only(player.number)
    return needy


@jitable
def _service_worth(match: Match, player: Player, mate: Player) -> float:
    """What it is worth to a needy team-mate to have him near. One companion is enough."""
    weights = weights_of(match)
    if has(mate, Skill.REALLY_STUPID) and not has(player, Skill.REALLY_STUPID):
        others = match.teams[mate.side].zones[mate.square]
        return weights.minds if others == int(has_zone(player) & is_beside(player, mate)) else 0.0
    is_able = can_throw_mate(match, player, mate, throwing_action(match, player))
    return weights.launches if is_able else 0.0


@jitable
def company_worth(match: Match, player: Player, square: int) -> float:
    worth = 0.0
    needy = match.notes.needy & match.teams[player.side].on_pitch & ~only(player.number)
    while needy:
        mate = match.players[lowest_bit(needy)]
        needy &= needy - 1
        if distance(square, mate.square) == 1:
            worth += _service_worth(match, player, mate)
    return worth


@jitable
def note_company(match: Match, centres: Area) -> None:
    """Add to an area the team-mates beside whom `company_worth` may be above 0."""
    mates = match.notes.needy
    while mates:
        include(centres, match.players[lowest_bit(mates)].square)
        mates &= mates - 1
