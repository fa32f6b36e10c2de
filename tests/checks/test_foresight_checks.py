"""The random rules on which looking ahead is checked."""

from itertools import islice

from checks.foresight import random_options


def test_each_is_a_spell_or_a_card_with_nothing_that_must_be_used():
    rules = [catalogue.own_rules[0] for catalogue in islice(random_options(), 8)]
    assert {rule.kind for rule in rules} == {"spell", "inducement"}
    assert not any(rule.effects for rule in rules)
