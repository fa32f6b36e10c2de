"""The fans, and what they add at the kick-off."""

from pitchlab.sim.board.edition import plays
from pitchlab.sim.board.game import AWAY, D3, D6, HOME, Roll, Skill, Switch
from pitchlab.sim.board.news import News, tell
from pitchlab.sim.board.queries import has, is_playing, other, squad
from pitchlab.sim.board.record.match import Match
from pitchlab.sim.board.rolls.dice import EVERY_TOTAL, roll_dice, roll_die
from pitchlab.sim.jit.decorators import jitable


@jitable
def _fame(fans: int, rival_fans: int) -> int:
    return 2 if fans >= 2 * rival_fans else 1 if fans > rival_fans else 0


@jitable
def count_support(match: Match) -> None:
    for side in (HOME, AWAY):
        team, rivals = match.teams[side], match.teams[other(side)]
        if plays(match, Switch.DEDICATED_FANS):
            team.support = team.fan_factor + team.gate
        elif match.rules.counts_all_fans:
            team.support = team.fan_factor
        else:
            team.support = _fame(team.fan_factor + team.gate, rivals.fan_factor + rivals.gate)
    tell(match, News.FANS)


@jitable
def open_gates(match: Match) -> None:
    for side in (HOME, AWAY):
        team = match.teams[side]
        if plays(match, Switch.DEDICATED_FANS):
            team.gate = roll_die(match, Roll.FANS, team.first, D3)
        else:
            team.gate = roll_dice(match, Roll.FANS, team.first, 2, D6, EVERY_TOTAL)
    count_support(match)


@jitable
def support_of(match: Match, side: int) -> int:
    """What its fans add to a kick-off event, with 1 for each Fan Favourite on the pitch."""
    support = match.teams[side].support
    for player in squad(match, side):
        support += int(has(player, Skill.FAN_FAVOURITE) and is_playing(player))
    return support
