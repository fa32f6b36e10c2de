"""When to cast, from where, and at what."""

from sim.board.area import Area, contains, next_in
from sim.board.geometry import COMPASS, NOWHERE, distance, on_pitch, shifted
from sim.board.match import Match, Player
from sim.board.notes import Casting
from sim.board.packed import ANY_DISTANCE, Aiming, Spell
from sim.board.queries import (
    facing_of,
    is_playing,
    is_standing,
    may_declare,
    moves_left,
    other,
    share_of_match_left,
    squad,
    zones_on,
)
from sim.board.selection import is_among, named, only
from sim.board.words import NOBODY, Action
from sim.coach.block_odds import victim_worth
from sim.coach.choices import WORTHLESS, declare, is_available, offer, start_choice, weights_of
from sim.coach.flood import follow_flood, free_reach
from sim.coach.posts import post_worth
from sim.coach.spell_worth import casting_worth
from sim.machine.jit import jitable

MARKS_WEIGHED = 2
THROWING_DISTANCE = 3
CLEAR_OF_BLAST = 2
MARKED_PENALTY = 100  # In squares: an unmarked square is better, however far from the ideal.


@jitable
def copy_casting(source: Casting, copy: Casting) -> None:
    copy.spell, copy.caster, copy.origin = source.spell, source.caster, source.origin
    copy.target, copy.square, copy.aim = source.target, source.square, source.aim


@jitable
def _try(match: Match, caster: Player, origin: int, target: int, square: int, aim: int) -> None:
    trial = match.notes.trial
    trial.origin, trial.target, trial.square, trial.aim = origin, target, square, aim
    if offer(match, match.notes.choice, casting_worth(match, trial), caster, origin):
        copy_casting(trial, match.plan.casting)


@jitable
def _stand_for(match: Match, caster: Player, reach: Area, goal: int, ideal: int, most: int) -> int:
    """The square to cast from: unmarked, within `most` of the goal, and `ideal` if it can be."""
    choice = start_choice(match.notes.helper, WORTHLESS)
    square = next_in(reach, NOWHERE)
    while square != NOWHERE:
        gap = distance(square, goal)
        if gap <= most:
            cost = MARKED_PENALTY * zones_on(match, caster, square) + max(0, gap - ideal)
            cost += max(0, min(ideal, CLEAR_OF_BLAST + 1) - gap)
            offer(match, choice, post_worth(match, caster, square, NOBODY) - cost, caster, square)
        square = next_in(reach, square)
    return choice.square


@jitable
def _try_players(match: Match, caster: Player, spell: Spell, reach: Area) -> None:
    """A look from where he stands spares the search for a square, if the target is a poor one."""
    trial, within = match.notes.trial, spell.target.within
    targets = named(match, spell.target.who, caster.side, caster.number, trial)
    for side in (caster.side, other(caster.side)):
        for target in squad(match, side):
            if not is_among(targets, target) or not is_playing(target):
                continue
            trial.origin, trial.target, trial.square = caster.square, target.number, target.square
            if casting_worth(match, trial) <= match.notes.choice.worth:
                continue
            origin = _stand_for(match, caster, reach, target.square, within, within)
            if origin != NOWHERE:
                _try(match, caster, origin, target.number, target.square, 0)


@jitable
def _try_template(match: Match, caster: Player, spell: Spell, reach: Area, mark: Player) -> None:
    facing = facing_of(match, caster)
    for aim in range(spell.aims):
        template = spell.templates[aim]
        for index in range(template.size):
            columns, rows = template.columns[index] * facing, template.rows[index] * facing
            origin = shifted(mark.square, -columns, -rows)
            if origin == NOWHERE or not contains(reach, origin):
                continue
            if origin == caster.square or zones_on(match, caster, origin) == 0:
                _try(match, caster, origin, NOBODY, mark.square, aim)


@jitable
def _try_squares(match: Match, caster: Player, spell: Spell, reach: Area, mark: Player) -> None:
    within = spell.target.within
    ideal = THROWING_DISTANCE if spell.aiming == Aiming.THROW else within - 1
    origin = _stand_for(match, caster, reach, mark.square, ideal, within)
    if origin == NOWHERE:
        return
    _try(match, caster, origin, NOBODY, mark.square, 0)
    for direction in COMPASS:
        square = mark.square + direction * facing_of(match, caster)
        if on_pitch(square) and 0 < distance(origin, square) <= within:
            _try(match, caster, origin, NOBODY, square, 0)


@jitable
def _best_mark(match: Match, caster: Player, passed_over: int) -> int:
    best, best_worth = NOBODY, WORTHLESS
    for rival in squad(match, other(caster.side)):
        if is_standing(rival) and not is_among(passed_over, rival):
            worth = victim_worth(match, rival)
            if worth > best_worth:
                best, best_worth = rival.number, worth
    return best


@jitable
def _try_area(match: Match, caster: Player, spell: Spell, reach: Area) -> None:
    """Area spells are laid over the opponents who matter most."""
    tried = 0
    for _ in range(MARKS_WEIGHED):
        mark = _best_mark(match, caster, tried)
        if mark == NOBODY:
            return
        tried |= only(mark)
        if spell.aiming == Aiming.TEMPLATE:
            _try_template(match, caster, spell, reach, match.players[mark])
        else:
            _try_squares(match, caster, spell, reach, match.players[mark])


@jitable
def _try_spell(match: Match, caster: Player, spell: Spell, reach: Area) -> None:
    if spell.aiming == Aiming.PLAYER:
        _try_players(match, caster, spell, reach)
    elif spell.aiming != Aiming.NOTHING:
        _try_area(match, caster, spell, reach)
    else:
        _try(match, caster, caster.square, NOBODY, caster.square, 0)
        ball = match.notes.anchor
        near_ball = _stand_for(match, caster, reach, ball, CLEAR_OF_BLAST, ANY_DISTANCE)
        _try(match, caster, near_ball, NOBODY, near_ball, 0)


@jitable
def plan_cast(match: Match) -> bool:
    """Cast if the best use beats a threshold, which falls as the match runs out."""
    side = match.moving
    team = match.teams[side]
    if team.casts == 0:
        return False
    caster = match.players[team.caster]
    if not is_available(match, caster) or not may_declare(match, caster, Action.CAST):
        return False
    weights = weights_of(match)
    time_for_each = share_of_match_left(match, side) / team.casts
    threshold = weights.boon / 2 + weights.cast_threshold * time_for_each
    choice = start_choice(match.notes.choice, threshold)
    reach = free_reach(match, caster, moves_left(caster))
    match.notes.trial.caster = caster.number
    for index in range(match.rules.spell_count):
        match.notes.trial.spell = index
        if match.rules.spells[index].side == side:
            _try_spell(match, caster, match.rules.spells[index], reach)
    if choice.player == NOBODY:
        return False
    declare(match, caster, Action.CAST, Action.CAST, NOBODY)
    follow_flood(match, caster, choice.square)
    return True
