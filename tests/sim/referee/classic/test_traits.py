"""Big guys, vampires and secret weapons."""

import pytest

from pitchlab.sim.board.game import HOME, Action, Skill
from pitchlab.sim.board.news import News
from pitchlab.sim.board.queries import is_playing, squad, zones_on
from pitchlab.sim.board.record.counts import Tally
from pitchlab.sim.referee.effects.lasting import refold
from pitchlab.sim.referee.match.steps import Step
from tests.pitch import BOTH_DOWN, HOLDS, KNOCKED_OUT, POW, PUSH, SKULL, STUNNED, E, N, Pitch, W

STRAIGHT = 2


def is_marked(pitch, letter):
    return zones_on(pitch.match, pitch[letter], pitch[letter].square) > 0


def test_a_bone_head_loses_his_action_and_his_zone_until_he_passes_the_roll():
    pitch = Pitch("A b", A="BoneHead").blitz("A", "b", dice=[1])
    assert (is_marked(pitch, "b"), pitch.turnover) == (False, False)
    assert pitch.home.declared == 1 << Action.BLITZ
    assert is_marked(pitch.move("A", dice=[2]), "b")


def test_a_player_with_no_zone_neither_assists_nor_catches():
    pitch = Pitch("A b C", C="BoneHead").move("C", dice=[1])
    assert pitch.block("A", "b", [SKULL, HOLDS]).heard(News.BLOCK)[0].value == 1
    assert Pitch("A B", A="ball", B="BoneHead").move("B", dice=[1]).hand_off("A", "B", [E]).turnover


@pytest.mark.parametrize(("neighbour", "needs"), [("", 2), ("prone", 4), ("ReallyStupid", 4)])
def test_the_really_stupid_need_a_minder(neighbour, needs):
    def moves(die):
        return (
            Pitch("B A .", A="ReallyStupid", B=neighbour).move("A", E, dice=[die]).where("A")[0]
            == 2
        )

    assert (moves(needs - 1), moves(needs)) == (False, True)


def test_a_wild_animal_blocks_on_two_and_moves_on_four_and_keeps_his_zone():
    assert Pitch("A b", A="WildAnimal").block("A", "b", [2, PUSH]).home.tally[Tally.BLOCKS] == 1
    pitch = Pitch(". A b", A="WildAnimal").move("A", W, dice=[3])
    assert (pitch.shows(". A b"), is_marked(pitch, "b")) == (True, True)


def test_a_rooted_player_blocks_but_does_not_move_until_he_falls():
    pitch = Pitch("A b .", A="TakeRoot Frenzy").block("A", "b", [1, PUSH])
    assert pitch.move("A", N, dice=[]).where("A") == (0, 0)
    assert Pitch("A b", A="TakeRoot").blitz("A", "b", dice=[1]).home.tally[Tally.BLOCKS] == 0
    assert not Pitch("A b", A="TakeRoot").block("A", "b", [1, SKULL, HOLDS])["A"].rooted


def test_a_thirsty_vampire_bites_a_thrall_and_may_then_pass():
    pitch = Pitch("B A . C", A="BloodLust ball").throw("A", "C", dice=[1, KNOCKED_OUT, 6, 6])
    assert (pitch.status("B"), pitch.carrier, pitch.turnover) == ("knocked-out", "C", False)


def test_a_thirsty_vampire_goes_to_a_thrall_instead_of_blocking():
    pitch = Pitch("B . . A c", A="BloodLust")
    pitch.coach(HOME, bite=1.0, unused_player=0.1)
    pitch.block("A", "c", [1, 6, STUNNED])
    assert (pitch.status("B"), pitch.home.tally[Tally.BLOCKS]) == ("stunned", 0)


def test_a_vampire_with_no_thrall_leaves_and_does_not_score():
    pitch = Pitch("A .", at=(25, 8), A="BloodLust ball").move("A", E, dice=[1, W])
    assert (pitch.status("A"), pitch.turnover, pitch.home.tally[Tally.TOUCHDOWNS]) == (
        "reserve",
        True,
        0,
    )


