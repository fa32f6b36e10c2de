from fractions import Fraction

import pytest

from pitchlab.sim.board.game import AWAY, HOME, BallState
from pitchlab.sim.board.news import News
from pitchlab.sim.board.pitch.geometry import square_at
from pitchlab.sim.board.pitch.placing import put_ball
from pitchlab.sim.board.record.counts import Tally
from pitchlab.sim.board.vocabulary import When
from pitchlab.sim.referee.match.scoring import restart
from pitchlab.sim.referee.match.steps import Step
from tests.pitch import (
    BOTH_DOWN,
    BREAKS,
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
)

QUICK, SHORT, LONG, BOMB = 2, 5, 8, 12  # So many squares along a row.
WILFUL, EXPLOSIVE, FOR_RECEIVERS, JUMPING, KIDNAPPING, FOR_KICKERS = range(1, 7)


def apart(squares, receiver="B"):
    return f"A {'. ' * (squares - 1)}{receiver}"


def fresh(rule, diagram, board=Pitch, **options):
    """With the first ball of a half. The home team received."""
    return board(diagram, rule, **options).announce(When.START_OF_HALF)


def enchanted(result, diagram, board=Pitch, receiving=HOME, rule="enchanted", **options):
    pitch = board(diagram, rule, **options)
    pitch.match.receiving = receiving
    return pitch.announce(When.BEFORE_SET_UP, [result])


def end_turn(pitch, dice=None):
    return pitch.step(Step.END_TURN, dice)


def start_turn(pitch, dice):
    return pitch.announce(When.START_OF_TURN, dice)


def test_the_odds_that_it_explodes_within_eight_turns():
    def explodes(pitch):
        return any(end_turn(pitch).match.restarting for _ in range(8))

    assert fresh("explosive", "*").odds(explodes) == Fraction(1288991, 1679616)


def test_an_explosion_injures_the_holder_and_floors_those_beside_him(board):
    assert not end_turn(fresh("explosive", "B A c d", board, A="ball"), [2]).match.restarting
    pitch = fresh("explosive", "B A c d", board, A="ball")
    end_turn(pitch, [1, KNOCKED_OUT, HOLDS, BREAKS, STUNNED])
    assert [pitch.status(x) for x in "ABcd"] == ["knocked-out", "prone", "stunned", "standing"]
    assert (pitch.match.restarting, pitch.match.receiving) == (True, HOME)


def test_an_explosion_on_the_ground_floors_those_round_it():
    pitch = end_turn(fresh("explosive", "A * . b"), [1, HOLDS])
    assert (pitch.status("A"), pitch.status("b")) == ("prone", "standing")


def test_a_touchdown_is_not_followed_by_the_roll():
    pitch = fresh("explosive", "A .", at=(25, 8), A="ball").move("A", E, dice=[])
    assert not end_turn(pitch, []).match.restarting


def next_drive(pitch):
    pitch.end_drive().match.restarting = False
    put_ball(pitch.match, pitch.square(0, 0), BallState.LOOSE)
    return pitch


@pytest.mark.parametrize("rule", ["explosive", "floating"])
def test_only_the_first_ball_of_each_half_is_special(rule):
    pitch = end_turn(next_drive(fresh(rule, "*")), [1])
    assert pitch.match.restarting
    pitch.match.restarting = False
    assert not end_turn(next_drive(pitch), []).match.restarting
    assert end_turn(pitch.announce(When.START_OF_HALF), [1]).match.restarting


@pytest.mark.parametrize("rule", ["explosive@once-a-round", "floating@once-a-round"])
def test_once_a_round_is_in_the_kickers_turn(rule):
    assert end_turn(fresh(rule, "*").next_turn(), [1]).match.restarting


@pytest.mark.parametrize(
    ("stopped_after", "order"),
    [
        (1, [HOME] + [HOME, AWAY] * 7 + [AWAY]),
        (2, [HOME, AWAY] * 8),
        (15, [HOME, AWAY] * 8),
        (16, [HOME, AWAY] * 8),
    ],
)
def test_after_a_restart_the_receivers_move_first_and_nobody_loses_a_turn(
    monkeypatch, stopped_after, order
):
    pitch, turns = Pitch("*"), []

    def play_turn(match, _frame):
        turns.append(match.moving)
        if len(turns) == stopped_after:
            restart(match)

    monkeypatch.setattr("pitchlab.sim.referee.actions.sequence.next_action", play_turn)
    monkeypatch.setattr(
        "pitchlab.sim.referee.kick_off.kicking.kick", lambda match: next_kick(pitch)
    )
    pitch.home.turn = 0
    pitch.step(Step.START_TURN, [], value=HOME)
    assert turns == order
    assert len(pitch.heard(News.DRIVE)) == (stopped_after < 16)


