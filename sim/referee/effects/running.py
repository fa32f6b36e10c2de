"""Works through a rule's effects: whom each is for, and which follow from it.

In these frames `player` is whom the effect concerns, and `value` is the place on the stack of the
step that it may cancel.
"""

from pitchlab.sim.board.effects.conditions import condition_holds, rolling_target, suits_roll
from pitchlab.sim.board.effects.numbers import added_to_roll
from pitchlab.sim.board.effects.selection import (
    everyone_on_pitch,
    first_in_template,
    one_for_each_team,
    only,
    owner_of,
    select,
)
from pitchlab.sim.board.game import AWAY, D6, HOME, IMPOSSIBLE, NOBODY, Roll, Skill
from pitchlab.sim.board.news import News, tell
from pitchlab.sim.board.pitch.geometry import (
    CENTRE_ROW,
    HALF_LENGTH,
    SQUARES,
    as_seen,
    column_of,
    row_of,
    sign,
)
from pitchlab.sim.board.queries import is_playing
from pitchlab.sim.board.record.match import Frame, Match
from pitchlab.sim.board.record.packed import NO_EFFECT, Effect
from pitchlab.sim.board.rolls.dice import EVERY_TOTAL, cut_at, draw_one, roll_dice, roll_table_dice
from pitchlab.sim.board.vocabulary import Line, Verb, Who
from pitchlab.sim.coach.magic.spell_choices import choose_option, takes_option
from pitchlab.sim.jit.bits import count_bits, has_bit, lowest_bit
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.actions.casting import roll_to_cast
from pitchlab.sim.referee.actions.rolls import takes_reroll
from pitchlab.sim.referee.effects.firing import roll_amount, take_effect
from pitchlab.sim.referee.effects.lasting import take_hold
from pitchlab.sim.referee.effects.on_match import happen
from pitchlab.sim.referee.effects.on_player import befall
from pitchlab.sim.referee.effects.picks import pick
from pitchlab.sim.referee.effects.summoning import summon
from pitchlab.sim.referee.match.steps import Step, push


@jitable
def _follow(match: Match, frame: Frame, player: int, effect: int) -> None:
    push(match, Step.EFFECT, player, value=frame.value, effect=effect)


@jitable
def _start_lasting(match: Match, index: int, players: int) -> None:
    if players != 0:
        take_hold(match, index, players, roll_amount(match, match.rules.effects[index]))
        take_effect(match, index, lowest_bit(players) if count_bits(players) == 1 else NOBODY)


@jitable
def _reaches(match: Match, index: int, player: int, target: int) -> bool:
    dice = match.rules.effects[index].dice
    total = roll_dice(match, Roll.HOUSE_RULE, player, dice.count, dice.sides, cut_at(target))
    tell(match, News.RULE_ROLL, player, index, max(1, target) if total >= target else -target)
    return total >= target


@jitable
def _rolls(match: Match, index: int, player: int) -> bool:
    effect = match.rules.effects[index]
    target = rolling_target(match, effect, player, match.casting)
    passed = _reaches(match, index, player, target)
    if not effect.rerollable or passed != effect.rolls_under:
        return passed
    odds_target = D6 + 2 - target if effect.rolls_under else target
    needs = min(max(odds_target, 1), IMPOSSIBLE)
    if takes_reroll(match, match.players[player], Roll.HOUSE_RULE, needs, Skill.NONE):
        return _reaches(match, index, player, target)
    return passed


@jitable
def _roll_off(match: Match, frame: Frame, home: int, away: int) -> None:
    """Between two players, or two who stand for their teams. The winner's effects come first."""
    effect = match.rules.effects[frame.effect]
    dice, lead = effect.dice, 0
    for roller, sense in ((home, 1), (away, -1)):
        total = roll_dice(match, Roll.HOUSE_RULE, roller, dice.count, dice.sides, EVERY_TOTAL)
        lead += sense * (total + added_to_roll(match, effect, roller, match.casting))
    tell(match, News.ROLL_OFF, home if lead > 0 else away, frame.effect, lead)
    for outcome in (-1, 1):
        for roller, sense in ((away, -1), (home, 1)):
            if (sign(sense * lead) or effect.ties) == outcome:
                _follow(match, frame, roller, effect.success if outcome > 0 else effect.failure)


@jitable
def _start_roll_off(match: Match, frame: Frame, players: int) -> None:
    rivals = players & everyone_on_pitch(match) & ~only(frame.player)
    if match.rules.effects[frame.effect].per_team:
        _roll_off(match, frame, match.teams[HOME].first, match.teams[AWAY].first)
    elif rivals != 0:
        _roll_off(match, frame, frame.player, draw_one(match, Roll.HOUSE_RULE, rivals))


