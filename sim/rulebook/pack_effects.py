"""Packs rules' effects and spells into the engine's flat tables."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import singledispatch

from sim.board.area import include
from sim.board.geometry import square_at
from sim.board.packed import (
    ANY_DISTANCE,
    ANY_WEATHER,
    MOST_PRAYERS,
    NO_EFFECT,
    Among,
    Dice,
    Effect,
    Pick,
    Rules,
    Selector,
    Spell,
    Until,
    Verb,
    When,
    Who,
)
from sim.board.words import AWAY, HOME, Skill, Stat
from sim.rulebook import vocabulary as words
from sim.rulebook.edition_rules import Prayer
from sim.rulebook.rules import Rule
from sim.rulebook.values import DiceCode, Shape


def _mask(positions: Iterable[int]) -> int:
    return sum(1 << position for position in set(positions))


def _pack_amount(dice: Dice, amount: DiceCode | int) -> int:
    """Fill in the dice, and return the part that is not rolled."""
    if isinstance(amount, int):
        return amount
    dice.count, dice.sides = amount
    return 0


def _pack_group(selector: Selector, group: words.Group) -> None:
    selector.who = group.who
    selector.within = ANY_DISTANCE if group.within is None else group.within
    selector.around_target = group.of == "target"
    selector.compares, selector.higher = group.higher is not None, group.higher or 0
    selector.without = group.without or Skill.NONE
    selector.stat, selector.at_least = next(iter((group.at_least or {Stat.MA: 0}).items()))
    selector.pick = Pick.RANDOM if group.random else Pick.CHOSEN if group.chosen else Pick.ALL
    selector.among = group.from_ or Among.BOTH_TEAMS
    selector.number = _pack_amount(selector.dice, group.random or group.chosen or 0)


def _pack_condition(effect: Effect, condition: words.Condition) -> None:
    effect.only_if.who, effect.on_squares = condition.player or Who.EVERYONE, bool(condition.square)
    for column, row in condition.square:
        include(effect.squares, square_at(column, row))


@singledispatch
def pack_verb(clause: Shape, effect: Effect) -> None:
    """Fill in the fields that belong to the clause's verb."""
    simple = {
        words.MissNextDrive: Verb.MISS_NEXT_DRIVE,
        words.Turnover: Verb.TURNOVER,
        words.Cancel: Verb.CANCEL,
    }
    effect.verb = simple[type(clause)]


@pack_verb.register
def _(clause: words.Modify, effect: Effect) -> None:
    effect.verb, effect.amount = Verb.MODIFY, clause.by
    effect.subject = _mask(words.rolls_of(clause))


@pack_verb.register
def _(clause: words.Redraw, effect: Effect) -> None:
    effect.verb, effect.subject = Verb.REDRAW, _mask(words.rolls_of(clause))


@pack_verb.register
def _(clause: words.Change, effect: Effect) -> None:
    effect.verb, effect.subject = Verb.CHANGE, clause.change
    effect.amount, effect.minimum = clause.by, clause.minimum


@pack_verb.register
def _(clause: words.Grant, effect: Effect) -> None:
    effect.verb, effect.subject = Verb.GRANT, clause.grant.skill
    effect.amount = clause.grant.level


@pack_verb.register
def _(clause: words.Forbid, effect: Effect) -> None:
    effect.verb, effect.subject = Verb.FORBID, _mask(clause.bans)


@pack_verb.register
def _(clause: words.Extra, effect: Effect) -> None:
    effect.verb = words.EXTRAS[clause.extra]


@pack_verb.register
def _(clause: words.RollFor, effect: Effect) -> None:
    effect.verb, effect.first_only = Verb.ROLL, clause.first_only
    effect.dice.count, effect.dice.sides = clause.roll
    effect.against_stat, effect.subject = clause.over is not None, clause.over or 0
    effect.amount, effect.rolled_once = clause.needs or 0, clause.for_ is None
    effect.adds_players = clause.plus is not None


@pack_verb.register
def _(clause: words.KnockDown, effect: Effect) -> None:
    effect.verb, effect.injury = Verb.KNOCK_DOWN, clause.injury
    effect.breaks_armour, effect.armour = clause.armour is None, clause.armour or 0
    effect.spares_turn = clause.ends_turn != "always"
    effect.hits_the_fallen = clause.even_if_down


@pack_verb.register
def _(clause: words.Throw, effect: Effect) -> None:
    effect.verb, effect.amount = Verb.THROW, _pack_amount(effect.dice, clause.distance)


