"""Small runs of the checks that `make checks` makes at full size."""

from dataclasses import replace

import numpy as np
import pytest

import pitchlab
from checks import engine, figures, foresight
from pitchlab.analysis.pricing.luck import luck_terms
from pitchlab.sim.batch import play_batch
from pitchlab.sim.board.record.counts import Tally
from pitchlab.sim.foresight.playing import play_out, start_match
from pitchlab.sim.rulebook.files.teams import standard_teams
from pitchlab.sim.rulebook.packing.match import pack
from tests.conftest import EXAMPLES, ROOT
from tests.pitch import fixture_with

pytestmark = pytest.mark.compiled


def test_a_mirror_match_favours_no_side_and_no_end():
    edges = engine.mirror_edges(6000)
    assert all(edge.half_width <= 0.015 for edge in edges.values())
    assert not engine.any_is_significant([edges["home"], edges["end"]])


@pytest.mark.parametrize("coach", ["strong", "casual"])
def test_matches_look_like_blood_bowl(coach):
    means = figures.match_means(1800, coach)
    assert 1.6 <= means["touchdowns"] <= 2.8
    assert 60 <= means["blocks"] <= 95
    assert 2.5 <= means["casualties"] <= 5
    assert means["draws"] < 0.35


def test_the_strong_coach_beats_the_casual_one_and_is_clearly_worse_with_no_race():
    edges = figures.strong_against_casual(400).values()
    assert np.mean([edge.size for edge in edges]) > max(edge.half_width for edge in edges)
    assert not engine.any_is_significant([edge._replace(size=min(edge.size, 0)) for edge in edges])


def test_a_seed_gives_the_same_matches_on_any_number_of_threads(empty_cache):
    def play(**options):
        empty_cache()
        return pitchlab.play("chaos", "skaven", with_="rookie", matches=130, **options)

    assert play(jobs=1).equals(play(jobs=3))
    assert not play(seed=1).equals(play(seed=2))


def test_a_renamed_copy_plays_the_same_matches(write, empty_cache):
    text = (ROOT / "sim/data/rules/balls.yaml").read_text("utf-8").replace("agnetic", "ystery")
    copy = pitchlab.play("human", "orc", rules=write(text), with_="mystery", matches=40)
    empty_cache()
    assert copy.equals(pitchlab.play("human", "orc", with_="magnetic", matches=40))


def test_a_leagues_own_spell_is_cast_and_at_most_once():
    played = pitchlab.play("chaos", "human", with_="frost-dart", rules=EXAMPLES / "league.yaml")
    assert played["fired"].max() == 1


def test_a_replay_tells_the_match_that_was_played():
    played = pitchlab.play("human", "wood-elf", with_="fireball", matches=4, seed=9).iloc[3]
    told = pitchlab.replay("human", "wood-elf", with_="fireball", match=3, seed=9)
    score = f"Human (H) {played['home_touchdowns']} - {played['away_touchdowns']} Wood Elf (A)"
    assert told["text"].iloc[-1] == f"Full time. {score}"
    assert (told["kind"] == "block").sum() == played["home_blocks"] + played["away_blocks"]
    assert np.all(told[told["kind"] == "block-result"]["text"].str.contains(r"\[[1-6 ]+\]"))


def test_two_experts_play_the_same_compiled_and_plain_and_in_any_batch():
    home, away = (replace(team, coach="expert") for team in standard_teams("bb2020")[:2])
    fixture = fixture_with("wizard", home=home, away=away)
    match = pack(fixture).match
    match.rules.turns_in_half = 1  # Searching is slow uncompiled.
    compiled = play_batch(match.to_array(), 0, range(4))
    assert np.array_equal(play_batch(match.to_array(), 0, range(3, 4))[0], compiled[3])
    start_match(match, 0, 3)
    play_out(match)
    tallies = [team.tally[tally] for tally in Tally for team in match.teams]
    assert tallies == compiled[3, : len(tallies)].tolist()
    assert match.luck == pytest.approx(luck_terms(compiled)[3], abs=0.001)


def test_the_expert_beats_the_strong_coach():
    edge = foresight.expert_edge(276)
    assert edge.size > 0
