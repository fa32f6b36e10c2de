"""Cheerleaders, coaches, favourites and old injuries. Each value is from the edition's text."""

import pytest

from pitchlab.sim.board.game import Casualty
from tests.pitch import BREAKS, CASUALTY, POW, PUSH, Pitch, Pitch2020, Pitch2025
from tests.sim.referee.editions import by_edition

CHEERING = 6
COACHING = {Pitch: 8, Pitch2020: 7, Pitch2025: 7}


def rerolls(pitch):
    return pitch.home.rerolls, pitch.away.rerolls


@by_edition(on_a_tie=((1, 1), (0, 0), (1, 1)))
def test_assistant_coaches_add_to_brilliant_coaching(game, on_a_tie):
    for coaches, gained in ((1, (0, 1)), (2, on_a_tie), (3, (1, 0))):
        pitch = game("A")
        pitch.home.assistant_coaches, pitch.away.cheerleaders = coaches, 5
        assert rerolls(pitch.kick_off(COACHING[game], 1, 3)) == gained


def cheered(game, *dice):
    pitch = game("A b")
    pitch.home.cheerleaders, pitch.away.assistant_coaches = 3, 5
    return pitch.kick_off(CHEERING, 1, 3, *dice)


def test_cheerleaders_add_to_cheering_fans():
    assert rerolls(cheered(Pitch)) == (1, 0)
    assert 0 < cheered(Pitch2020, 1).match.prayers < 1 << 16  # The home team's are the low bits.
    assert cheered(Pitch2025).block("A", "b", [PUSH, PUSH]).block_dice() == 2


@pytest.mark.parametrize(("where", "gained"), [("", (1, 1)), ("knocked-out", (0, 1))])
def test_a_fan_favourite_on_the_pitch_adds_one_to_fame(where, gained):
    assert rerolls(Pitch("A", A=f"FanFavourite {where}").kick_off(CHEERING, 1, 2)) == gained


@by_edition(status=("knocked-out", "stunned", "stunned"))
def test_a_niggling_injury_adds_to_the_injury_roll_only_in_classic(game, status):
    pitch = game("A b .")
    pitch["b"].sheet.niggles = 1
    assert pitch.block("A", "b", [POW, BREAKS, 7]).status("b") == status


@by_edition(die=(5, 13, 13), casualty=(Casualty.SERIOUSLY_INJURED, Casualty.DEAD, Casualty.DEAD))
def test_since_bb2020_each_adds_to_the_casualty_roll(game, die, casualty):
    pitch = game("A b .")
    pitch["b"].sheet.niggles = 2
    assert pitch.block("A", "b", [POW, BREAKS, CASUALTY, die])["b"].casualty == casualty
