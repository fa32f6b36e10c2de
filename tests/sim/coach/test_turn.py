"""Whole turns that any club player would play the same way. Every die succeeds."""

import pytest

from pitchlab.sim.board.game import HOME, Action, Roll
from pitchlab.sim.board.news import News
from pitchlab.sim.board.pitch.geometry import CORNERS, distance
from pitchlab.sim.board.queries import stands_on
from pitchlab.sim.board.record.counts import Tally
from pitchlab.sim.board.rolls.dice import load
from pitchlab.sim.coach.rerolls import wants_reroll
from pitchlab.sim.referee.match.steps import Step
from pitchlab.sim.referee.tracking.stakes import note_touchdown_stakes
from tests.pitch import PUSH, Pitch


def play_turn(pitch, turn=1, half=1):
    pitch.home.turn, pitch.away.turn, pitch.match.half = turn, turn - 1, half

    note_touchdown_stakes(pitch.match)

    def lucky(roll, count, sides, cuts):
        return count if roll in (Roll.ARMOUR, Roll.BOUNCE) else count * sides

    load(pitch.match, lucky)
    return pitch.step(Step.NEXT_ACTION)


def actions(pitch):
    return [
        (pitch.letter_of(item.player), Action(item.detail)) for item in pitch.heard(News.ACTION)
    ]


def test_it_cages_the_carrier():
    pitch = Pitch(
        """
        B . C . . . . . . f
        . A . . . . . . . .
        D . E . . . . . . g
        """,
        A="ball",
    )
    carrier = play_turn(pitch)["A"].square
    assert all(stands_on(pitch.match, HOME, carrier + corner) for corner in CORNERS)


def test_it_screens_between_the_ball_and_its_end_zone():
    pitch = play_turn(Pitch("A B C . . . . . . . . . d", at=(8, 4), d="ball"))
    assert all(3 <= pitch.where(letter)[0] < pitch.where("d")[0] for letter in "ABC")


def test_it_brings_an_assist_and_then_blitzes_the_carrier():
    pitch = play_turn(Pitch("A . . c . . . d\nB . . . . . . .", c="ball"))
    assert [action for _, action in actions(pitch)[:2]] == [Action.MOVE, Action.BLITZ]
    assert pitch.heard(News.BLOCK)[0][2:] == (pitch["c"].number, 2)


def test_it_does_not_try_a_hopeless_dodge_first():
    pitch = Pitch("C . . . . . .\n. . d . . . .\n. . A e . f .", A="AG1", f="ball", C="MA1")
    assert actions(play_turn(pitch))[0] != ("A", Action.BLITZ)


def test_it_throws_no_idle_block_at_two_dice_against():
    assert play_turn(Pitch("A b", A="Block", b="ST4 AV5")).home.tally[Tally.BLOCKS] == 0


def test_it_stalls_when_it_is_safe_and_scores_on_its_last_turn():
    def touchdowns(turn):
        pitch = Pitch("A", at=(23, 8), A="ball")
        return play_turn(pitch, turn).home.tally[Tally.TOUCHDOWNS]

    assert (touchdowns(4), touchdowns(8)) == (0, 1)


def test_it_does_not_stall_under_threat_or_when_behind():
    threatened = Pitch("b . A\nc . .", at=(22, 8), A="ball")
    assert play_turn(threatened, 4).home.tally[Tally.TOUCHDOWNS] == 1
    behind = Pitch("A", at=(23, 8), A="ball")
    behind.away.tally[Tally.TOUCHDOWNS] = 2
    assert play_turn(behind, 4, half=2).home.tally[Tally.TOUCHDOWNS] == 1


def test_it_passes_when_running_is_too_slow():
    pitch = play_turn(Pitch("A . . . . . . . . . B", at=(11, 8), A="ball"), turn=8)
    assert (pitch.home.tally[Tally.COMPLETIONS], pitch.home.tally[Tally.TOUCHDOWNS]) == (1, 1)


def test_it_plans_no_pass_that_the_weather_forbids():
    pitch = Pitch("A" + " ." * 14 + " B", "weather/blizzard", at=(6, 8), A="ball")
    assert play_turn(pitch, turn=8).home.tally[Tally.PASSES] == 0
    assert ("A", Action.PASS) not in actions(pitch)


def test_it_leaps_when_that_is_the_way_through():
    pitch = Pitch("b c d\ne A f\ng h i", at=(21, 7), A="ball AG4 Leap")
    assert play_turn(pitch, turn=8).home.tally[Tally.TOUCHDOWNS] == 1