@pack_verb.register
def _(clause: words.Remove, effect: Effect) -> None:
    effect.verb, effect.into_crowd = Verb.REMOVE, clause.to == "crowd"


@pack_verb.register
def _(clause: words.Injure, effect: Effect) -> None:
    effect.verb, effect.injury = Verb.INJURE, clause.injury


@pack_verb.register
def _(clause: words.Block, effect: Effect) -> None:
    effect.verb, effect.amount = Verb.BLOCK, clause.strength


@pack_verb.register
def _(clause: words.MoveBall, effect: Effect) -> None:
    effect.verb, effect.amount = Verb.MOVE_BALL, _pack_amount(effect.dice, clause.move_ball)


@dataclass(frozen=True)
class _Source:
    rule: Rule
    watched: bool
    weather: int = ANY_WEATHER
    owner: int = HOME
    prayer: int = 0


class EffectPacker:
    """`origins` gives the rule and the clause behind each packed effect, by its index."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.origins: dict[int, tuple[Rule, words.Clause]] = {}
        rules.effect_count = NO_EFFECT + 1

    def add_rule(self, rule: Rule, watched: bool, weather: int = ANY_WEATHER) -> None:
        """Spells and casters fire with each cast, so their own effects are not counted."""
        source = _Source(rule, watched and rule.kind not in ("spell", "caster"), weather)
        self._add_standing(source)
        if rule.kind == "spell":
            spell = self._rules.spells[self._rules.spell_count]
            self._rules.spell_count += 1
            spell.side, spell.watched, spell.needs = HOME, watched, rule.cast or 0
            spell.success = self._add_chain(source, rule.success)
            spell.failure = self._add_chain(source, rule.failure)
            _pack_aiming(spell, rule)

    def add_prayers(self, prayers: Sequence[Prayer]) -> None:
        """Each is packed for either team."""
        self._rules.prayer_count = len(prayers)
        for side in (HOME, AWAY):
            for index, prayer in enumerate(prayers, start=side * MOST_PRAYERS):
                source = _Source(prayer, False, owner=side, prayer=1 << index)
                self._add_standing(source)
                self._rules.prayers[index].until = prayer.lasts
                self._rules.prayers[index].at_once = self._add_chain(source, prayer.success)

    def _add_standing(self, source: _Source) -> None:
        for clause in source.rule.effects:
            if isinstance(clause, words.Clause):
                self._add(source, clause, clause.when or When.ALWAYS)

    def _add_chain(self, source: _Source, clauses: words.Effects) -> int:
        first = NO_EFFECT
        for clause in reversed(clauses):
            assert isinstance(clause, words.Clause)
            index = self._add(source, clause, When.CALLED)
            self._rules.effects[index].next, first = first, index
        return first

    def _add(self, source: _Source, clause: words.Clause, when: When) -> int:
        rules = self._rules
        index, effect = rules.effect_count, rules.effects[rules.effect_count]
        rules.effect_count += 1
        self.origins[index] = (source.rule, clause)
        effect.when, effect.weather = when, source.weather
        effect.owner, effect.watched, effect.prayer = source.owner, source.watched, source.prayer
        effect.until = getattr(clause, "until", None) or Until.END_OF_MATCH
        effect.whom.within = effect.only_if.within = ANY_DISTANCE
        for key, group in words.groups_of(clause).items():
            _pack_group(effect.plus if key == "plus" else effect.whom, group)
        if clause.if_:
            _pack_condition(effect, clause.if_)
        pack_verb(clause, effect)
        if isinstance(clause, words.RollFor):
            effect.success = self._add_chain(source, clause.success)
            effect.failure = self._add_chain(source, clause.failure)
        rules.follows_carrier |= when == When.ALWAYS and effect.whom.who == Who.CARRIER
        return index


def _pack_aiming(spell: Spell, rule: Rule) -> None:
    spell.aiming, spell.target.within = rule.aiming, ANY_DISTANCE
    if rule.target is None:
        return
    spell.target.who = rule.target.players
    spell.target.within = ANY_DISTANCE if rule.target.within is None else rule.target.within
    layouts = rule.target.template.layouts() if rule.target.template else []
    spell.aims = len(layouts)
    for template, layout in zip(spell.templates, layouts, strict=False):
        template.size = len(layout)
        for index, square in enumerate(layout):
            template.ranks[index], template.columns[index], template.rows[index] = square
