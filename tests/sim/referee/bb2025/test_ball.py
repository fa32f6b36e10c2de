"""Securing, passing, catching and punting the ball, throw-ins, and thrown players."""

import pytest

from pitchlab.sim.board.allowances import may_declare
from pitchlab.sim.board.game import Action, Status
from pitchlab.sim.board.news import News
from pitchlab.sim.board.pitch.placing import set_distracted
from pitchlab.sim.board.rolls.ball import may_secure
from tests.pitch import HOLDS, STUNNED, E, N, Pitch2025, S, W
from tests.sim.referee.bb2025.editions import alike, differs

STRAIGHT = 2  # On the throw-in template.
THROWER, SMALL = "ST5 ThrowTeamMate", "ST2 RightStuff"


def secure(pitch, *path, dice):
    return pitch.act("A", Action.SECURE_THE_BALL, path=path, dice=dice)


@differs(allowed=(False, True))
def test_the_ball_can_be_secured(game, allowed):
    pitch = game("A * . . b")
    assert may_secure(pitch.match, pitch["A"]) == allowed


@pytest.mark.parametrize(
    ("mover", "rival", "allowed"),
    [("", "", False), ("", "prone", True), ("Unsteady", "prone", False)],
)
def test_nobody_may_stand_within_two_squares_of_a_ball_to_be_secured(mover, rival, allowed):
    pitch = Pitch2025("A * . b", A=mover, b=rival)
    assert may_secure(pitch.match, pitch["A"]) == allowed


def test_a_distracted_opponent_does_not_stop_it_and_a_big_guy_cannot_do_it():
    pitch = Pitch2025("A * . b\nB . . .")
    set_distracted(pitch.match, pitch["b"], True)
    pitch["B"].sheet.is_big_guy = True
    assert [may_secure(pitch.match, pitch[letter]) for letter in "AB"] == [True, False]


def test_securing_needs_a_two_whatever_his_agility_and_ends_his_move():
    pitch = secure(Pitch2025("A * .", A="AG1"), E, E, dice=[2])
    assert (pitch.carrier, pitch.where("A"), pitch.turnover) == ("A", (1, 0), False)


@pytest.mark.parametrize(("skill", "needs"), [("", 3), ("ExtraArms", 3), ("BigHand", 2)])
def test_rain_hinders_securing(skill, needs):
    pitch = Pitch2025("A *", "pouring-rain", A=skill)
    assert secure(pitch, E, dice=[6]).needed() == [needs]


def test_sure_hands_does_not_help_to_secure_it_but_a_team_reroll_does():
    assert secure(Pitch2025("A * .", A="SureHands"), E, dice=[1, E]).turnover
    assert secure(Pitch2025("A * .", rerolls=1), E, dice=[1, 2]).carrier == "A"


def test_it_is_a_turnover_to_stop_short_of_the_ball():
    assert secure(Pitch2025("A . *"), E, dice=[]).turnover


@differs(dice=([2, S, 2, S], [2, S]), rests=((0, 3), (0, 1)))
def test_a_pass_modified_to_one_goes_wild_or_is_fumbled(game, dice, rests):
    pitch = game("A . . . . B", A="ball").throw("A", "B", dice=dice)
    assert (pitch.where("*"), pitch.turnover) == (rests, True)


@pytest.mark.parametrize(("dice", "carrier"), [([1], "A"), ([2, S], None)])
def test_safe_pass_saves_only_a_natural_one(dice, carrier):
    pitch = Pitch2025("A . . . . B", A="ball SafePass").throw("A", "B", dice=dice)
    assert (pitch.carrier, pitch.turnover) == (carrier, carrier is None)


@differs(dice=([6, 6, 6], [6, 6]))
def test_an_interception_is_two_rolls_or_one(game, dice):
    pitch = game("A . c . B", A="ball").throw("A", "B", dice=dice)
    assert (pitch.carrier, pitch.turnover) == ("c", True)


@pytest.mark.parametrize(("throw", "needs"), [([6], 5), ([3, E, N, 4], 4)])
def test_an_accurate_pass_is_harder_to_intercept(throw, needs):
    pitch = Pitch2025("A . c . B", A="ball", c="AG4").throw("A", "B", dice=[*throw, 6])
    assert pitch.needed() == [needs]


def interception(pitch):
    """What it needs against an accurate pass."""
    return pitch.throw("A", "B", dice=[6, 1, 6]).needed()[0]


@differs(needs=(3, 4))
def test_one_marker_or_each_hinders_an_interception(game, needs):
    pitch = game("A . c . B\n. . C D .", A="ball", c="AG5 VeryLongLegs")
    assert interception(pitch) == needs


@differs(needs=(4, 5))
def test_nerves_of_steel_and_interceptions(game, needs):
    assert interception(game("A . c . B\n. . C . .", A="ball", c="AG5 NervesOfSteel")) == needs


