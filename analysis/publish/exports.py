"""Tables as text, in each format. In all of them a user's text stays text."""

import json
import re
from collections.abc import Callable, Sequence

import pandas as pd

from analysis.publish.figures import plain

_STARTS_A_FORMULA = ("=", "+", "-", "@")
_ZERO_WIDTH_SPACE = "\u200b"


def _spreadsheet_cell(value: object) -> object:
    text = plain(value) if isinstance(value, list) else value
    is_formula = isinstance(text, str) and text.lstrip().startswith(_STARTS_A_FORMULA)
    return f"'{text}" if is_formula else text


def to_csv(table: pd.DataFrame) -> str:
    texts = table.select_dtypes(exclude="number").columns
    safe = table.assign(**{name: table[name].map(_spreadsheet_cell) for name in texts})
    return safe.to_csv(index=False, lineterminator="\n")


def to_json(table: pd.DataFrame) -> str:
    rows = table.astype(object).where(table.notna(), None).to_dict("records")
    return json.dumps(rows, indent=1) + "\n"


def markdown_text(text: str) -> str:
    escaped = re.sub(r"([\\`*_\[\]|$~#!])", r"\\\1", text)
    return escaped.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def bbcode_text(text: str) -> str:
    """Forums differ in their escapes, but none reads a tag that starts with an invisible space."""
    return text.replace("[", f"[{_ZERO_WIDTH_SPACE}")


def _cells(table: pd.DataFrame, escape: Callable[[str], str]) -> list[list[str]]:
    rows = [tuple(table.columns), *table.astype(object).itertuples(index=False)]
    return [[escape(plain(cell).replace("\n", " ")) for cell in row] for row in rows]


def to_markdown(table: pd.DataFrame, notes: Sequence[str] = ()) -> str:
    heading, *rows = _cells(table, markdown_text)
    lines = [f"| {' | '.join(row)} |" for row in (heading, ["---"] * len(heading), *rows)]
    return "\n\n".join(["\n".join(lines), *map(markdown_text, notes)]) + "\n"


def to_bbcode(table: pd.DataFrame, notes: Sequence[str] = ()) -> str:
    heading, *rows = _cells(table, bbcode_text)
    rows.insert(0, [f"[b]{cell}[/b]" for cell in heading])
    lines = [f"[tr]{''.join(f'[td]{cell}[/td]' for cell in row)}[/tr]" for row in rows]
    return "\n".join(["[table]", *lines, "[/table]", *map(bbcode_text, notes)]) + "\n"
