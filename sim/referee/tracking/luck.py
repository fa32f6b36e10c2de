"""Luck: what each roll gave, less what it was likely to give, times what hung on it.

Every factor but the outcome is known before the roll, so each sum averages zero. Prices take out
the part of a result that these sums explain. The weights were fitted with those in `stakes`.
"""

from pitchlab.sim.board.allowances import has_reroll, turns_left
from pitchlab.sim.board.game import (
    BALL_ROLLS,
    HOME,
    IMPOSSIBLE,
    MOVEMENT_ROLLS,
    Action,
    Face,
    Roll,
    Skill,
)
from pitchlab.sim.board.pitch.geometry import distance
from pitchlab.sim.board.queries import bonus_for, carrier_of, is_carrier
from pitchlab.sim.board.record.counts import LUCK_KINDS, Luck
from pitchlab.sim.board.record.foresight import Role
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.packed import MAX_TOTAL
from pitchlab.sim.board.rolls.contact import attacker_falls, defender_falls
from pitchlab.sim.coach.blocking.block_odds import chance_of_wanted
from pitchlab.sim.coach.choices import is_available, planned_end
from pitchlab.sim.coach.odds import chance, chance_2d6
from pitchlab.sim.jit.bits import count_bits, has_bit
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.tracking import stakes

FALL = 0.08  # Of the drive's stake.
FORFEITED = 0.5  # Of the play with the ball, by a turnover.
IDLE_PLAYER = 0.02
KNOCK_DOWN = 0.06
NEAR_BALL = 2  # Within so many squares, a knock-down counts half as much again.
REROLL = 0.14
STUN = 0.06
BROKEN = 0.12  # Of the body's stake.
REMOVED = 0.23  # The same for a knock-out, and as much again for a casualty.
RECOVERED = 0.3
GREED = 0.6  # The chance that a block on the carrier is re-rolled, if it can be.


@jitable
def _note(match: Match, side: int, kind: int, luck: float) -> None:
    match.luck[kind] += luck if side == HOME else -luck


@jitable
def luck_of(match: Match, side: int) -> float:
    """All that the dice have given the team so far, in expected score."""
    luck = 0.0
    for kind in range(LUCK_KINDS):
        luck += match.luck[kind]
    return luck if side == HOME else -luck


@jitable
def _note_reroll(match: Match, side: int, surprise: float) -> None:
    """Note the luck of keeping a re-roll, for a roll whose failure would use one up."""
    turns, rerolls = turns_left(match, side), match.teams[side].rerolls
    need = turns / (turns + 2 * max(1, rerolls))
    _note(match, side, Luck.REROLLS, surprise * REROLL * need * stakes.closeness(match))


@jitable
def _fall_stake(match: Match, player: Player) -> float:
    idle = IDLE_PLAYER * count_bits(match.notes.available) * stakes.closeness(match)
    forfeited = FORFEITED * stakes.unplayed_stake(match)
    return FALL * stakes.drive_stake(match, player) + forfeited + idle


@jitable
def _end_of_play(match: Match, carrier: Player) -> int:
    """Where the plan should leave the ball."""
    plan = match.plan
    if plan.purpose != Action.PASS and plan.purpose != Action.HAND_OFF:
        return planned_end(match, carrier)
    receiver = match.players[plan.target]
    return stakes.straight_on(match, receiver, receiver.ma * is_available(match, receiver))


@jitable
def _sack_stake(match: Match, swing: stakes.Swing) -> float:
    carrier = carrier_of(match)
    end = stakes.straight_on(match, carrier, carrier.ma)
    return stakes.ball_stake(match, carrier.side, swing, end)


@jitable
def _test_stake(match: Match, player: Player, roll: int) -> tuple[int, float]:
    """The kind of luck and the stake of a roll by the acting player or his receiver."""
    plan, side = match.plan, player.side
    if roll == Roll.PICK_UP:
        swing = stakes.GRAB if match.notes.contested else stakes.FETCH
        end = stakes.straight_on(match, player, player.ma - player.moved)
        return Luck.PICK_UPS, stakes.ball_stake(match, side, swing, end)
    if has_bit(BALL_ROLLS, roll):
        end = _end_of_play(match, player)
        return Luck.DELIVERIES, stakes.ball_stake(match, side, stakes.DELIVERY, end)
    if is_carrier(match, player):
        return Luck.RUNS, stakes.ball_stake(match, side, stakes.RUN, _end_of_play(match, player))
    if plan.purpose == Action.BLOCK and plan.target == match.ball.carrier:
        return Luck.SACKS, _sack_stake(match, stakes.APPROACH)
    return Luck.FOOTING, _fall_stake(match, player)


