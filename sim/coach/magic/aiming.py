"""Where to cast a spell from, and at what. A card needs only a target."""

from pitchlab.sim.board.allowances import moves_left
from pitchlab.sim.board.effects.selection import is_among, legal_targets, only
from pitchlab.sim.board.game import NOBODY, SLOTS, Action
from pitchlab.sim.board.pitch.area import contains, next_in
from pitchlab.sim.board.pitch.geometry import (
    COMPASS,
    LENGTH,
    NOWHERE,
    as_seen,
    distance,
    on_pitch,
    shifted,
)
from pitchlab.sim.board.queries import (
    carrier_of,
    facing_of,
    holds_ball,
    is_empty,
    is_standing,
    other,
    squad,
    zones_on,
)
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.notes import Casting
from pitchlab.sim.board.record.packed import ANY_DISTANCE, Spell
from pitchlab.sim.board.vocabulary import Aiming
from pitchlab.sim.coach.choices import TIE_BREAK, WORTHLESS, most_promising, offer, start_choice
from pitchlab.sim.coach.magic.spell_worth import casting_worth, effects_worth
from pitchlab.sim.coach.magic.what_if import key_players, play_gain
from pitchlab.sim.coach.movement.tunnels import choose_near_end
from pitchlab.sim.coach.positioning.posts import post_worth
from pitchlab.sim.coach.worth import down_worth
from pitchlab.sim.jit.bits import lowest_bit
from pitchlab.sim.jit.decorators import jitable

MARKS_WEIGHED = 2
THROWING_DISTANCE = 3
CLEAR_OF_BLAST = 2
MARKED_PENALTY = 100  # In squares: an unmarked square is better, however far from the ideal.
NO_IDEAL = -1
NEARBY = 0.01  # What each team-mate beside an opponent adds to him as a mark.
HERE_AND_AROUND = (0, *COMPASS)


@jitable
def copy_casting(source: Casting, copy: Casting) -> None:
    copy.spell, copy.side, copy.caster = source.spell, source.side, source.caster
    copy.origin, copy.target, copy.square = source.origin, source.target, source.square
    copy.aim, copy.swing, copy.between_turns = source.aim, source.swing, source.between_turns


@jitable
def _try(match: Match, origin: int, target: int, square: int, aim: int) -> None:
    """Ties break in the team's own frame of reference."""
    spell_notes = match.notes.spell_notes
    trial = spell_notes.trial
    trial.origin, trial.target, trial.square, trial.aim = origin, target, square, aim
    worth = casting_worth(match, trial)
    seen = as_seen(match.teams[trial.side].facing, square) if square != NOWHERE else 0
    if worth + TIE_BREAK * seen > spell_notes.choice.worth:
        spell_notes.choice.worth, spell_notes.choice.purpose = worth + TIE_BREAK * seen, Action.CAST
        copy_casting(trial, spell_notes.best)


@jitable
def _stand_for(match: Match, goal: int, ideal: int, most: int) -> int:
    """The square to cast from: unmarked, within `most` of the goal, and `ideal` if it can be."""
    spell_notes = match.notes.spell_notes
    caster = match.players[spell_notes.trial.caster]
    choice = start_choice(match.notes.helper, WORTHLESS)
    square = next_in(spell_notes.reach, NOWHERE)
    while square != NOWHERE:
        gap = distance(square, goal)
        cost = MARKED_PENALTY * zones_on(match, caster, square)
        if ideal != NO_IDEAL:
            cost += max(0, gap - ideal) + max(0, min(ideal, CLEAR_OF_BLAST + 1) - gap)
        if gap <= most and 1.0 - cost > choice.worth:
            offer(match, choice, post_worth(match, caster, square, NOBODY) - cost, caster, square)
        square = next_in(spell_notes.reach, square)
    return choice.square


@jitable
def _try_in_range(match: Match, spell: Spell, target: int, square: int) -> None:
    if match.notes.spell_notes.trial.caster == NOBODY:
        _try(match, NOWHERE, target, square, 0)
        return
    origin = _stand_for(match, square, NO_IDEAL, spell.target.within)
    if origin != NOWHERE:
        _try(match, origin, target, square, 0)


@jitable
def _could_reach(match: Match, spell: Spell, target: Player) -> bool:
    caster = match.notes.spell_notes.trial.caster
    if caster == NOBODY:
        return True
    gap = distance(match.players[caster].square, target.square)
    return gap <= spell.target.within + moves_left(match.players[caster])


@jitable
def _may_pretend(match: Match) -> bool:
    spell_notes = match.notes.spell_notes
    return spell_notes.trial.side == match.moving and match.in_turn and not spell_notes.late


@jitable
def _note_hopes(match: Match, spell: Spell) -> int:
    """What a cast on each would be worth from an unmarked square. Returns a mask of the hopeful."""
    spell_notes, hopeful = match.notes.spell_notes, 0
    trial = spell_notes.trial
    targets = legal_targets(match, spell, trial)
    keys = key_players(match, trial.side) & ~only(trial.caster) if _may_pretend(match) else 0
    while targets:
        target = match.players[lowest_bit(targets)]
        targets &= targets - 1
        if not _could_reach(match, spell, target):
            continue
        trial.origin, trial.target, trial.square = NOWHERE, target.number, target.square
        spell_notes.gain = 0.0
        if (
            is_among(keys, target)
            and effects_worth(match, spell.success, trial.caster, trial) > 0.0
        ):
            spell_notes.gain = play_gain(match, spell, target)
        spell_notes.gains[target.number] = spell_notes.gain
        spell_notes.hopes[target.number] = casting_worth(match, trial)
        hopeful |= (
            only(target.number)
            if spell_notes.hopes[target.number] > spell_notes.choice.worth
            else 0
        )
    return hopeful


