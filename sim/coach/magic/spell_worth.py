"""What a spell is worth: what may come of it, weighted by its odds and its backfire.

It follows every branch of a spell's effects, with a stack in place of recursion. It weighs only
the verbs that name a `Formula`; reports name the rest.
"""

from pitchlab.sim.board.effects.conditions import condition_holds, rolling_target, weathers_on_offer
from pitchlab.sim.board.effects.selection import (
    first_in_template,
    one_for_each_team,
    only,
    open_to_pick,
    owner_of,
    select,
)
from pitchlab.sim.board.game import NOBODY, Range
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.notes import MAX_PROSPECTS, Casting
from pitchlab.sim.board.record.packed import NO_EFFECT, Effect, Selector, Spell
from pitchlab.sim.board.rolls.ball import pass_range, pass_targets
from pitchlab.sim.board.rolls.targets import casting_target
from pitchlab.sim.board.vocabulary import Aiming, At, Formula, Pick, When, Who
from pitchlab.sim.coach.choices import WORTHLESS
from pitchlab.sim.coach.magic.effect_worth import effect_worth, stake_of_turn
from pitchlab.sim.coach.magic.lasting_worth import (
    USUAL_DRIVE,
    has_yet_to_act,
    turns_after_drive,
    turns_until,
)
from pitchlab.sim.coach.odds import chance, dice_chance, mean_total
from pitchlab.sim.jit.bits import count_bits, lowest_bit, mask_of
from pitchlab.sim.jit.decorators import jitable

_BETWEEN_DRIVES = mask_of(When.having(At.BETWEEN_DRIVES))
_EVERY_TURN = mask_of((When.START_OF_TURN, When.END_OF_TURN, When.ACTION_DECLARED))
LIKELY_NATURAL = 5  # For the effects that depend on the casting roll.
SHAKEN_OFF = 2.0
RARELY = 0.2  # The share of turns in which a moment other than his action comes to a player.


@jitable
def _foresee(match: Match, effect: int, player: int, odds: float, deferred: bool) -> None:
    spell_notes = match.notes.spell_notes
    if effect != NO_EFFECT and odds > 0.0 and spell_notes.depth < MAX_PROSPECTS:
        prospect = spell_notes.prospects[spell_notes.depth]
        prospect.effect, prospect.player = effect, player
        prospect.odds, prospect.deferred = odds, deferred
        spell_notes.depth += 1


@jitable
def _share_picked(selector: Selector, players: int) -> float:
    if selector.pick == Pick.ALL:
        return 1.0
    picked = selector.number + mean_total(selector.dice)
    return min(1.0, picked / max(1, count_bits(players)))


@jitable
def _foresee_rows(match: Match, table: Effect, player: int, odds: float) -> None:
    """Of a choice, one option stands for the best: the first, or the one now being tried."""
    index, deferred = table.success, match.notes.spell_notes.in_his_turn
    if table.formula == Formula.CHOOSE:
        for _ in range(match.notes.spell_notes.option):
            index = match.rules.effects[index].next or index
        _foresee(match, match.rules.effects[index].success, player, odds, deferred)
        return
    while index != NO_EFFECT:
        row = match.rules.effects[index]
        lowest = lowest_bit(row.subject)
        beyond = lowest + count_bits(row.subject)
        share = dice_chance(table.dice, lowest) - dice_chance(table.dice, beyond)
        _foresee(match, row.success, player, odds * share, deferred)
        index = row.next


@jitable
def _times_watched(match: Match, watch: Effect, player: Player) -> float:
    """How often its moment would come. One that he can shake off comes twice at most."""
    turns = float(turns_until(match, player.side, watch.until))
    if watch.watches & _BETWEEN_DRIVES != 0:
        return turns_after_drive(match, player.side, watch.until) / USUAL_DRIVE
    if watch.watches & _EVERY_TURN == 0:
        return RARELY * turns
    turns += int(has_yet_to_act(match, player))
    return min(turns, SHAKEN_OFF) if watch.once else turns


