"""A dice table, as a rule that puts it in the place of the edition's."""

import re
from collections.abc import Sequence

from pitchlab.sim.board.game import D6
from pitchlab.sim.board.record.packed import MAX_READING
from pitchlab.sim.rulebook.basics.errors import MistakeError, quoted
from pitchlab.sim.rulebook.basics.values import (
    D66,
    LONGEST_NAME,
    DiceCode,
    Span,
    read_span,
    read_table_dice,
    words,
)
from pitchlab.sim.rulebook.effects.results import TABLE_WORDS
from pitchlab.sim.rulebook.files.rule_loader import built_in
from pitchlab.sim.rulebook.files.sheets.cell_values import read_edition
from pitchlab.sim.rulebook.files.sheets.cells import Cell
from pitchlab.sim.rulebook.files.sheets.headings import DICE
from pitchlab.sim.rulebook.files.sheets.tables import Line, Table
from pitchlab.sim.rulebook.game.editions import DEFAULT_EDITION, load_edition

_PREFIX = "table/"
_TABLES = ("weather", "kick-off", "casualty", "injury")  # Where two would do, the earlier is meant.
_USUAL_DICE = (*map(read_table_dice, ("D6", "2D6", "D8", "2D8", "3D6", "D12", "D16", "D20")), D66)
_TO = {"to", "max", "high"}
_ONE_DIE = re.compile(r"((first|second|1st|2nd)-)?(die|d6)(-[12])?")
_AFTER_NAME = re.compile(r"[:\n(]| - ")
_SAME_RESULTS = {
    "perfect-conditions": "nice",
    "nice-weather": "nice",
    "perfect-defense": "perfect-defence",
    "solid-defense": "solid-defence",
    "timeout": "time-out",
    "weather-change": "changing-weather",
    "no-event": "nothing",
    "ko": "knocked-out",
    "kod": "knocked-out",
    "k-o": "knocked-out",
    "serious-injury": "seriously-injured",
    "seriously-hurt": "seriously-injured",
    "lasting-injury": "seriously-injured",
    "death": "dead",
}


def _span(cell: Cell) -> Span:
    cell.refuse_date()
    pair = re.fullmatch(r"(\d\d?) ?(?:,|&|or|and) ?(\d\d?)", cell.text)
    if pair and int(pair[2]) == int(pair[1]) + 1:
        return Span(int(pair[1]), int(pair[2]))
    try:
        return read_span(cell.text)
    except MistakeError:
        advice = "Write it like 7, 4-10, 4 to 10, 10+ or 3 or less"
        raise cell.error(f"{quoted(cell.text)} is not a total. {advice}.") from None


def _last_column(table: Table) -> Cell | None:
    """The heading of a column that has each row's highest total."""
    later = [head for head in table.heads_of("roll")[1:] if _TO & set(words(head.text).split("-"))]
    return next(iter([*later, *table.heads_of("to")]), None)


def _has_two_dice(table: Table) -> bool:
    """Whether each die of a D66 has a column."""
    heads = table.heads_of("roll")
    return len(heads) == 2 and all(_ONE_DIE.fullmatch(words(head.text)) for head in heads)


def _spans(line: Line) -> list[Span]:
    """The totals of a row, which may stand in two columns."""
    table = line.table
    if _has_two_dice(table):
        heads = sorted(table.heads_of("roll"), key=lambda head: head.column)
        tens, units = (_die_under(line, head) for head in heads)
        return [Span(10 * ten + units.low, 10 * ten + units.high) for ten in tens.numbers]
    span, last = _span(line.need("roll")), _last_column(table)
    for cell in line.read([last] if last else []):
        if span.low != span.high or _span(cell).high < span.low:
            raise cell.error(f"this row cannot run from {span} to {quoted(cell.text)}.")
        return [Span(span.low, _span(cell).high)]
    return [span]


def _die_under(line: Line, head: Cell) -> Span:
    cells = line.read([head])
    span = _span(cells[0]) if cells else None
    if span is None or not 1 <= span.low <= span.high <= D6:
        raise head._replace(row=line.first.row).error("write a die from 1 to 6 here, or like 1-3.")
    return span


def _dice_for(spans: Sequence[Span]) -> DiceCode:
    """The usual dice that fit best. If they do not fit, the table's check says where."""
    ends = [end for span in spans for end in span if abs(end) != MAX_READING]
    is_open_below = any(span.low == -MAX_READING for span in spans)

    def misfit(dice: DiceCode) -> tuple[int, int]:
        low, high = dice.totals[0], dice.totals[-1]
        below = 0 if is_open_below else abs(min(ends) - low)
        return sum(end not in dice.totals for end in ends), below + abs(high - max(ends))

    return min(_USUAL_DICE, key=misfit)


