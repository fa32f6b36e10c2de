"""The user's rule files, in YAML or as spreadsheets, and the rules that ids and files name."""

from collections.abc import Iterable
from pathlib import Path

from pitchlab.sim.rulebook.basics.documents import Document, read_yaml
from pitchlab.sim.rulebook.basics.errors import quoted
from pitchlab.sim.rulebook.basics.notices import notify
from pitchlab.sim.rulebook.files.rule_loader import built_in, load_rules
from pitchlab.sim.rulebook.files.sheets.opening import is_sheet
from pitchlab.sim.rulebook.files.sheets.rules.reading import read_rule_sheets
from pitchlab.sim.rulebook.model.catalogue import Catalogue, only_playable
from pitchlab.sim.rulebook.model.rules.rule import Rule
from pitchlab.sim.rulebook.model.rules.stadiums import component_rules


def read_document(path: Path) -> Document:
    """A spreadsheet's price lists and dice tables come as the rule file that they stand for."""
    return read_rule_sheets(path) if is_sheet(path) else read_yaml(path)


def read_rules(catalogue: Catalogue, path: Path) -> list[Rule]:
    return load_rules(catalogue, path, read_document)


def open_catalogue(files: Iterable[str | Path] = ()) -> Catalogue:
    """A new catalogue, of the built-in rules and those of these files."""
    catalogue = Catalogue(built_in())
    catalogue.used_ids = set()
    for file in files:
        read_rules(catalogue, Path(file))
    return catalogue


def select_rules(
    catalogue: Catalogue, names: Iterable[str | Path], kind: str | None = None
) -> list[Rule]:
    """The rules that these ids and files name, each once."""
    names = list(names)
    files = {name: read_rules(catalogue, Path(name)) for name in names if catalogue.is_file(name)}
    rules = [r for name in names for r in files.get(name) or [catalogue.find(str(name), kind)]]
    return catalogue.use(list({rule.id: rule for rule in rules}.values()))


def select_playable(catalogue: Catalogue, names: Iterable[str | Path]) -> list[Rule]:
    """The same without decks. The user is told of a deck that nothing draws from."""
    names = list(names)
    playable = only_playable(select_rules(catalogue, names))
    drawn = catalogue.referred_to(
        piece for rule in playable for piece in component_rules(rule)
    ).values()
    for rule in select_rules(catalogue, (name for name in names if not catalogue.is_file(name))):
        if rule not in (*playable, *drawn):
            notify(f"no rule here draws from {quoted(rule.id)}, so that deck plays no part.")
    return playable
