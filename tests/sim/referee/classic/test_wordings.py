"""Where the editions word a rule differently. Each value is from the text or its FAQ."""

import pytest

from pitchlab.sim.board.game import Action, BallState, Casualty, Skill
from pitchlab.sim.board.news import News
from pitchlab.sim.referee.ball.loose_ball import come_from_air, touchback
from pitchlab.sim.referee.effects.lasting import refold
from pitchlab.sim.referee.match.steps import Step
from pitchlab.sim.rulebook.files.teams import standard_team
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.packing.match import pack
from tests.pitch import (
    BOTH_DOWN,
    BREAKS,
    CASUALTY,
    HOLDS,
    KNOCKED_OUT,
    POW,
    PUSH,
    SKULL,
    STUNNED,
    E,
    N,
    Pitch,
    Pitch2020,
    Pitch2025,
    S,
    W,
)
from tests.sim.referee.editions import GAMES, by_edition, later

LEFT, STRAIGHT = 1, 2  # On the throw-in template.
GET_THE_REF = 2


def used(pitch, skill):
    return sum(item.detail == skill for item in pitch.heard(News.SKILL))


def punt(pitch, *dice):
    pitch.home.turn = 8
    return pitch.act("A", Action.PUNT, Action.PUNT, dice=dice)


def test_a_punt_that_bounces_into_the_crowd_is_a_turnover():
    pitch = Pitch2025("A", at=(10, 1), A="ball Punt")
    assert punt(pitch, STRAIGHT, 3, N, STRAIGHT, 6, S).turnover


def test_kick_rerolls_a_punts_direction_and_its_length():
    pitch = Pitch2025("A", at=(10, 2), A="ball Punt Kick")
    assert punt(pitch, LEFT, STRAIGHT, 1, 5, E).ball == (16, 2)


def test_a_magnetic_ball_may_stick_to_a_punter():
    assert punt(Pitch2025("A", "magnetic", A="ball Punt"), 4).carrier == "A"


@by_edition(steps=(0, 0, 1))
def test_grab_stops_side_step_in_a_blitz_until_bb2025(game, steps):
    pitch = game("A b .", A="Grab", b="SideStep").blitz("A", "b", dice=[PUSH])
    assert used(pitch, Skill.SIDE_STEP) == steps


@by_edition(grabs=(0, 1, 1))
def test_in_a_block_side_step_cancels_only_the_classic_grab(game, grabs):
    pitch = game("A b .", A="Grab", b="SideStep").block("A", "b", [PUSH])
    assert (used(pitch, Skill.GRAB), used(pitch, Skill.SIDE_STEP)) == (grabs, 0)


@by_edition(column=(1, 0, 1))
def test_a_blitzer_balks_at_a_foul_appearance_before_he_moves_in_bb2020(game, column):
    pitch = game("A . b", b="FoulAppearance").blitz("A", "b", E, dice=[1])
    assert (pitch.where("A"), pitch.turnover) == ((column, 0), False)


def test_he_rolls_once_for_the_blitz_and_again_for_a_frenzy():
    pitch = Pitch2020("A . b . .", A="Frenzy", b="FoulAppearance")
    assert used(pitch.blitz("A", "b", E, dice=[2, PUSH, 1]), Skill.FOUL_APPEARANCE) == 2


@pytest.mark.parametrize(("game", "column"), [(Pitch2020, 0), (Pitch2025, 1)])
def test_so_does_one_who_declares_a_gaze(game, column):
    pitch = game("A . b", A="HypnoticGaze", b="FoulAppearance")
    assert pitch.act("A", Action.MOVE, Action.GAZE, "b", [E], [1]).where("A") == (column, 0)


