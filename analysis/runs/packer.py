"""Packs fixtures for the engine. That costs as much as several matches, so it is seldom redone."""

import hashlib
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import fields
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from pitchlab.sim import batch
from pitchlab.sim.batch import Prepared
from pitchlab.sim.rulebook.fixtures.fixture import Fixture

PACKED_IN_MEMORY = 144  # Fixtures. A pooled price needs this many, at each look.


class _Known(NamedTuple):
    fixture: Fixture
    digest: str


def outline(fixture: Fixture) -> Hashable:
    """Equal fixtures have the same outline, and few others do."""
    teams = [(team.id, team.edition, bool(team.caster)) for team in (fixture.home, fixture.away)]
    return *teams, fixture.is_forked, *(rule.id for rule in fixture.in_play)


def _contents(fixture: Fixture) -> list[object]:
    return [getattr(fixture, field.name) for field in fields(fixture)]


def _digest(prepared: Prepared) -> str:
    """Nearly all of a packed match is zero, so only the rest is hashed, with its places."""
    words = prepared.view(np.int64)
    places = np.flatnonzero(words != 0).astype(np.int64)
    return hashlib.sha256(places.tobytes() + words[places].tobytes()).hexdigest()


class Packer:
    """Many rules have equal baselines. The first of them stands for the rest."""

    def __init__(self, *, audited: bool) -> None:
        self._prepare = lru_cache(PACKED_IN_MEMORY)(partial(batch.prepare, audited=audited))
        self._known: dict[Hashable, list[_Known]] = defaultdict(list)

    def _first_like(self, fixture: Fixture) -> _Known:
        alike = self._known[outline(fixture)]
        for known in alike:
            if _contents(known.fixture) == _contents(fixture):
                return known
        alike.append(_Known(fixture, _digest(self._prepare(fixture))))
        return alike[-1]

    def digest(self, fixture: Fixture) -> str:
        """A digest of the teams, the coach, the edition and the rules. Their names play no part."""
        return self._first_like(fixture).digest

    def prepared(self, fixture: Fixture) -> Prepared:
        return self._prepare(self._first_like(fixture).fixture)