@jitable
def _is_planned(match: Match, player: Player, roll: int) -> bool:
    """A stray catch hardly matters, and a bomb or a team-mate is not the ball."""
    plan = match.plan
    delivers = plan.purpose == Action.PASS or plan.purpose == Action.HAND_OFF
    if roll == Roll.CATCH:
        return match.in_turn and delivers and plan.target == player.number
    if roll == Roll.PASS or roll == Roll.INTERCEPTION:
        return match.in_turn and delivers
    return match.in_turn and (roll == Roll.PICK_UP or has_bit(MOVEMENT_ROLLS, roll))


@jitable
def note_test(
    match: Match, player: Player, roll: int, target: int, passed: bool, second_chance: float
) -> None:
    """Note a D6's luck. `second_chance` is how likely a re-roll is: 1 if by a skill."""
    odds, side = chance(min(max(target, 1), IMPOSSIBLE)), player.side
    surprise = int(passed) - odds
    if roll == Roll.RECOVERY:
        _note(match, side, Luck.RECOVERY, surprise * RECOVERED * stakes.body_stake(match, player))
    elif roll == Roll.CASTING:
        is_real = int(match.foresight.role == Role.REAL)  # A copy does not leave it to luck.
        _note(match, side, Luck.MAGIC, surprise * match.casting.swing * is_real)
    elif _is_planned(match, player, roll):
        kind, stake = _test_stake(match, player, roll)
        _note(match, side, kind, surprise * stake * (1.0 - second_chance * odds))
        if 0.0 < second_chance < 1.0:
            _note_reroll(match, side, surprise)


@jitable
def _pool_gives(match: Match, dice: int, faces: int) -> tuple[float, float]:
    """The surprise and the odds of the attacker's getting one of a mask of faces."""
    showing, odds = 0, chance_of_wanted(count_bits(faces), dice)
    for die in range(abs(dice)):
        showing += int(has_bit(faces, match.block_dice[die]))
    return int(showing > 0 if dice > 0 else showing == -dice) - odds, odds


@jitable
def note_block(match: Match, attacker: Player, defender: Player, dice: int, is_final: bool) -> None:
    """Note the luck of block dice that have all just been thrown."""
    side, floors, safe = attacker.side, 0, 0
    for face in range(Face.ATTACKER_DOWN, Face.DEFENDER_DOWN + 1):
        falls = attacker_falls(attacker, face)
        safe |= int(not falls) << face
        floors |= int(defender_falls(attacker, defender, face) and not falls) << face
    is_covered = not is_final and has_reroll(match, side)
    surprise, odds = _pool_gives(match, dice, floors)
    if is_carrier(match, defender):
        stake = _sack_stake(match, stakes.SACK) * (1.0 - GREED * odds * is_covered)
        _note(match, side, Luck.SACKS, surprise * stake)
    else:
        stake = KNOCK_DOWN * stakes.drive_stake(match, defender)
        stake += stake / 2 if distance(defender.square, match.ball.square) <= NEAR_BALL else 0.0
        _note(match, side, Luck.KNOCK_DOWNS, surprise * stake)
    surprise, odds = _pool_gives(match, dice, safe)
    stake = _fall_stake(match, attacker) * (1.0 - odds * is_covered)
    _note(match, side, Luck.BACKFIRES, surprise * stake)
    if is_covered:
        _note_reroll(match, side, surprise)


@jitable
def note_armour(match: Match, victim: Player, target: int, total: int) -> None:
    stake = STUN * stakes.drive_stake(match, victim) + BROKEN * stakes.body_stake(match, victim)
    surprise = chance_2d6(target) - int(total >= target)
    _note(match, victim.side, Luck.ARMOUR, surprise * stake)


@jitable
def _escapes_injury(match: Match, needs: int, natural: int) -> float:
    return match.rules.injury_odds[min(max(needs, 0), MAX_TOTAL + 1)] - int(natural >= needs)


@jitable
def note_injury(match: Match, victim: Player, bonus: int, natural: int) -> None:
    rules, bonus = match.rules, bonus + bonus_for(victim, Skill.STUNTY)
    knock_out = rules.knock_out_total + bonus_for(victim, Skill.THICK_SKULL)
    surprise = _escapes_injury(match, knock_out - bonus, natural)
    surprise += _escapes_injury(match, rules.casualty_total - bonus, natural)
    _note(match, victim.side, Luck.INJURIES, surprise * REMOVED * stakes.body_stake(match, victim))
