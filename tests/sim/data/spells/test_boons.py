"""The spells that help a player or a team, or change the pitch or the sky."""

import pytest

from pitchlab.sim.board.allowances import may_declare
from pitchlab.sim.board.game import HOME, Action, Range, Skill
from pitchlab.sim.board.news import News
from pitchlab.sim.board.pitch.geometry import distance
from pitchlab.sim.board.pitch.placing import give_ball
from pitchlab.sim.board.pitch.terrain import is_tunnel_end
from pitchlab.sim.board.queries import can_be_blocked, has_zone, is_empty
from pitchlab.sim.board.record.counts import Tally
from pitchlab.sim.board.rolls.ball import pass_range
from pitchlab.sim.board.rolls.movement import rush_target
from pitchlab.sim.coach.choices import declare, is_available
from pitchlab.sim.jit.bits import count_bits, has_bit
from pitchlab.sim.referee.effects.lasting import refold
from pitchlab.sim.referee.match.drives import start_half
from pitchlab.sim.referee.match.steps import Step
from tests.answers import choose_weather_with
from tests.pitch import (
    BOTH_DOWN,
    FAIL,
    HOLDS,
    POW,
    PUSH,
    SE,
    SKULL,
    STUNNED,
    E,
    N,
    Pitch,
    Pitch2020,
    S,
    W,
)

FOOT, SANDALS, HELMET, BOOTS, HELM, ARMBANDS = range(1, 7)


@pytest.mark.parametrize("roll", [1, 6])
def test_speed_of_light_adds_a_die_of_squares_before_the_rushes(board, roll):
    pitch = board("A B", "speed-of-light", at=(2, 6)).cast("B", dice=[3, roll])
    assert pitch.move("B", *[E] * 15, dice=[2, 2]).where("B") == (1 + 6 + roll + 2, 0)
    assert pitch.next_turn()["B"].moves == 6


def guided(board, diagram, **described):
    return board(diagram, "guidance", **described).cast("B", dice=[2])


def test_guidance_makes_one_dodge_and_only_one(board):
    pitch = guided(board, "A . B .\n. . c .").move("B", E, E, dice=[1, HOLDS])
    assert (pitch.where("B"), pitch.status("B")) == ((4, 0), "prone")


def test_guidance_makes_a_rush_a_pick_up_a_pass_or_a_catch(board):
    assert guided(board, "A B", B="MA1").move("B", E, E, dice=[]).where("B") == (3, 0)
    assert guided(board, "A B *").move("B", E, dice=[]).carrier == "B"
    assert guided(board, "A B . C", B="ball").throw("B", "C", dice=[3]).carrier == "C"
    assert guided(board, "A B . C", C="ball").throw("C", "B", dice=[6]).carrier == "B"
    assert guided(board, "A B C", C="ball").hand_off("C", "B", []).carrier == "B"


def test_a_guided_block_is_a_defender_down_and_the_armour_is_rolled(board):
    pitch = guided(board, "A B c", c="ST5 Block Dodge").block("B", "c", [HOLDS])
    assert pitch.status("c") == "prone"


def test_a_guided_pass_can_be_intercepted():
    assert guided(Pitch, "A B . c . D", B="ball").throw("B", "D", dice=[6]).carrier == "c"


def test_guidance_is_kept_for_the_roll_that_the_action_is_for():
    pitch = guided(Pitch, "A . B . *", B="MA1").move("B", E, E, dice=[2])
    assert pitch.carrier == "B"


def test_guidance_is_no_help_to_a_foul_or_a_skill(board):
    assert guided(board, "A B c", c="prone").foul("B", "c", [1, 2]).status("c") == "prone"
    assert guided(board, "A B", B="BoneHead").move("B", E, dice=[1]).where("B") == (1, 0)
    assert guided(board, "A B", B="Leap").move("B", (E, E), dice=[1, HOLDS]).turnover
    pitch = guided(board, "A B c", B="HypnoticGaze")
    assert has_zone(pitch.act("B", Action.MOVE, Action.GAZE, "c", dice=[1])["c"])


def test_guidance_ends_with_the_turn():
    assert guided(Pitch, "A B *").next_turn(2).move("B", E, dice=[1, E]).turnover


def unseen(board, diagram, **described):
    return board(diagram, "invisibility", **described).cast("B", dice=[3])


