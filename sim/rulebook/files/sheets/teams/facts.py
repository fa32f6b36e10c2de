"""What a team's sheet says besides its players: its race, its re-rolls and so on."""

import re
from dataclasses import dataclass, field

from pitchlab.sim.rulebook.basics.errors import InputError, quoted
from pitchlab.sim.rulebook.basics.values import words
from pitchlab.sim.rulebook.files.sheets.cell_usage import CellUsage
from pitchlab.sim.rulebook.files.sheets.cell_values import read_edition
from pitchlab.sim.rulebook.files.sheets.cells import Cell, Row
from pitchlab.sim.rulebook.files.sheets.labels import (
    BOUGHT,
    NO,
    STAFF,
    YES,
    Figures,
    Label,
    figures,
)

_MAX_REROLL_COST = 100_000  # More than this beside a count is what they cost together.
_ONE = re.compile(r"1|\bone\b", re.IGNORECASE)
_OUT_OF = re.compile(r"\b[1-8] ?(/|of|out of) ?\d\b")
_CAN_BE_NONE = ("spells", "special_rules")
_OF_A_ROSTER = ("special_rules", "lineman", "may_hire")


def read_yes(cell: Cell) -> Cell:
    if cell.text.lower() not in (*YES, *NO):
        raise cell.error(f"{quoted(cell.text)} is neither yes nor no.")
    return cell.with_text(cell.text.lower() in YES)


def _no_number(cell: Cell) -> InputError:
    return cell.error(f"{quoted(cell.text)} is not a number of re-rolls. Write it like 3.")


def _refuse_tally(label: Cell, values: Row) -> None:
    """`Re-rolls | X | X` and `Re-rolls (3/8)` have no plain count, but are no empty field."""
    crosses = [cell for cell in values if cell.text.lower() == "x"]
    if crosses and len(crosses) == len(values):
        raise _no_number(crosses[0])
    if _OUT_OF.search(label.text):
        raise _no_number(label)


def _each(prices: list[int], count: int) -> int:
    """The price of one re-roll: 60k in both `3 | 60k | 180k` and `3 | 180k`."""
    is_total = count > 1 and min(prices) > _MAX_REROLL_COST and len(prices) == 1
    return min(prices) // count if is_total else min(prices)


