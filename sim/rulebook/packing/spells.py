"""Packs what a spell or a card has besides its effects: its roll, its aim and its promise.

The coach knows no spell by name, so the promise of its effects tells him when to cast it.
"""

from pitchlab.sim.board.record.packed import ANY_DISTANCE, Spell
from pitchlab.sim.board.vocabulary import Aiming, Who
from pitchlab.sim.coach.odds import chance, dice_chance
from pitchlab.sim.jit.bits import mask_of
from pitchlab.sim.rulebook.effects.base import TURNS_A_PLAY, Effect, Effects, Verb, groups_of
from pitchlab.sim.rulebook.effects.groups import ON_PITCH
from pitchlab.sim.rulebook.effects.verbs import branching
from pitchlab.sim.rulebook.effects.walking import with_branches
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.model.rules.rule import Rule
from pitchlab.sim.rulebook.packing.players import excluded_by
from pitchlab.sim.rulebook.packing.risks import USUAL_STAT, dice_of

ON_TARGET = 0.6  # The share of thrown spells that land where they are aimed.
ON_THE_SPOT = 0.6  # The share of chances for which a caster is up, free and in range.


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


def _promise(effect: Verb) -> float:
    if not isinstance(effect, Effect):
        return 0.0
    if effect.promise is not None:
        return effect.promise
    if isinstance(effect, branching.RollFor):
        odds = dice_chance(dice_of(effect), effect.needs or USUAL_STAT + 1)
        return max(odds * _best(effect.success), (1 - odds) * _best(effect.failure))
    best = max(map(_best, effect.branches().values()), default=0.0)
    return best * (ON_TARGET if isinstance(effect, branching.RollOn) else 1)


def _best(effects: Effects) -> float:
    return max(map(_promise, effects), default=0.0)


def promise_of(spell: Rule) -> float:
    """From 0 for one that is best cast at once, to 1 for one that is sure to floor a carrier."""
    odds = chance(spell.cast or 1) * (ON_TARGET if spell.aiming == Aiming.THROW else 1)
    best = _best(spell.success + spell.effects)
    aims_at_ground = spell.aiming in (Aiming.SQUARE, Aiming.THROW, Aiming.TEMPLATE)
    must_be_near = spell.kind == "spell" and (best > TURNS_A_PLAY or aims_at_ground)
    return odds * best * (ON_THE_SPOT if must_be_near else 1)


def is_blast(spell: Rule) -> bool:
    """Whether it works on an area, so that players who stand together all suffer."""
    for effect in with_branches(spell.success + spell.effects):
        takes_all = not (isinstance(effect, branching.RollFor) and effect.first_only)
        groups = [group for key, group in groups_of(effect).items() if key != "plus"]
        if takes_all and any(
            group.within or group.line or group.who == Who.TEMPLATE for group in groups
        ):
            return True
    return False
