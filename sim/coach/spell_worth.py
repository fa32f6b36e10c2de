"""What a spell is worth: what its effects do to the position, weighted by its odds and backfire.

The coach looks one roll deep. `WEIGHED_VERBS` lists what it can weigh; reports name the rest.
"""

from sim.board.geometry import distance, squares_to_go
from sim.board.handling import pass_range, pass_targets
from sim.board.match import Match, Player
from sim.board.notes import Casting
from sim.board.packed import NO_EFFECT, Aiming, Effect, Pick, Selector, Until, Verb, Who
from sim.board.queries import (
    facing_of,
    has,
    is_carrier,
    is_marked,
    is_playing,
    is_standing,
    moves_left,
    other,
    squad,
)
from sim.board.selection import everyone_on_pitch, first_in_template, only, select, whole_team
from sim.board.targets import casting_target, effect_target
from sim.board.words import RUSHES, Range, Roll
from sim.coach.choices import is_available, weights_of
from sim.coach.odds import chance, dice_chance
from sim.coach.worth import (
    ball_at_stake,
    blow_worth,
    carrying_worth,
    drive_turns,
    injury_worth,
    scoring_chance,
    touchdown_worth,
    turn_at_stake,
)
from sim.machine.bits import count_bits, lowest_bit
from sim.machine.jit import jitable

WEIGHED_VERBS = frozenset(Verb) - {Verb.REDRAW, Verb.EXTRA_BOUNCE, Verb.BLOCK, Verb.MOVE_BALL}

SURE_BREAK = 12  # A bonus that breaks any armour.
CARRIER_MATTERS = 4  # What changes the carrier counts this many times over.
MOST_CHASERS = 3  # More than this adds nothing to the chance of getting a loose ball.
_WORSE_IF_HIGHER = sum(
    1 << roll
    for roll in (Roll.ARMOUR, Roll.FOUL_ARMOUR, Roll.INJURY, Roll.FOUL_INJURY, Roll.OTHER_INJURY)
)


@jitable
def _follow_up_share(match: Match, carrier: Player) -> float:
    """A ball knocked loose is worth more with free players to go and get it, and fewer guards."""
    chasers = 0
    for player in squad(match, other(carrier.side)):
        free = is_available(match, player) and not is_marked(match, player)
        if free and distance(player.square, carrier.square) < moves_left(player):
            chasers += 1
    chasers, guards = min(chasers, MOST_CHASERS), match.teams[carrier.side].zones[carrier.square]
    return (1.0 + chasers) / (1.0 + MOST_CHASERS + guards / 2)


@jitable
def _harm(match: Match, effect: Effect, player: Player) -> float:
    """What a knock-down or an injury costs his team.

    Being in the way counts for nothing here: a block would move him as well, and costs no spell.
    """
    if effect.verb == Verb.KNOCK_DOWN and not is_standing(player):
        return 0.0
    sure = effect.breaks_armour or effect.verb == Verb.INJURE
    harm = blow_worth(match, player, SURE_BREAK if sure else effect.armour, effect.injury)
    if player.side != match.moving:
        if is_carrier(match, player):
            return harm + ball_at_stake(match, player) * _follow_up_share(match, player)
        return harm
    if is_carrier(match, player):
        return harm + ball_at_stake(match, player) + turn_at_stake(match)
    is_caster = player.number == match.teams[player.side].caster
    ends_turn = effect.verb == Verb.KNOCK_DOWN and (is_caster or not effect.spares_turn)
    return harm + turn_at_stake(match) if ends_turn else harm


@jitable
def _second_action_worth(match: Match, player: Player) -> float:
    """Most to a carrier, who covers twice the ground. Nothing to one whose action is over."""
    if player.side != match.moving or not is_available(match, player):
        return 0.0
    if not is_carrier(match, player):
        return weights_of(match).unused_player
    side, facing = player.side, facing_of(match, player)
    to_go, now = squares_to_go(facing, player.square), carrying_worth(match, player, player.square)
    if player.ma < to_go <= 2 * player.ma + RUSHES:
        return max(0.0, touchdown_worth(match, side) - now)
    return scoring_chance(match, side, player.ma, player.square, drive_turns(match, side) + 2) - now


