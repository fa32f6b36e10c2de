"""The effects that move a player."""

from pitchlab.sim.board.effects.selection import everyone_on_pitch, only, owner_of
from pitchlab.sim.board.game import NOBODY, Arrival, Roll
from pitchlab.sim.board.news import News, tell
from pitchlab.sim.board.pitch.geometry import on_pitch
from pitchlab.sim.board.pitch.placing import place, swap_places
from pitchlab.sim.board.queries import ball_lies_on, is_empty, is_playing
from pitchlab.sim.board.record.match import Frame, Match, Player
from pitchlab.sim.board.record.packed import WHOEVER_CASTS, Effect
from pitchlab.sim.board.rolls.contact import is_immovable
from pitchlab.sim.board.rolls.dice import draw_players
from pitchlab.sim.coach.movement.tunnels import choose_teleport
from pitchlab.sim.jit.bits import count_bits, lowest_bit
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.actions.movement import appear, break_off
from pitchlab.sim.referee.actions.pushes import push_into_crowd
from pitchlab.sim.referee.effects.firing import roll_amount, take_effect
from pitchlab.sim.referee.effects.headings import direction_of
from pitchlab.sim.referee.effects.moments import announce_arrival
from pitchlab.sim.referee.match.steps import Step, push

PAIR = 2


@jitable
def _slide(match: Match, player: Player, direction: int, squares: int) -> None:
    """With no dodge. He stops at whatever is in his way, and on a loose ball."""
    for _ in range(squares):
        square = player.square + direction
        if not on_pitch(square) and not match.rules.is_walled:
            push_into_crowd(match, player, player.square - direction)
            return
        if not on_pitch(square) or not is_empty(match, square):
            break
        place(match, player, square, player.status)
        tell(match, News.PUSHED, player.number, square)
        if ball_lies_on(match, square):
            break


@jitable
def move(match: Match, effect: Effect, player: Player, pending: int) -> None:
    """Its `failure` follows if he is stopped where he is, and its `success` if he has moved."""
    origin, direction = player.square, direction_of(match, effect.heading, player)
    if direction == 0 or is_immovable(player):
        return
    _slide(match, player, direction, effect.amount + roll_amount(match, effect))
    if not is_playing(player):
        return
    has_moved = player.square != origin
    sequel = effect.success if has_moved else effect.failure
    push(match, Step.EFFECT, player.number, value=pending, effect=sequel)
    if has_moved:
        break_off(match, player)
        announce_arrival(match, player, Arrival.PUSH)


@jitable
def teleport(match: Match, effect: Effect, player: Player) -> None:
    reach = effect.amount + roll_amount(match, effect)
    side = owner_of(effect, match.casting) if effect.owner == WHOEVER_CASTS else player.side
    square = choose_teleport(match, side, player, reach)
    if square != player.square:
        break_off(match, player)
        appear(match, player, square)


@jitable
def swap(match: Match, frame: Frame, players: int) -> None:
    """Two of these players, drawn by lot. One alone changes places with the player concerned."""
    players |= only(frame.player) if count_bits(players) == 1 else 0
    players &= everyone_on_pitch(match)
    if count_bits(players) < PAIR:
        return
    pair = draw_players(match, Roll.HOUSE_RULE, players, PAIR)
    first, second = match.players[lowest_bit(pair)], match.players[lowest_bit(pair & pair - 1)]
    take_effect(match, frame.effect, NOBODY)
    swap_places(match, first, second)
    for player in (first, second):
        break_off(match, player)
        tell(match, News.APPEARS, player.number, player.square)
        announce_arrival(match, player, Arrival.LANDING)
