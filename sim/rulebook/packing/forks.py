"""Packs a fixture whose turns are forked, together with the core game that its forks play."""

from collections import Counter
from functools import cache

import numpy as np
from numpy.typing import NDArray

from pitchlab.sim.board.record.match import Match
from pitchlab.sim.rulebook.files.teams import standard_teams
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.model.rules.rule import Rule
from pitchlab.sim.rulebook.packing.foresight import CORE_NETWORK_FILE, learned_network
from pitchlab.sim.rulebook.packing.match import Packed, pack


def _by_origin(packed: Packed) -> dict[tuple[str, int], tuple[Rule, int]]:
    """Each effect's rule and place, by that rule's id and how many of its effects came before."""
    seen, found = Counter[str](), {}
    for index, (rule, _) in packed.origins.items():
        found[rule.id, seen[rule.id]] = rule, index
        seen[rule.id] += 1
    return found


@cache
def core_game(edition: str) -> Packed:
    """No rule of an edition's own names a race, so any two teams give the same packed rules."""
    home, away, *_ = standard_teams(edition)
    packed = pack(Fixture(home, away))
    packed.match.rules.network = learned_network(CORE_NETWORK_FILE)
    return packed


@cache
def _core_words(edition: str) -> tuple[NDArray[np.intp], NDArray[np.int64]]:
    """Where its compiled form is not zero, and what it holds there."""
    words = core_game(edition).match.to_array().view(np.int64)
    return np.flatnonzero(words), words[words != 0]


def pack_for_forks(fixture: Fixture) -> Match:
    """It notes where the match has each effect of the core game, such as a weather's."""
    packed = pack(fixture)
    own = _by_origin(packed)
    for origin, (rule, index) in _by_origin(core_game(fixture.home.edition)).items():
        if origin in own and (own[origin][0] is rule or own[origin][0] == rule):
            packed.match.rules.core_effects[index] = own[origin][1]
            packed.match.rules.effects[own[origin][1]].is_core = True
    return packed.match


def with_core_game(match: Match, edition: str) -> NDArray[np.void]:
    """The compiled form of the match, and then that of its forks, which have the same coaches."""
    both, (places, words) = match.to_array(spare=1), _core_words(edition)
    both[1:].view(np.int64)[places] = words
    playbooks = both["teams"]["playbook"]
    playbooks[1] = playbooks[0]
    return both
