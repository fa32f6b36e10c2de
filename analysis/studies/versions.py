"""Putting one version of a rule on trial among teams that may have another."""

from collections.abc import Sequence
from dataclasses import replace

from pitchlab.analysis.pricing.pairs import Comparison
from pitchlab.analysis.studies.buyers import compare
from pitchlab.analysis.studies.requests import PriceRequest
from pitchlab.sim.rulebook.basics.values import normal
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.fixtures.league_fixtures import making_room
from pitchlab.sim.rulebook.model.catalogue import Catalogue
from pitchlab.sim.rulebook.model.rules.rule import ALTERNATIVE, Rule
from pitchlab.sim.rulebook.model.teams.leagues import MAGIC
from pitchlab.sim.rulebook.model.teams.team import Team


def namesakes(catalogue: Catalogue, rule: Rule) -> list[Rule]:
    """Those that it replaces by having their id without the prefix."""
    ending = f"/{normal(rule.original_id)}"
    return [each for each in catalogue.rules if each.id.endswith(ending) and each.kind == rule.kind]


def _buyer_without(catalogue: Catalogue, fixture: Fixture, others: Sequence[Rule]) -> Team:
    buyer, ids = fixture.home, {rule.original_id for rule in others}
    for rule in others:
        buyer = making_room(catalogue, buyer, fixture.away, [rule])
    if buyer.caster is None:
        return buyer
    spells = tuple(spell for spell in buyer.caster.spells if spell.original_id not in ids)
    return replace(buyer, caster=replace(buyer.caster, spells=spells))


def on_trial(catalogue: Catalogue, request: PriceRequest, others: Sequence[Rule]) -> PriceRequest:
    """Its buyers have none of these other versions, and their opponents keep what they have.

    No match is spent on a whole stadium's extras, one by one.
    """
    rule = request.rule
    if rule.kind in MAGIC:  # Like every other version, it is packed apart from an opponent's.
        rule = rule.model_copy(update={"id": f"{rule.original_id}{ALTERNATIVE}on-trial"})

    def again(usual: Comparison) -> Comparison:
        buyer = _buyer_without(catalogue, usual.plain[0], others)
        return compare(catalogue, rule, buyer, [fixture.away for fixture in usual.plain])

    comparisons = {team: again(usual) for team, usual in request.comparisons.items()}
    return replace(request, comparisons=comparisons, parts={team: [] for team in comparisons})
