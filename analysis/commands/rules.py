"""Lists the catalogue, or checks rules and reads them back in English."""

from pathlib import Path

import pandas as pd

from pitchlab.analysis.commands.common.command import command
from pitchlab.analysis.render.formatting import gold, plain
from pitchlab.analysis.render.result import Result
from pitchlab.analysis.studies.catalogue import in_edition, rule_table
from pitchlab.analysis.studies.lore_rules import is_lore_file, lore_row, split_files
from pitchlab.analysis.studies.options import Names, edition_for, listed
from pitchlab.sim.lores.book import Book, Entry
from pitchlab.sim.rulebook.basics.errors import InputError
from pitchlab.sim.rulebook.files.rules import open_catalogue, select_rules
from pitchlab.sim.rulebook.files.shelf import shelved_ids
from pitchlab.sim.rulebook.model.catalogue import Catalogue


def _lore_entries(book: Book, catalogue: Catalogue, name: str | Path) -> list[Entry] | None:
    """What a name means in the lore system, unless it means something in a match."""
    if is_lore_file(name):
        return book.read(Path(name))
    if entry := book.look_up(str(name)):
        try:
            catalogue.find(str(name))
        except InputError:
            return [entry]
    return None


def _on_shelf(catalogue: Catalogue, name: str | Path) -> list[str | Path]:
    """`skills` and `stars` list those rules."""
    is_list = name in ("skills", "stars") and not catalogue.get(str(name))
    return [*shelved_ids(f"{str(name).removesuffix('s')}/")] if is_list else []


def _view(rules: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "Id": rules["id"],
            "Name": rules["name"],
            "Kind": rules["kind"],
            "Listed": rules["listed_gold"].astype(object).map(gold),
            "Rating": rules["listed_rating"].astype(object).map(plain),
            "Cast": rules["cast"].map(plain),
            "Not modelled": rules["not_modelled"].map(lambda clauses: str(len(clauses) or "")),
        }
    )


def _read_back(rules: pd.DataFrame) -> list[str]:
    """Each rule in English, as lines."""
    labels = {
        "english": "",
        "rulings": "Ruling: ",
        "not_modelled": "Not modelled: ",
        "coach_ignores": "The coach does not plan for this: ",
        "upgrade": "To move it to format 2: ",
    }
    lines = []
    for rule in rules.to_dict("records"):
        facts = [rule["id"], rule["kind"], plain(rule["edition"]), gold(rule["listed_gold"])]
        facts += [] if pd.isna(rule["listed_rating"]) else [f"rating {rule['listed_rating']}"]
        lines.append(f"{rule['name']} ({', '.join(filter(None, facts))})")
        lines += [f"  {label}{text}" for key, label in labels.items() for text in rule[key]]
        lines.append("")
    return lines[:-1]


@command
def rules(*names: Names, rules: Names = None, edition: str | None = None) -> Result:
    """Check the rules that these ids and files name, and read them back. With none, list all.

    The skills and the stars are listed apart, by the names `skills` and `stars`.
    """
    match_files, lore_files = split_files(rules)
    lore_files += split_files(names)[1]  # First, so that a file past a limit is refused soonest.
    catalogue, book = open_catalogue(match_files), Book(lore_files)
    wanted = [each for name in listed(names) for each in _on_shelf(catalogue, name) or [name]]
    in_lores = {name: _lore_entries(book, catalogue, name) for name in wanted}
    chosen = select_rules(catalogue, [name for name, found in in_lores.items() if found is None])
    entries = [entry for found in in_lores.values() for entry in found or ()]
    if not chosen and not entries:
        chosen, entries = [] if in_lores else catalogue.rules, [*book.items.values(), *book.taught]
    chosen = [in_edition(edition_for(edition, [rule]), rule) for rule in chosen]
    lore_rows = [lore_row(book, entry) for entry in dict.fromkeys(entries)]
    table = rule_table(chosen, lore_rows, catalogue)
    english = _read_back(table) if names and wanted == listed(names) else []
    return Result(table, _view, notes=[line.strip() for line in english if line], text=english)