@pytest.mark.parametrize("skill", ["", "Tentacles", "Shadowing", "DivingTackle"])
def test_the_invisible_walk_through_tackle_zones(board, skill):
    pitch = unseen(board, "A . B . .\n. . . c .", c=skill).move("B", E, E, E, dice=[])
    assert (pitch.where("B"), pitch.where("c")) == ((5, 0), (3, 1))


def test_no_tail_trips_an_invisible_leaper():
    pitch = unseen(Pitch2020, "A . B c", B="Leap", c="PrehensileTail")
    assert not pitch.move("B", (E, E), dice=[3]).turnover


def test_tackle_zones_still_hinder_an_invisible_pick_up():
    assert unseen(Pitch, "A . B * c").move("B", E, dice=[3, N]).turnover


def test_the_invisible_take_no_pass_or_hand_off_but_may_catch_a_bounce(board):
    assert unseen(board, "A B C", C="ball").throw("C", "B", dice=[]).carrier == "C"
    assert unseen(board, "A B C", C="ball").hand_off("C", "B", []).carrier == "C"
    assert unseen(board, "A B * C").move("C", W, dice=[1, W, 6]).carrier == "B"


@pytest.mark.parametrize("skill", ["", "Stab"])
def test_the_invisible_cannot_be_blocked_until_the_opponents_turn_is_over(board, skill):
    pitch = unseen(board, "A . B c", c=skill).next_turn().block("c", "B", [])
    assert pitch.shows("A . B c")
    assert pitch.next_turn().move("B", W, dice=[1, HOLDS]).turnover
    assert can_be_blocked(unseen(board, "A . B").next_turn(2)["B"])


def test_an_invisible_blocker_has_no_assists_but_his_victim_does(board):
    assert unseen(board, "A . B c D").block("B", "c", [PUSH]).block_dice() == 1
    assert unseen(board, "A . d B c").block("B", "c", [PUSH, PUSH]).block_dice() == -2


def test_an_opponent_can_be_made_invisible_and_a_spell_still_finds_him():
    pitch = Pitch("A . b c", "invisibility", "warp-bolt", levels=(2, 1), c="ball")
    assert pitch.cast("b", dice=[3]).next_turn().hand_off("c", "b", []).carrier == "c"
    pitch = Pitch("A . B . a", "invisibility", rival=["warp-bolt"]).cast("B", dice=[3])
    assert pitch.next_turn().cast("B", dice=[3, STUNNED]).status("B") == "stunned"


def test_time_bubble_gives_a_second_action_straight_after_the_first():
    pitch = Pitch("A B", "time-bubble", at=(13, 8), B="ball")
    pitch.home.turn = 8
    pitch.cast("B", dice=[4]).move("B", *[E] * 6, dice=[])
    assert [item.player for item in pitch.heard(News.ACTION)].count(pitch["B"].number) == 2
    assert pitch.home.tally[Tally.TOUCHDOWNS] == 1


def test_a_caster_can_act_again_inside_his_own_cast_but_not_cast_twice():
    pitch = Pitch("A", "time-bubble", at=(21, 8), A="ball")
    pitch.home.turn, pitch.home.casts = 8, 2
    pitch.cast("A", dice=[4])
    assert (pitch.home.tally[Tally.TOUCHDOWNS], pitch.home.casts) == (1, 1)


def test_time_bubble_allows_no_second_blitz_and_ends_with_the_turn():
    pitch = Pitch("A B c . . . d", "time-bubble", B="ST7 Block").cast("B", dice=[4])
    del pitch.match.loaded_dice
    pitch.blitz("B", "c")
    actions = [item.detail for item in pitch.heard(News.ACTION)]
    assert actions.count(Action.BLITZ) == 1
    assert pitch.step(Step.END_TURN, [])["B"].actions == 1


def test_time_bubble_allows_two_blocks(board, monkeypatch):
    def block_again(match, player):
        declare(match, player, Action.BLOCK, Action.BLOCK, pitch["d"].number)
        return True

    monkeypatch.setattr("pitchlab.sim.referee.actions.sequence.plan_extra_action", block_again)
    pitch = board("A . d B c", "time-bubble", B="ST4 Block").cast("B", dice=[4])
    pitch.block("B", "c", [BOTH_DOWN, HOLDS, BOTH_DOWN, BOTH_DOWN, HOLDS])
    assert pitch.status("c") == pitch.status("d") == "prone"


