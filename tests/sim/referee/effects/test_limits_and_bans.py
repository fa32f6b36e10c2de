"""Lasting effects that limit, forbid or require something, or send the ball further."""

import pytest

from pitchlab.sim.board.game import HOME
from pitchlab.sim.board.news import News
from pitchlab.sim.board.pitch.geometry import in_wide_zone
from pitchlab.sim.board.queries import is_playing, squad
from tests.pitch import BREAKS, HOLDS, KNOCKED_OUT, POW, PUSH, E, N, Pitch, Pitch2020, S
from tests.sim.referee.effects.rules import general


def fielded(effect):
    pitch = Pitch(".", general(effect))
    pitch.match.audited = True
    return [player for player in squad(pitch.set_up().match, HOME) if is_playing(player)]


@pytest.mark.parametrize("most", [2, 7, 12])
def test_a_limit_on_players(most):
    assert len(fielded(f"limit: players, to: {most}")) == most


def test_a_limit_on_the_wide_zones():
    players = fielded("limit: wide-zone, to: 0")
    assert (len(players), any(in_wide_zone(player.square) for player in players)) == (11, False)


def test_a_limit_on_squares_leaves_the_rushes():
    pitch = Pitch("A", general("limit: squares, to: 2")).move("A", *[E] * 6, dice=[2, 2])
    assert pitch.where("A") == (4, 0)


@pytest.mark.parametrize(
    ("edition", "most", "dice"), [(Pitch, 2, [1, 6, 1, 6]), (Pitch2020, 1, [1, 6, 1, HOLDS])]
)
def test_a_limit_on_rerolls_replaces_the_editions(edition, most, dice):
    pitch = edition("A", general(f"limit: rerolls, to: {most}"), rerolls=3, A="MA0")
    assert pitch.move("A", E, E, dice=dice).home.rerolls == 3 - most


@pytest.mark.parametrize(("die", "status", "left"), [(3, "knocked-out", 1), (4, "stunned", 0)])
def test_a_roll_for_the_apothecary(die, status, left, monkeypatch):
    monkeypatch.setattr("pitchlab.sim.referee.injury.casualties.wants_apothecary", lambda *_: True)
    pitch = Pitch("A b", general("require: apothecary, needs: 4+"))
    pitch.away.apothecaries = 1
    pitch.block("A", "b", [POW, BREAKS, KNOCKED_OUT, die])
    assert (pitch.status("b"), pitch.away.apothecaries) == (status, left)


def test_no_follow_up():
    pitch = Pitch("A b", general("forbid: follow-up"), A="Frenzy").block("A", "b", [PUSH])
    assert pitch.where("A") == (0, 0)


def test_no_interception():
    pitch = Pitch("A . c . B", general("forbid: interception"), A="ball")
    assert pitch.throw("A", "B", dice=[6, 6]).carrier == "B"


def test_a_stat_is_set_or_raised_no_higher_than_a_maximum():
    pitch = Pitch(
        "A B", general("change: MA, by: +2, maximum: 7", "change: ST, to: 2"), B="MA8 ST5"
    )
    assert [(pitch[each].ma, pitch[each].st) for each in "AB"] == [(7, 2), (8, 2)]


def test_an_effect_until_the_end_of_the_action():
    rule = general("when: action-declared, change: MA, by: D3, until: end-of-action")
    pitch = Pitch("A", rule, A="MA1").move("A", E, E, E, dice=[2])
    assert (pitch.where("A"), pitch["A"].ma) == ((3, 0), 1)


def test_a_kick_goes_further():
    assert Pitch("A", general("extra: kick-squares, by: D3")).kick_off(
        2, deviation=(E, 1, 3)
    ).ball == (11, 8)


def test_a_stray_pass_scatters_once_more():
    pitch = Pitch("A . B", general("extra: scatter"), A="ball").throw("A", "B", dice=[2, *[S] * 5])
    assert pitch.where("*") == (2, 5)


def test_a_throw_in_goes_further():
    pitch = Pitch("A *", general("extra: throw-in-squares, by: 3"), at=(10, 1))
    assert pitch.move("A", E, dice=[1, N, 2, 2, S]).heard(News.THROW_IN)[0].value == 5
