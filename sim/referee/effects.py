"""House rules' effects, carried out. In these frames `player` is whom the effect concerns, and
`value` is the place on the stack of the step that it may cancel.
"""

from sim.board.area import contains
from sim.board.dice import EVERY_TOTAL, cut_at, draw_one, roll_dice
from sim.board.geometry import LENGTH, as_seen, distance, step_towards
from sim.board.match import Frame, Match, Player
from sim.board.packed import NO_EFFECT, Effect, Verb, Who
from sim.board.placing import put_ball, remove
from sim.board.queries import is_carrier, is_empty, is_playing, is_standing, squad
from sim.board.selection import (
    everyone_on_pitch,
    first_in_template,
    is_among,
    only,
    select,
)
from sim.board.targets import effect_target
from sim.board.witness import News, tell
from sim.board.words import HOME, NOBODY, Action, BallState, Roll, Status
from sim.coach.blocking import choose_forced_block
from sim.machine.bits import count_bits, has_bit, lowest_bit
from sim.machine.jit import jitable
from sim.referee.ball import come_down
from sim.referee.falls import NO_TURNOVER, strike
from sim.referee.folding import is_counted_later, take_hold
from sim.referee.injuries import beaten_by_crowd
from sim.referee.picks import pick
from sim.referee.rolls import cause_turnover
from sim.referee.steps import Step, push


@jitable
def _take_effect(match: Match, index: int, player: int) -> None:
    effect = match.rules.effects[index]
    tell(match, News.EFFECT, player, index)
    if effect.watched and not is_counted_later(effect):
        match.fired += 1


@jitable
def _condition_holds(match: Match, effect: Effect, player: int) -> bool:
    if player == NOBODY:
        return True
    square = as_seen(match.teams[HOME].facing, match.players[player].last_square)
    if effect.on_squares and not contains(effect.squares, square):
        return False
    return has_bit(select(match, effect.only_if, effect.owner, NOBODY, match.casting), player)


@jitable
def start_effect(match: Match, frame: Frame) -> None:
    if frame.effect == NO_EFFECT:
        return
    effect = match.rules.effects[frame.effect]
    push(match, Step.EFFECT, frame.player, value=frame.value, effect=effect.next)
    if not _condition_holds(match, effect, frame.player):
        return
    players = select(match, effect.whom, effect.owner, frame.player, match.casting)
    players = pick(match, effect.whom, players)
    present = players & everyone_on_pitch(match)
    if effect.verb <= Verb.EXTRA_BOUNCE:
        _start_lasting(match, frame, players)
    elif effect.verb == Verb.CANCEL:
        _take_effect(match, frame.effect, frame.player)
        match.stack[frame.value].step = Step.CANCELLED
    elif effect.verb == Verb.TURNOVER:
        _end_turn_of(match, frame, players)
    elif effect.verb == Verb.BLOCK:
        _force_block(match, frame, present)
    elif effect.verb == Verb.MOVE_BALL:
        _move_ball(match, frame, present)
    elif effect.rolled_once:
        passed = _rolls(match, frame.effect, NOBODY, effect.amount)
        branch = effect.success if passed else effect.failure
        push(match, Step.EFFECT, value=frame.value, effect=branch)
    elif effect.verb == Verb.MISS_NEXT_DRIVE:
        _bench(match, frame.effect, players)
    else:
        push(match, Step.EFFECT_ON_EACH, value=frame.value, effect=frame.effect, players=present)


@jitable
def _start_lasting(match: Match, frame: Frame, players: int) -> None:
    if players != 0:
        take_hold(match, frame.effect, players)
        alone = lowest_bit(players) if count_bits(players) == 1 else NOBODY
        _take_effect(match, frame.effect, alone)


@jitable
def _bench(match: Match, index: int, players: int) -> None:
    while players:
        match.players[lowest_bit(players)].misses_drive = True
        _take_effect(match, index, lowest_bit(players))
        players &= players - 1


@jitable
def _end_turn_of(match: Match, frame: Frame, players: int) -> None:
    for player in squad(match, match.moving):
        if is_among(players, player):
            _take_effect(match, frame.effect, frame.player)
            cause_turnover(match, player.side)
            return


