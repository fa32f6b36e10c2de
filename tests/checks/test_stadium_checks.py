"""Small runs of the checks that `checks/stadiums.py` makes at full size."""

import numpy as np
import pytest

from checks.random_stadiums import EXTRAS, bundles, play_grounds
from pitchlab.analysis.studies.buyers import compare
from pitchlab.sim.batch import COLUMNS, play_batch, prepare
from pitchlab.sim.rulebook.files.rule_loader import built_in
from pitchlab.sim.rulebook.files.teams import standard_team

TALLIES = slice(COLUMNS.index("fired"))
MAX_PAIRS = 2000


def test_the_bundles_that_stand_for_the_extras_hold_each_of_them():
    held = [part.id for stadium in bundles() for part in stadium.parts]
    assert sorted(held) == sorted(extra.id for extra in EXTRAS)


@pytest.mark.compiled
def test_no_invariant_breaks_in_random_stadiums_with_casters():
    assert play_grounds(60, 4) == 240


@pytest.mark.compiled
@pytest.mark.parametrize("extra", EXTRAS, ids=lambda rule: rule.id)
def test_each_extra_changes_some_matches_on_the_same_dice(extra):
    home, away = (standard_team(race, "classic") for race in ("human", "wood-elf"))
    comparison = compare(built_in(), extra, home, [away])
    both = [prepare(fixture) for fixture in (*comparison.bought, *comparison.plain)]
    pairs = (
        [play_batch(each, 0, range(number, number + 1))[:, TALLIES] for each in both]
        for number in range(MAX_PAIRS)
    )
    assert any(not np.array_equal(*pair) for pair in pairs)
