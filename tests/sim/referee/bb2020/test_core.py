"""Where BB2020's core rules depart from the classic ones."""

from fractions import Fraction

import pytest

import pitchlab
from pitchlab.sim.board.game import AWAY, HOME, IMPOSSIBLE, Action, Throw
from pitchlab.sim.board.news import News
from pitchlab.sim.board.pitch.placing import set_distracted
from tests.pitch import BREAKS, CASUALTY, HOLDS, POW, STUMBLE, STUNNED, E, N, Pitch, Pitch2020, S, W
from tests.sim.referee.classic.test_ball import lane
from tests.sim.referee.classic.test_traits import lob as classic_lob


def throws(pitch):
    return [Throw(item.detail).word for item in pitch.heard(News.THROW)]


@pytest.mark.parametrize(("squares", "needs"), [(3, 3), (6, 4), (10, 5), (13, 6)])
def test_a_pass_tests_passing_ability_by_range_and_not_agility(squares, needs):
    pitch = Pitch2020(lane(squares), at=(5, 8), A="ball PA3 AG1").throw("A", "B", dice=[6, 6])
    assert pitch.heard(News.THROW)[0].value == needs


def test_a_modified_one_deviates_from_the_thrower_and_only_a_natural_one_fumbles():
    pitch = Pitch2020(lane(7), A="ball").throw("A", "B", dice=[3, S, 4, E])
    assert (throws(pitch), pitch.where("*")) == (["wildly-inaccurate"], (1, 4))
    assert throws(Pitch2020(lane(7), A="ball").throw("A", "B", dice=[1, N])) == ["fumbled"]
    assert throws(Pitch(lane(7), A="ball").throw("A", "B", dice=[2, N])) == ["fumbled"]


def test_a_player_with_no_passing_ability_always_fumbles():
    pitch = Pitch2020(lane(2), A=f"ball PA{IMPOSSIBLE}").throw("A", "B", dice=[6, N])
    assert (throws(pitch), pitch.turnover) == (["fumbled"], True)


@pytest.mark.parametrize(("flight", "needs"), [([6], 5), ([4, E, E, E], 4), ([2, E, 6], 3)])
def test_interference_follows_the_throw_and_is_easier_against_a_bad_one(flight, needs):
    pitch = Pitch2020("A . c . B", A="ball", c="AG4").throw("A", "B", dice=[*flight, needs, 3])
    assert [item.value for item in pitch.heard(News.TEST)] == [needs, 3]
    assert (pitch.carrier, pitch.turnover) == ("c", True)


def test_being_marked_costs_an_interferer_one_however_many_mark_him():
    pitch = Pitch2020(". C D . .\nA . c . B", A="ball", c="AG5").throw("A", "B", dice=[6, 1, 6])
    assert pitch.heard(News.TEST)[0].value == -5


def test_a_deflection_that_is_dropped_scatters_and_may_reach_a_team_mate():
    pitch = Pitch2020("A . c . . B", A="ball").throw("A", "B", dice=[6, 6, 3, E, E, E, 4])
    assert (pitch.carrier, pitch.turnover) == ("B", False)


@pytest.mark.parametrize(
    ("diagram", "skill", "sixths"),
    [
        ("A b . .", "", 4),
        ("A b . c", "", 3),
        ("d . . e\nA b . c", "", 2),
        ("d . . e\nA b . c", "Leap", 3),
        ("A b . c", "Leap", 3),
        ("d . . e\nA b . c", "PogoStick", 4),
    ],
)
def test_a_jump_takes_the_worse_of_the_two_squares(diagram, skill, sixths):
    pitch = Pitch2020(diagram, A=skill, b="prone")
    assert pitch.odds(lambda p: not p.move("A", (E, E)).turnover) == Fraction(sixths, 6)


def test_only_the_fallen_can_be_jumped_once_and_not_in_classic():
    assert Pitch2020("A b .").move("A", (E, E), dice=[]).where("A") == (0, 0)
    assert Pitch("A b .", b="prone").move("A", (E, E), dice=[]).where("A") == (0, 0)
    pitch = Pitch2020("A b . c .", b="prone", c="stunned")
    assert pitch.move("A", (E, E), (E, E), dice=[3]).where("A") == (2, 0)


