"""BB2020's kick-off table, its prayers and its weather."""

from fractions import Fraction

import pytest

from pitchlab.sim.board.game import AWAY, HOME, SLOTS_IN_TEAM, Action, KickOff, Skill
from pitchlab.sim.board.news import News
from pitchlab.sim.board.pitch.geometry import distance, square_at
from pitchlab.sim.board.queries import has
from pitchlab.sim.board.rolls.dice import load
from pitchlab.sim.referee.kick_off.events import play_event
from pitchlab.sim.referee.match.steps import Step
from tests.pitch import HOLDS, PUSH, STUNNED, E, Pitch2020, S, W
from tests.sim.referee.classic.test_kick_off import kick

TIME_OUT, SOLID_DEFENCE, HIGH_KICK, CHEERING, COACHING, WEATHER = range(3, 9)
QUICK_SNAP, BLITZ, REF, INVASION = range(9, 13)
NICE = 7
SEVEN_EACH = (
    "A . . . . a\nB . . . . b\nC . . . . c\nD . . . . d\nE . . . . e\nF . . . . f\nG . . . . g"
)


def before_kick(diagram="A . . . . b", at=(10, 3), **described):
    pitch = Pitch2020(diagram, at=at, **described)
    pitch.match.receiving, pitch.match.moving, pitch.match.in_turn = HOME, AWAY, False
    return pitch


@pytest.mark.parametrize(("turn", "shift"), [(0, 1), (5, 1), (6, -1)])
def test_a_time_out_goes_by_the_kicking_teams_turn(turn, shift):
    pitch = before_kick()
    pitch.home.turn = pitch.away.turn = turn
    kick(pitch, TIME_OUT)
    assert (pitch.home.turn, pitch.away.turn) == (turn + shift, turn + shift)


