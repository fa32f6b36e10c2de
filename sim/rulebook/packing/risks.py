"""What the effects of a field or a weather risk, for a coach who knows no rule by name."""

from collections.abc import Mapping

from pitchlab.sim.board.record.packed import Dice
from pitchlab.sim.board.rolls.targets import AGILITY_BASE, EASIEST
from pitchlab.sim.board.vocabulary import At, Danger, When, Who
from pitchlab.sim.coach.odds import dice_chance
from pitchlab.sim.rulebook.basics.values import FileModel, read_totals
from pitchlab.sim.rulebook.effects.base import POSSIBLE_HARM, Effect, Effects, groups_of
from pitchlab.sim.rulebook.effects.verbs import branching
from pitchlab.sim.rulebook.effects.verbs.on_match import Restart
from pitchlab.sim.rulebook.effects.verbs.on_player import Move
from pitchlab.sim.rulebook.effects.verbs.spells_and_terrain import TurnInto
from pitchlab.sim.rulebook.effects.walking import with_branches
from pitchlab.sim.rulebook.model.rules.rule import Rule

USUAL_STAT = 3


def dice_of(effect: branching.RollFor | branching.RollOn) -> Dice:
    dice = Dice()
    dice.count, dice.sides = effect.roll.packed
    return dice


def _risk(effect: FileModel, named: Mapping[str, Rule]) -> float:
    if isinstance(effect, TurnInto):
        ground = named[effect.turn_into].terrain if effect.turn_into in named else None
        return risk_of(ground.effects, named) if ground else 0.0
    if isinstance(effect, branching.RollFor):
        needs = effect.needs or (
            effect.test and max(EASIEST, AGILITY_BASE - USUAL_STAT - effect.test.offset)
        )
        odds = dice_chance(dice_of(effect), needs) if needs else POSSIBLE_HARM
        return odds * risk_of(effect.success, named) + (1 - odds) * risk_of(effect.failure, named)
    if isinstance(effect, Move | branching.Do):
        return risk_of(effect.do if isinstance(effect, branching.Do) else effect.success, named)
    if isinstance(effect, branching.RollOn):
        dice, risk = dice_of(effect), 0.0
        for row, effects in effect.results.items():
            totals = effect.roll.places(read_totals(row))
            odds = dice_chance(dice, totals[0]) - dice_chance(dice, totals[-1] + 1)
            risk += odds * risk_of(effects, named)
        return risk
    return effect.harm if isinstance(effect, Effect) else 0.0


def risk_of(effects: Effects, named: Mapping[str, Rule]) -> float:
    """The odds of the likeliest harm among them. `named` has the rules that they refer to."""
    return max((_risk(effect, named) for effect in effects), default=0.0)


def dangers_of(effect: Effect) -> set[Danger]:
    dangers = set()
    for each in with_branches((effect,)):
        if not (isinstance(each, Effect) and each.harm):
            continue
        groups = groups_of(each).values()
        if any(group.of == "ball" for group in groups):
            dangers.add(Danger.BYSTANDERS)
        elif all(group.who in (Who.PLAYER, Who.CARRIER) for group in groups):
            dangers.add(Danger.PLAYER)
        if isinstance(each, Restart):
            dangers.add(Danger.DRIVE)
    return dangers


def is_foreseen(effect: Effect) -> bool:
    """Whether the coach weighs such an effect that waits for a moment."""
    if effect.when is not None and effect.when.has(At.BETWEEN_DRIVES):
        return True  # It finds what has changed before it makes any plan.
    dangers = dangers_of(effect)
    if effect.when == When.END_OF_TURN:
        return bool(dangers - {Danger.PLAYER})
    is_anywhere = not (effect.if_ and (effect.if_.square or effect.if_.action))
    return is_anywhere and Danger.PLAYER in dangers and effect.when in When.having(At.FORESEEN)
