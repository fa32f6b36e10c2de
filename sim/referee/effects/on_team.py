"""What an effect gives to a whole team, or takes from it."""

from pitchlab.sim.board.edition import plays
from pitchlab.sim.board.effects.selection import whole_team
from pitchlab.sim.board.game import AWAY, HOME, NOBODY, Switch
from pitchlab.sim.board.record.counts import Tally
from pitchlab.sim.board.record.match import Match, Team
from pitchlab.sim.board.record.packed import Effect
from pitchlab.sim.board.vocabulary import Until, Verb
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.actions.cards import draw_card
from pitchlab.sim.referee.effects.firing import take_effect
from pitchlab.sim.referee.kick_off.fans import count_support


@jitable
def _change_rerolls(team: Team, effect: Effect) -> None:
    """For good, it takes only those that were bought."""
    change = max(effect.amount, -team.rerolls_bought) if effect.once else effect.amount
    team.rerolls_bought += change if effect.once else 0
    team.rerolls = max(0, team.rerolls + change)
    team.drive_rerolls += max(0, change) if effect.until == Until.END_OF_DRIVE else 0
    team.drive_rerolls = min(team.drive_rerolls, team.rerolls)


@jitable
def _change_stock(team: Team, effect: Effect) -> None:
    if effect.verb == Verb.BRIBES:
        team.bribes = max(0, team.bribes + effect.amount)
    elif effect.verb == Verb.APOTHECARIES:
        team.apothecaries = max(0, team.apothecaries + effect.amount)
    elif effect.verb == Verb.TOUCHDOWNS:
        team.tally[Tally.TOUCHDOWNS] = max(0, team.tally[Tally.TOUCHDOWNS] + effect.amount)
    else:
        _change_rerolls(team, effect)


@jitable
def give_to_teams(match: Match, index: int, players: int) -> None:
    """For each team that has any of these players."""
    effect = match.rules.effects[index]
    for side in (HOME, AWAY):
        team = match.teams[side]
        if players & whole_team(match, side) == 0:
            continue
        take_effect(match, index, NOBODY)
        if effect.verb == Verb.DRAW:
            draw_card(match, side, effect.subject, effect.amount)
        elif effect.verb == Verb.FANS:
            fewest = -team.gate if plays(match, Switch.DEDICATED_FANS) else 0
            team.fan_factor = max(fewest, team.fan_factor + effect.amount)
            count_support(match)
        else:
            _change_stock(team, effect)
