"""What is counted for a team: its actions, its turnovers and its caster's points."""

from pitchlab.sim.board.game import NOBODY
from pitchlab.sim.board.news import News, tell
from pitchlab.sim.board.record.counts import Tally
from pitchlab.sim.board.record.journal import Happening
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.tracking.journal import (
    record_plainly,
)

# Star Player Points.
FOR_COMPLETION = 1
FOR_CASUALTY = 2
FOR_INTERCEPTION = 2
FOR_TOUCHDOWN = 3


@jitable
def count(match: Match, side: int, tally: int) -> None:
    match.teams[side].tally[tally] += 1


@jitable
def earn(match: Match, player: Player, points: int) -> None:
    """Add Star Player Points. Only a caster's are counted, and not while he is transformed."""
    team = match.teams[player.side]
    if team.caster == player.number and not player.transformed:
        team.tally[Tally.CASTER_SPP] += points


@jitable
def cause_turnover(match: Match, side: int) -> None:
    """End the turn, if it is this side's."""
    is_moving = match.in_turn and match.moving == side and not match.casting.between_turns
    if is_moving and not match.turnover:
        match.turnover = True
        count(match, side, Tally.TURNOVERS)
        tell(match, News.TURNOVER)
        record_plainly(match, Happening.TURNOVER, match.plan.player if match.is_acting else NOBODY)
