"""A chart or a table as the files that a report holds. The same input gives the same bytes."""

from collections.abc import Sequence

import pandas as pd

from pitchlab.analysis.render.drawing import Drawing
from pitchlab.analysis.render.exports import bbcode_parts, csv_parts, is_misread, markdown_parts
from pitchlab.analysis.render.formats import CHART_FORMATS, TABLE_FORMATS
from pitchlab.analysis.render.images import as_svg_and_png
from pitchlab.analysis.render.workbooks import as_xlsx


def chart_names(*names: str) -> tuple[str, ...]:
    return tuple(f"charts/{name}.{end}" for name in names for end in CHART_FORMATS.values())


def table_names(*names: str) -> tuple[str, ...]:
    return tuple(f"tables/{name}.{end}" for name in names for end in TABLE_FORMATS.values())


def chart_files(name: str, draw: Drawing, source: str) -> dict[str, bytes]:
    """`draw` starts from `drawing.titled_figure`. `source` is the line at the chart's foot."""
    return dict(zip(chart_names(name), as_svg_and_png(draw, source), strict=True))


def table_files(
    name: str,
    table: pd.DataFrame,
    view: pd.DataFrame | None = None,
    notes: Sequence[str] = (),
    *,
    title: str = "",
) -> dict[str, bytes]:
    """CSV and XLSX get the table itself. A post gets the title, the view and the notes."""
    worded = table if view is None else view
    contents = (
        "".join(csv_parts(table, is_misread)).encode("utf-8-sig"),  # Or Excel guesses wrong.
        as_xlsx(table),
        "".join(markdown_parts(worded, notes, title)).encode(),
        "".join(bbcode_parts(worded, notes, title)).encode(),
    )
    return dict(zip(table_names(name), contents, strict=True))
