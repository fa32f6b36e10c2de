"""Attacks that only a trait allows: the ball and chain, and bombs."""

from pitchlab.sim.board.allowances import may_declare
from pitchlab.sim.board.edition import since_bb2020
from pitchlab.sim.board.game import NOBODY, SLOTS, Action, Range, Skill
from pitchlab.sim.board.pitch.geometry import COMPASS, on_pitch
from pitchlab.sim.board.queries import (
    ball_lies_on,
    can_handle,
    facing_of,
    has,
    is_empty,
    is_fielded,
    is_manned,
    is_playing,
    is_standing,
    other,
    squad,
)
from pitchlab.sim.board.record.match import Match, Player
from pitchlab.sim.board.record.notes import Choice
from pitchlab.sim.board.rolls.ball import pass_range, pass_targets
from pitchlab.sim.coach.blocking.block_odds import backfire_worth
from pitchlab.sim.coach.choices import (
    WORTHLESS,
    declare,
    is_available,
    is_spare,
    offer,
    start_choice,
)
from pitchlab.sim.coach.odds import catch_chance, chance
from pitchlab.sim.coach.worth import down_worth, turn_at_stake
from pitchlab.sim.jit.decorators import jitable

BLAST_ODDS = 0.5
FLAIL_REACH = 3


@jitable
def _strike_worth(match: Match, side: int, square: int) -> float:
    """What it is worth to a side to knock down whoever is on a square."""
    if not is_manned(match, square):
        return 0.0
    player = match.players[match.occupant[square]]
    worth = down_worth(match, player)
    if player.side != side:
        return worth
    return -worth - turn_at_stake(match) if side == match.moving and is_standing(player) else -worth


@jitable
def _flail_worth(match: Match, player: Player, square: int) -> float:
    if ball_lies_on(match, square) and not since_bb2020(match, Skill.BALL_AND_CHAIN):
        return -turn_at_stake(match)
    return _strike_worth(match, player.side, square)


@jitable
def choose_flail_direction(match: Match, player: Player) -> int:
    """Where to swing, in his team's frame: at opponents, not friends or the crowd."""
    best, best_worth = COMPASS[0], WORTHLESS
    for point in range(0, len(COMPASS), 2):
        worth = 0.0
        for side_step in (-1, 0, 1):
            direction = COMPASS[(point + side_step) % len(COMPASS)] * facing_of(match, player)
            for steps in range(1, FLAIL_REACH + 1):
                square = player.square + steps * direction
                if not on_pitch(square):
                    worth -= backfire_worth(match, player) / (steps * steps)
                    break
                worth += _flail_worth(match, player, square) / (steps * steps)
        if worth > best_worth:
            best, best_worth = COMPASS[point], worth
    return best


@jitable
def plan_flail(match: Match) -> bool:
    for player in squad(match, match.moving):
        if has(player, Skill.BALL_AND_CHAIN) and is_available(match, player):
            declare(match, player, Action.MOVE, Action.FLAIL, NOBODY)
            return True
    return False


@jitable
def _blast_worth(match: Match, thrower: Player, square: int) -> float:
    """By `notes.promises`, which holds the worth of each player's fall."""
    worths = match.notes.promises
    worth = worths[match.occupant[square]] if is_manned(match, square) else 0.0
    for direction in COMPASS:
        neighbour = square + direction * facing_of(match, thrower)
        if is_manned(match, neighbour):
            worth += BLAST_ODDS * worths[match.occupant[neighbour]]
    return worth


@jitable
def _offer_bomb(match: Match, thrower: Player, square: int, fumble: float) -> None:
    """A catch counts as no gain or loss, and so does a bomb that strays."""
    band = pass_range(match, thrower, thrower.square, square)
    if band == Range.TOO_FAR:
        return
    thrown, accurate = pass_targets(match, thrower, thrower.square, band)
    gain = chance(accurate) * _blast_worth(match, thrower, square)
    if is_manned(match, square) and can_handle(match.players[match.occupant[square]]):
        gain *= 1.0 - catch_chance(match, match.players[match.occupant[square]])
    offer(match, match.notes.helper, gain + (1.0 - chance(thrown)) * fumble, thrower, square)


@jitable
def choose_bomb_target(match: Match, thrower: Player) -> Choice:
    """An opponent's square, or an empty one beside him, where nobody can catch it."""
    choice = start_choice(match.notes.helper, WORTHLESS)
    for number in range(SLOTS):
        player = match.players[number]
        if is_playing(player):
            match.notes.promises[number] = _strike_worth(match, thrower.side, player.square)
    fumble = _blast_worth(match, thrower, thrower.square)
    for rival in squad(match, other(thrower.side)):
        if not is_playing(rival):
            continue
        _offer_bomb(match, thrower, rival.square, fumble)
        for direction in COMPASS:
            square = rival.square + direction
            if on_pitch(square) and is_empty(match, square):
                _offer_bomb(match, thrower, square, fumble)
    return choice


@jitable
def plan_bomb(match: Match) -> bool:
    if not is_fielded(match, match.moving, Skill.BOMBARDIER):
        return False
    for player in squad(match, match.moving):
        if is_spare(match, player) and may_declare(match, player, Action.THROW_BOMB):
            choice = choose_bomb_target(match, player)
            if choice.worth > 0.0:
                declare(match, player, Action.THROW_BOMB, Action.THROW_BOMB, NOBODY)
                match.plan.square = choice.square
                return True
    return False
