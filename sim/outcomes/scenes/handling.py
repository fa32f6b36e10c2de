"""Pick-ups, catches and passes."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from pitchlab.sim.board.game import (
    NOBODY,
    Action,
    BallState,
    Range,
    Throw,
)
from pitchlab.sim.board.overrides import override, usual
from pitchlab.sim.board.pitch.geometry import (
    COMPASS,
    column_of,
)
from pitchlab.sim.board.pitch.placing import put_ball
from pitchlab.sim.board.queries import is_carrier, is_standing
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.coach.ball.passing import choose_interceptor
from pitchlab.sim.coach.choices import declare
from pitchlab.sim.outcomes.scenes.actors import Actors, Stage, act, play, stop
from pitchlab.sim.outcomes.scenes.moves import FAILURE, RESULTS, SUCCESS, mark
from pitchlab.sim.outcomes.scenes.staging import (
    MIDDLE,
    Profile,
    Scene,
)
from pitchlab.sim.referee.ball.flight import fly
from pitchlab.sim.referee.match.steps import Step, push
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.packing.match import pack

NOT_THROWN, COMPLETED = "not-thrown", "completed"
THROWS = (*(throw.word for throw in reversed(Throw)), NOT_THROWN)
MAX_SQUARES = 13  # Of a pass.
_THROWER = MIDDLE - MAX_SQUARES // 2  # So that no receiver is in an end zone.
_FROM_BEHIND = sorted(COMPASS, key=lambda step: column_of(MIDDLE + step))
MAX_ZONES = len(_FROM_BEHIND)


def _getting_ball(
    fixture: Fixture, actors: Actors, zones: int, start: Callable[[Match, Player], None]
) -> Scene:
    stage = Stage(fixture, actors)
    mark(stage, actors.opponent, MIDDLE, _FROM_BEHIND[:zones])

    def get(match: Match, player: Player) -> Iterator[str]:
        start(match, player)
        play(match, until_down=player.number)
        yield SUCCESS if is_carrier(match, player) and is_standing(player) else FAILURE

    return stage.scene(RESULTS, get)


def pick_up_scene(fixture: Fixture, actors: Actors, zones: int) -> Scene:
    """He has moved on to the ball."""

    def start(match: Match, player: Player) -> None:
        declare(match, player, Action.MOVE, Action.MOVE, NOBODY)
        put_ball(match, player.square, BallState.LOOSE)
        push(match, Step.PICK_UP, player.number)

    return _getting_ball(fixture, actors, zones, start)


def catch_scene(
    fixture: Fixture, actors: Actors, zones: int, band: Range, *, is_bouncing: bool
) -> Scene:
    """An accurate pass reaches him, or else a bouncing ball does."""

    def start(match: Match, player: Player) -> None:
        match.plan.player, match.ball.thrown, match.ball.band = NOBODY, not is_bouncing, band
        put_ball(match, player.square, BallState.DROPPED)
        push(match, Step.CATCH, player.number, value=int(not is_bouncing))

    return _getting_ball(fixture, actors, zones, start)


def longest_pass(fixture: Fixture, band: Range) -> int:
    """In squares, straight along a row."""
    ruler = pack(fixture).match.rules.ruler
    return max(squares for squares in range(1, MAX_SQUARES + 1) if ruler[squares] == band)


def pass_scene(
    fixture: Fixture, actors: Actors, zones: int, squares: int, catcher: Profile | None
) -> Scene:
    """Nobody tries to intercept. With a `catcher`, it goes on to his catch of an accurate one."""
    stage = Stage(fixture, replace(actors, has_ball=True), _THROWER)
    receiver = stage.add_team_mate(_THROWER + squares, catcher or Profile())
    mark(stage, actors.opponent, _THROWER, [s for s in _FROM_BEHIND if s != squares][:zones])

    def throw(match: Match, player: Player) -> Iterator[str]:
        thrown: list[Throw] = []

        def flight(match: Match, origin: int, target: int, result: int) -> tuple[int, int]:
            thrown.append(Throw(result))
            if catcher is None or result != Throw.ACCURATE:
                stop()
            return usual(fly)(match, origin, target, result)

        override(match, {fly: flight, choose_interceptor: lambda *_: NOBODY})
        act(match, player, Action.PASS, Action.PASS, receiver)
        play(match, until_down=player.number)
        yield SUCCESS if thrown[:1] == [Throw.ACCURATE] else FAILURE
        yield thrown[0].word if thrown else NOT_THROWN
        if match.ball.carrier == receiver:
            yield COMPLETED

    return stage.scene((*RESULTS, *THROWS, *[COMPLETED] * (catcher is not None)), throw)
