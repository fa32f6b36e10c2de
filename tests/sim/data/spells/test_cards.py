"""Conjure's Magic Items, and each edition's official wizard."""

from collections import Counter

import pytest

from pitchlab.sim.board.effects.selection import legal_targets
from pitchlab.sim.board.game import AWAY, HOME, IMPOSSIBLE, NOBODY, Roll, Skill, Status
from pitchlab.sim.board.news import News
from pitchlab.sim.board.pitch.geometry import COMPASS, distance
from pitchlab.sim.board.pitch.placing import remove
from pitchlab.sim.board.queries import has_zone, squad
from pitchlab.sim.board.record.counts import Tally
from pitchlab.sim.board.vocabulary import Moment
from pitchlab.sim.coach.choices import is_available
from pitchlab.sim.jit.bits import has_bit
from pitchlab.sim.referee.match.steps import Step
from pitchlab.sim.referee.match.turns import ORDINARY_TURN, end_turn, start_turn
from tests.pitch import (
    BOTH_DOWN,
    BREAKS,
    CAST,
    CASUALTY,
    DEAD,
    FAIL,
    HOLDS,
    KNOCKED_OUT,
    POW,
    PUSH,
    SKULL,
    STUMBLE,
    STUNNED,
    E,
    Pitch,
    Pitch2020,
    S,
    W,
)


def deck(board, diagram, **described):
    return board(diagram, "conjure", **described)


def hand(pitch, side=HOME):
    held = pitch.match.teams[side].hand
    return [name for index, name in enumerate(pitch.spells) if has_bit(held, index)]


def moments(pitch, card):
    mask = pitch.match.rules.spells[pitch.spells.index(card)].moments
    return {moment for moment in Moment if has_bit(mask, moment)}


def targets(pitch, card):
    index = pitch.spells.index(card)
    casting = pitch.match.plan.casting
    casting.side, casting.caster = HOME, NOBODY
    legal = legal_targets(pitch.match, pitch.match.rules.spells[index], casting)
    return {
        pitch.letter_of(number) for number in range(legal.bit_length()) if has_bit(legal, number)
    }


@pytest.fixture
def jinxes_at_once(monkeypatch):
    """A coach spends an opponent's sure failure on the first roll that he can."""
    monkeypatch.setattr("pitchlab.sim.coach.magic.one_use_effects.WORTH_A_JINX", -1.0)


def test_the_deck_has_27_cards():
    cards = Counter(deck(Pitch, "A").spells[1:])
    assert cards.total() == 27
    repeated = {card: copies for card, copies in cards.items() if copies > 1}
    assert repeated == {"extra-training": 2, "healing-scroll": 3, "magic-sponge": 2}


@pytest.mark.parametrize(("roll", "side"), [(3, HOME), (2, AWAY)])
def test_conjure_draws_a_card_for_his_team_or_else_for_the_opponents(board, roll, side):
    pitch = deck(board, "A").cast(dice=[roll, 27])
    assert (hand(pitch, side), hand(pitch, 1 - side)) == (["flying-fist"], [])
    assert not pitch.turnover


def test_both_teams_draw_from_one_deck():
    pitch = deck(Pitch, "A . a", rival=["conjure"]).cast(dice=[3, 1])
    pitch.next_turn().cast(dice=[3, 1])
    assert (hand(pitch), hand(pitch, AWAY)) == (["magic-pills"], ["grasping-tentacles"])


@pytest.mark.parametrize("roll", [CAST, FAIL])
def test_a_card_that_is_played_at_once_is_and_is_then_gone(roll):
    pitch = deck(Pitch, "A . b").cast(dice=[roll, 2]).step(Step.NEXT_ACTION, [])
    assert hand(pitch) == hand(pitch, AWAY) == []
    assert pitch["b" if roll == CAST else "A"].fails != 0


def test_magic_pills_speed_the_team_until_the_drive_ends(board):
    pitch = deck(board, "A B . c").play("magic-pills", dice=[]).next_turn(4)
    assert ([pitch[letter].ma for letter in "ABc"], pitch.end_drive()["B"].ma) == ([7, 7, 6], 6)
    assert moments(pitch, "magic-pills") == moments(pitch, "magic-potion") == {Moment.KICK_OFF}


