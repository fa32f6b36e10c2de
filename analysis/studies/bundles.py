"""Several rules that are bought together, for one price."""

from collections.abc import Sequence

from pitchlab.sim.rulebook.basics.errors import InputError
from pitchlab.sim.rulebook.model.catalogue import Catalogue
from pitchlab.sim.rulebook.model.rules.rule import OWNERLESS, Rule
from pitchlab.sim.rulebook.model.rules.stadiums import USUAL_BASE, Line, cost_of_combining
from pitchlab.sim.rulebook.model.teams.casters import races_of


class Bundle(Rule):
    members: tuple[Rule, ...]
    surcharges: tuple[Line, ...]  # For stadium extras of one sort.


def members_of(rule: Rule) -> Sequence[Rule]:
    return rule.members if isinstance(rule, Bundle) else [rule]


def _shared_races(rules: Sequence[Rule]) -> tuple[str, ...]:
    racial = [rule for rule in rules if races_of(rule) and rule.kind not in OWNERLESS]
    races = [race for rule in racial[:1] for race in races_of(rule)]
    shared = tuple(race for race in races if all(race in races_of(rule) for rule in racial))
    if racial and not shared:
        names = " and ".join(rule.id for rule in racial)
        raise InputError(f"{names} are for different races, so nobody can buy them together.")
    return shared


def bundle_of(catalogue: Catalogue, rules: Sequence[Rule], edition: str) -> Rule:
    """It is a stadium if any of them is, and has an owner if any of them has."""
    if len(rules) == 1:
        return rules[0]
    kinds = [rule.kind for rule in rules]
    kind = "stadium" if "stadium" in kinds else min(kinds, key=OWNERLESS.__contains__)
    extras = [rule for rule in rules if rule.kind == "stadium"]
    surcharges = cost_of_combining(extras, catalogue.find(USUAL_BASE)) if len(extras) > 1 else []
    return Bundle.model_construct(
        id=" + ".join(rule.id for rule in rules),
        name=" + ".join(rule.title for rule in rules),
        kind=kind,
        edition=edition,
        race=_shared_races(rules),
        members=tuple(rules),
        surcharges=tuple(surcharges),
    )
