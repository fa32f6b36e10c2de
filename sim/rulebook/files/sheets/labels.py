"""How people write a fact about a team: `Race: Orc`, `3 re-rolls`, `Apo (50k)`."""

import re
from functools import lru_cache
from typing import NamedTuple

from pitchlab.sim.rulebook.basics.values import words
from pitchlab.sim.rulebook.files.sheets.cells import Cell, Row
from pitchlab.sim.rulebook.files.sheets.headings import TEAM_FACTS, THOUSANDS, heading, word_set

IRRELEVANT = "idle"  # The key of a label that plays no part in a simulated match.
PURCHASE = "purchase"  # The key of a label that names an inducement.
_INDUCEMENT = re.compile(
    r"bribes?|wizards?|(?:bloodweiser |blitzer's best )?(?:kegs?|babes?)|weather mage|team mascot"
    r"|(?:halfling )?(?:master )?chef|biased referee|riotous rookies|plague doctors?",
    re.IGNORECASE,
)
YES = ("yes", "y", "true", "1", "x", "hired", "\u2713", "\u2714", "\u2611", "\u2705")
NO = ("no", "n", "false", "0", "none", "without", "nil", "\u2717", "\u2718", "\u2610")
BOUGHT = {
    key: re.compile(rf"(?<![a-z])(?:{pattern})(?![a-z])", re.IGNORECASE)
    for key, pattern in {
        "rerolls": r"re[- _]?rolls?|t?rrs?",
        "apothecary": r"apo(?:c|th|th[ei]car(?:y|ies))?",
        "fans": r"fan[- _]?factor|ded(?:icated|\.)?[- _]?fans?|fans|ff|df",
        "cheerleaders": r"cheer[- _]?leaders?",
        "coaches": r"(?:assistant|asst\.?)[- _]?coach(?:es)?|assistants",
    }.items()
}
STAFF = ("cheerleaders", "coaches")  # A sheet that only mentions these is not refused for it.
WISH = re.compile(
    r"\b(sav(e|ing)|next|wants?|wanted|wish(list)?|buy|needs?|plan(s|ned)?|future|later|soon"
    r"|target|should|opponents?|last|used)\b",
    re.IGNORECASE,
)
FACT_LABELS = {w: key for key, each in TEAM_FACTS.items() for w in each} | {"name": "team"}
_IRRELEVANT = word_set(
    "coach head-coach coach-name manager owner ac coaches "
    "treasury bank cash gold gold-left budget "
    "spent remaining team-value current-team-value tv ctv value team-rating rating total-cost "
    "total-value total-players players season division round week year date version page played "
    "games games-played matches wins won draws drawn losses lost w d l record points rank td tds "
    "touchdowns cas casualties sponsor stadium motto colours colors painted paid opponent "
    "next-opponent id team-id league group tier seed table game match place updated revision "
    "kills deaths fouls completions seasons trophies fame"
)
_FILLERS = word_set(
    "number num nr qty quantity count amount of team total bought purchased owned has have we a an "
    "with and plus the includes including at each ea per apiece for gp gps gc gold pieces in s "
    "kgp k thousands"
)
_COSTS = word_set("cost costs price value")
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TOKEN = re.compile(
    r"(?P<limit>\b(?:0|1\d?) ?(?:-|to) ?\d\d?\b(?![,.]\d)|(?:max\.?|up to) ?\d+)"
    r"|(?P<filler>\bno(?:\.| of\b))"
    r"|(?P<k>\d{1,4}(?:[.,]\d\d?)?) ?k(?:gp)?\b"
    r"|(?P<number>\d{1,3}(?:[,.' ]\d{3})+(?!\d)|\d{1,9})"
    r"|(?P<word>[^\W\d_]+|(?<!\w)-(?=\d)|[^\x00-\u20ff])"
)
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_BREAK = re.compile(r"((?:,(?!\d{3})|[;|+&/\n]|\.(?= [A-Z\d])| - | and | with | plus ) *)")
_LEAST_PRICE = 20  # In thousands. A smaller number is a count.
_LONGEST_LABEL = 200


class Figures(NamedTuple):
    counts: tuple[int, ...] = ()  # A yes is 1, and a no is 0.
    prices: tuple[int, ...] = ()
    marks: frozenset[str] = frozenset()  # Of `x`, `limit` and `cost`.


def _number(token: re.Match[str]) -> int:
    """A count, or else gold."""
    if token["k"]:
        return round(float(token["k"].replace(",", ".")) * 1000)
    number = int(re.sub(r"\D", "", token[0]))
    return number * 1000 if _LEAST_PRICE <= number < 1000 else number


