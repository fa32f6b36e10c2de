"""The tables and charts of a page. Each is declared once, which gives its files and their names."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

import pandas as pd
from matplotlib.figure import Figure

from pitchlab.analysis.render import assets
from pitchlab.analysis.render.captions import EXACT, source_line
from pitchlab.analysis.render.formatting import Record
from pitchlab.analysis.render.result import Result
from pitchlab.analysis.render.tables import Cells, view_of
from pitchlab.sim.rulebook.game.editions import load_edition

Found = TypeVar("Found")
Part = TypeVar("Part")
TableOf = Callable[[Found], pd.DataFrame]
Basis = Callable[[Found], str] | None  # What a table's figures rest on, in words.

INTERVALS = "Brackets hold the 95% interval."
HALF_WIDTHS = "± gives the 95% interval."


class Origin(NamedTuple):
    """What the source line under a table or a chart says."""

    editions: Sequence[str]  # For rows that do not name their own.
    seed: int
    setting: str  # Such as a league's name.


def counted(counts: "pd.Series[int]", things: str) -> str:
    """Such as `144 to 288 pairs of matches for each figure`."""
    ends = dict.fromkeys(f"{count:,.0f}" for count in (counts.min(), counts.max()))
    return f"{' to '.join(ends)} {things}"


def pairs_in(rows: pd.DataFrame) -> str:
    return counted(rows["matches"], "pairs of simulated matches for each figure")


@dataclass(frozen=True)
class _Download:
    name: str
    title: str
    rows: TableOf[Any]
    view: TableOf[Any]
    notes: Sequence[str]
    basis: Basis[Any]
    is_general: bool
    draw: Callable[[Any], Figure] | None = None  # It is a chart of the rows, if this is set.
    part: Callable[[Any], Any] = lambda result: result

    def files(self, part: object, origin: Origin) -> dict[str, bytes]:
        rows = self.rows(part)
        editions = rows["edition"].dropna().unique() if "edition" in rows else origin.editions
        basis = self.basis(part) if self.basis else pairs_in(rows)
        source = source_line(
            *(load_edition(edition).name for edition in editions),
            setting="" if self.is_general else origin.setting,
            basis=basis,
            seed=None if basis == EXACT else origin.seed,
        )
        if self.draw:
            return assets.chart_files(self.name, partial(self.draw, part), source)
        notes = [*self.notes, source]
        return assets.table_files(self.name, rows, self.view(part), notes, title=self.title)


class Downloads(Generic[Found]):
    """The tables and charts of one kind of result. Any that has no rows is left out.

    With no `basis`, a table's figures rest on the pairs of matches in its column `matches`.
    """

    def __init__(self, basis: Basis[Found] = None) -> None:
        self._basis = basis
        self._all: list[_Download] = []

    def table(
        self,
        name: str,
        title: str,
        rows: TableOf[Found],
        *notes: str,
        basis: Basis[Found] = None,
        is_general: bool = False,
    ) -> Callable[[TableOf[Found]], TableOf[Found]]:
        """Decorate the function that gives its view. A general table holds in any league."""

        def declare(view: TableOf[Found]) -> TableOf[Found]:
            table = _Download(name, title, rows, view, notes, basis or self._basis, is_general)
            self._all.append(table)
            return view

        return declare

    def by_row(
        self, name: str, title: str, rows: TableOf[Found], *notes: str, basis: Basis[Found] = None
    ) -> Callable[[Callable[[Found, Record], Cells]], TableOf[Found]]:
        """Declare a table by decorating the function that words one of its rows."""
        declare = self.table(name, title, rows, *notes, basis=basis)
        return lambda cells: declare(lambda result: view_of(rows(result), partial(cells, result)))

    def chart(
        self,
        name: str,
        draw: Callable[[Found], Figure],
        table: str = "",
        rows: TableOf[Found] | None = None,
    ) -> None:
        """It draws a table's rows, or else `rows`. By default that table has the chart's name."""
        source = next(each for each in self._all if each.name == (table or name))
        self._all.append(replace(source, name=name, draw=draw, rows=rows or source.rows))

    def include(
        self, other: "Downloads[Part]", part: Callable[[Found], Part | None], names: str = "{}"
    ) -> None:
        """Add the downloads of a part of the result, if it is there. `names` formats each name."""
        self._all += [replace(each, name=names.format(each.name), part=part) for each in other._all]

    def _with_rows(self, result: Found) -> list[tuple[_Download, object]]:
        parts = [(each, each.part(result)) for each in self._all]
        return [(each, part) for each, part in parts if part is not None and len(each.rows(part))]

    def file_names(self) -> list[str]:
        tables = assets.table_names(*(each.name for each in self._all if not each.draw))
        return [*tables, *assets.chart_names(*(each.name for each in self._all if each.draw))]

    def views(self, result: Found) -> dict[str, pd.DataFrame]:
        """Each table's view, by the table's name."""
        return {each.name: each.view(of) for each, of in self._with_rows(result) if not each.draw}

    def files(self, result: Found, origin: Origin) -> dict[str, bytes]:
        made = (each.files(part, origin) for each, part in self._with_rows(result))
        return {name: content for files in made for name, content in files.items()}

    def printout(self, result: Found) -> Result:
        """The first table, for a command to print."""
        first, part = self._with_rows(result)[0]
        return Result(first.rows(part), lambda _: first.view(part), first.notes)
