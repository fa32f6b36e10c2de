"""The numbers that a rule can test, or add to a roll."""

from pitchlab.sim.board.allowances import turns_left
from pitchlab.sim.board.effects.selection import named, open_to_pick, owner_of, select, whole_team
from pitchlab.sim.board.game import AWAY, HOME, NOBODY
from pitchlab.sim.board.queries import other, stat_of
from pitchlab.sim.board.record.counts import Tally
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.board.record.notes import Casting
from pitchlab.sim.board.record.packed import MAX_READING, Effect
from pitchlab.sim.board.vocabulary import Gauge
from pitchlab.sim.jit.bits import count_bits, lowest_bit
from pitchlab.sim.jit.decorators import jitable


@jitable
def _of_team(match: Match, gauge: int, side: int) -> int:
    """Its casualties are those that it has suffered. A turn under way counts as one left."""
    team, rivals = match.teams[side], match.teams[other(side)]
    if gauge == Gauge.TOUCHDOWNS:
        return team.tally[Tally.TOUCHDOWNS]
    if gauge == Gauge.CASUALTIES:
        return rivals.tally[Tally.CASUALTIES]
    if gauge == Gauge.LEAD:
        return team.tally[Tally.TOUCHDOWNS] - rivals.tally[Tally.TOUCHDOWNS]
    if gauge == Gauge.SPARE_REROLLS:
        return team.rerolls - turns_left(match, side) - int(match.in_turn and match.moving == side)
    return team.rerolls if gauge == Gauge.REROLLS else team.support


@jitable
def _of_teams(match: Match, gauge: int, players: int) -> int:
    total = 0
    for side in (HOME, AWAY):
        total += _of_team(match, gauge, side) if players & whole_team(match, side) != 0 else 0
    return total


@jitable
def _of_match(match: Match, effect: Effect, gauge: int) -> int:
    if gauge == Gauge.HALF:
        return match.half
    if gauge == Gauge.TURN:
        return match.teams[match.moving].turn
    return match.drive if gauge == Gauge.DRIVE else match.counters[effect.counter]


@jitable
def reading(match: Match, effect: Effect, gauge: int, player: int, casting: Casting) -> int:
    """As an effect sees it, when it concerns `player` (or NOBODY)."""
    owner = owner_of(effect, casting)
    if gauge < Gauge.PLAYERS:
        return _of_match(match, effect, gauge)
    if gauge == Gauge.PLAYERS:
        players = select(match, effect.counted, owner, player, casting)
        return count_bits(open_to_pick(match, effect.counted, players))
    if gauge < Gauge.MOVED:
        return _of_teams(match, gauge, named(match, effect.whose, owner, player, casting))
    concerned = match.players[max(player, 0)]
    if gauge >= Gauge.MA:
        return stat_of(concerned, gauge - Gauge.MA)
    return concerned.strides if gauge == Gauge.MOVED else concerned.tally


@jitable
def gauges_hold(match: Match, effect: Effect, gauges: int, player: int, casting: Casting) -> bool:
    """Whether each of a mask of them lies where the effect needs it."""
    while gauges:
        gauge = lowest_bit(gauges)
        gauges &= gauges - 1
        if not spans(effect, gauge, reading(match, effect, gauge, player, casting)):
            return False
    return True


@jitable
def spans(effect: Effect, gauge: int, number: int) -> bool:
    """A number beyond what a file can write counts as the nearest that it can."""
    return effect.lows[gauge] <= min(max(number, -MAX_READING), MAX_READING) <= effect.highs[gauge]


@jitable
def added_to_roll(match: Match, effect: Effect, player: int, casting: Casting) -> int:
    added, gauges = 0, effect.added_gauges
    while gauges:
        gauge = lowest_bit(gauges)
        gauges &= gauges - 1
        is_own = player != NOBODY and Gauge.PLAYERS < gauge < Gauge.MOVED
        if is_own:
            added += _of_team(match, gauge, match.players[player].side)
        else:
            added += reading(match, effect, gauge, player, casting)
    return added