@jitable
def _force_block(match: Match, frame: Frame, players: int) -> None:
    """He stops and blocks. Only a blitzer may then move on, and nobody blocks twice."""
    attacker = match.players[frame.player]
    defender = choose_forced_block(match, attacker, players)
    if defender == NOBODY:
        return
    _take_effect(match, frame.effect, attacker.number)
    if match.plan.player == attacker.number:
        match.plan.length, match.plan.deed, match.plan.goes_on = 0, Action.MOVE, True
    attacker.halted = attacker.action != Action.BLITZ or attacker.has_blocked
    if not attacker.has_blocked:
        push(match, Step.BLOCK, attacker.number, defender, effect=frame.effect)


@jitable
def _nearest(match: Match, square: int, players: int) -> int:
    nearest, shortest = 0, LENGTH
    while players:
        player = match.players[lowest_bit(players)]
        players &= players - 1
        gap = distance(square, player.square)
        if gap < shortest:
            nearest, shortest = 0, gap
        if gap == shortest:
            nearest |= only(player.number)
    return nearest


@jitable
def _move_ball(match: Match, frame: Frame, players: int) -> None:
    """A ball on the ground rolls towards the nearest of them, until it meets somebody."""
    if match.ball.state != BallState.LOOSE or players == 0:
        return
    effect, square = match.rules.effects[frame.effect], match.ball.square
    _take_effect(match, frame.effect, NOBODY)
    nearest = _nearest(match, square, players)
    goal = match.players[draw_one(match, Roll.HOUSE_RULE, nearest)].square
    dice = effect.dice
    rolled = roll_dice(match, Roll.HOUSE_RULE, NOBODY, dice.count, dice.sides, EVERY_TOTAL)
    for _ in range(effect.amount + rolled):
        square += step_towards(square, goal)
        if not is_empty(match, square):
            come_down(match, square)
            return
    put_ball(match, square, BallState.LOOSE)
    tell(match, News.BALL_MOVES, NOBODY, square)


@jitable
def _next_of(match: Match, effect: Effect, players: int) -> int:
    """Under a template the nearest comes first. Where the order matters, chance decides a tie."""
    if effect.whom.who == Who.TEMPLATE:
        players = first_in_template(match, match.casting, players) or players
    if effect.first_only:
        return draw_one(match, Roll.HOUSE_RULE, players)
    return lowest_bit(players)


@jitable
def apply_to_next(match: Match, frame: Frame) -> None:
    """Apply the effect to one of `players`, and leave the others on the stack."""
    if frame.players == 0:
        return
    effect = match.rules.effects[frame.effect]
    player = match.players[_next_of(match, effect, frame.players)]
    others = frame.players & ~only(player.number)
    rolls = effect.verb == Verb.ROLL and is_playing(player)
    passed = rolls and _rolls(match, frame.effect, player.number, effect_target(effect, player))
    if not (passed and effect.first_only):
        push(match, Step.EFFECT_ON_EACH, value=frame.value, effect=frame.effect, players=others)
    if not is_playing(player):
        return
    if effect.verb == Verb.ROLL:
        branch = effect.success if passed else effect.failure
        push(match, Step.EFFECT, player.number, value=frame.value, effect=branch)
    else:
        _befall(match, frame.effect, player)


@jitable
def _rolls(match: Match, index: int, player: int, target: int) -> bool:
    effect = match.rules.effects[index]
    dice = effect.dice
    if effect.adds_players:
        added = select(match, effect.plus, effect.owner, player, match.casting)
        target -= count_bits(added & everyone_on_pitch(match))
    total = roll_dice(match, Roll.HOUSE_RULE, player, dice.count, dice.sides, cut_at(target))
    tell(match, News.RULE_ROLL, player, index, max(1, target) if total >= target else -target)
    return total >= target


@jitable
def _take_off(match: Match, player: Player, into_crowd: bool) -> None:
    if is_carrier(match, player):
        cause_turnover(match, player.side)
    if into_crowd:
        beaten_by_crowd(match, player)
    else:
        remove(match, player, Status.RESERVE)


@jitable
def _befall(match: Match, index: int, player: Player) -> None:
    effect = match.rules.effects[index]
    if effect.verb == Verb.KNOCK_DOWN and not (is_standing(player) or effect.hits_the_fallen):
        return
    _take_effect(match, index, player.number)
    if effect.verb == Verb.KNOCK_DOWN:
        spared = effect.spares_turn and not is_standing(player)
        strike(match, player, NO_TURNOVER if spared else 0, index)
    elif effect.verb == Verb.THROW:
        push(match, Step.CATAPULT, player.number, effect=index)
    elif effect.verb == Verb.REMOVE:
        _take_off(match, player, effect.into_crowd)
    else:
        push(match, Step.INJURY, player.number, value=Roll.OTHER_INJURY, effect=index)