@pytest.mark.parametrize(("diagram", "needs"), [("A b", 4), ("c A b", 5)])
def test_a_gaze_takes_away_a_tackle_zone(diagram, needs):
    def gazed(die):
        pitch = Pitch(diagram, A="HypnoticGaze").act("A", Action.MOVE, Action.GAZE, "b", dice=[die])
        return pitch["b"].distracted

    assert (gazed(needs - 1), gazed(needs)) == (False, True)


def lob(dice, diagram="A B . . . . . .", thrower="", mate="", at=(3, 0), corner=(10, 6)):
    pitch = Pitch(diagram, at=corner, A=f"ThrowTeamMate {thrower}", B=f"RightStuff {mate}")
    return pitch.act("A", Action.PASS, Action.THROW_TEAM_MATE, "B", dice=dice, at=at)


def test_a_thrown_player_always_scatters_three_times_and_lands_on_agility():
    pitch = lob([6, E, E, E, 4], mate="ball")
    assert (pitch.where("B"), pitch.status("B"), pitch.carrier) == ((6, 0), "standing", "B")


def test_a_bad_landing_is_a_turnover_only_with_the_ball():
    assert not lob([2, E, E, E, 3, HOLDS]).turnover
    assert lob([2, E, E, E, 3, HOLDS, E], mate="ball").turnover


def test_a_team_mate_is_thrown_at_minus_one_and_no_further_than_short():
    assert lob([2, 4], at=(5, 0)).where("B") == (1, 0)
    assert lob([], at=(7, 0)).where("B") == (1, 0)


def test_he_floors_the_first_player_he_lands_on_and_goes_down_himself():
    pitch = lob([6, E, E, E, E, HOLDS, E, HOLDS], "A B . . . . c d .")
    assert [pitch.status(letter) for letter in "Bcd"] == ["prone", "prone", "standing"]
    assert (pitch.where("B"), pitch.turnover) == ((8, 0), False)


def test_he_can_land_in_the_crowd():
    assert lob([6, N, STUNNED], corner=(10, 1)).status("B") == "reserve"


def test_always_hungry():
    assert lob([1, 1], thrower="AlwaysHungry").status("B") == "casualty"
    assert lob([1, 2, 4], thrower="AlwaysHungry").where("B") == (1, 0)


def test_a_chainsaw_hits_at_plus_three_and_kicks_back_on_a_one():
    assert Pitch("A b", A="Chainsaw").block("A", "b", [2, 5]).status("b") == "standing"
    assert Pitch("A b", A="Chainsaw").block("A", "b", [2, 6, STUNNED]).status("b") == "stunned"
    pitch = Pitch("A b", A="Chainsaw").block("A", "b", [1, 6, STUNNED])
    assert (pitch.status("A"), pitch.turnover) == ("stunned", True)


def test_a_chainsaw_adds_three_to_a_foul_and_to_any_fall_around_it():
    assert (
        Pitch("A b", A="Chainsaw", b="prone").foul("A", "b", [2, 4, 2, 1, 2]).status("b")
        == "stunned"
    )
    pitch = Pitch("A b", b="Chainsaw").block("A", "b", [BOTH_DOWN, 6, STUNNED, 6, STUNNED])
    assert pitch.status("A") == pitch.status("b") == "stunned"


def bomb(dice, diagram="A . . b c", **described):
    pitch = Pitch(diagram, A="Bombardier", **described)
    return pitch.act("A", Action.THROW_BOMB, Action.THROW_BOMB, dice=dice, at=(3, 0))


def test_a_dropped_bomb_floors_its_square_and_neighbours_on_four_even_if_they_are_down():
    pitch = bomb([6, 1, 4, HOLDS, 12, STUNNED], c="prone")
    assert (pitch.status("b"), pitch.status("c"), pitch.turnover) == ("prone", "stunned", False)


