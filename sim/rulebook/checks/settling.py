"""Walks a rule's effects: it checks each where it stands, and fills in whom it is for."""

from dataclasses import replace
from typing import TypeVar

from pitchlab.sim.board.vocabulary import Aiming, When, Who
from pitchlab.sim.rulebook.basics.documents import KeyPath
from pitchlab.sim.rulebook.basics.errors import MistakeError
from pitchlab.sim.rulebook.basics.values import Shape
from pitchlab.sim.rulebook.checks.conditions import settle_condition
from pitchlab.sim.rulebook.checks.effects import check_effect, check_timing, is_flight
from pitchlab.sim.rulebook.effects.base import CONCERN_A_PLAYER, Clause, Effects
from pitchlab.sim.rulebook.effects.groups import Group
from pitchlab.sim.rulebook.effects.scope import (
    AROUND_TARGET,
    Scope,
    bare,
    check_group,
    check_is_plain,
)
from pitchlab.sim.rulebook.effects.verbs.branching import (
    Branching,
    Do,
    May,
    RollFor,
    RollOff,
    RollOn,
)
from pitchlab.sim.rulebook.effects.verbs.lasting import Lasting, Watch
from pitchlab.sim.rulebook.effects.verbs.on_player import (
    CANCELS,
    ForTeam,
    Move,
    MoveBall,
    Scatter,
    Summon,
)
from pitchlab.sim.rulebook.model.rules import OF_THE_FIELD, Rule

SomeRule = TypeVar("SomeRule", bound=Rule)


def _at(scope: Scope, when: When) -> Scope:
    has_player = when in CONCERN_A_PLAYER or scope.on_terrain
    has_team = when == When.CARD_PLAYED and not has_player
    default = Who.PLAYER if has_player else Who.THAT_TEAM if has_team else scope.default
    return replace(
        scope,
        when=when,
        default=default,
        has_player=has_player,
        has_team=has_team,
        is_mover=when == When.SQUARE_ENTERED,
    )


def _enter(scope: Scope, effect: Clause, path: KeyPath) -> Scope:
    if effect.when is None:
        return scope
    if scope.when != When.ALWAYS:
        raise MistakeError(
            "only an effect directly under a rule's `effects` takes a `when`.", *path, "when"
        )
    return _at(scope, effect.when)


def _default_team(scope: Scope, effect: ForTeam, path: KeyPath) -> Who:
    if isinstance(effect, Summon) and scope.rule.kind in ("spell", "card") and not scope.is_watched:
        return Who.OWNER
    if scope.default not in (Who.PLAYER, Who.THAT_TEAM):
        raise MistakeError(
            "say which team this is for, like `for: owner` or `for: everyone`.", *path
        )
    return Who.THAT_TEAM


def _default_roller(scope: Scope, effect: Branching, path: KeyPath) -> Group | None:
    """Nobody, if it is one roll for a team or for the whole pitch."""
    if not effect.for_team and scope.default not in (None, Who.EVERYONE, Who.THAT_TEAM):
        assert scope.default is not None
        return bare(scope.default)
    if isinstance(effect, RollFor) and (
        effect.needs is None or effect.first_only or effect.assists
    ):
        raise MistakeError("say whom to roll for, like `for: everyone`.", *path)
    return bare(Who.PLAYER) if scope.has_player and not effect.for_team else None


def _default_who(scope: Scope, effect: Lasting | ForTeam, path: KeyPath) -> Who:
    if isinstance(effect, ForTeam):
        return _default_team(scope, effect, path)
    if is_flight(effect):
        return Who.EVERYONE
    if scope.default is None:
        around = f", or {AROUND_TARGET}" if scope.has_target else ""
        raise MistakeError(f"say whom this is for, like `for: caster`{around}.", *path)
    return scope.default


def _with_default_group(scope: Scope, effect: Clause, path: KeyPath) -> Clause:
    if not isinstance(effect, Lasting | Branching | ForTeam):
        return effect
    if is_flight(effect) and effect.for_:
        raise MistakeError("the ball is nobody's, so this takes no `for`.", *path, "for")
    if effect.for_ or isinstance(effect, Do | May):
        return effect
    if isinstance(effect, Branching):
        return effect.model_copy(update={"for_": _default_roller(scope, effect, path)})
    return effect.model_copy(update={"for_": bare(_default_who(scope, effect, path))})


def _with_coach(below: Scope, effect: May, path: KeyPath) -> May:
    is_owners = below.has_owner and not effect.for_team
    if effect.coach is None and not (is_owners or below.has_side):
        raise MistakeError("say whose coach may do this, like `coach: kickers`.", *path)
    coach = effect.coach or (Who.OWNER if is_owners else Who.THAT_TEAM)
    check_group(below, bare(coach), (*path, "coach"))
    return effect.model_copy(update={"coach": coach})


