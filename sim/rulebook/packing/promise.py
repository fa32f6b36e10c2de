"""What a spell's effects say about when to cast it. The coach knows no spell by name."""

from pitchlab.sim.board.record.packed import Dice
from pitchlab.sim.board.vocabulary import Aiming, Who
from pitchlab.sim.coach.odds import chance, dice_chance
from pitchlab.sim.rulebook.effects.base import TURNS_A_PLAY, Effect, Effects, Verb, groups_of
from pitchlab.sim.rulebook.effects.verbs import branching
from pitchlab.sim.rulebook.effects.walking import with_branches
from pitchlab.sim.rulebook.model.rules.rule import Rule

ON_TARGET = 0.6  # The share of thrown spells that land where they are aimed.
USUAL_STAT = 3
ON_THE_SPOT = 0.6  # The share of chances for which a caster is up, free and in range.


def dice_of(effect: branching.RollFor | branching.RollOn) -> Dice:
    dice = Dice()
    dice.count, dice.sides = effect.roll.packed
    return dice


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
