"""Whether to block two opponents at once."""

from pitchlab.sim.board.game import NOBODY
from pitchlab.sim.board.queries import can_be_blocked, is_beside, other, squad
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.rolls.contact import block_dice, multiple_block_changes, must_use_chainsaw
from pitchlab.sim.coach.blocking.block_odds import (
    backfire_worth,
    bare_block_worth,
    expected_dice,
    expected_strengths,
    victim_worth,
)
from pitchlab.sim.jit.decorators import jitable


@jitable
def _worth_on(match: Match, attacker: Player, defender: Player, dice: int) -> float:
    gain, loss = victim_worth(match, defender), backfire_worth(match, attacker)
    return bare_block_worth(match, attacker, attacker.square, defender, dice, gain, loss)


@jitable
def _worth_as_one_of_two(match: Match, attacker: Player, defender: Player, fellow: Player) -> float:
    attack, defence = expected_strengths(match, attacker, attacker.square, defender, False)
    attack_change, defence_change = multiple_block_changes(match, fellow)
    dice = block_dice(max(1, attack + attack_change), defence + defence_change)
    return _worth_on(match, attacker, defender, dice)


@jitable
def choose_second_target(match: Match, attacker: Player, first: Player) -> int:
    """The opponent with whom two weaker blocks are worth more than the one, or NOBODY."""
    if must_use_chainsaw(match, attacker):
        return NOBODY
    dice = expected_dice(match, attacker, attacker.square, first, False)
    best, best_worth = NOBODY, _worth_on(match, attacker, first, dice)
    for second in squad(match, other(attacker.side)):
        if second.number != first.number and can_be_blocked(second) and is_beside(attacker, second):
            worth = _worth_as_one_of_two(match, attacker, first, second)
            worth += _worth_as_one_of_two(match, attacker, second, first)
            if worth > best_worth:
                best, best_worth = second.number, worth
    return best