@dataclass
class Facts:
    """A fact may be given many times, as in a column, but always with the same value."""

    usage: CellUsage
    given: dict[str, Cell] = field(default_factory=dict)
    reroll_costs: list[tuple[Cell, Row]] = field(default_factory=list)  # With their cells.
    only_priced: dict[str, Cell] = field(default_factory=dict)  # They have a price and no count.
    unanswered: list[tuple[Label, Cell]] = field(default_factory=list)  # They have no value.
    inducements: dict[str, Cell] = field(default_factory=dict)  # By text: a column repeats them.
    _in_own_cell: bool = False  # Whether some count is, as in a form.
    _singles: Row = field(default_factory=list)  # Labels that each list one re-roll.
    _for_roster: Row = field(default_factory=list)

    def __contains__(self, key: str) -> bool:
        return key in self.given

    def __getitem__(self, key: str) -> Cell:
        return self.given[key]

    def _keep(self, key: str, value: Cell) -> None:
        first = self.given.setdefault(key, value)
        if words(first.text) != words(value.text):
            raise value.error(
                f"this says {quoted(value.text)}, and row {first.row} says {quoted(first.text)}. "
                "For several teams in one file, give each row its team in a column headed Team."
            )

    def state(self, key: str, value: Cell, *cells: Cell) -> None:
        """Record a fact that those cells give in words, such as the race."""
        if key in _OF_A_ROSTER:
            self.usage.excuse(*cells)
            self._for_roster += cells
        else:
            self.usage.mark_read(*cells)
        if key == "inducements":
            self.inducements[value.text] = value.checked()
            return
        says_none = key in _CAN_BE_NONE and words(value.text) == "none"
        if value.checked().is_blank and not says_none:
            return
        reader = {"edition": read_edition, "may_hire": read_yes}.get(key)
        self._keep(key, reader(value) if reader else value)

    def _count(self, key: str, counts: list[tuple[Cell, int]]) -> int:
        cell, count = counts[0]
        for other, number in counts:
            if number not in (count, 0) or (number != count and not other.text.isdecimal()):
                advice = "Leave only the number that the team has"
                raise other.error(f"this could mean {count} or {number}. {advice}.")
        if key == "rerolls" and count == 1 and not _ONE.search(cell.text):
            raise _no_number(cell)
        value = cell.with_text(count)
        self._keep(key, read_yes(value) if key == "apothecary" else value)
        return count

    def buy(self, label: Label, cell: Cell, values: Row) -> None:
        """Re-rolls, an apothecary or fans, with the cells that hold their count and their price."""
        said = [(cell, label.said), *((each, figures(each.text) or Figures()) for each in values)]
        marks = {mark for _, found in said for mark in found.marks}
        counts = [(each, number) for each, found in said for number in found.counts]
        counts = counts or [(cell, number) for number in label.aside.counts]
        if not counts and label.key == "apothecary":
            counts = [(each, 1) for each in values if each.text.lower() == "x"]
        counts = counts or [(each, 0) for each in values[:1] if each.is_blank]
        prices = [price for _, found in said for price in found.prices]
        priced = [each for each, found in said[1:] if found.prices]
        if label.key == "rerolls" and not counts and not (prices or label.aside.prices):
            _refuse_tally(cell, values)
        self.usage.excuse(cell, *values)
        count = self._count(label.key, counts) if counts else 0
        self._in_own_cell |= any(each != cell for each, _ in counts)
        if label.key == "rerolls" and (count == 1 or not (values or marks or counts or prices)):
            self._refuse_second_single(cell)
        if counts:
            self.usage.mark_read(cell, *(each for each in values if each not in priced))
        elif priced and not marks & {"cost", "limit"} and label.key not in STAFF:
            self._note_price(label.key, cell, priced[0], min(prices))
        elif not values and not marks:
            self.unanswered.append((label, cell))
        if label.key == "rerolls" and (prices := prices or list(label.aside.prices)):
            cost = (priced or [cell])[0].with_text(_each(prices, count))
            self.reroll_costs.append((cost, [cell, *values]))

    def induce(self, label: Label, cell: Cell, values: Row) -> None:
        """`Bribes | 2`, or the name alone. With only a price, it is a line of a form."""
        said = [label.said, *filter(None, (figures(each.text) for each in values))]
        counts = [count for each in said for count in each.counts]
        if counts or not (values or label.asks or self._in_own_cell):
            count = counts[0] if counts else 1
            bought = cell.with_text(f"{label.rest} x{count}" if count else "")
            self.state("inducements", bought, cell, *values)

    def _refuse_second_single(self, label: Cell) -> None:
        if not words(label.text).endswith("roll") or label in self._singles:
            return
        self._singles.append(label)
        if len(self._singles) > 1:
            raise label.error("list the re-rolls once, with their number, like `Re-rolls | 3`.")

    def _note_price(self, key: str, label: Cell, cell: Cell, price: int) -> None:
        """`Re-roll | 60k` and `Re-rolls | | 60k` only tell the price. `Re-rolls | 60k` may not."""
        is_one = key == "rerolls" and not words(label.text).endswith("s")
        is_next = cell.row != label.row or cell.column <= label.column + label.width
        if key == "apothecary" or price > _MAX_REROLL_COST or (is_next and not is_one):
            self.only_priced.setdefault(key, cell)

    def settle_lone_apothecary(self) -> None:
        """The word alone says that the team has one, unless it is an empty field of a form."""
        lone = [c for label, c in self.unanswered if label.key == "apothecary" and not label.asks]
        if not lone or "apothecary" in self:
            return
        if self._in_own_cell:
            advice = "Put yes or no beside it"
            raise lone[0].error(f"this may be an apothecary, or a field left empty. {advice}.")
        if any(label.key not in (*self.given, "apothecary") for label, _ in self.unanswered):
            return
        self.given["apothecary"] = lone[0].with_text(True)
        self.usage.mark_read(*lone)
        self.usage.remarks.append(f"{lone[0].name} is taken to say that there is an apothecary.")

    def excuse_price(self, cell: Cell) -> None:
        """Accept a price under Cost in a row whose Qty is empty, which means none was bought."""
        found = figures(cell.text)
        if found and max(found.prices, default=0) <= _MAX_REROLL_COST:
            self.only_priced = {key: each for key, each in self.only_priced.items() if each != cell}

    def refuse_uncounted(self, *but: str) -> None:
        for key in (key for key in BOUGHT if key not in self and key not in but):
            if cell := self.only_priced.get(key):
                wanted = "yes or no" if key == "apothecary" else "how many the team has, or 0,"
                advice = f"Put {wanted} after the label"
                raise cell.error(f"{quoted(cell.text)} is only a price. {advice}.")

    def take_for_roster(self) -> Cell | None:
        """Mark the cells that only a roster uses as read, and return any cost of a re-roll."""
        self.usage.mark_read(*self._for_roster)
        for cost, cells in self.reroll_costs:
            self._keep("reroll_cost", cost)
            self.usage.mark_read(*cells)
        return self.given.get("reroll_cost")
