"""The verbs that give something to a team, or take it away."""

from typing import Annotated, ClassVar, Self

from pydantic import model_validator

from pitchlab.sim.board.effects import lasting
from pitchlab.sim.board.record.packed import Effect as PackedEffect
from pitchlab.sim.board.vocabulary import At, Layer, Until, Who
from pitchlab.sim.referee.effects import on_team, summoning
from pitchlab.sim.rulebook.basics.amounts import Amount
from pitchlab.sim.rulebook.basics.errors import MistakeError
from pitchlab.sim.rulebook.basics.values import Modifier, Name, one_of, words_of
from pitchlab.sim.rulebook.effects.base import Effect, Effects
from pitchlab.sim.rulebook.effects.english_effects import describe_chain
from pitchlab.sim.rulebook.effects.english_terms import stat_line
from pitchlab.sim.rulebook.effects.groups import Whom, bare, team_of
from pitchlab.sim.rulebook.effects.pack_values import Links, pack_amount
from pitchlab.sim.rulebook.effects.scope import Scope
from pitchlab.sim.rulebook.effects.stat_lines import StatLine


class ForTeam(Effect):
    for_: Whom | None = None

    def with_default_players(self, scope: Scope) -> Self:
        return self.model_copy(update={"for_": self.for_ or bare(self._default_team(scope))})

    def _default_team(self, scope: Scope) -> Who:
        if scope.default not in (Who.PLAYER, Who.THAT_TEAM):
            raise MistakeError("say which team this is for, like `for: owner` or `for: everyone`.")
        return Who.THAT_TEAM


class Rerolls(ForTeam, word="rerolls"):
    """Changes its re-rolls for this half. A gain may last only `until: end-of-drive`. `for-good:
    true` changes those that it has bought, which each half starts with.
    Example: `- {when: touchdown, rerolls: +1}`
    """

    handler = on_team.change_rerolls
    rerolls: Modifier
    for_good: bool = False
    until: Annotated[Until, one_of("duration", words_of([Until.END_OF_DRIVE]))] | None = None

    @model_validator(mode="after")
    def _lasts_one_way(self) -> Self:
        if self.until and (self.for_good or self.rerolls < 0):
            raise MistakeError("only a re-roll that is gained can last for a drive.", "until")
        return self

    def describe(self) -> str:
        change = f"{'gains' if self.rerolls >= 0 else 'loses'} {abs(self.rerolls)} re-roll"
        period = "drive" if self.until else "half"
        span = "of those bought, for the match" if self.for_good else f"for this {period}"
        return f"{team_of(self.for_)} {change}{'s' * (abs(self.rerolls) != 1)} {span}"

    def pack(self, packed: PackedEffect) -> None:
        packed.amount = self.rerolls
        packed.once = self.for_good


class TeamNumber(ForTeam):
    """It adds the verb's own value to one of the team's numbers."""

    phrase: ClassVar[str]  # Names that number, after "has +1".

    @property
    def change(self) -> int:
        return int(getattr(self, self.word.replace("-", "_")))

    def describe(self) -> str:
        return f"{team_of(self.for_)} has {self.change:+} {self.phrase}"

    def pack(self, packed: PackedEffect) -> None:
        packed.amount = self.change


class Bribes(TeamNumber, word="bribes"):
    """Changes how many it has.
    Example: `- {when: start-of-match, apothecaries: +1, for: owner}`
    `- {when: start-of-match, for-team: owner, do: [cheerleaders: +2, assistant-coaches: -1]}`
    """

    headings = ("`bribes`, `apothecaries`, `cheerleaders`, `assistant-coaches`",)
    handler = on_team.change_bribes
    phrase = "to its bribes"

    bribes: Modifier


class Apothecaries(TeamNumber, word="apothecaries"):
    headings = ()
    handler = on_team.change_apothecaries
    phrase = "to its apothecaries"

    apothecaries: Modifier


class Cheerleaders(TeamNumber, word="cheerleaders"):
    headings = ()
    handler = on_team.change_cheerleaders
    phrase = "to its cheerleaders"

    cheerleaders: Modifier


class AssistantCoaches(TeamNumber, word="assistant-coaches"):
    headings = ()
    handler = on_team.change_assistant_coaches
    phrase = "to its assistant coaches"

    assistant_coaches: Modifier


class Fans(TeamNumber, word="fans"):
    """Changes its fan factor, to no less than 0. In `classic`, that can change its FAME.
    Example: `- {when: half-time, fans: +1, for: leading-team}`
    """

    handler = on_team.change_fans
    phrase = "fan factor"

    fans: Modifier


class Touchdowns(TeamNumber, word="touchdowns"):
    """Changes its score. The drive goes on.
    Example: `- {when: touchdown, if: {with: Stunty}, touchdowns: +1}`
    """

    handler = on_team.change_score
    phrase = "to its score"

    touchdowns: Modifier


class Draw(ForTeam, word="draw"):
    """It draws a [card](spells.md#cards) from that deck.
    Example: `- {when: start-of-half, draw: deck/magic-items, for: owner}`
    """

    handler = on_team.draw
    draw: Name

    def link(self, packed: PackedEffect, links: Links) -> None:
        packed.subject, packed.amount = links.deck(self.draw)

    def describe(self) -> str:
        return f"{team_of(self.for_)} draws a card from {self.draw}"


class Summon(ForTeam, word="summon"):
    """It gains a player, written as for `become`, or a `number` of them. Any `effects` are for
    each. They come beside the caster, or else in their own half, beyond the eleven, and may act at
    once. They go when the drive ends, or if they leave the pitch. Not before `start-of-drive`. In a
    spell or a card, they are the owner's unless it says.
    Example: `- {when: start-of-drive, summon: {name: Oni, MA: 6, ST: 1, AG: 3, AV: 5}, number: D3,
    for: owner}`
    """

    handler = summoning.summon
    summon: StatLine
    number: Amount = 1
    effects: Effects = ()

    def _default_team(self, scope: Scope) -> Who:
        is_cast = scope.kind in ("spell", "card") and not scope.is_watched
        return Who.OWNER if is_cast else super()._default_team(scope)

    def check_moment(self, scope: Scope) -> None:
        if scope.when.has(At.NO_ENTRY):
            raise MistakeError("nobody can come on then. Use `when: start-of-drive`.")

    def scope_below(self, scope: Scope) -> Scope:
        return scope.for_player().afterwards()

    def describe(self) -> str:
        comers = f"{self.number} {stat_line(self.summon)}"
        text = f"{team_of(self.for_)} is joined by {comers}, for the drive"
        return text + (f" (for each, {describe_chain(self.effects)})" if self.effects else "")

    def pack(self, packed: PackedEffect) -> None:
        packed.until = Until.END_OF_DRIVE
        packed.amount = pack_amount(packed.dice, self.number)
        self.summon.pack(packed)
        packed.fold, packed.layer = lasting.take_shape.number, Layer.NATURE