def test_magic_pills_are_only_for_those_on_the_pitch():
    pitch = Pitch("A", "summon-oni", "conjure").play("magic-pills", dice=[]).cast(dice=[4, 1])
    assert pitch.match.players[pitch.heard(News.APPEARS)[0].player].ma == 6


@pytest.mark.parametrize(
    ("card", "diagram", "path"),
    [("grasping-tentacles", "b A c", [W]), ("hawkfings-curse", "b . A . c", [S, S])],
)
@pytest.mark.usefixtures("jinxes_at_once")
def test_one_opposing_dodge_or_rush_fails_with_no_reroll(board, card, diagram, path):
    pitch = deck(board, diagram, b="MA1 Dodge SureFeet Pro", c="MA1").play(card, dice=[])
    pitch.next_turn().away.rerolls = 1
    pitch.move("b", *path, dice=[HOLDS])
    assert (pitch.status("b"), pitch.turnover, pitch.away.rerolls) == ("prone", True, 1)
    assert not pitch.next_turn(2).move("c", *[E] * len(path), dice=[6]).turnover


@pytest.mark.usefixtures("jinxes_at_once")
def test_tentacles_beat_guidance():
    pitch = deck(Pitch, "A b . a", rival=["guidance"]).play("grasping-tentacles", dice=[])
    assert pitch.next_turn().cast("b", dice=[2]).move("b", S, dice=[HOLDS]).turnover


def test_the_magic_foot_puts_one_kick_where_it_is_aimed_and_it_bounces(board):
    pitch = deck(board, "A").play("magic-foot", dice=[]).end_drive()
    pitch.match.receiving = AWAY
    get_the_ref = 2
    for scatter in ([], [E, 1]):
        pitch.set_up()
        for player in squad(pitch.match, AWAY):
            remove(pitch.match, player, Status.RESERVE)
        pitch.step(Step.KICK, [*scatter, get_the_ref, S])
        kick = pitch.heard(News.KICK)[-1]
        assert kick.value - kick.detail == len(scatter) // 2
        assert pitch.match.ball.square == kick.value + COMPASS[S - 1]


def test_the_lurve_potion_is_for_an_opponent_within_four_of_a_sideline():
    assert targets(deck(Pitch, "b A\nc .", at=(1, 4)), "lurve-potion") == {"b"}
    assert targets(deck(Pitch, "b .\nc A", at=(10, 11)), "lurve-potion") == {"c"}


@pytest.mark.parametrize(("injury", "status"), [(STUNNED, "reserve"), (KNOCKED_OUT, "knocked-out")])
def test_the_lovelorn_meets_the_crowd_and_leaves_the_ball(board, injury, status):
    pitch = deck(board, "A . b .", at=(10, 4), b="ball").play("lurve-potion", "b", dice=[injury, E])
    assert pitch.shows("A . . *")
    assert (pitch.status("b"), pitch.turnover) == (status, False)


def test_the_lurve_potion_in_his_own_turn_is_a_turnover():
    pitch = deck(Pitch, "A . b", at=(10, 4)).next_turn()
    assert pitch.play("lurve-potion", "b", dice=[STUNNED]).turnover


def test_mind_blow_stops_a_player_and_halves_his_strength_for_the_turn(board):
    pitch = deck(board, "A . b", b="ST5").next_turn().play("mind-blow", "b", dice=[])
    assert (pitch.move("b", E, dice=[]).where("b"), pitch["b"].st) == ((2, 0), 2)
    assert has_zone(pitch["b"])
    assert pitch.next_turn()["b"].st == 5


@pytest.mark.parametrize(
    ("roll", "gains"),
    [
        (1, (3, 3, 1)),
        (2, (4, 3, 1)),
        (3, (4, 3, 1)),
        (4, (3, 4, 1)),
        (5, (3, 4, 1)),
        (6, (3, 3, 2)),
    ],
)
def test_the_magic_potion_lasts_the_drive(roll, gains):
    pitch = deck(Pitch, "A B").play("magic-potion", "B", dice=[roll]).next_turn(4)
    player = pitch["B"]
    assert (player.ag, player.st, player.actions) == gains
    pitch.end_drive()
    assert (player.ag, player.st, player.actions) == (3, 3, 1)


