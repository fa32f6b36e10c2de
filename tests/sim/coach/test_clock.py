"""The last turns of a half: getting into range, and the pass that alone can score."""

from pitchlab.sim.board.game import HOME, Action
from pitchlab.sim.board.pitch.geometry import distance, square_at, squares_to_go
from pitchlab.sim.board.record.counts import Tally
from pitchlab.sim.coach.ball.safety import look_out, spilt_worth
from pitchlab.sim.coach.worth import scoring_chance
from tests.pitch import Pitch
from tests.sim.coach.test_turn import actions, play_turn


def to_go(pitch, letter):
    return squares_to_go(pitch.home.facing, pitch[letter].square)


def test_ground_is_worth_more_as_time_runs_out():
    def gain(turns):
        match = Pitch("A", A="ball").match
        near, far = (scoring_chance(match, HOME, 6, square_at(x, 8), turns) for x in (18, 13))
        return near / far

    assert gain(2) > gain(3) > gain(6) > 1


def test_a_poor_pass_is_tried_when_nothing_else_could_score():
    pitch = Pitch("A" + " ." * 13 + " B", at=(7, 8), A="ball AG2 MA4 AV5", B="AG2")
    play_turn(pitch, turn=8)
    assert (pitch.home.tally[Tally.COMPLETIONS], pitch.home.tally[Tally.TOUCHDOWNS]) == (1, 1)


def test_a_stray_pass_costs_less_where_no_opponent_could_get_to_it():
    pitch = Pitch("A . . . . . . . . . . . . . b", at=(6, 8), A="ball")
    pitch.home.turn = pitch.away.turn = 2
    safe, hunted = pitch.square(3, 0), pitch.square(12, 0)
    look_out(pitch.match, pitch["A"])
    with_hunter = [spilt_worth(pitch.match, pitch["A"], square) for square in (safe, hunted)]
    pitch.coach(HOME, contest=0.0)
    assert spilt_worth(pitch.match, pitch["A"], safe) == with_hunter[0]
    assert spilt_worth(pitch.match, pitch["A"], hunted) > with_hunter[1]


def test_a_receiver_goes_into_range_with_one_turn_to_come():
    pitch = Pitch(
        """
        A . . . . . . . . . . B
        . . . . . . . . . . . .
        . . . . . . . . . c . .
        """,
        at=(4, 7),
        A="ball",
    )
    play_turn(pitch, turn=7)
    assert to_go(pitch, "B") <= pitch["B"].ma


def test_the_only_player_who_could_score_does_not_spend_his_action_on_a_blitz():
    pitch = Pitch(
        """
        A . . . . . . . . . B . .
        . . . . . . . . . . . . .
        . . . . . . . . . . . . .
        . . . . . . . . . . c . .
        """,
        at=(11, 6),
        A="ball",
        B="ST4 Block",
    )
    play_turn(pitch, turn=8)
    assert ("B", Action.BLITZ) not in actions(pitch)
    assert pitch.home.tally[Tally.TOUCHDOWNS] == 1


def test_he_also_waits_while_a_loose_ball_is_fetched():
    pitch = play_turn(Pitch("A * . . . . . . . . . . B", at=(9, 8)), turn=8)
    assert actions(pitch)[0] == ("A", Action.PASS)
    assert pitch.home.tally[Tally.TOUCHDOWNS] == 1


def test_it_covers_the_receiver_when_their_carrier_is_too_far_out():
    def gap(turn):
        pitch = Pitch("b . . . . A . . . . . . . . . c", at=(5, 8), b="ST6", c="ball")
        pitch.coach(HOME, last_receiver=0.5)
        play_turn(pitch, turn)
        return distance(pitch["A"].square, pitch["b"].square)

    assert gap(4) > gap(8) == 1
