import pytest

from pitchlab.analysis.studies import options

DART = """format: 1
rules:
  - id: dart
    name: Dart
    kind: spell
    price: 30k
    cast: 3+
    target: {who: opponent, within: 5}
    success:
      - {knock-down: target, armour: +1}
      - {change: MA, by: -2, until: end-of-drive}
      - {modify: dodge, by: -1, until: end-of-drive}
    failure:
      - {knock-down: caster, armour: +1}
"""
# The owner starts so many touchdowns ahead, so a few matches tell its versions apart.
HEAD_START = """format: 1
rules:
  - id: head-start
    kind: inducement
    effects:
      - {when: start-of-match, touchdowns: +1, for: owner}
"""
FEW = {"team": "human", "against": "orc", "matches": 8}


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def no_matches(monkeypatch):
    monkeypatch.setattr(options, "Runner", lambda *_: pytest.fail("It went on to play matches."))