def test_a_turnover_ends_a_time_bubble():
    pitch = Pitch("A B *", "time-bubble").cast("B", dice=[4]).move("B", E, dice=[1, E])
    assert pitch["B"].actions_taken == 1


@pytest.fixture
def door(monkeypatch):
    """Opens the Long Door between two squares. After it, a player stops where he is."""

    def open_door(pitch, near, far):
        monkeypatch.setattr(
            "pitchlab.sim.referee.effects.on_match.choose_far_end", lambda *_: pitch.square(*far)
        )
        monkeypatch.setattr("pitchlab.sim.referee.actions.sequence.plan_next_leg", lambda *_: False)
        return pitch.cast(at=near, dice=[3, 6])

    return open_door


@pytest.mark.parametrize("roll", range(1, 7))
def test_the_doors_far_end_is_an_empty_square_within_a_die(roll):
    match = Pitch("A B . c", "long-door", B="ball").cast(at=(2, 0), dice=[3, roll]).match
    assert 0 < distance(match.tunnel.near_end, match.tunnel.far_end) <= roll
    assert is_empty(match, match.tunnel.far_end)


def test_the_door_opens_only_on_an_empty_square():
    assert Pitch("A . b", "long-door").cast(at=(2, 0), dice=[]).home.casts == 1


def test_the_door_takes_the_first_player_from_either_end_and_closes(board, door):
    pitch = door(board("A B . . . . . C", "long-door"), (2, 0), (6, 0)).move("C", W, dice=[])
    assert pitch.shows("A B C . . . . .")
    pitch = door(board("A B . . . . . .", "long-door"), (2, 0), (6, 0)).move("B", E, dice=[])
    assert pitch.shows("A . . . . . B .")
    assert pitch.move("B", E, dice=[]).move("A", E, E, dice=[]).shows(". . A . . . . B")


def test_the_door_costs_no_movement_and_he_goes_on(door, monkeypatch):
    pitch = door(Pitch("A B", "long-door", at=(13, 8), B="ball"), (2, 0), (8, 0))
    monkeypatch.undo()
    pitch.home.turn = 8
    assert pitch.move("B", E, dice=[]).home.tally[Tally.TOUCHDOWNS] == 1  # Five squares more.


def test_the_door_takes_an_opponent_even_by_a_push(door):
    pitch = door(Pitch("A . . c", "long-door"), (2, 0), (6, 0)).next_turn().move("c", W, dice=[])
    assert pitch.where("c") == (6, 0)
    pitch = door(Pitch("A . . . X\n. . B c .\n. . . . Y", "long-door"), (4, 1), (8, 1))
    assert pitch.block("B", "c", [PUSH] * 2).where("c") == (8, 1)


def test_one_who_falls_into_the_door_does_not_pick_up_the_ball_beyond_it(door):
    pitch = door(Pitch("A . c B . . . . *", "long-door"), (4, 0), (8, 0))
    pitch.move("B", E, dice=[1, HOLDS, E])
    assert (pitch.where("B"), pitch.where("*")) == ((8, 0), (9, 0))


def test_one_who_walks_through_the_door_onto_the_ball_picks_it_up(door):
    pitch = door(Pitch("A B . . . *", "long-door"), (2, 0), (5, 0))
    assert pitch.move("B", E, dice=[3]).carrier == "B"


def test_the_door_leads_nowhere_while_its_other_end_is_taken(door):
    pitch = door(Pitch("A B . . . C", "long-door"), (2, 0), (5, 0))
    assert pitch.move("B", E, dice=[]).where("B") == (2, 0)


def test_an_unused_door_closes_with_the_drive(door):
    pitch = door(Pitch("A", "long-door"), (2, 0), (5, 0)).next_turn(4)
    assert is_tunnel_end(pitch.match, pitch.square(2, 0))
    assert not is_tunnel_end(pitch.end_drive().match, pitch.square(2, 0))


def test_the_rune_of_fear_gives_the_team_foul_appearance_for_two_turns(board):
    pitch = board("A . B c", "rune-of-fear").cast(dice=[3]).next_turn()
    assert [pitch.has(letter, "Foul Appearance") for letter in "ABc"] == [True, True, False]
    assert pitch.block("c", "B", [1]).heard(News.BLOCK) == []
    assert not pitch.next_turn().has("B", "Foul Appearance")


def equipped(board, item, diagram="A B", **described):
    return board(diagram, "artificer", **described).cast("B", dice=[3, item])


