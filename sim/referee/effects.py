"""House rules' effects, carried out. In these frames `player` is whom the effect concerns, and
`value` is the place on the stack of the step that it may cancel.
"""

from sim.board.dice import EVERY_TOTAL, cut_at, draw_player, roll_dice
from sim.board.geometry import LENGTH, distance, step_towards
from sim.board.match import Frame, Match, Player
from sim.board.packed import NO_EFFECT, Effect, Verb, Who
from sim.board.placing import put_ball
from sim.board.queries import is_empty, is_playing, is_standing, squad
from sim.board.selection import first_in_template, is_among, only, players_on_pitch, select
from sim.board.targets import effect_target
from sim.board.witness import News, tell
from sim.board.words import AWAY, HOME, NOBODY, Action, BallState, Roll
from sim.coach.blocking import choose_forced_block
from sim.machine.bits import count_bits, has_bit, lowest_bit
from sim.machine.jit import jitable
from sim.referee.ball import come_down
from sim.referee.folding import is_counted_later, take_hold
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
    if effect.only_if.who == Who.EVERYONE or player == NOBODY:
        return True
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
    present = players & (players_on_pitch(match, HOME) | players_on_pitch(match, AWAY))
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
    goal = match.players[draw_player(match, Roll.HOUSE_RULE, nearest, count_bits(nearest))].square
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
        return draw_player(match, Roll.HOUSE_RULE, players, count_bits(players))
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
        _strike(match, frame.effect, player)


@jitable
def _rolls(match: Match, index: int, player: int, target: int) -> bool:
    dice = match.rules.effects[index].dice
    total = roll_dice(match, Roll.HOUSE_RULE, player, dice.count, dice.sides, cut_at(target))
    tell(match, News.RULE_ROLL, player, index, target if total >= target else -target)
    return total >= target


@jitable
def _strike(match: Match, index: int, player: Player) -> None:
    verb = match.rules.effects[index].verb
    if verb == Verb.KNOCK_DOWN and not is_standing(player):
        return
    _take_effect(match, index, player.number)
    if verb == Verb.KNOCK_DOWN:
        push(match, Step.KNOCK_DOWN, player.number, effect=index)
    else:
        push(match, Step.INJURY, player.number, value=Roll.OTHER_INJURY, effect=index)
