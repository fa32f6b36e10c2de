"""What a position is worth, in touchdowns: the ball, the players on their feet, and the turn.

Blocks, runs, passes, re-rolls and spells are all weighed by what they do to these.
"""

from pitchlab.sim.board.allowances import has_reroll, share_of_match_left, turns_left
from pitchlab.sim.board.game import HALVES, RUSHES, BallState, Roll, Skill
from pitchlab.sim.board.pitch.geometry import squares_to_go
from pitchlab.sim.board.pitch.terrain import is_dungeon
from pitchlab.sim.board.queries import (
    bonus_for,
    carrier_of,
    facing_of,
    has,
    holds_ball,
    is_carrier,
    other,
)
from pitchlab.sim.board.record.counts import Tally
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.packed import MAX_TOTAL
from pitchlab.sim.board.record.stages import Stage
from pitchlab.sim.board.rolls.targets import armour_target, injury_bonus
from pitchlab.sim.coach.choices import is_available, is_loaded_caster, weights_of
from pitchlab.sim.coach.odds import chance_2d6
from pitchlab.sim.jit.bits import count_bits
from pitchlab.sim.jit.decorators import jitable

TYPICAL_MA = 6
TYPICAL_COST = 70_000
LYING_SHARE, SPRY_SHARE = 0.5, 0.25  # Of a fall's tempo: he cannot be blocked while he is down.
TURNS_TO_REPLY = 4  # With this many turns, a team has its full chance to score in reply.


@jitable
def is_chasing(match: Match, side: int) -> bool:
    """Whether the team needs more than the touchdown that this drive could bring."""
    scored = match.teams[side].tally[Tally.TOUCHDOWNS]
    return match.half == HALVES and scored < match.teams[other(side)].tally[Tally.TOUCHDOWNS]


@jitable
def _lasting_chance(match: Match, ma: int, to_go: int) -> float:
    """Roughly the chance that no house rule ends the drive while he runs so far."""
    if match.notes.restart == 0.0:
        return 1.0
    own_turns = 1.0 / (1.0 + match.notes.restart * max(1.0, to_go / max(ma, 1)))
    return own_turns * own_turns


@jitable
def scoring_chance(match: Match, side: int, ma: int, square: int, turns: int) -> float:
    """The chance that a carrier of this speed, on this square, scores in so many turns."""
    if turns <= 0:
        return 0.0
    weights = weights_of(match)
    to_go = squares_to_go(match.teams[side].facing, square)
    moves = to_go / max(ma, 1)
    slog = weights.ground * moves / (1.0 + (turns - 1) * weights.cage_pace)
    haste = moves / (1.0 + (turns - 1) * weights.late_pace)
    late = weights.lateness * haste * haste * haste * haste
    odds = weights.sure_score / ((1.0 + slog) * (1.0 + late))
    lasts = _lasting_chance(match, ma, to_go)
    if to_go <= ma:
        return max(odds, weights.in_range) * lasts
    odds *= lasts
    return odds * weights.out_of_reach if to_go > turns * ma + RUSHES else odds


@jitable
def drive_turns(match: Match, side: int) -> int:
    """The turns after this one that the team means to spend on the drive."""
    turns = turns_left(match, side)
    if is_dungeon(match):
        return min(turns, TURNS_TO_REPLY)
    return turns - turns // 3 if is_chasing(match, side) else turns


@jitable
def touchdown_worth(match: Match, side: int) -> float:
    """A touchdown, less the reply that it leaves time for. This is why a safe carrier stalls."""
    if is_chasing(match, side) or is_dungeon(match):
        return 1.0
    time = min(max(turns_left(match, other(side)) - 1, 0), TURNS_TO_REPLY) / TURNS_TO_REPLY
    return 1.0 - weights_of(match).reply * time


@jitable
def loose_ball_worth(match: Match, side: int, square: int) -> float:
    """What a ball loose on this square is worth to the side that has just lost it."""
    weights, rivals = weights_of(match), other(side)
    ours = scoring_chance(match, side, TYPICAL_MA, square, drive_turns(match, side))
    theirs = scoring_chance(match, rivals, TYPICAL_MA, square, turns_left(match, rivals))
    giveaway = weights.giveaway + (weights.protects_lead if is_chasing(match, rivals) else 0.0)
    return weights.recovery * ours - giveaway * theirs


@jitable
def carrying_worth(match: Match, player: Player, square: int) -> float:
    """The worth of his holding the ball safely here, with the moves that he has to come."""
    turns = drive_turns(match, player.side)
    if player.side == match.moving and is_available(match, player):
        turns += 1
    return scoring_chance(match, player.side, player.ma, square, turns)


@jitable
def ball_at_stake(match: Match, player: Player) -> float:
    """What his team loses if he does not keep the ball where he is."""
    held = carrying_worth(match, player, player.square)
    to_go = squares_to_go(facing_of(match, player), player.square)
    if player.side == match.moving and to_go <= player.moves + RUSHES - player.moved:
        held = max(held, weights_of(match).sure_score)
    return max(0.0, held - loose_ball_worth(match, player.side, player.square))


