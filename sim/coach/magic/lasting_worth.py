"""What it is worth to have a player changed, or gone, for some turns.

These are rough: a share of what he is worth in a turn, for each turn. What a change does to the
play with the ball in this very turn is worked out in `what_if`.
"""

from pitchlab.sim.board.allowances import turns_left
from pitchlab.sim.board.effects.lasting import changed_stat
from pitchlab.sim.board.game import (
    AWAY,
    HALVES,
    HOME,
    SKILL_COUNT,
    TURNS_IN_HALF,
    Roll,
    Skill,
    Stat,
)
from pitchlab.sim.board.pitch.geometry import distance
from pitchlab.sim.board.queries import has, is_carrier, is_playing, stat_of
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.packed import Effect
from pitchlab.sim.board.record.playbook import Magic
from pitchlab.sim.board.rolls.targets import ARMOUR_ROLLS, INJURY_ROLLS, NO_ROLL
from pitchlab.sim.board.vocabulary import Ban, Formula, Until, outlasts
from pitchlab.sim.coach.choices import is_available, is_loaded_caster, magic_of
from pitchlab.sim.coach.odds import mean_total
from pitchlab.sim.coach.worth import drive_turns, removal_worth, scoring_chance
from pitchlab.sim.jit.bits import count_bits, has_bit, mask_of
from pitchlab.sim.jit.decorators import jitable

USUAL_DRIVE = 5  # Turns for each team.
TURNS_IN_MATCH = TURNS_IN_HALF * HALVES
NEAR_BALL = 3
WORST_SHAPE = -0.9
HAUNTED_DELAY = 0.6  # The share of his ground that a carrier loses by having to dodge every step.
_WORSE_IF_HIGHER = sum(
    1 << roll
    for roll in (Roll.ARMOUR, Roll.FOUL_ARMOUR, Roll.INJURY, Roll.FOUL_INJURY, Roll.OTHER_INJURY)
) | mask_of(int(roll) for roll in (*ARMOUR_ROLLS, *INJURY_ROLLS) if roll != NO_ROLL)
_REROLLING = tuple(
    skill.value
    for skill in (
        Skill.DODGE,
        Skill.PASS,
        Skill.CATCH,
        Skill.SURE_FEET,
        Skill.SURE_HANDS,
        Skill.BRAWLER,
    )
)
_HELD_FAST = 1 << Ban.ACTION | 1 << Ban.MOVEMENT
_NO_HANDICAP = 1 << Ban.SET_UP | 1 << Ban.BEING_BLOCKED | 1 << Ban.BEING_FOULED


@jitable
def turns_until(match: Match, side: int, until: int) -> int:
    """The turns that a team has yet to start, of those that an effect would cover."""
    left = turns_left(match, side)
    is_over = until == Until.END_OF_NEXT_TURN and side == match.moving
    if is_over or outlasts(Until.END_OF_NEXT_TURN, until):
        return 0
    if outlasts(Until.END_OF_DRIVE, until):
        return min(left, 1)
    if until == Until.END_OF_DRIVE:
        return min(left, USUAL_DRIVE)
    return left + (TURNS_IN_HALF * (HALVES - match.half) if until == Until.END_OF_MATCH else 0)


@jitable
def turns_after_drive(match: Match, side: int, until: int) -> float:
    """Even a drive that looks like the last may end early."""
    drive = turns_until(match, side, Until.END_OF_DRIVE)
    return max(0.0, turns_until(match, side, until) - drive * USUAL_DRIVE / (USUAL_DRIVE + 1))


@jitable
def has_yet_to_act(match: Match, player: Player) -> bool:
    return is_available(match, player) and match.in_turn and not match.notes.spell_notes.late


@jitable
def _own_turns(match: Match, player: Player, until: int) -> int:
    if match.notes.spell_notes.in_his_turn:
        return 1
    return turns_until(match, player.side, until) + int(has_yet_to_act(match, player))


@jitable
def _rounds(match: Match, until: int) -> float:
    """A round is a turn for each team."""
    if match.notes.spell_notes.in_his_turn:
        return 1.0
    turns = turns_until(match, HOME, until) + turns_until(match, AWAY, until)
    return (turns + int(not match.notes.spell_notes.late)) / 2


@jitable
def presence_worth(match: Match, player: Player) -> float:
    """What it is worth to his team to have him for one round."""
    return magic_of(match).presence * removal_worth(match, player) / TURNS_IN_MATCH


@jitable
def _stat_share(magic: Magic, stat: int) -> float:
    return (magic.ma, magic.st, magic.ag, magic.av)[stat]


@jitable
def _shape_share(magic: Magic, effect: Effect, player: Player) -> float:
    share = 0.0
    for stat in range(Stat.AV + 1):
        share += _stat_share(magic, stat) * (effect.stats[stat] - stat_of(player, stat))
    return max(share, WORST_SHAPE)


@jitable
def _skills_share(magic: Magic, effect: Effect, player: Player) -> float:
    changed = 0
    for skill in range(SKILL_COUNT):
        changed += int(
            effect.skills[skill] != 0 and has(player, skill) != (effect.formula == Formula.GRANT)
        )
    return magic.skill * (changed if effect.formula == Formula.GRANT else -changed)