@pytest.mark.parametrize(("av", "helmeted"), [(8, 9), (10, 10)])
def test_the_magic_helmet_adds_armour_up_to_ten(board, av, helmeted):
    pitch = deck(board, "A B", B=f"AV{av}").play("magic-helmet", "B", dice=[])
    assert pitch.end_half()["B"].av == helmeted


def test_extra_training_is_a_reroll():
    pitch = deck(Pitch, "A *").play("extra-training", dice=[]).move("A", E, dice=[1, 6])
    assert (pitch.carrier, pitch.home.rerolls, pitch.away.rerolls) == ("A", 0, 0)


def test_the_eye_of_the_eagle_makes_one_pass_accurate(board):
    pitch = deck(board, "A . B", A="ball").play("eye-of-the-eagle", dice=[])
    assert pitch.throw("A", "B", dice=[3]).carrier == "B"
    assert pitch.next_turn(2).throw("B", "A", dice=[1, S]).turnover


@pytest.mark.usefixtures("jinxes_at_once")
def test_the_unseen_shield_stops_one_pass_and_no_hand_off(board):
    pitch = deck(board, "A . b c .", b="ball Pass").play("unseen-shield", dice=[])
    assert pitch.next_turn().hand_off("b", "c", [6]).throw("c", "b", dice=[W, 6]).turnover
    assert pitch.next_turn(2).throw("b", "c", dice=[6, 6]).carrier == "c"


def test_the_magic_hand_makes_one_interception(board):
    pitch = deck(board, "b . A . c", b="ball").play("magic-hand", dice=[]).next_turn()
    pitch.throw("b", "c", dice=[] if board is Pitch else [6])
    assert (pitch.carrier, pitch.turnover, pitch["A"].succeeds) == ("A", True, 0)


def test_a_healing_scroll_cancels_one_casualty_and_leaves_him_face_up(board):
    pitch = deck(board, "A . B c").play("healing-scroll", dice=[]).next_turn()
    pitch.home.apothecaries = 1
    pitch.block("c", "B", [POW, BREAKS, 12])
    assert (pitch.status("B"), pitch.away.tally[Tally.CASUALTIES]) == ("prone", 0)
    assert (pitch.home.apothecaries, pitch["A"].succeeds) == (1, 0)


def test_two_healing_scrolls_cancel_two_casualties():
    pitch = deck(Pitch, "A . b", levels=(2, 1))
    first = pitch.spells.index("healing-scroll")
    pitch.cast(dice=[3, first]).cast(dice=[3, first]).step(Step.NEXT_ACTION, [])
    for dice, status in (([12], "prone"), ([12], "prone"), ([12, DEAD], "casualty")):
        pitch.step(Step.INJURY, dice, player=pitch["A"].number, value=Roll.INJURY)
        assert pitch.status("A") == status


def test_the_magic_sponge_mends_the_knocked_out_and_badly_hurt_of_one_team():
    states = {"B": "knocked-out", "C": "badly-hurt", "D": "seriously-injured", "E": "dead"}
    pitch = deck(Pitch, "A B C D E f", f="badly-hurt", **states).play("magic-sponge", dice=[])
    assert [pitch.status(letter) for letter in "BCDEf"] == ["reserve"] * 2 + ["casualty"] * 3
    assert moments(pitch, "magic-sponge") == {Moment.BEFORE_SET_UP}


@pytest.mark.parametrize("roll", [1, 6])
def test_awesome_strength_adds_a_die_for_the_turn(roll):
    pitch = deck(Pitch, "A B").play("awesome-strength", "B", dice=[roll])
    assert (pitch["B"].st, pitch.next_turn()["B"].st) == (3 + roll, 3)


RING = "c d e . .\nf B g . .\nh i j . A"


def test_the_bounding_leap_clears_three_squares_with_no_dice_and_leaves_his_move(board):
    pitch = deck(board, RING, B="ball").play("bounding-leap", "B", dice=[])
    assert (pitch.where("B")[0], pitch.carrier) == (4, "B")
    assert (pitch["B"].moved, is_available(pitch.match, pitch["B"])) == (0, True)


@pytest.mark.parametrize(("roll", "column"), [(1, 1), (2, 3), (6, 7)])
def test_the_secret_way_leads_to_an_empty_square_within_a_die(roll, column):
    pitch = deck(Pitch, RING, B="ball").play("secret-way", "B", dice=[roll])
    assert (pitch.where("B")[0], is_available(pitch.match, pitch["B"])) == (column, True)
    assert distance(pitch["B"].square, pitch.square(1, 1)) <= roll


