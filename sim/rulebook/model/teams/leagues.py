"""A league, and the rules that each of its teams carries with it into any study."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from pitchlab.sim.rulebook.basics.documents import Document
from pitchlab.sim.rulebook.model.catalogue import Catalogue
from pitchlab.sim.rulebook.model.rules.rule import Rule
from pitchlab.sim.rulebook.model.rules.stadiums import Stadium, in_one_stadium

MAGIC = ("caster", "spell")  # These kinds go with the team. The rest hold where it is the host.


def _parts_of(rule: Rule) -> tuple[Rule, ...]:
    return (rule.foundation, *rule.parts) if isinstance(rule, Stadium) else (rule,)


@dataclass(frozen=True)
class LeagueRules:
    """The rules that a team plays under because it is in a league."""

    catalogue: Catalogue = field(compare=False, repr=False)
    home_share: float
    shared: tuple[Rule, ...]  # Every team of the league has these.
    own: tuple[Rule, ...] = ()
    twins_before: int = 0  # Teams of its race that the league lists before it.

    @property
    def rules(self) -> list[Rule]:
        return list({rule.id: rule for rule in (*self.shared, *self.own)}.values())

    @property
    def at_home(self) -> list[Rule]:
        """The rules at home, with a stadium split up so that a priced rule can replace a part."""
        held = in_one_stadium([rule for rule in self.rules if rule.kind not in MAGIC])
        return [part for rule in held for part in _parts_of(rule)]


@dataclass(frozen=True)
class Entrant:
    team: str | Path
    name: str | None
    own: tuple[Rule, ...]
    entry: int  # Its place under the file's `teams`.


@dataclass(frozen=True)
class League:
    name: str
    edition: str
    entrants: Sequence[Entrant]
    league_rules: LeagueRules  # What all its teams have in common.
    document: Document

    @property
    def home_share(self) -> float:
        return self.league_rules.home_share

    @property
    def rules(self) -> list[Rule]:
        """Every rule that any of the teams plays under."""
        own = [rule for entrant in self.entrants for rule in entrant.own]
        return list({rule.id: rule for rule in (*self.league_rules.shared, *own)}.values())

    def under(self, ids: Collection[str]) -> "League":
        """The same league, with only these of its rules."""

        def kept(rules: Sequence[Rule]) -> tuple[Rule, ...]:
            return tuple(rule for rule in rules if rule.id in ids)

        entrants = [replace(entrant, own=kept(entrant.own)) for entrant in self.entrants]
        league_rules = replace(self.league_rules, shared=kept(self.league_rules.shared))
        return replace(self, entrants=entrants, league_rules=league_rules)