@pytest.mark.parametrize(("die", "column"), [(1, 0), (2, 2)])
def test_a_jumper_who_rolls_a_one_falls_where_he_started(die, column):
    pitch = Pitch2020("A b .", b="prone").move("A", (E, E), dice=[die, HOLDS])
    assert (pitch.where("A")[0], pitch.status("A")) == (column, "prone")


@pytest.mark.parametrize(
    ("die", "status", "ejected"),
    [(1, "sent-off", True), (5, "sent-off", False), (6, "standing", False)],
)
def test_arguing_the_call_can_save_the_player_but_never_the_turn(die, status, ejected):
    pitch = Pitch2020("A b", b="prone").foul("A", "b", [1, 1, die])
    assert (pitch.status("A"), pitch.home.coach_ejected, pitch.turnover) == (status, ejected, True)


def test_an_ejected_coach_cannot_argue_and_a_secret_weapon_can_be_argued_for():
    pitch = Pitch2020("A b", b="prone")
    pitch.home.coach_ejected = True
    assert pitch.foul("A", "b", [1, 1]).status("A") == "sent-off"
    pitch = Pitch2020("A", A="SecretWeapon")
    pitch["A"].took_part = True
    assert pitch.end_drive([6]).status("A") == "reserve"


@pytest.mark.parametrize(
    ("skill", "total", "status"),
    [("", 6, "reserve"), ("", 7, "casualty"), ("Decay", 6, "casualty")],
)
def test_the_casualty_table_is_a_d16(skill, total, status):
    pitch = Pitch2020("A b", b=skill)
    pitch.away.apothecaries = 1
    pitch.coach(AWAY, apothecary=0.0)
    assert pitch.block("A", "b", [POW, BREAKS, CASUALTY, 16, total]).status("b") == status


def test_a_player_with_no_tackle_zone_keeps_his_skills_only_in_classic():
    for edition, status in ((Pitch, "standing"), (Pitch2020, "prone")):
        pitch = edition("A b", b="Dodge")
        set_distracted(pitch.match, pitch["b"], True)
        dice = [STUMBLE, HOLDS] if status == "prone" else [STUMBLE]
        assert pitch.block("A", "b", dice).status("b") == status


def lob(dice, diagram="A B . . . . . .", thrower="ThrowTeamMate", mate="", action=Action.PASS):
    pitch = Pitch2020(diagram, A=f"ST5 {thrower}", B=f"RightStuff {mate}")
    return pitch.act("A", action, Action.THROW_TEAM_MATE, "B", dice=dice, at=(3, 0))


@pytest.mark.parametrize(
    ("flight", "column", "needs"), [([4, E, E, E], 6, 3), ([3, E, E, E], 6, 4), ([1, W], -1, 4)]
)
def test_the_quality_of_a_throw_sets_the_landing(flight, column, needs):
    pitch = lob([*flight, 6])
    assert (pitch.where("B")[0], pitch.heard(News.TEST)[0].value) == (column, needs)


def test_a_terrible_throw_deviates_from_the_thrower():
    pitch = lob([2, E, 5, 6], "A B . . . . .\nc . . . . . .")
    assert (pitch.where("B"), pitch.heard(News.TEST)[0].value) == ((5, 0), 5)


def test_a_thrown_player_floors_everyone_he_lands_on():
    pitch = lob([6, E, E, E, E, HOLDS, E, HOLDS, HOLDS], "A B . . . . c d .")
    assert ([pitch.status(letter) for letter in "Bcd"], pitch.turnover) == (["prone"] * 3, False)


def test_only_the_strong_throw_and_only_the_small_are_thrown():
    assert lob([], thrower="ThrowTeamMate ST4").where("B") == (1, 0)
    assert lob([], mate="ST4").where("B") == (1, 0)


def test_swoop_glides_by_the_throw_in_template():
    assert lob([6, 2, 3, 6], mate="Swoop").where("B") == (6, 0)


