"""A player's action, leg by leg, as his coach plans it."""

from sim.board.geometry import distance
from sim.board.match import Match, Player, is_carrier, is_forbidden, is_playing, is_standing
from sim.board.packed import When
from sim.board.selection import only
from sim.board.witness import News, tell
from sim.board.words import Action, Status
from sim.coach.turn import plan_action, plan_extra_action, plan_next_leg
from sim.machine.jit import jitable
from sim.referee.casting import cast
from sim.referee.fouls import foul
from sim.referee.movement import can_go_on, can_pay, stand_up
from sim.referee.steps import Step, announce, push


@jitable
def next_action(match: Match) -> None:
    if not match.turnover and plan_action(match):
        push(match, Step.NEXT_ACTION)
        push(match, Step.START_ACTION, match.plan.player)


@jitable
def _start_leg(match: Match, player: Player) -> None:
    match.plan.walked = 0
    push(match, Step.GO_ON, player.number)
    push(match, Step.DEED, player.number)
    push(match, Step.WALK, player.number)


@jitable
def start_action(match: Match, player: Player) -> None:
    player.action = match.plan.action
    player.actions_taken += 1
    match.teams[player.side].declared |= 1 << player.action
    match.notes.available &= ~only(player.number)
    tell(match, News.ACTION, player.number, player.action)
    push(match, Step.END_ACTION, player.number)
    if player.status == Status.PRONE:
        stand_up(match, player)
    _start_leg(match, player)


@jitable
def _give_up_ball(match: Match, player: Player, step: int) -> None:
    if is_carrier(match, player):
        push(match, step, player.number, match.plan.target)
        announce(match, When.BALL_RELEASED, player.number)


@jitable
def _start_block(match: Match, player: Player) -> None:
    blitzing = player.action == Action.BLITZ and can_pay(player, 1)
    if not player.has_blocked and (blitzing or player.action == Action.BLOCK):
        push(match, Step.BLOCK, player.number, match.plan.target)
    player.halted = not blitzing


@jitable
def do_deed(match: Match, player: Player) -> None:
    """What he moved for. Any deed but a blitzer's block ends his action."""
    deed = match.plan.deed
    if deed == Action.MOVE or not can_go_on(match, player) or is_forbidden(player, player.action):
        return
    if deed == Action.BLOCK:
        _start_block(match, player)
        return
    player.halted = True
    if deed != player.action:
        return
    if deed == Action.CAST:
        cast(match, player)
    elif deed == Action.PASS:
        _give_up_ball(match, player, Step.PASS)
    elif deed == Action.FOUL:
        foul(match, player, match.players[match.plan.target])
    elif distance(player.square, match.players[match.plan.target].square) == 1:
        _give_up_ball(match, player, Step.HAND_OFF)


@jitable
def go_on(match: Match, player: Player) -> None:
    if match.plan.goes_on and can_go_on(match, player) and plan_next_leg(match, player):
        _start_leg(match, player)


@jitable
def end_action(match: Match, player: Player) -> None:
    """A player who is allowed another action takes it at once, or not at all."""
    player.action, player.moved = Action.MOVE, 0
    player.halted = player.has_blocked = False
    able = is_playing(player) and (is_standing(player) or player.status == Status.PRONE)
    if match.turnover or not able or player.actions_taken >= player.actions:
        return
    if plan_extra_action(match, player):
        push(match, Step.START_ACTION, player.number)