@by_edition(order=("MP", "PM", "MP"))
def test_dump_off_comes_as_a_blitz_is_declared_in_bb2020(game, order):
    pitch = game("A . b . . c", A="ST4 Block", b="ball DumpOff AG5 PA2", c="AG5")
    pitch.blitz("A", "b", E, dice=[6, 6, PUSH, PUSH])
    kinds = {News.MOVES: "M", News.PASS: "P"}
    assert "".join(kinds.get(item.news, "") for item in pitch.news) == order
    assert pitch.carrier == "c"


@by_edition(dice=([6], [6], [6, 6, 6]), carrier="bbc")
def test_dump_off_answers_a_gaze_in_bb2025(game, dice, carrier):
    pitch = game("A b . . c", A="HypnoticGaze", b="ball DumpOff AG5 PA2", c="AG5")
    pitch.act("A", Action.MOVE, Action.GAZE, "b", dice=dice)
    assert (pitch.carrier, pitch["b"].distracted) == (carrier, True)


@later
def test_secret_weapons_leave_before_the_heat_picks(game):
    pitch = game("A B . c", "sweltering-heat", A="SecretWeapon")
    pitch["A"].took_part, pitch.home.turn, pitch.away.turn = True, 8, 8
    pitch.step(Step.CHANGE_TURN, [3, 1])
    assert (pitch.status("A"), pitch["B"].misses_drive) == ("sent-off", True)


def test_a_ball_that_a_secret_weapon_held_does_not_bounce_after_the_whistle():
    pitch = Pitch("A", A="SecretWeapon ball")
    pitch["A"].took_part = True
    assert pitch.end_drive().status("A") == "sent-off"


@by_edition(
    dice=([HOLDS], [], []), turnover=(True, False, False), rival=("standing", "prone", "prone")
)
def test_a_rooted_player_wrestles_only_from_bb2020(game, dice, turnover, rival):
    pitch = game("A b", A="Wrestle", b="Block")
    pitch["A"].rooted = True
    pitch.block("A", "b", [BOTH_DOWN, *dice])
    assert (pitch.status("A"), pitch.status("b"), pitch.turnover) == ("prone", rival, turnover)


@by_edition(dice=([2, HOLDS], [POW] * 3 + [HOLDS], [POW] * 3 + [HOLDS]), needs=(8, 11, 11))
def test_a_chainsaw_player_may_throw_an_ordinary_block_from_bb2020(game, dice, needs):
    pitch = game("A b .", A="Chainsaw ST5 Block", b="ST2 AV10")
    assert pitch.block("A", "b", dice).armour_needed() == [needs]


@by_edition(needs=(6, 6, 9))
def test_one_who_blocks_a_chainsaw_player_and_goes_down(game, needs):
    assert game("A b", b="Chainsaw").block("A", "b", [SKULL, HOLDS]).armour_needed() == [needs]


@by_edition(argues=([], [3], [3]))
def test_a_foul_that_is_always_seen_is_seen_when_the_chainsaw_kicks_back(game, argues):
    pitch = game("A b", "kind: general, effects: [forbid: unseen-foul]", A="Chainsaw", b="prone")
    assert pitch.foul("A", "b", [1, HOLDS, *argues]).status("A") == "sent-off"


@later
@pytest.mark.parametrize(("ball", "bounce"), [("", []), ("ball", [W])])
def test_his_own_bile_is_a_turnover_only_if_he_has_the_ball(game, ball, bounce, monkeypatch):
    monkeypatch.setattr("pitchlab.sim.referee.actions.blocks.wants_weapon", lambda *_: True)
    pitch = game("A b", A=f"ProjectileVomit {ball}").block("A", "b", [1, BREAKS, STUNNED, *bounce])
    assert (pitch.status("A"), pitch.turnover) == ("stunned", bool(ball))


@pytest.mark.parametrize(("game", "after"), [(Pitch2020, "casualty"), (Pitch2025, "reserve")])
def test_a_frog_is_only_badly_hurt_and_is_back_for_the_next_drive_in_bb2025(game, after):
    pitch = game("A b .", "wizard", A="ST1").play("zap", "b", dice=[6])
    pitch.block("A", "b", [POW, BREAKS, CASUALTY])
    assert (pitch.status("b"), pitch["b"].casualty) == ("casualty", Casualty.BADLY_HURT)
    assert pitch.whistle().end_drive().status("b") == after


