"""A foul on a prone player."""

from collections.abc import Iterator

from pitchlab.sim.board.game import (
    Action,
    Status,
)
from pitchlab.sim.board.overrides import override
from pitchlab.sim.board.pitch.geometry import (
    COMPASS,
)
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.coach.blocking.fouling import wants_to_argue
from pitchlab.sim.outcomes.scenes.actors import Actors, Stage, act, play
from pitchlab.sim.outcomes.scenes.blocks import TURNOVER
from pitchlab.sim.outcomes.scenes.harms import HARMS, harm_to
from pitchlab.sim.outcomes.scenes.staging import (
    MIDDLE,
    Profile,
    Scene,
)
from pitchlab.sim.rulebook.fixtures.fixture import Fixture

SENT_OFF = Status.SENT_OFF.word
MAX_ASSISTS = len(COMPASS) - 1


def foul_scene(
    fixture: Fixture, actors: Actors, assists: int, *, bribes: int, argues: bool
) -> Scene:
    """Assists below zero are the victim's."""
    stage, squares = Stage(fixture, actors), (MIDDLE, MIDDLE + 1)
    victim = stage.add_opponent(squares[1], actors.opponent, Status.PRONE)
    add = stage.add_team_mate if assists > 0 else stage.add_opponent
    beside = [squares[assists > 0] + step for step in COMPASS]
    for square in [square for square in beside if square not in squares][: abs(assists)]:
        add(square, Profile())

    def foul(match: Match, player: Player) -> Iterator[str]:
        override(match, {wants_to_argue: lambda *_: argues})
        match.teams[player.side].bribes += bribes
        act(match, player, Action.FOUL, Action.FOUL, victim)
        yield from harm_to(play(match), victim)
        yield from [SENT_OFF] * (player.status == Status.SENT_OFF)
        yield from [TURNOVER] * match.turnover

    return stage.scene((*HARMS, SENT_OFF, TURNOVER), foul)