@differs(thrower=(3, 4), catcher=(4, 5))
def test_stunty_helps_against_the_thrower_or_hinders_the_interceptor(game, thrower, catcher):
    assert interception(game("A . c . B", A="ball Stunty", c="AG5")) == thrower
    assert interception(game("A . c . B", A="ball", c="AG5 Stunty")) == catcher


@differs(dice=([6, 1, 6], [6, 6]))
def test_cloud_burster_allows_no_interception(game, dice):
    assert game("A . c . B", A="ball CloudBurster").throw("A", "B", dice=dice).carrier == "B"


def test_very_long_legs_ignores_cloud_burster():
    pitch = Pitch2025("A . c . B", A="ball CloudBurster", c="VeryLongLegs")
    assert pitch.throw("A", "B", dice=[6, 4]).carrier == "c"


@differs(needs=(4, 3))
def test_catching_a_scattered_pass(game, needs):
    pitch = game("A . B", A="ball").throw("A", "B", dice=[3, E, N, 4, 6])
    assert (pitch.needed(), pitch.carrier) == ([needs], "B")


@alike
def test_a_bouncing_ball_is_harder_to_catch(game):
    assert game("A B C", A="ball").hand_off("A", "B", dice=[1, E, 6]).needed() == [3, 4]


def test_diving_catch_helps_in_the_target_square_and_reaches_the_next():
    def throw(*dice):
        return Pitch2025("A . B .", A="ball", B="DivingCatch").throw("A", "B", dice=dice)

    assert throw(6, 2).carrier == "B"
    pitch = throw(3, E, E, W, 3)
    assert (pitch.needed(), pitch.carrier, pitch.turnover) == ([3], "B", False)


def test_diving_catch_does_not_reach_a_bounce():
    pitch = Pitch2025("A * . B", B="DivingCatch").move("A", E, dice=[1, E])
    assert pitch.shows(". A * B")


@pytest.mark.parametrize(("gap", "needs"), [(4, 5), (7, 5)])
def test_cannoneer_helps_only_a_long_throw(gap, needs):
    pitch = Pitch2025("A" + " ." * gap + " B", A="ball Cannoneer").throw("A", "B", dice=[6, 6])
    assert pitch.heard(News.THROW)[0].value == needs


def test_a_hail_mary_goes_anywhere_scatters_and_cannot_be_intercepted():
    pitch = Pitch2025("A . c" + " ." * 13 + " B", at=(3, 6), A="ball HailMaryPass")
    assert pitch.throw("A", "B", dice=[6, E, N, 4, 3]).carrier == "B"


@pytest.mark.parametrize(("gap", "stops"), [(1, False), (4, True)])
def test_give_and_go_lets_him_run_on_after_a_quick_pass(gap, stops, monkeypatch):
    asked = []
    monkeypatch.setattr(
        "pitchlab.sim.referee.actions.sequence.go_on", lambda _, player: asked.append(player.halted)
    )
    Pitch2025("A" + " ." * gap + " B", A="ball GiveAndGo").throw("A", "B", dice=[6, 6])
    assert asked == [stops]


def test_my_ball_will_not_part_with_it():
    pitch = Pitch2025("A B", A="ball MyBall")
    parting = (Action.PASS, Action.HAND_OFF, Action.PUNT)
    assert not any(may_declare(pitch.match, pitch["A"], action) for action in parting)


@differs(row=(6, 5))
def test_a_throw_in_counts_its_first_square(game, row):
    pitch = game("A *", at=(10, 1)).move("A", E, dice=[1, N, STRAIGHT, 5, E])
    assert pitch.ball == (12, row)


def test_a_throw_in_from_a_corner_goes_along_either_line_or_between():
    def lands(face):
        return Pitch2025("* A", at=(1, 1)).move("A", W, dice=[1, N, face, 5, 2]).ball

    assert {lands(face) for face in (1, 2, 3)} == {(6, 2), (6, 6), (2, 6)}


def punt(pitch, *dice):
    return pitch.act("A", Action.PUNT, Action.PUNT, dice=dice)


def test_a_punt_may_lie_loose():
    pitch = punt(Pitch2025("A . . . .", A="ball Punt"), STRAIGHT, 3, E)
    assert (pitch.where("*"), pitch.turnover) == ((4, 0), False)


@pytest.mark.parametrize("catcher", "Bb")
def test_a_punt_is_a_turnover_if_an_opponent_catches_it(catcher):
    pitch = punt(Pitch2025(f"A . {catcher}", A="ball Punt"), STRAIGHT, 2, 3)
    assert (pitch.carrier, pitch.turnover) == (catcher, catcher == "b")