@jitable
def _foresee_branches(
    match: Match, effect: Effect, player: int, odds: float, casting: Casting
) -> float:
    """Stack what follows for a player, or NOBODY. Returns the chance that his roll fails."""
    deferred = match.notes.spell_notes.in_his_turn
    if effect.formula == Formula.WATCH:
        times = _times_watched(match, effect, match.players[player])
        _foresee(match, effect.success, player, odds * times, True)
    elif effect.formula == Formula.TABLE or effect.formula == Formula.CHOOSE:
        _foresee_rows(match, effect, player, odds)
    elif effect.formula == Formula.DO:
        _foresee(match, effect.success, player, odds, deferred)
    elif effect.formula == Formula.ROLL:
        rolled_for = NOBODY if effect.rolled_once else player
        passes = dice_chance(effect.dice, rolling_target(match, effect, rolled_for, casting))
        _foresee(match, effect.success, player, odds * passes, deferred)
        _foresee(match, effect.failure, player, odds * (1.0 - passes), deferred)
        return 1.0 - passes
    return 1.0


@jitable
def _foresee_each(
    match: Match, effect: Effect, players: int, odds: float, casting: Casting
) -> None:
    while players:
        in_order = effect.whom.who == Who.TEMPLATE
        number = lowest_bit(first_in_template(match, casting, players) if in_order else players)
        players &= ~only(number)
        missed = _foresee_branches(match, effect, number, odds, casting)
        odds *= missed if effect.first_only else 1.0


@jitable
def _weigh(match: Match, effect: Effect, player: int, odds: float, casting: Casting) -> float:
    """What it is worth in itself. What follows from it goes on the stack."""
    deferred = match.notes.spell_notes.in_his_turn
    _foresee(match, effect.next, player, odds, deferred)
    if not condition_holds(match, effect, player, casting):
        _foresee(match, effect.otherwise, player, odds, deferred)
        return 0.0
    players = select(match, effect.whom, owner_of(effect, casting), player, casting)
    players = players if effect.whom.pick == Pick.ALL else open_to_pick(match, effect.whom, players)
    odds *= _share_picked(effect.whom, players)
    players = one_for_each_team(match, players) if effect.per_team else players
    if effect.rolled_once:
        _foresee_branches(match, effect, player, odds, casting)
    elif effect.is_branching:
        _foresee_each(match, effect, players, odds, casting)
    else:
        if effect.formula == Formula.WEATHER and weathers_on_offer(match, effect) != 0:
            _foresee(match, effect.success, player, odds, deferred)
        return odds * effect_worth(match, effect, players, casting)
    return 0.0


@jitable
def effects_worth(match: Match, first: int, player: int, casting: Casting) -> float:
    """What a list of effects is worth to the casting team. `player` may be NOBODY."""
    spell_notes, worth = match.notes.spell_notes, 0.0
    _foresee(match, first, player, 1.0, False)
    while spell_notes.depth > 0:
        spell_notes.depth -= 1
        prospect = spell_notes.prospects[spell_notes.depth]
        spell_notes.in_his_turn = prospect.deferred
        effect = match.rules.effects[prospect.effect]
        worth += _weigh(match, effect, prospect.player, prospect.odds, casting)
    spell_notes.in_his_turn = False
    return worth


@jitable
def _thrown_worth(match: Match, casting: Casting, on_target: float) -> float:
    """A stray throw is taken to do nothing, and a fumble to cost the turn."""
    caster = match.players[casting.caster]
    band = pass_range(match, caster, casting.origin, casting.square)
    if band == Range.TOO_FAR:
        return 0.0
    thrown, accurate = pass_targets(match, caster, casting.origin, band)
    fumble = (1.0 - chance(thrown)) * stake_of_turn(match, casting.side)
    return chance(accurate) * on_target - fumble


@jitable
def _best_option(match: Match, spell: Spell, casting: Casting) -> float:
    """Its success is weighed once for each option of a choice that it starts with."""
    best = WORTHLESS
    for option in range(spell.options):
        match.notes.spell_notes.option = option
        best = max(best, effects_worth(match, spell.success, casting.caster, casting))
    match.notes.spell_notes.option = 0
    return best


@jitable
def casting_worth(match: Match, casting: Casting) -> float:
    """What a cast is worth, with the gain to the ball play that the notes hold."""
    spell, spell_notes = match.rules.spells[casting.spell], match.notes.spell_notes
    casting.natural = LIKELY_NATURAL
    success = _best_option(match, spell, casting) + spell_notes.gain
    if casting.caster == NOBODY:
        return success
    if spell.aiming == Aiming.THROW:
        success = _thrown_worth(match, casting, success)
    odds = chance(casting_target(match, match.players[casting.caster], spell, casting.origin))
    if odds * success <= spell_notes.choice.worth:
        return odds * success  # It cannot be the best, so spare the look at its backfire.
    failure = effects_worth(match, spell.failure, casting.caster, casting)
    casting.swing = success - failure
    return odds * success + (1.0 - odds) * failure
