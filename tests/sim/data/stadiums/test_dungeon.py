from itertools import combinations

import pytest

from pitchlab.sim.board.game import BallState, Status
from pitchlab.sim.board.news import News
from pitchlab.sim.board.pitch.geometry import (
    NOWHERE,
    SQUARES,
    as_seen,
    column_of,
    distance,
    row_of,
    square_at,
)
from pitchlab.sim.board.pitch.placing import give_ball, place
from pitchlab.sim.board.queries import squad
from pitchlab.sim.board.rolls.dice import load
from pitchlab.sim.referee.match.drives import set_both_up
from pitchlab.sim.referee.match.dungeon import lay_out_dungeon
from pitchlab.sim.referee.match.steps import Step
from tests.pitch import HOLDS, KNOCKED_OUT, PUSH, SW, E, Pitch, W

# The map's chests and teleporters, in the order that the die numbers them.
CHESTS = [(12, 2), (16, 3), (10, 7), (17, 9), (11, 13), (15, 14)]
PADS = [(15, 2), (5, 6), (23, 7), (4, 9), (22, 10), (12, 14)]


def dungeon(diagram, at, board=Pitch, **options):
    pitch = board(diagram, "dungeonbowl", at=at, **options)
    lay_out_dungeon(pitch.match)
    if pitch.match.ball.state == BallState.OFF_PITCH:
        pitch.match.ball.hiding_place = square_at(*CHESTS[0])
    return pitch


def squares_of(pitch, name):
    kind = pitch.terrains.index(name)
    return [(column_of(s), row_of(s)) for s in range(SQUARES) if pitch.match.terrain[s] == kind]


def place_of(pitch, letter):
    return column_of(pitch[letter].square), row_of(pitch[letter].square)


def pad(at):
    """The die that picks it."""
    return sorted(PADS, key=lambda each: square_at(*each)).index(at) + 1


def test_the_map_has_six_chests_and_six_pads_and_is_the_same_from_either_end():
    pitch = dungeon(".", (1, 8))
    assert set(squares_of(pitch, "Chest")) == set(CHESTS)
    assert set(squares_of(pitch, "Teleporter")) == set(PADS)
    for name in ("Wall", "Chest", "Teleporter"):
        squares = squares_of(pitch, name)
        assert {(27 - column, 16 - row) for column, row in squares} == set(squares)


def test_chests_are_far_from_the_end_zones_and_from_each_other():
    assert all(1 + 8 <= column <= 26 - 8 for column, _ in CHESTS)
    gaps = [distance(square_at(*a), square_at(*b)) for a, b in combinations(CHESTS, 2)]
    assert min(gaps) >= 4


def whole_match(monkeypatch, board, play_turn):
    monkeypatch.setattr("pitchlab.sim.referee.actions.sequence.next_action", play_turn)
    pitch = board(".", "dungeonbowl")
    pitch.match.in_turn = False
    return pitch


def test_six_start_one_joins_each_turn_and_sixteen_turns_end_it(monkeypatch, board):
    turns = []

    def play_turn(match, _frame):
        turns.append([p.square for p in squad(match, match.moving) if p.square != NOWHERE])

    pitch = whole_match(monkeypatch, board, play_turn).step(Step.START_MATCH)
    assert [len(squares) for squares in turns[:4]] == [7, 7, 8, 8]
    assert [list(map(column_of, turns[0] + turns[1])).count(end) for end in (1, 26)] == [6, 6]
    assert (len(turns), len(pitch.heard(News.HALF)), pitch.heard(News.KICK)) == (32, 1, [])


def test_the_first_touchdown_ends_it(monkeypatch):
    def play_turn(match, _frame):
        runner = next(p for p in squad(match, match.moving) if p.square != NOWHERE)
        place(
            match,
            runner,
            as_seen(match.teams[match.moving].facing, square_at(26, 11)),
            Status.STANDING,
        )
        give_ball(match, runner)

    pitch = whole_match(monkeypatch, Pitch, play_turn).step(Step.START_MATCH)
    assert (len(pitch.heard(News.TOUCHDOWN)), len(pitch.heard(News.TURN))) == (1, 1)


