"""Packs fixtures for the engine. That costs as much as several matches, so it is seldom redone."""

import hashlib
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import fields
from functools import cache, lru_cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pitchlab.sim import batch
from pitchlab.sim.batch import Prepared
from pitchlab.sim.rulebook.files.teams import standard_teams
from pitchlab.sim.rulebook.fixtures.fixture import Fixture

PACKED_IN_MEMORY = 10_000  # Fixtures, of some 20 KB each. A quick report has nearly so many.


class _Known(NamedTuple):
    fixture: Fixture
    digest: str


class _Words(NamedTuple):
    """Some of the words of a packed match, and their places."""

    places: NDArray[np.int32]
    words: NDArray[np.int64]

    def as_bytes(self) -> bytes:
        return self.places.tobytes() + self.words.tobytes()


def _differences(prepared: Prepared, from_: NDArray[np.int64] | int) -> _Words:
    words = prepared.view(np.int64)
    places = np.flatnonzero(words != from_).astype(np.int32)
    return _Words(places, words[places])


class _Pattern:
    """A packed match takes megabytes, but differs little from any other of its edition."""

    def __init__(self, edition: str, is_forked: bool) -> None:
        home, away, *_ = standard_teams(edition)
        self._prepared = batch.prepare(Fixture(home, away, is_forked=is_forked))
        self._filled = _differences(self._prepared, 0)
        self._digest = hashlib.sha256(self._filled.as_bytes()).digest()

    def changes_in(self, prepared: Prepared) -> _Words:
        return _differences(prepared, self._prepared.view(np.int64))

    def digest_with(self, changes: _Words) -> str:
        return hashlib.sha256(self._digest + changes.as_bytes()).hexdigest()

    def with_changes(self, changes: _Words) -> Prepared:
        prepared = np.zeros(self._prepared.shape, self._prepared.dtype)
        for places, words in (self._filled, changes):
            prepared.view(np.int64)[places] = words
        return prepared


_patterns = cache(_Pattern)


def _pattern_of(fixture: Fixture) -> _Pattern:
    return _patterns(fixture.home.edition, fixture.is_forked)


def _pack(fixture: Fixture, *, audited: bool) -> _Words:
    return _pattern_of(fixture).changes_in(batch.prepare(fixture, audited=audited))


def outline(fixture: Fixture) -> Hashable:
    """Equal fixtures have the same outline, and few others do."""
    teams = [(team.id, team.edition, bool(team.caster)) for team in (fixture.home, fixture.away)]
    return *teams, fixture.is_forked, *(rule.id for rule in fixture.in_play)


def _contents(fixture: Fixture) -> list[object]:
    return [getattr(fixture, field.name) for field in fields(fixture)]


class Packer:
    """Many rules have equal baselines. The first of them stands for the rest."""

    def __init__(self, *, audited: bool) -> None:
        self._changes = lru_cache(PACKED_IN_MEMORY)(partial(_pack, audited=audited))
        self._known: dict[Hashable, list[_Known]] = defaultdict(list)

    def _first_like(self, fixture: Fixture) -> _Known:
        alike = self._known[outline(fixture)]
        for known in alike:
            if _contents(known.fixture) == _contents(fixture):
                return known
        alike.append(_Known(fixture, _pattern_of(fixture).digest_with(self._changes(fixture))))
        return alike[-1]

    def digest(self, fixture: Fixture) -> str:
        """A digest of the teams, the coach, the edition and the rules. Their names play no part."""
        return self._first_like(fixture).digest

    def prepared(self, fixture: Fixture) -> Prepared:
        return _pattern_of(fixture).with_changes(self._changes(self._first_like(fixture).fixture))
