"""What a spell would add to this turn's play with the ball.

The coach folds its effects into the target, plans the play again, and folds him back as he was. So
a spell that speeds a carrier up or weakens a guard is worth just what the better plan is.
"""

from pitchlab.sim.board.allowances import moves_left
from pitchlab.sim.board.effects.lasting import finish_fold, fold_into, start_fold
from pitchlab.sim.board.effects.selection import only
from pitchlab.sim.board.game import NOBODY, BallState
from pitchlab.sim.board.pitch.geometry import distance
from pitchlab.sim.board.queries import (
    can_be_blocked,
    carrier_of,
    has_zone,
    holds_ball,
    is_carrier,
    is_marked,
    other,
    squad,
)
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.packed import NO_EFFECT, NO_FOLD, Effect, Spell
from pitchlab.sim.board.vocabulary import Ban, Formula, Who
from pitchlab.sim.coach.ball.carrying import choose_ball_play
from pitchlab.sim.coach.ball.pick_ups import choose_pick_up
from pitchlab.sim.coach.ball.safety import holding_worth, look_out
from pitchlab.sim.coach.blocking.sacking import best_hit_on_carrier
from pitchlab.sim.coach.choices import (
    WORTHLESS,
    is_available,
    is_loaded_caster,
    most_promising,
    weights_of,
)
from pitchlab.sim.coach.magic.effect_worth import BLOWS
from pitchlab.sim.jit.bits import has_bit
from pitchlab.sim.jit.decorators import jitable

NEAREST_HELPERS = 2
GUARD_SQUARES = 2
LIKELY_SACK = 0.2  # Of what his fall would be worth.
MARKED_DELAY = 3  # In squares.
POOR_AND_GOOD = (0.25, 0.75)  # The luck of the two throws that stand for a spell's dice.


@jitable
def _play_worth(match: Match) -> float:
    """The worth of the moving team's best play with the ball, or against its carrier."""
    if match.ball.state == BallState.LOOSE:
        return choose_pick_up(match).worth
    if match.ball.carrier == NOBODY:
        return 0.0
    carrier = carrier_of(match)
    if carrier.side != match.moving:
        is_open = can_be_blocked(carrier)
        return (
            best_hit_on_carrier(match, hopeful=False).worth if is_open else weights_of(match).tempo
        )
    if is_available(match, carrier):
        return choose_ball_play(match, carrier).worth
    look_out(match, carrier)
    return holding_worth(match, carrier, carrier.square)


@jitable
def key_players(match: Match, side: int) -> int:
    """A mask of those on whom the play turns: whoever is at the ball, or nearest to it."""
    ball, players, helpers = match.ball.square, only(match.ball.carrier), 0
    for rival in squad(match, other(side)):
        is_close = has_zone(rival) and distance(rival.square, ball) <= GUARD_SQUARES
        players |= only(rival.number) if is_close else 0
    if holds_ball(match, side):
        return players | match.notes.obstacles
    for mate in squad(match, side):
        if is_available(match, mate) and not is_loaded_caster(match, mate):
            helpers |= only(mate.number)
            delay = (
                distance(mate.square, ball)
                - moves_left(mate)
                + MARKED_DELAY * is_marked(match, mate)
            )
            match.notes.promises[mate.number] = -float(delay)
    return players | most_promising(match, helpers, NEAREST_HELPERS)


@jitable
def _pretend(match: Match, effect: Effect, player: Player, luck: float) -> None:
    """A second action counts as a longer move, and so does a way of skipping squares."""
    dice, formula = effect.dice, effect.formula
    amount = effect.amount + int(dice.count * (1 + luck * dice.sides))
    if formula == Formula.EXTRA_ACTION:
        player.moves += player.ma
    elif formula == Formula.TELEPORT or formula == Formula.TUNNEL:
        player.moves += amount
    elif effect.fold != NO_FOLD:
        fold_into(effect.fold, player, effect, amount)
    elif has_bit(BLOWS | 1 << Formula.REMOVE, formula) and not is_carrier(match, player):
        player.bans |= 1 << Ban.TACKLE_ZONE | 1 << Ban.ACTION


@jitable
def _is_plain(effect: Effect) -> bool:
    """Whether it is sure to come to the target, and would change the play."""
    is_for_target = effect.whom.who == Who.TARGET or effect.formula == Formula.TUNNEL
    return is_for_target and not effect.is_branching


@jitable
def _worth_with(match: Match, spell: Spell, player: Player, luck: float) -> float:
    start_fold(match, player)
    index = spell.success
    while index != NO_EFFECT:
        if _is_plain(match.rules.effects[index]):
            _pretend(match, match.rules.effects[index], player, luck)
        index = match.rules.effects[index].next
    finish_fold(match, player)
    worth = _play_worth(match)
    start_fold(match, player)
    finish_fold(match, player)
    return worth


@jitable
def play_gain(match: Match, spell: Spell, player: Player) -> float:
    """What the ball play gains if the spell works on him. This overwrites the noted routes."""
    index, is_plain, is_rolled = spell.success, False, False
    while index != NO_EFFECT:
        effect = match.rules.effects[index]
        is_plain = is_plain or _is_plain(effect)
        is_rolled = is_rolled or (_is_plain(effect) and effect.dice.count > 0)
        index = effect.next
    if not is_plain:
        return 0.0
    spell_notes, available = match.notes.spell_notes, match.notes.available
    if spell_notes.play == WORTHLESS:
        spell_notes.play = _play_worth(match)
    match.notes.available &= ~only(spell_notes.trial.caster)
    worth = _worth_with(match, spell, player, POOR_AND_GOOD[0])
    if is_rolled:
        worth = (worth + _worth_with(match, spell, player, POOR_AND_GOOD[1])) / 2
    match.notes.available = available
    return worth - spell_notes.play


@jitable
def is_sack_likely(match: Match) -> bool:
    """Whether a blitz may well bring their carrier down, so that a spell should wait for it."""
    if not holds_ball(match, other(match.moving)) or not can_be_blocked(carrier_of(match)):
        return False
    choice = best_hit_on_carrier(match, hopeful=False)
    is_good = choice.worth > LIKELY_SACK * match.notes.blitz_gain
    is_safe = choice.odds >= weights_of(match).safe_approach
    return (
        is_good
        and is_safe
        and choice.player != NOBODY
        and choice.player != match.teams[match.moving].caster
    )
