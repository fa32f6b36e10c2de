"""An unknown word leads to the one that was meant."""

import pytest

import pitchlab
from pitchlab.sim.rulebook.basics.meanings import MEANINGS
from tests.conftest import ROOT


@pytest.mark.parametrize(
    ("effect", "says"),
    [
        ("{forbid: gfis}", "Did you mean 'rush'"),
        ("{change: MV, by: -1}", "Did you mean '(MA|ma)'"),
        ("{when: stalled, stumble: player}", "Did you mean 'knock-down'"),
        ("{when: stumble, stun: player}", "Did you mean 'going-down'"),
        ("{modify: dodge, by: -1, for: enemies}", "Did you mean 'opponent'"),
        ("{when: stalled, grant: Pro, until: End of Game}", "Did you mean 'end-of-match'"),
        ("{when: gfi, stun: player}", "The vocabulary has 'rush' for that"),
    ],
)
def test_a_suggestion_by_meaning(write, effect, says):
    with pytest.raises(pitchlab.InputError, match=says):
        pitchlab.rules(write(f"format: 2\nrules: [{{id: x, kind: stadium, effects: [{effect}]}}]"))


def test_every_suggestion_is_in_the_manual():
    manual = "".join(page.read_text("utf-8").lower() for page in (ROOT / "docs").glob("*.md"))
    assert {
        word for each in MEANINGS.values() for word in each if f"`{word}" not in manual
    } == set()