@jitable
def _roll_on_table(match: Match, index: int, player: int) -> int:
    """The first effect of the row that comes up."""
    effects, table = match.rules.effects, match.rules.effects[index]
    total = roll_table_dice(match, Roll.HOUSE_RULE, player, table.dice, table.subject)
    tell(match, News.RULE_TABLE, player, index, total)
    row = table.success
    while not has_bit(effects[row].subject, total):
        row = effects[row].next
    return effects[row].success


@jitable
def _offer(match: Match, index: int, player: int) -> int:
    """The first effect of an option, if its coach has a use left and takes it."""
    option, uses = match.rules.effects[index], match.holds[index].uses
    team = select(match, option.plus, owner_of(option, match.casting), player, match.casting)
    if team == 0:
        return NO_EFFECT
    side = match.players[lowest_bit(team)].side
    if uses[side] >= option.amount or not takes_option(match, option, player, side):
        return NO_EFFECT
    uses[side] += 1
    return option.success


@jitable
def _branch(match: Match, index: int, player: int) -> tuple[int, bool]:
    """The first effect that follows, and whether that is by a success."""
    effect = match.rules.effects[index]
    if effect.verb == Verb.DO:
        return effect.success, False
    if effect.verb == Verb.MAY:
        return _offer(match, index, player), False
    if effect.verb == Verb.TABLE:
        return _roll_on_table(match, index, player), False
    if effect.verb == Verb.CHOOSE:
        return choose_option(match, effect, player), False
    if effect.verb == Verb.AGAIN:
        return _roll_on_table(match, effect.subject, player), False
    if effect.verb == Verb.RECAST:
        caster = match.players[match.casting.caster]
        passed = is_playing(caster) and roll_to_cast(match, caster)
    else:
        passed = _rolls(match, index, player)
    return effect.success if passed else effect.failure, passed


@jitable
def start_effect(match: Match, frame: Frame) -> None:
    if frame.effect == NO_EFFECT:
        return
    effect = match.rules.effects[frame.effect]
    _follow(match, frame, frame.player, effect.next)
    is_due = suits_roll(effect, match.stack[max(frame.value, 0)])
    if not is_due or not condition_holds(match, effect, frame.player, match.casting):
        _follow(match, frame, frame.player, effect.otherwise)
        return
    owner = owner_of(effect, match.casting)
    players = pick(
        match, effect.whom, select(match, effect.whom, owner, frame.player, match.casting)
    )
    if effect.verb == Verb.SUMMON:
        summon(match, frame.effect, players)
    elif effect.verb <= Verb.FLIGHT:
        _start_lasting(match, frame.effect, players)
    elif effect.verb > Verb.DROP_BALL:
        happen(match, frame, players)
    elif effect.verb == Verb.ROLL_OFF:
        _start_roll_off(match, frame, players)
    elif effect.rolled_once:
        first, _ = _branch(match, frame.effect, frame.player)
        _follow(match, frame, frame.player, first)
    else:
        players = one_for_each_team(match, players) if effect.per_team else players
        players &= -1 if effect.reaches_dugout else everyone_on_pitch(match)
        push(match, Step.EFFECT_ON_EACH, value=frame.value, effect=frame.effect, players=players)


@jitable
def _first_in_line(match: Match, line: int, players: int) -> int:
    """A line is taken from the end that is nearer the target square."""
    facing = match.teams[match.casting.side].facing
    aim, first, nearest = as_seen(facing, match.casting.square), lowest_bit(players), SQUARES
    is_reversed = row_of(aim) > CENTRE_ROW if line == Line.ACROSS else column_of(aim) > HALF_LENGTH
    while players:
        place = as_seen(
            -facing if is_reversed else facing, match.players[lowest_bit(players)].last_square
        )
        if place < nearest:
            first, nearest = lowest_bit(players), place
        players &= players - 1
    return first


@jitable
def _next_of(match: Match, effect: Effect, players: int) -> int:
    """Under a template the nearest comes first. Where the order matters, chance decides a tie."""
    if effect.whom.who == Who.TEMPLATE:
        players = first_in_template(match, match.casting, players) or players
    if effect.whom.line != Line.NONE:
        return _first_in_line(match, effect.whom.line, players)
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
    first, passed = NO_EFFECT, False
    if effect.verb <= Verb.AGAIN and (is_playing(player) or effect.reaches_dugout):
        first, passed = _branch(match, frame.effect, player.number)
    if not (passed and effect.first_only):
        push(match, Step.EFFECT_ON_EACH, value=frame.value, effect=frame.effect, players=others)
    if effect.verb <= Verb.AGAIN:
        _follow(match, frame, player.number, first)
    else:
        befall(match, frame, player)