def next_kick(pitch):
    put_ball(pitch.match, square_at(1, 1), BallState.LOOSE)


@pytest.mark.parametrize(
    ("result", "receiving", "needs"),
    [
        (WILFUL, HOME, 4),
        (WILFUL, AWAY, 4),
        (FOR_RECEIVERS, HOME, 3),
        (FOR_RECEIVERS, AWAY, 4),
        (FOR_KICKERS, HOME, 4),
        (FOR_KICKERS, AWAY, 3),
        (EXPLOSIVE, HOME, 3),
        (JUMPING, HOME, 3),
    ],
)
def test_whom_an_enchanted_ball_hinders(result, receiving, needs):
    pitch = enchanted(result, "A * B", receiving=receiving).move("A", E, dice=[6])
    assert pitch.hand_off("A", "B", [6]).carrier == "B"
    assert [item.value for item in pitch.heard(News.TEST)] == [needs, needs]


def test_a_wilful_ball_hinders_passes_and_interceptions():
    pitch = enchanted(WILFUL, "A . b . B", A="ball", b="AG4").throw("A", "B", dice=[5, 5, 4])
    assert (pitch.carrier, pitch.heard(News.THROW)[0].value) == ("B", 5)


def test_each_kick_off_brings_a_new_enchantment_in_place_of_the_old():
    pitch = enchanted(WILFUL, "A *").announce(When.BEFORE_SET_UP, [EXPLOSIVE])
    assert start_turn(pitch, []).move("A", E, dice=[3]).carrier == "A"
    assert end_turn(pitch, [1, STUNNED]).match.restarting
    assert not end_turn(enchanted(WILFUL, "*"), []).match.restarting


def test_a_wilful_ball_rolls_three_squares_unless_it_is_held():
    assert start_turn(enchanted(WILFUL, "* . . ."), [E]).shows(". . . *")
    assert start_turn(enchanted(WILFUL, "* . b ."), [E, 5]).carrier == "b"
    assert start_turn(enchanted(WILFUL, "A", A="ball"), []).carrier == "A"


def test_the_crowd_throws_a_wilful_ball_back():
    pitch = start_turn(enchanted(WILFUL, "*", at=(10, 2)), [N, 2, 4, E])
    assert (len(pitch.heard(News.THROW_IN)), pitch.where("*")) == (1, (1, 3))


@pytest.mark.parametrize(
    ("result", "receiving", "column"),
    [(FOR_RECEIVERS, HOME, 2), (FOR_RECEIVERS, AWAY, -2), (FOR_KICKERS, HOME, -2)],
)
def test_a_partisan_ball_rolls_towards_the_other_teams_end_zone(result, receiving, column):
    assert start_turn(enchanted(result, "*", receiving=receiving), [2]).where("*") == (column, 0)


def test_a_jumping_ball_leaves_its_carrier_on_a_four_with_no_turnover():
    assert start_turn(enchanted(JUMPING, "A . . .", A="ball"), [3]).carrier == "A"
    pitch = start_turn(enchanted(JUMPING, "A b . .", A="ball"), [6, E, 3])
    assert pitch.shows("A b . *")
    assert not pitch.turnover
    assert start_turn(enchanted(JUMPING, "* . b"), [4, E, 2, 4]).carrier == "b"


@pytest.mark.parametrize(
    ("dice", "after"),
    [([3], "A . . b"), ([4, E, 2], "A . * b"), ([5, E, 2], ". . A b"), ([6, E, 3], ". . A b")],
)
def test_a_kidnapping_ball_takes_its_carrier_on_a_five(dice, after):
    pitch = start_turn(enchanted(KIDNAPPING, "A . . b", A="ball"), dice)
    assert pitch.shows(after)
    assert (pitch.status("A"), pitch.turnover) == ("standing", False)


def test_an_enchanted_ball_can_be_set_to_move_once_a_round():
    pitch = enchanted(WILFUL, "* . . .", rule="enchanted@once-a-round")
    assert start_turn(start_turn(pitch, []).next_turn(), [E]).shows(". . . *")


@pytest.mark.parametrize(
    ("board", "needs"), [(Pitch, [3, 3, 4, 5]), (Pitch2020, [4, 4, 5, 6])], ids=["classic", "2020"]
)
def test_a_floating_ball_is_thrown_as_one_band_lower(board, needs):
    for squares, expected in zip((QUICK, SHORT, LONG, BOMB), needs, strict=True):
        pitch = fresh("floating", apart(squares), board, A="ball").throw("A", "B", dice=[3, 6, 6])
        assert pitch.heard(News.THROW)[0].value == expected