def test_a_bb2025_frog_who_is_knocked_out_needs_no_roll_to_wake():
    pitch = Pitch2025("A b .", "wizard", A="ST1").play("zap", "b", dice=[6])
    assert pitch.block("A", "b", [POW, BREAKS, KNOCKED_OUT]).whistle().status("b") == "reserve"


@pytest.mark.parametrize(("die", "ma"), [(1, 6), (2, 5)])
def test_a_bb2025_zap_fails_on_a_natural_one(die, ma):
    assert Pitch2025("b", "wizard", b="ST1").play("zap", "b", dice=[die])["b"].ma == ma


@by_edition(dice=([2], [6, 6], [6]), carrier="ACA")
def test_tentacles_end_only_the_movement_in_bb2020(game, dice, carrier):
    pitch = game("b A .\n. . C", A="ball", b="Tentacles")
    pitch.act("A", Action.HAND_OFF, Action.HAND_OFF, "C", [E], dice)
    assert (pitch.where("A"), pitch.carrier) == ((1, 0), carrier)


@by_edition(dice=([], [6], []), column=(2, 1, 2))
def test_tentacles_stop_a_follow_up_in_bb2020(game, dice, column):
    pitch = game("c A b .", A="Frenzy ST4", b="Block", c="Tentacles")
    assert pitch.block("A", "b", [POW, *dice, HOLDS]).where("A") == (column, 0)


@by_edition(dice=([2], [6], []), column=(1, 1, 0))
def test_a_follow_up_is_shadowed_until_bb2025(game, dice, column):
    pitch = game("c A b .", A="Frenzy ST4", b="Block", c="Shadowing")
    assert pitch.block("A", "b", [POW, *dice, HOLDS]).where("c") == (column, 0)


@pytest.mark.parametrize(("game", "needs"), [(Pitch2020, 5), (Pitch2025, 6)])
def test_leap_eases_a_diving_tackle_in_bb2020(game, needs):
    pitch = game("b A . .", A="Leap", b="DivingTackle")
    assert pitch.move("A", (E, E), dice=[4, HOLDS]).needed() == [needs]


@by_edition(turnover=(True, False, False))
def test_a_ball_and_chain_who_meets_the_ball(game, turnover, monkeypatch):
    monkeypatch.setattr("pitchlab.sim.referee.actions.weapons.choose_flail_direction", lambda *_: 1)
    pitch = game("A * .", A="BallAndChain NoHands MA1")
    pitch.act("A", Action.MOVE, Action.FLAIL, dice=[STRAIGHT, E])
    assert (pitch.where("*"), pitch.turnover) == ((2, 0), turnover)


@by_edition(squares=(0, 0, 1))
def test_kick_halves_the_die_until_bb2025(game, squares):
    pitch = game("A . . . . . . b", at=(10, 8), b="Kick").kick_off(GET_THE_REF, deviation=(S, 1))
    assert pitch.ball == (5, 5 + squares)  # The coach aims a skilled kick at 5,5.


@by_edition(along=(False, True, True))
def test_a_corner_has_its_own_template_from_bb2020(game, along):
    pitch = game("* A", at=(1, 1)).move("A", W, dice=[1, N, 1, 4, S])
    assert (pitch.ball[1] == 2) == along


@by_edition(bounce=([E], [E], []), ball=((11, 6), (11, 6), (6, 8)))
def test_a_touchback_with_nobody_standing(game, bounce, ball):
    pitch = game("A", A="prone")
    touchback(pitch.match)
    assert (pitch.run(bounce).ball, pitch.match.ball.state) == (ball, BallState.LOOSE)


