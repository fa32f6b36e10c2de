"""Rules as a table: what each one says, what it costs and what the simulator leaves out."""

from collections.abc import Iterable
from typing import Any

import pandas as pd

from pitchlab.sim.rulebook.effects.english_terms import in_terms_of
from pitchlab.sim.rulebook.files.edition_rules import as_played_in
from pitchlab.sim.rulebook.files.rule_loader import INSTEAD, built_in
from pitchlab.sim.rulebook.model.catalogue import Catalogue
from pitchlab.sim.rulebook.model.rules.english import describe
from pitchlab.sim.rulebook.model.rules.rule import Rule
from pitchlab.sim.rulebook.model.rules.stadiums import component_rules
from pitchlab.sim.rulebook.packing.blind_spots import blind_spots


def _alternative(variant: Rule) -> str:
    return f"Or, as {variant.id}: {variant.rulings[0].removeprefix(INSTEAD)}"


def _decks(catalogue: Catalogue, rule: Rule) -> list[Rule]:
    referred_to = catalogue.referred_to(component_rules(rule))
    return [each for each in referred_to.values() if each.kind == "deck"]


def _not_modelled(catalogue: Catalogue, rule: Rule) -> list[str]:
    """The clauses that the simulator leaves out, of the rule and of any deck it draws from."""
    decks = _decks(catalogue, rule)
    blanks = [f"{deck.title}: {clause}" for deck in decks for clause in deck.left_out]
    return list(dict.fromkeys([*rule.left_out, *blanks]))


def in_edition(edition: str, rule: Rule) -> Rule:
    """The rule with that edition's wording and price, to be read back in that edition's terms."""
    return as_played_in(edition, rule).model_copy(update={"edition": edition})


def _coach_ignores(catalogue: Catalogue, rule: Rule) -> list[str]:
    rules = [*component_rules(rule), *_decks(catalogue, rule)]
    with in_terms_of(rule.edition):
        return list(dict.fromkeys(spot for each in rules for spot in blind_spots(each)))


def rule_table(
    rules: list[Rule], lore_rows: Iterable[dict[str, Any]] = (), catalogue: Catalogue | None = None
) -> pd.DataFrame:
    catalogue = catalogue or built_in()
    rows = [
        {
            "id": rule.id,
            "name": rule.title,
            "kind": rule.kind,
            "edition": rule.edition,
            "listed_gold": rule.price,
            "listed_rating": rule.rating,
            "cast": f"{rule.cast}+" if rule.cast else None,
            "not_modelled": _not_modelled(catalogue, rule),
            "english": describe(rule),
            "rulings": [*rule.rulings, *map(_alternative, catalogue.alternatives_of(rule))],
            "coach_ignores": _coach_ignores(catalogue, rule),
            "upgrade": [f"{advice}." for advice in catalogue.upgrade_of(rule)],
        }
        for rule in rules
    ]
    rows += lore_rows
    return pd.DataFrame(rows).astype({"listed_gold": "Int64", "listed_rating": "Int64"})
