"""Packs an effect's condition."""

from collections.abc import Iterable

from pitchlab.sim.board.pitch.area import include
from pitchlab.sim.board.pitch.geometry import square_at
from pitchlab.sim.board.record.packed import MAX_READING, MAX_TOTAL, Effect
from pitchlab.sim.board.vocabulary import Gauge, When, Who
from pitchlab.sim.jit.bits import mask_of
from pitchlab.sim.rulebook.basics.values import DiceCode, normal
from pitchlab.sim.rulebook.effects.base import Clause
from pitchlab.sim.rulebook.effects.conditions import Condition
from pitchlab.sim.rulebook.effects.results import results_meant
from pitchlab.sim.rulebook.effects.verbs.lasting import Modify, Redraw
from pitchlab.sim.rulebook.model.fixtures import Fixture
from pitchlab.sim.rulebook.packing.players import pack_group, pack_traits

NEVER = 1 << 62  # The mask of a condition that nothing in this match can meet.


def _pack_gauges(effect: Effect, condition: Condition, fixture: Fixture) -> None:
    effect.gauges, effect.whose = mask_of(condition.gauges), condition.whose or Who.EVERYONE
    for gauge, span in condition.gauges.items():
        effect.lows[gauge], effect.highs[gauge] = span
    if condition.players:
        pack_group(effect.counted, condition.players, fixture)


def _pack_roll(effect: Effect, condition: Condition, when: When, fixture: Fixture) -> None:
    events = [event.id for event in fixture.events]
    effect.rolls = mask_of(condition.roll)
    effect.results = mask_of(
        n for word in condition.result for n in results_meant(when, word, events)
    )
    if condition.natural:
        table = {When.KICK_OFF: "kick-off", When.INJURY_ROLLED: "injury"}.get(when)
        dice = fixture.dice(table) if table else DiceCode(1, MAX_TOTAL)
        effect.totals = mask_of(dice.places(condition.natural.numbers)) or NEVER


def _weathers(names: Iterable[str], fixture: Fixture) -> int:
    wanted = set(map(normal, names))
    found = mask_of(
        index
        for index, each in enumerate(fixture.weathers if wanted else ())
        if wanted & {normal(each.id), normal(each.id.rpartition("/")[2]), normal(each.title)}
    )
    return found or NEVER if wanted else 0


def pack_condition(effect: Effect, clause: Clause, when: When, fixture: Fixture) -> None:
    """`when` is the moment that it stands under. Its states are packed with its rule's."""
    effect.lows, effect.highs = [-MAX_READING] * len(Gauge), [MAX_READING] * len(Gauge)
    if (condition := clause.if_) is None:
        return
    effect.only_if.who, effect.on_squares = condition.player or Who.EVERYONE, bool(condition.square)
    pack_traits(effect.only_if, condition, fixture)
    _pack_gauges(effect, condition, fixture)
    _pack_roll(effect, condition, when, fixture)
    effect.turn_of = condition.turn_of or Who.EVERYONE
    effect.kicking = condition.kicking or Who.EVERYONE
    effect.naturals, effect.ball_states = mask_of(condition.casting_roll), mask_of(condition.ball)
    effect.arrivals, effect.ranges = mask_of(condition.came_by), mask_of(condition.range)
    effect.actions = mask_of(condition.action)
    effect.weathers = _weathers(condition.weather, fixture)
    effect.causes = 0 if isinstance(clause, Modify | Redraw) else mask_of(condition.causes)
    effect.phases = 1 << condition.is_early if condition.during else 0
    for column, row in condition.area:
        include(effect.squares, square_at(column, row))
