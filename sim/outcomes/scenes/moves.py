"""Dodges, rushes and leaps. He succeeds if he gets there and is still standing."""

from collections.abc import Iterator, Sequence

from pitchlab.sim.board.game import (
    Action,
    Status,
)
from pitchlab.sim.board.news import News
from pitchlab.sim.board.pitch.geometry import (
    STRIDE,
)
from pitchlab.sim.board.queries import is_standing
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.outcomes.scenes.actors import Actors, Stage, act, play
from pitchlab.sim.outcomes.scenes.staging import (
    MIDDLE,
    Profile,
    Scene,
)
from pitchlab.sim.rulebook.fixtures.fixture import Fixture

SUCCESS, FAILURE = RESULTS = ("success", "failure")
MAX_DODGES = 4
MAX_ZONES_ON_A_RUN = 4  # On each square of several dodges.
_LEAP = 2
# From the square that he moves to. The first four are also beside the one that he dodges from.
_ROUND_DESTINATION = (-1 - STRIDE, -1 + STRIDE, -STRIDE, STRIDE, 1 - STRIDE, 1 + STRIDE, 1)
MAX_ZONES = len(_ROUND_DESTINATION)
OUT_OF_REACH = -2 * STRIDE  # Too far to mark him, and near enough for Disturbing Presence.


def _moving(stage: Stage, path: Sequence[int], *, rushes: bool = False) -> Scene:
    def move(match: Match, player: Player) -> Iterator[str]:
        player.moved = player.squares_moved = player.moves if rushes else 0
        act(match, player, Action.MOVE, path=path)
        news = play(match, until_down=player.number)
        strides = sum(item.news == News.MOVES and item.player == player.number for item in news)
        yield SUCCESS if strides >= len(path) and is_standing(player) else FAILURE

    return stage.scene(RESULTS, move)


def mark(stage: Stage, opponent: Profile, square: int, offsets: Sequence[int]) -> None:
    """Put opponents round a square. The first has the skills, or else one who is out of reach."""
    for rank, offset in enumerate(offsets or [OUT_OF_REACH] * bool(opponent.skills)):
        stage.add_opponent(square + offset, Profile() if rank else opponent)


def dodge_scene(fixture: Fixture, actors: Actors, zones: int, times: int = 1) -> Scene:
    """He dodges from an opponent into so many tackle zones. Several dodges run along a row."""
    stage, path = Stage(fixture, actors), range(MIDDLE + 1, MIDDLE + 1 + times)
    if times == 1:
        stage.add_opponent(MIDDLE - 1, actors.opponent)
        mark(stage, Profile(), MIDDLE + 1, _ROUND_DESTINATION[:zones])
        return _moving(stage, path)
    for lane in range(zones):  # An opponent marks three squares of the row.
        row, first = STRIDE if lane % 2 else -STRIDE, lane // 2
        for column in range(first, times + 2, 3):
            stage.add_opponent(MIDDLE + row + column, Profile() if lane else actors.opponent)
    return _moving(stage, path)


def rush_scene(fixture: Fixture, actors: Actors, times: int = 1) -> Scene:
    """He has used up his movement, and nobody is near."""
    return _moving(Stage(fixture, actors), range(MIDDLE + 1, MIDDLE + 1 + times), rushes=True)


def leap_scene(fixture: Fixture, actors: Actors, zones: int) -> Scene:
    """Over a prone opponent, into so many tackle zones. One with skills marks his take-off."""
    stage = Stage(fixture, actors)
    stage.add_opponent(MIDDLE + 1, Profile(), Status.PRONE)
    if actors.opponent.skills:
        stage.add_opponent(MIDDLE - 1, actors.opponent)
    mark(stage, Profile(), MIDDLE + _LEAP, _ROUND_DESTINATION[::-1][:zones])
    return _moving(stage, [MIDDLE + _LEAP])
