"""The kick-off, and the events that its table can name."""

from sim.board.dice import draw_player, roll_die, roll_direction, roll_on
from sim.board.geometry import NOWHERE, on_pitch
from sim.board.match import Match
from sim.board.placing import place, put_ball
from sim.board.queries import is_empty, is_playing, is_standing, other, squad
from sim.board.selection import players_on_pitch
from sim.board.targets import EASIEST
from sim.board.witness import News, tell
from sim.board.words import (
    AWAY,
    D3,
    D6,
    HOME,
    NOBODY,
    TURNS_IN_HALF,
    BallState,
    Injury,
    KickOff,
    Roll,
    Status,
)
from sim.coach.kick_off import choose_high_kick, choose_kick, choose_quick_snap
from sim.machine.bits import count_bits
from sim.machine.jit import jitable
from sim.referee.ball import come_down, is_fair_kick, touchback
from sim.referee.drives import roll_weather, set_up
from sim.referee.injuries import stun
from sim.referee.rolls import passes
from sim.referee.steps import Step, push
from sim.referee.turns import FREE_TURN, open_turn


@jitable
def _drift(match: Match, direction: int, squares: int) -> None:
    """Move the kick through the air. Once over the crowd, it stays there."""
    for _ in range(squares):
        if on_pitch(match.ball.square):
            match.ball.square += direction


@jitable
def kick(match: Match) -> None:
    aim = choose_kick(match)
    put_ball(match, aim, BallState.IN_THE_AIR)
    _drift(match, roll_direction(match, Roll.KICK), roll_die(match, Roll.KICK, NOBODY, D6))
    tell(match, News.KICK, NOBODY, aim, match.ball.square)
    push(match, Step.LAND_KICK)
    event = roll_on(match, match.rules.kick_off, Roll.KICK_OFF, NOBODY)
    tell(match, News.KICK_OFF, NOBODY, event)
    if event == KickOff.RIOT:
        _riot(match)
    elif event == KickOff.CHANGING_WEATHER:
        _change_weather(match)
    elif event == KickOff.CHEERING_FANS or event == KickOff.BRILLIANT_COACHING:
        _contest_reroll(match)
    elif event == KickOff.THROW_A_ROCK:
        _throw_rocks(match)
    elif event == KickOff.PITCH_INVASION:
        _invade_pitch(match)
    elif event == KickOff.GET_THE_REF:
        match.teams[HOME].bribes += 1
        match.teams[AWAY].bribes += 1
    else:
        _steal_a_march(match, event)


@jitable
def _steal_a_march(match: Match, event: int) -> None:
    """The events that let a team move before the ball lands."""
    kicking = other(match.receiving)
    if event == KickOff.PERFECT_DEFENCE:
        set_up(match, kicking, players_on_pitch(match, kicking))
    elif event == KickOff.HIGH_KICK:
        _high_kick(match)
    elif event == KickOff.QUICK_SNAP:
        _quick_snap(match)
    else:
        open_turn(match, kicking, FREE_TURN)


@jitable
def land_kick(match: Match) -> None:
    match.moving = other(match.receiving)
    if is_fair_kick(match, match.ball.square):
        match.ball.kicked = True
        come_down(match, match.ball.square)
    else:
        touchback(match)


@jitable
def _riot(match: Match) -> None:
    turn = match.teams[match.receiving].turn
    if turn == TURNS_IN_HALF - 1:
        shift = -1
    elif turn == 0:
        shift = 1
    else:
        shift = 1 if roll_die(match, Roll.KICK_OFF_EVENT, NOBODY, D6) <= D3 else -1
    match.teams[HOME].turn += shift
    match.teams[AWAY].turn += shift
    tell(match, News.RIOT, NOBODY, shift)


@jitable
def _change_weather(match: Match) -> None:
    """Calm weather brings a gust, which moves the ball one more square."""
    roll_weather(match)
    if match.weather == match.rules.calm_weather:
        _drift(match, roll_direction(match, Roll.KICK), 1)


@jitable
def _home_lead_in_support(match: Match, sides: int) -> int:
    """Each coach rolls a die and adds his FAME. How far ahead is the home team?"""
    home, away = match.teams[HOME], match.teams[AWAY]
    home_total = roll_die(match, Roll.KICK_OFF_EVENT, home.first, sides) + home.fame
    return home_total - roll_die(match, Roll.KICK_OFF_EVENT, away.first, sides) - away.fame


@jitable
def _contest_reroll(match: Match) -> None:
    lead = _home_lead_in_support(match, D3)
    for side in (HOME, AWAY):
        if (lead if side == HOME else -lead) >= 0:
            match.teams[side].rerolls += 1
            tell(match, News.EXTRA_REROLL, NOBODY, side)


@jitable
def _throw_rocks(match: Match) -> None:
    lead = _home_lead_in_support(match, D6)
    for side in (HOME, AWAY):
        players = players_on_pitch(match, side)
        if (lead if side == HOME else -lead) <= 0 and players != 0:
            victim = draw_player(match, Roll.KICK_OFF_EVENT, players, count_bits(players))
            tell(match, News.ROCK, victim)
            push(match, Step.INJURY, victim, value=Roll.OTHER_INJURY)


@jitable
def _invade_pitch(match: Match) -> None:
    for side in (HOME, AWAY):
        needs = max(EASIEST, D6 - match.teams[other(side)].fame)
        for player in squad(match, side):
            if is_playing(player) and passes(match, player, Roll.KICK_OFF_EVENT, needs):
                stun(match, player)
                tell(match, News.INJURY, player.number, Injury.STUNNED)


@jitable
def _high_kick(match: Match) -> None:
    square = match.ball.square
    if not is_fair_kick(match, square) or not is_empty(match, square):
        return
    catcher = choose_high_kick(match)
    if catcher != NOBODY:
        place(match, match.players[catcher], square, Status.STANDING)
        tell(match, News.MOVES, catcher, square)


@jitable
def _quick_snap(match: Match) -> None:
    for player in squad(match, match.receiving):
        square = choose_quick_snap(match, player) if is_standing(player) else NOWHERE
        if square != NOWHERE:
            place(match, player, square, Status.STANDING)
            tell(match, News.MOVES, player.number, square)