def _figures(text: str) -> Figures | None:
    numbers, marks = [], set()
    for token in _TOKEN.finditer(text.lower().replace("\u00d7", "x")):
        word = token[0]
        if token["filler"] or word in _FILLERS or word in THOUSANDS:
            continue
        if token["limit"] or word == "x" or word in _COSTS:
            marks.add("limit" if token["limit"] else "x" if word == "x" else "cost")
        elif not token["word"]:
            numbers.append(_number(token))
        elif word in (*_NUMBERS, *YES, *NO):
            numbers.append(_NUMBERS.index(word) if word in _NUMBERS else int(word in YES))
        else:
            return None
    counts = tuple(number for number in numbers if number < _LEAST_PRICE)
    return Figures(counts, tuple(n for n in numbers if n >= _LEAST_PRICE), frozenset(marks))


@lru_cache(maxsize=4096)
def figures(text: str) -> Figures | None:
    """The counts and prices in the text, or None if it holds anything else outside brackets."""
    return _figures(_BRACKETS.sub(" ", text)) if _BRACKETS.sub("", text) else _figures(text)


def is_figure(cell: Cell) -> bool:
    found = figures(cell.text)
    return bool(found and (found.counts or found.prices or found.marks - {"cost"}))


class Label(NamedTuple):
    key: str
    rest: str = ""  # What follows its colon.
    said: Figures = Figures()  # The figures of something bought, in the label's own cell,
    aside: Figures = Figures()  # and those in its brackets.
    asks: bool = False  # It is a field of a form, which may have been left empty.


def _bought(text: str) -> Label | None:
    outside = _BRACKETS.sub(" ", text)
    for key, name in BOUGHT.items():
        if name.search(outside) and (said := _figures(name.sub(" ", outside, count=1))) is not None:
            aside = _figures(" ".join(_BRACKETS.findall(text)))
            is_open = aside is None or len(set(aside.counts)) > 1 or "limit" in aside.marks
            asks = is_open or text.endswith((":", "?"))
            return Label(key, "", said, Figures() if is_open else aside or Figures(), asks)
    return None


@lru_cache(maxsize=4096)
def read_label(text: str) -> Label | None:
    if len(text) <= _LONGEST_LABEL and (label := _bought(text)):
        return label
    if len(text) <= _LONGEST_LABEL and (named := _INDUCEMENT.search(text)):
        said = figures(_INDUCEMENT.sub(" ", text, count=1))
        if said is not None:
            return Label(PURCHASE, named[0], said, asks=text.endswith((":", "?")))
    name, colon, rest = text.partition(":")
    key = FACT_LABELS.get(heading(name)) or (IRRELEVANT if heading(name) in _IRRELEVANT else None)
    if key is None or key in (*BOUGHT, "reroll_cost"):
        return None
    return Label(key, rest.strip(), asks=bool(colon))


def is_of_league(text: str) -> bool:
    """Whether it has a word that makes it part of a team's record, as `Games won` has."""
    return bool(_IRRELEVANT & set(words(text).split("-")))


def is_fact(cell: Cell) -> bool:
    label = read_label(cell.text)
    return label is not None and label.key != IRRELEVANT


def _states(text: str) -> bool:
    """Whether it is a fact with its value."""
    label = read_label(text.strip())
    return bool(label and (label.rest or label.key in BOUGHT))


def _unjoined(text: str) -> list[str]:
    """`Orcs: 3 RR 1 apo`, `Orcs (3 RR)` and `RR 3 FF 2` have no comma between their facts."""
    names = sorted(m.span() for name in BOUGHT.values() for m in name.finditer(text))
    if not names or _bought(text):
        return [text]
    before = re.search(r"[:(]|\d+ ?x? ?$", text[: names[0][0]])
    start = (before.start() + (before[0] in ":(")) if before else 0
    head, leads = text[:start].rstrip(":( "), not text[start : names[0][0]].strip()
    cuts = [a for a, _ in names[1:]] if leads else [b for _, b in names[:-1]]
    parts = [text[a:b] for a, b in zip([start, *cuts], [*cuts, len(text)], strict=True)]
    is_sure = all(map(_states, parts)) and (head.endswith(")") or "(" not in head)
    is_set_off = not head or before is None or before[0] in ":(" or _is_name(head)
    return [head, *parts] if is_sure and is_set_off else [text]


def _is_name(text: str) -> bool:
    return all(word[0].isupper() for word in text.split()) and "max" not in text.lower()


def statements(cell: Cell) -> Row:
    """Split a cell such as `Da Boyz - 3 re-rolls, apothecary` into its statements."""
    text = cell.text
    if ":" not in text and not any(name.search(text) for name in BOUGHT.values()):
        return [cell]
    if len(text) > _LONGEST_LABEL or WISH.search(text) or _bought(text):
        return [cell]
    parts = _BREAK.split(text)
    found: list[str] = []
    for joint, clause in zip(["", *parts[1::2]], parts[::2], strict=True):
        for part in filter(None, _unjoined(clause)):
            last = read_label(found[-1]) if found else None
            goes_with_last = not last or last.key not in BOUGHT or _figures(part)
            if found and goes_with_last and not _states(part):
                found[-1] += joint + part
            else:
                found.append(part.strip())
    return [cell.with_text(each) for each in found if each] if len(found) > 1 else [cell]
