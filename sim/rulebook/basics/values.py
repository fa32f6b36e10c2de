"""The kinds of value that files hold, read as people write them."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, cast

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    TypeAdapter,
    model_validator,
)

from pitchlab.sim.board.game import D6, HIGHEST_STAT, Stat
from pitchlab.sim.board.record.packed import D66_WAYS, MAX_READING, MAX_TOTAL
from pitchlab.sim.jit.enums import Code
from pitchlab.sim.rulebook.basics.errors import MistakeError, quoted, unknown

Meaning = TypeVar("Meaning")

MAX_GOLD = 100_000_000
LONGEST_NAME = 80
_SAME_WORDS = {
    "armor": "armour",
    "gfi": "rush",
    "not-modeled": "not-modelled",
    "re-rolls": "rerolls",
    "team-re-roll": "team-reroll",
    "kickoff": "kick-off",
    "halftime": "half-time",
    "dedicated-fans": "fan-factor",
}


def normalise(word: object) -> str:
    """Normalise a word for look-up, so that case, spaces and underscores do not matter."""
    return _normal(str(word))


@lru_cache(maxsize=4096)
def _normal(word: str) -> str:
    plain = re.sub(r"[\s_-]+", "-", word.strip().lower())
    return _SAME_WORDS.get(plain, plain)


def words(text: str) -> str:
    """Reduce text to its words, in lower case and joined by hyphens, for comparing."""
    return "-".join(re.findall(r"[^\W_]+", text.lower().replace("'", "")))


def one_of(what: str, meanings: Mapping[str, Meaning], **synonyms: str) -> PlainValidator:
    """A field that holds one of these words, and gives its meaning."""
    known = {normalise(word): meaning for word, meaning in meanings.items()}
    known |= {normalise(word): known[same] for word, same in synonyms.items()}

    def look_up(word: object) -> Meaning:
        if isinstance(word, list | dict):
            raise MistakeError(f"one {what} goes here, and not several.")
        if isinstance(word, str) and "," in word:
            raise MistakeError(f"{quoted(word)} is several words. A list is written [like, this].")
        if word is None or normalise(word) not in known:
            raise MistakeError(unknown(what, word or "", meanings))
        return known[normalise(word)]

    return PlainValidator(look_up, json_schema_input_type=cast(Any, Literal)[tuple(meanings)])


def words_of(codes: Iterable[Code]) -> dict[str, Code]:
    return {code.word: code for code in codes}


def as_written(*words: str) -> dict[str, str]:
    return {word: word for word in words}


# For a model that many others hold. Each of those would otherwise build its schema again.
BUILT_AT_ONCE = ConfigDict(defer_build=False)


class FileModel(BaseModel):
    """A mapping in a file. An unknown key is an error, never ignored."""

    model_config = ConfigDict(
        frozen=True,
        defer_build=True,
        alias_generator=lambda name: name.rstrip("_").replace("_", "-"),
    )

    @classmethod
    def spelled_keys(cls) -> list[str]:
        return [str(field.alias) for field in cls.model_fields.values()]

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:  # noqa: ANN401
        if not isinstance(data, dict):
            return data
        known = cls.spelled_keys()
        for key in data:
            if normalise(key) not in known:
                raise MistakeError(unknown("key", key, known), key)
        return {normalise(key): value for key, value in data.items()}


def read_gold(text: object) -> int:
    """`50k`, `50,000`, `50.000 gp` and `50000` are all the same."""
    amount = re.sub(r"[\s'\u2019]", "", str(text).lower())
    amount = re.sub(r"(g[pc]s?|gold(pieces|crowns|coins)?)\.?$", "", amount)
    if re.fullmatch(r"\d{1,3}([,.]\d{3}){1,2}|\d{1,9}", amount):
        gold = int(re.sub(r"\D", "", amount))
    elif re.fullmatch(r"\d{1,3},\d{3}k", amount):
        gold = int(re.sub(r"\D", "", amount)) * 1000
    elif re.fullmatch(r"\d{1,6}([.,]\d{1,2})?k", amount):
        gold = round(float(amount[:-1].replace(",", ".")) * 1000)
    else:
        raise MistakeError(f"{quoted(text)} is not an amount of gold. Write it like 50k or 50,000.")
    if 0 < gold < 1000:
        raise MistakeError(f"{quoted(text)} is less than 1k. For thousands, write it like {gold}k.")
    if gold > MAX_GOLD:
        raise MistakeError(f"{quoted(text)} is more than {MAX_GOLD:,} gold.")
    return gold


class DiceCode(NamedTuple):
    number: int
    sides: int

    def __str__(self) -> str:
        return f"{self.number if self.number > 1 else ''}D{self.sides}"

    @property
    def totals(self) -> Sequence[int]:
        if self == D66:
            return [10 * tens + units for tens in _FACES for units in _FACES]
        return range(self.number, self.number * self.sides + 1)

    @property
    def packed(self) -> "DiceCode":
        """The dice as the engine rolls them: a D66 is one die with 36 faces."""
        return DiceCode(1, D66_WAYS) if self == D66 else self

    @property
    def ways(self) -> Counter[int]:
        """In how many ways the dice come to each total."""
        ways = Counter(self.totals if self == D66 else [0])
        for _ in range(0 if self == D66 else self.number):
            sums, ways = ways, Counter[int]()
            for face in range(1, self.sides + 1):
                ways.update({total + face: count for total, count in sums.items()})
        return ways

    @property
    def odds(self) -> dict[int, float]:
        ways = self.ways
        return {total: count / ways.total() for total, count in ways.items()}

    def places(self, totals: Iterable[int]) -> list[int]:
        """The engine's number for each of these totals that the dice can show."""
        places = dict(zip(self.totals, self.packed.totals, strict=True))
        return [places[total] for total in totals if total in places]