@jitable
def _try_players(match: Match, spell: Spell) -> None:
    """The likeliest targets are tried first, so that most others need no search for a square."""
    spell_notes, hopeful = match.notes.spell_notes, _note_hopes(match, spell)
    for number in range(SLOTS if hopeful else 0):
        match.notes.promises[number] = spell_notes.hopes[number]
    while hopeful:
        target = match.players[lowest_bit(most_promising(match, hopeful, 1))]
        hopeful &= ~only(target.number)
        if spell_notes.hopes[target.number] > spell_notes.choice.worth:
            spell_notes.gain = spell_notes.gains[target.number]
            _try_in_range(match, spell, target.number, target.square)


@jitable
def _try_template(match: Match, spell: Spell, mark: Player) -> None:
    spell_notes = match.notes.spell_notes
    caster = match.players[spell_notes.trial.caster]
    facing = facing_of(match, caster)
    for aim in range(spell.aims):
        template = spell.templates[aim]
        for index in range(template.size):
            columns, rows = template.columns[index] * facing, template.rows[index] * facing
            origin = shifted(mark.square, -columns, -rows)
            if origin == NOWHERE or not contains(spell_notes.reach, origin):
                continue
            if origin == caster.square or zones_on(match, caster, origin) == 0:
                _try(match, origin, NOBODY, mark.square, aim)


@jitable
def _try_squares(match: Match, spell: Spell, mark: Player) -> None:
    trial, within, origin = match.notes.spell_notes.trial, spell.target.within, NOWHERE
    if trial.caster != NOBODY:
        ideal = THROWING_DISTANCE if spell.aiming == Aiming.THROW else min(within - 1, LENGTH)
        origin = _stand_for(match, mark.square, ideal, within)
        if origin == NOWHERE:
            return
    for direction in HERE_AND_AROUND:
        square = mark.square + direction * match.teams[trial.side].facing
        is_open = is_empty(match, square) or not spell.needs_empty_square
        if on_pitch(square) and is_open and 0 < distance(origin, square) <= within:
            _try(match, origin, NOBODY, square, 0)


@jitable
def _best_mark(match: Match, passed_over: int) -> int:
    best, best_worth = NOBODY, WORTHLESS
    for rival in squad(match, other(match.notes.spell_notes.trial.side)):
        if is_standing(rival) and not is_among(passed_over, rival):
            worth = down_worth(match, rival) + NEARBY * match.teams[rival.side].zones[rival.square]
            if worth > best_worth:
                best, best_worth = rival.number, worth
    return best


@jitable
def _try_area(match: Match, spell: Spell) -> None:
    """Area spells are laid over the opponents who matter most, or who stand thickest."""
    tried, trial = 0, match.notes.spell_notes.trial
    for _ in range(MARKS_WEIGHED):
        mark = _best_mark(match, tried)
        if mark == NOBODY:
            return
        tried |= only(mark)
        if spell.aiming == Aiming.TEMPLATE:
            _try_template(match, spell, match.players[mark])
        elif spell.aiming != Aiming.NOTHING:
            _try_squares(match, spell, match.players[mark])
        elif trial.caster != NOBODY:
            origin = _stand_for(match, match.players[mark].square, CLEAR_OF_BLAST, ANY_DISTANCE)
            _try(match, origin, NOBODY, NOWHERE, 0)


@jitable
def _try_beside_carrier(match: Match, spell: Spell) -> None:
    """For a spell that puts something on an empty square, which he may be able to use."""
    if not _may_pretend(match) or not holds_ball(match, match.moving):
        return
    square = choose_near_end(match, carrier_of(match))
    if square != NOWHERE and _could_reach(match, spell, carrier_of(match)):
        match.notes.spell_notes.gain = play_gain(match, spell, carrier_of(match))
        _try_in_range(match, spell, NOBODY, square)


@jitable
def _try_untargeted(match: Match, spell: Spell) -> None:
    """Try the spell from his best square, if it looks worth casting from where he stands."""
    spell_notes = match.notes.spell_notes
    trial = spell_notes.trial
    trial.origin, trial.target, trial.square = NOWHERE, NOBODY, NOWHERE
    if casting_worth(match, trial) > spell_notes.choice.worth:
        _try_in_range(match, spell, NOBODY, NOWHERE)


@jitable
def try_spell(match: Match, index: int) -> None:
    """Note a spell's best use, if that beats the best cast so far."""
    spell, spell_notes = match.rules.spells[index], match.notes.spell_notes
    spell_notes.trial.spell, spell_notes.gain = index, 0.0
    if spell.aiming == Aiming.PLAYER:
        _try_players(match, spell)
        return
    if spell.aiming == Aiming.NOTHING:
        _try_untargeted(match, spell)
    if spell.aiming != Aiming.NOTHING or spell.is_blast:
        _try_area(match, spell)
    if spell.needs_empty_square:
        _try_beside_carrier(match, spell)