def test_the_deluge_halves_the_opponents_movement_for_their_turn_but_not_their_rushes(board):
    pitch = deck(board, "A . b", b="MA7").next_turn().play("deluge-of-despair", dice=[])
    assert (pitch.move("b", *[E] * 7, dice=[2, 2]).where("b"), pitch["A"].ma) == ((7, 0), 6)
    assert pitch.next_turn()["b"].ma == 7


def test_obliteration_makes_one_block_a_defender_down(board):
    pitch = deck(board, "A . B c", c="ST5 Dodge").play("obliteration", "B", dice=[])
    assert (pitch.block("B", "c", [HOLDS]).status("c"), pitch["B"].succeeds) == ("prone", 0)


def test_time_warp_gives_two_actions_together():
    pitch = deck(Pitch, "A B", at=(13, 8), B="ball").play("time-warp", "B", dice=[])
    pitch.home.turn = 8
    assert pitch.move("B", *[E] * 6, dice=[]).home.tally[Tally.TOUCHDOWNS] == 1
    assert pitch.next_turn()["B"].actions == 1


@pytest.mark.parametrize(("roll", "status"), [(3, "standing"), (4, "reserve")])
def test_petty_spite_keeps_an_opponent_out_of_each_drive_on_a_four(roll, status):
    pitch = deck(Pitch, "A . b c", c="dead").play("petty-spite", "b", dice=[])
    assert pitch.set_up([roll]).status("b") == pitch.end_half().set_up([roll]).status("b") == status


def test_the_speed_of_light_card_adds_a_die_of_squares_for_the_turn():
    pitch = deck(Pitch, "A B").play("speed-of-light", "B", dice=[4])
    assert pitch.move("B", *[E] * 10, dice=[]).where("B") == (11, 0)
    assert pitch.next_turn()["B"].moves == 6


@pytest.mark.parametrize(
    ("described", "dice", "status", "pushed"),
    [
        ("", [SKULL] * 3, "standing", False),
        ("", [SKULL, PUSH, SKULL], "standing", True),
        ("", [SKULL, BOTH_DOWN, PUSH, HOLDS], "prone", False),
        ("Block", [BOTH_DOWN] * 3, "standing", False),
        ("Dodge", [STUMBLE] * 3, "standing", True),
        ("ST5", [SKULL, POW, 8, 7], "stunned", True),
        ("ST5", [SKULL, POW, 9, 7], "knocked-out", True),
    ],
)
def test_the_flying_fist_is_a_block_at_strength_ten(board, described, dice, status, pushed):
    pitch = deck(board, "A . b", b=described).play("flying-fist", "b", dice=dice)
    assert (pitch.status("b"), bool(pitch.heard(News.PUSHED))) == (status, pushed)
    assert not pitch.turnover


def test_the_flying_fist_in_the_victims_own_turn_is_a_turnover_if_he_falls():
    pitch = deck(Pitch, "A . b").next_turn()
    assert pitch.play("flying-fist", "b", dice=[POW, POW, POW, HOLDS]).turnover


def test_each_card_is_for_the_right_team():
    pitch = deck(Pitch, "A . b", at=(10, 2))
    ours = "magic-potion magic-helmet awesome-strength bounding-leap obliteration time-warp"
    for card in [*ours.split(), "secret-way", "speed-of-light"]:
        assert targets(pitch, card) == {"A"}
    for card in ["lurve-potion", "mind-blow", "petty-spite", "flying-fist"]:
        assert targets(pitch, card) == {"b"}


def test_the_wizard_costs_150k_and_casts_one_of_his_two_spells_once(board):
    pitch = board("A . b", "wizard")
    assert pitch.fixture.rules[0].price == 150_000
    assert set(hand(pitch)) == {"fireball", "lightning-bolt" if board is Pitch else "zap"}
    assert hand(pitch.play("fireball", at=(6, 0), dice=[])) == []


