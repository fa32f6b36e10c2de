"""When to cast a spell or to play a card.

A spell is cast when its best use beats a threshold, which is what waiting could bring. The coach
looks several times in a turn: before the blitz, after it, once the cage is made, and last of all.
A spell that needs no follow-up, and could end the turn, waits for the last of these.
"""

import math

from pitchlab.sim.board.allowances import can_cast, may_declare, moves_left
from pitchlab.sim.board.effects.selection import is_among, only
from pitchlab.sim.board.game import NOBODY, Action
from pitchlab.sim.board.pitch.geometry import ROWS
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.notes import Casting
from pitchlab.sim.board.vocabulary import Moment
from pitchlab.sim.coach.choices import WORTHLESS, declare, is_available, start_choice, weights_of
from pitchlab.sim.coach.magic.aiming import copy_casting, try_spell
from pitchlab.sim.coach.magic.one_use_effects import patience_of
from pitchlab.sim.coach.magic.what_if import is_sack_likely
from pitchlab.sim.coach.movement.flood import free_reach, walk_to
from pitchlab.sim.jit.bits import has_bit, lowest_bit
from pitchlab.sim.jit.decorators import jitable

WORTH_WAITING = 0.002  # By which a later cast must be better, for the caster to be kept back.


@jitable
def _reserve(match: Match, side: int, spells: int) -> float:
    """What the best of these spells could bring if it is kept."""
    promise = 0.0
    while spells:
        promise = max(promise, match.rules.spells[lowest_bit(spells)].promise)
        spells &= spells - 1
    return match.teams[side].playbook.magic.least_worth + promise * patience_of(match, side)


@jitable
def _best_use(match: Match, spells: int, to_beat: float, late: bool) -> bool:
    """Whether any of these has a use that beats a worth. The notes then hold the best."""
    spell_notes = match.notes.spell_notes
    start_choice(spell_notes.choice, to_beat)
    spell_notes.late, spell_notes.play = late, WORTHLESS
    while spells:
        try_spell(match, lowest_bit(spells))
        spells &= spells - 1
    spell_notes.late = False
    return spell_notes.choice.purpose == Action.CAST


@jitable
def is_ready_to_cast(match: Match) -> bool:
    if not can_cast(match, match.moving):
        return False
    caster = match.players[match.teams[match.moving].caster]
    return is_available(match, caster) and may_declare(match, caster, Action.CAST)


@jitable
def _size_up(match: Match, caster: Player) -> float:
    """Note where he can cast from, and return the threshold."""
    spell_notes, team = match.notes.spell_notes, match.teams[caster.side]
    reach = free_reach(match, caster, moves_left(caster))
    for row in range(ROWS):
        spell_notes.reach.rows[row] = reach.rows[row]
    spell_notes.trial.side, spell_notes.trial.caster = caster.side, caster.number
    spell_notes.trial.between_turns = False
    return _reserve(match, caster.side, team.spells) / math.sqrt(team.casts)


@jitable
def declare_cast(match: Match, caster: Player, casting: Casting) -> None:
    copy_casting(casting, match.plan.casting)
    declare(match, caster, Action.CAST, Action.CAST, NOBODY)
    walk_to(match, caster, casting.origin)


@jitable
def _keep_back(match: Match, caster: int) -> None:
    notes = match.notes
    notes.earmarked = notes.earmarked & ~notes.spell_notes.waiting | only(caster)
    notes.spell_notes.waiting = only(caster)


@jitable
def plan_cast(match: Match, is_early: bool, is_last: bool) -> bool:
    """Early in a turn he casts only what is better cast early, and not if the ball needs him."""
    team, spell_notes = match.teams[match.moving], match.notes.spell_notes
    caster = match.players[team.caster]
    _keep_back(match, NOBODY)
    if is_among(match.notes.earmarked, caster) and not is_last:
        return False
    threshold = _size_up(match, caster)
    can_wait = not is_last and _best_use(match, team.spells, threshold, True)
    later = spell_notes.choice.worth if can_wait else threshold
    margin = weights_of(match).unused_player if is_early else -WORTH_WAITING
    if _best_use(match, team.spells, later + margin if can_wait else threshold, False):
        declare_cast(match, caster, spell_notes.best)
        return True
    is_pressing = not is_early or later > weights_of(match).tempo
    _keep_back(match, caster.number if can_wait and is_pressing else NOBODY)
    return False


@jitable
def plan_opening_cast(match: Match) -> bool:
    """Before the blitz, which a spell may help. If that could do the spell's job, it goes first."""
    spell_notes = match.notes.spell_notes
    spell_notes.blitz_first = spell_notes.looks_again = is_sack_likely(match)
    casts = plan_cast(match, is_early=True, is_last=False)
    spell_notes.blitz_first = False
    return casts


@jitable
def _playable(match: Match, side: int, moment: int) -> int:
    """A mask of the cards in a team's hand that can be played at this moment."""
    cards, hand = 0, match.teams[side].hand
    while hand:
        card = lowest_bit(hand)
        cards |= int(has_bit(match.rules.spells[card].moments, moment)) << card
        hand &= hand - 1
    return cards


@jitable
def choose_card(match: Match, side: int, moment: int) -> bool:
    """Whether to play one now. The notes then hold it and its target."""
    cards, spell_notes = _playable(match, side, moment), match.notes.spell_notes
    if cards == 0:
        return False
    trial = spell_notes.trial
    trial.side, trial.caster = side, NOBODY
    trial.between_turns = moment == Moment.END_OF_OPPONENTS_TURN
    if moment == Moment.AT_ONCE:
        return _best_use(match, cards, WORTHLESS, False)
    while cards:
        rivals = cards & match.rules.spells[lowest_bit(cards)].discards
        cards &= ~rivals
        if _best_use(match, rivals, _reserve(match, side, rivals), moment == Moment.END_OF_TURN):
            return True
    return False
