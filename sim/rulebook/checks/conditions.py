"""Checks that an effect's `if` makes sense where it stands."""

from dataclasses import replace

from pitchlab.sim.board.vocabulary import Gauge, When, Who
from pitchlab.sim.rulebook.basics.documents import KeyPath
from pitchlab.sim.rulebook.basics.errors import MistakeError, blamed_on, quoted
from pitchlab.sim.rulebook.basics.values import D66, normal
from pitchlab.sim.rulebook.effects.base import Clause
from pitchlab.sim.rulebook.effects.conditions import TEAM_GAUGES, Condition
from pitchlab.sim.rulebook.effects.results import result_named, result_words
from pitchlab.sim.rulebook.effects.scope import Scope, bare, check_group
from pitchlab.sim.rulebook.effects.verbs.lasting import (
    HARM_ROLLS,
    Extra,
    Modify,
    Redraw,
    harm_rolls,
)

_HAVE_A_CAUSE = (
    When.GOING_DOWN,
    When.KNOCKED_DOWN,
    When.GONE_DOWN,
    When.INJURY_ROLLED,
    When.ROLL_MADE,
)
_HAVE_A_TOTAL = (When.KICK_OFF, When.INJURY_ROLLED, When.ROLL_MADE)
_NARROWING = {"nth", "range", "cause"}


def _narrows_range(effect: Clause) -> bool:
    """Whether a `range` says which passes it is for, and not whether it happens."""
    is_missile = isinstance(effect, Extra) and effect.extra == "missile"
    return is_missile or (isinstance(effect, Modify) and effect.modify == ("pass",))


def _check_narrowing(scope: Scope, effect: Clause, condition: Condition, path: KeyPath) -> None:
    modified = effect.modify if isinstance(effect, Modify) and not effect.mounting else ()
    has_pass = scope.when >= When.BALL_THROWN and not isinstance(effect, Modify | Redraw)
    if condition.range and not (_narrows_range(effect) or has_pass):
        message = "`range` goes only with `modify: pass`, a missile, or a moment of a pass."
        raise MistakeError(message, *path)
    if condition.nth and modified != ("rush",):
        raise MistakeError("`nth` goes only with `modify: rush`.", *path)


def _check_cause(scope: Scope, effect: Clause, condition: Condition, path: KeyPath) -> None:
    if not isinstance(effect, Modify | Redraw):
        if scope.when not in _HAVE_A_CAUSE:
            raise MistakeError("only a fall, or an armour or injury roll, has a `cause`.", *path)
        return
    words = effect.modify if isinstance(effect, Modify) else effect.redraw
    if not all(
        any(harm_rolls(word, cause) for word in words if word in HARM_ROLLS)
        for cause in condition.cause
    ):
        raise MistakeError("this `cause` fits no armour or injury roll of the effect.", *path)
    if not set(words) <= set(HARM_ROLLS):
        raise MistakeError("only armour and injury rolls have a `cause`.", *path)
    down = set(condition.cause) - {"foul", "other"}
    if isinstance(effect, Redraw) and down not in (set(), {"knock-down", "fall"}):
        raise MistakeError("a `redraw` has the `cause` [knock-down, fall], foul or other.", *path)


def _check_roll(scope: Scope, condition: Condition, path: KeyPath) -> None:
    """For what it asks of the roll that set the effect off."""
    words = result_words(scope.when, [event.id for event in scope.family.events])
    if condition.casting_roll and not scope.is_casting:
        raise MistakeError("no casting roll is made here.", *path)
    if condition.roll and scope.when != When.ROLL_MADE:
        raise MistakeError("`roll` is tested only under `when: roll-made`.", *path, "roll")
    if condition.tests_roll and not words:
        moments = "`roll-made`, `block-rolled`, `injury-rolled` or `kick-off`"
        raise MistakeError(f"a roll is tested only under {moments}.", *path)
    if condition.natural and scope.when not in _HAVE_A_TOTAL:
        raise MistakeError("a block has a `result`, and no `natural` total.", *path, "natural")
    if condition.natural and (condition.natural.high < 1 or condition.natural.low > D66.sides):
        raise MistakeError("no dice can show that.", *path, "natural")
    for word in condition.result:
        with blamed_on(*path, "result"):
            result_named(word, words)


def check_has_counter(scope: Scope, path: KeyPath) -> None:
    if not scope.family.has_counter:
        raise MistakeError("this rule has no counter. It needs a `set-counter`.", *path)


def _check_match(scope: Scope, condition: Condition, path: KeyPath) -> None:
    roles = {"turn-of": condition.turn_of, "kicking": condition.kicking, "whose": condition.whose}
    for key, who in roles.items():
        if who is not None:
            check_group(scope, bare(who), (*path, key))
    if condition.players:
        check_group(scope, condition.players, (*path, "players"))
    for name in condition.state:
        if normal(name) not in scope.family.states:
            message = f"this rule never comes to the state {quoted(name)}. It needs a `switch`."
            raise MistakeError(message, *path, "state")
    if condition.counter:
        check_has_counter(scope, (*path, "counter"))


def _check_player(scope: Scope, condition: Condition, path: KeyPath) -> None:
    if (condition.tests_player and not scope.has_side) or (
        condition.tests_one_player and not scope.has_player
    ):
        raise MistakeError(
            "no one player is concerned here. Put this inside the `for`, like "
            "`for: {who: everyone, with: Dodge}`, or count `players`.",
            *path,
        )
    if condition.player in (Who.PLAYER, Who.OTHERS, Who.THAT_TEAM, Who.OTHER_TEAM):
        raise MistakeError("a player is always himself, so this tests nothing.", *path)
    if condition.player is not None:
        check_group(replace(scope, has_player=False, has_team=False), bare(condition.player), path)


def _can_fail(effect: Clause, condition: Condition) -> bool:
    """What only narrows a modifier to some rolls does not."""
    is_narrowed = isinstance(effect, Modify | Redraw) or _narrows_range(effect)
    return bool(condition.model_fields_set - (_NARROWING if is_narrowed else set()))


def _with_team(scope: Scope, condition: Condition, path: KeyPath) -> Condition:
    """Scores and casualties are both teams' unless it says, and the rest need a team."""
    tested = set(condition.gauges) & set(TEAM_GAUGES) - {Gauge.TOUCHDOWNS, Gauge.CASUALTIES}
    if condition.whose is not None or not tested:
        return condition
    if scope.has_team or (scope.has_player and not scope.has_owner):
        return condition.model_copy(update={"whose": Who.THAT_TEAM})
    if not scope.has_owner:
        raise MistakeError("say which team this tests, like `whose: kickers`.", *path)
    return condition.model_copy(update={"whose": Who.OWNER})


def settle_condition(scope: Scope, effect: Clause, path: KeyPath) -> Clause:
    """The effect, with whose numbers its condition tests filled in."""
    condition, place = effect.if_ or Condition(), (*path, "if")
    if scope.when == When.ALWAYS and (condition.ball or effect.otherwise):
        raise MistakeError("this is tested only at some moment. Give a `when`.", *place)
    if effect.otherwise and not _can_fail(effect, condition):
        raise MistakeError("`otherwise` needs an `if` that can fail.", *path, "otherwise")
    if effect.if_ is None:
        return effect
    _check_roll(scope, condition, place)
    _check_match(scope, condition, place)
    _check_narrowing(scope, effect, condition, place)
    if condition.cause:
        _check_cause(scope, effect, condition, place)
    _check_player(scope, condition, place)
    return effect.model_copy(update={"if_": _with_team(scope, condition, place)})
