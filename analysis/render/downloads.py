"""Each chart and table of a report is declared once, which gives both its files and their names."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

import pandas as pd
from matplotlib.figure import Figure

from pitchlab.analysis.render.assets import (
    chart_files,
    chart_names,
    source_line,
    table_files,
    table_names,
)
from pitchlab.sim.rulebook.game.editions import load_edition

Study = TypeVar("Study")

EXACT = "exact odds"
INTERVALS = "Brackets hold the 95% interval."
HALF_WIDTHS = "± gives the 95% interval."


@dataclass(frozen=True)
class Table(Generic[Study]):
    """It is left out if it has no rows."""

    name: str
    title: str
    rows: Callable[[Study], pd.DataFrame]
    view: Callable[[Study], pd.DataFrame]
    notes: Sequence[str] = ()
    basis: Callable[[Study], str] | None = None  # Unless set, the pairs that its rows count.
    is_general: bool = False  # It leaves out any league's teams and rules.


@dataclass(frozen=True)
class Chart(Generic[Study]):
    """It draws some table's rows, and is left out if there are none."""

    name: str
    table: Table[Study]
    draw: Callable[[Study], Figure]


Exhibit = Table[Study] | Chart[Study]


@dataclass(frozen=True)
class Origin:
    """What a source line says, beside what the rows do."""

    editions: Sequence[str] = ()  # For rows that do not name their own.
    seed: int | None = None
    setting: str = ""  # Such as a league's name.


def exact(_: object) -> str:
    return EXACT


def counted(counts: "pd.Series[int]", things: str) -> str:
    """Such as `144 to 288 pairs of matches for each figure`."""
    ends = dict.fromkeys(f"{count:,.0f}" for count in (counts.min(), counts.max()))
    return f"{' to '.join(ends)} {things}"


def pairs_in(rows: pd.DataFrame) -> str:
    return counted(rows["matches"], "pairs of simulated matches for each figure")


def _source(table: Table[Study], study: Study, origin: Origin) -> str:
    rows = table.rows(study)
    editions = rows["edition"].dropna().unique() if "edition" in rows else origin.editions
    names = [load_edition(edition).name for edition in editions]
    basis = table.basis(study) if table.basis else pairs_in(rows)
    seed = None if basis == EXACT else origin.seed
    setting = "" if table.is_general else origin.setting
    return source_line(*names, setting=setting, basis=basis, seed=seed)


def exhibit_names(exhibits: Iterable[Exhibit[Any]]) -> tuple[str, ...]:
    return tuple(
        name
        for each in exhibits
        for name in (table_names if isinstance(each, Table) else chart_names)(each.name)
    )


def exhibit_files(
    exhibits: Iterable[Exhibit[Study]], study: Study | None, origin: Origin
) -> dict[str, bytes]:
    """A study that was not made has none."""
    files: dict[str, bytes] = {}
    for each in exhibits:
        table = each if isinstance(each, Table) else each.table
        if study is None or (rows := table.rows(study)).empty:
            continue
        source = _source(table, study, origin)
        if isinstance(each, Chart):
            files |= chart_files(each.name, partial(each.draw, study), source)
        else:
            notes = [*each.notes, source]
            files |= table_files(each.name, rows, each.view(study), notes, title=each.title)
    return files