def _after_the_roll(when: When) -> When:
    """What follows from a summons, a scatter or a moving ball cannot reach a step that waits."""
    has_waiting_step = when == When.ROLL_MADE or any(when in each for each in CANCELS.values())
    return When.CALLED if has_waiting_step else when


def _below(scope: Scope, effect: Clause) -> Scope:
    """For the effects that follow from this one."""
    nested = replace(scope, is_nested=True, in_table=scope.in_table or isinstance(effect, RollOn))
    for_each = replace(nested, default=Who.PLAYER, has_player=True, has_team=False, is_mover=False)
    is_of_coaches = isinstance(effect, RollOff) and effect.against is None
    if is_of_coaches or (isinstance(effect, Branching) and effect.for_team):
        return replace(for_each, default=Who.THAT_TEAM, has_player=False, has_team=True)
    if isinstance(effect, Watch):
        is_mover = effect.each == When.SQUARE_ENTERED
        later = replace(for_each, when=effect.each, is_mover=is_mover, is_watched=True)
        return replace(later, has_target=False, in_table=False, in_turns=False)
    if isinstance(effect, Summon | Scatter | MoveBall):
        return replace(for_each, when=_after_the_roll(scope.when))
    if isinstance(effect, Move | RollOff):
        return for_each
    if isinstance(effect, Branching) and effect.for_:
        is_same = effect.for_ == bare(Who.PLAYER)
        return replace(
            for_each, is_mover=scope.is_mover and is_same, in_turns=scope.in_turns or not is_same
        )
    return nested


def _settle_effect(scope: Scope, effect: Shape, path: KeyPath) -> Shape:
    if not isinstance(effect, Clause):
        is_top = scope.when == When.ALWAYS and not scope.on_terrain
        if not is_top or scope.rule.kind not in OF_THE_FIELD:
            message = (
                "this stands directly under `effects`, in a stadium, a pitch or `kind: general`."
            )
            raise MistakeError(message, *path)
        return effect
    scope = _enter(scope, effect, path)
    check_timing(scope, effect, path)
    check_is_plain(scope, effect, path)
    effect = _with_default_group(scope, settle_condition(scope, effect, path), path)
    check_effect(scope, effect, path)
    inner = _below(scope, effect)
    effect = _with_coach(inner, effect, path) if isinstance(effect, May) else effect
    return effect.with_branches(
        {
            key: _settle(scope if key == ("otherwise",) else inner, branch, (*path, *key))
            for key, branch in effect.branches().items()
        }
    )


def _settle(scope: Scope, effects: Effects, path: KeyPath) -> Effects:
    return tuple(_settle_effect(scope, effect, (*path, i)) for i, effect in enumerate(effects))


def _settle_grounds(scope: Scope) -> dict[str, object]:
    rule, on_it = scope.rule, replace(scope, on_terrain=True)
    grounds = {
        place[-1]: ground.model_copy(
            update={"effects": _settle(on_it, ground.effects, (*place, "effects"))}
        )
        for place, ground in rule.grounds.items()
    }
    changes: dict[str, object] = {"terrain": grounds.pop("terrain")} if rule.terrain else {}
    if rule.dungeon:
        changes["dungeon"] = rule.dungeon.model_copy(update={"legend": grounds})
    return changes


def _settle_parts(rule: Rule) -> dict[str, object]:
    return {
        key: tuple(settled(part, (key, index), rule) for index, part in enumerate(each))
        for key, each in rule.inner_rules.items()
    }


def settled(rule: SomeRule, path: KeyPath = (), family: Rule | None = None) -> SomeRule:
    """The rule with every `for` filled in. Raises MistakeError for an effect out of place."""
    standing = Scope(
        rule, family or rule, When.ALWAYS, Who.CASTER if rule.kind == "caster" else Who.EVERYONE
    )
    default = {Aiming.PLAYER: Who.TARGET, Aiming.TEMPLATE: Who.TEMPLATE}.get(rule.aiming)
    cast = replace(
        standing,
        when=When.CALLED,
        default=default,
        has_player=rule.kind == "spell",
        has_target=rule.aiming not in (Aiming.NOTHING, Aiming.TEMPLATE),
    )
    scope = {"card": cast, "event": replace(standing, when=When.CALLED)}.get(rule.kind, standing)
    own = {
        "effects": _settle(scope, rule.effects, (*path, "effects")),
        "success": _settle(cast, rule.success, ("success",)),
        "failure": _settle(replace(cast, default=None), rule.failure, ("failure",)),
    }
    return rule.model_copy(update=_settle_grounds(standing) | _settle_parts(rule) | own)
