"""How soon a file past each stated limit is refused, and how the cost of reading grows below them.

Run with `python -m benchmarks.inputs`, or name a part: `limits` or `growth`.
"""

import io
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import openpyxl

from pitchlab.analysis.cli.app import BAD_INPUT
from pitchlab.sim.rulebook.basics import documents
from pitchlab.sim.rulebook.files.rule_loader import MAX_RULES_IN_FILE, built_in
from pitchlab.sim.rulebook.files.rules import open_catalogue
from pitchlab.sim.rulebook.files.sheets.cells import LONGEST_CELL, MAX_COLUMNS, MAX_ROWS
from pitchlab.sim.rulebook.files.sheets.formats import csv_files, zip_limits
from pitchlab.sim.rulebook.files.teams import find_team
from pitchlab.sim.rulebook.model.rules.rule import MAX_EFFECTS_IN_RULE

COMMAND = [sys.executable, "-c", "from pitchlab.analysis.cli.app import main; main()"]
MAX_SECONDS = 2
FACTOR = 10
MAX_GROWTH = 12  # About ten times.
REPEATS = 3
FILLED_COLUMNS = 8  # With many more in every row, a file would be refused for its size.
HEADER = ["Item", "Price"]
RULES = "format: 1\nrules:\n"
EFFECT = "{modify: rush, by: -1}"

Rows = Sequence[Sequence[object]]


class Refusal(NamedTuple):
    limit: str
    name: str
    content: bytes
    says: str


def _csv(rows: Rows) -> bytes:
    return "".join(",".join(map(str, row)) + "\n" for row in rows).encode()


def _xlsx(*sheets: Rows) -> bytes:
    book, content = openpyxl.Workbook(write_only=True), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(list(row))
    book.save(content)
    return content.getvalue()


def _with_parts(*parts: bytes) -> bytes:
    content = io.BytesIO(_xlsx([HEADER]))
    with zipfile.ZipFile(content, "a", zipfile.ZIP_DEFLATED) as archive:
        for number, part in enumerate(parts):
            archive.writestr(f"xl/part{number}.xml", part)
    return content.getvalue()


def _rule_file(rules: int, effects: int, last: int = 0) -> bytes:
    counts = [effects] * (rules - 1) + [last or effects]
    lines = (
        f"- {{id: r{number}, kind: stadium, effects: [{', '.join([EFFECT] * count)}]}}\n"
        for number, count in enumerate(counts)
    )
    return (RULES + "".join(lines)).encode()


def _yaml_refusals() -> Iterator[tuple[str, bytes, str]]:
    """The fault comes as late in the file as it can."""
    aliases = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
    yield "size", b"#" * (documents.MAX_BYTES + 1), "larger than"
    yield "nesting", b"rules: " + b"[" * (documents.MAX_BYTES - 10), "nested"
    yield "values", b"rules:\n" + b"- x\n" * documents.MAX_VALUES, "values"
    yield "value", b"rules: " + b"( " * documents.LONGEST_VALUE, "characters"
    yield "aliases", f"a0: &a0 [x]\n{aliases}".encode(), "values"
    yield "rules", _rule_file(MAX_RULES_IN_FILE + 1, 20), "at most"
    yield "effects", _rule_file(1, MAX_EFFECTS_IN_RULE + 1), "effects"
    full = _rule_file(MAX_RULES_IN_FILE, 20, MAX_EFFECTS_IN_RULE + 1)
    yield "effects, at the end of a full file", full, "effects"


def _sheet_refusals() -> Iterator[tuple[str, Rows, str]]:
    full = [HEADER, *[range(FILLED_COLUMNS)] * (MAX_ROWS - 2)]
    yield "rows", [*full, [1], [1]], "rows"
    yield "columns", [*full, range(MAX_COLUMNS + 1)], "columns"
    yield "cell", [HEADER, ["x" * (LONGEST_CELL + 1)]], "characters"
    yield "lines", [HEADER, *[["Mud", "50k"]] * (MAX_RULES_IN_FILE + 1)], "lines"


def _refusals() -> Iterator[Refusal]:
    yield Refusal("no limit: a misspelt key", "a.yaml", b"format: 1\nrulez: []", "unknown key")
    for limit, content, says in _yaml_refusals():
        yield Refusal(f"YAML {limit}", "a.yaml", content, says)
    for limit, rows, says in _sheet_refusals():
        yield Refusal(f"CSV {limit}", "a.csv", _csv(rows), says)
        yield Refusal(f"XLSX {limit}", "a.xlsx", _xlsx(rows), says)
    yield Refusal("CSV size", "a.csv", b"," * (csv_files.MAX_BYTES + 1), "larger than")
    yield Refusal("XLSX size", "a.xlsx", _xlsx([HEADER]) + bytes(zip_limits.MAX_BYTES), "larger")
    yield Refusal("XLSX unpacked size", "a.xlsx", _with_parts(bytes(200 << 20)), "unpacks")
    yield Refusal("XLSX parts", "a.xlsx", _with_parts(*[b""] * 30_000), "parts")
    yield Refusal(
        "XLSX sheets", "a.xlsx", _xlsx(*[[HEADER]] * (zip_limits.MAX_SHEETS + 1)), "sheets"
    )