@pytest.mark.parametrize(
    ("item", "skill"), [(FOOT, "Pro"), (SANDALS, "Leap"), (HELM, "Foul Appearance")]
)
def test_an_item_gives_its_skill_for_the_match(board, item, skill):
    pitch = equipped(board, item).end_half()
    assert (pitch.has("B", skill), pitch.has("A", skill)) == (True, False)


REROLL_SKILLS = ["Dodge", "Pass", "Catch", "Sure Feet", "Sure Hands"]


@pytest.mark.parametrize("lacking", REROLL_SKILLS)
def test_a_rabbits_foot_gives_a_pro_a_reroll_skill(lacking):
    others = " ".join(skill.replace(" ", "") for skill in REROLL_SKILLS if skill != lacking)
    assert equipped(Pitch, FOOT, B=f"Pro {others}").has("B", lacking)


def test_a_rabbits_foot_gives_only_one_skill():
    assert sum(equipped(Pitch, FOOT, B="Pro").has("B", skill) for skill in REROLL_SKILLS) == 1
    assert sum(equipped(Pitch, FOOT).has("B", skill) for skill in REROLL_SKILLS) == 0


def test_sandals_make_every_leap_sure_for_one_who_could_leap(board):
    pitch = equipped(board, SANDALS, B="Leap").move("B", (E, E), dice=[])
    assert pitch.next_turn(2).move("B", (E, E), dice=[]).where("B") == (5, 0)
    assert equipped(board, SANDALS).move("B", (E, E), dice=[1, HOLDS]).turnover


@pytest.mark.parametrize(("av", "helmeted"), [(8, 9), (9, 10), (10, 10)])
def test_a_helmet_adds_armour_up_to_ten(board, av, helmeted):
    assert equipped(board, HELMET, B=f"AV{av}").end_half()["B"].av == helmeted


@pytest.mark.parametrize("skill", ["MightyBlow", "Claw"])
def test_a_helmet_beyond_ten_stops_modifiers_to_armour(board, skill):
    def status(av, *dice):
        pitch = equipped(board, HELMET, "A B c", B=f"AV{av}", c=skill).next_turn()
        return pitch.block("c", "B", [POW, 10, *dice]).status("B")

    assert (status(10), status(9, STUNNED)) == ("prone", "stunned")


def test_a_helmet_beyond_ten_stops_a_saw_and_assists_but_not_injury_modifiers(board):
    pitch = equipped(board, HELMET, "A B c", B="AV10", c="Chainsaw").next_turn()
    assert pitch.block("c", "B", [6, 10]).status("B") == "standing"
    pitch = equipped(board, HELMET, "A . d B c", B="AV10 prone").next_turn()
    assert pitch.foul("c", "B", [4, 6]).status("B") == "prone"
    pitch = equipped(board, HELMET, "A B c", B="AV10", c="MightyBlow").next_turn()
    assert pitch.block("c", "B", [POW, 11, 7]).status("B") == "knocked-out"


@pytest.mark.parametrize(
    ("skills", "ma"),
    [("", 7), ("SureFeet", 8), ("Sprint", 8), ("SureFeet Sprint", 9), ("MA9 Sprint", 10)],
)
def test_boots_add_a_square_and_one_more_for_each_of_their_skills_that_he_had(skills, ma):
    pitch = equipped(Pitch, BOOTS, B=skills).end_half()
    assert (pitch["B"].ma, pitch.has("B", "Sure Feet"), pitch.has("B", "Sprint")) == (
        ma,
        True,
        True,
    )


def test_a_helm_is_rolled_again_for_one_who_is_foul_already():
    pitch = Pitch("A B", "artificer", B="FoulAppearance").cast("B", dice=[3, HELM, HELM, HELMET])
    assert (pitch["B"].av, pitch["A"].av) == (9, 7)


def test_armbands_turn_a_die_in_every_block(board):
    pitch = equipped(board, ARMBANDS, "A B c\n. . .").block("B", "c", [SKULL, HOLDS])
    assert (pitch.status("B"), pitch.status("c"), pitch["B"].loaded_die) == (
        "standing",
        "prone",
        True,
    )


def test_armbands_turn_only_one_die_and_a_defender_may_pick_another():
    pitch = equipped(Pitch, ARMBANDS, "A B c", c="ST4").block("B", "c", [SKULL, SKULL, HOLDS])
    assert pitch.status("B") == "prone"