@by_edition(row=(1, 2, 1))
def test_a_failed_diving_catch_bounces_from_where_it_would_land_in_bb2020(game, row):
    pitch = game("A\n.", A="DivingCatch")
    come_from_air(pitch.match, pitch.square(0, 1), False)
    assert pitch.run([1, S]).where("*") == (0, row)


@by_edition(needs=(2, 3, 2))
def test_extra_arms_do_not_help_to_catch_a_bomb_in_bb2020(game, needs):
    pitch = game("A . . b", A="Bombardier", b="ExtraArms")
    pitch.act("A", Action.THROW_BOMB, Action.THROW_BOMB, at=(3, 0), dice=[6, 1, HOLDS])
    assert pitch.needed() == [needs]


def test_brawler_and_hatred_each_reroll_a_die():
    pitch = Pitch2025("A b .", A="ST4 Brawler Hatred")
    assert pitch.block("A", "b", [BOTH_DOWN, SKULL, SKULL, POW, HOLDS]).status("b") == "prone"


@by_edition(before=(12, 11, 12))
def test_the_swarm_comes_on_after_the_kick_in_bb2020(game, before):
    pitch = game(".")
    for player in pitch.match.players[: pitch.home.end]:
        player.sheet.skills[Skill.SWARMING] = 1
    refold(pitch.match)
    is_late = game is Pitch2020
    pitch.short_of([Step.KICK, Step.START_TURN], Step.SET_UP, [1] * (not is_late))
    assert pitch.home.on_pitch.bit_count() == before
    assert pitch.kick_off(*[1] * is_late, GET_THE_REF).home.on_pitch.bit_count() == 12


def test_a_vampire_bites_only_a_thrall():
    pitch = Pitch("A B", A="BloodLust:2 MA0")
    pitch["B"].sheet.is_thrall = False
    assert (pitch.move("A", dice=[1]).status("A"), pitch.turnover) == ("reserve", True)


@pytest.mark.parametrize("edition", GAMES)
@pytest.mark.parametrize("race", ["vampire", "orc"])
def test_the_linemen_stand_in_where_a_roster_has_no_thralls(edition, race):
    team = standard_team(race, edition)
    players = pack(Fixture(team, team)).match.players
    for member, player in zip(team.members, players, strict=False):
        assert player.sheet.is_thrall == (member.position == team.roster.lineman)


def test_a_prone_blitzer_does_not_mark_the_dump_off_that_answers_him():
    pitch = Pitch2020("A b . . c", A="prone ST4 Block", b="ball DumpOff AG5 PA2", c="AG5")
    pitch.blitz("A", "b", dice=[6, 6, PUSH, PUSH])
    kinds = {News.STANDS_UP: "S", News.PASS: "P"}
    assert "".join(kinds.get(item.news, "") for item in pitch.news) == "PS"
    assert pitch.carrier == "c"


def test_a_diving_tackle_weighs_as_much_on_a_leaps_reroll():
    """AG 2+, at -2 for the markers and -2 for the dive, which Leap eases by 1."""
    pitch = Pitch2020("b A . .\nc . . .", A="Leap Pro AG4", b="DivingTackle")
    pitch.move("A", (E, E), dice=[4, 6, 4, HOLDS])
    assert pitch.status("A") == "prone"


@pytest.mark.parametrize(
    ("victim", "dice", "grabs"), [("", [PUSH], 1), ("prone", [HOLDS], 0)], ids=["up", "down"]
)
def test_a_classic_ball_and_chain_grabs_only_in_a_block(victim, dice, grabs, monkeypatch):
    monkeypatch.setattr("pitchlab.sim.referee.actions.weapons.choose_flail_direction", lambda *_: 1)
    pitch = Pitch("A b .", A="BallAndChain Grab MA1", b=victim)
    pitch.act("A", Action.MOVE, Action.FLAIL, dice=[STRAIGHT, *dice])
    assert used(pitch, Skill.GRAB) == grabs
