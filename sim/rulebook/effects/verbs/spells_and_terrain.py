"""The verbs that work only in a spell, or only on terrain."""

from typing import Annotated

from pitchlab.sim.board.record.packed import Effect as PackedEffect
from pitchlab.sim.board.vocabulary import Aiming, Who
from pitchlab.sim.referee.effects import branching, moving, on_match, on_player
from pitchlab.sim.rulebook.basics.amounts import Amount
from pitchlab.sim.rulebook.basics.errors import MistakeError
from pitchlab.sim.rulebook.basics.values import Name, as_written, normalise, one_of
from pitchlab.sim.rulebook.effects.base import SURE_HARM, Effect, Effects, SomeOf
from pitchlab.sim.rulebook.effects.english_effects import describe_chain
from pitchlab.sim.rulebook.effects.english_terms import squares
from pitchlab.sim.rulebook.effects.groups import Whom, bare
from pitchlab.sim.rulebook.effects.pack_values import Links, pack_amount
from pitchlab.sim.rulebook.effects.scope import Scope
from pitchlab.sim.rulebook.effects.verbs.branching import describe_outcomes

NO_TERRAIN = "nothing"


class Scatter(Effect, word="scatter"):
    """The spell moves so many times from the player who is its target. `success` is for whoever is
    there, as `player`.
    Example: In a spell: `- {scatter: 2, success: [knock-down: player]}`
    """

    handler = on_match.scatter_spell
    scatter: Amount
    success: Annotated[Effects, SomeOf]

    def check_place(self, scope: Scope) -> None:
        if not (scope.has_target and scope.aiming == Aiming.PLAYER):
            raise MistakeError("`scatter` needs a spell whose `target` is a player.")

    def scope_below(self, scope: Scope) -> Scope:
        return scope.for_player().afterwards()

    def describe(self) -> str:
        on_a_hit = f"if a player is there, {describe_chain(self.success)}"
        return f"the spell scatters {squares(self.scatter)} ({on_a_hit})"

    def pack(self, packed: PackedEffect) -> None:
        packed.amount = pack_amount(packed.dice, self.scatter)


class OpenTunnel(Effect, word="tunnel"):
    """Joins the target square to an empty one up to so far away. The first player into either comes
    out of the other. One is open at a time.
    Example: In a spell on a square: `- tunnel: D6`
    """

    handler = on_match.open_tunnel
    tunnel: Amount

    def check_place(self, scope: Scope) -> None:
        if not (scope.has_target and scope.aiming == Aiming.SQUARE):
            raise MistakeError("`tunnel` needs a spell whose `target` is a square.")

    def describe(self) -> str:
        far_end = f"an empty one up to {squares(self.tunnel)} away"
        return f"a tunnel joins that square to {far_end}, until somebody has gone through it"

    def pack(self, packed: PackedEffect) -> None:
        packed.amount = pack_amount(packed.dice, self.tunnel)


class Recast(Effect, word="roll"):
    """Makes the casting roll again, with its own `success` and `failure`.
    Example: In a spell: `- {roll: casting, success: [stun: target]}`
    """

    headings = ("`roll: casting`",)
    handler = branching.recast
    roll: str
    success: Effects = ()
    failure: Effects = ()

    @classmethod
    def reads(cls, data: dict[str, object]) -> bool:
        return normalise(data["roll"]) == "casting"

    def check_place(self, scope: Scope) -> None:
        scope.check_is_casting()

    def describe(self) -> str:
        return f"make the casting roll again{describe_outcomes(self.success, self.failure)}"

    def pack(self, packed: PackedEffect) -> None:
        packed.rolled_once = True


class Learn(Effect, word="learn"):
    """The caster knows one of the opposing caster's spells, for this match.
    Example: In a spell: `- learn: opposing-spell`
    """

    handler = on_match.learn_spell
    learn: Annotated[str, one_of("thing to learn", as_written("opposing-spell"))]

    def check_place(self, scope: Scope) -> None:
        scope.check_is_casting()

    def describe(self) -> str:
        return "the caster learns one of the opposing caster's spells"


class OnTerrain(Effect):
    def check_place(self, scope: Scope) -> None:
        if not scope.on_terrain or scope.is_watched:
            raise MistakeError("this works only among the effects of some terrain.")


class TurnInto(OnTerrain, word="turn-into"):
    """The square becomes that rule's terrain, which he has then just come into. That may not turn
    into another. `nothing` clears the square.
    Example: On terrain: `- {when: square-reached, turn-into: trap/pit}`
    """

    handler = on_player.turn_into
    turn_into: Name

    def link(self, packed: PackedEffect, links: Links) -> None:
        if normalise(self.turn_into) != NO_TERRAIN:
            packed.subject = links.terrain(self.turn_into)

    def describe(self) -> str:
        if normalise(self.turn_into) == NO_TERRAIN:
            return "the square is bare from now on"
        return f"the square takes on the terrain of {self.turn_into}"

    def pack(self, packed: PackedEffect) -> None:
        packed.whom.who = Who.PLAYER


class Warp(OnTerrain, word="warp"):
    """He jumps to any square of the same terrain, at random, for a square of movement. His own
    square loses him for the match, and a second jump in a turn is an injury roll.
    Example: On terrain: `- {when: square-reached, warp: player}`
    """

    handler = moving.warp
    harm = SURE_HARM
    warp: Whom

    def check_players(self, scope: Scope) -> None:
        if self.warp != bare(Who.PLAYER):
            raise MistakeError("only `player` can warp.")
        super().check_players(scope)

    def describe(self) -> str:
        return "he jumps to any square of this kind, at random, and is lost if that is his own"
