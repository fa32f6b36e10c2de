"""The numbers that a rule can test, or add to a roll."""

from pitchlab.sim.board.allowances import turns_left
from pitchlab.sim.board.effects.selection import named, open_to_pick, owner_of, select, whole_team
from pitchlab.sim.board.game import AWAY, HOME, NOBODY
from pitchlab.sim.board.queries import other, stat_of
from pitchlab.sim.board.record.counts import Tally
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.board.record.notes import Casting
from pitchlab.sim.board.record.packed import MAX_READING, Effect
from pitchlab.sim.board.vocabulary import Of, Quantity
from pitchlab.sim.jit.bits import count_bits, has_bit, lowest_bit, mask_of
from pitchlab.sim.jit.decorators import jitable

_OF_MATCH = mask_of(Quantity.having(Of.MATCH))
_OF_TEAM = mask_of(Quantity.having(Of.TEAM))
_STATS = mask_of(Quantity.having(Of.STAT))


@jitable
def _of_team(match: Match, quantity: int, side: int) -> int:
    """Its casualties are those that it has suffered. A turn under way counts as one left."""
    team, rivals = match.teams[side], match.teams[other(side)]
    if quantity == Quantity.TOUCHDOWNS:
        return team.tally[Tally.TOUCHDOWNS]
    if quantity == Quantity.CASUALTIES:
        return rivals.tally[Tally.CASUALTIES]
    if quantity == Quantity.LEAD:
        return team.tally[Tally.TOUCHDOWNS] - rivals.tally[Tally.TOUCHDOWNS]
    if quantity == Quantity.SPARE_REROLLS:
        return team.rerolls - turns_left(match, side) - int(match.in_turn and match.moving == side)
    if quantity == Quantity.CHEERLEADERS:
        return team.cheerleaders
    if quantity == Quantity.ASSISTANT_COACHES:
        return team.assistant_coaches
    return team.rerolls if quantity == Quantity.REROLLS else team.support


@jitable
def _of_teams(match: Match, quantity: int, players: int) -> int:
    total = 0
    for side in (HOME, AWAY):
        total += _of_team(match, quantity, side) if players & whole_team(match, side) != 0 else 0
    return total


@jitable
def _of_match(match: Match, effect: Effect, quantity: int) -> int:
    if quantity == Quantity.HALF:
        return match.half
    if quantity == Quantity.TURN:
        return match.teams[match.moving].turn
    return match.drive if quantity == Quantity.DRIVE else match.counters[effect.counter]


@jitable
def reading(match: Match, effect: Effect, quantity: int, player: int, casting: Casting) -> int:
    """As an effect sees it, when it concerns `player` (or NOBODY)."""
    owner = owner_of(effect, casting)
    if has_bit(_OF_MATCH, quantity):
        return _of_match(match, effect, quantity)
    if quantity == Quantity.PLAYERS:
        players = select(match, effect.counted, owner, player, casting)
        return count_bits(open_to_pick(match, effect.counted, players))
    if has_bit(_OF_TEAM, quantity):
        return _of_teams(match, quantity, named(match, effect.whose, owner, player, casting))
    concerned = match.players[max(player, 0)]
    if has_bit(_STATS, quantity):
        return stat_of(concerned, quantity - Quantity.MA)
    return concerned.squares_moved if quantity == Quantity.MOVED else concerned.tally


@jitable
def quantities_hold(
    match: Match, effect: Effect, quantities: int, player: int, casting: Casting
) -> bool:
    """Whether each of a mask of them lies where the effect needs it."""
    while quantities:
        quantity = lowest_bit(quantities)
        quantities &= quantities - 1
        if not spans(effect, quantity, reading(match, effect, quantity, player, casting)):
            return False
    return True


@jitable
def spans(effect: Effect, quantity: int, number: int) -> bool:
    """A number beyond what a file can write counts as the nearest that it can."""
    return (
        effect.lows[quantity]
        <= min(max(number, -MAX_READING), MAX_READING)
        <= effect.highs[quantity]
    )


@jitable
def added_to_roll(match: Match, effect: Effect, player: int, casting: Casting) -> int:
    added, quantities = 0, effect.added_quantities
    while quantities:
        quantity = lowest_bit(quantities)
        quantities &= quantities - 1
        is_own = player != NOBODY and has_bit(_OF_TEAM, quantity)
        if is_own:
            added += _of_team(match, quantity, match.players[player].side)
        else:
            added += reading(match, effect, quantity, player, casting)
    return added
