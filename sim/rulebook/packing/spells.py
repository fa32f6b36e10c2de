"""Packs what a spell or a card has besides its effects: its roll, its aim and its promise."""

from pitchlab.sim.board.record.packed import ANY_DISTANCE, Spell
from pitchlab.sim.jit.bits import mask_of
from pitchlab.sim.rulebook.effects.base import Effect
from pitchlab.sim.rulebook.effects.groups import ON_PITCH
from pitchlab.sim.rulebook.effects.verbs import branching
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.model.rules.rule import Rule
from pitchlab.sim.rulebook.packing.players import excluded_by
from pitchlab.sim.rulebook.packing.promise import is_blast, promise_of


def _cuts_of_casting_roll(rule: Rule) -> int:
    conditions = [each.if_ for each in rule.all_effects if isinstance(each, Effect)]
    spans = [each.casting_roll for each in conditions if each and each.casting_roll]
    return mask_of(total for span in spans for total in (span[0], span[-1] + 1))


def _pack_aiming(spell: Spell, rule: Rule, fixture: Fixture) -> None:
    spell.aiming, spell.target.within = rule.aiming, ANY_DISTANCE
    if rule.target is None:
        return
    rule.target.pack_traits(spell.target, excluded_by(rule.target, fixture))
    spell.target.narrows = True
    spell.target.who, spell.target.states = rule.target.players, rule.target.states or ON_PITCH
    spell.needs_empty_square = rule.target.empty
    spell.target.within = ANY_DISTANCE if rule.target.within is None else rule.target.within
    layouts = rule.target.template.layouts() if rule.target.template else []
    spell.aims = len(layouts)
    for template, layout in zip(spell.templates, layouts, strict=False):
        template.size = len(layout)
        for index, square in enumerate(layout):
            template.ranks[index], template.columns[index], template.rows[index] = square


def pack_spell(spell: Spell, rule: Rule, fixture: Fixture) -> None:
    spell.needs, spell.contested = rule.cast or 0, rule.contested
    spell.moments, spell.naturals = mask_of(rule.play), _cuts_of_casting_roll(rule)
    spell.promise, spell.is_blast = promise_of(rule), is_blast(rule)
    first = (rule.success + rule.effects)[0]
    spell.options = len(first.choose) if isinstance(first, branching.Choose) else 1
    _pack_aiming(spell, rule, fixture)