def test_a_punt_into_the_crowd_is_a_turnover():
    pitch = Pitch2025("A", at=(24, 8), A="ball Punt")
    pitch.home.turn = 8
    assert punt(pitch, STRAIGHT, 6, STRAIGHT, 6, N).turnover


def lob(pitch, *dice, at=(3, 0)):
    action = Action.THROW_TEAM_MATE if isinstance(pitch, Pitch2025) else Action.PASS
    return pitch.act("A", action, Action.THROW_TEAM_MATE, "B", dice=dice, at=at)


def test_throwing_a_team_mate_leaves_the_pass_action():
    pitch = lob(Pitch2025("B A C", A=THROWER, B=SMALL), 6, E, E, E, 6)
    assert may_declare(pitch.match, pitch["C"], Action.PASS)
    assert not may_declare(pitch.match, pitch["C"], Action.THROW_TEAM_MATE)


@differs(dice=([], [6, E, E, E, 6]), lands=((0, 0), (6, 0)))
def test_strength_limits_who_throws_whom(game, dice, lands):
    assert lob(game("B A", A="ThrowTeamMate", B="ST4 RightStuff"), *dice).where("B") == lands


@differs(dice=([2, S, 2, 6], [2, S, 6]), lands=((1, 2), (1, 1)), needs=(5, 4))
def test_a_throw_modified_to_one_is_terrible_or_fumbled(game, dice, lands, needs):
    pitch = lob(game("B A", A=THROWER, B=SMALL), *dice, at=(6, 0))
    assert (pitch.where("B"), pitch.needed(), pitch.turnover) == (lands, [needs], False)


@pytest.mark.parametrize(("dice", "lands"), [([4, 3], (3, 0)), ([3, E, E, E, 4], (6, 0))])
def test_bullseye_stops_a_superb_throw_from_scattering(dice, lands):
    pitch = lob(Pitch2025("B A", A=f"{THROWER} Bullseye", B=SMALL), *dice)
    assert (pitch.where("B"), pitch.status("B")) == (lands, "standing")


@differs(dice=([6, STRAIGHT, 3, 1, HOLDS], [6, STRAIGHT, 6, 1, 3]), status=("prone", "standing"))
def test_swoop_glides_further_and_rerolls_the_landing(game, dice, status):
    pitch = lob(game("B A", A=THROWER, B=f"{SMALL} Swoop"), *dice)
    assert (pitch.where("B"), pitch.status("B")) == ((3 + dice[2], 0), status)


def test_swoop_does_not_help_one_who_is_dropped():
    pitch = lob(Pitch2025("B A", A=THROWER, B=f"{SMALL} Swoop"), 1, S, 1, HOLDS)
    assert (pitch.status("B"), pitch.turnover) == ("prone", False)


@differs(last=(6, S), carrier=("B", None))
def test_landing_on_the_ball(game, last, carrier):
    pitch = lob(game("B A . . *", A=THROWER, B=SMALL), 6, E, E, W, 6, last)
    assert (pitch.carrier, pitch.turnover) == (carrier, False)


@differs(dice=([S, HOLDS], [HOLDS]), lands=((6, 1), (6, 0)))
def test_one_who_is_thrown_prone_bounces_or_just_falls(game, dice, lands):
    assert lob(game("B A", A=THROWER, B=f"{SMALL} prone"), 6, E, E, E, *dice).where("B") == lands


@differs(turnover=(False, True))
def test_a_team_mate_thrown_into_the_crowd(game, turnover):
    pitch = lob(game("B A", at=(10, 1), A=THROWER, B=SMALL), 6, N, STUNNED)
    assert (pitch["B"].status, pitch.turnover) == (Status.RESERVE, turnover)


def test_lethal_flight_adds_one_against_whom_he_lands_on():
    pitch = Pitch2025("B A . . c", A=THROWER, B=f"{SMALL} LethalFlight")
    assert lob(pitch, 6, E, E, W, S, HOLDS, HOLDS).armour_needed() == [8, 9]


@differs(dice=([1, 9], [2, 1, 9]), status=("casualty", "knocked-out"))
def test_a_fumbled_kick_and_the_kickers_skills(game, dice, status):
    pitch = game("B A", A="ST5 KickTeamMate MightyBlow AlwaysHungry", B=SMALL)
    dice = [*dice, 1] if status == "casualty" else dice
    pitch.act("A", Action.KICK_TEAM_MATE, Action.THROW_TEAM_MATE, "B", dice=dice, at=(3, 0))
    assert pitch.status("B") == status


@differs(rests=((1, 1), (0, 1)))
def test_an_eaten_carriers_ball_bounces_from_the_throwers_square_or_his_own(game, rests):
    pitch = lob(game("B A", A=f"{THROWER} AlwaysHungry", B=f"{SMALL} ball"), 1, 1, S)
    assert (pitch.where("*"), pitch.turnover) == (rests, True)
