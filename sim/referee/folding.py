"""Lasting effects, folded into each player's stats and modifiers whenever they change.

A roll then costs one look-up, however many rules are in play.
"""

from sim.board.match import Match, Player
from sim.board.packed import NO_EFFECT, Ban, Effect, Until, Verb, When
from sim.board.queries import has, squad, stat_of
from sim.board.selection import is_among, select
from sim.board.words import AWAY, HIGHEST_STAT, HOME, NOBODY, RUSHES, Roll, Skill, Stat
from sim.machine.bits import has_bit, lowest_bit
from sim.machine.jit import jitable
from sim.referee.steps import is_in_force

_SKILLS = len(Skill)
_ROLLS = len(Roll)


@jitable
def _reset(player: Player) -> None:
    sheet = player.sheet
    player.ma, player.st, player.ag, player.av = sheet.ma, sheet.st, sheet.ag, sheet.av
    player.rushes, player.actions = RUSHES, 1
    player.bans = player.redraws = player.watched_rolls = 0
    for skill in range(_SKILLS):
        player.skills[skill] = sheet.skills[skill]
    for roll in range(_ROLLS):
        player.modifiers[roll] = 0


@jitable
def _change_stat(player: Player, effect: Effect) -> None:
    before = stat_of(player, effect.subject)
    value = min(max(before + effect.amount, min(before, effect.minimum)), HIGHEST_STAT)
    if effect.subject == Stat.MA:
        player.ma = value
    elif effect.subject == Stat.ST:
        player.st = value
    elif effect.subject == Stat.AG:
        player.ag = value
    else:
        player.av = value


@jitable
def _alter_rolls(player: Player, effect: Effect) -> None:
    if effect.verb == Verb.REDRAW:
        player.redraws |= effect.subject
    for roll in range(_ROLLS):
        if has_bit(effect.subject, roll):
            player.modifiers[roll] += effect.amount
    if effect.watched and (effect.verb == Verb.REDRAW or effect.amount != 0):
        player.watched_rolls |= effect.subject


@jitable
def _grant(player: Player, effect: Effect) -> None:
    skill = player.sheet.next_skill if effect.subject == Skill.NONE else effect.subject
    if skill != Skill.NONE:
        player.skills[skill] = max(player.skills[skill], effect.amount)


@jitable
def _fold_into(player: Player, effect: Effect) -> None:
    if effect.verb == Verb.MODIFY or effect.verb == Verb.REDRAW:
        _alter_rolls(player, effect)
    elif effect.verb == Verb.CHANGE:
        _change_stat(player, effect)
    elif effect.verb == Verb.GRANT:
        _grant(player, effect)
    elif effect.verb == Verb.FORBID:
        player.bans |= effect.subject
    elif effect.verb == Verb.EXTRA_ACTION:
        player.actions += 1
    elif effect.verb == Verb.EXTRA_RUSH:
        player.rushes += 1


@jitable
def _count_rushes(player: Player) -> None:
    if has(player, Skill.SPRINT):
        player.rushes += 1
    if has_bit(player.bans, Ban.RUSH):
        player.rushes = 0


@jitable
def _count_skills(match: Match, side: int) -> None:
    counts = match.teams[side].skills
    for skill in range(_SKILLS):
        counts[skill] = 0
    for player in squad(match, side):
        for skill in range(_SKILLS):
            counts[skill] += player.skills[skill]


@jitable
def is_counted_later(effect: Effect) -> bool:
    """Whether an effect fires with each roll or bounce that it alters, not when it starts."""
    verb = effect.verb
    return verb == Verb.MODIFY or verb == Verb.REDRAW or verb == Verb.EXTRA_BOUNCE


@jitable
def _update_standing(match: Match, index: int) -> None:
    effect, hold = match.rules.effects[index], match.holds[index]
    players = 0
    if is_in_force(match, effect):
        players = select(match, effect.whom, effect.owner, NOBODY, match.casting)
    if effect.watched and players & ~hold.players and not is_counted_later(effect):
        match.fired += 1
    hold.players = players


@jitable
def _fold_effect(match: Match, effect: Effect, players: int) -> None:
    if effect.verb == Verb.EXTRA_BOUNCE:
        match.ball.extra_bounces += 1
        match.ball.watched_bounces = match.ball.watched_bounces or effect.watched
    for side in (HOME, AWAY):
        for player in squad(match, side):
            if is_among(players, player):
                _fold_into(player, effect)


@jitable
def refold(match: Match) -> None:
    match.notes.changes += 1
    match.folded_carrier, match.awaited = match.ball.carrier, 0
    match.ball.extra_bounces, match.ball.watched_bounces = 0, False
    for side in (HOME, AWAY):
        for player in squad(match, side):
            _reset(player)
    for index in range(NO_EFFECT + 1, match.rules.effect_count):
        if is_in_force(match, match.rules.effects[index]):
            match.awaited |= 1 << match.rules.effects[index].when
        if match.rules.effects[index].when == When.ALWAYS:
            _update_standing(match, index)
        if match.holds[index].players != 0:
            _fold_effect(match, match.rules.effects[index], match.holds[index].players)
    for side in (HOME, AWAY):
        for player in squad(match, side):
            _count_rushes(player)
        _count_skills(match, side)


@jitable
def take_hold(match: Match, index: int, players: int) -> None:
    """Start a lasting effect. On a player whom it holds already, it is renewed and not doubled."""
    hold = match.holds[index]
    hold.players |= players
    if match.rules.effects[index].until == Until.END_OF_NEXT_TURN:
        hold.next_turn |= players
    refold(match)


@jitable
def _end_prayers(match: Match, moment: int) -> bool:
    before = unseen = match.prayers
    while unseen:
        index = lowest_bit(unseen)
        unseen &= unseen - 1
        if moment <= match.rules.prayers[index].until:
            match.prayers &= ~(1 << index)
    return match.prayers != before


@jitable
def expire(match: Match, moment: int) -> None:
    """End the effects that last until this moment, or until a nearer one."""
    changed = _end_prayers(match, moment)
    for index in range(NO_EFFECT + 1, match.rules.effect_count):
        until, hold = match.rules.effects[index].until, match.holds[index]
        if hold.players == 0 or min(moment, Until.END_OF_NEXT_TURN) > until:
            continue
        hold.players = hold.next_turn if moment == Until.END_OF_TURN else 0
        hold.next_turn = 0
        changed = True
    if changed:
        refold(match)