@jitable
def _bans_share(magic: Magic, bans: int, player: Player) -> float:
    share = magic.small_ban * count_bits(bans & ~_NO_HANDICAP & ~(1 << Ban.SKILL_REROLLS))
    for skill in _REROLLING:
        share += magic.skill * (has(player, skill) and has_bit(bans, Ban.SKILL_REROLLS))
    share += magic.action * has_bit(bans, Ban.ACTION) + magic.movement * has_bit(bans, Ban.MOVEMENT)
    share += magic.tackle_zone * has_bit(bans, Ban.TACKLE_ZONE)
    return magic.unblockable * has_bit(bans, Ban.BEING_BLOCKED) - share


@jitable
def _rolls_share(magic: Magic, effect: Effect) -> float:
    if effect.formula == Formula.MODIFY:
        rolls = count_bits(effect.subject & ~_WORSE_IF_HIGHER)
        return magic.roll * effect.amount * (rolls - count_bits(effect.subject & _WORSE_IF_HIGHER))
    return magic.skill if effect.formula == Formula.SUCCEED else -magic.skill


@jitable
def mean_amount(effect: Effect) -> float:
    return effect.amount + mean_total(effect.dice)


@jitable
def _extra_share(magic: Magic, effect: Effect) -> float:
    if effect.formula == Formula.EXTRA_ZONE:
        return -magic.action
    if effect.formula == Formula.LOADED_DIE:
        return magic.loaded_die
    if effect.formula == Formula.EXTRA_ACTION:
        return magic.action
    if effect.formula == Formula.EXTRA_STRENGTH:
        return magic.st * effect.amount / 2
    if effect.formula == Formula.HINDRANCE:
        return -magic.small_ban
    return magic.ma * mean_amount(effect) / 2 if effect.formula == Formula.EXTRA_MOVE else 0.0


@jitable
def _share(magic: Magic, effect: Effect, player: Player) -> float:
    """What an effect adds to him, as a share of what he is worth in a round."""
    formula = effect.formula
    if formula == Formula.MODIFY or formula == Formula.SUCCEED or formula == Formula.FAIL:
        return _rolls_share(magic, effect)
    if formula == Formula.CHANGE:
        after = changed_stat(player, effect, int(mean_amount(effect)))
        return _stat_share(magic, effect.subject) * (after - stat_of(player, effect.subject))
    if formula == Formula.GRANT or formula == Formula.SUPPRESS:
        return _skills_share(magic, effect, player)
    if formula == Formula.BECOME:
        return _shape_share(magic, effect, player)
    if formula == Formula.FORBID:
        return _bans_share(magic, effect.subject & ~player.bans, player)
    if formula == Formula.IGNORE:
        return magic.immunity * count_bits(effect.subject & ~player.immunities)
    return _extra_share(magic, effect)


@jitable
def _hold_up(effect: Effect, carrier: Player) -> float:
    """The share of his ground that a carrier would lose."""
    if effect.formula == Formula.FORBID and effect.subject & _HELD_FAST != 0:
        return 1.0
    if effect.formula == Formula.CHANGE and effect.subject == Stat.MA:
        return 1.0 - changed_stat(carrier, effect, int(mean_amount(effect))) / max(1, carrier.ma)
    return HAUNTED_DELAY if effect.formula == Formula.EXTRA_ZONE else 0.0


@jitable
def _delay_worth(match: Match, carrier: Player, lost: float) -> float:
    """What losing so many turns takes from his chance of scoring."""
    side, square, whole = carrier.side, carrier.square, int(lost)
    turns = drive_turns(match, side) + int(has_yet_to_act(match, carrier))
    sooner = scoring_chance(match, side, carrier.ma, square, turns - whole)
    later = scoring_chance(match, side, carrier.ma, square, turns - whole - 1)
    now = scoring_chance(match, side, carrier.ma, square, turns)
    return now - sooner + (lost - whole) * (sooner - later)


@jitable
def _lock_out_worth(match: Match, effect: Effect, player: Player) -> float:
    """The cost of the bans that matter wherever he is: on setting up, and on casting."""
    worth, team, bans = 0.0, match.teams[player.side], effect.subject & ~player.bans
    if has_bit(bans, Ban.SET_UP):
        worth += presence_worth(match, player) * turns_after_drive(match, player.side, effect.until)
    if has_bit(bans, Ban.CAST) and is_loaded_caster(match, player):
        casts = team.casts - int(player.side == match.notes.spell_notes.trial.side)
        covered = turns_until(match, player.side, effect.until)
        share = covered / max(1, turns_until(match, player.side, Until.END_OF_MATCH))
        worth += magic_of(match).card * (1.0 + team.spell_threat) * casts * share
    return worth


@jitable
def lasting_worth(match: Match, effect: Effect, player: Player) -> float:
    """What it is worth to his team that this effect holds him."""
    worth = -_lock_out_worth(match, effect, player) if effect.formula == Formula.FORBID else 0.0
    if not is_playing(player) and outlasts(Until.END_OF_HALF, effect.until):
        return worth
    magic, rounds = magic_of(match), _rounds(match, effect.until)
    if is_playing(player) and distance(player.square, match.ball.square) <= NEAR_BALL:
        rounds += min(rounds, 2.0) * (
            magic.on_ball if is_carrier(match, player) else magic.near_ball
        )
    worth += _share(magic, effect, player) * presence_worth(match, player) * rounds
    if is_carrier(match, player) and _hold_up(effect, player) > 0.0:
        lost = _hold_up(effect, player) * _own_turns(match, player, effect.until)
        worth -= _delay_worth(match, player, lost)
    return worth
