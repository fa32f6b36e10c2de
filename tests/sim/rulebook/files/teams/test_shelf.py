"""The skills and stars that can be named as rules."""

import pytest

import pitchlab
from pitchlab.sim.rulebook.files import shelf
from pitchlab.sim.rulebook.files.rule_loader import built_in
from pitchlab.sim.rulebook.game.editions import EDITIONS, load_edition


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_skill_that_an_edition_teaches_is_a_rule(edition):
    for skill in load_edition(edition).taught_skills:
        (grant,) = built_in().find(shelf.skill_id(skill)).effects
        assert grant.grant[0].skill == skill


@pytest.mark.parametrize(("edition", "gold"), [("bb2020", 280_000), ("bb2025", 300_000)])
def test_a_star_has_his_editions_price(edition, gold):
    (griff,) = pitchlab.rules("star/griff-oberwald", edition=edition).to_dict("records")
    assert griff["listed_gold"] == gold


@pytest.mark.parametrize("edition", shelf.STAR_EDITIONS)
def test_every_star_reads_back_with_a_price(edition):
    table = pitchlab.rules(*shelf.written_stars(edition), edition=edition)
    assert len(table) > 60
    assert (table["listed_gold"] > 0).all()
    assert table["english"].map(len).min() > 0