def test_a_fumbled_kick_puts_him_out():
    def kick(dice):
        return lob(dice, thrower="KickTeamMate", action=Action.KICK_TEAM_MATE)

    assert kick([1, STUNNED]).status("B") == "knocked-out"
    assert kick([6, E, E, E, 6]).home.declared == 1 << Action.KICK_TEAM_MATE


def test_odds_take_stats_in_the_editions_notation():
    assert pitchlab.odds("injury", av="9+", edition="bb2020").equals(pitchlab.odds("injury", av=8))
    bolt = pitchlab.odds("spell", "lightning-bolt", ag=2, av=8, edition="bb2020")
    assert bolt.equals(pitchlab.odds("spell", "lightning-bolt", ag=4, av=7))


@pytest.mark.parametrize(
    ("skill", "rushes", "column"), [("", [1], 1), ("", [2, 1], 3), ("Leap", [1], 3)]
)
def test_a_jumper_who_fails_the_first_of_two_rushes_falls_where_he_was(skill, rushes, column):
    pitch = Pitch2020("A . b .", A=f"MA1 {skill}", b="prone")
    pitch.move("A", E, (E, E), dice=[*rushes, HOLDS])
    assert (pitch.where("A")[0], pitch.status("A")) == (column, "prone")


@pytest.mark.parametrize(
    ("edition", "leaper", "marker", "sixths"),
    [
        (Pitch, "Leap", "PrehensileTail", 3),
        (Pitch, "Leap", "DivingTackle", 3),
        (Pitch2020, "", "PrehensileTail", 2),
        (Pitch2020, "", "DivingTackle", 1),
        (Pitch2020, "VeryLongLegs", "PrehensileTail", 3),
        (Pitch2020, "VeryLongLegs", "", 3),
        (Pitch2020, "PogoStick", "PrehensileTail", 4),
        (Pitch2020, "PogoStick", "DivingTackle", 4),
    ],
)
def test_tails_and_dives_hinder_a_bb2020_jump_but_no_pogo_stick(edition, leaper, marker, sixths):
    pitch = edition("c A b .", A=leaper, b="prone", c=marker)
    assert pitch.odds(lambda p: not p.move("A", (E, E)).turnover) == Fraction(sixths, 6)


def test_the_apothecary_sends_the_victim_of_a_fumbled_kick_to_the_reserves():
    pitch = Pitch2020("A B . .", A="ST5 KickTeamMate", B="RightStuff")
    pitch.home.apothecaries = 1
    pitch.coach(HOME, apothecary=0.0)
    pitch.act("A", Action.KICK_TEAM_MATE, Action.THROW_TEAM_MATE, "B", dice=[1, 8], at=(3, 0))
    assert (pitch.status("B"), pitch.home.apothecaries) == ("reserve", 0)


@pytest.mark.parametrize("status", ["prone", "stunned"])
def test_a_team_mate_who_is_down_can_be_thrown_to_a_crash_but_not_kicked(status):
    pitch = lob([6, E, E, E, S, HOLDS], mate=status)
    assert (pitch.where("B"), pitch.status("B"), pitch.turnover) == ((6, 1), status, False)
    kicked = lob([], thrower="KickTeamMate", mate=status, action=Action.KICK_TEAM_MATE)
    assert kicked.where("B") == classic_lob([], mate=status).where("B") == (1, 0)


def test_the_ball_of_an_eaten_player_bounces_from_the_eater_only_in_bb2020():
    assert lob([1, 1, S], thrower="ThrowTeamMate AlwaysHungry", mate="ball").where("*") == (0, 1)
    assert classic_lob([1, 1, S], thrower="AlwaysHungry", mate="ball").where("*") == (1, 1)


def test_a_second_bribe_follows_a_failed_one_only_in_bb2020():
    for edition, dice, status in ((Pitch, [1], "sent-off"), (Pitch2020, [1, 2], "standing")):
        pitch = edition("A b", b="prone")
        pitch.home.bribes = 2
        assert pitch.foul("A", "b", [1, 1, *dice]).status("A") == status