D66 = DiceCode(1, 66)
_FACES = range(1, D6 + 1)


def read_dice(text: object) -> DiceCode:
    found = re.fullmatch(r"([1-9]?)d([1-9]\d?)", normalise(text))
    if not found or found[2] == "1":
        raise MistakeError(f"{quoted(text)} is not dice. Write them like D6 or 2D6.")
    dice = DiceCode(int(found[1] or 1), int(found[2]))
    if dice == D66:
        raise MistakeError("a D66 is rolled only on a table, with `results`.")
    if dice.totals[-1] > MAX_TOTAL:
        raise MistakeError(f"{dice} can total more than {MAX_TOTAL}, which is the limit.")
    return dice


def read_table_dice(text: object) -> DiceCode:
    return D66 if normalise(text).removeprefix("1") == "d66" else read_dice(text)


class Span(NamedTuple):
    """Whole numbers from `low` to `high`, which may be open at one end."""

    low: int
    high: int

    def __str__(self) -> str:
        if self.low == self.high:
            return str(self.low)
        if self.high == MAX_READING:
            return f"{self.low} or more"
        return f"{self.high} or less" if self.low == -MAX_READING else f"{self.low} to {self.high}"

    @property
    def numbers(self) -> range:
        return range(self.low, self.high + 1)


def read_span(text: object) -> Span:
    """`3`, `3+`, `3 or more`, `3 or less` or `3-5`."""
    written = re.sub("[\u2011\u2013\u2212]", "-", str(text).strip().lower())
    found = re.fullmatch(
        r"([-+]?\d\d?)\s*(?:(\+|or more)|(or less|or fewer)|(?:-|to)\s*(-?\d\d?))?", written
    )
    if not found or int(found[4] or found[1]) < int(found[1]):
        advice = "Write it like 3, 3+, 3 or less, or 3-5"
        raise MistakeError(f"{quoted(text)} is not a number to test for. {advice}.")
    number = int(found[1])
    return Span(
        -MAX_READING if found[3] else number, MAX_READING if found[2] else int(found[4] or number)
    )


def _read_needs(text: object) -> int:
    found = re.fullmatch(r"(\d{1,2})\s*\+?", str(text).strip())
    if not found:
        raise MistakeError(f"{quoted(text)} is not a roll to make. Write it like 3+.")
    return int(found[1])


