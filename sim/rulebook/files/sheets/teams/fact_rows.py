"""Rows of labels and their values, which run along a row or across two."""

from collections.abc import Sequence
from itertools import takewhile

from pitchlab.sim.rulebook.basics.errors import quoted
from pitchlab.sim.rulebook.files.sheets.cell_usage import Ledger
from pitchlab.sim.rulebook.files.sheets.cells import Cell, Row
from pitchlab.sim.rulebook.files.sheets.headings import heading
from pitchlab.sim.rulebook.files.sheets.labels import (
    BOUGHT,
    IDLE,
    WORDED,
    Label,
    figures,
    is_fact,
    is_figure,
    pieces,
    read_label,
)
from pitchlab.sim.rulebook.files.sheets.misspellings import slip_for
from pitchlab.sim.rulebook.files.sheets.teams.facts import Facts

_MAX_CHECKED = 12  # Cells of a row in which a misspelt label is looked for.


def _is_blank(cell: Cell) -> bool:
    return cell.says_nothing or cell.is_uncomputed or figures(cell.text) is not None


def read_bought(facts: Facts, label: Label, cell: Cell, after: Row) -> int:
    """How many of the cells after it were its own."""
    values = list(takewhile(_is_blank, after))
    has_count = label.said.counts or any((f := figures(v.text)) and f.counts for v in values)
    if not has_count:
        for value in values:
            value.checked()
    if not (has_count or values or label.said.prices) and after and not read_label(after[0].text):
        wanted = "neither yes nor no" if label.key == "apothecary" else "not a number, such as 3"
        if after[0].name != cell.name and not _is_label(after[0], after[1:]):
            raise after[0].error(f"{quoted(after[0].text)} is {wanted}.")
    facts.buy(label, cell, values)
    return len(values)


def _is_label(cell: Cell, after: Row) -> bool:
    """Where it could also be the value of the label before it."""
    label = read_label(cell.text)
    return cell.text.endswith(":") or bool(label and (label.key != IDLE or label.asks or after))


def _state(facts: Facts, label: Label, cell: Cell, after: Row) -> int:
    """How many of the cells after it were its own."""
    if label.key in BOUGHT:
        return read_bought(facts, label, cell, after)
    values = after[:1] if after and not label.rest and not _is_label(after[0], after[1:]) else []
    if label.key == "team" and not label.rest and len(after) == 1 and ":" not in after[0].text:
        named = read_label(after[0].text)  # A team may be called Apo.
        values = after if named and named.key in BOUGHT and not named.said.counts else values
    if label.key == IDLE:
        values += takewhile(is_figure, after[len(values) :])
        facts.ledger.excuse(cell, *values)
    elif label.rest or values:
        facts.state(label.key, values[0] if values else cell.saying(label.rest), cell, *values)
    return len(values)


def _refuse_slip(cell: Cell, after: Row) -> None:
    name, _, rest = cell.text.partition(":")
    has_value = rest.strip() or (after and not read_label(after[0].text))
    if has_value and (meant := slip_for(heading(name), WORDED)) and meant != heading(name):
        raise cell.error(f"unknown label {quoted(cell.text)}. Did you mean {meant.title()!r}?")


def _labels_first(row: Row) -> Row:
    """`3 | Re-rolls | 1 | Apothecary` has each count before its label."""
    labels = [read_label(cell.text) for cell in row[1::2]]
    are_bought = all(
        each and each.key in (*BOUGHT, IDLE) and not each.said.counts for each in labels
    )
    if len(row) % 2 or not are_bought or not all(map(is_figure, row[::2])):
        return row
    return [cell for pair in zip(row[1::2], row[::2], strict=True) for cell in pair]


def _read_along(facts: Facts, row: Row) -> None:
    """A label is followed by its value: in its own cell, or in the next."""
    cells = _labels_first(row)
    while cells:
        cell, *cells = cells
        if label := read_label(cell.text):
            cells = cells[_state(facts, label, cell, cells) :]
        elif len(row) - len(cells) <= _MAX_CHECKED:
            _refuse_slip(cell, cells)


def values_beneath(row: Row, later: Sequence[Row]) -> dict[Cell, Cell]:
    """The value of each label, if the row is of labels with one row of values beneath it."""
    if not later or any(map(is_figure, row)):
        return {}
    under = {cell.column: cell for cell in later[0] if not is_fact(cell)}
    labels = {cell: label for cell in row if (label := read_label(cell.text))}
    open_ = [cell for cell, label in labels.items() if not label.rest and not label.said.counts]
    pairs = {cell: under[cell.column] for cell in open_ if cell.column in under}
    bought = [is_figure(value) for cell, value in pairs.items() if labels[cell].key in BOUGHT]
    is_plain = len(open_) == len(row) and not bought and not read_label(later[0][0].text)
    return pairs if any(bought) or is_plain else {}


def _is_continued(values: Row, later: Sequence[Row]) -> bool:
    """Whether more values follow, as in a table of a league's teams."""
    if not later or any(read_label(cell.text) for cell in later[0]):
        return False
    under = {cell.column: is_figure(cell) for cell in later[0]}
    return all(under.get(value.column) == is_figure(value) for value in values)


def _in_pieces(row: Row, ledger: Ledger) -> Row:
    found: Row = []
    for cell in row:
        last = read_label(found[-1].text) if found else None
        is_name = last is not None and last.key == "team" and not last.rest
        found += (parts := [cell] if is_name else pieces(cell))
        ledger.split(cell, parts)
    return found


def read_block(facts: Facts, block: Sequence[Row]) -> None:
    """Rows of cells that belong to no player."""
    rows = [_in_pieces(row, facts.ledger) for row in block if not all(c.is_copy for c in row)]
    while rows:
        row, *rows = rows
        if not (pairs := values_beneath(row, rows)):
            _read_along(facts, row)
            continue
        if _is_continued(list(pairs.values()), rows[1:]):
            continue
        for cell, value in pairs.items():
            _read_along(facts, [cell, value])
        under = {cell.column for cell in rows[0]}
        facts.ledger.excuse(*(c for c in row if is_fact(c) and c.column not in under))
        if any(not read_label(cell.text) and cell.column not in under for cell in row):
            _read_along(facts, [cell for cell in row if cell not in pairs])
        rows[0] = [cell for cell in rows[0] if cell not in pairs.values()]
        rows = [each for each in rows if each]