def test_armbands_do_nothing_when_he_is_blocked():
    pitch = equipped(Pitch, ARMBANDS, "A B c").next_turn().block("c", "B", [PUSH])
    assert pitch.status("B") == pitch.status("c") == "standing"


@pytest.mark.parametrize(("pick", "armours"), [(1, [8, 9, 8]), (2, [8, 8, 9])])
def test_a_failed_artificer_equips_a_random_opponent_on_the_pitch(pick, armours):
    pitch = Pitch("A B . c d e", "artificer", e="knocked-out").cast("B", dice=[2, pick, HELMET])
    assert ([pitch[letter].av for letter in "Bcd"], pitch.turnover) == (armours, False)


def test_the_opponents_item_has_its_special_cases_too():
    pitch = Pitch("A B . c", "artificer", c="Pro").cast("B", dice=[FAIL, FOOT])
    assert sum(pitch.has("c", skill) for skill in REROLL_SKILLS) == 1
    pitch = Pitch("A B . c", "artificer", c="FoulAppearance").cast("B", dice=[FAIL, HELM, BOOTS])
    assert (pitch["c"].ma, pitch["B"].ma) == (7, 6)


@pytest.mark.parametrize(
    ("roll", "turn", "before", "after"),
    [
        (2, 1, (2, 2), (3, 2)),
        (2, 7, (2, 2), (3, 2)),
        (2, 7, (3, 2), (3, 1)),
        (2, 8, (2, 0), (2, 0)),
        (1, 1, (2, 2), (1, 2)),
        (1, 1, (0, 2), (0, 3)),
    ],
)
def test_lucky_day_moves_a_reroll_for_the_half(roll, turn, before, after):
    pitch = Pitch("A", "lucky-day")
    pitch.home.turn = turn
    for team, rerolls in zip(pitch.match.teams, before, strict=True):
        team.rerolls = team.rerolls_bought = rerolls
    assert not pitch.cast(dice=[roll]).turnover
    assert (pitch.end_drive().home.rerolls, pitch.away.rerolls) == after
    start_half(pitch.match, 2)
    assert (pitch.home.rerolls, pitch.away.rerolls) == before


def test_the_away_casters_lucky_day_is_his_own_teams():
    pitch = Pitch("A . a", "lucky-day", rival=["lucky-day"]).next_turn().cast(dice=[2])
    assert (pitch.home.rerolls, pitch.away.rerolls) == (0, 1)


def armoured(board, diagram, *rules, **described):
    return board(diagram, "waaagh-armour", *rules, **described).cast("B", dice=[2]).next_turn()


@pytest.mark.parametrize("skill", ["MightyBlow", "Claw"])
def test_waaagh_armour_stops_skills_on_both_rolls(board, skill):
    assert armoured(board, "A B c", c=skill).block("c", "B", [POW, 8]).status("B") == "prone"
    assert armoured(board, "A B c", c=skill).block("c", "B", [POW, 9, 7]).status("B") == "stunned"


def test_waaagh_armour_stops_a_fouls_modifiers_and_a_saws(board):
    def foul(*dice):
        pitch = armoured(board, "A . d B c", B="prone", c="DirtyPlayer")
        return pitch.foul("c", "B", dice).status("B")

    assert (foul(3, 5), foul(4, 5, 3, 4)) == ("prone", "stunned")
    assert armoured(board, "A B c", c="Chainsaw").block("c", "B", [6, 8]).status("B") == "standing"


@pytest.mark.parametrize("surface", ["astrogranite", "soft-grass", "broken-glass"])
def test_waaagh_armour_stops_a_surface_for_better_or_worse(surface):
    assert armoured(Pitch, "A B c", surface).block("c", "B", [POW, 8]).status("B") == "prone"
    assert armoured(Pitch, "A B c", surface).block("c", "B", [POW, 9, 7]).status("B") == "stunned"


def test_waaagh_armour_stops_a_spells_plus_one_but_not_a_warp_bolt():
    pitch = armoured(Pitch, "A B . a", rival=["lightning-bolt"])
    assert pitch.cast(over="B", dice=[2, 12, 9, 7]).status("B") == "stunned"
    pitch = armoured(Pitch, "A B . a", rival=["warp-bolt"])
    assert pitch.cast("B", dice=[3, 8]).status("B") == "knocked-out"


def test_waaagh_armour_lasts_the_match():
    pitch = armoured(Pitch, "A B")
    assert pitch["B"].immunities == pitch.end_half()["B"].immunities != 0


