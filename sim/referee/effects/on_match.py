"""The effects that happen once: to the turn, the ball, the pitch, the sky or a team."""

from pitchlab.sim.board.allowances import is_forbidden
from pitchlab.sim.board.effects.selection import everyone_on_pitch, is_among
from pitchlab.sim.board.game import NOBODY, Action
from pitchlab.sim.board.news import News, tell
from pitchlab.sim.board.pitch.geometry import NOWHERE
from pitchlab.sim.board.queries import other, squad
from pitchlab.sim.board.record.match import Frame, Match
from pitchlab.sim.board.record.packed import MAX_READING
from pitchlab.sim.board.vocabulary import Verb
from pitchlab.sim.coach.blocking.blocks import choose_forced_block
from pitchlab.sim.coach.magic.spell_choices import choose_spell_to_learn
from pitchlab.sim.coach.movement.tunnels import choose_far_end
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.ball.flight import scatter
from pitchlab.sim.referee.effects.firing import roll_amount, take_effect
from pitchlab.sim.referee.effects.lasting import refold
from pitchlab.sim.referee.effects.moving import swap
from pitchlab.sim.referee.effects.on_ball import move_ball, scatter_ball, teleport_ball
from pitchlab.sim.referee.effects.on_team import give_to_teams
from pitchlab.sim.referee.match.scoring import restart
from pitchlab.sim.referee.match.steps import Step, push
from pitchlab.sim.referee.match.turns import turn_clock
from pitchlab.sim.referee.match.weather import change_weather
from pitchlab.sim.referee.tracking.tallies import cause_turnover


@jitable
def _end_turn_of(match: Match, frame: Frame, players: int) -> None:
    for player in squad(match, match.moving):
        if is_among(players, player):
            take_effect(match, frame.effect, frame.player)
            cause_turnover(match, player.side)
            return


@jitable
def _force_block(match: Match, frame: Frame, players: int) -> None:
    """He stops and blocks. Only a blitzer may then move on, and nobody blocks twice."""
    attacker = match.players[frame.player]
    defender = choose_forced_block(match, attacker, players)
    if defender == NOBODY or is_forbidden(attacker, Action.BLOCK):
        return
    take_effect(match, frame.effect, attacker.number)
    if match.plan.player == attacker.number:
        match.plan.length, match.plan.purpose, match.plan.goes_on = 0, Action.MOVE, True
    attacker.halted = attacker.action != Action.BLITZ or attacker.has_blocked
    if not attacker.has_blocked:
        push(match, Step.BLOCK, attacker.number, defender, effect=frame.effect)


@jitable
def _scatter_spell(match: Match, frame: Frame) -> None:
    """Whoever is where it ends up becomes its target. Off the pitch, it is lost."""
    effect, casting = match.rules.effects[frame.effect], match.casting
    if casting.square == NOWHERE:
        return
    last, reached = scatter(match, casting.square, effect.amount + roll_amount(match, effect))
    casting.square = reached if last == reached else NOWHERE
    casting.target = match.occupant[casting.square]
    tell(match, News.SPELL_LANDS, casting.caster, casting.square)
    if casting.target != NOBODY:
        push(match, Step.EFFECT, casting.target, effect=effect.success)


@jitable
def _open_tunnel(match: Match, index: int) -> None:
    """From the target square. Any other tunnel closes."""
    effect, near_end = match.rules.effects[index], match.casting.square
    if near_end == NOWHERE:
        return
    length = effect.amount + roll_amount(match, effect)
    far_end = choose_far_end(match, match.casting.side, near_end, length)
    if far_end != NOWHERE:
        match.tunnel.near_end, match.tunnel.far_end = near_end, far_end
        match.notes.changes += 1
        take_effect(match, index, NOBODY)
        tell(match, News.TUNNEL, NOBODY, near_end, far_end)


@jitable
def _switch(match: Match, index: int) -> None:
    """To the state `amount`, out of its rule's states, which are `subject`."""
    effect = match.rules.effects[index]
    if match.states & effect.amount == 0:
        tell(match, News.EFFECT, NOBODY, index)
    match.states = match.states & ~effect.subject | effect.amount
    refold(match)