def as_old_style(stat: object, figure: object, key: str) -> object:
    """Convert an AG or AV such as 3+ to the old style. A mistake is reported at `key`."""
    found = re.fullmatch(r"(-?\d{1,2})\s*(\+?)", str(figure).strip())
    if not found:
        return figure
    number, name = int(found[1]), normalise(stat).upper()
    if found[2] and name in ("AG", "AV"):
        number = D6 - number if name == "AG" else number - 1
        if not (name == "AV") <= number <= HIGHEST_STAT:
            span = "1+ to 6+" if name == "AG" else f"2+ to {HIGHEST_STAT + 1}+"
            raise MistakeError(f"as a target number, {name} is from {span}, not {figure}.", key)
    elif not 1 <= number <= HIGHEST_STAT:
        raise MistakeError(f"a stat is from 1 to {HIGHEST_STAT}, not {figure}.", key)
    return number


def in_old_style(stats: object) -> object:
    """Convert each stat in a mapping to the old style."""
    if not isinstance(stats, dict):
        return stats
    named = [key for key in stats if normalise(key).upper() in Stat.__members__]
    return stats | {key: as_old_style(key, stats[key], key) for key in named}


def read_totals(text: object) -> range:
    """One total, or a run such as `4-10`."""
    found = re.fullmatch(r"(\d{1,2})(?:\s*[-\u2011\u2013]\s*(\d{1,2}))?", str(text).strip())
    if not found or int(found[2] or found[1]) < int(found[1]):
        raise MistakeError(f"{quoted(text)} is not a total. Write it like 7 or 4-10.", str(text))
    return range(int(found[1]), int(found[2] or found[1]) + 1)


def by_total(rows: Mapping[str, Meaning]) -> dict[int, Meaning]:
    """A table's rows, total by total. Rows may not overlap."""
    results: dict[int, Meaning] = {}
    for totals, result in rows.items():
        for total in read_totals(totals):
            if total in results:
                raise MistakeError(f"the total {total} is in two rows.", "results", totals)
            results[total] = result
    return results


def _ends_of(rows: Iterable[str]) -> set[int]:
    return {read_totals(row)[end] for row in rows for end in (0, -1)}


def check_rows(dice: DiceCode, rows: Mapping[str, object], *, partial: bool = False) -> None:
    """Refuse a total that the dice cannot show, and unless `partial`, one that has no row."""
    given, possible = set(by_total(rows)), set(dice.totals)
    if dice == D66:  # A row such as 15-22 skips what the dice cannot show.
        given -= set(range(min(possible), max(possible))) - possible - _ends_of(rows)
    if possible - given and not partial:
        raise MistakeError(f"no row has the total {min(possible - given)}.", "results")
    if given - possible:
        raise MistakeError(f"{dice} cannot total {min(given - possible)}.", "results")


def plain_text(text: object) -> object:
    """Text on one line, without the control characters that could steer a terminal."""
    if not isinstance(text, str):
        return text
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", text).split())


class _OneOrMore(BeforeValidator):
    def __get_pydantic_json_schema__(self, core: Any, handler: Any) -> Any:  # noqa: ANN401
        several = handler(core)
        return {"anyOf": [several["items"], several]}


OneOrMore = _OneOrMore(lambda value: value if isinstance(value, list | tuple) else [value])
Text = Annotated[str, Field(min_length=1, max_length=1000), BeforeValidator(plain_text)]
Name = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME), BeforeValidator(plain_text)]
Gold = Annotated[int, PlainValidator(read_gold)]
DiceField = Annotated[DiceCode, PlainValidator(read_dice)]
TableDice = Annotated[DiceCode, PlainValidator(read_table_dice)]
SpanField = Annotated[Span, PlainValidator(read_span)]
Needs = Annotated[int, PlainValidator(_read_needs)]
Modifier = Annotated[
    int,
    Field(ge=-12, le=12),
    BeforeValidator(
        lambda text: re.sub(r"^[\u2013\u2212]", "-", text) if isinstance(text, str) else text
    ),
]
MODIFIER = TypeAdapter(Modifier)
StatFigure = Annotated[int, Field(ge=0, le=HIGHEST_STAT)]  # Old-style, where AG 6+ is 0.
StatField = Annotated[Stat, one_of("stat", {stat.name: stat for stat in Stat})]