def summoned(board, diagram, count=1, *rules, **described):
    """The first Oni is O."""
    pitch = board(diagram, "summon-oni", *rules, **described).cast(dice=[6, count])
    return pitch.name("O", pitch.heard(News.APPEARS)[0].player)


@pytest.mark.parametrize("count", [1, 2, 3])
def test_a_d3_of_oni_appear_beside_the_caster(board, count):
    pitch = summoned(board, "A", count)
    onis = [pitch.match.players[item.player] for item in pitch.heard(News.APPEARS)]
    assert [distance(oni.square, pitch["A"].square) for oni in onis] == [1] * count
    for oni in onis:
        assert (oni.side, oni.ma, oni.st, oni.ag, oni.av) == (HOME, 6, 1, 3, 5)
        skills = {skill for skill in Skill if oni.skills[skill]}
        assert skills == {Skill.DIRTY_PLAYER, Skill.STUNTY, Skill.HORNS}


def test_oni_come_as_close_as_they_can_and_beyond_the_eleven():
    pitch = summoned(Pitch, "B C D J\nE A . K\nG H I L", 2)
    gaps = [distance(item.detail, pitch["A"].square) for item in pitch.heard(News.APPEARS)]
    assert (gaps, count_bits(pitch.home.on_pitch)) == ([1, 2], 13)


CORNER = "A B\n. C\nd ."  # In the pitch's corner, it leaves an Oni the square next to d.


def cornered(board, *rules, **described):
    return summoned(board, CORNER, 1, *rules, at=(1, 1), **described)


def test_a_new_oni_may_move_and_may_block_only_in_a_blitz(board):
    pitch = cornered(board, d="ST2")
    assert is_available(pitch.match, pitch["O"])
    assert not may_declare(pitch.match, pitch["O"], Action.BLOCK)
    assert pitch.block("O", "d", []).heard(News.BLOCK) == []
    assert pitch.blitz("O", "d", dice=[PUSH, PUSH]).block_dice() == 2  # With Horns and C's help.
    assert may_declare(pitch.next_turn(2).match, pitch["O"], Action.BLOCK)


def test_an_oni_adds_one_to_one_roll_in_each_turn(board):
    pitch = summoned(board, "A B\n. C\n. d", at=(1, 1))
    assert not pitch.move("O", S, dice=[2]).turnover
    assert pitch.next_turn(2).move("O", S, S, dice=[2, 2]).turnover
    assert len(pitch.heard(News.MOVES)) == 3


def test_an_oni_who_is_knocked_down_is_gone_and_leaves_the_ball(board):
    pitch = cornered(board, C="prone").next_turn()
    give_ball(pitch.match, pitch["O"])
    pitch.block("d", "O", [BOTH_DOWN] * 3 + [HOLDS, SE])
    assert (pitch.status("O"), pitch.where("*")) == ("absent", (1, 2))


def test_oni_go_when_the_drive_ends():
    pitch = summoned(Pitch, "A", 3).set_up()
    assert (pitch.status("O"), count_bits(pitch.home.on_pitch)) == ("absent", 11)


def test_a_second_summons_brings_more_oni():
    pitch = summoned(Pitch, "A", 3, levels=(2, 1)).next_turn(2).cast(dice=[4, 3])
    assert count_bits(pitch.home.on_pitch) == 7


def test_a_new_oni_shares_what_holds_his_team_but_not_what_held_the_last():
    pitch = Pitch("A", "spell/blizzard", "summon-oni", levels=(2, 1)).cast(dice=[2]).next_turn(2)
    oni = pitch.cast(spell="summon-oni", dice=[4, 1]).heard(News.APPEARS)[0].player
    assert rush_target(pitch.match, pitch.match.players[oni], 1) == 2
    pitch = summoned(Pitch, "A", 1, "artificer", levels=(3, 1))
    assert pitch.cast("O", spell="artificer", dice=[3, FOOT]).has("O", "Pro")
    pitch.step(Step.KNOCK_DOWN, [], player=pitch["O"].number).next_turn(2).cast(dice=[4, 1])
    assert (pitch.status("O"), pitch.has("O", "Pro")) == ("standing", False)


TABLE = ["sweltering-heat", "very-sunny", "nice", "pouring-rain", "blizzard"]


def weathers(pitch):
    return [weather.id.removeprefix("weather/") for weather in pitch.fixture.weathers]