@jitable
def _count(match: Match, index: int) -> None:
    effect = match.rules.effects[index]
    before = 0 if effect.replaces else match.counters[effect.counter]
    after = before + effect.amount + roll_amount(match, effect)
    match.counters[effect.counter] = min(max(after, 0), MAX_READING)
    tell(match, News.EFFECT, NOBODY, index)
    refold(match)


@jitable
def _overrule(match: Match, frame: Frame) -> None:
    """The step that waits on these effects is cancelled, or gets another result."""
    effect, pending = match.rules.effects[frame.effect], match.stack[frame.value]
    take_effect(match, frame.effect, frame.player)
    if effect.verb == Verb.CANCEL:
        pending.step = Step.CANCELLED
    else:
        pending.result = effect.subject


@jitable
def _stop(match: Match, index: int) -> None:
    """The roll `subject` is made for none of those who are left."""
    tell(match, News.EFFECT, NOBODY, index)
    for depth in range(match.depth - 1, -1, -1):
        waiting = match.stack[depth]
        if (
            waiting.step == Step.EFFECT_ON_EACH
            and waiting.effect == match.rules.effects[index].subject
        ):
            waiting.players = 0
            return


@jitable
def _keep_track(match: Match, frame: Frame) -> None:
    """The effects on a rule's own state, and on the clock."""
    effect = match.rules.effects[frame.effect]
    if effect.verb == Verb.SWITCH:
        _switch(match, frame.effect)
    elif effect.verb == Verb.COUNTER:
        _count(match, frame.effect)
    else:
        take_effect(match, frame.effect, NOBODY)
        turn_clock(match, effect.amount)


@jitable
def _learn_spell(match: Match, index: int) -> None:
    team, rivals = match.teams[match.casting.side], match.teams[other(match.casting.side)]
    if rivals.spells & ~team.spells != 0:
        spell = choose_spell_to_learn(match, rivals.spells & ~team.spells)
        team.spells |= 1 << spell
        take_effect(match, index, NOBODY)
        tell(match, News.LEARNS, team.caster, spell)


@jitable
def _work_magic(match: Match, frame: Frame, players: int) -> None:
    verb = match.rules.effects[frame.effect].verb
    if verb == Verb.SCATTER:
        _scatter_spell(match, frame)
    elif verb == Verb.TUNNEL:
        _open_tunnel(match, frame.effect)
    elif verb == Verb.WEATHER:
        change_weather(match, frame)
    elif verb == Verb.LEARN:
        _learn_spell(match, frame.effect)
    else:
        give_to_teams(match, frame.effect, players)


@jitable
def _befall_ball(match: Match, index: int, players: int) -> None:
    verb = match.rules.effects[index].verb
    if verb == Verb.MOVE_BALL:
        move_ball(match, index, players)
    elif verb == Verb.TELEPORT_BALL:
        teleport_ball(match, index)
    elif verb == Verb.SCATTER_BALL:
        scatter_ball(match, index)
    elif restart(match):
        take_effect(match, index, NOBODY)


@jitable
def happen(match: Match, frame: Frame, players: int) -> None:
    verb = match.rules.effects[frame.effect].verb
    if verb == Verb.CANCEL or verb == Verb.COUNT_AS:
        _overrule(match, frame)
    elif verb == Verb.STOP:
        _stop(match, frame.effect)
    elif verb == Verb.TURNOVER:
        _end_turn_of(match, frame, players)
    elif verb == Verb.BLOCK:
        _force_block(match, frame, players & everyone_on_pitch(match))
    elif verb == Verb.SWAP:
        swap(match, frame, players & everyone_on_pitch(match))
    elif verb <= Verb.RESTART:
        _befall_ball(match, frame.effect, players & everyone_on_pitch(match))
    elif verb <= Verb.CLOCK:
        _keep_track(match, frame)
    else:
        _work_magic(match, frame, players)
