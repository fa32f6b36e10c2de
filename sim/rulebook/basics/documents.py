"""Reading a YAML file into plain data, keeping the line of every key for error messages.

Every scalar stays text until a schema says what it is, so a rule named `007` or `No` keeps its
name. Tags are refused, so a file runs no code.
"""

import logging
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from bs4 import UnicodeDammit
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.reader import ReaderError

from pitchlab.sim.rulebook.basics.errors import InputError, MistakeError, quoted
from pitchlab.sim.rulebook.basics.values import normalise

DATA = Path(__file__).parents[2] / "data"
FORMAT = 1  # Of team, league and lore files.
RULE_FORMAT = 2
MARKDOWN_ENDINGS = (".md", ".markdown")
FUMBBL_ENDINGS = (".json", ".xml")
SHEET_ENDINGS = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm", *MARKDOWN_ENDINGS)
OTHER_SHEET_ENDINGS = (".xls", ".xlsb", ".ods", ".fods", ".numbers", ".gsheet")  # Not read.
FILE_ENDINGS = (".yaml", ".yml", ".txt", *SHEET_ENDINGS, *OTHER_SHEET_ENDINGS, *FUMBBL_ENDINGS)
MAX_BYTES = 128 * 1024
MAX_NESTING = 24
MAX_VALUES = 20_000  # After aliases are expanded.
LONGEST_VALUE = 4000  # Characters. A dungeon's map is the longest that is of use.

Model = TypeVar("Model", bound=BaseModel)
KeyPath = tuple[str | int, ...]

# A byte-order mark comes before these. Any bytes are valid in the last, so nothing is ever guessed.
_ENCODINGS = ["utf-8", "windows-1252", "mac-roman"]
_EXPECTED = {
    "int": "a whole number",
    "bool": "true or false",
    "float": "a number",
    "string": "text",
    "tuple": "a list, with a dash before each item",
    "list": "a list, with a dash before each item",
    "dict": "lines of the form `key: value`",
    "model": "lines of the form `key: value`",
}

logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())  # It warns of an empty file.


@dataclass
class Document:
    name: str
    data: Any = None
    lines: dict[KeyPath, int] = field(default_factory=dict)
    price_lines: set[int] = field(default_factory=set)  # Which rules are lines of a price list.

    def error(self, message: str, path: Sequence[str | int] = ()) -> InputError:
        """An error at the line of the deepest key of `path` that the file holds."""
        found: KeyPath = ()
        for key in path:
            deeper = (*found, normalise(key) if isinstance(key, str) else key)
            found = deeper if deeper in self.lines else found
        return InputError(f"{self.place(found)}: {message}")

    def place(self, path: KeyPath) -> str:
        return f"{self.name}, line {self.lines.get(path, 1)}"

    @contextmanager
    def errors_at(self, path: KeyPath) -> Iterator[None]:
        """Turn a mistake that is found in this block into an error at a line below `path`."""
        try:
            yield
        except MistakeError as error:
            raise self.error(str(error), (*path, *error.path)) from None

    def parse(self, model: type[Model], data: object, path: KeyPath = ()) -> Model:
        """Check the `data` that stands at `path` against a schema."""
        try:
            return model.model_validate(data)
        except ValidationError as errors:
            first = errors.errors()[0]
            cause = first.get("ctx", {}).get("error")
            below = cause.path if isinstance(cause, MistakeError) else ()
            raise self.error(_explain(first), (*path, *first["loc"], *below)) from None

    def check_format(self, newest: int = FORMAT) -> int:
        """Return the file's format, and refuse one that is newer than `newest`."""
        if not isinstance(self.data, dict) or "format" not in map(normalise, self.data):
            raise self.error(f"the file must start with `format: {newest}`.")
        given = next(value for key, value in self.data.items() if normalise(key) == "format")
        if given in map(str, range(1, newest + 1)):
            return int(given)
        if given == str(RULE_FORMAT):
            message = f"only a file of rules has format {given}. Write `format: {newest}`."
            raise self.error(message, ["format"])
        if isinstance(given, str) and given.isdecimal() and given.strip("0"):
            message = f"format {given} is newer than this pitchlab, which reads format {newest}."
            raise self.error(f"{message} Upgrade pitchlab to open it.", ["format"])
        raise self.error(f"`format` must be {newest}, not {quoted(given)}.", ["format"])


def _explain(error: ErrorDetails) -> str:
    key = next((key for key in reversed(error["loc"]) if isinstance(key, str)), "the file")
    kind = error["type"]
    if kind == "value_error":
        return str(error["ctx"]["error"])
    if kind == "missing":
        return f"`{key}` is missing."
    if error["input"] in (None, [], ""):
        return f"`{key}` has no value."
    expected = _EXPECTED.get(kind.split("_")[0])
    if expected and kind.endswith(("_type", "_parsing")):
        return f"`{key}` must be {expected}, not {quoted(error['input'])}."
    return f"`{key}`: {error['msg'].replace('Input', 'the value').lower()}."