def test_a_floating_ball_is_harder_to_catch_only_from_a_pass(board):
    pitch = fresh("floating", apart(QUICK), board, A="ball")
    assert pitch.throw("A", "B", dice=[2, 6, 3, E]).carrier is None
    assert fresh("floating", "A B", board, A="ball").hand_off("A", "B", [3]).carrier == "B"


@pytest.mark.parametrize(
    ("squares", "dice", "floats"),
    [(QUICK, [1], True), (LONG, [2, 6, 6], False), (BOMB, [2], True), (BOMB, [3, 6, 6], False)],
)
def test_a_pass_floats_away_on_a_one_and_a_long_bomb_on_a_two(squares, dice, floats):
    pitch = fresh("floating", apart(squares), A="ball").throw("A", "B", dice=dice)
    assert (pitch.match.restarting, pitch.match.receiving) == (floats, HOME)


def test_a_floating_ball_is_safe_in_the_hands():
    assert not end_turn(fresh("floating", "A", A="ball"), []).match.restarting
    assert not end_turn(fresh("floating", "*"), [2]).match.restarting


def test_an_iron_ball_is_lifted_on_his_strength_or_less(board):
    assert board("A * .", "iron").move("A", E, dice=[3, 3]).carrier == "A"
    assert board("A * .", "iron").move("A", E, dice=[3, 2, E]).carrier is None
    pitch = board("A * .", "iron", rerolls=1).move("A", E, dice=[4, E])
    assert pitch.shows(". A *")
    assert pitch.turnover


@pytest.mark.parametrize(("squares", "highest"), [(SHORT, 3), (LONG, 2), (BOMB, 1)])
def test_throwing_an_iron_ball_is_harder_with_each_band(squares, highest):
    def thrown(dice):
        return Pitch(apart(squares), "iron", A="ball ST4").throw("A", "B", dice=dice)

    assert thrown([highest, 6, 6, 1]).carrier == "B"
    kept = thrown([highest + 1])
    assert (kept.carrier, kept.turnover) == ("A", False)


def test_catching_an_iron_ball_can_knock_him_over(board):
    assert board("A . B", "iron", A="ball").throw("A", "B", dice=[6, 6, 3]).carrier == "B"
    pitch = board("A B .", "iron", A="ball").hand_off("A", "B", [6, 4, HOLDS, E])
    assert (pitch.status("B"), pitch.carrier, pitch.turnover) == ("prone", None, True)


def test_a_catcher_who_is_knocked_over_in_the_end_zone_does_not_score():
    pitch = Pitch("A B", "iron", at=(25, 8), A="ball").hand_off("A", "B", [6, 4, HOLDS, N])
    assert pitch.home.tally[Tally.TOUCHDOWNS] == 0


@pytest.mark.parametrize(("board", "dice"), [(Pitch, [6]), (Pitch2020, [6, 6, 6])])
def test_an_interception_of_an_iron_ball_is_a_catch(board, dice):
    pitch = board("A . b . B", "iron", A="ball").throw("A", "B", dice=[2, *dice, 4, HOLDS, N])
    assert pitch.status("b") == "prone"


def test_the_holder_of_an_iron_ball_neither_rushes_nor_leaps():
    assert Pitch("A * .", "iron", A="MA1").move("A", E, E, dice=[1, 6]).shows(". A .")
    assert Pitch("A . .", "iron", A="ball Leap").move("A", (E, E), dice=[]).shows("A . .")
    assert Pitch("A . .", "iron", A="MA1").move("A", E, E, dice=[2]).shows(". . A")


@pytest.mark.parametrize(
    ("stats", "needs"), [("ST3 AG3", 4), ("ST3 AG4", 3), ("ST2 AG4", 4), ("ST1 AG4", 5)]
)
def test_he_dodges_on_the_lower_of_his_strength_and_his_agility_less_one(board, stats, needs):
    pitch = board("b A .", "iron", A=f"ball {stats}").move("A", E, dice=[6])
    assert pitch.heard(News.TEST)[0].value == needs


@pytest.mark.parametrize("rule", ["iron", "spiked"])
def test_a_heavy_or_spiked_ball_adds_to_his_own_blocks_only(rule):
    assert Pitch("A b", rule, A="ball").block("A", "b", [PUSH, PUSH]).block_dice() == 2
    assert Pitch("A b", rule, b="ball").block("A", "b", [PUSH]).block_dice() == 1


