"""What a spell's effects say about when to cast it. The coach knows no spell by name."""

from pitchlab.sim.board.record.packed import Effect
from pitchlab.sim.board.vocabulary import Aiming, Until, Who
from pitchlab.sim.coach.odds import chance, dice_chance
from pitchlab.sim.rulebook.basics.values import Shape
from pitchlab.sim.rulebook.effects.base import Clause, Effects
from pitchlab.sim.rulebook.effects.pack_verbs import pack_verb
from pitchlab.sim.rulebook.effects.verbs import branching, lasting, on_player
from pitchlab.sim.rulebook.effects.vocabulary import groups_of, with_branches
from pitchlab.sim.rulebook.model.rules import Rule

# How much is to be gained by waiting for the moment, with a spell that...
WINS_THE_BALL = 1.0
TURNS_A_PLAY = 0.6
HAMPERS_A_DRIVE = 0.5
FILLS_A_GAP = 0.3
HELPS_A_LITTLE = 0.1
ON_TARGET = 0.6  # The share of thrown spells that land where they are aimed.
USUAL_STAT = 3
ON_THE_SPOT = 0.6  # The share of chances for which a caster is up, free and in range.

_BLOWS = (
    on_player.KnockDown,
    on_player.Injure,
    on_player.Stun,
    on_player.Strike,
    on_player.Throw,
    on_player.Remove,
    on_player.DropBall,
    on_player.Hurt,
    on_player.Restart,
    on_player.SendOff,
)
_WHOLE_TEAMS = (Who.OWNER, Who.VISITORS, Who.EVERYONE, Who.TEAM_MATE, Who.OPPONENT)


def _lasting_promise(clause: lasting.Lasting) -> float:
    """What lasts for long is best had early."""
    if clause.until is None or clause.until < Until.END_OF_DRIVE:
        return 0.0
    if clause.for_ and clause.for_.who in _WHOLE_TEAMS and clause.for_.within is None:
        return HELPS_A_LITTLE
    return HAMPERS_A_DRIVE if clause.until == Until.END_OF_DRIVE else TURNS_A_PLAY


def _promise(clause: Shape) -> float:
    if isinstance(clause, _BLOWS):
        return WINS_THE_BALL
    if isinstance(clause, lasting.Lasting):
        return _lasting_promise(clause)
    if isinstance(
        clause, on_player.Teleport | on_player.OpenTunnel | on_player.Clock | on_player.GiveBall
    ):
        return TURNS_A_PLAY
    if isinstance(clause, on_player.Heal | on_player.Rerolls):
        return 0.0 if getattr(clause, "for_good", False) else FILLS_A_GAP
    if isinstance(clause, on_player.Summon | on_player.ChangeWeather):
        return HELPS_A_LITTLE
    if isinstance(clause, branching.RollFor):
        effect = Effect()
        pack_verb(clause, effect)
        odds = dice_chance(effect.dice, effect.amount if clause.needs else USUAL_STAT + 1)
        return max(odds * _best(clause.success), (1 - odds) * _best(clause.failure))
    branches = clause.branches().values() if isinstance(clause, Clause) else ()
    return max(map(_best, branches), default=0.0) * (
        ON_TARGET if isinstance(clause, branching.RollOn) else 1
    )


def _best(clauses: Effects) -> float:
    return max(map(_promise, clauses), default=0.0)


def promise_of(spell: Rule) -> float:
    """From 0 for one that is best cast at once, to 1 for one that is sure to floor a carrier."""
    odds = chance(spell.cast or 1) * (ON_TARGET if spell.aiming == Aiming.THROW else 1)
    best = _best(spell.success + spell.effects)
    must_be_near = spell.kind == "spell" and (best > TURNS_A_PLAY or spell.aiming >= Aiming.SQUARE)
    return odds * best * (ON_THE_SPOT if must_be_near else 1)


def is_blast(spell: Rule) -> bool:
    """Whether it works on an area, so that players who stand together all suffer."""
    for clause in with_branches(spell.success + spell.effects):
        takes_all = not (isinstance(clause, branching.RollFor) and clause.first_only)
        groups = [group for key, group in groups_of(clause).items() if key != "plus"]
        if takes_all and any(
            group.within or group.line or group.who == Who.TEMPLATE for group in groups
        ):
            return True
    return False
