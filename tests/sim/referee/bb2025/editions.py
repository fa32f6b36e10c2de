"""Marks for tests that are played in BB2020 and in BB2025. `game` is the edition's Pitch."""

import pytest

from tests.pitch import Pitch2020, Pitch2025

IDS = ["bb2020", "bb2025"]
alike = pytest.mark.parametrize("game", [Pitch2020, Pitch2025], ids=IDS)


def differs(**values):
    """Each argument is a pair: what it is in BB2020, and what it is in BB2025."""
    rows = list(zip((Pitch2020, Pitch2025), *values.values(), strict=True))
    return pytest.mark.parametrize(("game", *values), rows, ids=IDS)
