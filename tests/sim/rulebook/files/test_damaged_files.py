"""A damaged rule file either still makes sense, or is refused with its line."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

import pitchlab
from pitchlab.sim.rulebook.basics.documents import DATA
from tests.conftest import EXAMPLES

FILES = [EXAMPLES / "league.yaml", *sorted((EXAMPLES / "elsewhere").glob("*.yaml"))]
PITCHES = re.split(r"(?m)^(?=  - id: )", (DATA / "rules" / "pitches.yaml").read_text("utf-8"))[1:]
PITCHES = [each for each in PITCHES if "*" not in each]  # An alias needs the rest of its file.
TEXTS = st.sampled_from(
    [
        *(path.read_text("utf-8") for path in FILES),
        *(f"format: 1\nrules:\n{each}" for each in PITCHES),
    ]
)
SCRAPS = [
    "",
    ":",
    "-",
    "[",
    "{",
    "}",
    "&a",
    "*a",
    "\n",
    "  ",
    "0",
    "x",
    "roll: D6",
    "when: ",
    "~",
    "'",
    "?",
    "D66",
    "99",
    "-1",
    "[]",
    "{}",
    "\u00e9",
]


KEY = re.compile(r"(?m)^[ -]*\{?([a-z][a-z-]+):(?= |$)")
VALUE = re.compile(r"(?<=: )[^,\]}\n{\[]+")


def outcome(tmp_path_factory, text):
    """The line and the message, or None if it loads."""
    path = tmp_path_factory.mktemp("damaged") / "rules.yaml"
    path.write_text(text, encoding="utf-8")
    try:
        assert len(pitchlab.rules(path)) >= 1
    except pitchlab.InputError as error:
        found = re.fullmatch(rf"{re.escape(str(path))}, line (\d+): (.{{10,}})", str(error))
        assert found, error
        return int(found[1]), found[2]
    return None


def assert_is_clear(result, text):
    if result is not None:
        assert 1 <= result[0] <= text.count("\n") + 1
        assert not re.search(r"pydantic|Traceback|<class|NoneType|validation error", result[1])


@settings(max_examples=100)
@given(TEXTS, st.data())
def test_scraps_anywhere(tmp_path_factory, text, data):
    edit = st.tuples(st.integers(0, len(text)), st.integers(0, 12), st.sampled_from(SCRAPS))
    for place, cut, scrap in data.draw(st.lists(edit, min_size=1, max_size=3)):
        text = text[:place] + scrap + text[place + cut :]
    assert_is_clear(outcome(tmp_path_factory, text), text)


@settings(max_examples=100)
@given(TEXTS, st.sampled_from(SCRAPS), st.data())
def test_a_scrap_for_a_value(tmp_path_factory, text, scrap, data):
    value = data.draw(st.sampled_from(list(VALUE.finditer(text))))
    text = text[: value.start()] + scrap + text[value.end() :]
    assert_is_clear(outcome(tmp_path_factory, text), text)


@given(TEXTS, st.data())
def test_a_misspelt_key_is_always_refused(tmp_path_factory, text, data):
    key = data.draw(st.sampled_from(list(KEY.finditer(text))))
    damaged = text[: key.end(1)] + "q" + text[key.end(1) :]
    result = outcome(tmp_path_factory, damaged)
    assert_is_clear(result, damaged)
    assert result is not None and key[1] in result[1]
