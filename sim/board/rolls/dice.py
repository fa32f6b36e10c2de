"""Keyed dice.

A die is a hash of the match, the half, its purpose, its team, whether the ball hangs on it, and how
many such dice came before it. So two matches that differ in one rule still share their luck long
after their paths part: a team's third try at the ball gets the same die, whoever makes it and when.

Each roll declares its distinct outcomes, as `cuts`: a bit for each total at which the outcome
changes. Exact odds need to try only one total between each pair of cuts.
"""

from collections.abc import Callable

from pitchlab.sim.board.game import AWAY, BALL_ROLLS, D6, D8, HOME, MOVEMENT_ROLLS, NOBODY, Roll
from pitchlab.sim.board.news import News, tell
from pitchlab.sim.board.overrides import overridable
from pitchlab.sim.board.pitch.geometry import COMPASS
from pitchlab.sim.board.record.match import DICE_CUPS, STREAMS_IN_CUP, Match, Player
from pitchlab.sim.board.record.packed import D66_WAYS, MAX_TOTAL, Dice, Table
from pitchlab.sim.board.rolls.targets import result_of
from pitchlab.sim.jit.bits import count_bits, has_bit, mix, nth_bit
from pitchlab.sim.jit.decorators import compiled_as, jitable

EVERY_TOTAL = -1
_STREAMS = DICE_CUPS * STREAMS_IN_CUP
_DICE_IN_HALF = 1 << 32
_DICE_IN_BLOCK = 8  # Enough for three dice and their re-roll.

LoadedDice = Callable[[int, int, int, int], int]  # (roll, count, sides, cuts) -> total


@jitable
def _is_for_the_ball(match: Match, roll: int, player: int) -> bool:
    if roll == Roll.BLOCK:
        return match.plan.target == match.ball.carrier
    return has_bit(BALL_ROLLS | (MOVEMENT_ROLLS if player == match.ball.carrier else 0), roll)


@jitable
def _next_die(match: Match, roll: int, player: int) -> tuple[int, int]:
    """Its stream, and its place in that."""
    cup = 0
    if player != NOBODY:
        cup = 1 + 2 * match.players[player].side + int(_is_for_the_ball(match, roll, player))
    stream = cup * STREAMS_IN_CUP + roll
    return stream, max(match.thrown[stream], match.half * _DICE_IN_HALF)


@jitable
def _keyed_die(match: Match, roll: int, player: int, sides: int) -> int:
    stream, position = _next_die(match, roll, player)
    match.thrown[stream] = position + 1
    face = 1 + ((mix(match.key, position * _STREAMS + stream) >> 31) * sides >> 32)
    face = sides + 1 - face if match.foresight.is_mirrored else face
    match.foresight.has_rolled = True
    tell(match, News.DICE, player, roll, face)
    return face


@jitable
def take_block_dice(match: Match, attacker: Player) -> None:
    """Skip to the next block's dice, so that a block with more does not shift the rest."""
    stream, position = _next_die(match, Roll.BLOCK, attacker.number)
    match.thrown[stream] = position + -position % _DICE_IN_BLOCK


def _keyed_dice(match: Match, roll: int, player: int, count: int, sides: int, cuts: int) -> int:
    throws = 2 if player != NOBODY and has_bit(match.players[player].redraws, roll) else 1
    total = 0
    for _ in range(throws):
        total = 0
        for _ in range(count):
            total += _keyed_die(match, roll, player, sides)
    return total


def load(match: Match, dice: LoadedDice) -> None:
    """Have a plain match take its totals from `dice`."""
    vars(match)["loaded_dice"] = dice


@compiled_as(_keyed_dice)
def _throw(match: Match, roll: int, player: int, count: int, sides: int, cuts: int) -> int:
    loaded: LoadedDice | None = vars(match).get("loaded_dice")
    if loaded is None or count == 0:  # A plain number has no dice to load.
        return _keyed_dice(match, roll, player, count, sides, cuts)
    return loaded(roll, count, sides, cuts)