def _processor_time() -> float:
    """With that of the commands that were run, where the system counts it."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def _best(work: Callable[[], object], repeats: int) -> tuple[float, float]:
    """Seconds by the clock, and of a core. On a busy machine, only the second means much."""
    clock, core = [], []
    for _ in range(repeats):
        start, used = time.perf_counter(), _processor_time()
        work()
        clock.append(time.perf_counter() - start)
        core.append(_processor_time() - used)
    return min(clock), min(core)


def _refuse(path: Path, says: str) -> None:
    run = subprocess.run([*COMMAND, "rules", str(path)], capture_output=True, text=True)
    if run.returncode != BAD_INPUT or says not in run.stderr:
        raise AssertionError(f"{path} was not refused for its {says}: {run.stderr}")


def _show_limits(folder: Path) -> bool:
    """Of the whole command, from the start of Python."""
    slowest = 0.0
    for limit, name, content, says in _refusals():
        (folder / name).write_bytes(content)
        seconds, of_core = _best(partial(_refuse, folder / name, says), REPEATS)
        slowest = max(slowest, seconds)
        print(f"Refused in {seconds:.2f} s ({of_core:.2f} s of a core): {limit}")
    print(f"The slowest refusal took {slowest:.2f} s, against a target of {MAX_SECONDS} s")
    return slowest < MAX_SECONDS


def _price_list(times: int) -> Rows:
    ids = [rule.id for rule in built_in().rules if rule.kind in ("stadium", "spell", "inducement")]
    return [[*HEADER, "Notes"], *([id_, "50k", "As last season"] for id_ in ids[: 7 * times])]


def _dice_table(times: int) -> Rows:
    """It has at most 36 rows, so it grows by its notes."""
    rows = ([total, "Nice", *["A note"] * (5 * times)] for total in range(2, 13))
    return [["2D6", "Weather"], *rows]


def _team(times: int) -> Rows:
    """It has at most 16 players, so it grows by its empty places."""
    places = ([number] for number in range(12, 16 * times))
    players = ([number, "Lineman", "Block"] for number in range(1, 12))
    return [["Race", "Orc"], ["No", "Position", "Skills"], *players, *places]


def _growths() -> Iterator[tuple[str, str, Callable[[int], bytes]]]:
    yield "YAML rules", "rules.yaml", lambda times: _rule_file(20 * times, 3)
    yield "YAML effects", "rules.yaml", lambda times: _rule_file(3, 6 * times)
    for what, rows in (("price list", _price_list), ("dice table", _dice_table), ("team", _team)):
        for ending, save in (("csv", _csv), ("xlsx", _xlsx)):
            yield f"{ending.upper()} {what}", f"{what}.{ending}", partial(_saved, save, rows)


def _saved(save: Callable[[Rows], bytes], rows: Callable[[int], Rows], times: int) -> bytes:
    return save(rows(times))


def _reading_time(path: Path, content: bytes) -> float:
    path.write_bytes(content)
    is_team = path.stem == "team"
    read = partial(find_team, path, "classic") if is_team else partial(open_catalogue, [path])
    return _best(read, 5 * REPEATS)[1]


def _show_growth(folder: Path) -> bool:
    """Of the reading alone, since the start of Python would hide it."""
    steepest = 0.0
    for what, name, content in _growths():
        usual, large = (_reading_time(folder / name, content(times)) for times in (1, FACTOR))
        steepest = max(steepest, large / usual)
        times = f"{1000 * usual:.1f} ms, and {1000 * large:.1f} ms for {FACTOR} times as much"
        print(f"{what}: {times} (x{large / usual:.1f})")
    return steepest <= MAX_GROWTH


def main(named: list[str]) -> None:
    parts = {"limits": _show_limits, "growth": _show_growth}
    with tempfile.TemporaryDirectory() as folder:
        missed = [name for name in named or parts if not parts[name](Path(folder))]
    if missed:
        sys.exit(f"Missed the target for {' and '.join(missed)}.")


if __name__ == "__main__":
    main(sys.argv[1:])
