"""Tables as text, in each format. In all of them a user's text stays text."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain

import pandas as pd

from pitchlab.analysis.render.formatting import one_line, plain, printable

ROWS_AT_ONCE = 20_000  # A million rows would take gigabytes as text.
_STARTS_A_FORMULA = ("=", "+", "-", "@")
_ZERO_WIDTH_SPACE = "\u200b"
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_MONTH_ENDS = "uary|ruary|ch|il|e|y|ust|t|tember|ober|ember"
# Figures, with no word but those of a date, a time or an exponent. Or else a constant.
_READS_AS_A_VALUE = re.compile(
    rf"(?=.*\d)([\W\d]|({_MONTHS})({_MONTH_ENDS})?|(?<=[\d ])([ap]m?|[etz])(?![a-z]))+"
    r"|\s*(true|false|#n/a|#[a-z]+[!?])\s*",
    re.IGNORECASE,
)
_WHOLE_NUMBER = re.compile(r"0|[1-9][0-9]{0,10}")  # It shows as it is written.


def is_formula(text: str) -> bool:
    """Whether a spreadsheet would run it, if it were typed into a cell."""
    return text.lstrip().startswith(_STARTS_A_FORMULA)


def is_misread(text: str) -> bool:
    """Whether a spreadsheet would run it, or make a date or a number of it, as of `1/36`."""
    is_value = _READS_AS_A_VALUE.fullmatch(text) and not _WHOLE_NUMBER.fullmatch(text)
    return is_formula(text) or bool(is_value)


def _cell(needs_mark: Callable[[str], bool], value: object) -> object:
    text = plain(value) if isinstance(value, list) else value
    return "'" * needs_mark(text) + printable(text) if isinstance(text, str) else text


def _parts(table: pd.DataFrame) -> Iterator[pd.DataFrame]:
    return (table[row : row + ROWS_AT_ONCE] for row in range(0, len(table) or 1, ROWS_AT_ONCE))


def csv_parts(table: pd.DataFrame, needs_mark: Callable[[str], bool] = is_formula) -> Iterator[str]:
    """The mark is a leading `'`, with which a spreadsheet keeps a cell as text."""
    texts, cell = table.select_dtypes(exclude="number").columns, partial(_cell, needs_mark)
    for index, part in enumerate(_parts(table)):
        safe = part.assign(**{name: part[name].map(cell) for name in texts})
        safe = safe.rename(columns=cell)
        yield safe.to_csv(index=False, header=index == 0, lineterminator="\n")


def json_parts(table: pd.DataFrame) -> Iterator[str]:
    for index, part in enumerate(_parts(table)):
        rows = part.astype(object).where(part.notna(), None).to_dict("records")
        yield ("," if index else "[") + json.dumps(rows, indent=1)[1:-1].rstrip()
    yield "\n]\n"


def markdown_text(text: str) -> str:
    escaped = re.sub(r"([\\`*_\[\]|$~#!])", r"\\\1", text)
    return escaped.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def bbcode_text(text: str) -> str:
    """Forums differ in their escapes, but none reads a tag that starts with an invisible space."""
    return text.replace("[", f"[{_ZERO_WIDTH_SPACE}")


def _rows(table: pd.DataFrame, escape: Callable[[str], str]) -> Iterator[list[str]]:
    """The heading comes first."""
    rows = chain.from_iterable(part.to_numpy(object) for part in _parts(table))
    for row in chain([tuple(table.columns)], rows):
        yield [escape(one_line(plain(cell))) for cell in row]


def markdown_parts(
    table: pd.DataFrame, notes: Sequence[str] = (), title: str = ""
) -> Iterator[str]:
    rows = _rows(table, markdown_text)
    if title:
        yield f"**{markdown_text(title)}**\n\n"
    for row in chain([next(rows), ["---"] * len(table.columns)], rows):
        yield f"| {' | '.join(row)} |\n"
    yield from (f"\n{markdown_text(note)}\n" for note in notes)


def bbcode_parts(table: pd.DataFrame, notes: Sequence[str] = (), title: str = "") -> Iterator[str]:
    rows = _rows(table, bbcode_text)
    if title:
        yield f"[b]{bbcode_text(title)}[/b]\n"
    yield "[table]\n"
    for row in chain([[f"[b]{cell}[/b]" for cell in next(rows)]], rows):
        yield f"[tr]{''.join(f'[td]{cell}[/td]' for cell in row)}[/tr]\n"
    yield "[/table]\n"
    yield from (f"{bbcode_text(note)}\n" for note in notes)
