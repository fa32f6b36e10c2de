"""Rolls that a rule settles with no dice, and modifiers that work once a turn."""

from pitchlab.sim.board.effects.selection import is_among, only, whole_team
from pitchlab.sim.board.news import News, tell
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.vocabulary import Verb
from pitchlab.sim.coach.magic.one_use_effects import wants_charm, wants_curse
from pitchlab.sim.jit.bits import has_bit
from pitchlab.sim.jit.decorators import jitable
from pitchlab.sim.referee.effects.lasting import let_go, refold


@jitable
def _use_up(match: Match, player: Player, verb: int, roll: int) -> None:
    """A charm that holds several players of a team works once among them."""
    for place in range(match.fold_count):
        index = int(match.folds[place])
        effect, hold = match.rules.effects[index], match.holds[index]
        fits = effect.verb == verb and effect.once and has_bit(effect.subject, roll)
        if not fits or not is_among(hold.players, player):
            continue
        if verb == Verb.MODIFY:
            hold.spent |= only(player.number)
        else:
            let_go(hold, whole_team(match, player.side))
        refold(match)
        return


@jitable
def settle(match: Match, player: Player, verb: int, roll: int) -> None:
    tell(match, News.FATED, player.number, roll, int(verb == Verb.SUCCEED))
    if has_bit(player.charms, roll):
        _use_up(match, player, verb, roll)


@jitable
def succeeds_unrolled(match: Match, player: Player, roll: int) -> bool:
    if not has_bit(player.succeeds, roll):
        return False
    if has_bit(player.charms, roll) and not wants_charm(match, player, roll):
        return False
    settle(match, player, Verb.SUCCEED, roll)
    return True


@jitable
def fails_unrolled(match: Match, player: Player, roll: int) -> bool:
    if not has_bit(player.fails, roll):
        return False
    if has_bit(player.charms, roll) and not wants_curse(match, player, roll):
        return False
    settle(match, player, Verb.FAIL, roll)
    return True


@jitable
def use_knack(match: Match, player: Player, roll: int) -> None:
    """After a roll, and any re-roll of it."""
    if has_bit(player.knacks, roll):
        _use_up(match, player, Verb.MODIFY, roll)