def test_a_spiked_pass_is_safe_on_a_second_agility_roll_and_a_hand_off_always(board):
    assert board("A . B", "spiked", A="ball").throw("A", "B", dice=[6, 6, 3]).carrier == "B"
    assert board("A B", "spiked", A="ball").hand_off("A", "B", [6]).carrier == "B"


@pytest.mark.parametrize(
    ("squares", "strength", "faces", "status"),
    [
        (QUICK, 3, [POW, SKULL], "standing"),
        (QUICK, 2, [POW], "prone"),
        (SHORT, 3, [POW], "prone"),
        (SHORT, 3, [SKULL], "standing"),
        (LONG, 4, [POW], "prone"),
        (LONG, 3, [SKULL, POW], "prone"),
        (BOMB, 5, [POW], "prone"),
        (BOMB, 2, [SKULL, SKULL, POW], "prone"),
    ],
)
def test_a_spiked_pass_blocks_the_catcher_harder_with_each_band(squares, strength, faces, status):
    fall = [HOLDS, N] if status == "prone" else []
    pitch = Pitch(apart(squares), "spiked", A="ball", B=f"ST{strength}")
    assert pitch.throw("A", "B", dice=[6, 6, 2, *faces, *fall]).status("B") == status


def test_a_spiked_pass_hurts_even_if_it_is_dropped():
    pitch = Pitch(apart(SHORT), "spiked", A="ball")
    assert pitch.throw("A", "B", dice=[6, 1, 2, BOTH_DOWN, HOLDS, E]).status("B") == "prone"


@pytest.mark.parametrize(("squares", "strength"), [(QUICK, 5), (SHORT, 4)])
def test_a_spiked_ball_is_a_missile(board, squares, strength):
    pitch = board(apart(squares, "b"), "spiked", A="ball", b=f"ST{strength}")
    pitch.throw("A", "b", dice=[6, BOTH_DOWN, HOLDS, E])
    assert (pitch.status("b"), pitch.turnover) == ("prone", True)


@pytest.mark.parametrize(("dice", "carrier"), [([5], "b"), ([4, E], None)])
def test_a_target_who_stays_up_catches_the_missile_at_minus_two(dice, carrier):
    pitch = Pitch("A . b", "spiked", A="ball", b="ST5 AG4")
    assert pitch.throw("A", "b", dice=[6, SKULL, *dice]).carrier == carrier


def test_only_a_spiked_ball_is_a_missile_and_only_at_short_range():
    assert Pitch(apart(LONG, "b"), "spiked", A="ball").throw("A", "b", dice=[]).carrier == "A"
    assert Pitch("A . b", A="ball").throw("A", "b", dice=[]).carrier == "A"


def squig(diagram, **options):
    """In the kickers' turn."""
    return Pitch(diagram, "squig", **options).next_turn()


def test_a_squig_runs_for_the_nearest_edge_in_the_kickers_turn():
    assert start_turn(squig("*", at=(10, 6)), []).where("*") == (0, -3)
    assert start_turn(squig("*", at=(22, 8)), []).where("*") == (3, 0)
    assert start_turn(Pitch("*", "squig"), []).where("*") == (0, 0)
    assert start_turn(squig("A", A="ball"), []).carrier == "A"


def test_the_crowd_throws_a_squig_back():
    assert start_turn(squig("*", at=(10, 3)), [2, 5, E]).where("*") == (1, 3)


def test_a_squig_blocks_whoever_is_in_its_way_with_strength_two():
    pitch = start_turn(squig("A\n.\n*", at=(10, 4), A="ST2"), [BOTH_DOWN, HOLDS])
    assert (pitch.status("A"), pitch.where("*")) == ("prone", (0, 1))
    assert start_turn(squig("A\n*"), [POW, SKULL]).shows("A\n*")
    assert start_turn(squig("A\n*", A="prone"), []).shows("A\n*")


def test_a_squig_that_floors_one_of_the_kickers_ends_their_turn():
    assert start_turn(squig("a\n*", at=(10, 4), a="ST2"), [BOTH_DOWN, HOLDS]).turnover


def test_a_squig_hinders_only_its_holder(board):
    pitch = board("b A . . B", "squig", A="ball MA0").throw("A", "B", E, dice=[6] * 4)
    assert [item.value for item in pitch.heard(News.TEST)] == [3, 4, 3]
    assert pitch.heard(News.THROW)[0].value == (4 if board is Pitch else 5)


def test_a_squig_hinders_its_holders_foul():
    assert Pitch("A b", "squig", A="ball", b="prone").foul("A", "b", [5, 4]).status("b") == "prone"
