"""Printing a result on standard output, in the format asked for."""

import sys
from collections.abc import Callable, Sequence

import pandas as pd
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from analysis.cli.options import Format
from analysis.publish import exports

WIDEST = 10_000  # A table that does not fit the terminal is never cut short.


def _print_table(view: pd.DataFrame) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for name in view.columns:
        is_number = view[name].str.fullmatch(r"([-+]?\d.*)?").all()
        table.add_column(Text(str(name)), justify="right" if is_number else "left")
    for row in view.itertuples(index=False):
        table.add_row(*map(Text, row))
    Console(width=WIDEST).print(table)


def show(
    table: pd.DataFrame,
    output: Format,
    view: Callable[[pd.DataFrame], pd.DataFrame],
    notes: Sequence[str] = (),
) -> None:
    """CSV and JSON get the table itself. People get its view, and the notes under it."""
    if output == Format.CSV:
        sys.stdout.write(exports.to_csv(table))
    elif output == Format.JSON:
        sys.stdout.write(exports.to_json(table))
    elif output == Format.MARKDOWN:
        sys.stdout.write(exports.to_markdown(view(table), notes))
    elif output == Format.BBCODE:
        sys.stdout.write(exports.to_bbcode(view(table), notes))
    else:
        _print_table(view(table))
        show_lines(["", *notes] if notes else [])


def show_lines(lines: Sequence[str]) -> None:
    sys.stdout.write("".join(f"{line}\n" for line in lines))
