"""Ways to run a test in several editions."""

import pytest

from tests.pitch import Pitch, Pitch2020, Pitch2025

GAMES = {"classic": Pitch, "bb2020": Pitch2020, "bb2025": Pitch2025}
every_edition = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
later = pytest.mark.parametrize("game", [Pitch2020, Pitch2025], ids=["bb2020", "bb2025"])


def by_edition(**values):
    """Each argument is what it is in classic, in BB2020 and in BB2025."""
    rows = list(zip(GAMES.values(), *values.values(), strict=True))
    return pytest.mark.parametrize(("game", *values), rows, ids=GAMES)
