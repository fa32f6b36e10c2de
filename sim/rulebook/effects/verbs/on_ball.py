"""The verbs that move the ball."""

from typing import Annotated, Self

from pydantic import model_validator

from pitchlab.sim.board.record.packed import Effect as PackedEffect
from pitchlab.sim.board.vocabulary import Heading, Of
from pitchlab.sim.referee.effects import on_ball
from pitchlab.sim.rulebook.basics.amounts import Amount
from pitchlab.sim.rulebook.basics.errors import MistakeError
from pitchlab.sim.rulebook.basics.values import one_of, words_of
from pitchlab.sim.rulebook.effects.base import Effect, Effects
from pitchlab.sim.rulebook.effects.english_effects import describe_chain
from pitchlab.sim.rulebook.effects.english_terms import squares
from pitchlab.sim.rulebook.effects.groups import Whom, one_player_of
from pitchlab.sim.rulebook.effects.pack_values import pack_amount
from pitchlab.sim.rulebook.effects.scope import Scope


class MoveBall(Effect, word="move-ball"):
    """Moves a loose ball so far `towards` the nearest of some players, or on a
    [`heading`](#headings). A player in its way tries to catch it, unless there are `effects` for
    him: then it stops short. Under `kick-off`, a `heading` moves the kick in the air.
    Example: `- {when: end-of-turn, move-ball: D3, towards: everyone}`
    """

    handler = on_ball.move_ball
    needs_ball = True
    move_ball: Amount
    towards: Whom | None = None
    heading: Annotated[Heading, one_of("heading", words_of(Heading.having(Of.BALL)))] | None = None
    effects: Effects = ()  # For a player in its way.

    @model_validator(mode="after")
    def _goes_one_way(self) -> Self:
        if (self.towards is None) == (self.heading is None):
            raise MistakeError("say which way it moves, with either `towards` or `heading`.")
        return self

    def scope_below(self, scope: Scope) -> Scope:
        return scope.for_player().afterwards()

    def describe(self) -> str:
        nearest = (
            one_player_of(self.towards).replace("one ", "towards the nearest ", 1)
            if self.towards
            else ""
        )
        way = self.heading.english if self.heading else nearest
        kick = ", or a kick in the air," if self.heading else ""
        text = f"a ball on the ground{kick} moves {squares(self.move_ball)} {way}"
        met = f" (it stops before a player in its way, and {describe_chain(self.effects)})"
        return text + (met if self.effects else "")

    def pack(self, packed: PackedEffect) -> None:
        packed.amount = pack_amount(packed.dice, self.move_ball)
        packed.heading = self.heading or Heading.NEAREST_PLAYER


class ScatterBall(Effect, word="scatter-ball"):
    """It scatters so many times, out of any hands or from where it went out, and comes down as a
    stray pass does.
    Example: `- {when: end-of-turn, if: {ball: loose}, scatter-ball: 3}`
    """

    handler = on_ball.scatter_ball
    needs_ball = True
    scatter_ball: Amount

    def describe(self) -> str:
        return f"the ball scatters {squares(self.scatter_ball)}, out of any hands"

    def pack(self, packed: PackedEffect) -> None:
        packed.amount = pack_amount(packed.dice, self.scatter_ball)


class TeleportBall(Effect, word="teleport-ball"):
    """It jumps so far in a random direction, out of any hands, or `with-carrier: true`.
    Example: `- {when: end-of-turn, teleport-ball: D6}`
    """

    handler = on_ball.teleport_ball
    needs_ball = True
    teleport_ball: Amount
    with_carrier: bool = False

    def describe(self) -> str:
        carrier = "with its carrier" if self.with_carrier else "out of any hands"
        return f"the ball jumps {squares(self.teleport_ball)} in a random direction, {carrier}"

    def pack(self, packed: PackedEffect) -> None:
        packed.takes_carrier = self.with_carrier
        packed.amount = pack_amount(packed.dice, self.teleport_ball)
