"""Picking some of the players whom an effect names."""

from pitchlab.sim.board.effects.selection import open_to_pick, whole_team
from pitchlab.sim.board.game import AWAY, D6, HOME, NOBODY, Roll
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.board.record.packed import Selector
from pitchlab.sim.board.rolls.dice import EVERY_TOTAL, draw_players, lead_of, roll_dice, roll_off
from pitchlab.sim.board.vocabulary import Among, Pick
from pitchlab.sim.coach.rerolls import choose_costliest
from pitchlab.sim.jit.decorators import jitable


@jitable
def draw_from_losers(match: Match, roll: int, players: int, count: int, home_lead: int) -> int:
    """So many from the team that is behind, or from each if they are level."""
    drawn = 0
    for side in (HOME, AWAY):
        if lead_of(side, home_lead) <= 0:
            drawn |= draw_players(match, roll, players & whole_team(match, side), count)
    return drawn


@jitable
def pick(match: Match, selector: Selector, players: int) -> int:
    """Those of the players whom a `random` or a `chosen` picks, or else all of them."""
    if selector.pick == Pick.ALL:
        return players
    players = open_to_pick(match, selector, players)
    dice, roll = selector.dice, Roll.HOUSE_RULE
    count = selector.number
    if dice.count > 0:
        count += roll_dice(match, roll, NOBODY, dice.count, dice.sides, EVERY_TOTAL)
    if selector.pick == Pick.CHOSEN:
        return choose_costliest(match, players, count)
    if selector.among == Among.BOTH_TEAMS:
        return draw_players(match, roll, players, count)
    lead = roll_off(match, roll, D6, 0) if selector.among == Among.ROLL_OFF_LOSER else 0
    return draw_from_losers(match, roll, players, count, lead)