def aim_bombs_at_players(monkeypatch):
    """Left to himself, a coach would aim at an empty square, where nobody can catch it."""

    def first_rival(match, thrower):
        return match.players[match.teams[1 - thrower.side].first]

    monkeypatch.setattr("pitchlab.sim.referee.actions.bombs.choose_bomb_target", first_rival)


def test_a_caught_bomb_is_thrown_back(monkeypatch):
    aim_bombs_at_players(monkeypatch)
    pitch = bomb([6, 6, 6, 1, HOLDS], "A . . b")
    assert (pitch.status("A"), pitch.status("b"), pitch.turnover) == ("prone", "standing", True)


def test_a_fumbled_bomb_explodes_in_his_hands_and_one_in_the_crowd_does_nothing():
    assert bomb([1, HOLDS]).status("A") == "prone"
    pitch = Pitch("A . . b", at=(10, 1), A="Bombardier")
    assert pitch.act("A", Action.THROW_BOMB, Action.THROW_BOMB, dice=[2, N], at=(3, 0)).shows(
        "A . . b"
    )


def flail(diagram, dice, **described):
    pitch = Pitch(diagram, A="BallAndChain MA1 ST7", **described)
    return pitch.act("A", Action.MOVE, Action.FLAIL, dice=dice)


def test_a_ball_and_chain_blocks_whom_it_meets_and_follows_up():
    pitch = flail("A b .", [STRAIGHT, POW, POW, POW, HOLDS])
    assert (pitch.where("A"), pitch.status("b")) == ((1, 0), "prone")


def test_it_tramples_a_player_who_is_down_and_needs_no_dodge():
    assert flail("A b .", [STRAIGHT, 12, STUNNED], b="prone").status("b") == "stunned"
    assert flail("A b .", [1]).where("A")[0] == 1


def test_when_it_falls_there_is_no_armour_roll_and_a_stun_knocks_it_out():
    assert flail("A b", [STRAIGHT, SKULL, SKULL, SKULL, STUNNED]).status("A") == "knocked-out"


@pytest.mark.parametrize(("bribes", "dice", "status"), [(0, [], "sent-off"), (1, [2], "reserve")])
def test_a_secret_weapon_is_sent_off_after_its_drive(bribes, dice, status):
    pitch = Pitch("A B", A="SecretWeapon", B="SecretWeapon")
    pitch["A"].took_part, pitch.home.bribes = True, bribes
    pitch.end_drive(dice)
    assert (pitch.status("A"), pitch.status("B")) == (status, "reserve")


def test_swarming_brings_more_than_eleven(monkeypatch):
    monkeypatch.setattr("pitchlab.sim.referee.match.drives.push", lambda *_, **__: None)
    pitch = Pitch(".")
    for player in squad(pitch.match, HOME):
        player.sheet.skills[Skill.SWARMING] = 1
    refold(pitch.match)
    pitch.step(Step.SET_UP, [3])
    assert sum(map(is_playing, squad(pitch.match, HOME))) == 12


def test_a_thirsty_vampire_stays_by_his_thrall_and_spares_his_receiver():
    pitch = Pitch("B A c . .", A="BloodLust").block("A", "c", [1, POW, HOLDS, STUNNED])
    assert (pitch.status("B"), pitch.turnover) == ("stunned", False)
    assert Pitch("B A C", A="BloodLust ball").hand_off("A", "B", [1, STUNNED, 6]).carrier == "B"


def test_a_fallen_vampire_cannot_bite_and_a_bite_only_hurts_badly():
    pitch = Pitch("B . .\n. A c", A="BloodLust").block("A", "c", [1, SKULL, HOLDS])
    assert (pitch.status("A"), pitch.status("B")) == ("reserve", "standing")
    pitch = Pitch("B A", A="BloodLust").move("A", dice=[1, 12])
    assert (pitch.status("B"), pitch.heard(News.CASUALTY)) == ("casualty", [])


def test_a_bomb_that_hits_a_fallen_team_mate_is_a_turnover():
    assert bomb([6, 1, 4, HOLDS, HOLDS], "A . . b C", C="prone").turnover
