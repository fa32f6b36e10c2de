"""A Markdown page as a sheet: a row for each row of a table, and for each other line."""

from collections.abc import Iterator
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from pitchlab.sim.rulebook.files.sheets import cells
from pitchlab.sim.rulebook.files.sheets.cells import Cell, Row, Sheet

MAX_BYTES = 64 * 1024
_BREAKS = ("softbreak", "hardbreak", "html_inline")  # In a cell, the last is a `<br>`.


def _text(inline: Token) -> str:
    return "".join("\n" if each.type in _BREAKS else each.content for each in inline.children or ())


def _lines(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each line's number, and the texts of its cells."""
    row: list[str] | None = None
    for token in MarkdownIt("commonmark").enable("table").parse(text):
        number = token.map[0] + 1 if token.map else 0
        if token.type == "tr_open":
            row, first = [], number
        elif token.type == "tr_close" and row is not None:
            yield first, row
            row = None
        elif token.type == "inline" and row is not None:
            row.append(_text(token))
        elif token.type in ("inline", "fence", "code_block", "html_block"):
            lines = (_text(token) or token.content).splitlines()
            yield from enumerate((line.strip("|").split("|") for line in lines), start=number)


def read_markdown(path: Path, text: str) -> Sheet:
    rows: list[Row] = []
    for number, texts in _lines(text):
        cells.check_extent(str(path), number, len(texts))
        cleaned = enumerate(map(cells.clean_text, texts), start=1)
        row = [
            Cell(each, str(path), number, column) for column, each in cleaned if each.strip("-: ")
        ]
        rows += [row] if row else []
    return Sheet(path.stem, str(path), rows)