def test_it_fouls_a_dear_player_last_and_with_assists():
    pitch = Pitch("A . B\n. e .\nC . D", e="prone AV7")
    pitch["e"].sheet.cost = 120_000
    assert actions(play_turn(pitch))[-1][1] == Action.FOUL
    assert pitch.heard(News.FOUL)[0].value >= 2


def test_it_pushes_a_player_into_the_crowd():
    pitch = play_turn(Pitch(". . b\n. . .\nA . .", at=(10, 1), A="ST4 Block"))
    assert len(pitch.heard(News.CROWD)) == 1


def test_it_keeps_its_last_reroll_for_what_matters():
    pitch = Pitch("A B", A="ball", rerolls=1)
    pitch.coach(HOME, reroll=0.2, tempo=0.02, body=0.0, removal=0.2, own_injury=0.0)
    pitch.match.notes.available = 0
    assert wants_reroll(pitch.match, pitch["A"], Roll.DODGE, 3)
    assert not wants_reroll(pitch.match, pitch["B"], Roll.DODGE, 3)


@pytest.mark.parametrize("spell", ["lightning-bolt", "warp-bolt", "fireball"])
def test_it_casts_on_a_carrier_it_cannot_block_and_goes_for_the_ball(spell):
    pitch = Pitch(
        """
        . . . . . . . . e
        A . . . . . c . .
        C B . . . . . . f
        """,
        spell,
        at=(4, 7),
        c="ball ST7",
        B="AG4 ST1 MA9",
        C="ST1",
    )
    play_turn(pitch, turn=6, half=2)
    assert (pitch.home.tally[Tally.CASTS], pitch.status("c") != "standing") == (1, True)
    assert pitch.home.tally[Tally.PICK_UPS] == 1


def test_it_casts_time_bubble_to_score_from_twice_as_far():
    pitch = play_turn(Pitch("A . . B", "time-bubble", at=(12, 8), B="ball"), turn=8)
    assert (pitch.home.tally[Tally.CASTS], pitch.home.tally[Tally.TOUCHDOWNS]) == (1, 1)


def test_it_throws_a_small_carrier_who_cannot_run_the_distance():
    pitch = Pitch("A B", at=(15, 8), A="ball RightStuff", B="ThrowTeamMate")
    play_turn(pitch, turn=8)
    assert (len(pitch.heard(News.LOBBED)), pitch.home.tally[Tally.TOUCHDOWNS]) == (1, 1)


def test_it_bombs_a_crowd_of_opponents_and_not_its_own():
    pitch = Pitch("A . . b c\n. . . d e", A="Bombardier", **dict.fromkeys("bcde", "NoHands"))
    assert actions(play_turn(pitch))[0] == ("A", Action.THROW_BOMB)
    pitch = Pitch("A . . b C\n. . D E F", A="Bombardier", C="ball")
    play_turn(pitch)
    blasts = [item.detail for item in pitch.heard(News.BOMB)]
    assert all(distance(blast, pitch[letter].square) > 1 for blast in blasts for letter in "ACDEF")
    assert (actions(pitch)[0][0] != "A", pitch.turnover) == (True, False)


def test_it_gazes_at_the_player_who_marks_its_carrier():
    pitch = play_turn(Pitch("A . . B c", A="HypnoticGaze AG4", B="ball", c="ST5"))
    assert [item.player for item in pitch.heard(News.DISTRACTED)] == [pitch["c"].number]


def test_it_leaves_a_really_stupid_player_alone_unless_he_is_needed():
    pitch = Pitch("A . . . . . . b", at=(8, 8), A="ReallyStupid MA2", b="ball")
    pitch.coach(HOME, tempo=1.0)  # What a failed roll would cost.
    assert actions(play_turn(pitch)) == []


def test_it_does_not_push_their_carrier_into_the_end_zone():
    pitch = Pitch(". b . . A", at=(1, 8), b="ball", A="Block")
    load(
        pitch.match, lambda roll, count, sides, cuts: PUSH if roll == Roll.BLOCK else count * sides
    )
    pitch.step(Step.NEXT_ACTION)
    assert (pitch.home.tally[Tally.BLOCKS], pitch.away.tally[Tally.TOUCHDOWNS]) == (1, 0)


def test_it_dodges_and_rushes_to_mark_a_carrier_who_is_about_to_score():
    pitch = Pitch("b . . . . . . . . A c", at=(4, 8), b="ball", A="MA7", c="ST7")
    pitch.home.declared = 1 << Action.BLITZ
    play_turn(pitch)
    assert distance(pitch["A"].square, pitch["b"].square) == 1
