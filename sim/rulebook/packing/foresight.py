"""Packs what the coaches look ahead with: the value's weights, and each one's effort."""

import json
from functools import cache
from pathlib import Path

import numpy as np

from pitchlab.sim.board.record.features import Network
from pitchlab.sim.board.record.foresight import Effort
from pitchlab.sim.board.record.packed import Rules
from pitchlab.sim.jit.records import fields_of, shared
from pitchlab.sim.rulebook.basics.documents import DATA, read_yaml
from pitchlab.sim.rulebook.fixtures.fixture import Fixture

NETWORK_FILE = DATA / "value.json"
CORE_NETWORK_FILE = DATA / "core_value.json"  # For forks.


@cache
def learned_network(path: Path = NETWORK_FILE) -> Network:
    network, saved = Network(), json.loads(path.read_text(encoding="utf-8"))
    vars(network).update(saved, weights=np.ravel(saved["weights"]))
    return shared(network)


@cache
def _effort(haste: int) -> Effort:
    effort, document = Effort(), read_yaml(DATA / "foresight.yaml")
    for name, (kind, _) in fields_of(Effort).items():
        setattr(effort, name, haste if name == "haste" else kind(document.data[name]))
    return effort


def pack_foresight(rules: Rules, fixture: Fixture) -> None:
    rules.network = learned_network()
    rules.efforts = [_effort(haste) for haste in fixture.haste]