def test_a_wizard_is_offered_his_cast_as_a_turn_starts_and_as_it_ends(board):
    def cast_during(stage):
        pitch = board("A . . . b c", "wizard", b="ball")
        stage(pitch.match)
        for frame in pitch.match.stack[: pitch.match.depth]:
            frame.step = frame.step if frame.step == Step.CARDS else Step.CANCELLED
        return len(pitch.run().heard(News.CAST))

    assert cast_during(lambda match: start_turn(match, HOME)) == 1
    assert cast_during(lambda match: end_turn(match, ORDINARY_TURN)) == 1
    assert cast_during(lambda match: start_turn(match, AWAY)) == (board is Pitch2020)


def test_when_each_wizard_may_cast():
    classic, bb2020 = Pitch("A", "wizard"), Pitch2020("A", "wizard")
    own_turn = {Moment.START_OF_TURN, Moment.END_OF_TURN}
    assert moments(classic, "fireball") == moments(classic, "lightning-bolt") == own_turn
    assert moments(bb2020, "fireball") == {Moment.END_OF_TURN, Moment.END_OF_OPPONENTS_TURN}
    assert moments(bb2020, "zap") == {Moment.START_OF_OPPONENTS_TURN, Moment.END_OF_OPPONENTS_TURN}


@pytest.mark.parametrize(
    ("dice", "status"),
    [([1], "standing"), ([2, 7], "prone"), ([2, 8, 7], "stunned"), ([2, 9, 7], "knocked-out")],
)
def test_the_classic_wizards_lightning_hits_on_two_with_mighty_blow(dice, status):
    pitch = Pitch("A . b", "wizard", b="AG6").play("lightning-bolt", "b", dice=dice)
    assert pitch.status("b") == status


def test_the_wizards_fireball_hits_the_standing_on_nine_squares_on_four_with_mighty_blow(board):
    pitch = board("A b c d e\n. . f g .", "wizard", g="prone")
    pitch.play("fireball", at=(2, 0), dice=[4, 8, 7, 3, 4, 9, 7, 6, HOLDS])
    statuses = [pitch.status(letter) for letter in "bcdef"]
    assert statuses == ["stunned", "standing", "knocked-out", "standing", "prone"]


def test_the_classic_wizard_causes_a_turnover_only_by_flooring_his_own_carrier():
    assert not Pitch("A", "wizard").play("fireball", at=(0, 0), dice=[4, HOLDS]).turnover
    assert Pitch("A", "wizard", A="ball").play("fireball", at=(0, 0), dice=[4, HOLDS, E]).turnover


def test_a_bb2020_fireball_before_the_teams_turn_is_no_part_of_that_turn():
    pitch = Pitch2020("A", "wizard", A="ball")
    pitch.match.plan.casting.between_turns = True
    assert not pitch.play("fireball", at=(0, 0), dice=[4, BREAKS, STUNNED, E]).turnover
    assert pitch.next_turn().status("A") == "prone"


@pytest.mark.parametrize(
    ("st", "roll", "frog"), [(1, 1, True), (3, 2, False), (3, 3, True), (7, 5, False), (7, 6, True)]
)
def test_the_bb2020_wizards_zap_must_reach_strength_or_be_a_six(st, roll, frog):
    assert (
        Pitch2020("A . b", "wizard", b=f"ST{st}").play("zap", "b", dice=[roll])["b"].transformed
        == frog
    )


def test_a_frog_drops_the_ball_with_no_turnover_and_is_a_frog_for_the_drive():
    pitch = Pitch2020("A . b .", "wizard", b="ball Block").next_turn().play("zap", "b", dice=[6, E])
    frog = pitch["b"]
    assert pitch.shows("A . b *")
    assert not pitch.turnover
    assert (frog.ma, frog.st, frog.ag, frog.av, frog.pa) == (5, 1, 4, 4, IMPOSSIBLE)
    skills = {skill.word for skill in Skill if frog.skills[skill]}
    assert skills == {"dodge", "leap", "no-hands", "stunty", "titchy", "very-long-legs"}
    assert (pitch.next_turn(4)["b"].st, pitch.end_drive()["b"].st) == (1, 3)
    assert targets(Pitch2020("A . b", "wizard"), "zap") == {"b"}


def test_no_apothecary_treats_a_frog():
    pitch = Pitch2020("A b", "wizard", A="ST1").play("zap", "b", dice=[6])
    pitch.away.apothecaries = 1
    pitch.block("A", "b", [POW, 5, CASUALTY])
    assert (pitch.status("b"), pitch.away.apothecaries) == ("casualty", 1)
