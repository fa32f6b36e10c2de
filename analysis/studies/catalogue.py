"""Which rules are there, and what does each one say?"""

import pandas as pd

from analysis.studies.options import Names, edition_for, listed
from sim.rulebook.blind_spots import blind_spots
from sim.rulebook.catalogue import open_catalogue
from sim.rulebook.edition_rules import as_played_in
from sim.rulebook.english import describe
from sim.rulebook.rules import Rule


def rule_table(rules: list[Rule]) -> pd.DataFrame:
    rows = [
        {
            "id": rule.id,
            "name": rule.title,
            "kind": rule.kind,
            "edition": rule.edition,
            "listed_gold": rule.price,
            "listed_rating": rule.rating,
            "cast": f"{rule.cast}+" if rule.cast else None,
            "not_modelled": list(rule.not_modelled),
            "english": describe(rule),
            "rulings": list(rule.rulings),
            "coach_ignores": blind_spots(rule),
        }
        for rule in rules
    ]
    return pd.DataFrame(rows).astype({"listed_gold": "Int64", "listed_rating": "Int64"})


def rules(*names: Names, rules: Names = None, edition: str | None = None) -> pd.DataFrame:
    """Check the rules that these ids and files name, and read them back. With none, list all."""
    catalogue = open_catalogue(listed(rules))
    chosen = catalogue.select(listed(names)) or catalogue.rules
    if edition is not None:
        chosen = [as_played_in(edition_for(edition, chosen), rule) for rule in chosen]
    return rule_table(chosen)
