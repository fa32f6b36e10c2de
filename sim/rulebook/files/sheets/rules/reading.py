"""Price lists and dice tables, as a rule file."""

from pathlib import Path

from pitchlab.sim.rulebook.basics.documents import Document
from pitchlab.sim.rulebook.files.sheets.cells import SheetDocument
from pitchlab.sim.rulebook.files.sheets.headings import Kind
from pitchlab.sim.rulebook.files.sheets.opening import open_book
from pitchlab.sim.rulebook.files.sheets.rules.dice_tables import dice_table_rule
from pitchlab.sim.rulebook.files.sheets.rules.price_lists import guess_header, price_lines
from pitchlab.sim.rulebook.files.sheets.rules.unread_cells import refuse_strays


def read_rule_sheets(path: Path) -> Document:
    """A dice table is named after its file, or after its sheet where there are several."""
    book = open_book(path, Kind.PRICE_LIST, Kind.DICE_TABLE, guess=guess_header)
    tables = book.tables
    is_one_of_several = sum(table.header.kind == Kind.DICE_TABLE for table in tables) > 1
    rules = []
    for table in tables:
        if table.header.kind == Kind.PRICE_LIST:
            rules += price_lines(table)
        else:
            name = table.sheet.name if is_one_of_several else path.stem
            rules.append(dice_table_rule(table, name))
    refuse_strays(book)
    book.notify_unread()
    document = SheetDocument.of(str(path), {"rules": rules})
    document.price_lines = {index for index, entry in enumerate(rules) if "rule" in entry}
    return document
