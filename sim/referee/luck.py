"""Luck: what each roll gave, less what it was likely to give, times what hung on it.

Every factor but the outcome is known before the roll, so each sum averages zero. Prices take out
the part of a result that these sums explain. The stakes are the coach's guesses: poor ones would
leave more noise in a price, but could not bias it.
"""

from sim.board.contact import attacker_falls, defender_falls
from sim.board.match import Match, Player
from sim.board.queries import bonus_for, has_reroll, is_carrier, share_of_match_left
from sim.board.words import AWAY, HOME, IMPOSSIBLE, Face, Luck, Roll, Skill, Tally
from sim.coach.block_odds import backfire_worth, chance_of_wanted, victim_worth
from sim.coach.odds import chance, chance_2d6
from sim.coach.worth import KNOCK_OUT_TOTAL, TYPICAL_COST, ball_at_stake, fall_worth, turn_at_stake
from sim.machine.bits import count_bits, has_bit
from sim.machine.jit import jitable

CLOSENESS = (1.0, 0.75, 0.3, 0.08)  # How much a touchdown matters, by the lead.
REROLL_STAKE = 0.06  # Of having to use one up.
PLAIN_STAKE = 0.05
CASUALTY_TOTAL = 10


@jitable
def _note(match: Match, side: int, kind: int, lucky: bool, odds: float, stake: float) -> None:
    lead = match.teams[HOME].tally[Tally.TOUCHDOWNS] - match.teams[AWAY].tally[Tally.TOUCHDOWNS]
    closeness = CLOSENESS[min(abs(lead), len(CLOSENESS) - 1)]
    match.teams[side].luck[kind] += (int(lucky) - odds) * stake * closeness


@jitable
def _body_stake(match: Match, player: Player) -> float:
    return share_of_match_left(match, player.side) * player.sheet.cost / TYPICAL_COST


@jitable
def _touchdown_stake(match: Match, player: Player, roll: int) -> float:
    """What a failure would cost, if it stood."""
    if player.side != match.moving or not match.in_turn:
        return ball_at_stake(match, player) if roll == Roll.CATCH else 0.0
    if Roll.PICK_UP <= roll <= Roll.PASS or is_carrier(match, player):
        return ball_at_stake(match, player) + turn_at_stake(match) / 2
    return fall_worth(match, player, 0, 0) + turn_at_stake(match) + match.plan.worth


@jitable
def note_test(
    match: Match, player: Player, roll: int, target: int, passed: bool, second_chance: float
) -> None:
    """For a D6. `second_chance` is how likely a failure is to be re-rolled."""
    odds = chance(min(max(target, 1), IMPOSSIBLE))
    if roll == Roll.RECOVERY:
        _note(match, player.side, Luck.RECOVERY, passed, odds, _body_stake(match, player))
    elif roll == Roll.CASTING:
        _note(match, player.side, Luck.MAGIC, passed, odds, 1.0)
    elif roll <= Roll.PASS:
        has_ball = roll >= Roll.PICK_UP or is_carrier(match, player)
        stake = _touchdown_stake(match, player, roll) * (1.0 - second_chance * odds)
        kind = Luck.HANDLING if has_ball else Luck.FOOTING
        _note(match, player.side, kind, passed, odds, stake + REROLL_STAKE * second_chance)


@jitable
def _pool_gives(match: Match, dice: int, faces: int) -> tuple[bool, float]:
    """Whether the attacker can have one of a mask of faces, and how likely that was."""
    showing = 0
    for die in range(abs(dice)):
        showing += int(has_bit(faces, match.block_dice[die]))
    return showing > 0 if dice > 0 else showing == -dice, chance_of_wanted(count_bits(faces), dice)


@jitable
def note_block(match: Match, attacker: Player, defender: Player, dice: int, is_final: bool) -> None:
    """For dice that have all just been thrown."""
    floors = safe = 0
    for face in range(Face.ATTACKER_DOWN, Face.DEFENDER_DOWN + 1):
        falls = attacker_falls(attacker, face)
        safe |= int(not falls) << face
        floors |= int(defender_falls(attacker, defender, face) and not falls) << face
    lucky, odds = _pool_gives(match, dice, floors)
    if is_carrier(match, defender):
        _note(match, attacker.side, Luck.SACKS, lucky, odds, ball_at_stake(match, defender))
    else:
        _note(match, attacker.side, Luck.KNOCK_DOWNS, lucky, odds, victim_worth(match, defender))
    lucky, odds = _pool_gives(match, dice, safe)
    stake = backfire_worth(match, attacker)
    if not is_final and has_reroll(match, attacker.side):
        stake = stake * (1.0 - odds) + REROLL_STAKE
    _note(match, attacker.side, Luck.BACKFIRES, lucky, odds, stake)


@jitable
def note_armour(match: Match, victim: Player, target: int, total: int) -> None:
    stake = PLAIN_STAKE + _body_stake(match, victim)
    _note(match, victim.side, Luck.ARMOUR, total < target, 1.0 - chance_2d6(target), stake)


@jitable
def note_injury(match: Match, victim: Player, bonus: int, total: int) -> None:
    """For 2D6 that came to `total` with the bonus."""
    bonus, total = bonus + bonus_for(victim, Skill.STUNTY), total + bonus_for(victim, Skill.STUNTY)
    stake, out = PLAIN_STAKE + _body_stake(match, victim), KNOCK_OUT_TOTAL
    out += bonus_for(victim, Skill.THICK_SKULL)
    _note(match, victim.side, Luck.KNOCK_OUTS, total < out, 1.0 - chance_2d6(out - bonus), stake)
    unhurt = 1.0 - chance_2d6(CASUALTY_TOTAL - bonus)
    _note(match, victim.side, Luck.CASUALTIES, total < CASUALTY_TOTAL, unhurt, stake)
