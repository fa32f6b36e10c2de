"""A price list, as lines that each name a rule and give it the league's figures."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from pitchlab.sim.rulebook.basics.errors import quoted
from pitchlab.sim.rulebook.basics.values import words
from pitchlab.sim.rulebook.files.rule_loader import MAX_RULES_IN_FILE, built_in
from pitchlab.sim.rulebook.files.sheets.cell_values import edition_in, is_gold, read_edition
from pitchlab.sim.rulebook.files.sheets.cells import Cell, Row, letters
from pitchlab.sim.rulebook.files.sheets.headers import MAX_ABOVE_HEADER, Header, columns_in
from pitchlab.sim.rulebook.files.sheets.headings import Kind, heading, is_in_thousands, is_note
from pitchlab.sim.rulebook.files.sheets.tables import Line, Table

# A heading with one of these is not of the figure that is asked now.
_NOT_LISTED = re.compile(
    r"\b(old|last|previous|former|was|original|usual|official|fair|total|upkeep|refund|change)\b",
    re.IGNORECASE,
)
_NEWER = re.compile(r"\b(new|revised|updated|current|house) (price|cost)", re.IGNORECASE)
_OF_EDITION = ("rules", "version", "game", "system")
_COUNTS = ("number", "no", "nr", "page", "qty", "quantity", "max", "limit", "year", "season")
_LEAST_PRICE = 10  # In thousands, of the dearest line. Smaller numbers are something else.


@cache
def _rule_names() -> dict[str, str]:
    names = ((r, (r.id, r.id.rpartition("/")[2], r.title)) for r in built_in().rules)
    return {words(name): words(rule.title) for rule, each in names for name in each}


def rule_named(cell: Cell) -> str | None:
    """One word for all the ways to name a built-in rule."""
    return _rule_names().get(words(cell.text))


def guess_header(rows: Sequence[Row]) -> Header | None:
    """Take the row above the first that has a rule and a figure, whatever its headings."""
    for above, row in pairwise(rows[: MAX_ABOVE_HEADER + 2]):
        name = next(filter(rule_named, row), None)
        if name and any(cell.text[0].isdecimal() for cell in row):
            heads = [head for head in above if head.column == name.column]
            if not heads or len(above) == 1 or any(rule_named(c) or is_gold(c) for c in above):
                return None
            return Header(
                Kind.PRICE_LIST, above, columns_in(above, Kind.PRICE_LIST) | {"rule": heads}
            )
    return None


def _could_be_price(table: Table, head: Cell) -> bool:
    cells = table.column(head)
    if any(map(is_gold, cells)):
        return True
    numbers = [int(c.text) for c in cells if re.fullmatch(r"\d{1,4}", c.text)]
    is_dear = max(numbers, default=0) >= _LEAST_PRICE and not any(n % 5 for n in numbers)
    is_named = is_in_thousands(head) or bool(re.search("price|cost", heading(head.text)))
    is_other = is_note(head) or heading(head.text) in _COUNTS
    return bool(cells) and (is_named or (is_dear and not is_other))


def _adopt(table: Table, key: str, heads: Row) -> None:
    """The one column that can be the price or the rating is read so, whatever its heading."""
    if not heads:
        return
    head = heads[-1]
    if len(heads) > 1 or _NOT_LISTED.search(head.text) or is_note(head):
        others = "".join(f", and so may {quoted(each.text)}" for each in heads[:-1])
        advice = f"Head the one that is to be read {key.title()}, or delete them"
        raise head.error(f"the column {quoted(head.text)} may hold the {key}{others}. {advice}.")
    table.header.columns[key] = heads
    remark = f"Column {letters(head.column)} {quoted(head.text)} is read as the {key}."
    table.usage.remarks.append(remark)


def _find_figures(table: Table) -> None:
    if not table.has("rating"):
        rated = [h for h in table.unknown_heads if re.search(r"\b(ratings?|tr)\b", heading(h.text))]
        rated = [h for h in rated if any(cell.text.isdecimal() for cell in table.column(h))]
        _adopt(table, "rating", [head for head in rated if not _NOT_LISTED.search(head.text)])
    if not table.has("price"):
        heads = [head for head in table.unknown_heads if _could_be_price(table, head)]
        current = [h for h in heads if not _NOT_LISTED.search(h.text) and not is_note(h)]
        _adopt(table, "price", current or heads)
    if not table.has("price") and not table.has("rating"):
        raise table.error(
            "no column here is headed Price or Rating. Give one of them that heading."
        )


def _refuse_newer_price(table: Table) -> None:
    """Beside `New price`, the column `Price` may be the old one."""
    for head in table.unknown_heads if table.has("price") else ():
        if _NEWER.search(head.text) and any(map(is_gold, table.column(head))):
            said = f"the price could be under {quoted(table.head('price').text)}, or under this"
            raise head.error(f"{said}. Head the one to be read Price, and the other Notes.")


def _find_edition(table: Table) -> None:
    if not table.has("edition"):
        heads = [head for head in table.heads if heading(head.text) in _OF_EDITION]
        named = [h for h in heads if (c := table.column(h)) and all(map(_is_edition, c))]
        _adopt(table, "edition", named)


def _is_edition(cell: Cell) -> bool:
    return len(cell.text.split()) <= 2 and edition_in(cell.text) is not None


def _name(line: Line) -> Cell:
    """The cell that names the rule: its id if that is given, and never a mere number."""
    cells = line.under(line.table.heads_of("rule"))
    names = [cell for cell in cells if not cell.text.isdecimal() and not cell.is_blank]
    if not names:
        return line.need("rule")
    line.table.usage.mark_read(names[0])
    return names[0].checked()


def _refuse_unread_price(line: Line) -> None:
    """Refuse gold in an unread cell of a line that lists no price."""
    for cell in filter(is_gold, line.table.usage.unexplained(line.cells.values())):
        head = line.table.head_over(cell)
        if head is None or is_note(head):
            advice = "Put it under the heading Price, or delete it"
            raise cell.error(
                f"{quoted(cell.text)} is not read, and this line has no price. {advice}."
            )


def _entry(line: Line, edition: Cell | None) -> dict[str, object]:
    cells = {"rule": _name(line), "price": line.gold("price"), "rating": line.get("rating")}
    if cells["price"] is None:
        _refuse_unread_price(line)
    entry: dict[str, object] = {key: cell for key, cell in cells.items() if line.table.has(key)}
    if own := line.get("edition") or edition:
        entry["edition"] = read_edition(own)
    return entry


def price_lines(table: Table) -> list[dict[str, object]]:
    _find_figures(table)
    _refuse_newer_price(table)
    _find_edition(table)
    table.refuse_duplicates("price", "rating")
    table.refuse_duplicates("rule", alike=True)
    lines, edition = table.lines("rule", "price", "rating"), table.named_edition()
    if len(lines) > MAX_RULES_IN_FILE:
        message = f"a price list has at most {MAX_RULES_IN_FILE} lines."
        raise lines[MAX_RULES_IN_FILE].first.error(message)
    return [_entry(line, edition) for line in lines]
