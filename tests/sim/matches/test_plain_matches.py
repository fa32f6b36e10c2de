"""Whole matches that need no compiled engine."""

import pytest

import pitchlab
from pitchlab.sim.board.game import AWAY, HOME
from pitchlab.sim.board.record.counts import Tally
from pitchlab.sim.foresight.playing import play_out
from pitchlab.sim.referee.match.steps import Step, push
from pitchlab.sim.rulebook.files.teams import standard_team
from pitchlab.sim.rulebook.packing.match import pack
from tests.pitch import fixture_with


@pytest.mark.parametrize(
    "rule", ["magnetic", "fireball", "rookie", "long-door", "summon-oni", "wizard"]
)
def test_changing_ends_only_turns_a_match_round(rule):
    home, away = standard_team("wood-elf", "classic"), standard_team("dwarf", "classic")
    fresh = pack(fixture_with(rule, home=home, away=away)).match
    fresh.rules.turns_in_half = 8 if rule == "magnetic" else 3  # Looking ahead is slow uncompiled.

    def tallies(facing):
        match = fresh.copy()
        match.teams[HOME].facing, match.teams[AWAY].facing = facing, -facing
        push(match, Step.START_MATCH)
        match.foresight.is_whole = True
        play_out(match)
        return [team.tally for team in match.teams]

    one_way = tallies(1)
    assert one_way[HOME][Tally.BLOCKS] > 0
    assert one_way == tallies(-1)


def test_each_team_has_eight_turns_in_a_half_without_a_riot():
    replays = (pitchlab.replay("orc", "orc", match=number) for number in range(1, 20, 2))
    told = next(each for each in replays if "riot" not in set(each["kind"]))
    turns = told[(told["kind"] == "turn") & ~told["text"].str.contains("free turn")]
    assert turns.groupby(["half", "team"])["turn"].agg(list).tolist() == [[*range(1, 9)]] * 4
    assert turns.groupby("half")["team"].first().tolist() == ["away", "home"]
