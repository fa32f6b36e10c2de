"""A player is knocked down."""

from collections.abc import Iterator

from pitchlab.sim.board.game import (
    AWAY,
    HOME,
    Action,
    Cause,
)
from pitchlab.sim.board.news import Item, listen
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.board.record.packed import Effect
from pitchlab.sim.foresight.playing import play_out
from pitchlab.sim.outcomes.scenes.harms import HARMS, fates_of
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
from pitchlab.sim.referee.effects.lasting import refold
from pitchlab.sim.referee.match.steps import Step, push
from pitchlab.sim.rulebook.fixtures.fixture import Fixture
from pitchlab.sim.rulebook.game.skills import Talent


def fall_scene(
    fixture: Fixture,
    victim: Profile,
    armour: int,
    injury: int,
    blocker_skills: tuple[Talent, ...] = (),
) -> Scene:
    """Each team has one player, so a rule that picks a player picks the blocker or victim."""
    start = empty_stage(fixture)
    blocker, fallen = (start.teams[side].first + SQUAD - 1 for side in (HOME, AWAY))
    enter(start, blocker, MIDDLE - 1, Profile(skills=blocker_skills))
    enter(start, fallen, MIDDLE, victim)
    dismiss_reserves(start)
    refold(start)
    start.attacker, start.defender, start.players[blocker].action = blocker, fallen, Action.BLOCK
    spare = start.rules.effect_count  # The effect after the last one carries the two bonuses.
    blow = start.rules.effects[spare] = Effect()
    blow.armour, blow.injury = armour, injury

    def fall(match: Match) -> Iterator[str]:
        open_match(match)
        news: list[Item] = []
        listen(match, news.append)
        push(match, Step.KNOCK_DOWN, fallen, blocker, effect=spare, cause=Cause.BLOCK)
        play_out(match)
        return fates_of(match, news, fallen)

    return Scene(start, fall, HARMS, fallen)
