"""The handlers of the effects that give something to a team, or take it away."""

from pitchlab.sim.board.edition import plays
from pitchlab.sim.board.game import NOBODY, Switch
from pitchlab.sim.board.record.counts import Tally
from pitchlab.sim.board.record.journal import Cell, Happening
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.board.record.packed import Effect
from pitchlab.sim.board.vocabulary import Until
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.actions.cards import draw_card
from pitchlab.sim.referee.effects.handlers import on_team
from pitchlab.sim.referee.kick_off.fans import count_support
from pitchlab.sim.referee.tracking.journal import (
    amend,
    record_plainly,
)


@jitable
def _gift(effect: Effect) -> int:
    return 0 if effect.is_core else max(0, effect.amount)


@on_team
def change_rerolls(match: Match, effect: Effect, side: int) -> None:
    """A loss for the whole match takes only those that were bought."""
    team = match.teams[side]
    change = max(effect.amount, -team.rerolls_bought) if effect.once else effect.amount
    team.rerolls_bought += change if effect.once else 0
    team.rerolls = max(0, team.rerolls + change)
    team.drive_rerolls += max(0, change) if effect.until == Until.END_OF_DRIVE else 0
    team.drive_rerolls = min(team.drive_rerolls, team.rerolls)
    team.gifts.rerolls += _gift(effect)
    team.gifts.rerolls_bought += _gift(effect) if effect.once else 0


@on_team
def change_bribes(match: Match, effect: Effect, side: int) -> None:
    match.teams[side].bribes = max(0, match.teams[side].bribes + effect.amount)
    match.teams[side].gifts.bribes += _gift(effect)


@on_team
def change_apothecaries(match: Match, effect: Effect, side: int) -> None:
    match.teams[side].apothecaries = max(0, match.teams[side].apothecaries + effect.amount)
    match.teams[side].gifts.apothecaries += _gift(effect)


@on_team
def change_cheerleaders(match: Match, effect: Effect, side: int) -> None:
    match.teams[side].cheerleaders = max(0, match.teams[side].cheerleaders + effect.amount)
    match.teams[side].gifts.cheerleaders += _gift(effect)


@on_team
def change_assistant_coaches(match: Match, effect: Effect, side: int) -> None:
    team = match.teams[side]
    team.assistant_coaches = max(0, team.assistant_coaches + effect.amount)
    team.gifts.assistant_coaches += _gift(effect)


@on_team
def change_fans(match: Match, effect: Effect, side: int) -> None:
    team = match.teams[side]
    fewest = -team.gate if plays(match, Switch.DEDICATED_FANS) else 0
    team.fan_factor = max(fewest, team.fan_factor + effect.amount)
    count_support(match)


@on_team
def change_score(match: Match, effect: Effect, side: int) -> None:
    tally = match.teams[side].tally
    change = max(effect.amount, -tally[Tally.TOUCHDOWNS])
    tally[Tally.TOUCHDOWNS] += change
    for _ in range(abs(change)):
        record_plainly(
            match, Happening.TOUCHDOWN if change > 0 else Happening.TOUCHDOWN_LOST, NOBODY
        )
        amend(match, Cell.SIDE, side)
        amend(match, Cell.EFFECT, match.now.effect)


@on_team
def draw(match: Match, effect: Effect, side: int) -> None:
    draw_card(match, side, effect.subject, effect.amount)
