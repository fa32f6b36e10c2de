"""Small runs of the checks that `make checks` makes at full size."""

import numpy as np
import pytest

import pitchlab
from checks import engine, figures
from tests.conftest import EXAMPLES, ROOT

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


def test_the_strong_coach_beats_the_casual_one_with_every_race_of_the_field():
    assert min(edge.size for edge in figures.strong_against_casual(400).values()) > 0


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