def sky(pitch):
    return weathers(pitch)[pitch.match.weather]


def under(pitch, weather):
    pitch.match.weather = weathers(pitch).index(weather)
    refold(pitch.match)
    return pitch


@pytest.fixture
def wish(monkeypatch):
    """The coach takes this weather if it is on offer, and else leaves things as they are."""

    def wish_for(pitch, weather):
        def choose(match, offered):
            wanted = weathers(pitch).index(weather)
            return wanted if has_bit(offered, wanted) else match.weather

        choose_weather_with(monkeypatch, choose)
        return pitch

    return wish_for


@pytest.mark.parametrize("now", range(5))
@pytest.mark.parametrize("roll", [5, 6])
def test_weather_control_moves_one_place_on_the_table_or_anywhere_on_a_six(board, wish, now, roll):
    pitch = board("A", "weather-control", levels=(5, 1))
    for place, wanted in enumerate(TABLE):
        wish(under(pitch, TABLE[now]), wanted).cast(dice=[roll])
        assert sky(pitch) == (wanted if roll == 6 or abs(place - now) <= 1 else TABLE[now])


def test_the_six_is_a_natural_one_and_the_new_weather_takes_effect_and_stays(wish):
    pitch = wish(Pitch("b A . B", "weather-control", B="MA1"), "blizzard").cast(dice=[6])
    assert pitch.move("B", E, E, dice=[2, HOLDS]).turnover
    assert sky(pitch.end_half()) == "blizzard"


@pytest.mark.parametrize("spell", ["weather-control", "spell/blizzard"])
def test_no_spell_changes_the_weather_under_a_dome(wish, spell):
    pitch = Pitch("A", spell, "domed").cast(dice=[6])
    assert (sky(pitch), pitch.heard(News.EFFECT)) == ("nice", [])


def test_a_blizzard_lasts_the_drive_and_the_old_weather_returns(board):
    pitch = under(board("A", "spell/blizzard"), "pouring-rain").cast(dice=[2])
    assert (sky(pitch.next_turn(4)), sky(pitch.end_drive())) == ("blizzard", "pouring-rain")


def test_in_his_blizzard_only_the_casters_team_keeps_its_feet(board):
    pitch = board("A B . . . . c", "spell/blizzard", B="MA1", c="MA1").cast(dice=[2])
    assert not pitch.move("B", E, E, dice=[2]).turnover
    assert pitch.next_turn().move("c", E, E, dice=[2, HOLDS]).turnover
    assert pitch.next_turn().move("B", W, W, dice=[1, HOLDS]).turnover


def reach(pitch, letter):
    """Of a short pass, a long pass and a long bomb, how many he may throw."""
    player = pitch[letter]
    bands = [pass_range(pitch.match, player, player.square, player.square + n) for n in (6, 10, 13)]
    return sum(band != Range.TOO_FAR for band in bands)


def test_in_his_blizzard_only_the_casters_team_throws_long_passes(board):
    pitch = board("A . b", "spell/blizzard").cast(dice=[2])
    assert (reach(pitch, "A"), reach(pitch, "b")) == (2, 1)


def test_a_natural_blizzard_in_a_later_drive_spares_nobody():
    assert (
        reach(under(Pitch("A", "spell/blizzard").cast(dice=[2]).end_drive(), "blizzard"), "A") == 1
    )


def test_weather_control_that_ends_a_blizzard_ends_all_of_it(wish):
    pitch = Pitch("A . a", "spell/blizzard", rival=["weather-control"]).cast(dice=[2])
    wish(pitch, "pouring-rain").next_turn().cast(dice=[3])
    assert (reach(pitch, "A"), sky(pitch.end_drive())) == (3, "pouring-rain")


def test_weather_control_that_leaves_a_blizzard_does_not_prolong_it(wish):
    pitch = Pitch("A . a", "spell/blizzard", rival=["weather-control"]).cast(dice=[2])
    wish(pitch, "blizzard").next_turn().cast(dice=[3])
    assert (reach(pitch, "A"), sky(pitch.end_drive())) == (2, "nice")


def test_two_blizzards_shelter_both_teams():
    pitch = Pitch("A . a", "spell/blizzard", rival=["spell/blizzard"]).cast(dice=[2])
    pitch.next_turn().cast(dice=[2])
    assert (reach(pitch, "A"), reach(pitch, "a"), sky(pitch.end_drive())) == (2, 2, "nice")
