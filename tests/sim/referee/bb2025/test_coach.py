"""The coach uses what BB2025 adds. Every die succeeds."""

from pitchlab.sim.board.game import HOME, Action
from pitchlab.sim.board.news import News
from pitchlab.sim.board.record.counts import Tally
from tests.pitch import Pitch2025
from tests.sim.coach.test_turn import actions, play_turn
from tests.sim.referee.bb2025.editions import differs


@differs(secures=(False, True))
def test_a_clumsy_player_secures_the_ball(game, secures):
    pitch = play_turn(game("A . *" + " ." * 12 + " b", at=(3, 8), A="AG2"))
    assert ((("A", Action.SECURE_THE_BALL) in actions(pitch)), pitch.carrier) == (secures, "A")


def test_it_picks_the_ball_up_to_score_in_the_last_turn():
    pitch = play_turn(Pitch2025("A * . .", at=(23, 8)), turn=8)
    assert pitch.home.tally[Tally.TOUCHDOWNS] == 1


@differs(touchdowns=(0, 1))
def test_it_scores_rather_than_stall_early(game, touchdowns):
    pitch = play_turn(game("b" + " ." * 20 + " A", at=(2, 8), A="ball"), turn=2, half=2)
    assert pitch.home.tally[Tally.TOUCHDOWNS] == touchdowns


def test_the_extra_assist_makes_a_block_worth_throwing():
    def dice_of_blocks(cheers):
        pitch = Pitch2025("C . . . . . . . A b", at=(3, 8), b="Block", C="ball")
        pitch.home.extra_assists = cheers
        pitch.coach(HOME, own_injury=0.0)
        return [item.value for item in play_turn(pitch).heard(News.BLOCK)]

    assert (dice_of_blocks(0), dice_of_blocks(1)) == ([], [2])