@jitable
def roll_dice(match: Match, roll: int, player: int, count: int, sides: int, cuts: int) -> int:
    """The natural total of some dice, thrown for a player or for NOBODY."""
    if player != NOBODY:
        count_altered(match, match.players[player], roll)
    return _throw(match, roll, player, count, sides, cuts)


@jitable
def count_altered(match: Match, player: Player, roll: int) -> None:
    """Count a firing, if a watched rule bears on this roll of his."""
    if has_bit(player.watched_rolls, roll):
        match.fired += 1


@jitable
def roll_die(match: Match, roll: int, player: int, sides: int) -> int:
    return roll_dice(match, roll, player, 1, sides, EVERY_TOTAL)


@jitable
def _roll_pair(match: Match, roll: int, player: int, sides: int) -> tuple[int, int]:
    """Two dice that are one roll, when it matters what each shows."""
    first = roll_die(match, roll, player, sides)
    return first, _throw(match, roll, player, 1, sides, EVERY_TOTAL)


@overridable
def roll_for_double(match: Match, roll: int, player: int, sides: int) -> tuple[int, bool]:
    """The total of two dice, and whether they show the same."""
    first, second = _roll_pair(match, roll, player, sides)
    return first + second, first == second


@jitable
def roll_table_dice(match: Match, roll: int, player: int, dice: Dice, cuts: int) -> int:
    """Roll a table's dice. A D66 gives the place of its result in the table, from 1."""
    if dice.sides != D66_WAYS:
        return roll_dice(match, roll, player, dice.count, dice.sides, cuts)
    tens, units = _roll_pair(match, roll, player, D6)
    return (tens - 1) * D6 + units


@jitable
def table_natural(dice: Dice, total: int) -> int:
    """What `roll_table_dice` gave, as it is read out: the seventh result of a D66 is 21."""
    if dice.sides != D66_WAYS:
        return total
    return 10 * (1 + (total - 1) // D6) + 1 + (total - 1) % D6


@jitable
def cut_at(total: int) -> int:
    return 1 << min(max(total, 0), MAX_TOTAL + 1)


@jitable
def roll_direction(match: Match, roll: int) -> int:
    """Roll a D8 in the home team's frame, so that changing ends only turns a match round."""
    return COMPASS[roll_die(match, roll, NOBODY, D8) - 1] * match.teams[HOME].facing


@jitable
def roll_on(match: Match, table: Table, roll: int, player: int) -> int:
    """The result of an unmodified roll on a table. Its total is left in `match.natural`."""
    total = match.natural = roll_table_dice(match, roll, player, table.dice, EVERY_TOTAL)
    if has_bit(table.changed, total):
        match.fired += 1
    return result_of(table, total)


@jitable
def draw_one(match: Match, roll: int, mask: int) -> int:
    """The position of one of a mask's bits, at random. The mask must not be empty."""
    count = count_bits(mask)
    return nth_bit(mask, roll_die(match, roll, NOBODY, count) - 1 if count > 1 else 0)


@jitable
def draw_players(match: Match, roll: int, players: int, count: int) -> int:
    """A mask of so many of these players at random, or of all if there are no more."""
    if count >= count_bits(players):
        return players
    drawn = 0
    for _ in range(count):
        drawn |= 1 << draw_one(match, roll, players & ~drawn)
    return drawn


@jitable
def roll_off(match: Match, roll: int, sides: int, home_edge: int, count: int = 1) -> int:
    """Each coach rolls his dice. Return the home team's lead, with its edge added."""
    home = roll_dice(match, roll, match.teams[HOME].first, count, sides, EVERY_TOTAL)
    away = roll_dice(match, roll, match.teams[AWAY].first, count, sides, EVERY_TOTAL)
    return home + home_edge - away


@jitable
def lead_of(side: int, home_lead: int) -> int:
    return home_lead if side == HOME else -home_lead
