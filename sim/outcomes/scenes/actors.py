"""What the scenes of tests, blocks and fouls share: one player acts, among a few others."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NoReturn

from pitchlab.sim.board.game import (
    HOME,
    NOBODY,
    Action,
    Roll,
    Status,
)
from pitchlab.sim.board.news import Item, News, listen
from pitchlab.sim.board.overrides import override
from pitchlab.sim.board.pitch.placing import give_ball
from pitchlab.sim.board.queries import other
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.vocabulary import When
from pitchlab.sim.coach.choices import declare
from pitchlab.sim.coach.rerolls import wants_reroll
from pitchlab.sim.foresight.playing import play_out
from pitchlab.sim.outcomes.scenes.staging import (
    MIDDLE,
    SQUAD,
    Profile,
    Scene,
    dismiss_reserves,
    empty_stage,
    enter,
    open_match,
)
from pitchlab.sim.referee.ball.loose_ball import bounce
from pitchlab.sim.referee.effects.lasting import refold
from pitchlab.sim.referee.match.steps import Step, push
from pitchlab.sim.rulebook.fixtures.fixture import Fixture


@dataclass(frozen=True)
class Actors:
    player: Profile = Profile()  # noqa: RUF009
    opponent: Profile = Profile()  # noqa: RUF009
    side: int = HOME  # The player's. The home team owns the rules.
    rerolls: int = 0  # Beside any that the rules give.
    has_ball: bool = False


class AnswerKnownError(Exception):
    """What follows would only add branches."""


def stop(*_: object) -> NoReturn:
    raise AnswerKnownError


class Stage:
    """The player stands on a square, in his team's first turn. East is forward for him."""

    def __init__(self, fixture: Fixture, actors: Actors, square: int = MIDDLE) -> None:
        self.start, self._actors = empty_stage(fixture), actors
        match, side = self.start, actors.side
        match.teams[side].facing, match.teams[other(side)].facing = 1, -1
        match.moving, match.teams[side].turn = side, 1
        match.teams[side].rerolls = match.teams[side].rerolls_bought = actors.rerolls
        self._unused = [[*range(team.first, team.first + SQUAD)] for team in match.teams]
        self.player = self.add_team_mate(square, actors.player)

    def add_team_mate(self, square: int, profile: Profile) -> int:
        return enter(self.start, self._unused[self._actors.side].pop(), square, profile).number

    def add_opponent(self, square: int, profile: Profile, status: int = Status.STANDING) -> int:
        number = self._unused[other(self._actors.side)].pop()
        return enter(self.start, number, square, profile, status).number

    def scene(
        self, outcomes: tuple[str, ...], trial: Callable[[Match, Player], Iterator[str]]
    ) -> Scene:
        """The trial starts once the rules have had their say before the action."""
        dismiss_reserves(self.start)
        refold(self.start)

        def from_opening(match: Match) -> Iterator[str]:
            open_match(match, When.START_OF_TURN)
            if self._actors.has_ball:
                give_ball(match, match.players[self.player])
                refold(match)
            override(match, {wants_reroll: _wants_reroll, bounce: stop})
            return trial(match, match.players[self.player])

        return Scene(self.start, from_opening, outcomes)


def _wants_reroll(_match: Match, _player: Player, roll: int, _target: int) -> bool:
    """The first failure gets it. A Dauntless roll leaves it for the block."""
    return roll != Roll.DAUNTLESS


def act(
    match: Match,
    player: Player,
    action: Action,
    purpose: Action = Action.MOVE,
    target: int = NOBODY,
    path: Sequence[int] = (),
) -> None:
    """Have him take this action next."""
    declare(match, player, action, purpose, target)
    match.plan.path[: len(path)], match.plan.length = path, len(path)
    push(match, Step.START_ACTION, player.number)


def play(match: Match, until_down: int | None = None, news: list[Item] | None = None) -> list[Item]:
    """Play until the answer is known, which it may be once a player is down. Returns the news."""
    heard = [] if news is None else news

    def hear(item: Item) -> None:
        heard.append(item)
        if item.news == News.KNOCKED_DOWN and item.player == until_down:
            stop()

    listen(match, hear)
    with suppress(AnswerKnownError):
        play_out(match)
    return heard
