"""What the effects of a field or a weather risk, for a coach who knows no rule by name."""

from collections.abc import Mapping

from pitchlab.sim.board.record.packed import Dice
from pitchlab.sim.board.rolls.targets import AGILITY_BASE, EASIEST
from pitchlab.sim.board.vocabulary import Ban, Peril, When, Who
from pitchlab.sim.coach.hazards import FORESEEN_MOMENTS
from pitchlab.sim.coach.odds import dice_chance
from pitchlab.sim.rulebook.basics.values import Shape, read_totals
from pitchlab.sim.rulebook.effects.base import Clause, Effects
from pitchlab.sim.rulebook.effects.verbs import branching, lasting, on_player
from pitchlab.sim.rulebook.effects.vocabulary import groups_of, with_branches
from pitchlab.sim.rulebook.model.rules import Rule
from pitchlab.sim.rulebook.packing.promise import USUAL_STAT

GLANCING = 0.5  # The odds that an effect which may come to nothing does harm.

_SURE_HARMS = (
    on_player.KnockDown
    | on_player.Injure
    | on_player.Stun
    | on_player.Throw
    | on_player.Remove
    | on_player.SendOff
    | on_player.Warp
    | on_player.DropBall
    | lasting.Fail
    | on_player.Cancel
    | on_player.Turnover
    | on_player.Restart
)


def _dice_of(clause: branching.RollFor | branching.RollOn) -> Dice:
    dice = Dice()
    dice.count, dice.sides = clause.roll.packed
    return dice


def _harm(clause: Shape) -> float:
    holds = isinstance(clause, lasting.Forbid) and {Ban.ACTION, Ban.MOVEMENT} & set(clause.bans)
    if holds or isinstance(clause, _SURE_HARMS):
        return 1.0
    return GLANCING if isinstance(clause, on_player.Strike | on_player.Hurt) else 0.0


def _risk(clause: Shape, named: Mapping[str, Rule]) -> float:
    if isinstance(clause, on_player.TurnInto):
        ground = named[clause.turn_into].terrain if clause.turn_into in named else None
        return risk_of(ground.effects, named) if ground else 0.0
    if isinstance(clause, branching.RollFor):
        needs = clause.needs or (
            clause.test and max(EASIEST, AGILITY_BASE - USUAL_STAT - clause.test.offset)
        )
        odds = dice_chance(_dice_of(clause), needs) if needs else GLANCING
        return odds * risk_of(clause.success, named) + (1 - odds) * risk_of(clause.failure, named)
    if isinstance(clause, on_player.Move | branching.Do):
        return risk_of(clause.do if isinstance(clause, branching.Do) else clause.success, named)
    if isinstance(clause, branching.RollOn):
        dice, risk = _dice_of(clause), 0.0
        for row, effects in clause.results.items():
            totals = clause.roll.places(read_totals(row))
            odds = dice_chance(dice, totals[0]) - dice_chance(dice, totals[-1] + 1)
            risk += odds * risk_of(effects, named)
        return risk
    return _harm(clause)


def risk_of(clauses: Effects, named: Mapping[str, Rule]) -> float:
    """The odds of the likeliest harm among them. `named` has the rules that they refer to."""
    return max((_risk(clause, named) for clause in clauses), default=0.0)


def perils_of(clause: Clause) -> set[Peril]:
    perils = set()
    for each in filter(_harm, with_branches((clause,))):
        groups = groups_of(each).values()
        if any(group.of == "ball" for group in groups):
            perils.add(Peril.BYSTANDERS)
        elif all(group.who in (Who.PLAYER, Who.CARRIER) for group in groups):
            perils.add(Peril.PLAYER)
        if isinstance(each, on_player.Restart):
            perils.add(Peril.DRIVE)
    return perils


def is_foreseen(clause: Clause) -> bool:
    """Whether the coach weighs such an effect that waits for a moment."""
    if clause.when is not None and clause.when <= When.END_OF_DRIVE:
        return True  # It finds what has changed before it makes any plan.
    perils = perils_of(clause)
    if clause.when == When.END_OF_TURN:
        return bool(perils - {Peril.PLAYER})
    is_anywhere = not (clause.if_ and (clause.if_.square or clause.if_.action))
    return is_anywhere and Peril.PLAYER in perils and clause.when in FORESEEN_MOMENTS
