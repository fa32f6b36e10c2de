"""The kick-off events that the 3rd edition played differently. Its fans are added whole."""

from pitchlab.sim.board.effects.selection import everyone_on_pitch
from pitchlab.sim.board.game import AWAY, D6, HOME, NOBODY, KickOff, Roll
from pitchlab.sim.board.news import News, tell
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.board.rolls.dice import lead_of, roll_die, roll_off
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.effects.picks import draw_from_losers
from pitchlab.sim.referee.kick_off.events import (
    gain_reroll,
    invade_pitch,
    play_event,
    staff_edge,
    throw_rocks,
)
from pitchlab.sim.referee.match.turns import shift_clock

MAX_TIES = 32


@jitable
def _winner(match: Match, dice: int, edge: int) -> int:
    """The side that wins a roll-off with so many D6 each. A tie is rolled again."""
    for _ in range(MAX_TIES):
        lead = roll_off(match, Roll.KICK_OFF_EVENT, D6, edge, dice)
        if lead != 0:
            return HOME if lead > 0 else AWAY
    return match.receiving


@jitable
def play_old_event(match: Match, event: int) -> None:
    """Play an event as the 3rd edition had it, except that Pitch Invasion is LRB4's."""
    fans = match.teams[HOME].support - match.teams[AWAY].support
    if event == KickOff.RIOT:
        shift_clock(match, roll_die(match, Roll.KICK_OFF_EVENT, NOBODY, D6))
    elif event == KickOff.GET_THE_REF:
        side = _winner(match, 2, fans)
        match.teams[side].cows_referee = True
        tell(match, News.REFEREE_COWED, NOBODY, side)
    elif event == KickOff.CHEERING_FANS or event == KickOff.BRILLIANT_COACHING:
        is_cheering = event == KickOff.CHEERING_FANS
        edge = staff_edge(match, is_cheering) + (fans if is_cheering else 0)
        gain_reroll(match, _winner(match, 1, edge))
    elif event == KickOff.THROW_A_ROCK:
        lead, players = roll_off(match, Roll.KICK_OFF_EVENT, D6, fans, 2), everyone_on_pitch(match)
        throw_rocks(match, draw_from_losers(match, Roll.KICK_OFF_EVENT, players, 1, lead))
    elif event == KickOff.PITCH_INVASION:
        for side in (HOME, AWAY):
            invade_pitch(match, side, int(lead_of(side, fans) < 0))
    else:
        play_event(match, event)