@jitable
def _lasting_worth(match: Match, effect: Effect, player: Player) -> float:
    """To his team. A rough guess: so much for each step of change, and more the longer it lasts."""
    steps = float(effect.amount)
    if effect.verb == Verb.MODIFY and effect.subject & _WORSE_IF_HIGHER:
        steps = -steps
    elif effect.verb == Verb.GRANT:
        steps = 0.0 if has(player, effect.subject) else 1.0
    elif effect.verb == Verb.FORBID or effect.verb == Verb.EXTRA_RUSH:
        steps = -1.0 if effect.verb == Verb.FORBID else 1.0
    worth = steps * weights_of(match).boon * (1 + Until.END_OF_TURN - effect.until)
    return worth * CARRIER_MATTERS if is_carrier(match, player) else worth


@jitable
def _worth_on(match: Match, effect: Effect, player: Player) -> float:
    """To the moving team, of one effect on one player."""
    verb, worth = effect.verb, 0.0
    if not is_playing(player):
        return 0.0
    if verb == Verb.KNOCK_DOWN or verb == Verb.INJURE or verb == Verb.THROW:
        worth = -_harm(match, effect, player)
    elif verb == Verb.MISS_NEXT_DRIVE or verb == Verb.REMOVE:
        worth = -injury_worth(match, player, 0)
    elif verb == Verb.EXTRA_ACTION:
        worth = _second_action_worth(match, player)
    elif verb < Verb.EXTRA_BOUNCE:
        worth = _lasting_worth(match, effect, player)
    return worth if player.side == match.moving else -worth


@jitable
def _share_picked(match: Match, selector: Selector, players: int) -> float:
    if selector.pick == Pick.ALL:
        return 1.0
    picked = selector.number + selector.dice.count * (selector.dice.sides + 1) / 2
    return min(1.0, picked / max(1, count_bits(players & everyone_on_pitch(match))))


@jitable
def _plain_worth(match: Match, effect: Effect, concerned: int, casting: Casting) -> float:
    players, worth = select(match, effect.whom, effect.owner, concerned, casting), 0.0
    if effect.verb == Verb.TURNOVER:
        return -turn_at_stake(match) if players & whole_team(match, match.moving) else 0.0
    share = _share_picked(match, effect.whom, players)
    while players:
        worth += _worth_on(match, effect, match.players[lowest_bit(players)])
        players &= players - 1
    return share * worth


@jitable
def _branch_worth(match: Match, index: int, concerned: int, casting: Casting) -> float:
    worth = 0.0
    while index != NO_EFFECT:
        worth += _plain_worth(match, match.rules.effects[index], concerned, casting)
        index = match.rules.effects[index].next
    return worth


@jitable
def _roll_worth(match: Match, effect: Effect, casting: Casting) -> float:
    players = select(match, effect.whom, effect.owner, casting.caster, casting)
    worth, reached = 0.0, _share_picked(match, effect.whom, players)
    while players:
        in_order = effect.whom.who == Who.TEMPLATE
        number = lowest_bit(first_in_template(match, casting, players) if in_order else players)
        players &= ~only(number)
        odds = dice_chance(effect.dice, effect_target(effect, match.players[number]))
        worth += reached * odds * _branch_worth(match, effect.success, number, casting)
        worth += reached * (1.0 - odds) * _branch_worth(match, effect.failure, number, casting)
        reached *= 1.0 - odds if effect.first_only else 1.0
    return worth


@jitable
def effects_worth(match: Match, index: int, casting: Casting) -> float:
    """Of a spell's list of effects, starting from this one."""
    worth = 0.0
    while index != NO_EFFECT:
        effect = match.rules.effects[index]
        if effect.verb == Verb.ROLL:
            worth += _roll_worth(match, effect, casting)
        else:
            worth += _plain_worth(match, effect, casting.caster, casting)
        index = effect.next
    return worth


@jitable
def _thrown_worth(match: Match, casting: Casting, on_target: float) -> float:
    """A stray throw is taken to do nothing, and a fumble to cost the turn."""
    caster = match.players[casting.caster]
    band = pass_range(match, caster, casting.origin, casting.square)
    if band == Range.TOO_FAR:
        return 0.0
    thrown, accurate = pass_targets(match, caster, casting.origin, band)
    return chance(accurate) * on_target - (1.0 - chance(thrown)) * turn_at_stake(match)


@jitable
def casting_worth(match: Match, casting: Casting) -> float:
    spell, caster = match.rules.spells[casting.spell], match.players[casting.caster]
    success = effects_worth(match, spell.success, casting)
    if spell.aiming == Aiming.THROW:
        success = _thrown_worth(match, casting, success)
    odds = chance(casting_target(match, caster, spell, casting.origin))
    if odds * success <= match.notes.choice.worth:
        return odds * success  # It cannot be the best, so spare the look at its backfire.
    return odds * success + (1.0 - odds) * effects_worth(match, spell.failure, casting)
