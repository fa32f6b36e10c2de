"""Any rule that the loader accepts plays to the end and breaks no invariant."""

import pytest

from checks.random_rules import files_played
from checks.rule_phrases import BUILT_INS, EFFECTS
from pitchlab.sim.rulebook.effects.base import VERBS


def test_the_generator_knows_every_verb():
    assert {next(iter(phrase)) for phrase in EFFECTS + BUILT_INS} == set(VERBS)


@pytest.mark.compiled
@pytest.mark.parametrize("first_seed", range(0, 200, 50))
def test_generated_rules_break_nothing(first_seed):
    assert files_played(range(first_seed, first_seed + 50)) >= 35