def _dice(table: Table, spans: Sequence[Span]) -> DiceCode:
    head = table.head("roll")
    if _has_two_dice(table):
        return D66
    for text in (head.text, *table.titles):
        if found := DICE.search(text):
            table.take_title(text)
            with head.errors_at():
                return read_table_dice(found[0])
    if any(span.high == MAX_READING for span in spans):
        raise head.error("the last row is open, so say which dice are rolled: head this like 2D6.")
    return _dice_for(spans)


def _closed(span: Span, dice: DiceCode) -> Span:
    """An open end stops where the dice do."""
    low = min(dice.totals[0], span.high) if span.low == -MAX_READING else span.low
    return Span(low, max(dice.totals[-1], span.low) if span.high == MAX_READING else span.high)


def _results_of(name: str) -> list[str]:
    if name != "weather":
        return TABLE_WORDS[name]
    return [rule.id.rpartition("/")[2] for rule in built_in().rules if rule.kind == "weather"]


def _result(cell: Cell, edition: str) -> Cell:
    """Its name, without any text that follows a colon. An unknown one is left as it is written."""
    said = words(_AFTER_NAME.split(cell.text)[0])
    said = load_edition(edition).printed_events.get(said) or _SAME_RESULTS.get(said, said)
    return cell.with_text(said) if any(said in _results_of(name) for name in _TABLES) else cell


def is_result(cell: Cell) -> bool:
    return any(_result(cell, DEFAULT_EDITION).text in _results_of(name) for name in _TABLES)


def _which(table: Table, results: Sequence[Cell]) -> str:
    """Which table this replaces. The heading decides, then the results, and then the title."""

    def is_named(name: str, *texts: str) -> bool:
        return any(name.replace("-", "") in words(text).replace("-", "") for text in texts)

    def score(name: str) -> tuple[bool, int, bool]:
        known = sum(result.text in _results_of(name) for result in results)
        return is_named(name, table.head("result").text), known, is_named(name, *table.titles)

    return max(_TABLES, key=score)


def _rows(lines: Sequence[Line], dice: DiceCode, edition: str) -> dict[str, Cell]:
    """The results by their totals. Each total of the dice must be in exactly one row."""
    results, rows = {}, dict[int, int]()
    for line in lines:
        roll = line.need("roll")
        for span in (_closed(each, dice) for each in _spans(line)):
            for end in (end for end in span if end not in dice.totals):
                raise roll.error(f"{dice} cannot total {end}.")
            for total in span.numbers:
                if rows.setdefault(total, roll.row) != roll.row:
                    raise roll.error(f"the total {total} is in row {rows[total]} too.")
            results[str(span).replace(" to ", "-")] = _result(line.need("result"), edition)
    if gaps := [total for total in dice.totals if total not in rows]:
        nearest = rows[min(rows, key=lambda total: abs(total - gaps[0]))]
        gap = lines[0].table.head("roll")._replace(row=nearest)
        raise gap.error(f"no row has the total {gaps[0]}, which {dice} can roll.")
    return results


def dice_table_rule(table: Table, name: str) -> dict[str, object]:
    has_two = _has_two_dice(table) or _last_column(table)
    table.refuse_duplicates(*["roll"] * (not has_two), "result", alike=True)
    lines = table.lines("roll", "result")
    stated = next((cell for line in lines if (cell := line.get("edition"))), None)
    given = read_edition(stated) if stated else table.named_edition()
    edition = given.text if given else DEFAULT_EDITION
    dice, head = _dice(table, [s for line in lines for s in _spans(line)]), table.head("roll")
    results = _rows(lines, dice, edition)
    which = _which(table, list(results.values()))
    effect = {"table": head.with_text(which), "dice": str(dice)}
    effect |= {"as-printed": "true"} if which == "kick-off" and not given else {}
    return {
        "id": head.with_text(f"{_PREFIX}{words(name)}"[:LONGEST_NAME]),
        "name": name[:LONGEST_NAME],
        "kind": "general",
        "edition": edition,
        "effects": [effect | {"results": results}],
    }


def check_dice_table(table: Table) -> None:
    lines = table.lines("roll", "result")
    editions = [read_edition(cell) for line in lines if (cell := line.get("edition"))]
    for cell in (cell for cell in editions if cell.text != editions[0].text):
        said = f"this says {cell.text}, and row {editions[0].row} says {editions[0].text}"
        raise cell.error(f"{said}. A table is for one edition.")
    results = (line.need("result") for line in lines)
    if any(is_result(cell) and _AFTER_NAME.search(cell.text) for cell in results):
        table.usage.remarks.append("Only a result's name is read, and not the text after it.")
