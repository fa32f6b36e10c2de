"""What a team carries with it from its league, so that any study of it runs inside that league."""

from dataclasses import dataclass, field

from pitchlab.sim.rulebook.model.catalogue import Catalogue
from pitchlab.sim.rulebook.model.rules.rule import Rule
from pitchlab.sim.rulebook.model.rules.stadiums import Stadium, in_one_stadium

MAGIC = ("caster", "spell")  # These kinds go with the team. The rest hold where it is the host.


def _parts_of(rule: Rule) -> tuple[Rule, ...]:
    return (rule.foundation, *rule.parts) if isinstance(rule, Stadium) else (rule,)


@dataclass(frozen=True)
class Standing:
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
        """A whole stadium is here as its parts, so that one can give way to a rule on trial."""
        held = in_one_stadium([rule for rule in self.rules if rule.kind not in MAGIC])
        return [part for rule in held for part in _parts_of(rule)]