class _Builder:
    """Builds data from the parser's events, and stops as soon as a limit is passed."""

    def __init__(self, document: Document, stream: Iterator[events.Event]) -> None:
        self._document, self._stream = document, stream
        self._anchors: dict[str, tuple[object, int, int]] = {}
        self._values = self._deepest = 0

    def build_document(self) -> None:
        for event in self._stream:
            if isinstance(event, events.NodeEvent) and self._document.lines:
                raise self._refuse(event, "a second document starts here. Remove the `---`.")
            if isinstance(event, events.NodeEvent):
                self._document.data = self._build(event, ())

    def _refuse(self, event: events.Event, message: str) -> InputError:
        return InputError(f"{self._document.name}, line {event.start_mark.line + 1}: {message}")

    def _count(self, event: events.Event, values: int, depth: int) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        if self._values > MAX_VALUES:
            raise self._refuse(event, f"the file holds over {MAX_VALUES:,} values, with aliases.")
        if depth > MAX_NESTING:
            raise self._refuse(event, f"this is nested more than {MAX_NESTING} deep.")

    def _build(self, event: Any, path: KeyPath) -> object:  # noqa: ANN401
        self._document.lines.setdefault(path, event.start_mark.line + 1)
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._refuse(event, f"no earlier value is named {quoted(event.anchor)}.")
            value, size, height = self._anchors[event.anchor]
            self._count(event, size, len(path) + height)
            return value
        if event.tag is not None:
            raise self._refuse(event, "tags, which start with `!`, are not allowed.")
        before, deepest, self._deepest = self._values, self._deepest, 0
        self._count(event, 1, len(path))
        value = self._contents(event, path)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._values - before, self._deepest - len(path))
        self._deepest = max(deepest, self._deepest)
        return value

    def _contents(self, event: Any, path: KeyPath) -> object:  # noqa: ANN401
        if isinstance(event, events.ScalarEvent):
            if len(event.value) > LONGEST_VALUE:
                raise self._refuse(event, f"this value has over {LONGEST_VALUE:,} characters.")
            return event.value if event.value or event.style else None
        if isinstance(event, events.SequenceStartEvent):
            return [self._build(item, (*path, index)) for index, item in enumerate(self._items())]
        mapping = {}
        for key in self._items():
            if not isinstance(key, events.ScalarEvent):
                raise self._refuse(key, "a key must be a plain word.")
            below = (*path, normalise(key.value))
            if below in self._document.lines:
                raise self._refuse(key, f"{quoted(key.value)} is given twice.")
            self._document.lines[below] = key.start_mark.line + 1
            mapping[key.value] = self._build(next(self._stream), below)
        return mapping

    def _items(self) -> Iterator[events.Event]:
        while not isinstance(event := next(self._stream), events.CollectionEndEvent):
            yield event


def as_text(raw: bytes) -> str:
    """Decode UTF-8, UTF-16 or Windows-1252, and make the line ends and the spaces plain."""
    text = UnicodeDammit(raw, user_encodings=_ENCODINGS).unicode_markup or ""
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")


def read_bytes(path: Path, most: int) -> bytes:
    """Read at most one byte more than `most`, so that the caller can tell if it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}.") from None


def _syntax_error(path: Path, text: str, error: YAMLError) -> InputError:
    if isinstance(error, ReaderError):
        line = text.count("\n", 0, error.position) + 1
        return InputError(f"{path}, line {line}: this is not plain text. Save the file as UTF-8.")
    if not isinstance(error, MarkedYAMLError):
        return InputError(f"{path}, line 1: this is not valid YAML.")
    line = error.problem_mark.line
    written = "".join(text.split("\n")[line : line + 1])
    if written.startswith("```"):
        return InputError(f"{path}, line {line + 1}: remove the lines that start with ```.")
    if "\t" in written:
        return InputError(f"{path}, line {line + 1}: there is a tab here. Use spaces.")
    advice = "Check the indentation, and put quotes round text that holds a colon."
    return InputError(
        f"{path}, line {line + 1}: this is not valid YAML ({error.problem}). {advice}"
    )


def _parsed(name: str, text: str) -> Document:
    """The C parser is much quicker. The pure one accepts `{a:b}`, and words mistakes better."""

    def built(*, pure: bool) -> Document:
        document = Document(name)
        _Builder(document, YAML(typ="safe", pure=pure).parse(text)).build_document()
        return document

    with suppress(YAMLError):
        return built(pure=False)
    return built(pure=True)


def read_yaml(path: Path) -> Document:
    raw = read_bytes(path, MAX_BYTES)
    if len(raw) > MAX_BYTES:
        raise InputError(f"{path}: the file is larger than {MAX_BYTES // 1024} KB.")
    text = as_text(raw)
    try:
        document = _parsed(str(path), text)
    except YAMLError as error:
        raise _syntax_error(path, text, error) from None
    if document.data is None:
        raise document.error("the file is empty.")
    return document


def read_data(model: type[Model], name: str) -> Model:
    """Read one of pitchlab's own data files."""
    document = read_yaml(DATA / name)
    return document.parse(model, document.data)


def looks_like_file(name: str | Path) -> bool:
    return isinstance(name, Path) or name.lower().endswith(FILE_ENDINGS) or os.path.isfile(name)  # noqa: PTH113
