"""Printing a result on standard output, in the format asked for."""

import os
import sys
from collections.abc import Sequence

import pandas as pd
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from pitchlab.analysis.cli.options import Format
from pitchlab.analysis.render import exports
from pitchlab.analysis.render.formatting import holds_figures, printable
from pitchlab.analysis.render.result import Result
from pitchlab.sim.rulebook.basics.errors import InputError

WIDEST = 10_000  # A table that does not fit the terminal is never cut short.


def _text(cell: str) -> Text:
    """A cell in which neither rich's markup nor the terminal's escapes take effect."""
    return Text(printable(cell))


def _print_table(view: pd.DataFrame) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for name in view.columns:
        table.add_column(_text(str(name)), justify="right" if holds_figures(view[name]) else "left")
    for row in view.itertuples(index=False):
        table.add_row(*map(_text, row))
    Console(width=WIDEST).print(table)


def _print_lines(lines: Sequence[str]) -> None:
    sys.stdout.write("".join(f"{printable(line)}\n" for line in lines))


def _write(result: Result, output: Format) -> None:
    table, view, notes = result.table, result.view, result.notes
    if output == Format.CSV:
        sys.stdout.writelines(exports.csv_parts(table))
    elif output == Format.JSON:
        sys.stdout.writelines(exports.json_parts(table))
    elif output == Format.MARKDOWN:
        sys.stdout.writelines(exports.markdown_parts(view(table), notes))
    elif output == Format.BBCODE:
        sys.stdout.writelines(exports.bbcode_parts(view(table), notes))
    elif output == Format.DISCORD:
        sys.stdout.writelines(exports.discord_parts(view(table), notes))
    elif result.text or not len(table):
        _print_lines(result.text or notes)
    else:
        _print_table(view(table))
        _print_lines(["", *notes] if notes else [])


def show(result: Result, output: Format) -> None:
    """CSV and JSON get the table itself. People get its view, and the notes under it."""
    try:
        _write(result, output)
        sys.stdout.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or Python tries again.
        raise InputError(f"the result cannot be written: {error.strerror}.") from None
