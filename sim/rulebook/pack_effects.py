"""Packs rules' effects and spells into the engine's flat tables."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import singledispatch

from sim.board.packed import (
    ANY_DISTANCE,
    ANY_WEATHER,
    NO_EFFECT,
    Effect,
    Rules,
    Selector,
    Spell,
    Until,
    Verb,
    When,
    Who,
)
from sim.board.words import HOME
from sim.rulebook import vocabulary as words
from sim.rulebook.rules import Rule
from sim.rulebook.values import DiceCode, Shape


def _mask(positions: Iterable[int]) -> int:
    return sum(1 << position for position in set(positions))


def _pack_group(selector: Selector, group: words.Group) -> None:
    selector.who = group.who
    selector.within = ANY_DISTANCE if group.within is None else group.within
    selector.around_target = group.of == "target"
    selector.compares, selector.higher = group.higher is not None, group.higher or 0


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
    effect.verb, effect.subject = Verb.GRANT, clause.grant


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


@pack_verb.register
def _(clause: words.KnockDown, effect: Effect) -> None:
    effect.verb, effect.injury = Verb.KNOCK_DOWN, clause.injury
    effect.breaks_armour, effect.armour = clause.armour is None, clause.armour or 0
    effect.spares_turn = clause.ends_turn != "always"


@pack_verb.register
def _(clause: words.Injure, effect: Effect) -> None:
    effect.verb, effect.injury = Verb.INJURE, clause.injury


@pack_verb.register
def _(clause: words.Block, effect: Effect) -> None:
    effect.verb, effect.amount = Verb.BLOCK, clause.strength


@pack_verb.register
def _(clause: words.MoveBall, effect: Effect) -> None:
    effect.verb = Verb.MOVE_BALL
    if isinstance(clause.move_ball, DiceCode):
        effect.dice.count, effect.dice.sides = clause.move_ball
    else:
        effect.amount = clause.move_ball


@dataclass(frozen=True)
class _Source:
    rule: Rule
    watched: bool
    weather: int


class EffectPacker:
    """`origins` gives the rule and the clause behind each packed effect, by its index."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.origins: dict[int, tuple[Rule, words.Clause]] = {}
        rules.effect_count = NO_EFFECT + 1

    def add_rule(self, rule: Rule, watched: bool, weather: int = ANY_WEATHER) -> None:
        """Spells and casters fire with each cast, so their own effects are not counted."""
        source = _Source(rule, watched and rule.kind not in ("spell", "caster"), weather)
        for clause in rule.effects:
            if isinstance(clause, words.Clause):
                self._add(source, clause, clause.when or When.ALWAYS)
        if rule.kind == "spell":
            spell = self._rules.spells[self._rules.spell_count]
            self._rules.spell_count += 1
            spell.side, spell.watched, spell.needs = HOME, watched, rule.cast or 0
            spell.success = self._add_chain(source, rule.success)
            spell.failure = self._add_chain(source, rule.failure)
            _pack_aiming(spell, rule)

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
        effect.owner, effect.watched = HOME, source.watched
        effect.until = getattr(clause, "until", None) or Until.END_OF_MATCH
        effect.whom.within = effect.only_if.within = ANY_DISTANCE
        for group in words.groups_of(clause).values():
            _pack_group(effect.whom, group)
        if clause.if_ and clause.if_.player is not None:
            effect.only_if.who = clause.if_.player
        pack_verb(clause, effect)
        if isinstance(clause, words.RollFor):
            effect.success = self._add_chain(source, clause.success)
            effect.failure = self._add_chain(source, clause.failure)
        rules.awaited |= 1 << when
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
