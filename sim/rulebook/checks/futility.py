"""Finds the effects that could never touch their players. Such a rule is not one worth 0."""

from pitchlab.sim.board.vocabulary import Ban, Until, Who
from pitchlab.sim.rulebook.basics.documents import KeyPath
from pitchlab.sim.rulebook.basics.errors import MistakeError
from pitchlab.sim.rulebook.effects.base import Clause
from pitchlab.sim.rulebook.effects.groups import Group, Traits
from pitchlab.sim.rulebook.effects.verbs.lasting import Forbid
from pitchlab.sim.rulebook.effects.verbs.on_player import (
    Distract,
    DropBall,
    GiveBall,
    Heal,
    Hurt,
    Injure,
    KnockDown,
    Move,
    Remove,
    SendOff,
    StandUp,
    Strike,
    Stun,
    Swap,
    Teleport,
    Throw,
)
from pitchlab.sim.rulebook.effects.vocabulary import groups_of
from pitchlab.sim.rulebook.model.rules import Rule

_NEEDS_PITCH = (
    KnockDown
    | Injure
    | Hurt
    | Stun
    | Strike
    | Throw
    | Teleport
    | Swap
    | Distract
    | DropBall
    | Move
    | SendOff
    | StandUp
    | GiveBall
)
_IN_HIS_OWN_TURN = {*(ban for ban in Ban if ban <= Ban.ACTION), Ban.RECEPTION, Ban.BEING_ASSISTED}


def needs_pitch(effect: Clause) -> bool:
    """Whether it can befall only a player who is on it."""
    is_led_off = isinstance(effect, Remove) and effect.to in ("reserves", "crowd")
    return is_led_off or isinstance(effect, _NEEDS_PITCH)


def _traits_of(rule: Rule, group: Group) -> Traits:
    return rule.target if group.who == Who.TARGET and rule.target and not group.is_ else group


def _check_whereabouts(rule: Rule, effect: Clause, group: Group, path: KeyPath) -> None:
    traits = _traits_of(rule, group)
    is_surely_playing = bool(traits.is_) or group.who in (Who.TARGET, Who.TEMPLATE, Who.CARRIER)
    if isinstance(effect, Heal) and is_surely_playing and not traits.reaches_dugout:
        advice = "Choose him with `is: knocked-out` or `is: casualty`"
        raise MistakeError(f"only a player in the dugout can be healed. {advice}.", *path)
    if needs_pitch(effect) and traits.is_only_in_dugout:
        raise MistakeError("this needs a player on the pitch, and he is in the dugout.", *path)


def _check_ban(rule: Rule, effect: Forbid, path: KeyPath) -> None:
    assert effect.for_ is not None
    who = rule.target.players if rule.target and effect.for_.who == Who.TARGET else effect.for_.who
    is_opposing = who in (Who.VISITORS, Who.OPPOSING_CASTER) or (
        who == Who.OPPONENT and effect.for_.who == Who.TARGET
    )
    if is_opposing and effect.until == Until.END_OF_TURN and set(effect.bans) <= _IN_HIS_OWN_TURN:
        message = "this would end before his turn starts. Write `until: end-of-next-turn`."
        raise MistakeError(message, *path, "until")


def check_can_touch(rule: Rule, effect: Clause, is_casting: bool, path: KeyPath) -> None:
    """For an effect whose `for` is filled in."""
    for key, group in groups_of(effect).items():
        _check_whereabouts(rule, effect, group, (*path, key))
    if is_casting and isinstance(effect, Forbid):
        _check_ban(rule, effect, path)
