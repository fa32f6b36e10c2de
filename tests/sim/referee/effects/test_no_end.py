"""Rules that would make play go on for ever, or leave it no room."""

from pitchlab.sim.board.game import Action, BallState, Status
from pitchlab.sim.board.news import News
from pitchlab.sim.board.pitch.geometry import HALF_LENGTH, WIDTH, square_at
from pitchlab.sim.board.pitch.placing import put_ball
from pitchlab.sim.board.pitch.terrain import lay_terrain
from pitchlab.sim.board.record.counts import Log
from pitchlab.sim.referee.match.steps import Step
from tests.pitch import E, Pitch
from tests.sim.referee.classic.test_traits import aim_bombs_at_players

WALLS = "kind: stadium, terrain: {name: Wall, wall: true}"
RING = [(x, y) for x in range(3) for y in range(3) if (x, y) != (1, 1)]


def dropped(pitch, x, y, state=BallState.DROPPED):
    put_ball(pitch.match, pitch.square(x, y), state)
    return pitch.run()


def test_a_ball_that_is_walled_in_comes_to_rest():
    pitch = dropped(Pitch(".", WALLS).lay("Wall", *RING), 1, 1)
    assert (pitch.match.ball.state, pitch.where("*")) == (BallState.LOOSE, (1, 1))


def test_one_walled_in_with_a_fallen_player_rests_outside():
    pitch = Pitch(". . .\n. A .", WALLS, A="prone").lay("Wall", *RING)
    x, y = dropped(pitch, 1, 1).where("*")
    assert max(abs(x - 1), abs(y - 1)) == 2


def test_a_throw_in_that_always_clears_the_pitch_comes_to_rest():
    rule = f"kind: stadium, effects: [{'{extra: throw-in-squares, by: 8}, ' * 4}]"
    pitch = Pitch(".", rule, at=(9, 1))
    pitch.match.ball.inwards = square_at(0, 1)
    assert dropped(pitch, 0, 0, BallState.IN_THE_CROWD).match.ball.state == BallState.LOOSE


def test_terrain_that_keeps_throwing_him_back_onto_itself_is_cut_short():
    spring = "{name: Spring, effects: [{when: square-reached, throw: player, distance: 1}]}"
    sure = "kind: general, effects: [edges: walls, {when: going-down, cancel: fall}]"
    pitch = Pitch("A . .", f"kind: stadium, terrain: {spring}", sure, at=(1, 1))
    for column in range(1, 27):
        for row in range(1, WIDTH + 1):
            lay_terrain(pitch.match, square_at(column, row), pitch.terrains.index("Spring"))
    assert pitch.move("A", E).match.log[Log.CUT_CHAINS] > 0


def test_a_bomb_that_is_always_caught_goes_off_in_the_end(monkeypatch):
    aim_bombs_at_players(monkeypatch)
    sure = "kind: general, effects: [{succeed: [pass, catch]}]"
    pitch = Pitch("A . . b", sure, A="Bombardier")
    pitch.act("A", Action.THROW_BOMB, Action.THROW_BOMB, at=(3, 0))
    assert pitch.heard(News.KNOCKED_DOWN)


def test_a_half_ends_though_every_drive_is_restarted_before_its_first_turn():
    effects = "{when: ball-lands, restart: drive}, {when: ball-gained, restart: drive}"
    pitch = Pitch(
        ".", f"kind: general, effects: [{effects}, {{remap: kick-off, results: {{10: 7}}}}]"
    )
    pitch.match.in_turn = False
    assert pitch.step(Step.START_HALF, value=1).match.depth == 0


def test_with_no_room_in_his_half_a_player_stays_in_the_reserves():
    pitch = Pitch(".", WALLS)
    for column in range(1, HALF_LENGTH):
        for row in range(1, WIDTH + 1):
            lay_terrain(pitch.match, square_at(column, row), pitch.terrains.index("Wall"))
    team = pitch.set_up().match.players[pitch.home.first : pitch.home.end]
    assert {(player.status, player.square > 0) for player in team} == {
        (Status.STANDING, True),
        (Status.RESERVE, False),
    }