def test_nobody_wakes_even_at_a_restart():
    pitch = dungeon("A", (1, 8), A="knocked-out")
    load(pitch.match, lambda roll, count, sides, cuts: count * sides)
    set_both_up(pitch.match)
    assert pitch.status("A") == "knocked-out"


def test_one_chest_holds_the_ball():
    pitch = dungeon("A .", (11, 2)).move("A", E, dice=[3])
    assert (pitch.carrier, pitch.ground(1, 0)) == ("A", "")


def test_any_other_floors_the_opener_and_everyone_beside_him(board):
    pitch = dungeon("A . b c", (9, 7), board).move("A", E, dice=[HOLDS, HOLDS])
    assert [pitch.status(x) for x in "Abc"] == ["prone", "prone", "standing"]
    assert (pitch.turnover, pitch.ground(1, 0)) == (True, "")


def test_a_teleporter_takes_him_to_the_pad_rolled_for_one_more_square(monkeypatch):
    spent = []
    monkeypatch.setattr(
        "pitchlab.sim.referee.actions.sequence.go_on", lambda _, player: spent.append(player.moved)
    )
    pitch = dungeon("A .", (4, 6)).move("A", E, dice=[pad((23, 7))])
    assert (place_of(pitch, "A"), spent, pitch.turnover) == ((23, 7), [2], False)


@pytest.fixture
def no_coach(monkeypatch):
    """He does not think again after a jump."""
    monkeypatch.setattr("pitchlab.sim.referee.actions.sequence.go_on", lambda *_: None)


@pytest.mark.usefixtures("no_coach")
def test_rolling_his_own_pad_loses_him_for_the_match():
    pitch = dungeon("A .", (4, 6)).move("A", E, dice=[pad((5, 6))])
    assert pitch["A"].square == NOWHERE
    assert pitch.status("A") != "reserve"


@pytest.mark.usefixtures("no_coach")
def test_whoever_is_on_the_exit_jumps_on():
    pitch = dungeon("A .\n. .\n. .\nb .", (4, 6)).move("A", E, dice=[pad((4, 9)), 1])
    assert place_of(pitch, "A") == (4, 9)
    assert place_of(pitch, "b") in set(PADS) - {(4, 9), (5, 6)}


@pytest.mark.usefixtures("no_coach")
def test_a_second_jump_in_a_turn_is_an_injury_roll():
    pitch = dungeon("A .", (4, 6)).move("A", E, dice=[pad((4, 9))])
    assert pitch.move("A", E, W, dice=[pad((23, 7)), KNOCKED_OUT]).status("A") == "knocked-out"


@pytest.mark.usefixtures("no_coach")
def test_a_ball_is_not_left_out_of_reach_on_a_teleporter():
    assert dungeon("A * .", (4, 6)).move("A", E, dice=[pad((23, 7)), E]).where("*") == (2, 0)


def test_a_wall_stops_a_player_a_push_and_a_bounce():
    assert dungeon("A .", (7, 5)).move("A", E, dice=[]).shows("A .")
    assert dungeon("b\nA", (9, 7)).block("A", "b", [PUSH]).shows("b\nA")
    assert dungeon("A *", (6, 5)).move("A", E, dice=[1, E, W]).shows("* A")


def test_a_pass_is_knocked_down_by_a_wall_and_may_not_be_long():
    pitch = dungeon("A . . . . B", (7, 5), A="ball").throw("A", "B", dice=[SW])
    assert (pitch.where("*"), pitch.turnover) == ((0, 1), True)
    assert dungeon("A . . . . . B", (2, 8), A="ball").throw("A", "B", dice=[6, 6]).carrier == "B"
    assert dungeon("A . . . . . . B", (2, 8), A="ball").throw("A", "B", dice=[]).carrier == "A"
