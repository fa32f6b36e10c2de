"""Small runs of the checks that `checks/spells.py` makes at full size, and the ranking."""

import numpy as np
import pandas as pd
import pytest

import pitchlab
from checks import spells
from pitchlab.analysis.pricing.estimates import estimate
from pitchlab.analysis.pricing.pairs import play_pairs
from pitchlab.analysis.runs.results import column
from pitchlab.analysis.runs.runner import Runner
from pitchlab.analysis.studies.buyers import compare, default_buyers, default_field
from pitchlab.analysis.topics.spells.study import rank
from pitchlab.sim.batch import play_batch, prepare
from pitchlab.sim.rulebook.files.rule_loader import built_in
from pitchlab.sim.rulebook.files.rules import open_catalogue
from pitchlab.sim.rulebook.files.teams import find_team, standard_teams
from tests.conftest import ROOT

FIELD = standard_teams("classic")


def played(catalogue, name, matches):
    spell = catalogue.find(name)
    buyer, field = default_buyers(spell, FIELD)[0], default_field(catalogue, spell, FIELD)
    return play_batch(prepare(compare(catalogue, spell, buyer, field).bought[3]), 0, range(matches))


@pytest.mark.compiled
def test_every_spell_is_cast_and_a_renamed_copy_plays_the_same_matches(write):
    texts = [
        (ROOT / "sim/data/rules" / f"{name}_spells.yaml").read_text("utf-8")
        for name in ("open", "racial")
    ]
    renamed = [text.replace("id: spell/", "id: x").replace("name: ", "name: X") for text in texts]
    copies = open_catalogue([write(text, f"{n}.yaml") for n, text in enumerate(renamed)])
    assert len(spells.SPELLS) == 32
    for spell in spells.SPELLS:
        results = played(built_in(), spell.id, 24)
        assert column(results, "fired").max() == 1, spell.id
        assert np.array_equal(results, played(copies, spell.id.replace("spell/", "x"), 24))


@pytest.mark.compiled
def test_no_invariant_breaks_with_random_spells_on_both_sides():
    assert spells.play_duels(200, 2) > 400


@pytest.mark.compiled
def test_the_coach_casts_better_than_at_the_first_chance():
    with Runner() as runner:
        comparisons = spells.against_haste(built_in().find("lightning-bolt"))
        lead = estimate(play_pairs(runner, comparisons, 0, pairs=96, forks=96))
    assert lead.score_change > 3 * lead.score_error


@pytest.mark.compiled
def test_a_spell_against_casters_is_priced_against_them():
    usual = pitchlab.price("rune-of-protection", matches=24).iloc[0]
    assert (usual["team"], usual["fired"] > 0.5) == ("dwarf", True)
    (verdict,) = pitchlab.price("rune-of-protection", against="orc", matches=24)["verdict"]
    assert verdict == "never-fired"


def test_a_spell_for_a_team_files_caster_is_set_against_his_others(write):
    path = write(
        (ROOT / "sim/data/teams/classic/orc.yaml").read_text("utf-8") + "caster: {spells: [zap]}"
    )
    catalogue = built_in()
    comparison = compare(catalogue, catalogue.find("guidance"), find_team(path, "classic"), FIELD)
    assert [spell.id for spell in comparison.bought[0].spells] == ["spell/zap", "spell/guidance"]
    assert [spell.id for spell in comparison.plain[0].spells] == ["spell/zap"]


def test_spells_outside_half_to_twice_the_median_are_marked():
    golds = {"a": 4000, "b": 9000, "c": 20_000, "d": 42_000, "e": 60_000}
    table = pd.DataFrame({"rule": [*golds], "name": [*golds], "gold": [*golds.values()]})
    table = table.assign(kind="spell", team="all", listed_gold=None, fired=0.5, matches=1)
    ranking, median = rank(
        table.assign(gold_low=table["gold"] - 5000, gold_high=table["gold"] + 5000)
    )
    assert (median, ranking["rule"].tolist()) == (20_000, [*"edcba"])
    assert ranking["standing"].tolist() == ["high", "perhaps high", "in line", "perhaps low", "low"]
    assert ranking["cast_gold"].tolist() == [120_000, 84_000, 40_000, 18_000, 8000]


def test_a_spell_that_was_never_cast_has_no_place_in_the_ranking():
    table = pd.DataFrame({"rule": [*"abc"], "gold": [9000, 5000, 1000], "fired": [0, 1, 1]})
    ranking, median = rank(table.assign(kind="spell", gold_low=-20_000, gold_high=20_000))
    assert (median, ranking["rule"].tolist()) == (3000, [*"bca"])
    assert ranking["tier"].tolist() == [1, 1, pd.NA]