@jitable
def removal_worth(match: Match, player: Player) -> float:
    """What his team would lose by having him gone for a whole match."""
    weights = weights_of(match)
    return weights.body + weights.removal * player.sheet.cost * (1 / TYPICAL_COST)


@jitable
def absence_worth(match: Match, player: Player) -> float:
    """What it would lose by having him off until the drive ends."""
    return removal_worth(match, player) * share_of_match_left(match, player.side) / 2


@jitable
def _removal_chance(match: Match, player: Player, bonus: int) -> float:
    """The chance that an injury roll takes him off the pitch."""
    bonus = injury_bonus(match, player, Roll.INJURY, bonus)
    bonus += bonus_for(player, Skill.STUNTY) - bonus_for(player, Skill.THICK_SKULL)
    return match.rules.removal_odds[MAX_TOTAL + min(max(bonus, -MAX_TOTAL), MAX_TOTAL)]


@jitable
def injury_worth(match: Match, player: Player, bonus: int) -> float:
    """What an injury roll costs his team."""
    weights = weights_of(match)
    removed = _removal_chance(match, player, bonus)
    loss = removal_worth(match, player)
    if is_loaded_caster(match, player):
        loss += match.teams[player.side].spell_worth
    return weights.stun + removed * loss * share_of_match_left(match, player.side)


@jitable
def _break_chance(match: Match, player: Player, bonus: int) -> float:
    return chance_2d6(armour_target(match, player, Roll.ARMOUR, bonus))


@jitable
def frailty(match: Match, player: Player) -> float:
    """The chance that a fall takes him off, without the stadium, which is as hard on both teams."""
    broken = _break_chance(match, player, -player.stadium_armour)
    return broken * _removal_chance(match, player, -player.stadium_injury)


@jitable
def blow_worth(match: Match, player: Player, armour: int, injury: int) -> float:
    """What his fall costs his team in this match, with these bonuses and without the ball."""
    broken = _break_chance(match, player, armour)
    return weights_of(match).tempo + broken * injury_worth(match, player, injury)


@jitable
def fall_worth(match: Match, player: Player) -> float:
    """The cost of an ordinary fall. For its own player a coach looks beyond this match."""
    if player.side != match.moving:
        armour, injury = player.modifiers[Roll.BLOCK_ARMOUR], player.modifiers[Roll.BLOCK_INJURY]
        return blow_worth(match, player, int(armour), int(injury))
    return blow_worth(match, player, 0, 0) + weights_of(match).own_injury * frailty(match, player)


@jitable
def lying_down_cost(match: Match, player: Player) -> float:
    """What it costs him to go prone by choice, unhurt and with his action made."""
    if is_carrier(match, player):
        return ball_at_stake(match, player) + turn_at_stake(match) + weights_of(match).tempo
    return weights_of(match).tempo * (SPRY_SHARE if has(player, Skill.JUMP_UP) else LYING_SHARE)


@jitable
def wants_to_pile_on(match: Match, player: Player, victim: Player, target: int, bonus: int) -> bool:
    """Whether to re-roll armour that needs `target`, or else a mere stun, when `target` is 0."""
    worth = injury_worth(match, victim, bonus)
    gain = chance_2d6(target) * worth if target else worth - weights_of(match).stun
    return gain > lying_down_cost(match, player)


@jitable
def down_worth(match: Match, player: Player) -> float:
    """What an ordinary fall costs his team, the ball included."""
    worth = fall_worth(match, player)
    return worth + ball_at_stake(match, player) if is_carrier(match, player) else worth


@jitable
def turn_at_stake(match: Match) -> float:
    """What a turnover now would cost the moving team."""
    side = match.moving
    weights = weights_of(match)
    each = weights.unused_player if match.notes.stage < Stage.LONG_SHOT else weights.late_player
    stake = each * count_bits(match.notes.available)
    if match.notes.stage > Stage.RISKY_BALL_PLAY:  # A ball that is unplayed now was best left.
        return stake
    if match.ball.state == BallState.LOOSE and match.notes.available != 0:
        return stake + weights.unplayed_ball
    if holds_ball(match, side):
        carrier = carrier_of(match)
        if is_available(match, carrier):
            idle = scoring_chance(match, side, carrier.ma, carrier.square, drive_turns(match, side))
            stake += weights.unplayed_ball + carrying_worth(match, carrier, carrier.square) - idle
    return stake


@jitable
def reroll_worth(match: Match, side: int) -> float:
    """What a team re-roll could still do in this half, if it is kept."""
    rerolls, turns = match.teams[side].rerolls, turns_left(match, side)
    if rerolls > turns:
        return 0.0
    return weights_of(match).reroll * turns / (turns + 2 * rerolls)


@jitable
def planned_odds(match: Match, side: int, odds: float) -> float:
    """The odds of a play with a team re-roll behind it, less the price of using that up."""
    if not has_reroll(match, side):
        return odds
    return odds + (1.0 - odds) * max(0.0, odds - 2 * reroll_worth(match, side))