@pytest.mark.parametrize(("event", "side"), [(QUICK_SNAP, HOME), (SOLID_DEFENCE, AWAY)])
def test_only_d3_plus_three_players_move(event, side):
    diagram = SEVEN_EACH.replace("\n", "\n. . . . . .\n")
    moves = kick(before_kick(diagram, at=(12, 2)), event, 1).heard(News.MOVES)
    assert [item.player // SLOTS_IN_TEAM for item in moves] == [side] * 4


def test_a_blitz_is_for_so_many_players_with_no_rerolls_blocks_or_fouls():
    pitch = before_kick(SEVEN_EACH, at=(11, 5))
    pitch.away.rerolls = 3
    totals = iter([S, 1, BLITZ, 2])
    load(pitch.match, lambda roll, count, sides, cuts: next(totals, count))
    pitch.step(Step.KICK)
    actions = [Action(item.detail) for item in pitch.heard(News.ACTION)]
    assert set(actions) <= {Action.MOVE, Action.BLITZ}
    assert (1 <= len(actions) <= 5, pitch.away.rerolls) == (True, 3)


@pytest.mark.parametrize(("dice", "ejected", "gained"), [((4, 3), False, 1), ((4, 3), True, 0)])
def test_brilliant_coaching_gives_a_reroll_for_the_drive_and_none_on_a_tie(dice, ejected, gained):
    pitch = before_kick()
    pitch.home.coach_ejected = ejected
    kick(pitch, COACHING, *dice)
    assert (pitch.home.rerolls, pitch.away.rerolls) == (gained, 0)
    assert pitch.step(Step.CLEAR_PITCH, []).home.rerolls == 0


def test_perfect_conditions_scatter_the_kick_three_times():
    pitch = kick(before_kick(), WEATHER, NICE, W, W, W)
    assert pitch.match.ball.square == square_at(4, 10)


@pytest.mark.parametrize(("die", "status"), [(1, "sent-off"), (2, "stunned")])
def test_an_officious_ref_picks_on_the_team_with_fewer_fans(die, status):
    pitch = before_kick()
    pitch.home.support = 2
    kick(pitch, REF, 3, 4, die)
    assert (pitch.status("A"), pitch.status("b")) == ("standing", status)


def test_a_tied_pitch_invasion_stuns_one_d3_of_each_team():
    pitch = kick(
        before_kick("A . . . . a\nB . . . . b\nC . . . . c"), INVASION, 3, 3, 2, 1, 1, 3, 1
    )
    assert [letter for letter in "ABCabc" if pitch.status(letter) == "stunned"] == [*"ABac"]


def test_on_the_ball_closes_three_squares_on_the_kick():
    pitch = before_kick(A="OnTheBall")
    kick(pitch, 2)
    assert distance(pitch["A"].square, square_at(7, 9)) == 3


def test_the_fan_factor_is_the_dedicated_fans_and_a_d3(monkeypatch):
    monkeypatch.setattr("pitchlab.sim.referee.match.drives.push", lambda *_, **__: None)
    pitch = Pitch2020(".")
    pitch.home.fan_factor, pitch.away.fan_factor = 2, 0
    pitch.step(Step.START_MATCH, [3, 1, NICE])
    assert (pitch.home.support, pitch.away.support) == (5, 1)


def test_the_heat_takes_one_d3_of_each_team():
    pitch = Pitch2020("A B C . a b c", "sweltering-heat")
    pitch.home.turn = pitch.away.turn = 8
    pitch.step(Step.CHANGE_TURN, [1, 2, 3])
    assert [letter for letter in "ABCabc" if pitch[letter].misses_drive] == ["B", "c"]


def pray(prayer, *dice, diagram="A . . . . b", **described):
    """The home team prays, and then it is its turn."""
    pitch = Pitch2020(diagram, **described)
    script = [6, 1, prayer, *dice]
    load(pitch.match, lambda *_: script.pop(0))
    play_event(pitch.match, KickOff.PRAYER_TO_NUFFLE)
    pitch.run()
    assert script == []
    return pitch


@pytest.mark.parametrize(
    ("prayer", "skill", "lasts"),
    [
        (3, Skill.STAB, False),
        (5, Skill.MIGHTY_BLOW, False),
        (8, Skill.PRO, True),
    ],
)
def test_a_prayer_gives_a_skill_to_one_who_is_no_loner(prayer, skill, lasts):
    pitch = pray(prayer, diagram="A B . . . c", A="Loner")
    assert [has(pitch[letter], skill) for letter in "ABc"] == [False, True, False]
    assert has(pitch.step(Step.CLEAR_PITCH, [])["B"], skill) == lasts


def test_iron_man_greasy_cleats_and_bad_habits():
    assert [pray(4, A=f"AV{av}")["A"].av for av in (8, 10)] == [9, 10]
    assert pray(7)["b"].ma == 5
    pitch = pray(6, 1, 2, diagram="A . b c")
    assert [pitch[letter].skills[Skill.LONER] for letter in "bc"] == [0, 2]


def test_an_exhibition_has_eight_prayers_and_one_in_force_is_not_rolled_again():
    pitch = pray(1)
    sides = []
    totals = iter([6, 1, 1])
    load(pitch.match, lambda roll, count, faces, cuts: sides.append(faces) or next(totals))
    play_event(pitch.match, KickOff.PRAYER_TO_NUFFLE)
    assert (sides[-1], pitch.match.prayers) == (7, 0b11)


def test_friends_with_the_ref_argue_on_five():
    assert pray(2, diagram="A b", b="prone").foul("A", "b", [1, 1, 5]).status("A") == "standing"


def test_a_trapdoor_opens_on_a_one_for_a_walker_or_for_one_who_is_pushed():
    pitch = pray(1, diagram="A .", at=(6, 2))
    assert pitch.odds(lambda p: p.move("A", E).status("A") != "standing") == Fraction(1, 6)
    pitch = pray(1, diagram=". . c\nA b .\n. . d", at=(5, 1))
    assert pitch.block("A", "b", [PUSH, 1, STUNNED]).status("b") == "reserve"


def test_a_trapdoor_opens_under_a_shadow_a_diver_and_a_ball_and_chain(monkeypatch):
    monkeypatch.setattr("pitchlab.sim.referee.actions.weapons.choose_flail_direction", lambda *_: 1)
    pitch = pray(1, diagram="b A .", at=(6, 2), b="Shadowing")
    assert pitch.move("A", E, dice=[6, 6, 1, STUNNED]).status("b") == "reserve"
    pitch = pray(1, diagram="b A .", at=(6, 2), b="DivingTackle")
    assert pitch.move("A", E, dice=[4, HOLDS, 1, STUNNED]).status("b") == "reserve"
    pitch = pray(1, diagram="A .", at=(6, 2), A="BallAndChain MA1")
    assert pitch.act("A", Action.MOVE, Action.FLAIL, dice=[2, 1, 10, 1]).status("A") == "casualty"


def test_a_trapdoor_opens_under_a_player_on_the_ball(monkeypatch):
    pitch = pray(1, diagram="c . . A B", at=(6, 2), A="ball", c="OnTheBall")
    monkeypatch.setattr(
        "pitchlab.sim.referee.ball.passing.choose_pass_cover", lambda *_: square_at(7, 2)
    )
    assert pitch.throw("A", "B", dice=[6, 6, 1, STUNNED]).status("c") == "reserve"


def test_a_jumper_who_falls_where_he_stood_does_not_try_the_trapdoor_again():
    pitch = pray(1, diagram="A b .", at=(7, 2), b="prone")
    assert pitch.move("A", (E, E), dice=[1, HOLDS]).status("A") == "prone"


def test_a_ball_and_chain_who_is_floored_at_the_kick_off_takes_an_injury_roll():
    pitch = before_kick(b="BallAndChain")
    assert kick(pitch, REF, 6, 1, 2, 10, 1).status("b") == "casualty"
