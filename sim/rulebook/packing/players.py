"""Packs whom an effect is for."""

from pitchlab.sim.board.game import AWAY, HOME, SLOTS_IN_TEAM, Stat
from pitchlab.sim.board.record.packed import ANY_DISTANCE, MAX_READING, Effect, Selector
from pitchlab.sim.board.vocabulary import Among, Line, Pick, State, When, Who
from pitchlab.sim.jit.bits import mask_of
from pitchlab.sim.rulebook.effects.base import OFF_PITCH, Clause
from pitchlab.sim.rulebook.effects.groups import Group, Kinds, Traits
from pitchlab.sim.rulebook.effects.pack_values import pack_amount
from pitchlab.sim.rulebook.effects.scope import bare
from pitchlab.sim.rulebook.effects.verbs import branching, on_player
from pitchlab.sim.rulebook.effects.vocabulary import groups_of
from pitchlab.sim.rulebook.game.rosters import find_race, is_position
from pitchlab.sim.rulebook.model.fixtures import Fixture
from pitchlab.sim.rulebook.model.rules import Rule
from pitchlab.sim.rulebook.model.teams import Team

_LINEMAN = "lineman"
_MAY_HAVE_LEFT = (When.INJURY_ROLLED, When.ROLL_MADE, When.SENT_OFF)


def _is_of_kind(traits: Kinds, team: Team, position: str) -> bool:
    """Whether a player has one of the races and one of the positions that it asks for."""
    races = [find_race(name, team.edition) for name in traits.race]
    names = [position, *([_LINEMAN] if position == team.roster.lineman else [])]
    has_position = any(is_position(name, each) for name in names for each in traits.position)
    return (not races or team.race in races) and (not traits.position or has_position)


def _excluded(traits: Traits, fixture: Fixture) -> int:
    is_choosy = traits.race or traits.position or traits.except_
    teams = ((HOME, fixture.home), (AWAY, fixture.away)) if is_choosy else ()
    return mask_of(
        number
        for side, team in teams
        for number, position in enumerate(fixture.positions(team), start=side * SLOTS_IN_TEAM)
        if not _is_of_kind(traits, team, position)
        or (traits.except_ and _is_of_kind(traits.except_, team, position))
    )


def pack_traits(selector: Selector, traits: Traits, fixture: Fixture) -> None:
    selector.narrows, selector.excluded = traits.narrows, _excluded(traits, fixture)
    selector.without[: len(traits.without)] = traits.without
    selector.having[: len(traits.with_)] = traits.with_
    selector.at_least = [(traits.at_least or {}).get(stat, 0) for stat in Stat]
    selector.at_most = [(traits.at_most or {}).get(stat, MAX_READING) for stat in Stat]
    selector.states, selector.sideline = traits.states, traits.sideline or 0
    selector.zones = mask_of(traits.in_)
    selector.holding = 0 if traits.has_ball is None else 1 << traits.has_ball
    selector.tallied = 0 if traits.tallied is None else 1 << traits.tallied


def pack_group(selector: Selector, group: Group, fixture: Fixture) -> None:
    pack_traits(selector, group, fixture)
    selector.who, selector.line = group.who, group.line or Line.NONE
    selector.within = ANY_DISTANCE if group.within is None else group.within
    selector.around_target, selector.around_ball = group.of == "target", group.of == "ball"
    selector.compares, selector.higher = group.higher is not None, group.higher or 0
    selector.pick = Pick.RANDOM if group.random else Pick.CHOSEN if group.chosen else Pick.ALL
    selector.among = group.from_ or Among.BOTH_TEAMS
    selector.number = pack_amount(selector.dice, group.random or group.chosen or 0)


def _names_dugout(rule: Rule, clause: Clause) -> bool:
    aims_there = rule.target is not None and rule.target.reaches_dugout
    groups = groups_of(clause).values()
    return any(group.reaches_dugout or (aims_there and group.who == Who.TARGET) for group in groups)


def _reaches_dugout(effect: Effect, clause: Clause, rule: Rule, when: When) -> bool:
    may_have_left = when in _MAY_HAVE_LEFT or isinstance(clause, on_player.Remove)
    if may_have_left and effect.whom.who == Who.PLAYER:
        return True
    return effect.per_team or when in OFF_PITCH or _names_dugout(rule, clause)


def pack_players(effect: Effect, clause: Clause, rule: Rule, when: When, fixture: Fixture) -> None:
    """`when` is the moment that it stands under."""
    effect.whom.within = effect.only_if.within = ANY_DISTANCE
    groups = groups_of(clause)
    for key, group in groups.items():
        pack_group(effect.plus if key == "plus" else effect.whom, group, fixture)
    if isinstance(clause, branching.May) and clause.coach:
        pack_group(effect.plus, bare(clause.coach), fixture)
    if when in OFF_PITCH and effect.whom.pick != Pick.ALL and not effect.whom.states:
        effect.whom.narrows, effect.whom.states = True, 1 << State.IN_RESERVE
    effect.per_team = "for-team" in groups
    is_for_nobody = isinstance(clause, branching.Branching) and not (clause.for_ or clause.for_team)
    effect.rolled_once = is_for_nobody or isinstance(clause, branching.Recast)
    effect.reaches_dugout = _reaches_dugout(effect, clause, rule, when)
