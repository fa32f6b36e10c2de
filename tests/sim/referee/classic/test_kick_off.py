import pytest

from pitchlab.sim.board.game import AWAY, HOME, BallState, Status
from pitchlab.sim.board.news import News
from pitchlab.sim.board.pitch.geometry import square_at
from pitchlab.sim.referee.kick_off import kicking
from pitchlab.sim.referee.match.steps import Step
from tests.pitch import KNOCKED_OUT, E, N, Pitch, S, W

GET_THE_REF, RIOT, PERFECT_DEFENCE, HIGH_KICK, FANS, WEATHER, COACHING = range(2, 9)
QUICK_SNAP, BLITZ, ROCK, INVASION = range(9, 13)


def before_kick(diagram="A . . . . b", at=(10, 3), **described):
    """The home team receives, and the kick is aimed at 7,8."""
    pitch = Pitch(diagram, at=at, **described)
    pitch.match.receiving, pitch.match.moving, pitch.match.in_turn = HOME, AWAY, False
    return pitch


def kick(pitch, *event, direction=S, squares=1, landing=(S,)):
    push_kick(pitch)
    return pitch.run([direction, squares, *event, *landing])


def push_kick(pitch):
    kicking.push(pitch.match, Step.KICK)


def test_the_kick_scatters_and_bounces():
    pitch = kick(before_kick(), GET_THE_REF, direction=E, squares=4, landing=[N])
    assert (pitch.match.ball.state, pitch.match.ball.square) == (BallState.LOOSE, square_at(11, 7))


def test_a_kick_that_bounces_out_is_a_touchback():
    assert kick(before_kick(), GET_THE_REF, direction=W, squares=6, landing=[W]).carrier == "A"


def test_a_kick_that_lands_out_is_a_touchback():
    nice, gust = 7, W
    pitch = kick(before_kick(), WEATHER, nice, gust, direction=W, squares=6, landing=[])
    assert pitch.carrier == "A"


def test_a_kick_is_caught_without_a_bonus_or_a_team_reroll():
    assert kick(before_kick("A", (7, 9)), GET_THE_REF, landing=[4]).carrier == "A"
    pitch = before_kick("A", (7, 9))
    pitch.home.rerolls = 1
    assert kick(pitch, GET_THE_REF, landing=[3, S]).carrier is None


def test_get_the_ref_gives_each_team_a_bribe():
    pitch = kick(before_kick(), GET_THE_REF)
    assert (pitch.home.bribes, pitch.away.bribes) == (1, 1)


@pytest.mark.parametrize(
    ("turn", "dice", "after"), [(0, [], 1), (7, [], 6), (4, [3], 5), (4, [4], 3)]
)
def test_a_riot_moves_both_turn_markers(turn, dice, after):
    pitch = before_kick()
    pitch.home.turn = pitch.away.turn = turn
    kick(pitch, RIOT, *dice)
    assert (pitch.home.turn, pitch.away.turn) == (after, after)


def test_perfect_defence_sets_the_kickers_up_again():
    pitch = kick(before_kick("A . . . . . . . . . . b"), PERFECT_DEFENCE)
    assert (pitch.where("A"), pitch.where("b")[0]) == ((0, 0), 4)


def test_a_high_kick_puts_an_unmarked_player_under_the_ball():
    assert kick(before_kick(), HIGH_KICK, landing=[4]).carrier == "A"
    assert kick(before_kick("A b", (13, 3)), HIGH_KICK).where("A") == (0, 0)


@pytest.mark.parametrize("event", [FANS, COACHING])
@pytest.mark.parametrize(
    ("dice", "fame", "gained"), [((3, 2), 0, (1, 0)), ((2, 2), 0, (1, 1)), ((3, 2), 2, (0, 1))]
)
def test_the_better_supported_team_gains_a_reroll(event, dice, fame, gained):
    pitch = before_kick()
    pitch.away.support = fame
    kick(pitch, event, *dice)
    assert (pitch.home.rerolls, pitch.away.rerolls) == gained


def test_changing_weather_gusts_only_if_it_is_nice():
    assert kick(before_kick(), WEATHER, 7, S).match.ball.square == square_at(7, 11)
    assert kick(before_kick(), WEATHER, 11).match.ball.square == square_at(7, 10)


def test_a_quick_snap_is_one_free_square_even_over_the_line():
    assert kick(before_kick("A", (13, 3)), QUICK_SNAP).where("A") == (1, 0)


def test_a_blitz_is_a_free_turn_for_unmarked_kickers():
    pitch = before_kick("A b . . . . . . . . . . c", (13, 3))
    pitch.coach(AWAY, push=1.0)  # Any block would tempt him.
    kick(pitch, BLITZ)
    assert [item.player for item in pitch.heard(News.ACTION)] == [pitch["c"].number]
    assert pitch.away.turn == 0


@pytest.mark.parametrize(("dice", "hit"), [((5, 2), "b"), ((2, 5), "A"), ((3, 3), "Ab")])
def test_a_rock_injures_a_player_of_the_less_supported_team(dice, hit):
    pitch = kick(before_kick(), ROCK, *dice, *[KNOCKED_OUT] * len(hit))
    assert "".join(p for p in "Ab" if pitch.status(p) == "knocked-out") == hit


def test_a_pitch_invasion_stuns_on_six_with_the_other_sides_fame():
    pitch = before_kick()
    pitch.away.support = 1
    kick(pitch, INVASION, 5, 5)
    assert (pitch.status("A"), pitch.status("b")) == ("stunned", "standing")


@pytest.mark.parametrize(("dice", "fames"), [((7, 7), (0, 0)), ((8, 7), (1, 0)), ((3, 6), (0, 2))])
def test_fame_comes_from_the_gate(dice, fames, monkeypatch):
    monkeypatch.setattr("pitchlab.sim.referee.match.drives.push", lambda *_, **__: None)
    pitch = Pitch(".").step(Step.START_MATCH, [*dice, 7])
    assert (pitch.home.support, pitch.away.support) == fames


@pytest.mark.parametrize(("die", "status"), [(3, "knocked-out"), (4, "standing")])
def test_the_knocked_out_recover_on_four(die, status, monkeypatch):
    monkeypatch.setattr("pitchlab.sim.referee.match.drives.push", lambda *_, **__: None)
    pitch = Pitch("A").step(Step.CLEAR_PITCH, [])
    pitch["A"].status = Status.KNOCKED_OUT
    assert pitch.step(Step.SET_UP, [die]).status("A") == status
